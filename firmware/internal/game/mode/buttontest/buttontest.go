// Package buttontest ticks off each button that is pressed, and lights the lamps in turn. No press starts a
// game meanwhile. Holding a bell ends the test.
package buttontest

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
	"halligalli/sounds"
)

const (
	timeout  = time.Minute
	lampTime = 700 * time.Millisecond
)

type buttonTest struct {
	mode.Env
	back   mode.Mode
	tested [hal.ButtonCount]bool
	// lamp is the seat whose lamp is lit until lampUntil.
	lamp      int
	lampUntil time.Duration
}

// New makes the mode. It returns to back, or to the table at rest if back is nil.
func New(env mode.Env, back mode.Mode) mode.Mode { return &buttonTest{Env: env, back: back} }

func (b *buttonTest) Info() mode.Info {
	return mode.Info{Name: "button-test", HoldTime: gesture.LongHold, Interruptible: b.back == nil, IgnoresQuietHours: b.back != nil}
}

func (b *buttonTest) Enter() { b.lightNextLamp() }

func (b *buttonTest) Handle(e gesture.Event) {
	switch {
	case e.Kind == gesture.Press:
		b.tested[e.Button] = true
		b.Cue(sounds.Tick)
	case e.Kind == gesture.Hold && b.back != nil:
		b.Cue(sounds.Tick)
		b.Go.Return(b.back)
	case e.Kind == gesture.Hold:
		b.Go.Idle()
	}
}

func (b *buttonTest) Hear(message mode.Message) bool {
	if message == mode.EndButtonTest {
		b.Go.Idle()
	}
	return message == mode.EndButtonTest
}

func (b *buttonTest) Due() timeline.Moment {
	return timeline.Timer(min(b.lampUntil, b.IdleSince()+timeout))
}

func (b *buttonTest) Wake() {
	if b.Now < b.lampUntil {
		b.Go.Idle()
	} else {
		b.lightNextLamp()
	}
}

func (b *buttonTest) lightNextLamp() {
	b.lampUntil = b.Now + lampTime
	for range engine.MaxSeats {
		b.lamp = b.lamp%engine.MaxSeats + 1
		if b.Buttons.Exists(hal.Bell(b.lamp)) {
			return
		}
	}
}

func (b *buttonTest) Show(frame *views.Frame) {
	views.Service(b.Session, &frame.View, viewdata.TestPage)
	page := &frame.View.Service
	page.Lamp = b.lamp
	for i, tested := range b.tested {
		page.Buttons[i].Tested = tested
	}
	frame.Lamps[b.lamp-1] = views.Lit
}
