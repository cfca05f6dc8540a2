package engine

import (
	"fmt"
	"strings"
	"time"
)

// Rules is a rule set: a preset of these options, which may then be changed.
type Rules struct {
	Name   string `json:"name"`
	Out    Out    `json:"out"`
	Ending Ending `json:"ending"`
	// RingerFlips gives the turn to whoever rang right. Otherwise it follows the last flipper.
	RingerFlips bool `json:"ringer_flips"`
	// BellLock locks a bell after its ring until the opponent has flipped. It needs two players.
	BellLock bool `json:"bell_lock"`
	// Grace is how long after a five was covered a ring is still free. The caller keeps the time.
	Grace time.Duration `json:"grace_ns"`
}

// Out says when a player is out.
type Out string

const (
	// NoCards skips a player without a draw pile, who is out once the stack is gone too.
	NoCards Out = "no-cards"
	// MustFlip gives a player whose turn comes without a draw pile one last chance.
	MustFlip Out = "must-flip"
)

// Ending says how the last two players finish.
type Ending string

const (
	// LastBell ends the game at their next right or wrong ring.
	LastBell Ending = "last-bell"
	// AllCards plays on until one is left.
	AllCards Ending = "all-cards"
)

// Classic is the boxed game for that many players.
func Classic(players int) Rules {
	rules := Rules{Name: "classic", Out: NoCards, Ending: LastBell, RingerFlips: true, Grace: 200 * time.Millisecond}
	if players == 2 {
		rules.Ending = AllCards
	}
	return rules
}

// Duel is the game for exactly two, where a quick cover may bait the opponent.
func Duel() Rules {
	return Rules{Name: "duel", Out: MustFlip, Ending: AllCards, BellLock: true}
}

func ruleSets(players int) []Rules { return []Rules{Classic(players), Duel()} }

// RuleSets lists the names that RuleSet knows.
func RuleSets() (names []string) {
	for _, rules := range ruleSets(2) {
		names = append(names, rules.Name)
	}
	return names
}

// RuleSet gives the rules of that name for that many players.
func RuleSet(name string, players int) (Rules, error) {
	for _, rules := range ruleSets(players) {
		if rules.Name == name {
			return rules, rules.seat(players)
		}
	}
	return Rules{}, fmt.Errorf("there are no rules %.20q: use one of %s", name, strings.Join(RuleSets(), ", "))
}

// seat reports a number of players that the rules are not for.
func (r Rules) seat(players int) error {
	if r.BellLock && players != 2 {
		return fmt.Errorf("a duel is for exactly two players, not %d", players)
	}
	return nil
}

// MayRing reports whether a ring at these cards is right.
func (r Rules) MayRing(tops Tops) bool {
	groups := r.Groups(tops)
	return groups.Rings()
}

// Groups says what may be rung, and with which cards. A fruit's group has the Fruit as its index.
// The zero Rules reads a table as the boxed game does.
func (r Rules) Groups(tops Tops) (groups Groups) {
	for i, card := range tops {
		groups[card.Fruit].Seats[i] = groups[card.Fruit].Seats[i] || card.Count > 0
	}
	for fruit, total := range tops.Totals() {
		group := &groups[fruit]
		group.Fruit, group.Total = Fruit(fruit), uint8(total)
		group.Rings, group.Near = total == 5, total == 4 || total == 6
	}
	return groups
}
