// Package handicap evens the odds. It estimates each player's reaction time from the races so far, and
// gives the slower players head starts.
//
// Three rules keep a player from gaining by being slow on purpose. A slow ring counts only while its player
// is behind. A quick ring counts at once. A head start disappears as soon as its player is in the lead.
package handicap

import (
	"slices"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
)

// These values were tuned on the model family in the table's BenchmarkFirstGames.
const (
	// defaultReaction is assumed for a player of whom nothing is known, and slowReaction at the slow pace.
	defaultReaction = 1100 * time.Millisecond
	slowReaction    = 3 * time.Second
	minReaction     = 100 * time.Millisecond
	// maxReaction is the slowest reaction that can be kept, at any pace.
	maxReaction = 6 * time.Second
	// These two limit what is learned at every pace but the slow one.
	usualMaxReaction  = 4 * time.Second
	usualMaxHeadStart = 1500 * time.Millisecond
	// An estimate follows about this many of the latest races.
	racesKept = 3
	// A slow ring is ignored if at most minStake cards could be won. From fullStake cards on it counts in full.
	minStake  = 2
	fullStake = 10
	// Each card that a player is behind adds perCardBehind to the head start, for up to maxCardsBehind cards.
	perCardBehind  = 15 * time.Millisecond
	maxCardsBehind = 20
	// Each card that a player leads by subtracts perCardAhead.
	perCardAhead = 45 * time.Millisecond
	// Between these two leads, in cards, the head start for a slow reaction fades to nothing.
	fadeFrom = 1.5
	fadeTo   = 3.5
)

// Players are those of one game.
type Players struct {
	Lineup seating.Lineup
	// Chosen are the head starts in the options.
	Chosen [engine.MaxSeats]options.HeadStart
	// SlowPace is true if the cards stay for long enough for somebody who needs several seconds.
	SlowPace bool
}

// limits returns the slowest reaction and the longest head start that are learned. At a quicker pace a long
// head start would mostly make everybody wait for somebody who is not looking.
func (p *Players) limits() (reaction, headStart time.Duration) {
	if p.SlowPace {
		return maxReaction, options.LongestHeadStart
	}
	return usualMaxReaction, usualMaxHeadStart
}

// firstGuess is the reaction of a player of whom nothing is known. A fixed head start is a sign of how much
// slower they are. At the slow pace every person is assumed to be slow at first, because a quick ring
// corrects an estimate at once, while raising one takes several races.
func (p *Players) firstGuess(seat int) time.Duration {
	if p.SlowPace && p.Lineup[seat-1] == seating.Human {
		return slowReaction
	}
	return defaultReaction + p.Chosen[seat-1].Duration()
}

// Behind is how many cards each player has fewer than an even share. It is negative for a player who leads.
type Behind [engine.MaxSeats]float64

// Race is a five that somebody has won. Its times count from when the five appeared.
type Race struct {
	CouldRing seating.Set
	// After is when each seat rang. It is 0 for a seat that had not rung by ClosedAfter.
	After       [engine.MaxSeats]time.Duration
	ClosedAfter time.Duration
	// Stake is the number of cards that were won.
	Stake  int
	Behind Behind
}

// Odds has an estimate for each player who has raced. Its methods never change a list that they were given.
type Odds []saved.Learned

// With adds or replaces an estimate. It brings the values within their limits, and drops an invalid player.
func (o Odds) With(estimate saved.Learned) Odds {
	if !estimate.Player.Fits(estimate.Seat) {
		return o
	}
	estimate.Reaction = clamp(estimate.Reaction, minReaction, maxReaction)
	estimate.Races = clamp(estimate.Races, 0, racesKept)
	o = slices.Clone(o)
	if i := o.index(estimate.Seat, estimate.Player); i >= 0 {
		o[i] = estimate
		return o
	}
	return append(o, estimate)
}

// WithoutGuest leaves out the estimate for the guest at a seat.
func (o Odds) WithoutGuest(seat int) Odds {
	if i := o.index(seat, seating.Human); i >= 0 {
		return slices.Concat(o[:i], o[i+1:])
	}
	return o
}

// WithHeadStarts adds estimates for players of whom only the head starts are known.
func (o Odds) WithHeadStarts(lineup seating.Lineup, starts seating.HeadStarts) Odds {
	for _, seat := range lineup.Seats() {
		o = o.With(saved.Learned{Seat: seat, Player: lineup[seat-1], Reaction: defaultReaction + starts[seat-1]})
	}
	return o
}

