package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
	"halligalli/hal"
	"halligalli/sounds"
)

func TestAFiveThatLayDuringABreakGivesAPersonNoEdgeAndNoRecord(t *testing.T) {
	for name, takeBreak := range map[string]func(*room) *room{
		"a pause":     func(r *room) *room { return r.tap("menu").wait(5 * s).tap("menu") },
		"a power cut": func(r *room) *room { return r.pullPlug().tap("bell1") },
	} {
		for opponent, next := range map[string]string{"hard": "ring seat=2 verdict=right", "human": "flip"} {
			r := takeBreak(deal(t, "S5 L1/P1 L1", seats("human,"+opponent), seed(1)).press("flip1", s, 40*ms).until(1100 * ms))
			r.await("mode mode=play")
			assert.True(t, r.view().Game.Spoiled, name)
			r.tap("bell1").logs("ring seat=1 verdict=void")
			assert.EqualValues(t, "paused-five", r.view().Notice.Why, name)
			r.wait(400 * ms).tap("flip2").await(next)
		}
	}
}

func TestNorDoesACardThatAPauseWithdrewAfterItWasDrawn(t *testing.T) {
	deal(t, five).plays("1s flip1, 1.025s menu, 2s menu, 6s flip1, 6.25s bell1").logs("mode", "mode", "flip card=S5", "ring verdict=void")
}

func TestHoldingBellsForAPauseCostsNoCards(t *testing.T) {
	for name, c := range map[string]struct {
		seats, deal string
		held        map[string]time.Duration
	}{
		"two players":               {"human,human,human", none, map[string]time.Duration{"bell1": 0, "bell2": 80 * ms}},
		"in a dead heat":            {"human,human,human", none, map[string]time.Duration{"bell1": 0, "bell2": 0}},
		"with a free bell":          {"human,human,human", none, map[string]time.Duration{"bell1": 0, "bell5": 700 * ms}},
		"one person with two bells": {"human,child", "S1 L1/P1 L1", map[string]time.Duration{"bell1": 0, "bell2": 30 * ms}},
		"with no pile to pay":       {"human,human", "S1/P1 L1", map[string]time.Duration{"bell1": 0, "bell2": 80 * ms}},
	} {
		r := deal(t, c.deal, seats(c.seats)).plays("1s flip1")
		before := r.forget().view().Seats
		for bell, after := range c.held {
			r.press(bell, 1500*ms+after, 3*s)
		}
		r.until(6 * s)
		assert.Equal(t, viewdata.Paused, r.view().Scene, name)
		for _, e := range r.unread {
			assert.Contains(t, []string{"void", "paused"}, e.Verdict+e.Mode, name)
		}
		r.tap("menu").await("mode mode=play")
		assert.Equal(t, before, r.view().Seats, name)
	}
}

func TestAPersonAlonePausesForFreeWithOneBell(t *testing.T) {
	r := playing(t, alone, seed(3))
	before := r.view().Seats
	require.False(t, showsFive(before))
	r.hold("bell1").logs("ring verdict=void", "mode mode=paused").choose("resume").await("mode mode=play")
	assert.Equal(t, before, r.view().Seats)
}

func TestSoDoesThePersonInThePagesDuel(t *testing.T) {
	r := switchOn(t).command(control.StartDuel("child"))
	assert.Equal(t, viewdata.Paused, r.hold("bell1").view().Scene)
}

func TestAWrongRingIsShownAtOnceAndPaysUnlessItBecomesAPause(t *testing.T) {
	r := deal(t, none).plays("1s flip1").forget().press("bell3", 2*s, 1500*ms).press("bell2", 2100*ms, 5*s).until(2010 * ms)
	assert.Equal(t, []sounds.Cue{sounds.Wrong}, r.cues)
	assert.Equal(t, [6]int{1, 1, -2}, r.view().Verdict.Moved)
	r.until(8*s).logs("ring t_us=2000000 verdict=wrong draw=3,4,3", "ring t_us=2100000 verdict=late")

	r = deal(t, none).plays("1s flip1, 2s bell3").press("bell3", 2500*ms, 3*s).press("bell2", 2500*ms, 3*s).until(6 * s)
	r.logs("flip", "ring verdict=wrong draw=3,4,3", "ring", "ring", "mode mode=paused")
}

