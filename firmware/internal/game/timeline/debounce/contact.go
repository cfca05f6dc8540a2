package debounce

import (
	"time"

	"halligalli/hal"
)

const (
	// A candidate is a glitch if it stays open for glitchOpen, or is still undecided after settleTime.
	glitchOpen = 3 * time.Millisecond
	// settleTime is longer than any switch bounces.
	settleTime = 20 * time.Millisecond
	// A contact that has been closed for firmTouch was touched, because no spike on a wire lasts that long.
	// If it then bounces open, it keeps its stamp for all of settleTime.
	firmTouch  = 500 * time.Microsecond
	stuckAfter = 10 * time.Second

	noisyGlitches = 20
	noisyWindow   = 10 * time.Second
	noisyConfirm  = 10 * time.Millisecond
	// chatterEdges is more edges than the bounce of a press and its release can give. A line that chatters
	// gives one press and is never armed again. To report it as noisy, each further edge counts as a glitch.
	chatterEdges = 200
)

type phase uint8

const (
	armed     phase = iota // ready for a press
	candidate              // an edge has come, which may be a press or a glitch
	pressed                // the press is confirmed, and the button is still down
	spent                  // released or stuck, and not yet open for long enough to be armed
)

// A contact is one button's state machine. A timer fires before an edge with the same stamp is taken.
type contact struct {
	bank   *Bank
	button hal.Button

	phase    phase
	closed   bool
	lastEdge time.Duration
	// stamp is the time of the candidate's first edge. closedFor is how long it has been closed, up to lastEdge.
	stamp, closedFor time.Duration
	// firm says that the candidate has had a firmTouch.
	firm            bool
	edgesSincePress int
	// bounce is from stamp to the last closing within settleTime.
	bounce time.Duration
	// resolution is that of the latest edge.
	resolution time.Duration

	health       Health
	stuck, noisy bool
	// glitches is a circular buffer with the times of the latest glitches. glitchCount counts them.
	glitches    [noisyGlitches]time.Duration
	glitchCount int

	due   time.Duration
	timer func(*contact)
}

func (c *contact) edge(edge hal.Edge) {
	// A level that was read near an edge may be from just before it.
	if edge.Polled && (edge.Closed == c.closed || edge.At-c.lastEdge < settleTime) {
		return
	}
	switch c.phase {
	case armed:
		c.propose(edge.At)
	case candidate:
		if lasted := edge.At - c.lastEdge; c.closed {
			c.closedFor += lasted
			c.firm = c.firm || lasted >= firmTouch && !c.noisy
		} else if lasted >= glitchOpen {
			c.closedFor = 0 // or a train of short pulses would add up to a press
		}
	case pressed, spent:
		c.edgesSincePress++
		if c.edgesSincePress > chatterEdges {
			c.countGlitch(edge.At)
		}
	}
	if edge.Closed && edge.At-c.stamp < settleTime {
		c.bounce = edge.At - c.stamp
	}
	c.closed, c.lastEdge = edge.Closed, edge.At
	c.resolution = edge.Resolution
}

func (c *contact) propose(stamp time.Duration) {
	c.phase = candidate
	c.stamp = stamp
	c.closedFor = 0
	c.firm = false
	c.bounce = 0
}

func (c *contact) advance(to time.Duration) {
	for c.due <= to {
		c.timer(c)
		c.schedule()
	}
}

// schedule finds the next timer. If two are due at the same time, the one that is set first wins.
func (c *contact) schedule() {
	c.due = hal.Never
	set := func(at time.Duration, timer func(*contact)) {
		if at < c.due {
			c.due, c.timer = at, timer
		}
	}
	switch {
	case c.phase == candidate:
		confirm := c.bank.confirm
		if c.noisy {
			confirm = max(confirm, noisyConfirm)
		}
		if c.closed {
			set(c.lastEdge+confirm-c.closedFor, (*contact).press)
		}
		set(c.givenUpAt(confirm), (*contact).dismiss)
	case c.closed && !c.stuck:
		set(c.lastEdge+stuckAfter, (*contact).stick)
	case c.closed:
	case c.phase == pressed:
		set(c.lastEdge+min(settleTime, c.bank.rearm), (*contact).release)
	case c.phase == spent:
		set(c.lastEdge+c.bank.rearm, (*contact).arm)
	}
	if c.noisy {
		set(c.glitches[(c.glitchCount-1)%noisyGlitches]+noisyWindow, (*contact).calm)
	}
}

// givenUpAt is when the candidate becomes a glitch, unless there is an edge or a press before then.
func (c *contact) givenUpAt(confirm time.Duration) time.Duration {
	limit := c.stamp + max(settleTime, confirm)
	switch {
	case c.firm && c.closed:
		return hal.Never
	case c.firm:
		return max(limit, c.lastEdge)
	case c.closed:
		return limit
	}
	return min(limit, c.lastEdge+glitchOpen)
}

func (c *contact) press() {
	c.phase, c.edgesSincePress = pressed, 0
	c.bank.emit(Event{At: c.stamp, Button: c.button, Kind: Press, Resolution: c.resolution})
}

func (c *contact) dismiss() {
	c.countGlitch(c.due)
	c.phase = armed
	if c.closed {
		c.propose(c.lastEdge)
	}
}

func (c *contact) release() {
	c.phase = spent
	c.bank.emit(Event{At: c.due, Button: c.button, Kind: Release, Bounce: c.bounce})
}

func (c *contact) arm() {
	c.phase, c.stuck = armed, false
	c.report(c.due)
}

func (c *contact) stick() {
	c.phase, c.stuck = spent, true
	c.report(c.due)
}

func (c *contact) calm() {
	c.noisy = false
	c.report(c.due)
}

func (c *contact) countGlitch(at time.Duration) {
	c.glitches[c.glitchCount%noisyGlitches] = at
	c.glitchCount++
	if c.glitchCount == 2*noisyGlitches {
		c.glitchCount = noisyGlitches
	}
	if oldest := c.glitches[c.glitchCount%noisyGlitches]; c.glitchCount >= noisyGlitches && at-oldest <= noisyWindow {
		c.noisy = true
		c.report(at)
	}
}

func (c *contact) report(at time.Duration) {
	health := OK
	if c.stuck {
		health = Stuck
	} else if c.noisy {
		health = Noisy
	}
	if health != c.health {
		c.health = health
		c.bank.emit(Event{At: at, Button: c.button, Kind: Report, Health: health})
	}
}
