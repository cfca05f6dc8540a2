package table

import (
	"cmp"
	"slices"
)

const quickestKept = 5

// score adds a finished game to the standings and the records. It changes only copies, since an
// earlier Save may still hold the lists.
func (t *Table) score(game *match) {
	standings, records := slices.Clone(t.memory.Standings), t.memory.Records
	for _, seat := range game.Lineup.seats() {
		who, played := t.who(seat, game.Lineup[seat-1]), game.Seats[seat-1]
		i := slices.IndexFunc(standings, func(s Standing) bool { return s.Who == who })
		if i < 0 {
			i, standings = len(standings), append(standings, Standing{Who: who})
		}
		standings[i].Games++
		standings[i].Fives += played.Fives
		if slices.Contains(game.result.Winners, seat) {
			standings[i].Wins++
		}
		if who.Player == Human && !game.SetUp {
			records.consider(who, played, t.memory.LastGame)
		}
	}
	if !game.SetUp {
		records.Games++
	}
	slices.SortStableFunc(standings, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Fives, a.Fives))
	})
	t.memory.Standings, t.memory.Records = standings, records
}

func (r *Records) consider(who Who, played seatPlay, game int64) {
	if played.Fives > 0 && !played.Helped && (r.MostFives == nil || played.Fives > r.MostFives.Fives) {
		r.MostFives = &Record{Who: who, Game: game, Fives: played.Fives}
	}
	if played.FastestFair == 0 {
		return
	}
	all := append(slices.Clone(r.Quickest), Record{Who: who, Game: game, Reaction: micros(played.FastestFair)})
	slices.SortStableFunc(all, func(a, b Record) int { return cmp.Compare(a.Reaction, b.Reaction) })
	r.Quickest = nil
	for _, record := range all {
		listed := slices.ContainsFunc(r.Quickest, func(better Record) bool { return better.Who == record.Who })
		if !listed && len(r.Quickest) < quickestKept {
			r.Quickest = append(r.Quickest, record)
		}
	}
}
