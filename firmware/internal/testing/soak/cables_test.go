package soak

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/hotplug"
	"halligalli/hal"
)

// cables pulls and plugs a venue's USB buttons, and teaches them to the table.
type cables struct{ *venue }

// allPlugged is the state in which every seat that the config gives a bell has its buttons.
func (c cables) allPlugged() (state hotplug.State) {
	for i := range state.Seats {
		fitted := !c.settings.Seats[i].NoBell
		state.Seats[i] = hotplug.Seat{Bell: fitted, Flip: fitted, Resolution: 8 * ms}
	}
	return state
}

func (c cables) report(state hotplug.State) {
	state.At = c.Now
	c.Hotplug = &state
}

func (c cables) plugAllIn() {
	if c.hasUSB {
		c.report(c.allPlugged())
	}
}

func (c cables) act() { pick(c.dice, c.pullSome, c.pullPlayersBell, c.teach, c.plugAllIn)() }

// pullSome leaves some bells or all of them unplugged, for whatever comes next.
func (c cables) pullSome() {
	state := c.allPlugged()
	for _, i := range c.Perm(6)[:pick(c.dice, 1, 1, 2, 4, 5, 6)] {
		state.Seats[i] = hotplug.Seat{Unplugged: state.Seats[i].Bell}
	}
	c.report(state)
	c.tally.count("bells unplugged")
	c.runFor(c.between(us, 3*time.Second))
}

// pullPlayersBell requires that a game waits for a player's bell, and goes on by itself when the bell is back.
func (c cables) pullPlayersBell() {
	c.plugAllIn()
	c.runUntil(c.hands.busyUntil() + 4*time.Second)
	seat := c.IntN(6)
	if c.mode() != "play" || c.view().Seats[seat].Player != viewdata.Human {
		return
	}
	state := c.allPlugged()
	state.Seats[seat] = hotplug.Seat{Unplugged: true}
	c.report(state)
	c.runFor(4 * time.Second)
	if !c.Table.Frame().InGame {
		return
	}
	must(c.mode() == "buttons" && c.view().Connection.Bells[seat], "the bell of seat %d is unplugged, but the mode is %s", seat+1, c.mode())
	c.plugAllIn()
	c.runFor(4 * time.Second)
	must(c.mode() == "play" || !c.Table.Frame().InGame, "the bell is back, but the mode is %s", c.mode())
	c.tally.count("game waited for a bell")
}

// teach goes through a lesson, while guests may go on pressing.
func (c cables) teach() {
	state := c.allPlugged()
	for _, button := range c.Perm(hal.ButtonCount)[:1+c.IntN(4)] {
		state.Prompt.Step = hotplug.Press
		state.Prompt.Button = hal.Button(button)
		c.showPrompt(state)
		state.Prompt.Learned[button] = true
	}
	state.Prompt.Step = hotplug.Done
	c.showPrompt(state)
	c.plugAllIn()
}

func (c cables) showPrompt(state hotplug.State) {
	state.Prompt.From = c.Now
	state.Prompt.Until = c.Now + 10*time.Second
	c.report(state)
	c.runFor(time.Second)
	if c.view().Scene == viewdata.Connecting {
		c.tally.count("lesson shown")
	} else {
		must(c.mode() == "play" || c.mode() == "off", "a lesson is running, but the mode is %s", c.mode())
	}
	if c.chance(0.3) {
		guests(c).mash()
	}
}
