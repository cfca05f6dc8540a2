// Package history answers questions about the past from a store: who won which tournament or evening, and how
// a person has fared. It reads beside a running table, on connections of its own, so no save waits for it.
package history

import (
	"cmp"
	"slices"

	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/scores"
	"halligalli/firmware/internal/game/tournament"
)

// Occasions returns the finished tournaments or the past evenings in dir, oldest first. People have their
// present names and pictures.
func Occasions(dir string, kind saved.OccasionKind) ([]saved.Occasion, error) {
	var known directory
	occasions, err := store.ReadOccasions(dir, kind, func(state saved.State) []saved.Occasion {
		known = directoryOf(state.People)
		if kind != saved.PastTournament {
			return nil
		}
		return tournament.RestoreDesk(&state, known.has, false).Finished()
	})
	slices.SortStableFunc(occasions, func(a, b saved.Occasion) int { return cmp.Compare(a.LastGame, b.LastGame) })
	for i := range occasions {
		placings := withoutDuplicates(occasions[i].Placings, kind)
		for j := range placings {
			placings[j].Who = known.complete(placings[j].Who)
		}
		occasions[i].Placings = placings
	}
	return occasions, err
}

// withoutDuplicates lists a person once who was merged from two. In a tournament their better result counts,
// and in an evening the sum of both.
func withoutDuplicates(placings []saved.Placing, kind saved.OccasionKind) (distinct []saved.Placing) {
	indexes := map[int64]int{}
	for _, placing := range placings {
		i, isListed := indexes[placing.Person]
		switch {
		case !isListed || placing.Person == 0:
			indexes[placing.Person] = len(distinct)
			distinct = append(distinct, placing)
		case kind == saved.PastEvening:
			distinct[i].Games += placing.Games
			distinct[i].Wins += placing.Wins
			distinct[i].Fives += placing.Fives
		}
	}
	if kind != saved.PastEvening {
		return distinct
	}
	var standings scores.Standings
	for _, placing := range distinct {
		standings = append(standings, placing.Standing)
	}
	return standings.Placings()
}

// A directory has the people by their IDs.
type directory map[int64]saved.Person

func directoryOf(all []saved.Person) directory {
	known := directory{}
	for _, person := range all {
		known[person.ID] = person
	}
	return known
}

func (d directory) has(id int64) bool { return d[id].ID != 0 }

// complete adds a person's name and picture.
func (d directory) complete(who saved.Who) saved.Who {
	if d.has(who.Person) {
		who.Name = d[who.Person].Name
		who.Picture = d[who.Person].Picture
	}
	return who
}
