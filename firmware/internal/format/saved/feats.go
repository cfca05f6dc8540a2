package saved

import (
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/game/seating"
)

// Feats has the facts of a running game that its awards need, besides its SeatStats. Earlier releases did not store it.
type Feats struct {
	// Whole is true if the game has been followed from its deal.
	Whole bool                       `json:"whole,omitempty"`
	Seats [engine.MaxSeats]SeatFeats `json:"seats"`
	// First and Latest are the seats that won the first and the latest five. Latest has won Run fives in a row.
	First  int `json:"first,omitempty"`
	Latest int `json:"latest,omitempty"`
	Run    int `json:"run,omitempty"`
	// QuickestLoss is the shortest reaction that lost a five, or 0 for none. It can beat the winner's, by a head start.
	QuickestLoss time.Duration `json:"quickest_loss_ns,omitempty"`
	// Showing is true while there is a five on the table.
	Showing bool `json:"showing,omitempty"`
	// Counted marks the seats whose ring at the latest five has been counted.
	Counted seating.Set `json:"counted,omitzero"`
}

// SeatFeats is one seat's part of Feats.
type SeatFeats struct {
	// Dealt and Fewest count the seat's cards at the deal and at their lowest.
	Dealt  int `json:"dealt,omitempty"`
	Fewest int `json:"fewest,omitempty"`
	// Comeback, Haul and Run are the seat's best so far.
	Comeback int `json:"comeback,omitempty"`
	Haul     int `json:"haul,omitempty"`
	Run      int `json:"run,omitempty"`
	// Spotted counts the fives that the seat rang for, and Made those that its cards made.
	Spotted int  `json:"spotted,omitempty"`
	Made    int  `json:"made,omitempty"`
	Led     bool `json:"led,omitempty"`
	// Lead and Miss are the smallest margins by which the seat won and missed a five, or 0 for none.
	Lead time.Duration `json:"lead_ns,omitempty"`
	Miss time.Duration `json:"miss_ns,omitempty"`
}
