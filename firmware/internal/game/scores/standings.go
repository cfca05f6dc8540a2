package scores

import (
	"cmp"
	"slices"
	"time"

	"halligalli/firmware/internal/format/saved"
)

// Standings lists players by their wins. Players with equal wins share a place, and are listed by their fives.
type Standings []saved.Standing

// Place returns the place of the player with that index, from 1.
func (s Standings) Place(index int) int {
	return 1 + slices.IndexFunc(s, func(other saved.Standing) bool { return other.Wins == s[index].Wins })
}

// Wins returns how many games a player has won.
func (s Standings) Wins(who saved.Who) int {
	if i := s.index(who); i >= 0 {
		return s[i].Wins
	}
	return 0
}

// occasions returns the standings as the history keeps an evening, or nothing if they are empty.
func (s Standings) occasions(lastGame int64, ended time.Time) []saved.Occasion {
	if len(s) == 0 {
		return nil
	}
	placings := s.Placings()
	for i, placing := range placings {
		if placing.Person != 0 {
			placings[i].Who = saved.Who{Player: placing.Player, Person: placing.Person}
		}
	}
	return []saved.Occasion{{Kind: saved.PastEvening, LastGame: lastGame, Ended: ended, Placings: placings}}
}

// Placings puts the players in order, and gives each their place.
func (s Standings) Placings() (placings []saved.Placing) {
	s = slices.Clone(s).sorted()
	for i, standing := range s {
		placings = append(placings, saved.Placing{Standing: standing, Place: s.Place(i)})
	}
	return placings
}

func (s Standings) index(who saved.Who) int {
	return slices.IndexFunc(s, func(standing saved.Standing) bool { return samePlayer(standing.Who, who) })
}

func (s Standings) withGame(results []Result) Standings {
	s = slices.Clone(s)
	for _, result := range results {
		s = s.add(saved.Standing{Who: result.Who, Games: 1, Wins: oneIf(result.Won), Fives: result.Fives})
	}
	return s.sorted()
}

func (s Standings) withoutGame(credit saved.Credit) Standings {
	i := s.index(saved.Who{Person: credit.Person})
	if i < 0 {
		return s
	}
	s = slices.Clone(s)
	s[i].Games--
	s[i].Wins = max(s[i].Wins-oneIf(credit.Won), 0)
	s[i].Fives = max(s[i].Fives-credit.Fives, 0)
	if s[i].Games <= 0 {
		s = slices.Delete(s, i, i+1)
	}
	return s.sorted()
}

func (s Standings) withPersonReplaced(id int64, successor saved.Person) (replaced Standings) {
	for _, standing := range s {
		switch {
		case !replacePerson(&standing.Who, id, successor):
		case standing.Person != 0 && standing.Person == successor.ID:
			replaced = replaced.add(standing)
		default:
			replaced = append(replaced, standing)
		}
	}
	return replaced.sorted()
}

// add and sorted change s in place.
func (s Standings) add(more saved.Standing) Standings {
	i := s.index(more.Who)
	if i < 0 {
		return append(s, more)
	}
	s[i].Who = more.Who
	s[i].Games += more.Games
	s[i].Wins += more.Wins
	s[i].Fives += more.Fives
	return s
}

func (s Standings) sorted() Standings {
	slices.SortStableFunc(s, func(a, b saved.Standing) int {
		return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Fives, a.Fives))
	})
	return s
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
