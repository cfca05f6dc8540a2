package table

import (
	"time"

	"halligalli/display"
	"halligalli/hal"
	"halligalli/sounds"
)

// deafTime lets the winner be seen before the bells, still busy, join a rematch.
const deafTime = 3 * time.Second

// result shows who won.
type result struct {
	t    *Table
	game *match
	deaf display.Span
	// cheering makes the winners' lamps flash while the bells are deaf.
	cheering bool
	// lastCall shows the game's last race instead, until a press.
	lastCall bool
}

func newResult(t *Table, game *match, lastCall bool) *result {
	t.cue(sounds.Win)
	return &result{t: t, game: game, deaf: display.Span{From: t.now, To: t.now + deafTime}, cheering: true, lastCall: lastCall}
}

func (*result) name() string { return "result" }

func (r *result) press(button hal.Button) {
	now := r.t.now
	switch {
	case r.lastCall && (button.IsBell() || button == hal.Menu):
		r.lastCall, r.deaf = false, display.Span{From: now, To: now + deafTime}
	case button == hal.Menu:
		r.lastCall = true
	case button.IsBell() && now >= r.deaf.To:
		r.t.openLobby(button)
	}
}

func (*result) release(int, bool) {}

func (r *result) due() moment {
	if r.cheering {
		return timer(r.deaf.To)
	}
	return timer(never)
}

func (r *result) wake() { r.cheering = false }

func (r *result) show(frame *Frame) {
	view := &frame.View
	r.game.show(frame)
	view.Scene, view.Countdown, view.Scores = display.Result, r.deaf, r.t.scores()
	view.Game = display.Game{Duel: view.Game.Duel, Ended: view.Game.Ended}
	if r.lastCall {
		view.Scene, view.Countdown = display.LastCall, display.Span{}
	}
	for i, played := range r.game.Seats {
		fastest := &view.Scores.Fastest
		if played.Fives > 0 && (fastest.Seat == 0 || played.Fastest < fastest.Time) {
			*fastest = r.t.who(i+1, r.game.Lineup[i]).score(0, micros(played.Fastest))
		}
	}
	for _, seat := range r.game.result.Winners {
		if frame.Lamps[seat-1] = Lit; r.cheering {
			frame.Lamps[seat-1] = Flashing
		}
	}
}
