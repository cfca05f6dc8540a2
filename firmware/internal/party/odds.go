package party

import (
	"time"

	"halligalli/engine"
)

// MaxHeadStart is the largest head start, fixed or learned.
const MaxHeadStart = 1500 * time.Millisecond

const (
	firstOddsStep = 250 * time.Millisecond
	lastOddsStep  = 40 * time.Millisecond
	oddsShrink    = 0.2
)

// HeadStarts is the time that is taken off each seat's bell.
type HeadStarts = [engine.MaxSeats]time.Duration

// Odds learns head starts under which everybody wins the same share of the fives: whoever wins more
// than their share loses time, step by step, until they no longer do.
type Odds struct {
	Lineup  Lineup
	Learned HeadStarts
	Step    time.Duration
}

// Seat keeps what is known of the players who stay. A new player starts at their average, and with
// large steps again.
func (o *Odds) Seat(lineup Lineup) {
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

// HeadStarts are the fixed ones and, if the odds are to be even, the learned ones.
func (o *Odds) HeadStarts(seats *Seats, even bool) (starts HeadStarts) {
	for i, player := range o.Lineup {
		switch fixed := seats[i].HeadStart; {
		case player == Nobody:
		case fixed != nil:
			starts[i] = *fixed
		case even:
			starts[i] = o.Learned[i]
		}
	}
	return starts
}

// Learn moves one step from the winner of a five to the others who were in the game for it.
func (o *Odds) Learn(winner int, in Marks, seats *Seats) {
	in[winner-1] = false
	others := in.Count()
	o.Learned[winner-1] -= o.Step
	for i := range in {
		if in[i] {
			o.Learned[i] += o.Step / time.Duration(others)
		}
	}
	// A larger party takes more fives to sort out, so its steps shrink more slowly.
	decay := 1 - oddsShrink/float64(others)
	o.Step = max(lastOddsStep, time.Duration(float64(o.Step)*decay))

	// Only differences matter, so the best player gets none, unless a fixed head start is the measure.
	least := MaxHeadStart
	for _, seat := range o.Lineup.Seats() {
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
