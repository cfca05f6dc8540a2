// Package call shows who plays the tournament's next heat at which bell. Each player checks in with a ring.
// When all have, it counts to three and deals. Holding a bell opens the tournament's menu.
package call

import (
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/tournament"
	"halligalli/firmware/internal/game/views"
	"halligalli/sounds"
)

// timeout without a press gives way to the demonstration. Any bell then brings the call back.
const timeout = 10 * time.Minute

// introTime is how long the finalists are introduced, unless one of them rings before.
const introTime = 6 * time.Second

type call struct {
	mode.Env
	// intro is the zero Span unless the call began with the introduction of a final.
	intro viewdata.Span
	// checkedIn has the people who have rung, at the seats where they did.
	checkedIn seating.People
	// bells are those that the heat was last planned for.
	bells seating.Set
	// countdown is nil while somebody is missing.
	countdown *mode.Countdown
}

// New makes the mode. The tournament must have a heat to play.
func New(env mode.Env) mode.Mode { return &call{Env: env} }

func (*call) Info() mode.Info {
	return mode.Info{Name: "call", HoldTime: gesture.LongHold, Interruptible: true}
}

func (c *call) Enter() {
	if c.intro == (viewdata.Span{}) && c.Tournaments.Current().Stage() == tournament.Final {
		c.intro = viewdata.Span{From: c.Now, To: c.Now + introTime}
		c.Cue(sounds.Final)
	}
}

func (c *call) called() seating.People {
	_, people := c.Tournaments.Current().Called()
	return people
}

func (c *call) Handle(e gesture.Event) {
	switch {
	case e.IsMenuPress() || e.Kind == gesture.Hold:
		c.countdown = nil
		c.Cue(sounds.Join)
		c.Go.CallMenu(c)
	case e.IsBellPress():
		c.checkIn(e.Bell())
	}
}

func (c *call) checkIn(seat int) {
	person := c.called()[seat-1]
	switch person {
	case 0:
		c.Notify(seat, viewdata.NotInHeat, session.NoticeTime)
		c.Cue(sounds.Tick)
	case c.checkedIn[seat-1]:
		c.Cue(sounds.Tick)
	default:
		c.checkedIn[seat-1] = person
		c.Cue(sounds.Join)
	}
}

func (c *call) Hear(message mode.Message) bool {
	switch message {
	case mode.StartHeat:
		if c.countdown == nil { // a second request must not start the count again
			c.planForBells()
			c.checkedIn = c.called()
		}
	case mode.TournamentChanged:
		c.countdown = nil
		if current := c.Tournaments.Current(); current == nil || current.Over() {
			c.Go.Idle()
		}
	default:
		return false
	}
	return true
}

// isComplete reports whether everybody has checked in and has a bell.
func (c *call) isComplete() bool {
	for i, person := range c.called() {
		if person != 0 && (c.checkedIn[i] != person || !c.bells[i]) {
			return false
		}
	}
	return true
}

func (c *call) next() timeline.Next[func(*call)] {
	type next = timeline.Next[func(*call)]
	switch {
	case c.bells != c.Bells():
		return next{Moment: timeline.First(c.Now), Do: (*call).planForBells}
	case c.countdown != nil:
		return next{Moment: timeline.Timer(c.countdown.Due()), Do: (*call).count}
	case c.isComplete():
		return next{Moment: timeline.First(c.Now), Do: (*call).startCountdown}
	}
	return next{Moment: timeline.Timer(c.IdleSince() + timeout), Do: func(c *call) { c.Go.Attract() }}
}

func (c *call) Due() timeline.Moment { return c.next().Moment }

func (c *call) Wake() { c.next().Do(c) }

func (c *call) planForBells() {
	c.bells = c.Bells()
	c.countdown = nil
	c.Tournaments.Set(c.Tournaments.Current().Call(c.bells))
}

// startCountdown ignores the bells that are down, so that a hand that rests on one opens no menu.
func (c *call) startCountdown() {
	c.countdown = new(mode.NewCountdown(c.Now, c.Now+mode.CountOfThree))
	c.Gestures.IgnoreAll()
}

func (c *call) count() {
	if c.countdown.Beep() {
		c.Cue(sounds.Countdown)
	} else {
		c.Go.Start(c.Dealer.HeatOrder)
	}
}

func (c *call) Show(frame *views.Frame) {
	view := &frame.View
	order := c.Dealer.HeatOrder()
	view.Scene = viewdata.NextHeat
	view.Rules = c.Rules(order.Options, order.Lineup)
	view.Heat = c.heat()
	if c.countdown != nil {
		view.Countdown = c.countdown.Span
	}
	views.Players(c.Session, view, order.Lineup, order.People, c.HeadStarts(order.Lineup, order.People, view.Rules))
	for _, seat := range order.Lineup.Seats() {
		ready := c.checkedIn[seat-1] == order.People[seat-1]
		lamp := views.Flashing
		if ready {
			lamp = views.Lit
		}
		view.Seats[seat-1].Ready = ready
		frame.Lamps[seat-1] = lamp
	}
}

func (c *call) heat() viewdata.Heat {
	current := c.Tournaments.Current()
	heat := viewdata.Heat{Stage: viewdata.Stage(current.Stage()), Number: current.Next() + 1, Of: len(current.Heats)}
	if heat.Stage == viewdata.Final && c.checkedIn == (seating.People{}) {
		heat.Intro = c.intro
		heat.Points = c.points()
	}
	for _, later := range current.Heats[heat.Number:] {
		if later.Played {
			continue
		}
		for i, player := range later.Players {
			heat.After[i] = views.Entrant(c.Session, player.Person)
		}
		break
	}
	return heat
}

// points returns those of the person who is called to each seat.
func (c *call) points() (points [engine.MaxSeats]int) {
	called := c.called()
	for _, standing := range c.Tournaments.Current().Ranking() {
		if i := slices.Index(called[:], standing.Person); i >= 0 && standing.Person != 0 {
			points[i] = standing.Points
		}
	}
	return points
}
