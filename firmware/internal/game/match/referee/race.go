package referee

import (
	"cmp"
	"slices"
	"time"

	"halligalli/engine"
)

// A race is the rings for one set of visible cards. It stays open while a player who has not rung could
// still win or tie. Without head starts that is the width of a dead heat. Late rings are measured against it.
type race struct {
	right bool
	// headStarts are those at the start of the race. A wrong race has none.
	headStarts [engine.MaxSeats]time.Duration
	// Reactions count from the time from. best is the earliest adjusted time so far.
	from, best time.Duration
	// decidedAt is when nobody can beat best any more.
	decidedAt time.Duration
	bells     []entry
	entered   [engine.MaxSeats]bool
}

// An entry is one ring in a race. If it does not contend, it is late whatever its time. That is so for a
// seat's second ring, and for a ring with an excuse in a wrong race.
type entry struct {
	Ruling
	contends bool
}

// adjusted is the time of the ring, less its head start.
func (c Ruling) adjusted() time.Duration { return c.At - c.HeadStart }

// Racing reports whether a race is open. Cards and timers must then wait until Closes.
func (r *Referee) Racing() bool { return len(r.race.bells) > 0 }

// Closes returns when to call Close on the open race. Any ring with that same stamp must be given first.
func (r *Referee) Closes() time.Duration {
	return r.race.decidedAt + r.tie + slices.Max(r.Resolutions[:])
}

// tiesWithBest reports whether the stamps cannot tell that the best bell was pressed before this one.
// A stamp can be late but never early, so the best bell's own resolution does not matter.
func (r *Referee) tiesWithBest(ruling Ruling) bool {
	return ruling.adjusted()-r.race.best <= r.tie+r.Resolutions[ruling.Seat-1]
}

func (r *Referee) join(ruling Ruling, contends bool) {
	race := &r.race
	ruling = r.timed(ruling)
	contends = contends && !race.entered[ruling.Seat-1]
	if contends && (len(race.bells) == 0 || ruling.adjusted() < race.best) {
		race.best = ruling.adjusted()
	}
	race.entered[ruling.Seat-1] = true
	race.bells = append(race.bells, entry{ruling, contends})

	// A bell that merely ties must not keep the race open for longer.
	if len(race.bells) == 1 || ruling.At < race.decidedAt {
		race.decidedAt = ruling.At
	}
	for i, contender := range r.contenders() {
		if contender {
			race.decidedAt = max(race.decidedAt, race.best+race.headStarts[i])
		}
	}
}

// contenders marks the seats that have not rung in the open race, and could win it.
func (r *Referee) contenders() (seats [engine.MaxSeats]bool) {
	for i, entered := range r.race.entered {
		seats[i] = !entered && r.game.In(i+1) && !r.game.Locked(i+1) && r.canWin(i+1)
	}
	return seats
}

// Wait is a race that is open because of head starts.
type Wait struct {
	From, To time.Duration
	// Rang marks the seats that have rung, and Awaited those whose head start could still beat them.
	Rang, Awaited [engine.MaxSeats]bool
}

// Waiting describes the open race if it waits for anybody after now.
func (r *Referee) Waiting(now time.Duration) (wait Wait) {
	race := &r.race
	if !r.Racing() || race.decidedAt <= now {
		return wait
	}
	for i, contender := range r.contenders() {
		wait.Awaited[i] = contender && race.best+race.headStarts[i] > now
	}
	wait.From = race.bells[0].At
	wait.To = race.decidedAt
	wait.Rang = race.entered
	return wait
}

// Close ends the race and starts the pause. The first ruling is right or wrong, and the caller must
// ring it in the game; the others are late, best first.
func (r *Referee) Close() []Ruling {
	race := &r.race
	var tied, rest []Ruling
	for _, bell := range race.bells {
		if bell.contends && r.tiesWithBest(bell.Ruling) {
			tied = append(tied, bell.Ruling)
		} else {
			rest = append(rest, bell.Ruling)
		}
	}
	r.lots.Shuffle(len(tied), func(i, j int) { tied[i], tied[j] = tied[j], tied[i] })
	slices.SortStableFunc(rest, func(a, b Ruling) int { return cmp.Compare(a.adjusted(), b.adjusted()) })

	rulings := slices.Concat(tied, rest)
	winner := &rulings[0]
	race.best = winner.adjusted()
	race.bells = nil
	for i := range rulings {
		rulings[i] = r.late(rulings[i])
		rulings[i].Tie = i < len(tied) && len(tied) > 1
	}
	if race.right {
		winner.Verdict = Right
		r.groups = engine.Groups{}
	} else {
		winner.Verdict = Wrong
		r.rangWrong[winner.Seat-1] = true
	}
	r.pauseEnd = max(winner.At, race.decidedAt) + pauseLength
	return rulings
}

// timed measures a bell in the latest race.
func (r *Referee) timed(ruling Ruling) Ruling {
	ruling.After = ruling.At - r.race.from
	ruling.HeadStart = r.race.headStarts[ruling.Seat-1]
	return ruling
}

func (r *Referee) late(ruling Ruling) Ruling {
	ruling.Verdict = Late
	ruling.Behind = max(0, ruling.adjusted()-r.race.best)
	return ruling
}
