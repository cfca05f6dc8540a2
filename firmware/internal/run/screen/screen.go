// Package screen takes a screen from power-up to a lit picture in three steps: reset the controller
// chip, draw a whole picture in the dark, and reveal it. A screen without a chip, such as a
// television, goes through the same steps, so callers need not know which kind they have.
package screen

import (
	"image"
	"time"

	periph "periph.io/x/conn/v3/display"

	"halligalli/display"
	"halligalli/hal"
)

// Device is a screen and the state of its set-up. It is not safe for concurrent use.
type Device struct {
	drawer periph.Drawer
	panel  hal.Panel           // nil for a screen without a chip
	pages  hal.PagedTelevision // nil for a screen that shows a part as soon as it is drawn
	state  state
	// unshown has the parts that have been drawn on pages since the last frame ended.
	unshown []image.Rectangle
}

type state uint8

const (
	unknown   state = iota // after power-up or a failed write
	reset                  // dark until Reveal
	refreshed              // lit, unless the chip had lost its settings
	revealed
)

// New wraps a screen that has not been set up yet.
func New(drawer periph.Drawer) *Device {
	panel, _ := drawer.(hal.Panel)
	pages, _ := drawer.(hal.PagedTelevision)
	return &Device{drawer: drawer, panel: panel, pages: pages}
}

// Kind describes the screen for a renderer. Only a television and a window can show 60 pictures a second.
func (d *Device) Kind() display.Device {
	kind := display.Device{Size: d.Size()}
	if _, isWindow := d.drawer.(hal.Window); isWindow {
		// The beat of a browser's 60 frames is unknown here. With 80 pictures, each frame finds a new one.
		kind.FrameInterval = time.Second / 80
	}
	if d.pages != nil {
		kind.FrameInterval = d.pages.FrameInterval()
		kind.Overscan = true
	}
	return kind
}

// Size is the size of the upright picture.
func (d *Device) Size() image.Point { return d.drawer.Bounds().Size() }

// HasChip reports whether the screen has a controller chip, which can lose its settings.
func (d *Device) HasChip() bool { return d.panel != nil }

// NeedsReset is true at first, and after any call has failed.
func (d *Device) NeedsReset() bool { return d.state == unknown }

// NeedsReveal is true from Reset or Refresh until Reveal.
func (d *Device) NeedsReveal() bool { return d.state == reset || d.state == refreshed }

// Dark reports whether what is drawn now stays invisible until Reveal.
func (d *Device) Dark() bool { return d.state <= reset }

// Reset sets the chip up from nothing. Draw a whole picture next, then call Reveal.
func (d *Device) Reset() error { return d.advance(reset, hal.Panel.Reset) }

// Refresh sends the chip its settings again, without a flicker. Continue as after Reset.
func (d *Device) Refresh() error { return d.advance(refreshed, hal.Panel.Refresh) }

// Reveal lights the screen.
func (d *Device) Reveal() error {
	if err := d.advance(revealed, hal.Panel.Reveal); err != nil {
		return err
	}
	_, err := d.EndFrame()
	return err
}

// EndFrame says that what has been drawn belongs together. A window and a paged television show it only then.
// For that television it waits for the frame, and sent is when the last part leaves. Otherwise sent is 0.
func (d *Device) EndFrame() (sent time.Duration, _ error) {
	if window, isWindow := d.drawer.(hal.Window); isWindow && !d.Dark() {
		window.Show()
	}
	if !d.FrameWaits() {
		return 0, nil
	}
	d.unshown = d.unshown[:0]
	sent, err := d.pages.Flip()
	return sent, d.noteFailure(err)
}

// Paged reports whether the screen is a hal.PagedTelevision.
func (d *Device) Paged() bool { return d.pages != nil }

// FrameWaits reports whether a lit, paged television has parts that it does not show yet.
func (d *Device) FrameWaits() bool { return len(d.unshown) > 0 && !d.Dark() }

// Discard takes those parts back, and returns their places. The list is valid until the next Draw.
func (d *Device) Discard() []image.Rectangle {
	places := d.unshown
	d.unshown = d.unshown[:0]
	if d.pages != nil {
		d.pages.Discard()
	}
	return places
}

// CatchUp does about a millisecond of work that makes the next EndFrame quicker. It returns false if there was none.
func (d *Device) CatchUp() bool { return d.pages != nil && d.pages.CatchUp() }

// NextFrame is when a frame that ends at that time begins to show.
func (d *Device) NextFrame(at time.Duration) time.Duration {
	if d.pages == nil {
		return at
	}
	return d.pages.NextFrame(at)
}

func (d *Device) advance(next state, step func(hal.Panel) error) error {
	d.state = next
	if d.panel == nil {
		return nil
	}
	return d.noteFailure(step(d.panel))
}

func (d *Device) noteFailure(err error) error {
	if err != nil {
		d.state = unknown
	}
	return err
}

// Draw sends a part of the picture to the place that its bounds give. A nil part draws nothing.
func (d *Device) Draw(part *image.RGBA) error {
	if part == nil {
		return nil
	}
	if d.pages != nil {
		d.unshown = append(d.unshown, part.Rect)
	}
	target := part.Rect.Add(d.drawer.Bounds().Min)
	return d.noteFailure(d.drawer.Draw(target, part, part.Rect.Min))
}

// Show does all the steps at once, for a caller that can wait. It calls draw, with a Reset before
// and a Reveal after if the screen needs them. In that case draw must cover the whole picture.
func (d *Device) Show(draw func() error) error {
	if d.NeedsReset() {
		if err := d.Reset(); err != nil {
			return err
		}
	}
	if err := draw(); err != nil {
		return err
	}
	if d.NeedsReveal() {
		return d.Reveal()
	}
	_, err := d.EndFrame()
	return err
}
