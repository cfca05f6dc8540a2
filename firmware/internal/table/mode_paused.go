package table

import (
	"time"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/hal"
	"halligalli/sounds"
)

const countOfThree = 3 * time.Second

// paused hides the cards of the stopped game behind a menu.
type paused struct {
	t     *Table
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

func newPaused(t *Table, recalled bool) *paused {
	p := &paused{t: t, bells: gestures{holdFor: shortHold}}
	p.menu.keys = []string{"resume", "last-call", "aid", "sound", "quit"}
	if t.settings.Kiosk {
		p.menu.keys = []string{"resume", "last-call", "aid", "quit"}
	}
	if recalled {
		p.page = pausedRecalled
	}
	return p
}

func (*paused) name() string { return "paused" }

func (p *paused) press(button hal.Button) {
	seat := bellSeat(button)
	switch {
	case button == hal.Menu && p.page == pausedResuming:
		p.page = pausedMenu
	case button == hal.Menu:
		p.resume()
	case seat != 0 && p.page != pausedResuming:
		p.bells.press(seat, p.t.now)
	}
}

func (p *paused) release(seat int, byHand bool) {
	switch {
	case !p.bells.release(seat) || !byHand:
	case p.page == pausedMenu:
		p.menu.move(p.t)
	case p.page == pausedRecalled && p.t.game.Lineup[seat-1] != Nobody:
		p.resume()
	default:
		p.page = pausedMenu
		p.t.cue(sounds.Tick)
	}
}

func (p *paused) resume() {
	p.page, p.count, p.bells.down = pausedResuming, newCountdown(p.t.now, countOfThree), people{}
}

func (p *paused) due() moment {
	if p.page == pausedResuming {
		return timer(p.count.due())
	}
	return timer(p.bells.due())
}

func (p *paused) wake() {
	t := p.t
	switch {
	case p.page != pausedResuming:
		p.bells.held(t.now)
		p.hold()
	case p.count.beat(t.now):
		t.cue(sounds.Countdown)
	default:
		t.game.resume()
		t.enter(newPlay(t, t.game))
	}
}

func (p *paused) hold() {
	switch key := p.menu.key(); {
	case p.page != pausedMenu:
		p.page = pausedMenu
	case key == "resume":
		p.resume()
		return
	case key == "last-call":
		p.page = pausedLastCall
	case key == "quit":
		p.t.attract()
	default:
		p.t.choose(key)
	}
	p.t.cue(sounds.Join)
}

func (p *paused) show(frame *Frame) {
	view := &frame.View
	p.t.game.show(frame)
	view.Scene, view.Hold = display.Paused, p.bells.span()
	view.Game = display.Game{Duel: view.Game.Duel}
	view.Verdict.Shown = display.Span{}
	for i := range view.Seats {
		view.Seats[i].Top = engine.Card{}
	}
	switch p.page {
	case pausedMenu:
		view.Menu = p.menu.view(&p.t.options)
	case pausedLastCall:
		view.Scene = display.LastCall
	case pausedResuming:
		view.Countdown = p.count.Span
	}
}
