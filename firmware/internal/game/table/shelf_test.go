package table_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
	"halligalli/sounds"
)

func TestAnyGameIsAtMostTenSecondsAwayWithOneBell(t *testing.T) {
	for _, from := range engine.RuleSets() {
		for _, to := range engine.RuleSets() {
			r := switchOn(t, oneBell, rules(from)).tap("bell1").wait(s)
			began := r.Now
			for r.hold("bell1"); r.view().Shelf.Boxes[r.view().Shelf.Cursor].Key != to; {
				r.tap("bell1").wait(200 * ms) // an unhurried two and a half taps a second
			}
			assert.Equal(t, to, r.pick().shows(viewdata.Lobby).view().Rules.Name)
			assert.Less(t, r.Now-began, 10*s, "from %s to %s", from, to)
		}
	}
}

func TestAGameForFewerPlayersThanHaveJoinedCannotBeChosen(t *testing.T) {
	r := switchOn(t).tap("bell1", "bell2", "bell3").hold("bell1")
	for _, key := range []string{"duel", "sprint"} {
		shelf := r.moveTo(key).forget().pick().shows(viewdata.Shelf).view().Shelf
		assert.Equal(t, []sounds.Cue{sounds.Wrong}, r.cues, key)
		assert.True(t, shelf.Boxes[shelf.Cursor].TooMany, key)
		assert.True(t, shelf.Boxes[0].Chosen)
	}
	withComputers := with(func(s *session.Settings) { s.Options.Computers = 3 })
	switchOn(t, withComputers).hold("bell1").choose("duel").await("start rules=duel seats=human,easy")
}

func TestOneChoiceOnTheShelfMakesAnyEditionAGameForAFamily(t *testing.T) {
	r := switchOn(t).tap("bell1", "bell2").hold("bell1").choose("for-family").choose("twist")
	rules := r.view().Rules
	assert.Equal(t, []any{engine.Twist, engine.Never, true, 5 * time.Minute}, []any{rules.Goal, rules.Out, rules.EvenOdds, rules.Limit})
}

func TestWithOutSetToNeverNobodyGoesOutOfAnyEdition(t *testing.T) {
	never := with(func(s *session.Settings) { s.Out = engine.Never })
	for _, name := range []string{"classic", "extreme", "party", "twist"} {
		r := switchOn(t, seats("child,easy,hard"), rules(name), never, length(10*time.Minute))
		assert.Contains(t, []engine.Reason{engine.ByAllCards, engine.ByTimeLimit, engine.ByNoFlips}, r.await("end").Reason, name)
		for _, e := range r.events {
			require.NotEqual(t, "out", e.Event, name)
		}
	}
}

func TestANewEditionShowsItsRuleBeforeTheFirstCardButNotBeforeARematch(t *testing.T) {
	r := switchOn(t, rules("party"), length(20*s)).tap(pair...)
	r.await("mode mode=rules")
	assert.Equal(t, engine.Party, r.tap("bell1", "bell3").shows(viewdata.RulePage).view().Rules.Goal)
	r.wait(3*s).tap("bell2").logs("mode mode=play", "start seats=human,human,human")
	r.await("mode mode=result")
	r.wait(3*s).forget().tap("bell1").wait(10*s).logs("mode mode=lobby", "mode mode=play", "start rules=party")

	r = cupOf(t, 4, nil, rules("junior")).must(startHeat)
	r.await("mode mode=rules")
	r.must(endTournament).shows(viewdata.Title)
}

func TestOneRingStartsARematchOfTheSameGameWithTheSamePeople(t *testing.T) {
	r := knowing(t, threeNames, length(20*s)).seat(1, 2).tap(pair...)
	r.await("mode mode=result")
	for range 4 {
		r.wait(3 * s).tap("bell2")
	}
	r.await("start seats=human,human people=1,2")

	r = switchOn(t, rules("classic"), length(20*s)).command(control.StartDuel(ai.Hard))
	r.await("mode mode=result")
	r.wait(3 * s).tap("bell1").await("start rules=duel seats=human,hard")
}

func TestTheShelfLetsOtherPlayersTakeOverARematch(t *testing.T) {
	finished(t, pair).tap("bell1").hold("bell1").choose("other-players").tap("bell1").await("start seats=human,easy")
}

