// Package store keeps the table's state and its games in an SQLite file. It writes in the background,
// so no fault of the disk stops play. It never deletes a file that holds data.
//
// A Store queues saves, and its writer commits them to SQLite's write-ahead log (WAL). A checkpoint
// moves the WAL into the database file. Readers open the file for themselves, also in other processes.
// If the file is damaged, a salvage copies all intact rows to a new file.
// This package looks after the files, and package schema after what is in them.
package store

import (
	"errors"
	"sync"
	"time"

	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/format/saved"
)

// limits bound the store's size, its queue and its waiting times. Tests shrink them.
type limits struct {
	capacity schema.Capacity
	// Wait blocks while more than longQueue events are queued. Save drops the oldest above fullQueue.
	longQueue, fullQueue int
	// retry is the time between attempts on a disk that fails.
	retry time.Duration
	// idle is how long after the last save the WAL is moved into the database file.
	idle time.Duration
	// timeout is how long Sync, Probe and Close wait for the disk.
	timeout time.Duration
	// rebuildTimeout is how much longer Close waits for a repair or a migration.
	rebuildTimeout time.Duration
}

var defaultLimits = limits{
	capacity:       schema.Capacity{Bytes: 32 << 20, Summaries: 250_000},
	longQueue:      1024,
	fullQueue:      8192,
	retry:          2 * time.Second,
	idle:           10 * time.Second,
	timeout:        3 * time.Second,
	rebuildTimeout: time.Minute,
}

// Store queues saves and writes them in the background. It is safe for concurrent use.
type Store struct {
	limits   limits
	report   func(error)
	reported map[faultKind]bool
	writer   *writer
	// wake asks the background goroutine for an attempt.
	wake chan struct{}
	// done is closed when the background goroutine has ended.
	done chan struct{}

	mu sync.Mutex
	// queue holds all that is not on the disk yet. Its state is nil if there is nothing.
	queue batch
	// next is the attempt that has not begun yet.
	next *attempt
	// busySince is when the running attempt began, or zero between attempts.
	busySince time.Time
	fault     error
	closed    bool
}

// Open locks the store in dir, or creates one, and returns the saved state. It cannot fail. Each kind
// of fault goes to report once, now or later from another goroutine. Fault returns the present fault.
func Open(dir string, report func(error)) (*Store, saved.State) {
	return open(dir, report, defaultLimits)
}

func open(dir string, report func(error), limits limits) (*Store, saved.State) {
	s := &Store{
		limits:   limits,
		report:   report,
		reported: map[faultKind]bool{},
		writer:   &writer{dir: dir, capacity: limits.capacity, report: report},
		wake:     make(chan struct{}, 1),
		done:     make(chan struct{}),
		queue:    batch{firstEvent: 1},
		next:     newAttempt(),
	}
	state, err := s.writer.start()
	if err != nil {
		s.fault = explainSaving(dir, err)
		s.reportOnce(s.fault)
	} else {
		// A full disk is thus known before the first save.
		s.next.probe = true
		s.requestAttempt()
	}
	go s.run()
	return s, state
}

// Save queues an update and never blocks. If the disk falls far behind, the oldest queued events are
// dropped and their game is replayed as incomplete. Nothing else is ever dropped.
func (s *Store) Save(update saved.Update) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue.state = &update.State
	if s.closed || isPermanent(s.fault) {
		return
	}
	s.queue.people = append(s.queue.people, update.People...)
	s.queue.annulled = append(s.queue.annulled, update.Annulled...)
	s.queue.occasions = append(s.queue.occasions, update.Occasions...)
	s.queue.events = append(s.queue.events, update.Events...)
	s.queue.dropEventsBefore(s.queue.endEvent() - int64(s.limits.fullQueue))
	if s.fault == nil { // otherwise the next retry writes the update
		s.requestAttempt()
	}
}

// Wait blocks while the queue is long and the disk is working on it. It is for callers that play
// faster than real time.
func (s *Store) Wait() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.queue.events) > s.limits.longQueue && s.fault == nil && !s.closed {
		next := s.requestAttempt()
		s.mu.Unlock()
		<-next.done
		s.mu.Lock()
	}
}

// Sync returns nil once everything that was saved before the call is on the disk. Otherwise it says
// why not, after three seconds at most. What is not written stays queued and is tried again.
func (s *Store) Sync() error {
	s.mu.Lock()
	if s.queue.state == nil {
		s.mu.Unlock()
		return nil
	}
	next := s.requestAttempt()
	s.mu.Unlock()
	if err := s.await(next); err != nil {
		return err
	}
	return next.saveErr
}

// Probe writes what is queued and then makes a test write that is larger than an ordinary change, so
// that a caller can refuse a change that would not be saved. It waits for three seconds at most, and
// Fault has the same result afterwards.
func (s *Store) Probe() error {
	s.mu.Lock()
	s.next.probe = true
	next := s.requestAttempt()
	s.mu.Unlock()
	if err := s.await(next); err != nil {
		return err
	}
	return next.err
}

// Fault returns why saves are failing at present, or nil. It does not wait for the disk.
func (s *Store) Fault() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	isHung := !s.busySince.IsZero() && time.Since(s.busySince) >= s.limits.timeout
	if isHung && !s.writer.rebuilding.Load() {
		return errTimeout
	}
	return s.fault
}

// Close writes what is queued and leaves the database file complete without its WAL.
// It gives up on a disk that does not answer.
func (s *Store) Close() {
	s.mu.Lock()
	wasClosed := s.closed
	s.closed = true
	s.requestAttempt()
	s.mu.Unlock()
	if wasClosed || s.endsWithin(s.limits.timeout) {
		return
	}
	if s.writer.rebuilding.Load() && s.endsWithin(s.limits.rebuildTimeout) {
		return
	}
	s.report(errors.New("store: the disk does not answer, so the last moments of play may be lost; check the SD card"))
}

func (s *Store) endsWithin(timeout time.Duration) bool {
	select {
	case <-s.done:
		return true
	case <-time.After(timeout):
		return false
	}
}

// requestAttempt returns an attempt that will include all that is queued now. The caller holds s.mu.
func (s *Store) requestAttempt() *attempt {
	select {
	case s.wake <- struct{}{}:
	default:
	}
	return s.next
}

// await returns nil once the attempt is over, whatever its result.
func (s *Store) await(a *attempt) error {
	select {
	case <-a.done:
		return nil
	case <-time.After(s.limits.timeout):
		if s.writer.rebuilding.Load() {
			return errRebuilding
		}
		return errTimeout
	}
}
