package host

import (
	"io"
	"sync"
	"time"
)

const (
	// gap is the least time from one read or new connection to the next. gapInPlay keeps the page's
	// garbage so little that it can wait for a pause.
	gap, gapInPlay = 2 * time.Millisecond, 40 * time.Millisecond
	// slice is how long the page works before it looks at the table again.
	slice = 500 * time.Microsecond
	// longestYield lets the page go on beside a table that never rests, as with a chattering button.
	longestYield = 250 * time.Millisecond
)

// A pace keeps the page out of the referee's way on a single core. A press is known some milliseconds
// before it is judged, so short slices of work that begin only while the table is at rest are over by then.
type pace struct {
	table Table
	// sparing is false on a laptop, which has cores enough.
	sparing bool

	mu   sync.Mutex
	last time.Time
}

// turn waits until the page may take one more request.
func (p *pace) turn() {
	if !p.sparing {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	wait := gap
	if p.table.Playing() {
		wait = gapInPlay
	}
	time.Sleep(wait - time.Since(p.last))
	p.yield()
	p.last = time.Now()
}

// yield waits until the table is at rest.
func (p *pace) yield() {
	const lookAgain = 4 * time.Millisecond
	for end := time.Now().Add(longestYield); p.sparing && p.table.Busy() && time.Now().Before(end); {
		time.Sleep(lookAgain)
	}
}

// A chore is long work. It belongs to one goroutine, which calls rest as often as it can.
type chore struct {
	pace  *pace
	since time.Time
}

func (c *chore) rest() {
	if c.pace.sparing && time.Since(c.since) > slice {
		time.Sleep(slice)
		c.pace.yield()
		c.since = time.Now()
	}
}

// restingWriter makes a chore of whatever writes to it in small pieces.
type restingWriter struct {
	io.Writer
	*chore
}

func (w restingWriter) Write(p []byte) (int, error) {
	w.rest()
	return w.Writer.Write(p)
}
