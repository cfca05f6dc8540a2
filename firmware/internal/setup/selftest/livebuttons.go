package selftest

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"halligalli/firmware/internal/setup/parts"
	"halligalli/hal"
)

const (
	// settleTime is how long a contact must be without an edge before its bounce counts as over.
	settleTime = 20 * time.Millisecond
	beepLength = 110 * time.Millisecond
)

// contact tracks one button from one settled level to the next.
type contact struct {
	// known is false until the first level is read. closed is the settled level.
	known, closed, closedAtStart bool
	// These describe the burst of edges that has not settled yet: their number, their times and the latest level.
	edges       int
	first, last time.Duration
	level       bool

	presses, glitches int
	worstBounce       time.Duration
}

// liveButtons reports each press in words, on the test pattern and in beeps.
type liveButtons struct {
	*selftest
	contacts [hal.ButtonCount]contact
	// beepSteps counts the tones and pauses still to come. The next one is due at nextBeep.
	beepSteps, pitch int
	nextBeep         time.Duration
	failures         []error
}

func (s *selftest) testButtons(length time.Duration) error {
	s.say("\nButtons\n  Press each one. It beeps its seat's number: high for a bell, low for a flip. Ctrl-C ends the test.")
	live := &liveButtons{selftest: s, nextBeep: hal.Never}
	end := hal.Never
	if length > 0 {
		end = s.board.Clock.Now() + length
	}
	defer context.AfterFunc(s.ctx, s.board.Buttons.Wake)()
	defer live.tone(0)
	for _, edge := range s.firstEdges {
		live.addEdge(edge)
	}
	for {
		edges, now, err := s.board.Buttons.Read(nil)
		if err == nil {
			next := live.step(edges, now)
			if now >= end || s.ctx.Err() != nil {
				return live.summarize()
			}
			err = s.board.Buttons.Wait(min(next, end))
		}
		if err != nil {
			return fmt.Errorf("the buttons failed: %w", err)
		}
	}
}

// step handles the new edges, and returns when it must be called again.
func (l *liveButtons) step(edges []hal.Edge, now time.Duration) time.Duration {
	for _, edge := range edges {
		l.addEdge(edge)
	}
	next := hal.Never
	for b := range l.contacts {
		l.settle(hal.Button(b), now)
		if c := l.contacts[b]; c.edges > 0 {
			next = min(next, c.last+settleTime)
		}
	}
	if now >= l.nextBeep {
		l.beepSteps--
		if isTone := l.beepSteps%2 == 1; isTone {
			l.tone(l.pitch)
		} else {
			l.tone(0)
		}
		l.nextBeep = now + beepLength
		if l.beepSteps == 0 {
			l.nextBeep = hal.Never
		}
	}
	return min(next, l.nextBeep)
}

func (l *liveButtons) addEdge(edge hal.Edge) {
	c := &l.contacts[edge.Button]
	switch {
	case edge.Polled && !c.known:
		*c = contact{known: true, closed: edge.Closed, level: edge.Closed, closedAtStart: edge.Closed}
		if edge.Closed {
			l.say("  %s is closed already. If pressing it says \"released\", its wire is on NC instead of NO.", edge.Button)
			l.paint(edge.Button)
		}
	case !edge.Polled || edge.Closed != c.level:
		l.settle(edge.Button, edge.At)
		if c.edges == 0 {
			c.first = edge.At
		}
		c.edges++
		c.last = edge.At
		c.level = edge.Closed
	}
}

// settle reports a burst of edges once it is over.
func (l *liveButtons) settle(b hal.Button, now time.Duration) {
	c := &l.contacts[b]
	if c.edges == 0 || now < c.last+settleTime {
		return
	}
	span := c.last - c.first
	bounce := "no bounce"
	if c.edges > 1 {
		bounce = fmt.Sprintf("%d edges in %s", c.edges, milliseconds(span))
	}
	switch {
	case c.level == c.closed:
		c.glitches++
		l.say("  %-5s  flickered, %s: a loose contact or noise", b, bounce)
	case c.level:
		c.presses++
		c.worstBounce = max(c.worstBounce, span)
		l.say("  %-5s  pressed, %s", b, bounce)
		l.beepSteps = 2 * max(b.Seat(), 1)
		l.nextBeep = now
		l.pitch = pitchOf(b)
	default:
		l.say("  %-5s  released, %s", b, bounce)
	}
	c.edges = 0
	c.closed = c.level
	l.paint(b)
}

func pitchOf(b hal.Button) int {
	switch {
	case b.IsBell():
		return 2637
	case b == hal.Menu:
		return 1568
	}
	return 1047
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

func (l *liveButtons) paint(b hal.Button) {
	if l.pattern == nil {
		return
	}
	cell := l.pattern.showButton(b, l.contacts[b].closed, l.contacts[b].presses > 0)
	if err := l.screen.Show(func() error { return l.screen.Draw(l.pattern.SubImage(cell).(*image.RGBA)) }); err != nil {
		l.pattern = nil
		l.failures = append(l.failures, fmt.Errorf("the screen failed: %w", err))
	}
}

func (l *liveButtons) tone(hz int) {
	if l.board.Buzzer == nil {
		return
	}
	if err := l.board.Buzzer.Tone(hz, l.Settings.Options.Volume); err != nil {
		l.board.Buzzer = nil
		l.failures = append(l.failures, fmt.Errorf("the buzzer failed: %w", err))
	}
}

func (l *liveButtons) summarize() error {
	l.say("\nSummary")
	var unpressed []string
	for i, c := range l.contacts {
		b, pin := hal.Button(i), l.Wiring.Buttons[i]
		switch {
		case !l.hasButton(b) && c.presses == 0:
		case c.closedAtStart && c.closed:
			l.failures = append(l.failures, fmt.Errorf("%s is closed at rest: %s", b, parts.ClosedRemedy(pin)))
		case c.presses > 0:
			l.say("  %-5s  works; presses: %d, longest bounce: %s", b, c.presses, milliseconds(c.worstBounce))
		default:
			unpressed = append(unpressed, fmt.Sprintf("%s (%s)", b, l.locationOf(b)))
		}
		if c.glitches > 0 {
			l.say("  %-5s  flickers: %d. Push its plugs in, and fit its 10 kΩ and 100 nF.", b, c.glitches)
		}
	}
	if len(unpressed) > 0 {
		l.say("  Never pressed, with their header pins: %s", strings.Join(unpressed, ", "))
	}
	return errors.Join(l.failures...)
}
