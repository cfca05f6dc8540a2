// Package tournament plans heats and a final, and ranks the people who play them. It knows nothing of
// cards or time. Each change gives a new Tournament and leaves the old one alone, since that may be on
// its way to the store.
package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

const (
	minPeople = 3
	maxPeople = 32
	maxRounds = 6
	minLength = 30 * time.Second
	maxLength = 10 * time.Minute
)

// The reasons for which a change is refused.
var (
	ErrNone       = errors.New("there is no tournament")
	ErrRunning    = errors.New("a tournament is running; end it first")
	ErrOver       = errors.New("the tournament is over")
	ErrKiosk      = errors.New("a kiosk's players are guests, so it has no tournaments")
	ErrPeople     = fmt.Errorf("a tournament is for %d to %d people", minPeople, maxPeople)
	ErrBells      = errors.New("a tournament needs two or more seats, each with a bell")
	ErrRounds     = fmt.Errorf("everybody plays 1 to %d heats", maxRounds)
	ErrLength     = fmt.Errorf("a heat lasts from %.0f seconds to %.0f minutes", minLength.Seconds(), maxLength.Minutes())
	ErrTwice      = errors.New("a person is named twice")
	ErrEntered    = errors.New("that person is in the tournament already")
	ErrNotEntered = errors.New("that person is not in the tournament")
	ErrTooLate    = errors.New("the final has begun")
	ErrNoHeat     = errors.New("no heat with that number has been played")
	ErrPlaying    = errors.New("a game is being played; wait for its end")
)

// Plan is what a host asks for. Without Rounds or a Length it gets those that suit an evening.
type Plan struct {
	People []int64
	// Seats are the bells to use, or none for all.
	Seats []int
	// Rounds is how many heats everybody plays.
	Rounds int
	Length time.Duration
}

// Tournament adds the rules to the stored type.
type Tournament saved.Tournament

// New plans a tournament at a table that has those bells.
func New(plan Plan, bells seating.Set, seed uint64) (*Tournament, error) {
	people := len(plan.People)
	chosen, err := chooseBells(plan.Seats, bells)
	switch {
	case people < minPeople || people > maxPeople:
		return nil, ErrPeople
	case len(slices.Compact(slices.Sorted(slices.Values(plan.People)))) < people:
		return nil, ErrTwice
	case err != nil:
		return nil, err
	case plan.Rounds < 0 || plan.Rounds > maxRounds:
		return nil, ErrRounds
	case plan.Length != 0 && (plan.Length < minLength || plan.Length > maxLength):
		return nil, ErrLength
	}
	t := draft{&Tournament{Seed: seed, Chosen: chosen, Bells: chosen}}
	t.Rounds, t.Length = withDefaults(plan, chosen.Count())
	for _, person := range plan.People {
		t.Entrants = append(t.Entrants, saved.Entrant{Person: person})
	}
	return t.replanned(), nil
}

// withDefaults fills in what the plan leaves open, so that the heats take about an hour at most.
func withDefaults(plan Plan, bells int) (rounds int, length time.Duration) {
	people := len(plan.People)
	rounds = 3
	if people*rounds > 20*bells {
		rounds = 2
	}
	rounds = cmp.Or(plan.Rounds, rounds)
	if bells == 2 && people*rounds%2 == 1 { // heats of two cannot seat an odd number
		rounds++
	}
	length = 3 * time.Minute
	if people*rounds > 16*bells {
		length = 2 * time.Minute
	}
	return rounds, cmp.Or(plan.Length, length)
}

func chooseBells(seats []int, bells seating.Set) (chosen seating.Set, err error) {
	if len(seats) == 0 {
		chosen = bells
	}
	for _, seat := range seats {
		if seat < 1 || seat > len(bells) || !bells[seat-1] {
			return chosen, ErrBells
		}
		chosen[seat-1] = true
	}
	if chosen.Count() < 2 {
		return chosen, ErrBells
	}
	return chosen, nil
}

// Restore returns a stored tournament without the people who are not known. It returns nil if there is none,
// or if it is invalid.
func Restore(stored *saved.Tournament, known func(person int64) bool) *Tournament {
	t := (*Tournament)(stored)
	if t == nil || !t.isValid() {
		return nil
	}
	for _, entrant := range stored.Entrants {
		if !known(entrant.Person) {
			t = t.ReplacePerson(entrant.Person, 0)
		}
	}
	return t
}

func (t *Tournament) isValid() bool {
	if t.Rounds < 1 || t.Rounds > maxRounds || t.Length < minLength || t.Length > maxLength {
		return false
	}
	for i, entrant := range t.Entrants {
		if entrant.Person <= 0 || t.entrantIndex(entrant.Person) != i {
			return false
		}
	}
	return t.Bells.Count() >= 2 && t.countPresent() <= maxPeople && !slices.ContainsFunc(t.Heats, t.isInvalidHeat)
}

func (t *Tournament) isInvalidHeat(heat saved.Heat) bool {
	var taken seating.Set
	for i, player := range heat.Players {
		if !seating.Human.Fits(player.Seat) || taken[player.Seat-1] {
			return true
		}
		taken[player.Seat-1] = true
		deleted := player.Person == 0 && heat.Played
		if !deleted && (t.entrantIndex(player.Person) < 0 || playerIndex(heat, player.Person) != i) {
			return true
		}
	}
	return len(heat.Players) < 2
}
