// Package sim simulates the parts that are wired to a Pi: switches that bounce, USB devices, a controller
// chip that decodes the panel driver's real bytes, a buzzer, a speaker and lamps.
package sim

import (
	"errors"
	"image"
	"slices"
	"sync"

	"periph.io/x/conn/v3/display"

	"halligalli/hal"
	"halligalli/hal/internal/panel"
)

// Board is a hal.Board with methods to press its buttons, see its outputs and break its parts.
// Those methods are safe for concurrent use.
type Board struct {
	hal.Board

	switches *switches
	bus      *bus

	mu           sync.Mutex // guards what follows; never held during a sleep
	view         viewer
	tone         Tone
	lit          [hal.Seats]bool // by pin or in a USB key
	litPins      [hal.Seats]bool
	buzzerBroken bool
	watchers     []*Watcher
	windows
}

// A viewer gives a screen's picture as people see it, upright.
type viewer interface {
	bounds() image.Rectangle
	// copyTo fills all of dst, which lies within bounds.
	copyTo(dst *image.RGBA)
}

// New builds the board for a wiring. The panel is as after power-up: call Reset, draw a whole frame,
// then call Reveal.
func New(w hal.Wiring, clock hal.Clock) (*Board, error) {
	if err := w.Check(); err != nil {
		return nil, err
	}
	b := &Board{switches: newSwitches(w, clock), bus: newBus(clock)}
	b.Clock = clock
	b.replacements = make(chan display.Drawer, 1)
	b.Replacements = b.replacements
	b.Buttons = b.switches
	if w.TakesUSB() {
		b.USB = usbPorts{b}
	}
	if w.Buzzer != hal.NoPin {
		b.Buzzer = buzzer{b}
	}
	if w.Speaker != "" {
		b.Speaker = speaker{b}
	}
	if slices.ContainsFunc(w.Lamps[:], func(p hal.Pin) bool { return p != hal.NoPin }) {
		b.Lamps = lamps{b, w}
	}
	if err := b.attachScreen(w.Display); err != nil {
		return nil, err
	}
	b.Close = sync.OnceValue(b.close)
	return b, nil
}

func (b *Board) attachScreen(d hal.Display) error {
	if d.Panel == hal.HDMI {
		set := b.newPagedTelevision(d.Size())
		b.Screen, b.ownScreen, b.view = set, set, set.front
		return nil
	}
	if d.Panel == "" || d.Panel == hal.Framebuffer {
		tv := b.newTelevision(d.Size())
		tv.blank()
		b.view = tv
		b.ownScreen = &window{television: tv}
		if d.Panel != "" {
			b.Screen = tv
		}
		return nil
	}
	var c *chip
	c = newChip(modules[d.Panel], d.Rotate, func(r image.Rectangle) { b.screenChanged(c, r) })
	wires := panel.Wires{Port: &port{board: b, chip: c}, Clock: b.Clock, DC: pin{b, c.setDC}}
	if d.Reset != hal.NoPin {
		wires.Reset = pin{b, func(high bool) { c.setReset(high, b.Clock.Now()) }}
	}
	if d.Backlight != hal.NoPin {
		c.setBacklight(false)
		wires.Backlight = pin{b, c.setBacklight}
	}
	driver, err := panel.New(wires, panel.Settings{
		Model: *panel.Models[d.Panel], Speed: d.Speed, Mode: d.Mode, Rotate: d.Rotate, Invert: d.Invert, BGR: d.BGR,
	})
	b.view = c
	b.Screen = driver
	b.ownScreen = returningPanel{driver, b, c}
	return err
}

func (b *Board) close() error {
	b.bus.abandonHungTransfers()
	var errs []error
	if b.Buzzer != nil {
		errs = append(errs, b.Buzzer.Tone(0, 0))
	}
	if b.Lamps != nil {
		errs = append(errs, b.Lamps.Set([hal.Seats]bool{}))
	}
	if b.Screen != nil {
		errs = append(errs, b.Screen.Halt())
	}
	return errors.Join(errs...)
}

// Picture is a copy of what the screen shows, upright. A dark screen is black.
func (b *Board) Picture() *image.RGBA {
	b.mu.Lock()
	defer b.mu.Unlock()
	picture := image.NewRGBA(b.view.bounds())
	b.view.copyTo(picture)
	return picture
}
