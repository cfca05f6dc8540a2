//go:build rig

package rig_test

import (
	"cmp"
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"periph.io/x/conn/v3/physic"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/hal"
)

var pressCount = flag.Int("presses", 300, "bells, and at least as many flips, that the benchmark times")

// latencyPlan has every face, right and wrong rings, and clean presses. Many are aimed into repaints.
func latencyPlan(b *testing.B) *plan {
	random := seeded(0)
	piles := make([]engine.Pile, 6)
	for range 20 {
		for i, pile := range engine.Deal(random, 6, 0) {
			piles[i] = append(piles[i], pile...)
		}
	}
	p := newPlan(b, piles)
	p.bounces = 0
	size := wiring.Display.Size()
	card := display.CardWindow(size, seated(6), 1).Size()
	// A card counts at most this long after the flip's edge, if the limits hold.
	counts := (10*ms + wiring.Display.WireTime(card.X*card.Y)*11/10 + wiring.Display.Lag).Truncate(us)
	const seen, nudge = 250 * ms, 5000 * ms
	// intoNudge aims a press, which is judged 7 ms later, at the repaint 5 ms after a nudge.
	intoNudge := func() time.Duration { return nudge + p.between(-8*ms, 2*ms) }
	for len(p.races) < *pressCount {
		p.flipBy(counts, p.game.Turn())
		if !p.game.Tops().ShowsFive() && p.random.IntN(3) > 0 {
			p.now += []time.Duration{p.between(seen, 2*seen), intoNudge()}[p.random.IntN(2)]
			continue
		}
		switch p.random.IntN(4) {
		case 0: // into the counters that follow the card, and its save
			p.now += p.between(0, 3*ms)
		case 1: // into the next card, which the ring withdraws
			p.now += seen
			p.tap(hal.Flip(p.game.Turn()), p.now)
			p.now += p.between(100*us, 8*ms)
		case 2:
			p.now += intoNudge()
		default:
			p.now += p.between(0, 600*ms)
		}
		p.race(0, 1+p.random.IntN(6))
		p.now += p.between(0, 20*ms)
	}
	return p
}

func measureLatency(b *testing.B, c column) {
	p := latencyPlan(b)
	p.do(0, "usage end")
	s := p.play(b, c.product(b, "arm64"), "")
	events, windows, zero := s.events(b), s.windows(b), s.zero(b)
	require.Equal(b, p.want, story(events))
	// after is the index of the first window that ends after a time.
	after := func(at time.Duration) int {
		i, _ := slices.BinarySearchFunc(windows, at, func(w window, at time.Duration) int { return cmp.Compare(w.end, at) })
		return i
	}
	// inRepaint says that the bus was in use while a press was being judged.
	inRepaint := func(edge time.Duration) bool { return windows[after(edge)].start < edge+7*ms }

	var tones, verdicts, cards, wire []float64
	var bellsInRepaints, flipsInRepaints int
	bytes := map[int]bool{}
	for _, e := range events {
		switch {
		case e.Event == "flip":
			edge := s.next(b, zero+p.flips[len(cards)], "edge").At
			card := windows[after(e.At()-wiring.Display.Lag+us)-1] // the painter replies after its last byte
			require.Greater(b, card.start, edge)
			onBus := time.Duration(card.bytes) * 8 * time.Second / time.Duration(wiring.Display.Speed/physic.Hertz)
			cards, wire = append(cards, millis(card.start-edge)), append(wire, float64(card.end-card.start)/float64(onBus))
			bytes[card.bytes] = true
			if inRepaint(edge) {
				flipsInRepaints++
			}
		case e.Verdict == "right" || e.Verdict == "wrong":
			edge := s.next(b, zero+p.races[len(tones)].at, "edge").At
			tone := s.tone(edge, cues[e.Verdict].Notes()[0].Hz)
			require.Less(b, tone, edge+pause)
			// The tone proves that the verdict is out. In a repaint, one more strip may be of the old picture.
			i := after(tone)
			if windows[i].start < tone {
				i++
			}
			if inRepaint(edge) {
				bellsInRepaints++
				i++
			}
			tones, verdicts = append(tones, millis(tone-edge)), append(verdicts, millis(windows[i].start-edge))
		}
	}
	c.addWorst(b, row{"Bell's edge to the tone", "%.1f ms", 10}, tones)
	c.addWorst(b, row{"Bell's edge to the verdict's first byte", "%.1f ms", 20}, verdicts)
	c.addWorst(b, row{"Flip's edge to the card's first byte", "%.1f ms", 10}, cards)
	c.add(b, row{"Bells that fell in a repaint", "%.0f", noLimit}, float64(bellsInRepaints))
	c.add(b, row{"Flips that fell in a repaint", "%.0f", noLimit}, float64(flipsInRepaints))
	c.addWorst(b, row{"Card on the wire against its bytes", "%.3fx", 1.1}, wire)
	c.add(b, row{"Different byte counts among the cards", "%.0f", 1}, float64(len(bytes)))
	c.add(b, row{"Peak memory in that game", "%.1f MB", 40}, megabytes(s.next(b, 0, "mark end")))
}
