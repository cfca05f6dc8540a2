package viewdata

import (
	"time"

	"halligalli/engine"
)

// ShelfPage is the state of the Shelf scene. A tap moves the Cursor, and a hold chooses.
type ShelfPage struct {
	// Boxes ends at the first box without a Key. The games come first.
	Boxes  [16]Box
	Cursor int
}

// Box is a game on the shelf, or something else to choose there.
type Box struct {
	// Key is the name of a game's rules, or else "for-family", "quiz", "other-players", "settings" or "done".
	Key string
	// Rules, Age and Minutes are set for a game. Age is the youngest that it suits, and Minutes its usual length.
	Rules        engine.Rules
	Age, Minutes int
	// Players is set for a game that needs exactly that many. TooMany is true if more have joined, so
	// that the game cannot be chosen.
	Players int
	TooMany bool
	// Chosen marks the game that is about to start. For "for-family" it is the position of that switch:
	// nobody goes out, and slower players get head starts.
	Chosen bool
}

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

// IsGame reports whether the box holds a game.
func (b *Box) IsGame() bool { return b.Rules.Name != "" }

// Played returns the reactions so far. A missed five has 0.
func (s *Sprint) Played() []time.Duration { return s.Reactions[:max(0, min(s.Done, len(s.Reactions)))] }

// Missed counts the fives that the player let pass.
func (s *Sprint) Missed() (count int) {
	for _, reaction := range s.Played() {
		if reaction == 0 {
			count++
		}
	}
	return count
}

// Quickest is the best reaction, or 0 if no five was won.
func (s *Sprint) Quickest() (best time.Duration) {
	for _, reaction := range s.Played() {
		if reaction > 0 && (best == 0 || reaction < best) {
			best = reaction
		}
	}
	return best
}
