package saved

import (
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/game/seating"
)

// Game is a snapshot of a running game. The types of package match say what its fields mean.
type Game struct {
	Cards      *engine.Game               `json:"game"`
	Lineup     seating.Lineup             `json:"lineup"`
	People     seating.People             `json:"people,omitzero"`
	Seed       uint64                     `json:"seed"`
	First      int                        `json:"first"`
	Closed     bool                       `json:"fixed,omitempty"`
	PresetDeal bool                       `json:"set_up,omitempty"`
	Heat       bool                       `json:"heat,omitempty"`
	Played     time.Duration              `json:"played_ns"`
	Limit      time.Duration              `json:"limit_ns,omitempty"`
	Rings      int                        `json:"rings"`
	Stats      [engine.MaxSeats]SeatStats `json:"seats"`
	Verdict    Verdict                    `json:"verdict,omitzero"`
	Sprint     Sprint                     `json:"sprint,omitzero"`
	Feats      Feats                      `json:"feats,omitzero"`
	// Odds is only read. The first release stored the head starts here, and not in State.Learned.
	Odds Odds `json:"odds,omitzero"`
}

// SeatStats is a match.Stats.
type SeatStats struct {
	UsesFlipButton bool          `json:"own_flips,omitempty"`
	Stalled        time.Duration `json:"dawdled_ns,omitempty"`
	SuspectUntil   time.Duration `json:"suspect_until_ns,omitempty"`
	Fives          int           `json:"fives,omitempty"`
	WrongRings     int           `json:"wrong_rings,omitempty"`
	Fastest        time.Duration `json:"fastest_ns,omitempty"`
	FastestUnaided time.Duration `json:"fastest_fair_ns,omitempty"`
	Timed          int           `json:"timed,omitempty"`
	Best           time.Duration `json:"best_ns,omitempty"`
	Total          time.Duration `json:"total_ns,omitempty"`
	Helped         bool          `json:"helped,omitempty"`
}

// Sprint is a match.Sprint.
type Sprint struct {
	Reactions [10]time.Duration `json:"reactions_ns"`
	Done      int               `json:"done"`
}

// Verdict is a match.Verdict.
type Verdict struct {
	Seat        int                   `json:"seat"`
	Right       bool                  `json:"right,omitempty"`
	DeadHeat    bool                  `json:"dead_heat,omitempty"`
	Resolution  time.Duration         `json:"resolution_ns,omitempty"`
	Tops        engine.Tops           `json:"tops"`
	Moved       [engine.MaxSeats]int  `json:"moved"`
	ToBell      int                   `json:"to_bell,omitempty"`
	ClosedAfter time.Duration         `json:"closed_ns"`
	CouldRing   seating.Set           `json:"raced"`
	Bells       [engine.MaxSeats]Bell `json:"bells"`
}

// Bell is a match.Bell.
type Bell struct {
	Rang      bool          `json:"rang,omitempty"`
	After     time.Duration `json:"after_ns,omitempty"`
	Behind    time.Duration `json:"behind_ns,omitempty"`
	HeadStart time.Duration `json:"head_start_ns,omitempty"`
}

// Odds has the head starts of a Lineup.
type Odds struct {
	Lineup  seating.Lineup     `json:"lineup"`
	Learned seating.HeadStarts `json:"learned_ns"`
}
