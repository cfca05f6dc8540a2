package shell

import (
	"fmt"
	"io"

	"halligalli/firmware/internal/table"
)

// eventBacklog is about half an hour of play.
const eventBacklog = 1024

// An eventLog writes each event as one line, at once. A reader that falls too far behind misses some.
type eventLog struct {
	*queue[table.Event]
	note    noteFunc
	dropped int
}

func startEventLog(to io.Writer, note noteFunc) *eventLog {
	writes := complaint{note: note, part: "event log", after: "play goes on"}
	return &eventLog{note: note, queue: startQueue(eventBacklog, func(event table.Event) {
		if to == nil {
			return
		}
		_, err := to.Write(event.Line())
		if err != nil {
			err = fmt.Errorf("events: %w", err)
		}
		writes.report(err)
	})}
}

func (l *eventLog) put(event table.Event) {
	if !l.queue.put(event) {
		if l.dropped++; l.dropped == 1 {
			l.note("events: the reader has stopped reading; play goes on, and it will miss some")
		}
	} else if l.dropped > 0 {
		l.note("events: the reader missed %d", l.dropped)
		l.dropped = 0
	}
}
