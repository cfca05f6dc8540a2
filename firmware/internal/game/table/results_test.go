package table_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/table"
)

// totals adds up the games, wins and fives of all people, and of the evening's standings.
func (r *room) totals() (people, evening [3]int) {
	r.command(func(h control.Remote) {
		for _, p := range h.People() {
			people = [3]int{people[0] + p.Games, people[1] + p.Wins, people[2] + p.Fives}
		}
	})
	for _, p := range r.state.Standings {
		evening = [3]int{evening[0] + p.Games, evening[1] + p.Wins, evening[2] + p.Fives}
	}
	return people, evening
}

func TestAVoidHeatCountsForNobody(t *testing.T) {
	r := cupOf(t, 4, []int{1, 2}).checkIn().wait(42 * s).shows(viewdata.NextHeat)
	people, evening := r.totals()
	assert.Zero(t, people)
	assert.Zero(t, evening)
	for _, seat := range r.stored[len(r.stored)-1].Summary.Seats {
		assert.False(t, seat.Won)
	}
	assert.Equal(t, []int64{1}, r.annulled)
}

func TestAReplayedHeatAndItsFinalCountForNobody(t *testing.T) {
	r := cupOf(t, 4, []int{1, 2})
	r.checkIn().winHeat()
	peopleBefore, eveningBefore := r.totals()
	require.Equal(t, 2, peopleBefore[0])
	r.checkIn().winHeat()
	r.checkIn().winHeat()

	r = r.pullPlug().must(func(h control.Remote) error { return h.Tournament().ReplayHeat(2) })
	people, evening := r.totals()
	assert.Equal(t, []int64{2, 3}, r.annulled)
	assert.Equal(t, peopleBefore, people)
	assert.Equal(t, eveningBefore, evening)
}

func TestAReplayLeavesNothingOfSomebodyWhoWasDeletedDuringTheHeat(t *testing.T) {
	r := cupOf(t, 3, []int{1, 2, 3}).checkIn()
	r.must(func(h control.Remote) error { return h.DeletePerson(1) })
	r.winHeat()
	require.True(t, r.cup().Heats[0].Played)
	assert.Len(t, r.state.Standings, 2)

	r.must(func(h control.Remote) error { return h.Tournament().ReplayHeat(1) })
	assert.Empty(t, r.state.Standings)
}

func TestAHeatFinishedTheNextDayLeavesTheStandingsWhenItIsReplayed(t *testing.T) {
	r := cupOf(t, 4, []int{1, 2}).learnsTime(saturday)
	r.checkIn().winHeat()
	r = r.checkIn().wait(5 * s).pullPlug().must(control.Remote.Resume)
	r.winHeat()
	r.learnsTime(saturday.AddDate(0, 0, 1))
	require.Len(t, r.state.Standings, 2)

	r.must(func(h control.Remote) error { return h.Tournament().ReplayHeat(2) })
	assert.Empty(t, r.state.Standings)
}

func TestDrummingWithoutLookingSetsNoRecord(t *testing.T) {
	for n := range 20 {
		r := switchOn(t, kiosk, seed(n)).tap("bell1")
		r.await("start")
		for gap := time.Duration(1+n%4) * s; r.Table.Frame().InGame; {
			r.press("bell1", r.Now+ms, 40*ms).wait(gap)
		}
		assert.Empty(t, r.state.Records.Quickest, "seed %d", n)
		assert.Empty(t, r.state.Today.Quickest, "seed %d", n)
		assert.Nil(t, r.state.Records.MostFives, "seed %d", n)
	}
}

var saturday = time.Date(2027, 1, 2, 19, 0, 0, 0, time.UTC)

func (r *room) learnsTime(now time.Time) *room {
	r.Wall = now
	return r.wait(10 * ms).wait(10 * ms)
}

// afterOneGame has standings from a game that ends about a minute after it was switched on.
func afterOneGame(t *testing.T, now time.Time) *room {
	r := switchOn(t, length(time.Minute)).learnsTime(now).winsFives(pair, "bell1")
	require.NotEmpty(t, r.state.Standings)
	return r
}

func TestAnEveningEndsAfterSixHoursWithoutPlay(t *testing.T) {
	for name, now := range map[string]time.Time{"with a clock": saturday, "without": {}} {
		r := afterOneGame(t, now)
		assert.NotEmpty(t, r.wait(5*time.Hour+55*time.Minute).state.Standings, name)
		assert.Empty(t, r.wait(10*time.Minute).state.Standings, name)
	}
}

func TestOnlyALongPowerCutEndsAnEvening(t *testing.T) {
	r := afterOneGame(t, saturday)
	assert.NotEmpty(t, r.pullPlug().wait(time.Hour).state.Standings, "the table cannot know how long it was off")
	assert.Empty(t, r.pullPlug().learnsTime(saturday.AddDate(0, 0, 7)).state.Standings)

	r = r.pullPlug().learnsTime(saturday.Add(5 * time.Hour))
	assert.NotEmpty(t, r.wait(55*time.Minute).state.Standings)
	assert.Empty(t, r.wait(10*time.Minute).state.Standings)
}

func TestAClockThatComesLateKeepsTonightsGamesAndDropsLastWeeks(t *testing.T) {
	r := afterOneGame(t, saturday).pullPlug(length(time.Minute)).winsFives(pair, "bell2")
	r.learnsTime(saturday.AddDate(0, 0, 7))
	require.Len(t, r.state.Standings, 2)
	assert.Equal(t, [3]int{2, 1, 1}, [3]int{r.state.Standings[0].Seat, r.state.Standings[0].Games, r.state.Standings[0].Wins})
}

