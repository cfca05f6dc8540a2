package table

import (
	"time"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/firmware/internal/party"
	"halligalli/firmware/internal/timeline"
	"halligalli/hal"
	"halligalli/sounds"
)

const (
	countOfThree = 3 * time.Second
	// longestBreak is how long a paused game waits, except in a kiosk.
	longestBreak = time.Hour
)

// paused hides the cards of the stopped game behind a menu.
type paused struct {
	bells gestures
	menu  menu
	page  pausedPage
	count countdown
}

type pausedPage uint8

const (
	pausedMenu pausedPage = iota
	// pausedRecalled is the game that came back at start-up.
	pausedRecalled
	pausedLastCall
	pausedResuming
)

func newPaused(t *Table, page pausedPage) *paused {
	p := &paused{page: page, bells: gestures{holdFor: shortHold}}
	p.menu.keys = []string{"resume", "last-call", "aid", "sound", "quit"}
	if t.settings.Kiosk {
		p.menu.keys = []string{"resume", "last-call", "aid", "quit"}
	}
	return p
}

func (*paused) name() string { return "paused" }

func (p *paused) press(t *Table, button hal.Button) {
	seat := bellSeat(button)
	switch {
	case button == hal.Menu && p.page == pausedResuming:
		p.page = pausedMenu
	case button == hal.Menu:
		p.resume(t)
	case seat != 0 && p.page != pausedResuming:
		p.bells.press(seat, t.now)
	}
}

func (p *paused) release(t *Table, seat int, byHand bool) {
	switch {
	case !p.bells.release(seat) || !byHand:
	case p.page == pausedMenu:
		p.menu.move(t)
	case p.page == pausedRecalled && t.game.Lineup[seat-1] != party.Nobody:
		p.resume(t)
	default:
		p.page = pausedMenu
		t.cue(sounds.Tick)
	}
}

func (p *paused) resume(t *Table) {
	p.page, p.count, p.bells.down = pausedResuming, newCountdown(t.now, countOfThree), party.Marks{}
}

func (*paused) patience(t *Table) time.Duration {
	if t.settings.Kiosk {
		return t.settings.Idle
	}
	return max(t.settings.Idle, longestBreak)
}

func (p *paused) due(t *Table) timeline.Moment {
	if p.page == pausedResuming {
		return timeline.Timer(p.count.due())
	}
	return timeline.Timer(p.bells.due())
}

func (p *paused) wake(t *Table) {
	switch {
	case p.page != pausedResuming:
		p.bells.held(t.now)
		p.hold(t)
	case p.count.beat(t.now):
		t.cue(sounds.Countdown)
	default:
		t.game.Resume(t.now)
		t.enter(&play{game: t.game})
	}
}

func (p *paused) hold(t *Table) {
	switch key := p.menu.key(); {
	case p.page != pausedMenu:
		p.page = pausedMenu
	case key == "resume":
		p.resume(t)
		return
	case key == "last-call":
		p.page = pausedLastCall
	case key == "quit":
		t.attract()
	default:
		t.choose(key)
	}
	t.cue(sounds.Join)
}

func (p *paused) show(t *Table, frame *Frame) {
	view := &frame.View
	t.showMatch(view, t.game)
	view.Scene, view.Hold = display.Paused, p.bells.span()
	view.Game = display.Game{Duel: view.Game.Duel}
	view.Verdict.Shown = display.Span{}
	for i := range view.Seats {
		view.Seats[i].Top = engine.Card{}
	}
	switch p.page {
	case pausedMenu:
		view.Menu = p.menu.view(&t.options)
	case pausedLastCall:
		view.Scene = display.LastCall
	case pausedResuming:
		view.Countdown = p.count.Span
	}
}
