package table_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/hal"
)

// A person reacts log-normally around median, misses some fives and rings at some fours and sixes.
// Once a five is covered or has its verdict they ring no more, unless their hand is already moving.
type person struct {
	median          time.Duration
	miss, falseRing float64
	// dawdle, if set, changes the reaction to a five on purpose. It knows how many fives there have been, how many
	// cards lie on the table, and the person's own head start.
	dawdle func(reaction time.Duration, fives, stake int, headStart time.Duration) time.Duration
}

const reactionSigma, handMoving = 0.25, 220 * ms

var (
	child       = person{median: 1700 * ms, miss: 0.25, falseRing: 0.08}
	parent      = person{median: 800 * ms, miss: 0.05, falseRing: 0.03}
	grandparent = person{median: 1200 * ms, miss: 0.12, falseRing: 0.04}
	slowPlayer  = person{median: 3 * s, miss: 0.12, falseRing: 0.04}
)

// outing is how first games of an evening went, summed over their seeds.
type outing struct {
	games, fives       float64
	won, wins, without [engine.MaxSeats]float64
	// waits are from each five's first ring to its verdict.
	waits []time.Duration
}

func (o *outing) share(i int) float64 { return o.won[i] / o.fives }

func (o *outing) wait(quantile float64) time.Duration {
	slices.Sort(o.waits)
	return o.waits[int(quantile*float64(len(o.waits)-1))]
}

// firstGames has the people play one game of the rules on a new table for each seed. Their seats go round.
func firstGames(t testing.TB, rules string, seeds int, people ...person) *outing {
	return firstGamesWith(t, with(func(*session.Settings) {}), rules, seeds, people...)
}

func firstGamesWith(t testing.TB, chosen setting, rules string, seeds int, people ...person) *outing {
	o := &outing{games: float64(seeds)}
	for n := range seeds {
		r := switchOn(t, seed(n), chosen, with(func(s *session.Settings) {
			s.Rules = rules
			for i := range people {
				s.Lineup[i] = seating.Human
			}
		}))
		r.forgetful = true
		g := sitting{room: r, outing: o, people: people, offset: n % len(people), rng: rand.New(rand.NewPCG(uint64(n), 11))}
		g.play()
	}
	return o
}

// A sitting is one game of an outing.
type sitting struct {
	*room
	*outing
	people []person
	offset int
	rng    *rand.Rand

	seen    engine.Groups
	plans   map[int]plan
	winners []int
}

// A plan is a ring that a person means to make because of one group.
type plan struct {
	at    time.Duration
	cause int
}

func (g *sitting) seat(person int) int { return (person+g.offset)%len(g.people) + 1 }

func (g *sitting) person(seat int) int { return (seat - 1 + len(g.people) - g.offset) % len(g.people) }

func (g *sitting) play() {
	g.plans = map[int]plan{}
	for {
		next := g.Next()
		for _, p := range g.plans {
			next = min(next, max(p.at, g.Now))
		}
		for i := range g.people {
			if p, planned := g.plans[i]; planned && p.at <= next {
				g.press(hal.Bell(g.seat(i)).String(), next, 40*ms)
				delete(g.plans, i)
			}
		}
		g.step(next)
		for _, e := range g.Out.Events {
			switch {
			case e.Event == "flip":
				g.look(e)
			case e.Verdict == "right" || e.Verdict == "wrong":
				g.hear(e)
			case e.Event == "end":
				g.finish(e)
				return
			}
		}
	}
}

func (g *sitting) look(flip event.Event) {
	view, before := g.view(), g.seen
	var tops engine.Tops
	stake := 0
	for i, seat := range view.Seats {
		tops[i], stake = seat.Top, stake+seat.Up
	}
	g.seen = view.Rules.Groups(tops)
	for i, who := range g.people {
		if p, planned := g.plans[i]; planned && (p.at-g.Now <= handMoving || g.seen[p.cause].Total == before[p.cause].Total) {
			continue
		}
		delete(g.plans, i)
		for cause, group := range g.seen {
			tempted := group.Rings && g.rng.Float64() >= who.miss || group.Near && !g.seen.Rings() && g.rng.Float64() < who.falseRing
			if !tempted || group.Total == before[cause].Total {
				continue
			}
			reaction := time.Duration(float64(who.median) * math.Exp(reactionSigma*g.rng.NormFloat64()))
			if who.dawdle != nil && group.Rings {
				reaction = who.dawdle(reaction, len(g.winners), stake, view.Seats[g.seat(i)-1].HeadStart)
			}
			g.plans[i] = plan{flip.At.Duration() + reaction, cause}
		}
	}
}

func (g *sitting) hear(ring event.Event) {
	for i, p := range g.plans {
		if p.at-g.Now > handMoving {
			delete(g.plans, i)
		}
	}
	if ring.Verdict == "wrong" {
		return
	}
	g.seen, g.winners = engine.Groups{}, append(g.winners, g.person(ring.Seat))
	first := ring.At
	for _, e := range g.Out.Events {
		first = min(first, e.At)
	}
	g.waits = append(g.waits, g.Now-first.Duration())
}

func (g *sitting) finish(end event.Event) {
	g.fives += float64(len(g.winners))
	for _, i := range g.winners {
		g.won[i]++
	}
	for i := range g.people {
		if !slices.Contains(g.winners, i) {
			g.without[i]++
		}
	}
	for _, seat := range end.Winners {
		g.wins[g.person(seat)] += 1 / float64(len(end.Winners))
	}
}

// dawdlers are a parent's ways of playing badly on purpose.
var dawdlers = map[string]func(reaction time.Duration, fives, stake int, headStart time.Duration) time.Duration{
	"lets the first four fives go": func(reaction time.Duration, fives, _ int, _ time.Duration) time.Duration {
		return map[bool]time.Duration{true: time.Hour, false: reaction}[fives < 4]
	},
	"is a second slow at the first six": func(reaction time.Duration, fives, _ int, _ time.Duration) time.Duration {
		return map[bool]time.Duration{true: reaction + s, false: reaction}[fives < 6]
	},
	"lets small stacks go": func(reaction time.Duration, _, stake int, _ time.Duration) time.Duration {
		return map[bool]time.Duration{true: time.Hour, false: reaction}[stake < 6]
	},
	"is a second slow at small stacks": func(reaction time.Duration, _, stake int, _ time.Duration) time.Duration {
		return map[bool]time.Duration{true: reaction + s, false: reaction}[stake < 6]
	},
	"gains a head start, then rings just in time": func(reaction time.Duration, fives, _ int, headStart time.Duration) time.Duration {
		return map[bool]time.Duration{true: time.Hour, false: max(reaction, 500*ms+headStart)}[fives < 3]
	},
}
