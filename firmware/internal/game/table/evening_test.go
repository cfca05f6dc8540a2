package table_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
)

// finished is the result of a game of 20 s, with the bells no longer deaf.
func finished(t *testing.T, bells []string) *room {
	r := playing(t, bells, length(20*s))
	r.await("mode mode=result")
	return r.wait(3 * s).forget()
}

func TestFamilyAndPairsLastFiveMinutesWithEvenOddsUnlessTheConfigSaysOtherwise(t *testing.T) {
	for _, name := range []string{"family", "pairs"} {
		helped := func(r *room) bool {
			return slices.ContainsFunc(r.events, func(e event.Event) bool { return e.HeadStart > 0 })
		}
		r := switchOn(t, seats("child,easy,hard"), rules(name), seed(1), with(func(s *session.Settings) { s.Out, s.Options.Ending = "must-flip", "last-bell" }))
		r.await("end reason=time-limit t_us=300000000")
		assert.True(t, helped(r))
		assert.False(t, slices.ContainsFunc(r.events, func(e event.Event) bool { return e.Event == "out" }))

		r = switchOn(t, seats("child,hard"), rules(name), with(func(s *session.Settings) { s.Options.EvenOdds, s.Options.Length = options.Off, options.ToTheEnd }))
		r.await("end reason=all-cards winners=2")
		assert.False(t, helped(r))
	}
}

func TestPairsReachTheDemonstrationTheQuizAndAResumedGame(t *testing.T) {
	r := switchOn(t, rules("pairs")).wait(10 * s)
	assert.Equal(t, engine.Pairs, r.view().Rules.Goal)
	assert.EqualValues(t, "pair", r.command(control.StartQuiz()).untilAsked().view().Quiz.Lesson)

	r = deal(t, "B2 L1/B3 L1/B2 L1", rules("pairs")).plays("1s flip1, 2s flip2").pullPlug()
	r.tap("bell1").await("mode mode=play")
	r.wait(s).tap("flip3").wait(300*ms).tap("bell2").wait(s).logs("flip", "ring verdict=right")
}

func TestTheResultOffersFamilyIfAPersonWonNoFiveAndOneHeldBellTakesIt(t *testing.T) {
	r := finished(t, pair)
	assert.True(t, r.view().Offer)
	r.hold("bell2").tap("bell1").await("start rules=family seats=human,human")
	r.await("mode mode=result")
	assert.False(t, r.view().Offer)
	assert.Empty(t, r.state.Chosen, "it was for these people")
	r.wait(time.Hour).tap(pair...).await("start rules=classic")

	finished(t, pair).tap("bell2", "bell1").await("start rules=classic")
	assert.False(t, deal(t, "S5/B5").plays("1s flip1, 2s bell1, 4s flip1, 5s bell2").wait(time.Minute).view().Offer)
}

func TestMoreRingsOnTheResultDoNotCancelTheRematch(t *testing.T) {
	r := finished(t, alone)
	r.tap("bell1").wait(1500 * ms).tap("bell1").wait(1500 * ms).tap("bell1").await("start seats=human,easy")
	r = finished(t, pair)
	r.tap("bell1").wait(1500 * ms).tap("bell1").wait(6 * s).tap("bell2").await("start seats=human,human")
}

func TestAChildWhoKeepsTappingIsDealtInWithin40Seconds(t *testing.T) {
	for _, gap := range []time.Duration{300 * ms, 800 * ms, 1200 * ms, 4 * s, 9 * s} {
		for _, bells := range []int{1, 5} {
			r := switchOn(t).plays("1s bell1")
			for i := range 200 {
				r.press(fmt.Sprint("bell", 2+i%bells), 2*s+time.Duration(i)*gap, 40*ms)
			}
			start := r.await("start")
			assert.LessOrEqual(t, start.At.Duration(), 41*s, gap)
			assert.Equal(t, "human", start.Seats[0], gap)
			assert.True(t, bells > 1 || start.Seats[1] == "human", gap)
		}
	}
}

func TestNothingIsDealtWhileSomebodyReadsTheOptions(t *testing.T) {
	r := switchOn(t).tap("bell1", "bell2").hold("bell1").forget()
	for range 60 {
		r.wait(15 * s).tap("bell1").shows(viewdata.Shelf)
	}
	closed := r.await("mode mode=lobby").At
	assert.Equal(t, 10*s, (r.await("start").At - closed).Duration())
}

func TestTwoHeldBellsTakeTheOfferAndBothJoin(t *testing.T) {
	r := finished(t, pair)
	r.press("bell1", r.Now+ms, 1500*ms).press("bell2", r.Now+50*ms, 1500*ms).await("start rules=family seats=human,human")
}

func TestAHoldThatBeginsDuringTheCheerCounts(t *testing.T) {
	r := playing(t, pair, length(20*s))
	r.await("mode mode=result")
	r.press("bell1", r.Now+2500*ms, 2*s).await("start rules=family")
}

