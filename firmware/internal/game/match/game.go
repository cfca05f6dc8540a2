package match

import (
	"cmp"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/chance"
	"halligalli/firmware/internal/game/seating"
)

// Game is the part of a match that survives a restart.
type Game struct {
	Cards  *engine.Game
	Lineup seating.Lineup
	People seating.People
	Seed   uint64
	// First is the seat that flipped first.
	First int
	// Closed is true if the game takes no latecomers.
	Closed bool
	// PresetDeal is true if the piles came from --deal, and not from a shuffle.
	PresetDeal bool
	// Heat is true for a game of a tournament.
	Heat bool
	// Limit is the time limit, or 0 for none.
	Limit time.Duration
	// Rings counts the right and wrong rings.
	Rings int
	Stats [engine.MaxSeats]Stats
	// Verdict is the latest right or wrong ring.
	Verdict Verdict
	Sprint  Sprint
	// Feats belong to package awards.
	Feats saved.Feats

	// playedBefore is the time in play before the match was made.
	playedBefore time.Duration
}

// Stats is how one seat's game has gone.
type Stats struct {
	// UsesFlipButton is true once the seat has flipped a card itself.
	UsesFlipButton bool
	// Stalled is how long the seat has made the table wait beyond its pace while the seat was leading.
	Stalled time.Duration
	// SuspectUntil is a time in play. Until then, a quick wrong ring that becomes a pause counts as a guess.
	SuspectUntil      time.Duration
	Fives, WrongRings int
	// Fastest is the quickest right ring. FastestUnaided is the quickest Timed one without a head start.
	Fastest, FastestUnaided time.Duration
	// Timed counts the right rings that were not guesses. Best is their minimum, and Total is their sum.
	Timed       int
	Best, Total time.Duration
	// Helped is true if the seat won a five with a head start.
	Helped bool
}

// Guessed reports whether the seat rang wrong more often than right, as somebody does who rings without looking.
func (s *Stats) Guessed() bool { return s.WrongRings > s.Fives }

// Deal prepares a game in which the player after previousFirst flips first. It shuffles unless it is given
// piles, and returns the piles that it used. The rules must fit the lineup.
func Deal(rules engine.Rules, lineup seating.Lineup, piles []engine.Pile, seed uint64, previousFirst int) (Game, []engine.Pile) {
	if rules.Sprint {
		lineup = lineup.WithDealers(cmp.Or(len(piles), SprintStacks))
	}
	seats := lineup.Seats()
	first := 0
	for first < len(seats) && seats[first] <= previousFirst {
		first++
	}
	first %= len(seats)
	game := Game{Lineup: lineup, Seed: seed, First: seats[first], PresetDeal: piles != nil}
	if piles == nil {
		piles = rules.Deal(chance.Stream(seed, chance.Deal, 0), len(seats), first)
	}
	cards, err := engine.New(rules, seats, piles, game.First)
	if err != nil {
		panic(err)
	}
	game.Cards = cards
	return game, piles
}

// IsHuman reports whether a person plays at the seat.
func (g *Game) IsHuman(seat int) bool { return g.Lineup[seat-1] == seating.Human }

// CardsOf counts a seat's pile and stack. A player who is out has no cards.
func (g *Game) CardsOf(seat int) int {
	if !g.Cards.In(seat) {
		return 0
	}
	draw, up := g.Cards.Count(seat)
	return draw + up
}
