package match

import (
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/game/match/referee"
	"halligalli/firmware/internal/game/seating"
)

// Verdict is a right or wrong ring, with the race that led to it.
type Verdict struct {
	// Play pauses from From to Until to show the verdict.
	From, Until time.Duration
	// Seat is whose bell decided, or 0 if nobody has rung yet.
	Seat            int
	Right, DeadHeat bool
	// Resolution is the coarsest timing of the bells that rang.
	Resolution time.Duration
	// Tops is the table at the ring. Moved is what the ring added to each draw pile, or took from it.
	Tops  engine.Tops
	Moved [engine.MaxSeats]int
	// ToBell is what the ring added to the cards under the bell, or took from them.
	ToBell int
	// ClosedAfter is when the race was closed, measured like a Bell's After.
	ClosedAfter time.Duration
	CouldRing   seating.Set
	// Bells has each seat's first ring in the race or during the pause.
	Bells [engine.MaxSeats]Bell
}

// Bell is one ring, with the times of its referee.Ruling.
type Bell struct {
	Rang                     bool
	After, Behind, HeadStart time.Duration
}

// newVerdict describes what the first ring of a race will do to the cards. The race was closed at from.
func newVerdict(cards *engine.Game, first referee.Ruling, from, until time.Duration) Verdict {
	verdict := Verdict{
		From:        from,
		Until:       until,
		Seat:        first.Seat,
		Right:       first.Verdict == referee.Right,
		DeadHeat:    first.Tie,
		Tops:        cards.Tops(),
		ClosedAfter: first.After + from - first.At,
	}
	// An action only appends to piles, so trying it on a shallow copy leaves the game as it is.
	trial := *cards
	trial.Ring(first.Seat)
	verdict.ToBell = trial.UnderBell() - cards.UnderBell()
	for i := range engine.MaxSeats {
		before, _ := cards.Count(i + 1)
		after, _ := trial.Count(i + 1)
		verdict.Moved[i] = after - before
		verdict.CouldRing[i] = cards.In(i+1) && !cards.Locked(i+1)
	}
	return verdict
}

// addRing records a seat's first ring, while the verdict is showing.
func (v *Verdict) addRing(ruling referee.Ruling, by *referee.Referee, now time.Duration) {
	bell := &v.Bells[ruling.Seat-1]
	if bell.Rang || now >= v.Until {
		return
	}
	*bell = Bell{Rang: true, After: ruling.After, Behind: ruling.Behind, HeadStart: ruling.HeadStart}
	v.Resolution = max(v.Resolution, by.Resolutions[ruling.Seat-1])
}
