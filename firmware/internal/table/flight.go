package table

import "time"

// PaintLimit is how long a card may take from going to the painter until its last byte.
const PaintLimit = 200 * time.Millisecond

// A flight is the one card on its way to the glass. Until it lands it is still on the draw pile.
type flight struct {
	// match is nil while no card is on its way.
	match  *match
	latest CardID
	// At end the card counts if it was painted, and is withdrawn if not.
	end     time.Duration
	painted bool
}

func (f *flight) id() CardID {
	if f.match == nil {
		return 0
	}
	return f.latest
}

func (f *flight) due() moment {
	if f.match == nil {
		return timer(never)
	}
	return moment{f.end, rankCard}
}

func (f *flight) withdraw() { f.match = nil }

// send hands the next card to the painter, whose time runs by the clock, however far the timeline
// trails it after a stall.
func (t *Table) send(m *match) {
	t.flight = flight{match: m, latest: t.flight.latest + 1, end: t.clock + PaintLimit}
}

func (t *Table) takeReply(reply Reply) {
	f := &t.flight
	switch {
	case reply.Failed:
		t.timeline.add(entry{moment: moment{reply.At, rankCard}, kind: screenFailed})
	case reply.Card == f.id() && !f.painted && reply.At <= f.end:
		f.end, f.painted = reply.At+t.settings.Lag, true
	}
}

func (t *Table) land() {
	m := t.flight.match
	t.flight.withdraw()
	if t.flight.painted {
		m.flip()
	} else {
		m.loseSight()
	}
}
