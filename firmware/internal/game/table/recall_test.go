package table_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
)

func stored(t *testing.T, text string) (state saved.State) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &state))
	return state
}

func TestStoredValuesThatNoTableCouldHaveMadeArePassedOverOneByOne(t *testing.T) {
	r := switchOnWith(t, stored(t, `{
		"configured": {"opponent":"easy", "computers":0, "rules":"", "pace":"normal", "aid":false},
		"chosen": {"opponent":"", "computers":-3, "rules":"poker", "pace":7, "aid":true},
		"standings": [{"seat":9,"player":"human"}, {"seat":2,"player":"wizard"}, {"seat":3,"player":"human","wins":1}],
		"records": {"quickest":[{"seat":0,"player":"human"}], "most_fives":{"seat":-1,"player":"human"}},
		"learned": [{"seat":7,"player":"human"}, {"seat":1,"player":"human","reaction_ns":-5,"races":-1}]}`), evenOdds)
	r.tap("bell1").await("start seats=human,easy rules=duel")
	assert.True(t, r.view().Game.Aid)
	assert.Equal(t, []saved.Standing{{Who: saved.Who{Seat: 3, Player: seating.Human}, Wins: 1}}, r.state.Standings)
	assert.Empty(t, r.state.Records.Quickest)
	assert.Nil(t, r.state.Records.MostFives)
	assert.Equal(t, s, r.view().Seats[1].HeadStart)
}

func TestEvenOddsStoredAsAPlainSwitchKeepsItsMeaning(t *testing.T) {
	for chosen, want := range map[string]options.Toggle{"true": options.On, "false": options.Unset} {
		state := stored(t, `{"configured":{"even_odds":false},"chosen":{"even_odds":`+chosen+`}}`)
		assert.Equal(t, want, switchOnWith(t, state).pullPlug().Table.Frame().Options.EvenOdds)
	}
}

func TestHeadStartsStoredWithAGameComeBack(t *testing.T) {
	state := deal(t, plain).state
	odds := `{"odds":{"lineup":["human","human","human","","",""],"learned_ns":[0,400000000,0,0,0,0],"step_ns":40000000},`
	state.Unfinished = append([]byte(odds), state.Unfinished[1:]...)
	assert.Equal(t, 400*ms, switchOnWith(t, state, evenOdds).view().Seats[1].HeadStart)
}

func TestTheRulesFlagLeavesTheChoiceAtTheTableAlone(t *testing.T) {
	chosen := switchOn(t).command(control.Choose("rules", "pairs"))
	flagged := chosen.pullPlug(with(func(s *session.Settings) { s.Rules = "duel" })).command(control.ToggleAid())
	assert.Equal(t, "duel", flagged.Table.Frame().Options.Rules)
	assert.Equal(t, "pairs", flagged.pullPlug().Table.Frame().Options.Rules)
}

func TestInARecalledGameAComputerTakesOverASeatThatHasLostItsBell(t *testing.T) {
	without := func(seats ...int) setting {
		return with(func(s *session.Settings) {
			for _, seat := range seats {
				s.Seats[seat-1].NoBell = true
			}
		})
	}
	r := deal(t, plain).plays("1s flip1")
	assert.Equal(t, "human,easy,human,-,-,-", r.pullPlug(without(2)).players())
	assert.Empty(t, r.pullPlug(without(1, 2, 3)).logs("mode mode=attract").state.Unfinished)
}

func TestTheLastRaceOutlivesTheProcess(t *testing.T) {
	r := deal(t, five).plays("1s flip1, 1.5s bell2, 1.502s bell3")
	want := r.view().Verdict
	want.Shown = viewdata.Span{}
	assert.Equal(t, want, r.pullPlug().hold("bell1").choose("last-call").view().Verdict)
}

func TestABookingOutlivesARestartAtTheResultForAsLongAsTheResultWouldHaveWaited(t *testing.T) {
	r := playing(t, pair, length(20*s)).tap("bell1").wait(2 * s).tap("bell4")
	r.await("mode mode=result")
	assert.Equal(t, "human,-,-,human,-,-", r.pullPlug().wait(time.Minute).tap("bell1").players())
	assert.Equal(t, "human,easy,-,-,-,-", r.pullPlug().wait(5*time.Minute).tap("bell1").players())
}

func TestAPersonGetsNothingOfWhatAComputerWinsInTheirPlace(t *testing.T) {
	r := knowing(t, threeNames, length(time.Minute)).seat(1, 2).tap(pair...)
	r.await("flip")
	r = r.pullPlug(with(func(s *session.Settings) { s.Seats[1].NoBell = true })).tap("bell1")
	r.await("end")
	r.command(func(h control.Remote) { assert.Equal(t, []int{1, 0}, []int{h.People()[0].Games, h.People()[1].Games}) })
}
