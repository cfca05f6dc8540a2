// Package sim simulates the parts that are wired to a Pi: switches that bounce, USB devices, a controller
// chip that decodes the panel driver's real bytes, a buzzer, a speaker and lamps.
package sim

import (
	"errors"
	"image"
	"slices"
	"sync"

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
	glass        glass
	tone         Tone
	lit          [hal.Seats]bool // by pin or in a USB key
	litPins      [hal.Seats]bool
	buzzerBroken bool
	watchers     []*Watcher
}

// glass is a screen as people see it: upright.
type glass interface {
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
	b.Clock, b.Buttons = clock, b.switches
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
	if err := b.fitScreen(w.Display); err != nil {
		return nil, err
	}
	b.Close = sync.OnceValue(b.close)
	return b, nil
}

func (b *Board) fitScreen(d hal.Display) error {
	if d.Panel == "" || d.Panel == hal.Framebuffer {
		tv := &television{board: b, picture: image.NewRGBA(image.Rectangle{Max: d.Size()})}
		tv.blank()
		b.glass = tv
		if d.Panel != "" {
			b.Screen = tv
		}
		return nil
	}
	c := newChip(modules[d.Panel], d.Rotate, b.glassChanged)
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
	b.glass, b.Screen = c, driver
	return err
}

func (b *Board) close() error {
	b.bus.abandonHungTransfers()
	var faults []error
	if b.Buzzer != nil {
		faults = append(faults, b.Buzzer.Tone(0, 0))
	}
	if b.Lamps != nil {
		faults = append(faults, b.Lamps.Set([hal.Seats]bool{}))
	}
	if b.Screen != nil {
		faults = append(faults, b.Screen.Halt())
	}
	return errors.Join(faults...)
}

// Picture is a copy of what the glass shows, upright. A dark glass is black.
func (b *Board) Picture() *image.RGBA { return b.Region(b.glass.bounds()) }

// Region is a copy of a part of Picture, with the same coordinates.
func (b *Board) Region(r image.Rectangle) *image.RGBA {
	picture := image.NewRGBA(r.Intersect(b.glass.bounds()))
	b.mu.Lock()
	defer b.mu.Unlock()
	b.glass.copyTo(picture)
	return picture
}
