// Package referee gives each bell its verdict. It is told of cards and bells in the order of their
// stamps, and looks at the game without changing it.
package referee

import (
	"math/rand/v2"
	"time"

	"halligalli/engine"
)

// pauseLength is how long a verdict is shown.
const pauseLength = 1500 * time.Millisecond

// Verdict is what a bell gets: the first of these that fits.
type Verdict string

// The verdicts. Only Right and Wrong change the game.
const (
	Locked Verdict = "locked"
	Right  Verdict = "right"
	Late   Verdict = "late"
	Void   Verdict = "void"
	Wrong  Verdict = "wrong"
)

// Call is the verdict on one bell.
type Call struct {
	Seat    int
	At      time.Duration
	Verdict Verdict
	// After is the time since the five began, or in a wrong race since the last card.
	After time.Duration
	// Behind is a late bell's distance to the deciding one, with each HeadStart taken off.
	Behind, HeadStart time.Duration
	// Tie marks the bells that a draw has ordered.
	Tie bool
}

// Referee watches one game.
type Referee struct {
	// HeadStarts may change between races.
	HeadStarts [engine.MaxSeats]time.Duration
	// Resolutions say how much earlier than its stamp each seat's bell may have been pressed.
	Resolutions [engine.MaxSeats]time.Duration

	game *engine.Game
	tie  time.Duration
	lots *rand.Rand

	groups engine.Groups
	// ringsSince is when each of the groups became a reason to ring.
	ringsSince [len(engine.Groups{})]time.Duration
	lastCard   time.Duration
	graceEnd   time.Duration
	rangWrong  [engine.MaxSeats]bool
	pauseEnd   time.Duration
	race       race
}

// New begins to watch at start. Bells within tie of the best, plus the coarser Resolution of the two,
// are ordered by lots.
func New(game *engine.Game, start, tie time.Duration, lots *rand.Rand) *Referee {
	r := &Referee{game: game, tie: tie, lots: lots, graceEnd: start, pauseEnd: start}
	r.Card(start)
	return r
}

// Card says that the game's latest flip counts from at.
func (r *Referee) Card(at time.Duration) {
	rules, before := r.game.Rules(), r.groups
	r.groups, r.lastCard, r.rangWrong = rules.Groups(r.game.Tops()), at, [engine.MaxSeats]bool{}
	for i, group := range r.groups {
		if group.Rings && !before[i].Rings {
			r.ringsSince[i] = at
		} else if !group.Rings && before[i].Rings {
			r.graceEnd = at + rules.Grace
		}
	}
}

// Bell judges the bell of a player who is in. A bell that opens or joins a race gets no call until
// Close. An excused bell is void where it would be wrong.
func (r *Referee) Bell(seat int, at time.Duration, excused bool) (call Call, decided bool) {
	call = Call{Seat: seat, At: at}
	tops := r.game.Tops()
	free := excused || at < r.graceEnd || tops == engine.Tops{} || r.rangWrong[seat-1]
	switch {
	case r.game.Locked(seat):
		call.Verdict = Locked
	case r.Racing():
		r.join(call, r.race.right || !free)
		return call, false
	case r.game.Rules().MayRing(tops):
		r.race = race{right: true, headStarts: r.HeadStarts, from: r.fiveBegan()}
		r.join(call, true)
		return call, false
	case at < r.pauseEnd:
		call = r.Late(seat, at)
	case free:
		call.Verdict = Void
	default:
		r.race = race{from: r.lastCard}
		r.join(call, true)
		return call, false
	}
	return call, true
}

// Late measures a bell against the latest race, which must be closed.
func (r *Referee) Late(seat int, at time.Duration) Call {
	return r.late(r.timed(Call{Seat: seat, At: at}))
}

// Pause starts a pause that no ring caused.
func (r *Referee) Pause(at time.Duration) {
	if at >= r.pauseEnd {
		r.race = race{from: at, best: at}
	}
	r.pauseEnd = at + pauseLength
}

// PauseEnd is when the latest pause ends.
func (r *Referee) PauseEnd() time.Duration { return r.pauseEnd }

// Shift moves all that the referee remembers later, over a break in play. No race may be open.
func (r *Referee) Shift(by time.Duration) {
	for _, at := range []*time.Duration{&r.lastCard, &r.graceEnd, &r.pauseEnd, &r.race.from, &r.race.best} {
		*at += by
	}
	for i := range r.ringsSince {
		r.ringsSince[i] += by
	}
}

// fiveBegan is since when the oldest five on the table has been there.
func (r *Referee) fiveBegan() time.Duration {
	began := r.lastCard
	for i, group := range r.groups {
		if group.Rings {
			began = min(began, r.ringsSince[i])
		}
	}
	return began
}
