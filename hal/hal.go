// Package hal is what a board offers the table, and how its parts are wired. It knows no game.
// Package pi is the Raspberry Pi and package sim is its stand-in.
//
// Every time is a time.Duration on the board's one Clock.
package hal

import (
	"math"
	"time"

	"periph.io/x/conn/v3/display"
)

// Seats is how many bells, flip buttons and lamps a board can have. Seats are numbered from 1.
const Seats = 6

// Never is a deadline that does not come.
const Never = time.Duration(math.MaxInt64)

// Board is an open set of parts. Each may be used from a goroutine of its own.
type Board struct {
	Clock   Clock
	Buttons Buttons
	// USB is nil unless the wiring has Keys. Buttons gives only the edges of pins.
	USB USB
	// Screen takes the picture upright. It is also a Panel if it has a chip to set up.
	Screen display.Drawer
	// Replacements, unless nil, delivers a Window or a Panel to draw on from now on, in place of the present screen.
	Replacements <-chan display.Drawer
	// Buzzer, Speaker and Lamps are nil where the wiring has none.
	Buzzer  Buzzer
	Speaker Speaker
	Lamps   Lamps
	// Prioritize lets the calling goroutine interrupt the rest of the program from now on. It is nil
	// on a board that has no need for that.
	Prioritize func()
	// AllowLogin says whether a keyboard may leave the table for a console from now on. At first it may. Once
	// that has been forbidden, the board grabs every keyboard, so that none can restart the machine. It does
	// not block, and takes no console away from somebody who has one. It is nil on a board that has no console.
	AllowLogin func(allowed bool)
	// Close silences the buzzer, puts out the lamps, halts the screen and frees the parts.
	// It returns even if a write to the screen hangs.
	Close func() error
}

// Clock is the monotonic clock that stamps the edges. It is safe for concurrent use.
type Clock interface {
	Now() time.Duration
	Sleep(time.Duration)
}

// Edge says that a button's contact was closed, or open, at a time. Two edges in a row can say the same.
type Edge struct {
	At     time.Duration
	Button Button
	Closed bool
	// Polled marks a level that was looked up at At. The contact may have had it for long.
	Polled bool
	// Resolution is how long before At the contact may have moved, for a device that reports only
	// that often. It is 0 for a GPIO pin, whose edges are stamped as they happen.
	Resolution time.Duration
}

// Buttons delivers raw edges, bounce included. Only Wake is safe for concurrent use.
type Buttons interface {
	// Read appends the edges that have arrived, without blocking. It takes now from the clock before it
	// collects them, so it gives every edge older than now, except one that the kernel has yet to queue.
	// Edges of different buttons can be out of order. The first call, a call after lost edges and
	// one call a second also give every button's level as a Polled edge.
	Read(edges []Edge) (_ []Edge, now time.Duration, _ error)
	// Wait blocks until Read has something to give, Wake is called or the clock reaches deadline.
	// It may return early.
	Wait(deadline time.Duration) error
	// Wake ends the current Wait, or else the next.
	Wake()
}

// Panel is a screen with a controller chip. Draw returns when its last byte is out.
// It is not safe for concurrent use.
type Panel interface {
	display.Drawer
	// Reset sets the chip up from nothing and leaves the glass dark. It takes about 250 ms.
	Reset() error
	// Refresh sends the settings again, in a few ms and without a flicker, in case the chip lost them.
	Refresh() error
	// Reveal lights the glass. Call it after Reset or Refresh, once a whole frame has been drawn.
	Reveal() error
}

// Buzzer sounds one note at a time. It is not safe for concurrent use.
type Buzzer interface {
	// Tone returns at once and sounds hz, at a volume of 0 to 100, until the next call.
	// A note can outlive the process, so end with Tone(0, 0), which leaves the pin low.
	Tone(hz, volume int) error
}

// SampleRate is the rate of a Speaker's samples, in hertz.
const SampleRate = 48000

// Speaker plays mono samples. It is not safe for concurrent use.
type Speaker interface {
	// Play returns at once. It cuts short what is playing, and keeps samples until the next call.
	// An error says that the speaker is not working now; a later call tries it again.
	Play(samples []int16) error
}

// Lamps are the seats' lights. They are not safe for concurrent use.
type Lamps interface {
	// Set lights exactly the given lamps, seat 1 first. Seats without a lamp are ignored.
	Set(lit [Seats]bool) error
}
