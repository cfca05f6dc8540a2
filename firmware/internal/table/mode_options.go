package table

import (
	"time"

	"halligalli/display"
	"halligalli/firmware/internal/options"
	"halligalli/firmware/internal/party"
	"halligalli/firmware/internal/timeline"
	"halligalli/hal"
	"halligalli/sounds"
)

// quietTime without a press leaves the options.
const quietTime = 10 * time.Second

// optionsMenu is behind the lobby, whose players it keeps meanwhile.
type optionsMenu struct {
	usual
	joined party.Marks
	bells  gestures
	menu   menu
	quiet  time.Duration
}

func newOptions(t *Table, joined party.Marks) *optionsMenu {
	var keys []string
	for _, option := range options.All {
		keys = append(keys, option.Key)
	}
	keys = append(keys, "quiz", "new-evening", "done")
	return &optionsMenu{joined: joined, bells: gestures{holdFor: shortHold}, menu: menu{keys: keys}, quiet: t.now}
}

func (*optionsMenu) name() string { return "options" }

func (o *optionsMenu) press(t *Table, button hal.Button) {
	o.quiet = t.now
	if seat := bellSeat(button); seat != 0 {
		o.bells.press(seat, t.now)
	} else if button == hal.Menu {
		o.leave(t)
	}
}

func (o *optionsMenu) release(t *Table, seat int, byHand bool) {
	if o.bells.release(seat) && byHand {
		o.menu.move(t)
	}
}

func (o *optionsMenu) due(t *Table) timeline.Moment {
	return timeline.Timer(min(o.bells.due(), o.quiet+quietTime))
}

func (o *optionsMenu) wake(t *Table) {
	if o.bells.held(t.now) == 0 {
		o.leave(t)
		return
	}
	o.quiet = t.now
	switch key := o.menu.key(); key {
	case "quiz":
		t.enter(newQuiz(t, o.joined))
	case "new-evening":
		t.party = party.Party{}
		t.clearStandings()
		o.leave(t)
	case "done":
		o.leave(t)
	default:
		t.choose(key)
	}
	t.cue(sounds.Join)
}

func (o *optionsMenu) leave(t *Table) { t.enter(newLobby(t, o.joined)) }

func (o *optionsMenu) show(t *Table, frame *Frame) {
	view := &frame.View
	view.Scene, view.Menu, view.Hold = display.Options, o.menu.view(&t.options), o.bells.span()
	view.Countdown = display.Span{From: o.quiet, To: o.quiet + quietTime}
}
