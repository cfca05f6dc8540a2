package host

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
	// timeSlice is how long a slowJob works before it checks the table again.
	timeSlice = 500 * time.Microsecond
	// maxWait lets the page continue beside a table that is never idle, as with a chattering button.
	maxWait      = 250 * time.Millisecond
	pollInterval = 4 * time.Millisecond
)

// A throttle keeps the page's work from delaying a verdict on a single core. The table knows of a
// press some milliseconds before it judges it, so short work that starts while the table is idle
// ends in time.
type throttle struct {
	table Table
	// enabled is false on a laptop, which has enough cores.
	enabled bool

	mu           sync.Mutex
	lastAdmitted time.Time
}

// admit waits until the page may read one more request or accept one more connection.
func (t *throttle) admit() {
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
	t.waitUntilIdle()
	t.lastAdmitted = time.Now()
}

// waitUntilIdle waits until the table is neither drawing nor about to judge a press, for at most maxWait.
func (t *throttle) waitUntilIdle() {
	deadline := time.Now().Add(maxWait)
	for t.enabled && t.table.Busy() && time.Now().Before(deadline) {
		time.Sleep(pollInterval)
	}
}

// A slowJob is long work that is cut into time slices. One goroutine at a time may use it.
type slowJob struct {
	throttle   *throttle
	sliceStart time.Time
}

func (t *throttle) newJob() *slowJob { return &slowJob{throttle: t, sliceStart: time.Now()} }

// yield gives the core to the table if the job's time slice is used up. Call it often.
func (j *slowJob) yield() {
	if j.throttle.enabled && time.Since(j.sliceStart) > timeSlice {
		time.Sleep(timeSlice)
		j.throttle.waitUntilIdle()
		j.sliceStart = time.Now()
	}
}

// writer returns a writer that yields before each write to w.
func (t *throttle) writer(w io.Writer) io.Writer { return yieldingWriter{w, t.newJob()} }

// sendSlowly sends a long answer in slices of work.
func (t *throttle) sendSlowly(w io.Writer, answer []byte) {
	const sliceBytes = 16 << 10
	slowly := t.writer(w)
	for part := range slices.Chunk(answer, sliceBytes) {
		if _, err := slowly.Write(part); err != nil {
			return
		}
	}
}

type yieldingWriter struct {
	io.Writer
	job *slowJob
}

func (w yieldingWriter) Write(p []byte) (int, error) {
	w.job.yield()
	return w.Writer.Write(p)
}
