package saved

import "time"

// OccasionKind tells tournaments from evenings.
type OccasionKind string

// The kinds of occasion.
const (
	PastTournament OccasionKind = "tournament"
	PastEvening    OccasionKind = "evening"
)

// Occasion is a finished tournament or evening, as the history keeps it.
type Occasion struct {
	// ID counts all occasions from 1, in the order in which they were stored.
	ID   int64
	Kind OccasionKind
	// LastGame is the number of its latest game. It is 0 if an earlier release did not store that.
	LastGame int64
	// Ended is zero if the time is not known.
	Ended time.Time
	// Placings are its players, best first.
	Placings []Placing
}

// Placing is one player's result in an Occasion. A person has only their ID, so that their name can be
// changed or forgotten. A Placing with neither a Person nor a Seat is that of somebody who was deleted.
type Placing struct {
	Standing
	// Place counts from 1. It is 0 for somebody who left a tournament early.
	Place int
	// Points are those of a tournament's heats.
	Points int
}

// Champion is the winner of the tournament whose latest game was Game. Person is 0 once they are deleted.
type Champion struct {
	Person int64 `json:"person"`
	Game   int64 `json:"game"`
}