func TestAKiosksRematchSeatsOnlyThoseWhoRing(t *testing.T) {
	r := playing(t, pair, kiosk, length(20*s))
	r.await("mode mode=result")
	r.wait(3 * s).tap("bell3").await("start seats=easy,-,human")
}

func TestTheOfferOfAFairerGameKeepsTheEdition(t *testing.T) {
	r := playing(t, pair, rules("twist"), length(20*s))
	r.await("mode mode=result")
	rules := r.wait(3 * s).pick().shows(viewdata.Lobby).view().Rules
	assert.Equal(t, []any{engine.Twist, engine.Never, true}, []any{rules.Goal, rules.Out, rules.EvenOdds})
}

func TestPlayersCanFinishEarlyAndHaveAWinner(t *testing.T) {
	for name, finish := range map[string]func(*room){
		"at the table":        func(r *room) { r.tap("menu").choose("finish").confirm() },
		"by phone":            func(r *room) { r.must(control.Remote.FinishGame) },
		"by phone in a pause": func(r *room) { r.tap("menu").must(control.Remote.FinishGame) },
	} {
		r := deal(t, five).plays("1s flip1, 2s bell2").wait(2 * s)
		finish(r)
		r.await("end reason=counted winners=2")
		assert.Equal(t, 1, r.shows(viewdata.Result).state.Standings[0].Wins, name)
	}
}

func TestAPauseThatIsLeftAloneGoesBackToPlayOn(t *testing.T) {
	r := deal(t, five).plays("1s menu").choose("standings").wait(15 * s).shows(viewdata.Paused)
	r.pick().await("mode mode=play")
}

func TestEachEditionKeepsRecordsOfItsOwn(t *testing.T) {
	r := switchOn(t, rules("junior"), length(2*time.Minute)).visit(400 * ms)
	r = r.pullPlug(length(2 * time.Minute)).visit(700 * ms)
	records := r.pullPlug().status().Records
	assert.Equal(t, 2, records.Games)
	assert.InDelta(t, 700*ms, records.Quickest[0].Reaction.Duration(), float64(20*ms))
	assert.InDelta(t, 400*ms, records.Editions["junior"].Quickest[0].Reaction.Duration(), float64(20*ms))
}

func TestEveryEditionComesBackAfterAPowerCut(t *testing.T) {
	for _, name := range engine.RuleSets() {
		r := switchOn(t, rules(name)).tap("bell1")
		r.await("flip")
		before := r.wait(3 * s).tap("bell1").wait(2 * s).tap("menu").wait(s).view()
		after := r.pullPlug().shows(viewdata.Paused).view()
		assert.Equal(t, before.Rules, after.Rules, name)
		assert.Equal(t, before.Seats, after.Seats, name)
		assert.Equal(t, before.Sprint, after.Sprint, name)
	}
}

func TestInExtremeATableThatAWrongRingChangesCountsOnlyAfterTheVerdict(t *testing.T) {
	const piles = "L1 B1 B1/monkey B1 B1/B2 B1 B1"
	r := deal(t, piles, rules("extreme")).plays("1s flip1, 2s flip2, 3s flip3").forget().plays("4s bell1, 5s bell2")
	assert.Equal(t, "L1", r.view().Seats[0].Top.String(), "the verdict shows the lemon that the monkey saw")
	assert.Zero(t, r.until(5600 * ms).view().Seats[0].Top)
	r.plays("6s bell3").logs("ring seat=1 verdict=wrong under_bell=1", "ring seat=2 verdict=late", "ring seat=3 verdict=right reaction_us=500000 draw=2,2,5")

	for held := 1400 * ms; held < 1900*ms; held += 100 * ms {
		r = deal(t, piles, rules("extreme")).plays("1s flip1, 2s flip2, 3s flip3").forget()
		r.press("bell1", 4*s, held).press("bell2", 4500*ms, 2*s).press("bell3", 5550*ms, 40*ms).wait(4 * s)
		for _, e := range r.unread[1:] {
			assert.NotEqual(t, "wrong", e.Verdict, fmt.Sprint(held))
		}
	}
}
