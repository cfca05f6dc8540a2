package viewdata

import "time"

// Sprint is one player's game against the clock.
type Sprint struct {
	// Reactions has a time for each of the Done fives so far. It is 0 for a five that was missed.
	Reactions [10]time.Duration
	Done      int
	// WrongRings counts the rings at no five. Each of them and each missed five costs Penalty.
	WrongRings int
	Penalty    time.Duration
	// Score is the time for each five, with the penalties. Lower is better. It is 0 if there is none.
	Score time.Duration
	// Best is the player's best Score at these rules, or 0. NewBest is true if this sprint set it.
	Best    time.Duration
	NewBest bool
}

// played returns the reactions so far. A missed five has 0.
func (s *Sprint) played() []time.Duration { return s.Reactions[:max(0, min(s.Done, len(s.Reactions)))] }

// Missed counts the fives that the player let pass.
func (s *Sprint) Missed() (count int) {
	for _, reaction := range s.played() {
		if reaction == 0 {
			count++
		}
	}
	return count
}

// Quickest is the best reaction, or 0 if no five was won.
func (s *Sprint) Quickest() (best time.Duration) {
	for _, reaction := range s.played() {
		if reaction > 0 && (best == 0 || reaction < best) {
			best = reaction
		}
	}
	return best
}
