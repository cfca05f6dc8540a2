package web

import (
	"encoding/json"
	"sync"

	"halligalli/display"
	"halligalli/firmware/internal/event"
	"halligalli/hal"
)

// keptEvents is how many of the latest events a new or slow page gets.
const keptEvents = 200

// bulletin is the present state of all that does not come over the board's wires.
type bulletin struct {
	view   display.View
	lamps  [hal.Seats]bool
	faults faults
	// events are the last of all eventCount so far. They are only appended to, so copies may share them.
	events     []json.RawMessage
	eventCount int
}

// eventsSince returns those that came after the first count, as far as they are kept.
func (b *bulletin) eventsSince(count int) []json.RawMessage {
	return b.events[max(0, len(b.events)-(b.eventCount-count)):]
}

// news lets each page read the latest bulletin at its own pace.
type news struct {
	mu      sync.Mutex // held only for a copy
	latest  bulletin
	changed chan struct{}
}

func newNews() *news {
	return &news{latest: bulletin{faults: faults{Stuck: []string{}}}, changed: make(chan struct{})}
}

// read returns the bulletin, and a channel that is closed when there is a newer one.
func (n *news) read() (bulletin, <-chan struct{}) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.latest, n.changed
}

func (n *news) edit(change func(*bulletin)) {
	n.mu.Lock()
	defer n.mu.Unlock()
	change(&n.latest)
	close(n.changed)
	n.changed = make(chan struct{})
}

func (n *news) report(view display.View, events []event.Event) {
	n.edit(func(b *bulletin) {
		b.view = view
		for _, event := range events {
			b.events = append(b.events, event.Line())
		}
		b.eventCount += len(events)
		b.events = b.events[max(0, len(b.events)-keptEvents):]
	})
}

// lamps are the page's own hal.Lamps.
type lamps struct{ news *news }

func (l lamps) Set(lit [hal.Seats]bool) error {
	l.news.edit(func(b *bulletin) { b.lamps = lit })
	return nil
}
