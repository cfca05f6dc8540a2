package table

import (
	"time"

	"halligalli/display"
	"halligalli/hal"
	"halligalli/sounds"
)

// quietTime without a press leaves the options.
const quietTime = 10 * time.Second

var optionKeys = []string{
	"rules", "ending", "computers", "level", "aid", "tips", "pace", "even-odds", "sound", "quiz", "new-evening", "done",
}

// options is the menu behind the lobby, whose players it keeps meanwhile.
type options struct {
	t      *Table
	joined people
	bells  gestures
	menu   menu
	quiet  time.Duration
}

func newOptions(t *Table, joined people) *options {
	return &options{t: t, joined: joined, bells: gestures{holdFor: shortHold}, menu: menu{keys: optionKeys}, quiet: t.now}
}

func (*options) name() string { return "options" }

func (o *options) press(button hal.Button) {
	o.quiet = o.t.now
	if seat := bellSeat(button); seat != 0 {
		o.bells.press(seat, o.t.now)
	} else if button == hal.Menu {
		o.leave()
	}
}

func (o *options) release(seat int, byHand bool) {
	if o.bells.release(seat) && byHand {
		o.menu.move(o.t)
	}
}

func (o *options) due() moment { return timer(min(o.bells.due(), o.quiet+quietTime)) }

func (o *options) wake() {
	t := o.t
	if o.bells.held(t.now) == 0 {
		o.leave()
		return
	}
	o.quiet = t.now
	switch key := o.menu.key(); key {
	case "quiz":
		t.enter(newQuiz(t, o.joined))
	case "new-evening":
		t.evening = evening{}
		t.clearStandings()
		o.leave()
	case "done":
		o.leave()
	default:
		t.choose(key)
	}
	t.cue(sounds.Join)
}

func (o *options) leave() { o.t.enter(newLobby(o.t, o.joined)) }

func (o *options) show(frame *Frame) {
	view := &frame.View
	view.Scene, view.Menu, view.Hold = display.Options, o.menu.view(&o.t.options), o.bells.span()
	view.Countdown = display.Span{From: o.quiet, To: o.quiet + quietTime}
}
