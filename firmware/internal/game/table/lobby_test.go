package table_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
	"halligalli/sounds"
)

func TestAttractDemonstratesTheGameSilentlyAndWithoutEvents(t *testing.T) {
	r := switchOn(t)
	assert.Equal(t, []sounds.Cue{sounds.Startup}, r.cues)
	assert.Equal(t, viewdata.Title, r.logs("mode mode=attract").view().Scene)
	view := r.wait(20 * s).view()
	assert.True(t, view.Game.Demo)
	assert.Less(t, view.Seats[0].Draw+view.Seats[1].Draw+view.Seats[2].Draw+view.Seats[3].Draw, 56)
	assert.Empty(t, r.wait(10*time.Minute).cues)
	assert.Empty(t, r.logs().stored)
}

func TestAnyBellOpensTheLobbyAndTheGameStartsTenSecondsAfterTheLastChange(t *testing.T) {
	r := switchOn(t).forget().plays("20s bell4, 25s bell2").wait(10 * s)
	assert.Equal(t, []sounds.Cue{sounds.Join, sounds.Join, sounds.Countdown, sounds.Countdown, sounds.Countdown}, r.cues)
	r.logs("mode mode=lobby t_us=20000000", "mode mode=play", "start t_us=35000000 seats=-,human,-,human rules=classic turn=2")
}

func TestOnePersonAloneGetsAComputerOpponent(t *testing.T) {
	switchOn(t).tap("bell1").await("start seats=human,easy rules=duel")
}

func TestALaterTapLeavesButDrummingDoesNot(t *testing.T) {
	r := switchOn(t).plays("1s bell1, 1.1s bell2, 1.9s bell2, 2.8s bell2, 3.7s bell2")
	assert.Equal(t, "human,human,-,-,-,-", r.players())
	assert.Equal(t, "human,easy,-,-,-,-", r.plays("4.7s bell2").wait(s).players())
	r.await("start t_us=14700000")
}

func TestAnEmptyLobbyGoesBackToAttract(t *testing.T) {
	switchOn(t).plays("1s bell1, 3s bell1").await("mode mode=attract t_us=13000000")
}

func TestHoldingABellOpensTheOptionsAndIsNotATap(t *testing.T) {
	r := switchOn(t).tap("bell1").wait(2 * s).forget().hold("bell1").logs("mode mode=options")
	assert.Zero(t, r.view().Menu.Cursor)
	r.choose("done").hold("bell5").wait(20*s).logs("mode mode=lobby", "mode mode=options", "mode mode=lobby")
	assert.Equal(t, "human,-,-,-,human,-", r.players(), "whoever joins with a long press stays in")
}

func TestAHoldBegunInTimeIsNotCutOffByTheDeal(t *testing.T) {
	switchOn(t).plays("1s bell1").until(10 * s).forget().hold("bell1").logs("mode mode=options")
}

func TestOptionsShapeTheNextGameAndOutliveTheProcess(t *testing.T) {
	r := switchOn(t).hold("bell1").choose("computers").choose("computers").choose("level").choose("aid").choose("tips").choose("sound")
	r.await("start seats=human,normal,normal rules=classic")
	assert.True(t, r.view().Game.Aid)
	assert.Zero(t, r.view().Game.Tips)

	r.command(control.JoinLobby())
	again := r.pullPlug().tap("bell1")
	assert.Equal(t, "human,normal,normal,-,-,-", again.players())
	assert.Equal(t, []sounds.Cue{sounds.Startup}, again.cues, "muted at the table, it still shows that it lives")

	edited := r.pullPlug(with(func(s *session.Settings) { s.Options.Opponent = ai.Child })).tap("bell1")
	assert.Equal(t, "human,child,child,-,-,-", edited.players(), "a config changed since wins, key by key")
	assert.Equal(t, "human,easy,easy,-,-,-", edited.pullPlug().tap("bell1").players(), "and so does changing it back")
}

func TestEverySettingShowsTheValueInForceAndGoesRoundItsValues(t *testing.T) {
	r := switchOn(t).tap("bell1", "bell2", "bell3").hold("bell1")
	for _, option := range options.All {
		if option.Group == options.OnShelf || option.Group == options.InService {
			continue
		}
		want := slices.DeleteFunc(option.Words(), func(word string) bool { return word == options.Auto })
		var seen []string
		for range want {
			seen = append(seen, r.moveTo(option.Key).value())
			r.pick()
		}
		assert.ElementsMatch(t, want, seen, option.Key)
	}
	assert.Equal(t, options.Default(), r.Table.Frame().Options, "a value that auto gives too is auto again")
}

