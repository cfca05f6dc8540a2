package sim

import (
	"math/rand/v2"
	"slices"
	"sort"
	"sync"
	"time"

	"halligalli/hal"
)

const pollInterval = time.Second

// cause is one of the things that can close a contact. Any one of them is enough.
type cause uint8

const (
	byFinger cause = 1 << iota
	byNoise
	bySticking
)

// change is one cause beginning or ceasing to close a contact.
type change struct {
	at     time.Duration
	button hal.Button
	cause  cause
	closed bool
	// resolution is the Resolution of the edge that the change makes.
	resolution time.Duration
}

// switches are the buttons' contacts. Changes wait until the clock reaches them, and Read gives them as edges.
type switches struct {
	wiring hal.Wiring
	clock  hal.Clock
	wake   chan struct{}

	mu       sync.Mutex
	pending  []change // earliest first, and those with equal stamps in the order of their making
	closedBy [hal.ButtonCount]cause
	nextPoll time.Duration // 0 until the first Read
	random   *rand.Rand
	bounce   time.Duration
	bouncing [hal.ButtonCount]struct{ from, until time.Duration }

	devices   []*pluggedDevice
	usbEvents []hal.USBEvent
}

func newSwitches(w hal.Wiring, clock hal.Clock) *switches {
	return &switches{
		wiring: w, clock: clock, wake: make(chan struct{}, 1),
		random: rand.New(rand.NewPCG(0, 0)), bounce: defaultBounce,
	}
}

// update runs f under the lock. It then ends a Wait, because f may have added an earlier change.
func (s *switches) update(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
	if _, virtual := s.clock.(*VirtualClock); !virtual {
		s.Wake()
	}
}

func (s *switches) add(c change) {
	if d := s.deviceOf(c.button); d != nil {
		c.at = d.nextReport(c.at)
	}
	firstLater := sort.Search(len(s.pending), func(i int) bool { return s.pending[i].at > c.at })
	s.pending = slices.Insert(s.pending, firstLater, c)
}

func (s *switches) Read(edges []hal.Edge) ([]hal.Edge, time.Duration, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.clock.Now()
	for len(s.pending) > 0 && s.pending[0].at <= now {
		c := s.pending[0]
		s.pending = s.pending[1:]
		others := s.closedBy[c.button] &^ c.cause
		s.closedBy[c.button] = others
		if c.closed {
			s.closedBy[c.button] |= c.cause
		}
		d := s.deviceOf(c.button)
		switch {
		case others != 0, c.at <= 0 && s.nextPoll == 0: // held closed by another cause, or from before the start
		case d != nil:
			s.reportKey(d, c)
		case s.wiring.Buttons[c.button] != hal.NoPin:
			edges = append(edges, hal.Edge{At: c.at, Button: c.button, Closed: c.closed, Resolution: c.resolution})
		}
	}
	if now >= s.nextPoll {
		s.nextPoll = now + pollInterval
		for b := range hal.Button(hal.ButtonCount) {
			if s.wiring.Buttons[b] != hal.NoPin {
				closed := s.closedBy[b] != 0 && s.deviceOf(b) == nil
				edges = append(edges, hal.Edge{At: now, Button: b, Closed: closed, Polled: true})
			}
		}
	}
	return edges, now, nil
}

func (s *switches) Wait(deadline time.Duration) error {
	s.mu.Lock()
	deadline = min(deadline, s.nextPoll)
	if len(s.pending) > 0 {
		deadline = min(deadline, s.pending[0].at)
	}
	if len(s.usbEvents) > 0 {
		deadline = 0
	}
	s.mu.Unlock()

	now := s.clock.Now()
	wait := max(deadline, now) - now
	if _, virtual := s.clock.(*VirtualClock); virtual || wait == 0 {
		select {
		case <-s.wake:
		default:
			s.clock.Sleep(wait)
		}
		return nil
	}
	timer := time.NewTimer(wait)
	defer timer.Stop()
	select {
	case <-s.wake:
	case <-timer.C:
	}
	return nil
}

func (s *switches) Wake() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}