func TestGuessingWithHeldBellsWorksOnlyOnceAMinute(t *testing.T) {
	r := deal(t, "S1 L1 L1/P1 B5 L1/P1 L1 L1")
	for _, flip := range []string{"flip1", "flip2"} {
		assert.False(t, r.view().Seats[2].SitsOut)
		r.wait(s).tap(flip).wait(100*ms).press("bell3", r.Now, 2100*ms).press("bell5", r.Now+50*ms, 2100*ms).wait(3 * s).tap("menu").await("mode mode=play")
	}
	r.wait(s).tap("flip3").wait(s).tap("flip1").wait(s).tap("flip2").forget().tap("bell3").logs("ring verdict=locked")
}

func TestHandsOnTheBellsCannotPutOffTheNextCardForEver(t *testing.T) {
	r := switchOn(t, seats("human,human,human"))
	for i := range 60 {
		r.press([]string{"bell1", "bell2", "bell3"}[i%3], time.Duration(i)*600*ms+100*ms, 1500*ms)
	}
	assert.Less(t, r.await("flip").At.Duration(), 5*s)
}

func TestALeaderCannotRunTheTimeOutByNotFlipping(t *testing.T) {
	for name, flipsAfter := range map[string]time.Duration{"never": time.Hour, "just in time": 7700 * ms} {
		r := deal(t, "B1 B1 B1 B1 B1 B1/P1 P1 P1", length(5*time.Minute))
		var turns []time.Duration
		for began := event.Micros(0); len(turns) < 3; began = r.wait(20 * s).logs().tap("flip2").await("flip seat=2").At {
			r.CancelEdges(hal.Flip(1))
			turns = append(turns, (r.press("flip1", r.Now+flipsAfter, 40*ms).await("flip seat=1").At - began).Duration())
		}
		assert.InDelta(t, 7900*ms, turns[1], float64(200*ms), name)
		assert.Less(t, turns[2], 2600*ms, name)
	}
}

func TestAPauseCannotSpoilTheFiveOfALastChance(t *testing.T) {
	r := deal(t, "B2/B3 L1", duelRules).plays("1s flip1, 2s flip2, 2.3s menu, 3s bell1")
	r.logs("flip", "flip", "ring seat=1 verdict=right", "mode mode=paused")
}

func TestFreeBellsAloneCannotPauseOtherPeoplesGame(t *testing.T) {
	deal(t, plain).press("bell5", s, 3*s).press("bell6", s, 3*s).wait(5 * s).logs()
}

func TestStrayTapsInThePauseEndNoGame(t *testing.T) {
	r := deal(t, plain).plays("1s menu").forget().press("bell1", 2*s, 1200*ms).plays("2.1s bell2, 2.3s bell2, 2.5s bell2, 2.7s bell2")
	r.wait(4 * s).logs("mode mode=play").tap("menu").choose("quit").tap("bell2").choose("quit").logs("mode mode=paused")
}

func TestALateNextInTheQuizIsNoAnswer(t *testing.T) {
	r := startQuiz(t).wait(17500 * ms).tap("bell1")
	assert.Equal(t, 2, r.view().Quiz.Number)
	assert.Equal(t, viewdata.Watch, r.view().Quiz.Phase)
}

func TestAShortIdleTimeEjectsNobodyFromTheQuizTheLobbyOrANewGame(t *testing.T) {
	hasty := with(func(s *session.Settings) { s.Idle = 15 * time.Second })
	assert.Equal(t, viewdata.Quiz, switchOn(t, hasty).command(control.StartQuiz()).wait(time.Minute).view().Scene)
	r := switchOn(t, hasty, kiosk).tap("bell1", "bell2")
	dealt := r.await("start").At
	assert.Equal(t, 30*s, (r.await("end").At - dealt).Duration())
}

func TestAStuckBellIsNotDealtIn(t *testing.T) {
	for _, settings := range [][]setting{nil, {kiosk}} {
		switchOn(t, settings...).press("bell3", s, time.Hour).plays("1.5s bell1").await("start seats=human,easy")
		r := switchOn(t, settings...).press("bell3", s, time.Hour).wait(time.Minute)
		assert.Zero(t, r.state.LastGame, "by itself it starts nothing")
	}
	r := switchOn(t).tap("bell1", "bell2")
	r.await("start")
	assert.False(t, r.press("bell3", r.Now+s, time.Hour).wait(15 * s).view().Seats[2].Booked)
	assert.Equal(t, int64(1), r.state.LastGame, "nor does it cost the others their game")
}

func TestAKioskLocksTheCountingAid(t *testing.T) {
	r := deal(t, plain, kiosk).command(control.ToggleAid()).tap("menu")
	assert.False(t, r.view().Game.Aid)
	for _, item := range r.view().Menu.Items {
		assert.Empty(t, item.Value, item.Key)
	}
}
