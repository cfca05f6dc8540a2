// Package timeline puts button edges and all other input into one order, by timestamp. It holds each
// entry back until no earlier one can still arrive.
package timeline

import (
	"cmp"
	"slices"
	"time"

	"halligalli/firmware/internal/game/timeline/debounce"
	"halligalli/hal"
)

// Entry is one input: a Note from Add, or else what a Button did.
type Entry struct {
	Moment
	Button debounce.Event
	Note   any
}

// before orders entries regardless of which arrived first. Within one moment, buttons come by number, and notes last.
func (e Entry) before(other Entry) bool {
	switch {
	case e.Moment != other.Moment:
		return e.Before(other.Moment)
	case e.Note != nil:
		return false
	}
	return other.Note != nil || e.Button.Button < other.Button.Button
}

// Timeline is not safe for concurrent use.
type Timeline struct {
	bank *debounce.Bank
	// All edges before horizon have been debounced. Those from it on are held, in order.
	horizon time.Duration
	held    []hal.Edge
	entries []Entry
}

// New begins at start. levels has the edges from before then, which say which contacts are closed.
func New(confirm, rearm, start time.Duration, levels []hal.Edge) *Timeline {
	var closed [hal.ButtonCount]bool
	for _, edge := range slices.SortedStableFunc(slices.Values(levels), byStamp) {
		closed[edge.Button] = edge.Closed
	}
	l := &Timeline{horizon: start}
	l.bank = debounce.New(confirm, rearm, start, closed, func(event debounce.Event) {
		rank := RankFlip
		if event.Button.IsBell() && event.Kind == debounce.Press {
			rank = RankBell
		}
		l.insert(Entry{Moment: Moment{event.At, rank}, Button: event})
	})
	return l
}

func byStamp(a, b hal.Edge) int { return cmp.Compare(a.At, b.At) }

// TakeEdges takes edges in any order. The caller promises that no edge before horizon is still to come.
// An edge that breaks an earlier promise is moved up to that horizon, and counted as overdue.
func (l *Timeline) TakeEdges(edges []hal.Edge, horizon time.Duration) (overdue int) {
	l.hold(edges)
	for i := 0; i < len(l.held) && l.held[i].At < l.horizon; i++ {
		l.held[i].At = l.horizon
		overdue++
	}
	l.horizon = max(l.horizon, horizon)
	ready := 0
	for ; ready < len(l.held) && l.held[ready].At < l.horizon; ready++ {
		l.bank.Edge(l.held[ready])
	}
	l.held = dropFirst(l.held, ready)
	l.bank.Advance(l.horizon)
	return overdue
}

// hold sorts only the held edges that a new one overtakes, so that a dense burst costs no more for
// each edge than a sparse one.
func (l *Timeline) hold(edges []hal.Edge) {
	if len(edges) == 0 {
		return
	}
	earliest, from := slices.MinFunc(edges, byStamp).At, len(l.held)
	for from > 0 && l.held[from-1].At > earliest {
		from--
	}
	l.held = append(l.held, edges...)
	slices.SortStableFunc(l.held[from:], byStamp)
}

// dropFirst removes count items. If few remain, it moves them to the front so that the memory is reused.
func dropFirst[T any](queue []T, count int) []T {
	const few = 32
	if len(queue)-count <= few {
		return slices.Delete(queue, 0, count)
	}
	return queue[count:]
}

// Add puts a note of the caller's, which must not be nil, in its place.
func (l *Timeline) Add(at Moment, note any) { l.insert(Entry{Moment: at, Note: note}) }

func (l *Timeline) insert(e Entry) {
	i := len(l.entries)
	for i > 0 && e.before(l.entries[i-1]) {
		i--
	}
	l.entries = slices.Insert(l.entries, i, e)
}

// First is the moment of the first entry, or Never.
func (l *Timeline) First() Moment {
	if len(l.entries) == 0 {
		return Never
	}
	return l.entries[0].Moment
}

// Pop takes the first entry out.
func (l *Timeline) Pop() Entry {
	first := l.entries[0]
	l.entries = dropFirst(l.entries, 1)
	return first
}

// Settled is the time before which no further press can turn up.
func (l *Timeline) Settled() time.Duration { return min(l.horizon, l.bank.Undecided()) }

// Due returns the earliest horizon at which there is something to do. next is the time of the caller's next entry or timer.
func (l *Timeline) Due(next time.Duration) time.Duration {
	due := l.bank.Due()
	if len(l.held) > 0 {
		due = min(due, l.held[0].At+1)
	}
	if next < l.bank.Undecided() {
		due = min(due, next+1)
	}
	return due
}
