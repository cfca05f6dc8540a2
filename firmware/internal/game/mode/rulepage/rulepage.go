// Package rulepage shows the rule of an edition before its first card. A player's tap deals at once.
// Somebody who is not in the game yet can still join with their bell.
package rulepage

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/dealer"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/sounds"
)

const (
	showTime = 12 * time.Second
	// readingTime keeps a hand that is still tapping from the lobby from skipping the page.
	readingTime = 3 * time.Second
)

type rulePage struct {
	mode.Env
	// order is asked again each time, because people can join and the host can change things meanwhile.
	order  func() dealer.Order
	isHeat bool
}

// IsNeeded reports whether a game gets a rule page. A rematch does not. Neither does a game of fives or
// pairs, whose tips teach the rule, and for which a seed and a script must go on giving the same events.
func IsNeeded(env mode.Env, order dealer.Order) bool {
	rules := env.Rules(order.Options, order.Lineup)
	last, _ := env.Plan.LastGame()
	hasPage := rules.Sprint || rules.Goal != engine.Fives && rules.Goal != engine.Pairs
	return hasPage && rules.Name != last
}

// New makes the mode.
func New(env mode.Env, order func() dealer.Order) mode.Mode {
	return &rulePage{Env: env, order: order, isHeat: order().Heat}
}

func (*rulePage) Info() mode.Info { return mode.Info{Name: "rules"} }

func (r *rulePage) Handle(e gesture.Event) {
	switch {
	case e.IsMenuPress():
		r.Cue(sounds.Leave)
		r.Go.Lobby(mode.Arrival{})
	case e.IsBellPress() && !r.isHeat && !r.Plan.HasJoined(e.Bell()):
		r.Gestures.Ignore(e.Button)
		r.Plan.JoinLate(e.Bell())
		r.Cue(sounds.Join)
	case e.IsBellPress():
		r.Cue(sounds.Tick)
	case e.Kind == gesture.Tap && e.At >= r.ModeSince+readingTime:
		r.Wake()
	}
}

func (r *rulePage) Hear(message mode.Message) bool {
	return message == mode.StartHeat && r.isHeat || r.LeaveIfTournamentChanged(message)
}

func (r *rulePage) Due() timeline.Moment { return timeline.Timer(r.ModeSince + r.Wait(showTime)) }

func (r *rulePage) Wake() {
	order := r.order()
	if order.Lineup.Humans().Empty() { // the only bell has turned out to be stuck
		r.Go.Idle()
	} else {
		r.Go.Deal(order)
	}
}

func (r *rulePage) Show(frame *views.Frame) {
	order := r.order()
	view := &frame.View
	view.Scene = viewdata.RulePage
	view.Rules = r.Rules(order.Options, order.Lineup)
	view.Countdown = viewdata.Span{From: r.ModeSince, To: r.ModeSince + r.Wait(showTime)}
	views.Players(r.Session, view, order.Lineup, order.People, r.HeadStarts(order.Lineup, order.People, view.Rules))
}
