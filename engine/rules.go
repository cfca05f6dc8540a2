package engine

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// Rules is a rule set. RuleSet returns the named presets, whose fields the caller may then change.
type Rules struct {
	Name   string `json:"name"`
	Out    Out    `json:"out"`
	Ending Ending `json:"ending"`
	// RingerFlips gives the turn to whoever rang right. Otherwise it follows the last flipper.
	RingerFlips bool `json:"ringer_flips"`
	// BellLock locks a bell after its ring until the opponent has flipped. It needs two players.
	BellLock bool `json:"bell_lock"`
	// Grace is how long after a five was covered a ring still costs nothing. The caller applies it.
	Grace time.Duration `json:"grace_ns"`
	Goal  Goal          `json:"goal,omitempty"`
	// Limit is how long a game lasts, or 0 for no limit. The caller applies it.
	Limit time.Duration `json:"limit_ns,omitempty"`
	// EvenOdds gives head starts to slower players. The caller applies it.
	EvenOdds bool `json:"even_odds,omitempty"`
	// Sprint is a game for one player, who watches several stacks. Nobody wins or pays any cards. The caller
	// times the rings, and ends the game.
	Sprint bool `json:"sprint,omitempty"`
}

// SprintLimit is the longest that a sprint lasts.
const SprintLimit = 170 * time.Second

// Out says when a player is out.
type Out string

const (
	// NoCards skips a player without a draw pile, and puts them out once their stack is gone too.
	NoCards Out = "no-cards"
	// MustFlip gives a player who has the turn but no draw pile a last chance, and then puts them out.
	MustFlip Out = "must-flip"
	// Never skips a player without a draw pile, but puts nobody out. A player who cannot pay for a wrong ring sits
	// out the next five. The game ends when one player holds all the cards.
	Never Out = "never"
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

// ForFamily returns the rules with nobody going out, even odds and five minutes to play.
// For Fives those are the rules "family".
func (r Rules) ForFamily() Rules {
	family := Classic(MaxSeats).WithOut(Never)
	family.Name = r.Name
	family.Goal = r.Goal
	family.Limit = 5 * time.Minute
	family.EvenOdds = true
	if r.Goal == Fives {
		family.Name = "family"
	}
	return family
}

func (r Rules) asSprint() Rules {
	sprint := Classic(MaxSeats).WithOut(Never)
	sprint.Name = r.Name
	sprint.Goal = r.Goal
	sprint.Limit = SprintLimit
	sprint.Sprint = true
	if r.Goal == Fives {
		sprint.Name = "sprint"
	}
	return sprint
}

// WithOut returns the rules with another way to go out. If nobody goes out, there is no last bell either.
func (r Rules) WithOut(out Out) Rules {
	r.Out = out
	if out == Never {
		r.Ending = AllCards
	}
	return r
}

// ruleSets has the games of Fives, and one game for each other edition.
func ruleSets(players int) []Rules {
	classic := Classic(players)
	duel := Rules{Name: "duel", Out: MustFlip, Ending: AllCards, BellLock: true}
	sets := []Rules{classic, duel, classic.ForFamily()}
	for _, e := range editions[1:] {
		rules := classic
		rules.Name = string(e.goal)
		rules.Goal = e.goal
		if e.forFamily {
			rules = rules.ForFamily()
		}
		sets = append(sets, rules)
	}
	return append(sets, classic.asSprint())
}

// RuleSets lists the names that RuleSet knows.
func RuleSets() (names []string) {
	for _, rules := range ruleSets(2) {
		names = append(names, rules.Name)
	}
	return names
}

// RuleSet returns the rules of that name for that many players. One player gets them as a sprint.
// If the rules cannot seat that many, it returns them with an error.
func RuleSet(name string, players int) (Rules, error) {
	for _, rules := range ruleSets(players) {
		switch {
		case rules.Name != name:
		case players == 1 && !rules.BellLock:
			return rules.asSprint(), nil
		case rules.Sprint:
			return rules, fmt.Errorf("a sprint is for one player, not %d", players)
		default:
			return rules, rules.checkPlayerCount(players)
		}
	}
	return Rules{}, fmt.Errorf("there are no rules %.20q: use one of %s", name, strings.Join(RuleSets(), ", "))
}

// checkPlayerCount returns an error if the rules cannot be played at that many seats.
func (r Rules) checkPlayerCount(players int) error {
	switch {
	case r.BellLock && players != 2:
		return fmt.Errorf("a duel is for exactly two players, not %d", players)
	case players < 2 && !r.Sprint:
		return errors.New("a game needs at least two players")
	}
	return nil
}
