package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
)

func TestAPauseHidesTheCardsAndStopsEveryTimer(t *testing.T) {
	r := deal(t, "B1/P1 P1", duelRules).plays("1s flip1, 2s flip2, 3.032s menu").logs("flip", "flip", "mode mode=paused")
	assert.Zero(t, r.view().Seats[0].Top)
	r.plays("600s menu").wait(6*s).logs("mode mode=play t_us=603000000", "out t_us=605000000", "end", "mode mode=result")
}

func TestAPauseWithdrawsTheCardOnItsWay(t *testing.T) {
	deal(t, plain).plays("1s flip1, 1.01s menu, 2s menu, 6s flip1").logs("mode mode=paused", "mode mode=play", "flip draw=3,4,4")
}

func TestTwoBellsHeldFromAVerdictPauseAndLastCallShowsTheRace(t *testing.T) {
	r := deal(t, five).plays("1s flip1, 1.5s bell2, 1.502s bell3").forget()
	r.press("bell1", 2*s, 3*s).press("bell3", 2200*ms, 3*s).until(6*s).logs("ring", "ring", "mode mode=paused t_us=4200000")
	view := r.choose("last-call").view()
	assert.Equal(t, viewdata.LastRace, view.Scene)
	assert.Equal(t, 2*ms, view.Verdict.Bells[2].Behind)
	r.tap("bell2").choose("aid").choose("resume").await("mode mode=play")
	assert.True(t, r.view().Game.Aid)
}

func TestOneBellHeldAmongPeopleDoesNotPause(t *testing.T) {
	deal(t, five).plays("1s flip1").press("bell1", 2*s, 3*s).until(6*s).logs("flip", "ring")
}

func TestQuittingAbandonsTheGameUnscored(t *testing.T) {
	r := deal(t, five).plays("1s flip1, 2s bell1, 4s menu").forget().choose("quit").confirm()
	r.logs("end reason=abandoned winners=", "mode mode=attract")
	assert.Empty(t, r.state.Standings)
	assert.Empty(t, r.state.Unfinished)
}

func TestAGameThatNobodyTouchesAsksAndIsThenAbandoned(t *testing.T) {
	r := deal(t, plain).plays("1s flip1").forget()
	assert.Zero(t, r.until(111*s).view().StillThere)
	assert.Equal(t, viewdata.Span{From: 111 * s, To: 121 * s}, r.wait(s).view().StillThere)
	r.wait(10*s).logs("end reason=abandoned t_us=121000000", "mode mode=attract")
}

func TestAnsweringStillThereCostsNothing(t *testing.T) {
	r := deal(t, plain).plays("1s flip1, 115s bell1, 115.5s bell2, 117s bell3")
	r.wait(time.Minute).logs("flip", "ring verdict=void", "ring verdict=void", "ring verdict=wrong")
	assert.Zero(t, r.view().StillThere)
}

func TestAPausedGameWaitsAnHourButInAKioskOnlyTheIdleTime(t *testing.T) {
	deal(t, plain).plays("1s menu").await("end reason=abandoned t_us=3601000000")
	deal(t, plain, kiosk).plays("1s menu").await("end reason=abandoned t_us=121000000")
}

func TestAfterAPulledPlugAPlayersBellResumesTheGame(t *testing.T) {
	r := deal(t, "S4 B1 L1/S1 L1/P1 L1").plays("1s flip1, 2s flip2").pullPlug().logs("mode mode=paused")
	r.tap("bell3").await("mode mode=play")
	assert.Equal(t, "S4", r.view().Seats[0].Top.String())
	r.wait(600 * ms).tap("flip3").logs("flip draw=2,1,1")
	assert.Equal(t, int64(1), r.stored[0].Game)
}

func TestTheTimeLimitRemembersThePlayBeforeAPulledPlug(t *testing.T) {
	r := switchOn(t, seats("human,human"), length(time.Minute)).plays("40s menu").wait(time.Minute).pullPlug()
	resumed := r.tap("bell1").await("mode mode=play").At
	assert.Equal(t, resumed+20_000_000, r.await("end reason=time-limit").At)
}

func TestAKioskOrAFlagAbandonsTheUnfinishedGameInTheStoreOnly(t *testing.T) {
	before := deal(t, plain).plays("1s flip1")
	for _, r := range []*room{
		before.pullPlug(kiosk).logs("mode mode=attract"),
		before.pullPlug(seats("human,easy")).logs("mode mode=play", "start"),
	} {
		require.NotEmpty(t, r.stored)
		assert.Equal(t, int64(1), r.stored[0].Game)
		assert.Equal(t, "end reason=abandoned", describe(r.stored[0].Event, "end reason="))
	}
}

