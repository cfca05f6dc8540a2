package viewdata

import (
	"cmp"
	"slices"
	"time"

	"halligalli/engine"
)

// Game is what the Play scene shows besides the seats.
type Game struct {
	// Turn is the seat that flips next, or 0.
	Turn int
	// Incoming is the card that the seat of Turn is flipping. It is drawn over that seat's Top, but does
	// not count yet.
	Incoming engine.Card
	// Opening is true until the first card has been flipped.
	Opening bool
	// Waiting runs after a ring, while a player with a head start could still beat it.
	Waiting Span
	// Spoiled is true if the five on the table was there during a pause, so that no person can win it.
	Spoiled bool
	// OneBellPauses is true if only one person plays, who pauses by holding one bell instead of two.
	OneBellPauses bool
	// Nudge asks the seat of Turn to press its flip button.
	Nudge bool
	// LastChance runs for the seat of Turn, or for everybody if Turn is 0.
	LastChance Span
	// LastBell is true if the next ring ends the game.
	LastBell bool
	// UnderBell counts the cards under the bell, which the next right ring wins too.
	UnderBell int
	// Limit runs until the time limit.
	Limit Span
	// Tips runs while the teaching tips are shown, one after another.
	Tips Span
	// Aid shows the counting aid.
	Aid bool
	// Demo is true for a demonstration game, which always has the counting aid and which any bell ends.
	Demo bool
	// Ended is why the game is over, for Result.
	Ended engine.Reason
}

// Verdict is the latest right or wrong ring. Play shows it while Shown runs, and LastRace draws its timeline.
type Verdict struct {
	Shown Span
	// Seat is whose bell decided, or 0 if nobody has rung yet.
	Seat  int
	Right bool
	// Pending is true while a wrong ring has not been charged, so that no card has Moved yet.
	Pending bool
	// DeadHeat is true if Seat was drawn by lot among bells that were too close to tell apart.
	DeadHeat bool
	// Resolution is how precisely the bells were timed if one of them is on USB or in a browser, and otherwise 0.
	Resolution time.Duration
	// Tops are the visible cards at the ring.
	Tops engine.Tops
	// Moved is how many cards each draw pile gained or lost.
	Moved [engine.MaxSeats]int
	// ToBell is how many cards a wrong ring put under the bell. It is negative for cards won from there.
	ToBell int
	Bells  [engine.MaxSeats]Bell
}

// AppendOtherRingers appends the seats that rang besides the deciding seat to an empty list, the closest first.
func (v *Verdict) AppendOtherRingers(seats []int) []int {
	for i, bell := range v.Bells {
		if bell.Rang && i+1 != v.Seat {
			seats = append(seats, i+1)
		}
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(v.Bells[a-1].Behind, v.Bells[b-1].Behind) })
	return seats
}

// Bell is a seat's first ring in a race.
type Bell struct {
	Rang bool
	// After is the time from the card to the ring.
	After time.Duration
	// Behind is the time from the deciding ring to this ring, with head starts taken off.
	Behind    time.Duration
	HeadStart time.Duration
}
