// Package throttle keeps the work of the host's page from delaying a verdict on a single core.
package throttle

import (
	"io"
	"slices"
	"sync"
	"time"
)

const (
	// idleInterval is the minimum time between two reads or new connections. playInterval replaces
	// it while cards are showing.
	idleInterval = 2 * time.Millisecond
	playInterval = 40 * time.Millisecond
	// timeSlice is how long a Job works before it checks the table again.
	timeSlice = 500 * time.Microsecond
	// maxWait lets the page continue beside a table that is never idle, as with a chattering button.
	maxWait      = 250 * time.Millisecond
	pollInterval = 4 * time.Millisecond
)

// Table is what a Throttle watches. Its methods are safe for concurrent use.
type Table interface {
	// Playing reports whether a game's cards are showing.
	Playing() bool
	// Busy reports whether the table is drawing, or about to judge a press.
	Busy() bool
}

// A Throttle lets work begin only while the table is idle. The table knows of a press some milliseconds
// before it judges it, so short work that begins then ends in time.
type Throttle struct {
	table   Table
	enabled bool

	mu           sync.Mutex
	lastAdmitted time.Time
}

// New returns a throttle for that table. One that is not enabled never waits, which suits a laptop.
func New(table Table, enabled bool) *Throttle { return &Throttle{table: table, enabled: enabled} }

// ForbidsHeavyWork reports whether work that cannot be cut into slices would disturb a game now.
func (t *Throttle) ForbidsHeavyWork() bool { return t.enabled && t.table.Playing() }

// admit waits until the page may read one more request or accept one more connection.
func (t *Throttle) admit() {
	if !t.enabled {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	interval := idleInterval
	if t.table.Playing() {
		interval = playInterval
	}
	time.Sleep(interval - time.Since(t.lastAdmitted))
	t.WaitUntilIdle()
	t.lastAdmitted = time.Now()
}

// WaitUntilIdle waits until the table is neither drawing nor about to judge a press, for at most maxWait.
func (t *Throttle) WaitUntilIdle() {
	deadline := time.Now().Add(maxWait)
	for t.enabled && t.table.Busy() && time.Now().Before(deadline) {
		time.Sleep(pollInterval)
	}
}

// A Job is long work that is cut into time slices. One goroutine at a time may use it.
type Job struct {
	throttle   *Throttle
	sliceStart time.Time
}

// NewJob begins a job.
func (t *Throttle) NewJob() *Job { return &Job{throttle: t, sliceStart: time.Now()} }

// Yield gives the core to the table if the job's time slice is used up. Call it often.
func (j *Job) Yield() {
	if j.throttle.enabled && time.Since(j.sliceStart) > timeSlice {
		time.Sleep(timeSlice)
		j.throttle.WaitUntilIdle()
		j.sliceStart = time.Now()
	}
}

// Writer returns a writer that yields before each write to w.
func (t *Throttle) Writer(w io.Writer) io.Writer { return yieldingWriter{w, t.NewJob()} }

// SendSlowly sends a long answer in slices of work.
func (t *Throttle) SendSlowly(w io.Writer, answer []byte) {
	const sliceBytes = 16 << 10
	slowly := t.Writer(w)
	for part := range slices.Chunk(answer, sliceBytes) {
		if _, err := slowly.Write(part); err != nil {
			return
		}
	}
}

type yieldingWriter struct {
	io.Writer
	job *Job
}

func (w yieldingWriter) Write(p []byte) (int, error) {
	w.job.Yield()
	return w.Writer.Write(p)
}
