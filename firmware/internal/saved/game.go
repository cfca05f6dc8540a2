package saved

import (
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/party"
)

// Game is a snapshot of a running game.
type Game struct {
	Cards  *engine.Game `json:"game"`
	Lineup party.Lineup `json:"lineup"`
	Seed   uint64       `json:"seed"`
	// First is the seat that flipped first.
	First int `json:"first"`
	// Fixed marks a game dealt by --seats, and SetUp one dealt by --deal.
	Fixed bool `json:"fixed,omitempty"`
	SetUp bool `json:"set_up,omitempty"`
	// Played is the time in play up to the snapshot, and Limit is 0 for none.
	Played time.Duration `json:"played_ns"`
	Limit  time.Duration `json:"limit_ns,omitempty"`
	// Rings counts the right and wrong ones.
	Rings int                       `json:"rings"`
	Seats [engine.MaxSeats]SeatPlay `json:"seats"`
	Odds  Odds                      `json:"odds"`
}

// SeatPlay is how one seat's game has gone.
type SeatPlay struct {
	// OwnFlips says that the seat has used its flip button.
	OwnFlips bool `json:"own_flips,omitempty"`
	Fives    int  `json:"fives,omitempty"`
	// Fastest is the quickest right ring, and FastestFair the quickest that may be a record.
	Fastest     time.Duration `json:"fastest_ns,omitempty"`
	FastestFair time.Duration `json:"fastest_fair_ns,omitempty"`
	// Helped says that the seat won a five with a head start.
	Helped bool `json:"helped,omitempty"`
}

// Odds is a party.Odds.
type Odds struct {
	Lineup  party.Lineup     `json:"lineup"`
	Learned party.HeadStarts `json:"learned_ns"`
	Step    time.Duration    `json:"step_ns"`
}