func TestNoTwoPeopleOnOneScreenHaveTheSameAnimal(t *testing.T) {
	r := cupOf(t, 24, nil)
	for r.cup().Stage() == "heats" {
		var pictures []string
		view := r.shows(viewdata.NextHeat).view()
		for i, seat := range view.Seats {
			pictures = append(pictures, seat.Picture, view.Heat.After[i].Picture)
		}
		pictures = slices.DeleteFunc(pictures, func(picture string) bool { return picture == "" })
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(pictures))), len(pictures), pictures)

		for i, seat := range r.checkIn().view().Seats {
			assert.Equal(t, view.Seats[i].Picture, seat.Picture, "a player keeps the animal that called them")
		}
		r.winHeat()
	}
}

func TestNoTwoVisitorsInTheListsHaveTheSameNickname(t *testing.T) {
	r := switchOn(t, kiosk, length(40*s))
	for game := range 14 {
		r.winsFives(pair, "bell1").wait(100 * ms)
		for taps := game; taps > 0 && r.view().Scene == viewdata.NewRecord; taps-- {
			r.tap("bell1")
		}
		if r.view().Scene == viewdata.NewRecord {
			r.pick()
		}
		r.wait(4 * s).forget()
		visitors := map[string]string{}
		for _, record := range slices.Concat(r.state.Records.Quickest, r.state.Today.Quickest) {
			visitor := fmt.Sprint("game ", record.Game, " seat ", record.Seat)
			if other, taken := visitors[record.Nickname]; taken {
				require.Equal(t, other, visitor, record.Nickname)
			}
			visitors[record.Nickname] = visitor
		}
	}
	assert.Len(t, r.state.Records.Quickest, 5)
}

func TestNoCodeOpensATableThatHasNone(t *testing.T) {
	r := switchOn(t, kiosk, with(func(s *session.Settings) { s.Operator = session.DefaultSettings().Operator }))
	assert.Empty(t, r.settings.Operator.Code)
	assert.True(t, r.knock().dials("000000").view().Service.Refused)
}

func TestOnceAPhoneIsPairedTheOptionsAskForTheCodeBeforeTheyShowTheKey(t *testing.T) {
	r := switchOn(t).invite().command(control.Remote.Pair).tap("bell1").hold("bell1").choose("host-page")
	require.Zero(t, r.view().Invitation)
	assert.Zero(t, r.dials("000000").view().Invitation)
	assert.Equal(t, way, r.dials(serviceCode).view().Invitation)
	assert.Equal(t, viewdata.Lobby, r.tap("bell1").view().Scene)
}

func TestPeopleWhoShareTheLeadShareFirstPlace(t *testing.T) {
	var state saved.State
	for i, wins := range []int{2, 2, 1, 0} {
		state.Standings = append(state.Standings, saved.Standing{Who: saved.Who{Seat: i + 1, Player: "human"}, Games: 5, Wins: wins})
	}
	var places []int
	for _, row := range switchOnWith(t, state).tap("menu").choose("standings").view().Scores.Standings {
		places = append(places, row.Place)
	}
	assert.Equal(t, []int{1, 1, 3, 0, 0, 0}, places)
}

func TestEverySceneSaysThatSavingFailsAndTheGameGoesOn(t *testing.T) {
	r := playing(t, pair, length(time.Minute))
	r.NotSaving = viewdata.DiskFull
	r.step(r.Now)
	assert.True(t, r.Out.Changed)
	assert.Equal(t, viewdata.DiskFull, r.view().NotSaving)
	r.await("end reason=time-limit")
	r.NotSaving = ""
	assert.Empty(t, r.wait(s).view().NotSaving)
}

func TestAMergeDuringAReplayKeepsTheResultThatWasPlayed(t *testing.T) {
	r := cupOf(t, 4, []int{1, 2})
	waiting := r.calledNow()[0].Person
	r.checkIn().winHeat()
	winner := max(r.calledNow()[0].Person, r.calledNow()[1].Person)
	r.checkIn().winHeat()
	r.must(func(h control.Remote) error { return h.Tournament().ReplayHeat(1) })
	r.must(func(h control.Remote) error { return h.MergePeople(waiting, winner) })
	best := r.cup().Ranking()[0]
	assert.Equal(t, winner, best.Person)
	assert.Equal(t, 10, best.Points)
}

func TestASecondTapBesideAHeldBellAsksForARematch(t *testing.T) {
	r := deal(t, "B1 B1/L1 L1", length(2*s))
	r.await("mode mode=result")
	r.press("bell1", r.Now+2800*ms, 900*ms).press("bell2", r.Now+2850*ms, 40*ms).press("bell2", r.Now+3200*ms, 40*ms)
	r.wait(4 * s).shows(viewdata.Lobby)
}

func TestAGameThatSkipsTheLobbyDoesNotProlongLastWeeksEvening(t *testing.T) {
	state := afterOneGame(t, saturday).state
	require.NotEmpty(t, state.Standings)
	settings := session.DefaultSettings()
	seats("human,human")(t, &settings)
	nextWeek := table.New(settings, state)
	nextWeek.Step(table.Input{Wall: saturday.AddDate(0, 0, 7)})
	nextWeek.Step(table.Input{Now: s})
	assert.Empty(t, nextWeek.State().Standings)
}
