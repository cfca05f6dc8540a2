package match

import "time"

// stopwatch measures a match's time in play, which leaves out its breaks.
type stopwatch struct {
	began time.Duration
	// stoppedAt is the start of the present break, or never.
	stoppedAt time.Duration
}

// Began returns when the game would have been dealt if there had been no breaks.
func (s *stopwatch) Began() time.Duration { return s.began }

// Played returns the time in play up to now.
func (s *stopwatch) Played(now time.Duration) time.Duration { return min(now, s.stoppedAt) - s.began }

// Stopped reports whether the match is in a break.
func (s *stopwatch) Stopped() bool { return s.stoppedAt != never }

// restart ends the break, and returns its length.
func (s *stopwatch) restart(now time.Duration) (gap time.Duration) {
	gap = now - s.stoppedAt
	s.stoppedAt = never
	s.began += gap
	return gap
}
