// Package scores keeps the evening's standings and the records. It returns new lists and leaves the
// ones that it is given alone, since they may be on their way to the store.
package scores

import (
	"cmp"
	"slices"

	"halligalli/firmware/internal/event"
	"halligalli/firmware/internal/party"
	"halligalli/firmware/internal/saved"
)

const quickestKept = 5

// Result is how a finished game went for one player.
type Result struct {
	saved.Who
	saved.SeatPlay
	Won bool
}

// Standings adds a game to the evening's standings.
func Standings(before []saved.Standing, results []Result) []saved.Standing {
	standings := slices.Clone(before)
	for _, result := range results {
		i := slices.IndexFunc(standings, func(s saved.Standing) bool { return s.Who == result.Who })
		if i < 0 {
			i, standings = len(standings), append(standings, saved.Standing{Who: result.Who})
		}
		standings[i].Games++
		standings[i].Fives += result.Fives
		if result.Won {
			standings[i].Wins++
		}
	}
	slices.SortStableFunc(standings, func(a, b saved.Standing) int {
		return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Fives, a.Fives))
	})
	return standings
}

// Wins is how many games a player has won this evening.
func Wins(standings []saved.Standing, who saved.Who) int {
	for _, standing := range standings {
		if standing.Who == who {
			return standing.Wins
		}
	}
	return 0
}

// Records adds the game with that number to the records.
func Records(records saved.Records, game int64, results []Result) saved.Records {
	records.Games++
	for _, result := range results {
		if result.Player != party.Human {
			continue
		}
		if most := records.MostFives; result.Fives > 0 && !result.Helped && (most == nil || result.Fives > most.Fives) {
			records.MostFives = &saved.Record{Who: result.Who, Game: game, Fives: result.Fives}
		}
		if result.FastestFair > 0 {
			records.Quickest = rank(records.Quickest, saved.Record{Who: result.Who, Game: game, Reaction: event.MicrosOf(result.FastestFair)})
		}
	}
	return records
}

// rank keeps the best reaction of each of the quickest players.
func rank(before []saved.Record, latest saved.Record) (quickest []saved.Record) {
	all := append(slices.Clone(before), latest)
	slices.SortStableFunc(all, func(a, b saved.Record) int { return cmp.Compare(a.Reaction, b.Reaction) })
	for _, record := range all {
		listed := slices.ContainsFunc(quickest, func(better saved.Record) bool { return better.Who == record.Who })
		if !listed && len(quickest) < quickestKept {
			quickest = append(quickest, record)
		}
	}
	return quickest
}

// Sound leaves out the stored standings and records that no table could have made.
func Sound(standings []saved.Standing, records saved.Records) ([]saved.Standing, saved.Records) {
	unsound := func(r saved.Record) bool { return !r.Player.Fits(r.Seat) || r.Reaction < 0 || r.Fives < 0 }
	records.Games, records.Quickest = max(records.Games, 0), slices.DeleteFunc(slices.Clone(records.Quickest), unsound)
	if records.MostFives != nil && unsound(*records.MostFives) {
		records.MostFives = nil
	}
	return slices.DeleteFunc(slices.Clone(standings), func(s saved.Standing) bool {
		return !s.Player.Fits(s.Seat) || min(s.Games, s.Wins, s.Fives) < 0
	}), records
}
