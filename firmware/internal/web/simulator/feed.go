package simulator

import (
	"encoding/json"
	"sync"

	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
)

// keptEvents is how many of the latest events a new or slow page gets.
const keptEvents = 200

// idleMode is the name that the events give the demonstration.
const idleMode = "attract"

// status is what a page shows besides the picture and the sound, which it gets from the board.
type status struct {
	frame views.Frame
	// idle is true while the table shows its demonstration.
	idle   bool
	lamps  [hal.Seats]bool
	faults faults
	// events are the latest of the eventCount so far. No element is ever changed, so copies may share them.
	events     []json.RawMessage
	eventCount int
}

// eventsSince returns those that came after the first count, as far as they are kept.
func (s *status) eventsSince(count int) []json.RawMessage {
	return s.events[max(0, len(s.events)-(s.eventCount-count)):]
}

// feed holds the latest status. Each page reads it when it is ready, so none can hold up the table.
type feed struct {
	mu      sync.Mutex // held only for a copy
	latest  status
	changed chan struct{}
}

func newFeed() *feed {
	first := status{frame: views.Frame{Options: options.Default(), InForce: options.Default()}, faults: faults{Stuck: []string{}}}
	return &feed{latest: first, changed: make(chan struct{})}
}

// read returns the status, and a channel that is closed when there is a newer one.
func (f *feed) read() (status, <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.latest, f.changed
}

func (f *feed) edit(change func(*status)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change(&f.latest)
	close(f.changed)
	f.changed = make(chan struct{})
}

func (f *feed) report(frame views.Frame, events []event.Event) {
	f.edit(func(s *status) {
		s.frame = frame
		for _, e := range events {
			s.events = append(s.events, e.Line())
			if e.Event == event.Mode {
				s.idle = e.Mode == idleMode
			}
		}
		s.eventCount += len(events)
		s.events = s.events[max(0, len(s.events)-keptEvents):]
	})
}

// lamps is a hal.Lamps that lights the page's lamps.
type lamps struct{ feed *feed }

func (l lamps) Set(lit [hal.Seats]bool) error {
	l.feed.edit(func(s *status) { s.lamps = lit })
	return nil
}
