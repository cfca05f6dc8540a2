package engine

import (
	"fmt"
	"slices"
)

// Goal is what the players ring for. Each edition has its own.
type Goal string

// An edition is what differs from one box to the next.
type edition struct {
	goal Goal
	// cards calls add for every card that the edition can be played with. A deck may use fewer.
	cards func(add func(name string, card Card))
	// example is the name of one of those cards.
	example string
	deck    func(players int) Pile
	groups  func(Tops) Groups
	quiz    *Quiz
	// effort is how long people take to judge a table, compared with Fives.
	effort float64
	// age is that of the youngest who can play it.
	age int
	// forFamily is true if the edition is always played ForFamily, and so with a time limit.
	forFamily bool
	// minutes is the median length of games without a time limit, between two to four easy computer players.
	minutes int
	// paysToBell is true if a wrong ring puts cards under the bell, instead of giving them to the others.
	paysToBell bool
}

// editions are in the order of the shelf. The first is Fives.
var editions = []*edition{&fives, &pairs, &junior, &extreme, &party, &twist}

// Goals lists the goal of every edition.
func Goals() (goals []Goal) {
	for _, e := range editions {
		goals = append(goals, e.goal)
	}
	return goals
}

// edition returns nil for an unknown goal.
func (g Goal) edition() *edition {
	i := slices.IndexFunc(editions, func(e *edition) bool { return e.goal == g })
	if i < 0 {
		return nil
	}
	return editions[i]
}

// Name is the goal as a word, which for Fives is "fives".
func (g Goal) Name() string {
	if g == Fives {
		return "fives"
	}
	return string(g)
}

// Effort is how long people take to judge a table of this goal, compared with Fives.
func (g Goal) Effort() float64 { return g.edition().effort }

// Age is that of the youngest who can play for this goal.
func (g Goal) Age() int { return g.edition().age }

// UsualMinutes is about how long a game of these rules takes.
func (r Rules) UsualMinutes() int {
	switch {
	case r.Sprint:
		return 2
	case r.Limit > 0:
		return int(r.Limit.Minutes())
	}
	return r.Goal.edition().minutes
}

// Group is visible cards that the rules look at together: in the boxed game, all of one fruit.
type Group struct {
	// Seats marks the seats whose visible card belongs to the group.
	Seats [MaxSeats]bool
	// Total is what the rules count of those cards, and 0 if there are none.
	Total uint8
	// Rings is true if the group is a reason to ring. Near is true if it is easily mistaken for one.
	Rings, Near bool
}

func (g *Group) add(index int, amount uint8) {
	g.Seats[index] = true
	g.Total += amount
}

// Groups is the visible cards, grouped by the rules. A group keeps its index throughout a game, so the cards
// before and after a flip can be compared group by group. Each edition says what its indexes mean.
type Groups [34]Group

// Rings reports whether any of the groups is a reason to ring.
func (g *Groups) Rings() bool {
	for i := range g {
		if g[i].Rings {
			return true
		}
	}
	return false
}

// Groups sorts the visible cards into the groups that the goal looks at.
func (r Rules) Groups(tops Tops) Groups { return r.Goal.edition().groups(tops) }

// MayRing reports whether a ring at these cards is right.
func (r Rules) MayRing(tops Tops) bool {
	groups := r.Groups(tops)
	return groups.Rings()
}

// Deck returns the cards for that many players, before the shuffle.
func (r Rules) Deck(players int) Pile { return r.Goal.edition().deck(players) }

// Cards lists every card that the rules can be played with. A deck may use fewer.
func (r Rules) Cards() Pile { return slices.Clone(editionCards[r.Goal]) }

// CheckCards returns an error if the piles have a card of another edition.
func (r Rules) CheckCards(piles []Pile) error {
	for _, card := range slices.Concat(piles...) {
		if !slices.Contains(editionCards[r.Goal], card) {
			return fmt.Errorf("%v is not a card of the rules %s, whose cards are like %s", card, r.Name, r.Goal.edition().example)
		}
	}
	return nil
}
