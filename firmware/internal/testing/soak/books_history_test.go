package soak

import (
	"maps"
	"slices"

	"halligalli/firmware/internal/format/saved"
)

// checkHistory requires that every finished tournament which has left the state, and every evening that has
// ended at home, is in the entry's update, once and as it was.
func (b *books) checkHistory(e *entry, before *saved.State) {
	byKind := map[saved.OccasionKind][]saved.Occasion{}
	for i, occasion := range e.Occasions {
		must(occasion.ID == before.LastOccasion+int64(i)+1, "the occasion %d follows %d", occasion.ID, before.LastOccasion)
		byKind[occasion.Kind] = append(byKind[occasion.Kind], occasion)
		b.tally.count(string(occasion.Kind) + " kept")
		for _, p := range occasion.Placings {
			must(p.Person == 0 || p.Name == "", "the history has a person's name: %+v", p)
		}
	}
	must(e.State.LastOccasion == before.LastOccasion+int64(len(e.Occasions)), "an occasion was numbered, but not saved")
	checkRetired(byKind[saved.PastTournament], before, &e.State)
	b.checkEvenings(byKind[saved.PastEvening], b.settings.Kiosk && !e.command.did("switch kiosk"))
}

func checkRetired(kept []saved.Occasion, before, after *saved.State) {
	var want, got []int64
	for _, t := range []*saved.Tournament{before.Tournament, before.EndedTournament} {
		isSame := func(other *saved.Tournament) bool { return other != nil && other.Seed == t.Seed }
		if t == nil || len(t.Heats) == 0 || !isOver(t) || isSame(after.Tournament) || isSame(after.EndedTournament) {
			continue
		}
		ranking := rankingOf(t)
		winnerWasDeleted := len(ranking.rows) > 0 && ranking.rows[0].Person == 0
		if ranking.winner != 0 || winnerWasDeleted {
			want = append(want, ranking.winner)
		}
	}
	for _, occasion := range kept {
		got = append(got, occasion.Placings[0].Person)
	}
	must(slices.Equal(got, want), "the history has gained the champions %v, not %v", got, want)
}

func (b *books) checkEvenings(kept []saved.Occasion, atKiosk bool) {
	var want, got []map[standingKey]score
	for _, results := range b.evening.ended {
		hasPerson := slices.ContainsFunc(results, func(r result) bool { return r.person != 0 })
		if hasPerson || !atKiosk {
			want = append(want, scoresOf(results))
		}
	}
	b.evening.ended = nil
	for _, occasion := range kept {
		scores := map[standingKey]score{}
		for _, p := range occasion.Placings {
			scores[keyOf(p.Person, p.Seat, string(p.Player))] = score{p.Games, p.Wins, p.Fives}
		}
		got = append(got, scores)
	}
	must(slices.EqualFunc(got, want, maps.Equal), "the history has gained the evenings %v, not %v", got, want)
}