func TestASnapshotThatCannotBePlayedIsPassedOver(t *testing.T) {
	switchOnWith(t, saved.State{Unfinished: []byte(`{"game":{"turn":9}}`)}).logs("mode mode=attract")
}

func TestAFinishedGameIsScoredOnceAndDoesNotComeBack(t *testing.T) {
	r := deal(t, "S5/P1").plays("1s flip1, 1.6s flip2, 2s bell1").pullPlug().logs("mode mode=attract")
	assert.Equal(t, []saved.Standing{
		{Who: saved.Who{Seat: 1, Player: seating.Human}, Games: 1, Wins: 1, Fives: 1},
		{Who: saved.Who{Seat: 2, Player: seating.Human}, Games: 1},
	}, r.state.Standings)
	assert.Zero(t, r.state.Records, "a set-up deal makes no records")
}

// ringsFives has seat 1 ring each five after the next of the reactions, to the game's end.
func ringsFives(r *room, reactions ...time.Duration) saved.Records {
	for r.view().Game.Ended == "" {
		before := r.view()
		r.step(r.Next())
		was, is := before.Seats, r.view().Seats
		if !showsFive(was) && showsFive(is) && len(reactions) > 0 {
			r.press("bell1", r.events[len(r.events)-1].At.Duration()+reactions[0], 40*ms)
			reactions = reactions[1:]
		}
	}
	return r.state.Records
}

func TestRecordsLeaveOutGuessesHeadStartsAndComputers(t *testing.T) {
	named := with(func(s *session.Settings) {
		s.Seats[0].Name, s.Options.Length, s.Idle = "Jörg", options.Length(3*time.Minute), time.Hour
	})
	records := ringsFives(switchOn(t, seats("human,human"), named), 150*ms, 600*ms, 400*ms)
	require.Len(t, records.Quickest, 1)
	assert.Equal(t, "Jörg", records.Quickest[0].Name)
	assert.InDelta(t, 400_000, int64(records.Quickest[0].Reaction), 1)
	assert.Equal(t, 3, records.MostFives.Fives)

	assert.Equal(t, saved.Records{Games: 1}, ringsFives(switchOn(t, seats("human,human"), named, headStart(1, 100*ms)), 400*ms))
	assert.Equal(t, saved.Records{Games: 1}, ringsFives(switchOn(t, seats("hard,hard"), named)))
}

func showsFive(seats [6]viewdata.Seat) bool {
	var tops engine.Tops
	for i, seat := range seats {
		tops[i] = seat.Top
	}
	return engine.Classic(2).MayRing(tops)
}

func TestNoCardComesWhileTwoBellsAreHeldForAPause(t *testing.T) {
	fast := with(func(s *session.Settings) { s.Options.Pace = options.Fast })
	r := deal(t, five, autoFlips, fast).plays("1s flip1, 1.5s bell2").forget()
	r.press("bell1", 2900*ms, 3*s).press("bell3", 2950*ms, 3*s).until(6*s).logs("ring", "ring", "mode mode=paused")
}

func TestAPauseDoesNotMakeAComputerThinkAgain(t *testing.T) {
	reaction := func(taps string) event.Micros {
		return *deal(t, "S5 L1/P1 L1", seats("human,easy"), seed(1)).plays(taps).await("ring seat=2").Reaction
	}
	assert.Equal(t, reaction("1s flip1"), reaction("1s flip1, 1.3s menu, 9s menu"))
}

func TestTheRaceThatEndsAGameCanBeExamined(t *testing.T) {
	for name, ask := range map[string]func(*room){
		"the menu button at once": func(r *room) { r.tap("menu") },
		"the menu button later":   func(r *room) { r.wait(10 * s).tap("menu") },
		"two bells":               func(r *room) { r.press("bell1", r.Now, 3*s).press("bell2", r.Now, 3*s) },
	} {
		r := deal(t, "S5/P1").plays("1s flip1, 1.5s flip2, 2s bell1, 2.002s bell2")
		ask(r)
		view := r.wait(4 * s).view()
		assert.Equal(t, viewdata.LastRace, view.Scene, name)
		assert.Equal(t, 2*ms, view.Verdict.Bells[1].Behind, name)
		assert.Equal(t, viewdata.Result, r.tap("bell2", "bell2").view().Scene, name)
	}
}