func TestAChosenDuelGivesWayToALargerParty(t *testing.T) {
	switchOn(t, duelRules).tap("bell1", "bell2").await("start rules=duel")
	switchOn(t, duelRules).tap("bell1", "bell2", "bell3").await("start rules=classic")
}

func TestALatecomerBeforeTheFirstVerdictIsDealtIn(t *testing.T) {
	r := switchOn(t).tap("bell1", "bell2")
	r.await("flip")
	r.tap("bell3").logs("end reason=abandoned winners=", "mode mode=play", "start seats=human,human,human turn=1")
	assert.Empty(t, r.state.Standings)
}

func TestALaterLatecomerIsBookedForTheRematchAndTheDealMovesOn(t *testing.T) {
	r := switchOn(t, with(func(s *session.Settings) { s.Options.Length = options.Length(time.Minute) })).tap("bell1", "bell2")
	r.await("flip")
	r.tap("bell1").wait(2 * s).forget().tap("bell5")
	assert.True(t, r.view().Seats[4].Booked)

	over := r.await("mode mode=result").At.Duration()
	r.until(over + 2700*ms).tap("bell1").logs()
	r.wait(200*ms).tap("bell2", "bell1").logs("mode mode=lobby")
	r.wait(3 * s).tap("bell5") // a booked player who taps with the others stays in
	r.await("start seats=human,human,-,-,human turn=2")
}

func TestAGameDealtByFlagTakesNoLatecomersAndKeepsItsComputersForTheRematch(t *testing.T) {
	r := switchOn(t, seats("human,-,hard")).forget().tap("bell2", "bell3").logs()
	r.await("mode mode=result")
	r.wait(3 * s).tap("bell1").await("start seats=human,-,hard turn=3")
}

func TestThePagesButtonsStartADuelAPartyOrTheQuiz(t *testing.T) {
	r := switchOn(t, with(func(s *session.Settings) { s.Options.Rules = "classic" })).forget().command(control.StartDuel(ai.Hard))
	r.logs("mode mode=play", "start seats=human,hard rules=duel")
	assert.True(t, r.command(control.ToggleAid()).view().Game.Aid)
	r.command(control.JoinLobby()).logs("end reason=abandoned", "mode mode=lobby")
	r.command(control.StartQuiz()).logs("mode mode=quiz")
}

func TestTheQuizAsksTenTablesWithEveryTrapAndKeepsTheScore(t *testing.T) {
	fives := map[string]bool{
		"five": true, "single": true, "four-one": true, "cover-makes": true,
		"four": false, "six": false, "two-fruits": false, "cover-breaks": false,
	}
	for n := range 20 {
		r := switchOn(t, seed(n)).hold("bell1").choose("quiz")
		asked := map[string]bool{}
		for number := 1; number <= 10; number++ {
			for r.view().Quiz.Phase != viewdata.Ask {
				r.wait(100 * ms)
			}
			q := r.wait(300 * ms).view().Quiz
			require.Equal(t, number, q.Number)
			asked[string(q.Lesson)] = engine.Classic(2).MayRing(q.Tops)
			assert.Equal(t, q.Lesson == "cover-makes" || q.Lesson == "cover-breaks", engine.Classic(2).MayRing(q.Before) != engine.Classic(2).MayRing(q.Tops))
			if engine.Classic(2).MayRing(q.Tops) != (number == 3) {
				r.tap("bell2")
			} else {
				r.wait(4 * s)
			}
			require.Equal(t, viewdata.Explain, r.view().Quiz.Phase)
			r.wait(s).tap("bell1")
		}
		assert.Equal(t, fives, asked)
		assert.Equal(t, viewdata.Tally, r.view().Quiz.Phase)
		assert.Equal(t, [10]bool{true, true, false, true, true, true, true, true, true, true}, r.view().Quiz.Correct)
		r.forget().hold("bell1").logs("mode mode=lobby")
	}
}

func TestAKioskLocksTheOptionsLimitsTheGameAndClearsTheStandings(t *testing.T) {
	r := switchOn(t, kiosk).forget().hold("bell1").tap("menu").logs("mode mode=lobby")
	assert.Equal(t, "human,easy,-,-,-,-", r.players())

	r = switchOn(t, kiosk, seats("easy,easy"))
	r.await("end reason=time-limit t_us=300000000")
	assert.Len(t, r.state.Standings, 2)
	r.await("mode mode=attract")
	assert.Empty(t, r.state.Standings)
	assert.Equal(t, 1, r.state.Records.Games)
}
