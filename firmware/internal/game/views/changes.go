package views

import (
	"slices"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/tournament"
)

// RankingAfterHeat returns the pages of the tournament's ranking that say what the latest game has changed:
// the first page, and each page with somebody who has gained points.
func RankingAfterHeat(s *session.Session) (pages []viewdata.Scores) {
	current := s.Tournaments.Current()
	after, before := current.Ranking(), rankingWithout(current, s.GameNumber)
	for page := range Pages(len(after)) {
		scores := Ranking(s, page)
		for i, standing := range pageOf(after, page, &scores) {
			was := slices.IndexFunc(before, func(old tournament.Standing) bool { return old.Person == standing.Person })
			if was < 0 {
				continue
			}
			row := &scores.Standings[i]
			row.Gain = standing.Points - before[was].Points
			row.WasRow = was + 1
			if before[was].Played > 0 {
				row.WasPlace = before[was].Place
			}
		}
		if page == 0 || slices.ContainsFunc(scores.Standings[:], func(row viewdata.Score) bool { return row.Gain > 0 }) {
			pages = append(pages, scores)
		}
	}
	return pages
}

func rankingWithout(current *tournament.Tournament, game int64) []tournament.Standing {
	earlier := *current
	earlier.Heats = slices.Clone(current.Heats)
	if i := slices.IndexFunc(earlier.Heats, func(heat saved.Heat) bool { return heat.Game == game }); i >= 0 {
		earlier.Heats[i].Played = false
	}
	return earlier.Ranking()
}
