package store

import (
	"time"

	"halligalli/firmware/internal/format/saved"
)

// A batch is several updates, merged to be written in one transaction.
type batch struct {
	state     *saved.State
	people    []saved.PersonChange
	events    []saved.GameEvent
	annulled  []int64
	occasions []saved.Occasion
	// firstEvent is the number of events[0], counted from 1 since Open. An event keeps its number
	// through retries, and a dropped event leaves a gap.
	firstEvent int64
}

// endEvent is the number that the next event will get.
func (b *batch) endEvent() int64 { return b.firstEvent + int64(len(b.events)) }

func (b *batch) dropEventsBefore(number int64) {
	if number > b.firstEvent {
		b.events = b.events[number-b.firstEvent:]
		b.firstEvent = number
	}
}

// An attempt is one try at writing the queue. Its errors may be read once done is closed.
type attempt struct {
	// probe asks for a test write after the queue.
	probe bool
	done  chan struct{}
	// saveErr is why the queue was not written.
	saveErr error
	// err also covers the test write and the checkpoint.
	err error
}

func newAttempt() *attempt { return &attempt{done: make(chan struct{})} }

// run makes attempts until Close: on request, after a failure, and when a checkpoint is due.
func (s *Store) run() {
	defer close(s.done)
	defer s.writer.stop()
	lowerPriority()
	for {
		select {
		case <-s.wake:
		case <-s.timer():
			s.writer.checkpointDue = s.writer.walInUse
		}
		current, queued, isLast := s.beginAttempt()
		s.write(current, queued)
		s.reportOnce(current.err)
		s.endAttempt(current, queued)
		if isLast {
			return
		}
	}
}

// reportOnce keeps a disk that fails at every retry from filling the program's log.
func (s *Store) reportOnce(err error) {
	kind := faultKind{Cause(err), isPermanent(err)}
	if err != nil && !s.reported[kind] {
		s.reported[kind] = true
		s.report(err)
	}
}

type faultKind struct {
	cause     string
	permanent bool
}

// timer fires when a retry or an idle checkpoint is due. It is nil if neither is pending.
func (s *Store) timer() <-chan time.Time {
	fault := s.Fault()
	switch {
	case isPermanent(fault):
		return nil
	case fault != nil || s.writer.checkpointDue:
		return time.After(s.limits.retry)
	case s.writer.walInUse:
		return time.After(time.Until(s.writer.lastChange.Add(s.limits.idle)))
	}
	return nil
}

func (s *Store) beginAttempt() (current *attempt, queued batch, isLast bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	current = s.next
	s.next = newAttempt()
	select {
	case <-s.wake: // this attempt answers that request too
	default:
	}
	if s.closed {
		s.next.saveErr, s.next.err = errClosed, errClosed
		close(s.next.done)
	}
	if isPermanent(s.fault) {
		current.saveErr, current.err = s.fault, s.fault
	}
	// Only a test write ends a fault. On a nearly full disk, small saves work and fail by turns.
	current.probe = current.probe || s.fault != nil
	s.busySince = time.Now()
	return current, s.queue, s.closed
}

func (s *Store) write(current *attempt, queued batch) {
	if current.err != nil {
		return
	}
	w := s.writer
	var err error
	if queued.state != nil {
		err = w.do(func() error { return w.commit(queued) })
		current.saveErr = explainSaving(w.dir, err)
	}
	if err == nil && current.probe {
		err = w.do(w.probe)
	}
	if err == nil && w.checkpointDue {
		err = w.do(w.checkpoint)
	}
	current.err = explainSaving(w.dir, err)
}

// endAttempt takes what was written off the queue, and tells those who wait for the attempt.
func (s *Store) endAttempt(current *attempt, written batch) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = current.err
	s.busySince = time.Time{}
	if current.saveErr == nil {
		s.queue.dropEventsBefore(written.endEvent())
		s.queue.people = s.queue.people[len(written.people):]
		s.queue.annulled = s.queue.annulled[len(written.annulled):]
		s.queue.occasions = s.queue.occasions[len(written.occasions):]
		if s.queue.state == written.state {
			s.queue.state = nil
		}
	}
	close(current.done)
}