func TestDrummingIsNotReady(t *testing.T) {
	switchOn(t).plays("1s bell1, 1.3s bell1, 1.6s bell1, 3s bell1, 3.3s bell1, 3.6s bell1, 3.9s bell1, 8s bell2").await("start t_us=18000000 seats=human,human")
}

func TestPlayersWhoHaveAllRungTwiceSkipTheCountdown(t *testing.T) {
	r := switchOn(t).plays("1s bell1, 1.5s bell2, 3s bell1, 3.3s bell1")
	assert.True(t, r.view().Seats[0].Ready)
	assert.Equal(t, 11500*ms, r.view().Countdown.To, "one is not ready yet")
	r.plays("4s bell2, 4.3s bell2").await("start t_us=7300000 seats=human,human")
}

func TestOwnPaceWaitsForTheFirstFlipAndIsTheDefaultOfADuelOnThePage(t *testing.T) {
	firstFlip := func(r *room) time.Duration { return (-r.await("start").At + r.await("flip").At).Duration() }
	page, duel := with(func(s *session.Settings) { s.OwnPaceInDuels = true }), control.StartDuel(ai.Easy)
	ownPace := func(toggle options.Toggle) setting {
		return with(func(s *session.Settings) { s.Options.OwnPace = toggle })
	}
	assert.Equal(t, 8030*ms, firstFlip(switchOn(t, ownPace(options.On)).tap(pair...)))
	assert.Equal(t, 8030*ms, firstFlip(switchOn(t, page).command(duel)))
	assert.Equal(t, 8030*ms, firstFlip(switchOn(t, page).tap("bell1")))
	for _, r := range []*room{switchOn(t, page, ownPace(options.Off)).command(duel), switchOn(t).tap("bell1")} {
		assert.Less(t, firstFlip(r), 2600*ms)
	}
}

func TestComputerPlayersFollowThePace(t *testing.T) {
	for pace, want := range map[options.Pace][2]time.Duration{options.Relaxed: {2500 * ms, 4 * s}, options.Normal: {s, 2500 * ms}, options.Fast: {s, 1500 * ms}} {
		for n := range 20 {
			at := switchOn(t, seats("easy,easy"), seed(n), with(func(s *session.Settings) { s.Options.Pace = pace })).await("flip").At.Duration() - 30*ms
			assert.True(t, want[0] <= at && at < want[1], "%s: %v", pace, at)
		}
	}
}

func TestOnePersonsBellCallsUpTheStandingsFromAnywhereAndScrollsThem(t *testing.T) {
	var state saved.State
	for seat := 1; seat <= 6; seat++ {
		state.Standings = append(state.Standings, saved.Standing{Who: saved.Who{Seat: seat, Player: "hard"}, Games: 9, Wins: 9 - seat})
	}
	state.Standings = append(state.Standings, saved.Standing{Who: saved.Who{Seat: 1, Player: seating.Human}, Games: 9, Wins: 2})
	for back, callUp := range map[viewdata.Scene]func(*room){
		viewdata.Options: func(r *room) { r.hold("bell1").choose("standings") },
		viewdata.Paused:  func(r *room) { r.await("flip"); r.hold("bell1").choose("standings") },
		viewdata.Result: func(r *room) {
			r.await("mode mode=result")
			assert.Equal(t, 2, r.view().Seats[0].Wins, "the person's, not the computer's who sat there")
			r.wait(35 * s).hold("bell1")
		},
	} {
		r := switchOnWith(t, state, length(time.Minute)).tap("bell1")
		callUp(r)
		assert.Equal(t, viewdata.Standings, r.view().Scene)
		assert.Positive(t, r.view().Scores.Below)
		assert.Equal(t, 6, r.tap("bell1").view().Scores.Above)
		assert.Equal(t, back, r.tap("bell1").view().Scene)
	}
}

func TestAScreenThatStandsIsUprightUnlessSetOtherwise(t *testing.T) {
	upright := func(change func(*session.Settings)) bool { return switchOn(t, with(change)).view().Upright }
	assert.False(t, upright(func(*session.Settings) {}))
	assert.True(t, upright(func(s *session.Settings) { s.Upright = true }))
	assert.True(t, upright(func(s *session.Settings) { s.Options.Facing = "upright" }))
	assert.False(t, upright(func(s *session.Settings) { s.Upright, s.Options.Facing = true, "flat" }))
}

func TestATapAfterTheCheerCountsWhileAnotherBellIsStillDownFromIt(t *testing.T) {
	r := playing(t, pair, length(20*s))
	over := r.await("mode mode=result").At.Duration()
	r.press("bell2", over+2600*ms, 900*ms).press("bell1", over+2700*ms, 40*ms).press("bell1", over+3100*ms, 40*ms)
	assert.Equal(t, over+3100*ms, r.await("mode mode=lobby").At.Duration())
}
