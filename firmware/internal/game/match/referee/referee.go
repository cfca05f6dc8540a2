// Package referee gives each bell its verdict. It is told of cards and bells in the order of their
// stamps, and looks at the game without changing it.
package referee

import (
	"cmp"
	"math/rand/v2"
	"time"

	"halligalli/engine"
)

// pauseLength is how long a verdict is shown.
const pauseLength = 1500 * time.Millisecond

// Verdict is the referee's decision about a ring. A ring gets the first of the constants that applies.
type Verdict string

// The verdicts. Only Right and Wrong change the game.
const (
	Locked Verdict = "locked"
	Right  Verdict = "right"
	Late   Verdict = "late"
	Void   Verdict = "void"
	Wrong  Verdict = "wrong"
)

// Excuse is why a bell is Void.
type Excuse string

// The referee's own excuses. A caller may give others.
const (
	BareTable   Excuse = "bare"
	JustCovered Excuse = "covered"
	PaidAlready Excuse = "again"
	SpoiledFive Excuse = "paused-five"
)

// Ruling is the verdict on one bell.
type Ruling struct {
	Seat    int
	At      time.Duration
	Verdict Verdict
	Excuse  Excuse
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
	// People marks the seats that cannot win a spoiled five.
	People [engine.MaxSeats]bool
	// Resolutions say how much earlier than its stamp each seat's bell may have been pressed.
	Resolutions [engine.MaxSeats]time.Duration

	game *engine.Game
	tie  time.Duration
	lots *rand.Rand

	groups engine.Groups
	// ringsSince is when each of the groups became a reason to ring.
	ringsSince [len(engine.Groups{})]time.Duration
	spoiled    [len(engine.Groups{})]bool
	lastCard   time.Duration
	graceEnd   time.Duration
	rangWrong  [engine.MaxSeats]bool
	pauseEnd   time.Duration
	race       race
}

// New begins to watch at start. Two rings are a dead heat if they are within tie of each other, plus the
// Resolution of the later ring. A draw from lots then decides.
func New(game *engine.Game, start, tie time.Duration, lots *rand.Rand) *Referee {
	r := &Referee{game: game, tie: tie, lots: lots, graceEnd: start, pauseEnd: start}
	r.Card(start)
	return r
}

// Card says that the game's latest flip counts from at.
func (r *Referee) Card(at time.Duration) {
	rules, before := r.game.Rules(), r.groups
	r.groups = rules.Groups(r.game.Tops())
	r.lastCard = at
	clear(r.rangWrong[:])
	for i, group := range r.groups {
		if group.Rings && !before[i].Rings {
			r.ringsSince[i] = at
			r.spoiled[i] = false
		} else if !group.Rings && before[i].Rings {
			r.graceEnd = at + rules.Grace
		}
	}
}

// Spoil says that a person may have studied the table at leisure. No person can win a five that is on it
// now, for as long as that five lasts.
func (r *Referee) Spoil() {
	for i, group := range r.groups {
		r.spoiled[i] = group.Rings
	}
}

// Spoiled reports whether the table shows five, but none that a person can win.
func (r *Referee) Spoiled() bool {
	for i := range r.groups {
		if r.groups[i].Rings && !r.spoiled[i] {
			return false
		}
	}
	return r.groups.Rings()
}

// canWin reports whether the seat's bell would be right now.
func (r *Referee) canWin(seat int) bool {
	return r.groups.Rings() && (!r.People[seat-1] || !r.Spoiled())
}

// Bell judges a ring of a player who is still in the game. A ring that opens or joins a race gets no ruling
// until Close. A ring with an excuse is void if it would otherwise be wrong.
func (r *Referee) Bell(seat int, at time.Duration, excuse Excuse) (ruling Ruling, decided bool) {
	ruling = Ruling{Seat: seat, At: at}
	excuse = cmp.Or(r.excuse(seat, at), excuse)
	switch {
	case r.game.Locked(seat):
		ruling.Verdict = Locked
	case r.Racing():
		r.join(ruling, r.canWin(seat) || excuse == "")
		return ruling, false
	case r.canWin(seat):
		r.race = race{right: true, headStarts: r.HeadStarts, from: r.fiveBegan()}
		r.join(ruling, true)
		return ruling, false
	case at < r.pauseEnd:
		ruling = r.Late(seat, at)
	case excuse != "":
		ruling.Verdict, ruling.Excuse = Void, excuse
	default:
		r.race = race{from: r.lastCard}
		r.join(ruling, true)
		return ruling, false
	}
	return ruling, true
}

func (r *Referee) excuse(seat int, at time.Duration) Excuse {
	switch {
	case r.Spoiled():
		return SpoiledFive
	case r.game.Tops() == engine.Tops{}:
		return BareTable
	case at < r.graceEnd:
		return JustCovered
	case r.rangWrong[seat-1]:
		return PaidAlready
	}
	return ""
}

// Late measures a bell against the latest race, which must be closed.
func (r *Referee) Late(seat int, at time.Duration) Ruling {
	return r.late(r.timed(Ruling{Seat: seat, At: at}))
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

// Shift adds the length of a break in play to every time that the referee remembers. No race may be open.
func (r *Referee) Shift(by time.Duration) {
	for _, at := range []*time.Duration{&r.lastCard, &r.graceEnd, &r.pauseEnd, &r.race.from, &r.race.best} {
		*at += by
	}
	for i := range r.ringsSince {
		r.ringsSince[i] += by
	}
}

// fiveBegan returns when the oldest five on the table appeared. A spoiled five counts only if all are spoiled.
func (r *Referee) fiveBegan() time.Duration {
	began := r.lastCard
	for i, group := range r.groups {
		if group.Rings && (!r.spoiled[i] || r.Spoiled()) {
			began = min(began, r.ringsSince[i])
		}
	}
	return began
}
