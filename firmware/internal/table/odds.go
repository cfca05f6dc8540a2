package table

import (
	"time"

	"halligalli/engine"
)

const (
	firstOddsStep = 250 * time.Millisecond
	lastOddsStep  = 40 * time.Millisecond
	oddsShrink    = 0.2
)

// odds learns head starts under which everybody wins the same share of the fives. It is a staircase:
// whoever wins more than their share loses time until they no longer do.
type odds struct {
	Lineup  Lineup                         `json:"lineup"`
	Learned [engine.MaxSeats]time.Duration `json:"learned_ns"`
	Step    time.Duration                  `json:"step_ns"`
}

// seat keeps what is known of the players who stay. A new player starts at their average, and with
// large steps again.
func (o *odds) seat(lineup Lineup) {
	if lineup == o.Lineup {
		return
	}
	var sum, stayed time.Duration
	for i, player := range lineup {
		if player != Nobody && player == o.Lineup[i] {
			sum, stayed = sum+o.Learned[i], stayed+1
		}
	}
	for i, player := range lineup {
		if player != o.Lineup[i] {
			o.Learned[i] = sum / max(stayed, 1)
		}
	}
	o.Lineup, o.Step = lineup, firstOddsStep
}

// learn moves one step from the winner of a five to the others who were in the game for it.
func (o *odds) learn(winner int, game *engine.Game, seats *[engine.MaxSeats]SeatSettings) {
	var others []int
	for _, seat := range o.Lineup.seats() {
		if seat != winner && game.In(seat) {
			others = append(others, seat)
		}
	}
	o.Learned[winner-1] -= o.Step
	for _, seat := range others {
		o.Learned[seat-1] += o.Step / time.Duration(len(others))
	}
	// A larger party takes more fives to sort out, so its steps shrink more slowly.
	decay := 1 - oddsShrink/float64(len(others))
	o.Step = max(lastOddsStep, time.Duration(float64(o.Step)*decay))

	// Only differences matter, so the best player gets none, unless a fixed head start is the measure.
	least := MaxHeadStart
	for _, seat := range o.Lineup.seats() {
		if seats[seat-1].HeadStart != nil {
			least = 0
			break
		}
		least = min(least, o.Learned[seat-1])
	}
	for i, learned := range o.Learned {
		o.Learned[i] = min(max(learned-least, 0), MaxHeadStart).Round(time.Millisecond)
	}
}
