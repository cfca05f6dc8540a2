// Package connecting interrupts the table while its USB buttons need a person: to plug them in, or to press
// each in turn so that the table learns them. A game waits meanwhile.
package connecting

import (
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/hotplug"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
)

// Name is the mode's name in the event log.
const Name = "buttons"

type connecting struct {
	mode.Env
	// resumes is true if a running game was interrupted. It goes on by itself when its bells are back.
	resumes bool
}

// IsNeeded reports whether the table should be in this mode.
func IsNeeded(env mode.Env) bool {
	usb := env.Buttons.USB()
	switch {
	case usb == nil:
		return false
	case env.Dealer.WaitsForBell():
		return !env.Game.Racing()
	case env.Game != nil && !env.Game.Stopped():
		return false
	}
	return usb.Prompt.Step != hotplug.NoLesson || !usb.AnyBell()
}

// New makes the mode. Any game must be stopped. If resumes is true, it was running until now.
func New(env mode.Env, resumes bool) mode.Mode { return &connecting{Env: env, resumes: resumes} }

func (c *connecting) Info() mode.Info {
	info := mode.Info{Name: Name}
	if c.Game != nil {
		info.GiveUpAt = c.PauseEndsAt()
	}
	return info
}

// Handle lets players who still have a bell go to the pause's menu, instead of waiting for the lost bell.
func (c *connecting) Handle(e gesture.Event) {
	if e.Kind == gesture.Press {
		c.Gestures.IgnoreAll()
		c.Dealer.StopWaitingForBell()
		c.resumes = false
	}
}

// Hear keeps the game paused when its bells come back, if the host has paused it meanwhile.
func (c *connecting) Hear(message mode.Message) bool {
	if message != mode.Pause && message != mode.Resume {
		return false
	}
	c.resumes = message == mode.Resume
	return true
}

func (c *connecting) Due() timeline.Moment {
	if IsNeeded(c.Env) {
		return timeline.Never
	}
	return timeline.First(c.Now)
}

func (c *connecting) Wake() {
	if c.Game == nil {
		c.Go.Idle()
	} else {
		c.Go.Pause(c.resumes)
	}
}

func (c *connecting) Show(frame *views.Frame) {
	view := &frame.View
	prompt := c.Buttons.USB().Prompt
	view.Scene = viewdata.Connecting
	view.Countdown = viewdata.Span{From: prompt.From, To: prompt.Until}
	switch {
	case prompt.Step == hotplug.NoLesson:
		view.Connection = viewdata.Connection{Ask: viewdata.PlugIn, Bells: c.LostBells()}
		return
	case prompt.Step == hotplug.Done:
		view.Connection = viewdata.Connection{Ask: viewdata.ButtonsLearned}
	case prompt.Button == hal.Menu:
		view.Connection = viewdata.Connection{Ask: viewdata.PressMenu}
	case prompt.Button.IsBell():
		view.Connection = viewdata.Connection{Ask: viewdata.PressBell, Seat: prompt.Button.Seat()}
	default:
		view.Connection = viewdata.Connection{Ask: viewdata.PressFlip, Seat: prompt.Button.Seat()}
	}
	for i := range hal.Seats {
		view.Connection.Bells[i] = prompt.Learned[hal.Bell(i+1)]
		view.Connection.Flips[i] = prompt.Learned[hal.Flip(i+1)]
	}
}
