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
	"halligalli/firmware/internal/game/table"
)

func (r *room) unplugScreen() *room {
	r.Reply(r.Now, table.Reply{At: r.Now, Failed: true, Unplugged: true})
	return r.wait(10 * ms)
}

func (r *room) replugScreen() *room {
	r.Reply(r.Now, table.Reply{At: r.Now, Replugged: true})
	return r.wait(10 * ms)
}

// lastChanceWithFive has seat 1 without a card to flip, in front of five bananas.
func lastChanceWithFive(t *testing.T) *room {
	t.Helper()
	return deal(t, "B2/B3 L1", duelRules).fit(onUSB, onUSB).plays("1s flip1, 2s flip2").forget()
}

func TestALastChanceWaitsForTheScreenAndItsFiveCanStillBeWon(t *testing.T) {
	r := lastChanceWithFive(t).unplugScreen().wait(time.Minute).logs("mode mode=paused")
	r.tap("menu").wait(time.Minute).logs("mode mode=play", "mode mode=paused") // nobody can play on blind
	r.replugScreen().tap("menu").await("mode mode=play")
	r.wait(2 * s).tap("bell1").logs("ring seat=1 verdict=right")
}

func TestAnUnpluggedBellDoesNotSpoilTheFiveOfALastChanceButAPowerCutDoes(t *testing.T) {
	r := lastChanceWithFive(t).fit(unplugged, onUSB).wait(time.Minute).fit(onUSB, onUSB)
	r.await("mode mode=play")
	r.wait(s).tap("bell1").logs("ring seat=1 verdict=right")

	r = lastChanceWithFive(t).pullPlug().tap("bell1")
	r.await("mode mode=play")
	r.wait(s).tap("bell1").logs("ring seat=1 verdict=void")
}

func TestAFiveThatWasSeenBeforeABreakIsNotTimed(t *testing.T) {
	timed := func(r *room) int {
		r.wait(300 * ms).tap("bell1").logs("ring seat=1 verdict=right")
		var game saved.Game
		require.NoError(t, json.Unmarshal(r.Table.State().Unfinished, &game))
		return game.Stats[0].Timed
	}
	assert.Equal(t, 1, timed(lastChanceWithFive(t)))
	r := lastChanceWithFive(t).unplugScreen().replugScreen().tap("menu")
	r.await("mode mode=play")
	assert.Zero(t, timed(r.forget()))
}

func TestAnUnpluggedScreenSpoilsAnyOtherFive(t *testing.T) {
	r := deal(t, five).plays("1s flip1").unplugScreen().replugScreen().tap("menu")
	r.await("mode mode=play")
	r.wait(2 * s).tap("bell1").logs("ring seat=1 verdict=void")
}

func TestTheQuizWaitsForTheScreenAndAsksItsOpenQuestionAgain(t *testing.T) {
	r := startQuiz(t).untilAsked().wait(s).tap("bell1").untilAsked().wait(s)
	asked := r.view().Quiz
	require.Equal(t, 2, asked.Number)
	assert.Equal(t, asked, r.unplugScreen().tap("bell1", "menu").hold("bell2").wait(10*time.Minute).view().Quiz)
	assert.Equal(t, viewdata.Intro, r.replugScreen().view().Quiz.Phase)
	assert.Equal(t, asked, r.untilAsked().view().Quiz)

	explained := r.wait(s).tap("bell1").view().Quiz
	assert.Equal(t, explained, r.unplugScreen().wait(time.Minute).replugScreen().wait(4*s).view().Quiz)
}

func TestAQuizWithoutAScreenIsGivenUpAsAPausedGameIs(t *testing.T) {
	rest := startQuiz(t).forget().unplugScreen().await("mode mode=attract")
	assert.Equal(t, time.Hour, rest.At.Duration())
}

func (r *room) setPagesHidden(hidden bool) *room { return r.command(control.SetPagesHidden(hidden)) }

func TestALastChanceWaitsForAHiddenPage(t *testing.T) {
	r := lastChanceWithFive(t).setPagesHidden(true).wait(time.Minute).logs("mode mode=paused")
	r.setPagesHidden(false).tap("menu").await("mode mode=play")
	r.wait(2 * s).tap("bell1").logs("ring seat=1 verdict=right")
}

func TestTheQuizWaitsForAHiddenPageAndAsksItsOpenQuestionAgain(t *testing.T) {
	r := startQuiz(t).untilAsked().wait(s)
	asked := r.view().Quiz
	assert.Equal(t, asked, r.setPagesHidden(true).wait(10*time.Minute).view().Quiz)
	assert.Equal(t, viewdata.Intro, r.setPagesHidden(false).view().Quiz.Phase)
	assert.Equal(t, asked, r.untilAsked().view().Quiz)
}

func TestTheCountOfThreeBeginsAgainWhenItCanBeSeenAgain(t *testing.T) {
	r := deal(t, five).tap("menu").tap("menu").setPagesHidden(true).wait(2 * s).setPagesHidden(false).forget()
	seenAt := r.Now
	assert.InDelta(t, 3*s, r.await("mode mode=play").At.Duration()-seenAt, float64(100*ms))
}
