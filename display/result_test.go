package display

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/engine"
)

// placed ranks the players by their seats after the winners, and gives them the awards from that index on.
func (v sample) placed(firstAward int) sample {
	kinds := keysOf("award")
	place := 1
	for _, winners := range []bool{true, false} {
		for i := range v.Seats {
			seat := &v.Seats[i]
			if seat.Player == viewdata.Nobody || seat.Winner != winners {
				continue
			}
			seat.Place = max(1, place*oneIf(!winners))
			seat.Award.Kind = viewdata.AwardKind(kinds[(firstAward+place)%len(kinds)])
			switch seat.Award.Kind {
			case viewdata.QuickestRing, viewdata.ClosestCall, viewdata.SoClose:
				seat.Award.Time = 288 * ms
			case viewdata.BestComeback, viewdata.BiggestHaul, viewdata.LongestRun, viewdata.RightRings, viewdata.SharpEyes, viewdata.LuckyHand:
				seat.Award.Count = 12
			}
			place++
		}
	}
	return v
}

// addMoments gives every result its places and awards, and adds the scenes around a tournament's heats.
func addMoments(all map[string][]exhibit) {
	for _, group := range all {
		for i := range group {
			if group[i].view.Scene == viewdata.Result {
				group[i].view = group[i].view.placed(i)
			}
		}
	}
	afterHeat := viewdata.Scores{Tournament: true, Standings: entrants(0, 6), Below: 6}
	for i, was := range []int{3, 1, 2, 11, 4, 6} {
		row := &afterHeat.Standings[i]
		row.WasRow, row.WasPlace, row.Gain = was, was, []int{10, 0, 0, 7, 3, 0}[i]
	}
	afterHeat.Standings[4].TieBreak = viewdata.ByFives
	finalists := func(seats string) sample {
		return playing(seats).known(0).in(viewdata.NextHeat).with(func(v *sample) {
			v.Heat = viewdata.Heat{Stage: viewdata.Final, Intro: soon, Points: [6]int{30, 28, 21, 20, 20, 7}}
		})
	}
	crowded := party().in(viewdata.Result).with(func(v *sample) { v.Seats[4].Winner, v.Game.Ended, v.Offer = true, "last-bell", true })
	all["moments"] = []exhibit{
		{"crowded-result", crowded.placed(0)}, {"other-awards", crowded.placed(5).with(func(v *sample) { v.Offer = false })},
		{"robot-wins", duel().in(viewdata.Result).with(func(v *sample) { v.Seats[1].Winner, v.Game.Ended = true, "last-player" }).placed(3)},
		{"no-award", crowded.placed(2).with(func(v *sample) {
			v.Offer, v.Seats[0].Award, v.Seats[5].Award = false, viewdata.Award{}, viewdata.Award{}
		})},
		{"after-heat", sample{Scene: viewdata.Standings, Scores: afterHeat}},
		{"finalists", finalists("1234")}, {"five-finalists", finalists("12345")},
		{"reigning", sample{Scene: viewdata.Champion, Scores: viewdata.Scores{Reigning: true, Standings: entrants(4, 1)}}},
		{"robots", playing("123456").in(viewdata.Lobby).with(func(v *sample) {
			for i := range v.Seats {
				v.Seats[i].Player = []viewdata.Player{"child", "easy", "normal", "hard"}[i%4]
			}
		})},
		{"robot-rings", duel().with(func(v *sample) { v.Seats[0].Player = "normal" }).rung("B3 B2", [6]int{9}, ms)},
		{"robot-errs", duel().with(func(v *sample) { v.Seats[0].Player = "normal" }).rung("B3 B3", [6]int{-1, 1})},
	}
}

func TestAResultListsThePlayersByPlaceWithTheirCardsWinsAndAwards(t *testing.T) {
	v := playing("123").in(viewdata.Result)
	v.Game.Ended = engine.ByLastBell
	v.Seats[0] = viewdata.Seat{Player: viewdata.Human, Draw: 5, Up: 7, Place: 2, Wins: 4, Award: viewdata.Award{Kind: viewdata.ClosestCall, Time: time.Nanosecond}}
	v.Seats[1] = viewdata.Seat{Player: viewdata.Human, Up: 16, Out: true, Place: 3, Award: viewdata.Award{Kind: viewdata.NoMistakes}}
	v.Seats[2] = viewdata.Seat{Player: viewdata.Human, Up: 28, Winner: true, Place: 1, Wins: 1, Award: viewdata.Award{Kind: viewdata.BiggestHaul, Count: 19}}
	assert.Contains(t, texts(v), "|1.|Yellow|28|1|19|Biggest haul|2.|Red|12|4|tied|Closest call|3.|Blue|0|No mistakes|")
}

func TestTheRankingStartsAsItWasBeforeTheHeatAndSaysWhatChanged(t *testing.T) {
	v, s := exhibitNamed(t, "after-heat"), smooth(standard).NewScreen()
	v.Since = moment
	top := func(name string) int { return s.frame.Labels[slices.Index(labelTexts(s), name)].Box.Min.Y }
	s.Show(v.data(), moment)
	assert.Less(t, top("Ben"), top(names[0]))
	assert.NotContains(t, labelTexts(s), "30")
	s.Show(v.data(), moment+2*time.Second)
	assert.Greater(t, top("Ben"), top(names[0]))
	assert.Contains(t, texts(v), "|1.|2|+10|30|"+names[0]+"|2.|1|28|Ben|")
}

func TestOneGameIsSingular(t *testing.T) {
	for games, want := range map[int]string{1: "Spiel1", 2: "Spiele2"} {
		assert.Contains(t, written(sample{Scene: viewdata.Records, Language: "de", Scores: viewdata.Scores{Games: games}}, moment), want)
	}
}
