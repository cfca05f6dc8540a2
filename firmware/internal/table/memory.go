package table

import (
	"encoding/json"
	"time"

	"halligalli/engine"
)

// Memory is all that outlives the process. It is stored as JSON on players' tables: add to it and
// to the types in it, but change nothing. The zero Memory is a new table's.
type Memory struct {
	// Chosen has the options in force. Configured has the config's at that time, so that a later
	// change of the config wins over an older choice at the table. Both are nil until one is made.
	Chosen     *Options `json:"chosen,omitempty"`
	Configured *Options `json:"configured,omitempty"`

	// Standings are the evening's, best first.
	Standings []Standing `json:"standings,omitempty"`
	Records   Records    `json:"records"`

	// LastGame is the number of the latest game dealt. Games count from 1.
	LastGame int64 `json:"last_game"`
	// Unfinished is the snapshot of that game while it runs.
	Unfinished json.RawMessage `json:"unfinished,omitempty"`
}

// Who is a player at a seat. Name is empty unless the config gives one.
type Who struct {
	Seat   int    `json:"seat"`
	Player Player `json:"player"`
	Name   string `json:"name,omitempty"`
}

// Standing is one player's evening.
type Standing struct {
	Who
	Games int `json:"games"`
	Wins  int `json:"wins"`
	Fives int `json:"fives"`
}

// Records are the best of all time. They leave out set-up deals, computer players, head starts and
// reactions too quick to be reactions.
type Records struct {
	// Games counts the games played to their end.
	Games int `json:"games"`
	// Quickest has the best reaction of each of the five quickest players, best first.
	Quickest  []Record `json:"quickest,omitempty"`
	MostFives *Record  `json:"most_fives,omitempty"`
}

// Record is a Reaction or a number of Fives, and the game in which it was set.
type Record struct {
	Who
	Game     int64  `json:"game"`
	Reaction Micros `json:"reaction_us,omitempty"`
	Fives    int    `json:"fives,omitempty"`
}

// Save is what one Step wants stored, all or nothing. Nothing in it is changed afterwards.
// A later Memory replaces an earlier one, so saves can be merged by joining their Events.
type Save struct {
	Memory Memory
	Events []GameEvent
}

// GameEvent is an event of a numbered game, from its start to its end, which holds the result.
type GameEvent struct {
	Game int64
	Event
}

// progress is the part of a running game that a snapshot keeps.
type progress struct {
	Game   *engine.Game `json:"game"`
	Lineup Lineup       `json:"lineup"`
	Seed   uint64       `json:"seed"`
	First  int          `json:"first"`
	// Fixed marks a game dealt by --seats, and SetUp one dealt by --deal.
	Fixed bool `json:"fixed,omitempty"`
	SetUp bool `json:"set_up,omitempty"`
	// Played is the time in play up to the snapshot, and Limit is 0 for none.
	Played time.Duration `json:"played_ns"`
	Limit  time.Duration `json:"limit_ns,omitempty"`
	// Rings counts the right and wrong ones.
	Rings int                       `json:"rings"`
	Seats [engine.MaxSeats]seatPlay `json:"seats"`
	Odds  odds                      `json:"odds"`
}

// seatPlay is how one seat's game has gone.
type seatPlay struct {
	// OwnFlips says that the seat has used its flip button.
	OwnFlips bool `json:"own_flips,omitempty"`
	Fives    int  `json:"fives,omitempty"`
	// Fastest is the quickest right ring, and FastestFair the quickest that may be a record.
	Fastest     time.Duration `json:"fastest_ns,omitempty"`
	FastestFair time.Duration `json:"fastest_fair_ns,omitempty"`
	// Helped says that the seat won a five with a head start.
	Helped bool `json:"helped,omitempty"`
}
