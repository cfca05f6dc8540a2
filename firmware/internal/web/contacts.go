package web

import (
	"sync"
	"time"

	"halligalli/firmware/internal/table"
	"halligalli/hal"
	"halligalli/hal/sim"
)

const (
	// noisyConfirm is what the table asks of a button that it has found noisy.
	noisyConfirm = 10 * time.Millisecond
	slack        = 2 * time.Millisecond
	// quickestFinger is the shortest time that a finger stays off a key. Anything quicker was bunched.
	quickestFinger = 20 * time.Millisecond
	// drummingLag is how far one fast key may hold back all keys, to give its button time to re-arm.
	drummingLag = 300 * time.Millisecond
	// longestSchedule is how far ahead a page may fill the board's schedule.
	longestSchedule = 2 * mostLag
	// photoLead lets both bells of a photo finish be scheduled before either is due.
	photoLead = 20 * time.Millisecond
)

// hands are the keys and fingers of one page.
type hands struct {
	rhythm
	held      [hal.ButtonCount]bool
	lastPress time.Duration
	photoEnd  time.Duration
}

// busyUntil is the end of what the hands have scheduled.
func (h *hands) busyUntil() time.Duration { return max(h.placed, h.photoEnd) }

// contact is a button's schedule, which all pages share.
type contact struct {
	holders int
	// ready is when the table will have taken in the last move, so that it notices the next.
	ready time.Duration
	// typed and arrived are the times of the last release, as in rhythm.
	typed, arrived time.Duration
}

// contacts put the pages' keys on the board's buttons, so that the table sees each of them, in order.
type contacts struct {
	board *sim.Board

	mu                          sync.Mutex
	buttons                     [hal.ButtonCount]contact
	confirm, rearm, tie, bounce time.Duration
}

func (c *contacts) setTiming(settings table.Settings) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.confirm, c.rearm, c.tie = max(settings.Confirm, noisyConfirm), settings.Rearm, settings.Tie
}

func (c *contacts) setBounce(length time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.bounce = length
	c.board.SetBounce(length, 0)
}

// move takes a key that went down or up at typed, on its browser's clock.
func (c *contacts) move(h *hands, button hal.Button, down bool, typed time.Duration) {
	if h.held[button] == down {
		return
	}
	h.held[button] = down
	c.mu.Lock()
	defer c.mu.Unlock()
	b, now := &c.buttons[button], c.board.Clock.Now()
	at := h.earliest(typed, now)
	if down {
		// A browser's clock is coarser than tie, but it does know which key came first.
		at = max(at, h.lastPress+2*c.tie+time.Microsecond)
		if b.holders == 0 && !c.drumming(b, typed, now) {
			at = max(at, b.ready)
		}
		h.lastPress = at
		c.press(button, at)
	} else {
		at = c.release(button, at)
		b.typed, b.arrived = typed, now
	}
	h.keep(typed, now, at)
}

// drumming reports whether somebody keeps tapping faster than a real button re-arms. Waiting for
// every such tap would put the other players ever further behind, so the table gets it as it came.
func (c *contacts) drumming(b *contact, typed, now time.Duration) bool {
	lifted := typed - b.typed
	return b.ready-now > drummingLag && min(lifted, now-b.arrived) >= quickestFinger && lifted < c.rearm
}

func (c *contacts) press(button hal.Button, at time.Duration) {
	b := &c.buttons[button]
	if b.holders++; b.holders == 1 {
		c.board.Press(button, at)
		b.ready = at + c.bounce + c.confirm + slack
	}
}

// release returns the time that it chose.
func (c *contacts) release(button hal.Button, at time.Duration) time.Duration {
	b := &c.buttons[button]
	if b.holders--; b.holders == 0 {
		at = max(at, b.ready)
		c.board.Release(button, at)
		b.ready = at + c.bounce + c.rearm + slack
	}
	return at
}

// letGo releases whatever the hands hold, after the keys that they have scheduled.
func (c *contacts) letGo(h *hands) {
	for button := range hal.Button(hal.ButtonCount) {
		c.move(h, button, false, h.typed)
	}
}

// photoFinish taps two buttons exactly gap apart, however small that is.
func (c *contacts) photoFinish(h *hands, first, second hal.Button, gap time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	at := max(c.board.Clock.Now()+photoLead, h.placed, c.buttons[first].ready, c.buttons[second].ready)
	c.press(first, at)
	c.press(second, at+gap)
	h.photoEnd = max(c.release(first, at), c.release(second, at+gap))
}
