package table

import (
	"time"

	"halligalli/display"
	"halligalli/firmware/internal/event"
	"halligalli/firmware/internal/match"
	"halligalli/firmware/internal/timeline"
	"halligalli/hal"
	"halligalli/sounds"
)

// deafTime lets the winner be seen before the bells, still busy, join a rematch.
const deafTime = 3 * time.Second

// result shows who won.
type result struct {
	usual
	game *match.Match
	deaf display.Span
	// cheering makes the winners' lamps flash while the bells are deaf.
	cheering bool
	// lastCall shows the game's last race instead, until a press.
	lastCall bool
}

func newResult(t *Table, game *match.Match, lastCall bool) *result {
	t.cue(sounds.Win)
	return &result{game: game, deaf: display.Span{From: t.now, To: t.now + deafTime}, cheering: true, lastCall: lastCall}
}

func (*result) name() string { return "result" }

func (r *result) press(t *Table, button hal.Button) {
	now := t.now
	switch {
	case r.lastCall && (button.IsBell() || button == hal.Menu):
		r.lastCall, r.deaf = false, display.Span{From: now, To: now + deafTime}
	case button == hal.Menu:
		r.lastCall = true
	case button.IsBell() && now >= r.deaf.To:
		t.openLobby(button)
	}
}

func (r *result) due(t *Table) timeline.Moment {
	if r.cheering {
		return timeline.Timer(r.deaf.To)
	}
	return timeline.Never
}

func (r *result) wake(t *Table) { r.cheering = false }

func (r *result) show(t *Table, frame *Frame) {
	view := &frame.View
	t.showMatch(view, r.game)
	view.Scene, view.Countdown, view.Scores = display.Result, r.deaf, t.scoresView()
	view.Game = display.Game{Duel: view.Game.Duel, Ended: view.Game.Ended}
	if r.lastCall {
		view.Scene, view.Countdown = display.LastCall, display.Span{}
	}
	for i, played := range r.game.Seats {
		fastest := &view.Scores.Fastest
		if played.Fives > 0 && (fastest.Seat == 0 || played.Fastest < fastest.Time) {
			*fastest = scoreView(t.who(i+1, r.game.Lineup[i]), 0, event.MicrosOf(played.Fastest))
		}
	}
	for _, seat := range r.game.Result.Winners {
		if frame.Lamps[seat-1] = Lit; r.cheering {
			frame.Lamps[seat-1] = Flashing
		}
	}
}
