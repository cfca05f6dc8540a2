// Package awards gives each player of a finished game a place, and something true to be proud of.
package awards

import (
	"cmp"
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/match"
)

// Outside these limits, a feat is too ordinary for an award.
const (
	minComeback = 3
	minRun      = 3
	maxMargin   = 300 * time.Millisecond
)

// Places ranks the players as a tournament's heat does: by their cards, and then by their fives. Equals share a
// place, and so do all winners. An empty seat has 0.
func Places(game *match.Match) (places [engine.MaxSeats]int) {
	won := func(seat int) bool { return slices.Contains(game.Result.Winners, seat) }
	seats := game.Lineup.Seats()
	for _, seat := range seats {
		places[seat-1] = 1
		for _, other := range seats {
			lead := cmp.Or(game.CardsOf(other)-game.CardsOf(seat), game.Stats[other-1].Fives-game.Stats[seat-1].Fives)
			if !won(seat) && (won(other) || lead > 0) {
				places[seat-1]++
			}
		}
	}
	return places
}

// Give returns one award for each player who has earned any. The last of the places picks first, and everybody
// takes their rarest award that nobody else has taken.
func Give(game *match.Match, places [engine.MaxSeats]int) (given [engine.MaxSeats]viewdata.Award) {
	seats := game.Lineup.Seats()
	slices.SortStableFunc(seats, func(a, b int) int { return places[b-1] - places[a-1] })
	isFree := func(award viewdata.Award) bool {
		return !slices.ContainsFunc(given[:], func(other viewdata.Award) bool { return other.Kind == award.Kind })
	}
	for _, seat := range seats {
		if earned := earnedBy(&game.Game, seat); len(earned) > 0 {
			given[seat-1] = earned[max(0, slices.IndexFunc(earned, isFree))]
		}
	}
	return given
}

// earnedBy lists all that is true of a seat, the rarest first. The Feats of a game that was not followed from its
// deal are zero, so that only its Stats earn anything.
func earnedBy(game *match.Game, seat int) (earned []viewdata.Award) {
	stats, feats := game.Stats[seat-1], game.Feats.Seats[seat-1]
	quickest := game.Feats.QuickestLoss == 0 || stats.Fastest <= game.Feats.QuickestLoss
	closest, comeback, haul, run := true, true, true, true
	for i, other := range game.Feats.Seats {
		quickest = quickest && (game.Stats[i].Fives == 0 || stats.Fastest <= game.Stats[i].Fastest)
		closest = closest && (other.Lead == 0 || feats.Lead <= other.Lead)
		comeback = comeback && feats.Comeback >= other.Comeback
		haul = haul && feats.Haul >= other.Haul
		run = run && feats.Run >= other.Run
	}
	add := func(isTrue bool, award viewdata.Award) {
		if isTrue {
			earned = append(earned, award)
		}
	}
	rangForAFive := stats.Fives+feats.Spotted > 0
	isNarrow := func(margin time.Duration) bool { return 0 < margin && margin <= maxMargin }
	add(quickest && stats.Fives > 0, viewdata.Award{Kind: viewdata.QuickestRing, Time: stats.Fastest})
	add(comeback && feats.Comeback >= minComeback, viewdata.Award{Kind: viewdata.BestComeback, Count: feats.Comeback})
	add(closest && isNarrow(feats.Lead), viewdata.Award{Kind: viewdata.ClosestCall, Time: feats.Lead})
	add(haul && feats.Haul > 0, viewdata.Award{Kind: viewdata.BiggestHaul, Count: feats.Haul})
	add(run && feats.Run >= minRun, viewdata.Award{Kind: viewdata.LongestRun, Count: feats.Run})
	add(isNarrow(feats.Miss), viewdata.Award{Kind: viewdata.SoClose, Time: feats.Miss})
	add(stats.WrongRings == 0 && rangForAFive, viewdata.Award{Kind: viewdata.NoMistakes})
	add(game.Feats.First == seat, viewdata.Award{Kind: viewdata.FirstFive})
	add(feats.Led, viewdata.Award{Kind: viewdata.TookTheLead})
	add(stats.Fives > 0, viewdata.Award{Kind: viewdata.RightRings, Count: stats.Fives})
	add(feats.Spotted > 0, viewdata.Award{Kind: viewdata.SharpEyes, Count: feats.Spotted})
	add(feats.Made > 0, viewdata.Award{Kind: viewdata.LuckyHand, Count: feats.Made})
	add(stats.WrongRings == 0 && !rangForAFive && game.Rings > 0, viewdata.Award{Kind: viewdata.NoMistakes})
	return earned
}
