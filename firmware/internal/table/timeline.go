package table

import (
	"cmp"
	"slices"
	"time"

	"halligalli/firmware/internal/table/debounce"
	"halligalli/hal"
)

// A moment is a place on the timeline. Rank orders equal stamps.
type moment struct {
	at   time.Duration
	rank rank
}

type rank uint8

const (
	rankCard rank = iota
	rankBell
	rankFlip
	rankTimer
)

func timer(at time.Duration) moment { return moment{at, rankTimer} }

func (m moment) before(other moment) bool {
	return m.at < other.at || m.at == other.at && m.rank < other.rank
}

// An entry is something from outside that waits for its turn.
type entry struct {
	moment
	kind    entryKind
	button  debounce.Event
	command Command
}

type entryKind uint8

const (
	buttoned entryKind = iota
	commanded
	screenFailed
)

// compareEntries is a total order, so that it does not matter which entry was known first.
func compareEntries(a, b entry) int {
	return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.rank, b.rank), cmp.Compare(a.kind, b.kind),
		cmp.Compare(a.button.Button, b.button.Button))
}

// The timeline puts edges in order, debounces them and says how far nothing new can turn up.
type timeline struct {
	bank *debounce.Bank
	// All edges before horizon have been debounced. Those from it on are held, in order.
	horizon time.Duration
	held    []hal.Edge
	entries []entry
	health  [hal.ButtonCount]debounce.Health
}

func (l *timeline) start(settings *Settings, at time.Duration, levels []hal.Edge) {
	var closed [hal.ButtonCount]bool
	for _, edge := range slices.SortedStableFunc(slices.Values(levels), byStamp) {
		closed[edge.Button] = edge.Closed
	}
	l.horizon = at
	l.bank = debounce.New(settings.Confirm, settings.Rearm, at, closed, func(event debounce.Event) {
		rank := rankFlip
		if event.Button.IsBell() && event.Kind == debounce.Press {
			rank = rankBell
		}
		l.add(entry{moment: moment{event.At, rank}, button: event})
	})
}

func byStamp(a, b hal.Edge) int { return cmp.Compare(a.At, b.At) }

// takeEdges debounces the edges before horizon. It counts those that should have come earlier.
func (l *timeline) takeEdges(edges []hal.Edge, horizon time.Duration) (overdue int) {
	if len(edges) > 0 {
		l.held = append(l.held, edges...)
		slices.SortStableFunc(l.held, byStamp)
	}
	for i := 0; i < len(l.held) && l.held[i].At < l.horizon; i++ {
		l.held[i].At = l.horizon
		overdue++
	}
	l.horizon = max(l.horizon, horizon)
	ready := 0
	for ; ready < len(l.held) && l.held[ready].At < l.horizon; ready++ {
		l.bank.Edge(l.held[ready])
	}
	l.held = slices.Delete(l.held, 0, ready)
	l.bank.Advance(l.horizon)
	return overdue
}

func (l *timeline) add(e entry) {
	i := len(l.entries)
	for i > 0 && compareEntries(e, l.entries[i-1]) < 0 {
		i--
	}
	l.entries = slices.Insert(l.entries, i, e)
}

func (l *timeline) first() moment {
	if len(l.entries) == 0 {
		return timer(never)
	}
	return l.entries[0].moment
}

func (l *timeline) pop() entry {
	first := l.entries[0]
	l.entries = slices.Delete(l.entries, 0, 1)
	return first
}

// settled is the time before which no further press can turn up.
func (l *timeline) settled() time.Duration { return min(l.horizon, l.bank.Undecided()) }

// due is the horizon at which there is something to do, if the next entry or timer is at next.
func (l *timeline) due(next time.Duration) time.Duration {
	due := l.bank.Due()
	if len(l.held) > 0 {
		due = min(due, l.held[0].At+1)
	}
	if next < l.bank.Undecided() {
		due = min(due, next+1)
	}
	return due
}

// fault is what is wrong with one of the seat's buttons, if anything.
func (l *timeline) fault(seat int) string {
	for _, button := range []hal.Button{hal.Bell(seat), hal.Flip(seat)} {
		if health := l.health[button]; health != "" && health != debounce.OK {
			return string(health)
		}
	}
	return ""
}

func (t *Table) takeEntry() {
	switch entry := t.timeline.pop(); entry.kind {
	case buttoned:
		t.takeButton(entry.button)
	case commanded:
		t.takeCommand(entry.command)
	case screenFailed:
		t.flight.withdraw()
		if play, playing := t.mode.(*play); playing {
			play.game.loseSight()
		}
	}
}

func (t *Table) takeButton(event debounce.Event) {
	switch event.Kind {
	case debounce.Press:
		if !event.Button.IsBell() || !t.settings.Seats[event.Button.Seat()-1].Absent {
			t.quietSince = t.now
			t.mode.press(event.Button)
		}
	case debounce.Release:
		if event.Button.IsBell() {
			t.mode.release(event.Button.Seat(), true)
		}
	case debounce.Report:
		t.timeline.health[event.Button] = event.Health
		t.emit(Event{Event: "button", At: micros(t.now), Name: event.Button.String(), State: string(event.Health)})
		if event.Button.IsBell() && event.Health != debounce.OK {
			t.mode.release(event.Button.Seat(), false)
		}
	}
}
