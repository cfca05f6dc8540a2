// Package crowning shows the tournament's winner. The winner counts as shown only when the mode ends, so a
// power cut does not take the moment away.
package crowning

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/sounds"
)

const (
	// During cheerTime the lamps flash, and no button ends the mode.
	cheerTime = 10 * time.Second
	maxTime   = 10 * time.Minute
)

type crowning struct {
	mode.Env
	cheering bool
}

// New makes the mode. The tournament must have a winner.
func New(env mode.Env) mode.Mode { return &crowning{Env: env, cheering: true} }

func (*crowning) Info() mode.Info { return mode.Info{Name: "crowning"} }

func (c *crowning) Enter() { c.Cue(sounds.Podium) }

func (c *crowning) Handle(e gesture.Event) {
	if e.Kind != gesture.Press {
		return
	}
	// A tick during the cheer would have to wait for the end of the music.
	if !c.cheering {
		c.Cue(sounds.Tick)
		c.finish()
	}
}

func (c *crowning) Hear(message mode.Message) bool { return c.LeaveIfTournamentChanged(message) }

func (c *crowning) Due() timeline.Moment {
	if c.cheering {
		return timeline.Timer(c.ModeSince + cheerTime)
	}
	return timeline.Timer(c.ModeSince + maxTime)
}

func (c *crowning) Wake() {
	if c.cheering {
		c.cheering = false
	} else {
		c.finish()
	}
}

func (c *crowning) finish() {
	c.Tournaments.Set(c.Tournaments.Current().Crown())
	c.Go.Idle()
}

func (c *crowning) Show(frame *views.Frame) {
	view := &frame.View
	view.Scene = viewdata.Champion
	view.Countdown = viewdata.Span{From: c.ModeSince, To: c.ModeSince + cheerTime}
	view.Scores = views.Ranking(c.Session, 0)
	for i, hasBell := range c.Bells() {
		if hasBell && c.cheering {
			frame.Lamps[i] = views.Flashing
		}
	}
}
