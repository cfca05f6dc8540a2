package engine

import (
	"fmt"
	"iter"
	"slices"
)

// Game is one game from its deal to its end.
type Game struct {
	rules       Rules
	hands       [MaxSeats]hand
	turn        int
	lastFlipper int
	// fiveWon is true if a five has been won since the deal, or since the stacks were last taken back.
	fiveWon bool
	// underBell has the cards that wrong rings have put there. The next right ring wins them.
	underBell Pile
	over      bool
}

// hand is one seat's cards and the state of its bell. Its JSON is part of savedGame.
type hand struct {
	In      bool `json:"in,omitempty"`
	Locked  bool `json:"locked,omitempty"`
	SitsOut bool `json:"sits_out,omitempty"`
	Draw    Pile `json:"draw,omitempty"`
	Stack   Pile `json:"stack,omitempty"`
}

// New starts a game. The seats must be in ascending order, and each gets the pile with the same index. The seat
// first flips first.
func New(rules Rules, seats []int, piles []Pile, first int) (*Game, error) {
	if err := rules.checkPlayerCount(len(seats)); err != nil {
		return nil, err
	}
	switch {
	case len(piles) != len(seats):
		return nil, fmt.Errorf("%d players need %d piles, not %d", len(seats), len(seats), len(piles))
	case !slices.Contains(seats, first):
		return nil, fmt.Errorf("seat %d cannot flip first: it is empty", first)
	}
	g := &Game{rules: rules, turn: first}
	previous := 0
	for i, seat := range seats {
		if seat <= previous || seat > MaxSeats || len(piles[i]) == 0 {
			return nil, fmt.Errorf("seats must rise from 1 to %d and each have a card", MaxSeats)
		}
		*g.hand(seat) = hand{In: true, Draw: slices.Clone(piles[i])}
		previous = seat
	}
	return g, nil
}

// Rules are the game's rules.
func (g *Game) Rules() Rules { return g.rules }

// Turn is the seat that flips next: 0 when nobody can, or the game is over.
func (g *Game) Turn() int { return g.turn }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.over }

// In reports whether the seat has a player who is not out.
func (g *Game) In(seat int) bool { return g.hand(seat).In }

// Locked reports whether the seat's bell is locked, by a duel's lock or because it SitsOut.
func (g *Game) Locked(seat int) bool { return g.hand(seat).Locked || g.SitsOut(seat) }

// SitsOut reports whether the seat cannot ring until the next five has been won or covered.
func (g *Game) SitsOut(seat int) bool { return g.hand(seat).SitsOut }

// Count gives the sizes of the seat's draw pile and stack.
func (g *Game) Count(seat int) (draw, up int) {
	return len(g.hand(seat).Draw), len(g.hand(seat).Stack)
}

// UnderBell counts the cards under the bell.
func (g *Game) UnderBell() int { return len(g.underBell) }

// Tops are the visible cards.
func (g *Game) Tops() (tops Tops) {
	for i := range g.hands {
		if stack := g.hands[i].Stack; len(stack) > 0 {
			tops[i] = stack[len(stack)-1]
		}
	}
	return tops
}

// Next is the card that Flip would turn up. It is no card during a last chance and after the end.
func (g *Game) Next() Card {
	if g.turn == 0 || len(g.hand(g.turn).Draw) == 0 {
		return Card{}
	}
	return g.hand(g.turn).Draw[0]
}

// LastChance reports whether only a ring can move the game on. If none comes, call Expire.
func (g *Game) LastChance() bool { return !g.over && g.Next() == Card{} }

// LastChanceHasFive reports whether there is a LastChance in which a ring would be right.
func (g *Game) LastChanceHasFive() bool { return g.LastChance() && g.rules.MayRing(g.Tops()) }

// LastBell reports whether the next right or wrong ring ends the game.
func (g *Game) LastBell() bool { return !g.over && g.rules.Ending == LastBell && len(g.players()) == 2 }

func (g *Game) hand(seat int) *hand { return &g.hands[seat-1] }

// cardsOf counts a seat's draw pile and stack together.
func (g *Game) cardsOf(seat int) int { return len(g.hand(seat).Draw) + len(g.hand(seat).Stack) }

// players lists the seats that are still in, in ascending order.
func (g *Game) players() []int {
	seats := make([]int, 0, MaxSeats)
	for seat := 1; seat <= MaxSeats; seat++ {
		if g.In(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// clockwise yields every seat once, beginning with first. Seat 7 is seat 1 again.
func clockwise(first int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range MaxSeats {
			if !yield((first-1+i)%MaxSeats + 1) {
				return
			}
		}
	}
}