func (o Odds) index(seat int, player seating.Player) int {
	return slices.IndexFunc(o, func(e saved.Learned) bool { return e.Seat == seat && e.Player == player })
}

func (o Odds) estimate(seat int, players *Players) saved.Learned {
	player := players.Lineup[seat-1]
	estimate := saved.Learned{Seat: seat, Player: player, Reaction: players.firstGuess(seat)}
	if i := o.index(seat, player); i >= 0 {
		estimate = o[i]
	}
	slowest, _ := players.limits()
	estimate.Reaction = min(estimate.Reaction, slowest)
	return estimate
}

// Fixed returns the head starts that the options give the players.
func (p *Players) Fixed() (starts seating.HeadStarts) {
	for i, chosen := range p.Chosen {
		if p.Lineup[i] != seating.Nobody {
			starts[i] = chosen.Duration()
		}
	}
	return starts
}

// HeadStarts returns the learned head starts. A seat with a fixed head start keeps it.
func (o Odds) HeadStarts(players *Players, behind Behind) seating.HeadStarts {
	seats := players.Lineup.Seats()
	starts := players.Fixed()
	quickest := maxReaction
	for _, seat := range seats {
		quickest = min(quickest, o.estimate(seat, players).Reaction)
	}
	var needs seating.HeadStarts
	smallestNeed := maxReaction
	for _, seat := range seats {
		slowerBy := o.estimate(seat, players).Reaction - quickest
		needs[seat-1] = need(slowerBy, behind[seat-1])
		smallestNeed = min(smallestNeed, needs[seat-1]-starts[seat-1])
	}
	_, longest := players.limits()
	for _, seat := range seats {
		if !players.Chosen[seat-1].IsFixed() {
			starts[seat-1] = min(needs[seat-1]-smallestNeed, longest).Round(time.Millisecond)
		}
	}
	return starts
}

// need is the head start for a player who is that much slower than the quickest, and that many cards behind.
func need(slowerBy time.Duration, cardsBehind float64) time.Duration {
	forReaction := scale(slowerBy, clamp((fadeTo+cardsBehind)/(fadeTo-fadeFrom), 0, 1))
	if cardsBehind < 0 {
		return forReaction + scale(perCardAhead, cardsBehind)
	}
	return forReaction + scale(perCardBehind, min(cardsBehind, maxCardsBehind))
}

// Learn returns the estimates that the race has changed.
func (o Odds) Learn(players *Players, race Race) (changed Odds) {
	slowest, _ := players.limits()
	for _, seat := range players.Lineup.Seats() {
		estimate := o.estimate(seat, players)
		observed := race.reaction(seat, estimate.Reaction)
		slower := observed > estimate.Reaction
		leads := race.Behind[seat-1] < 0
		if !race.CouldRing[seat-1] || observed == estimate.Reaction || slower && leads {
			continue
		}
		estimate.Races = min(estimate.Races+1, racesKept)
		weight := 1 / float64(estimate.Races)
		if slower {
			weight *= clamp(float64(race.Stake-minStake)/(fullStake-minStake), 0, 1)
		} else {
			// The more a ring beats the estimate by, the more it counts.
			improvement := 1 - float64(observed)/float64(estimate.Reaction)
			weight = clamp(1.5*improvement, weight, 1)
		}
		estimate.Reaction = min(estimate.Reaction+scale(observed-estimate.Reaction, weight), slowest)
		changed = changed.With(estimate)
	}
	return changed
}

// reaction is what the race shows of a seat's reaction time. One race can at most double an estimate.
func (r *Race) reaction(seat int, estimate time.Duration) time.Duration {
	observed := r.After[seat-1]
	if observed == 0 {
		// The player did not ring in time. Guessing high for a player who is behind lets them into the
		// next race, which then shows their true time.
		factor := min(1.55+max(r.Behind[seat-1], 0)/4, 2)
		observed = max(estimate, scale(r.ClosedAfter, factor))
	}
	return min(observed, 2*estimate)
}

func scale(d time.Duration, by float64) time.Duration { return time.Duration(float64(d) * by) }

func clamp[T ~int | ~int64 | ~float64](value, low, high T) T { return min(max(value, low), high) }
