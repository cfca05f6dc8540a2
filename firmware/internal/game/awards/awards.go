// Package awards gives each player of a finished game a place, and something true to be proud of.
package awards

import (
	"cmp"
	"slices"
	"time"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/firmware/internal/game/match"
)

// Below these, a feat is too ordinary for an award.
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

// Give returns one award for each player who has earned any. The last place picks first, and everybody takes
// their rarest award that nobody else has taken.
func Give(game *match.Match) (given [engine.MaxSeats]display.Award) {
	places := Places(game)
	seats := game.Lineup.Seats()
	slices.SortStableFunc(seats, func(a, b int) int { return places[b-1] - places[a-1] })
	isFree := func(award display.Award) bool {
		return !slices.ContainsFunc(given[:], func(other display.Award) bool { return other.Kind == award.Kind })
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
func earnedBy(game *match.Game, seat int) (earned []display.Award) {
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
	add := func(isTrue bool, award display.Award) {
		if isTrue {
			earned = append(earned, award)
		}
	}
	rangForAFive := stats.Fives+feats.Spotted > 0
	isNarrow := func(margin time.Duration) bool { return 0 < margin && margin <= maxMargin }
	add(quickest && stats.Fives > 0, display.Award{Kind: display.QuickestRing, Time: stats.Fastest})
	add(comeback && feats.Comeback >= minComeback, display.Award{Kind: display.BestComeback, Count: feats.Comeback})
	add(closest && isNarrow(feats.Lead), display.Award{Kind: display.ClosestCall, Time: feats.Lead})
	add(haul && feats.Haul > 0, display.Award{Kind: display.BiggestHaul, Count: feats.Haul})
	add(run && feats.Run >= minRun, display.Award{Kind: display.LongestRun, Count: feats.Run})
	add(isNarrow(feats.Miss), display.Award{Kind: display.SoClose, Time: feats.Miss})
	add(stats.WrongRings == 0 && rangForAFive, display.Award{Kind: display.NoMistakes})
	add(game.Feats.First == seat, display.Award{Kind: display.FirstFive})
	add(feats.Led, display.Award{Kind: display.TookTheLead})
	add(stats.Fives > 0, display.Award{Kind: display.RightRings, Count: stats.Fives})
	add(feats.Spotted > 0, display.Award{Kind: display.SharpEyes, Count: feats.Spotted})
	add(feats.Made > 0, display.Award{Kind: display.LuckyHand, Count: feats.Made})
	add(stats.WrongRings == 0 && !rangForAFive && game.Rings > 0, display.Award{Kind: display.NoMistakes})
	return earned
}
