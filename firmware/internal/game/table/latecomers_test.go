package table_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/session"
)

// playing is a game that the lobby has dealt for those bells, at its first card.
func playing(t *testing.T, bells []string, settings ...setting) *room {
	r := switchOn(t, settings...).tap(bells...)
	r.await("flip")
	return r.forget()
}

var alone, pair = []string{"bell1"}, []string{"bell1", "bell2"}

func TestAgainstTheComputerItTakesASecondDeliberateRingToJoin(t *testing.T) {
	for bell, want := range map[string]string{"bell2": "human,human", "bell4": "human,-,-,human"} {
		r := playing(t, alone).tap(bell)
		assert.EqualValues(t, "ring-again", r.view().Notice.Why)
		r.tap(bell, bell, bell).wait(5 * s).tap(bell)
		assert.EqualValues(t, "ring-again", r.view().Notice.Why, "neither drumming nor a much later tap decides")
		assert.False(t, slices.ContainsFunc(r.events, func(e event.Event) bool { return e.Event == "end" }))
		playing(t, alone).tap(bell).wait(500 * ms).tap(bell).await("start seats=" + want)
	}
}

func TestALatecomerIsBookedInAPauseAndThroughARestartAndWorksNoMenu(t *testing.T) {
	r := playing(t, pair).tap("menu", "bell4").hold("bell4")
	assert.Equal(t, viewdata.Notice{Seat: 4, Why: "booked", Shown: r.view().Notice.Shown}, r.view().Notice)
	assert.Equal(t, viewdata.Menu{Items: r.view().Menu.Items}, r.logs("mode mode=paused").view().Menu)

	r = r.pullPlug().tap("bell5")
	assert.True(t, r.view().Seats[3].Booked)
	assert.Zero(t, r.view().Menu, "a tap still plays on")
	r.tap("bell1").await("mode mode=play")
}

func TestAFreeBellThatAnswersStillThereDoesNothingElse(t *testing.T) {
	r := playing(t, pair, with(func(s *session.Settings) { s.Idle = time.Minute }))
	for r.view().StillThere == (viewdata.Span{}) {
		r.wait(s)
	}
	assert.Zero(t, r.tap("bell4").view().StillThere)
	assert.False(t, r.view().Seats[3].Booked)
	assert.Equal(t, int64(1), r.wait(20*s).state.LastGame)
	assert.NotEmpty(t, r.state.Unfinished)
}

func TestAtAKioskANewcomerTakesOverFromPlayersWhoHaveWalkedOffWithin30Seconds(t *testing.T) {
	for _, last := range []string{"bell1", "menu"} {
		for _, gap := range []time.Duration{300 * ms, 2 * s} {
			r := playing(t, alone, kiosk).tap(last).wait(2 * s)
			came := r.Now
			for i := range 5 {
				r.press("bell4", came+time.Duration(i)*gap, 40*ms)
			}
			assert.Less(t, r.await("start seats=easy,-,-,human").At.Duration()-came, 30*s)
		}
	}
}

func TestAKiosksPlayerWhoIsStillThereKeepsTheGame(t *testing.T) {
	r := playing(t, pair, kiosk).tap("bell1").wait(2*s).tap("bell4", "bell4", "bell4").wait(15 * s)
	assert.NotZero(t, r.tap("bell4").view().StillThere, "the newcomer cannot answer")
	r.tap("bell2").wait(time.Minute)
	assert.Equal(t, int64(1), r.state.LastGame)
	assert.NotEmpty(t, r.state.Unfinished)
}

func TestFlipButtonsAndRingsFarApartClaimNoKiosk(t *testing.T) {
	r := playing(t, pair, kiosk).tap("bell1").wait(2*s).tap("flip4", "flip4", "flip4")
	for range 3 {
		r.tap("bell4").wait(15 * s)
	}
	assert.False(t, slices.ContainsFunc(r.wait(20*s).events, func(e event.Event) bool { return e.Reason == "abandoned" }))
}

func TestEveryPressThatDoesNothingIsToldWhy(t *testing.T) {
	for why, r := range map[string]*room{
		"bare":          deal(t, five).plays("0.6s bell1"),
		"covered":       deal(t, "S5 L1/S1 L1").plays("1s flip1, 2s flip2, 2.1s bell1"),
		"again":         deal(t, none).plays("1s flip1, 2s bell3, 4s bell3"),
		"locked":        deal(t, "P1 L1 L1/S1 L1", duelRules).plays("1s flip1, 2s bell1, 4s bell1"),
		"out":           deal(t, "S1/S1 L1/P1 L1").plays("1s flip1, 2s bell1, 4s bell1"),
		"sits-out":      deal(t, "S1/S1 L1/P1 L1", rules("family")).plays("1s flip1, 2s bell1, 4s bell1"),
		"closed":        deal(t, five).plays("1s bell6"),
		"not-your-turn": deal(t, five).plays("1s flip2"),
		"still-there":   deal(t, plain).plays("115s flip1, 115.5s bell1"),
	} {
		assert.EqualValues(t, why, r.view().Notice.Why)
	}
}
