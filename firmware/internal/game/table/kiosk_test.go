package table_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
	"halligalli/hal"
)

var shortGames = length(40 * s)

// knows tells the table that it is that hour of 14 March.
func (r *room) knows(hour int) *room {
	r.Wall = time.Date(2026, 3, 14, hour, 0, 0, 0, time.FixedZone("", 3600))
	return r.wait(ms)
}

// visit plays a game on the first two bells, of which the first rings every five that quickly, up to
// the end of the winner's cheer.
func (r *room) visit(reaction time.Duration) *room {
	r.t.Helper()
	r.forget().tap("bell1", "bell2").await("start")
	for r.view().Scene == viewdata.Play {
		var tops engine.Tops
		view := r.view()
		for i, seat := range view.Seats {
			tops[i] = seat.Top
		}
		if view.Rules.MayRing(tops) && view.Game.Ended == "" {
			r.press("bell1", r.Now+reaction, 40*ms).wait(reaction + 100*ms)
		}
		r.step(r.Next())
	}
	return r.forget().wait(3100 * ms)
}

func (r *room) leaves() *room {
	r.t.Helper()
	r.await("mode mode=attract")
	return r
}

// pages has what the demonstration shows in five minutes, by Scores.List.
func (r *room) pages() map[string]viewdata.Scores {
	pages := map[string]viewdata.Scores{}
	for range 75 {
		if view := r.wait(4 * s).view(); view.Scene == viewdata.Records {
			pages[string(view.Scores.List)] = view.Scores
		}
	}
	return pages
}

func TestARecordGetsANicknameFromTheBell(t *testing.T) {
	r := switchOn(t, kiosk, shortGames).visit(400 * ms)
	honour := r.view().Achievements[0]
	require.Equal(t, viewdata.NewRecord, r.view().Scene)
	assert.EqualValues(t, "ever", honour.List)
	assert.Equal(t, 1, honour.Rank)
	assert.Zero(t, r.view().Achievements[1])
	assert.Equal(t, honour.Nickname, r.state.Records.Quickest[0].Nickname, "it has one before anything is picked")

	picked := r.tap("bell1", "bell1").view().Achievements[0].Nickname
	assert.NotEqual(t, honour.Nickname, picked)
	assert.Equal(t, viewdata.Result, r.pick().logs().view().Scene, "the log has no word of it")
	assert.Equal(t, picked, r.state.Records.Quickest[0].Nickname)
	assert.Equal(t, picked, r.state.Records.MostFives.Nickname)
	assert.NotEqual(t, picked, r.visit(300 * ms).view().Achievements[0].Nickname, "the table cannot know who plays the rematch")
	assert.NotEqual(t, picked, r.leaves().visit(350 * ms).view().Achievements[0].Nickname, "the next visitor gets a free one")
	assert.Len(t, r.state.Records.Quickest, 3, "one seat has had three")

	assert.Equal(t, viewdata.Result, switchOn(t, shortGames).visit(400*ms).view().Scene, "only at a kiosk")
}

func TestPickingANicknameHoldsNobodyUp(t *testing.T) {
	r := switchOn(t, kiosk, shortGames).visit(400 * ms).tap("bell1")
	showing := r.view().Achievements[0].Nickname
	r.tap("bell4").logs("mode mode=lobby")
	assert.Equal(t, showing, r.state.Records.Quickest[0].Nickname)

	r = switchOn(t, kiosk, shortGames).visit(400 * ms)
	assert.Equal(t, viewdata.Result, r.wait(8*s).view().Scene, "left alone")

	r = switchOn(t, kiosk, shortGames).visit(400 * ms)
	for range 105 {
		r.tap("bell1")
	}
	assert.Equal(t, viewdata.Lobby, r.view().Scene, "after 20 s of drumming")
}

func TestTodaysBestsLastUntilMidnight(t *testing.T) {
	var state saved.State
	for range 5 {
		state.Records.Quickest = append(state.Records.Quickest, saved.Record{Who: saved.Who{Seat: 2, Player: "human"}, Reaction: 250_000, Nickname: "star"})
	}
	state.Records.MostFives = &saved.Record{Who: saved.Who{Seat: 2, Player: "human"}, Fives: 99}
	r := switchOnWith(t, state, kiosk, shortGames).knows(22).visit(400 * ms)
	assert.EqualValues(t, "today", r.view().Achievements[0].List)

	r = r.leaves().pullPlug(kiosk).knows(23)
	pages := r.pages()
	assert.InDelta(t, 400*ms, pages["today"].Quickest[0].Time, float64(20*ms))
	assert.Equal(t, 250*ms, pages["ever"].Quickest[4].Time)
	assert.NotContains(t, r.wait(time.Hour).pages(), "today")
}

func TestWithoutAClockTheBestsAreThoseSinceSwitchingOn(t *testing.T) {
	r := switchOn(t, kiosk, shortGames).visit(400 * ms).leaves()
	assert.Contains(t, r.pages(), "since-start")
	assert.NotContains(t, r.pullPlug(kiosk).pages(), "since-start")
	assert.Contains(t, r.knows(23).pages(), "today", "the time has come over the network")
	assert.NotContains(t, r.wait(time.Hour).pages(), "today")
}

func TestTheEventGreetsBetweenAllDemonstrations(t *testing.T) {
	logo := image.NewRGBA(image.Rect(0, 0, 4, 4))
	r := switchOn(t, with(func(s *session.Settings) { s.Operator.Title, s.Operator.Logo = "Fair", logo }))
	assert.Equal(t, "Fair", r.view().Title)
	assert.Same(t, logo, r.view().Logo)
	for at, scene := range []viewdata.Scene{viewdata.Welcome, viewdata.Title, viewdata.Play} {
		assert.Equal(t, scene, r.until(time.Duration(1+8*at)*s).view().Scene)
	}
	assert.Equal(t, viewdata.Welcome, r.until(57*s).view().Scene)
}

func TestQuietHoursRestTheDemonstrationAndTurnTheSoundDown(t *testing.T) {
	nights := with(func(s *session.Settings) {
		s.Operator.QuietHours, _ = calendar.ParseHours("22-7")
		s.Operator.QuietVolume = 10
	})
	r := switchOn(t, kiosk, nights).wait(time.Minute)
	assert.Equal(t, 80, r.Out.Volume, "a table that does not know the time has none")
	assert.Equal(t, 80, r.knows(21).wait(59*time.Minute).Out.Volume)
	assert.Equal(t, viewdata.QuietHours, r.wait(2*time.Minute).view().Scene)
	assert.Equal(t, 10, r.tap("bell1").Out.Volume)
	r.await("start")
	assert.Equal(t, viewdata.QuietHours, r.leaves().view().Scene)
	assert.Equal(t, 80, r.inService().Out.Volume, "the volume is set by ear")
	assert.NotEqual(t, viewdata.QuietHours, r.wait(9*time.Hour).view().Scene)
	assert.Equal(t, 80, r.Out.Volume)
}

func TestTheHostSetsOnlyAClockThatIsUnknown(t *testing.T) {
	r := switchOn(t, shortGames)
	for _, hour := range []int{9, 15} {
		r.command(func(h control.Remote) { h.SetClock(time.Date(2026, 3, 14, hour, 0, 0, 0, time.UTC)) })
	}
	used := r.visit(400 * ms).status().Usage
	assert.Equal(t, [24]int{9: 1}, used.Hours)
	assert.Equal(t, []saved.Day{{Date: "2026-03-14", Tally: saved.Tally{Games: 1, Players: 2}}}, used.Days)
}

func TestUsageCountsGamesPlayersAndWalkAways(t *testing.T) {
	r := switchOn(t, kiosk).knows(14).tap("bell1", "bell2")
	r.await("flip")
	r.tap("bell3").leaves() // dealing a latecomer in makes no second game
	r.tap("bell1").await("flip")
	r.tap("menu").choose("quit").confirm()
	want := saved.Tally{Games: 2, Players: 4, WalkAways: 1}
	assert.Equal(t, want, r.state.Usage.Total)
	assert.Equal(t, []saved.Day{{Date: "2026-03-14", Tally: want}}, r.state.Usage.Days)

	computers := switchOn(t, seats("easy,easy"), shortGames)
	computers.await("end")
	assert.Zero(t, computers.state.Usage)
}

func TestPressesShowAWearingSwitchAndWriteNothingByThemselves(t *testing.T) {
	r := switchOn(t, kiosk)
	for range 120 {
		r.press("flip2", r.Now+ms, 2*ms).press("flip2", r.Now+4*ms, 2*ms).press("flip2", r.Now+10*ms, 40*ms).tap("flip3")
	}
	assert.Zero(t, r.state)

	buttons := r.inService().view().Service.Buttons
	assert.Equal(t, viewdata.ButtonState{Fitted: true, Presses: 120, Bounce: 9 * ms, Wearing: true}, buttons[hal.Flip(2)])
	assert.Equal(t, viewdata.ButtonState{Fitted: true, Presses: 120}, buttons[hal.Flip(3)])
	used := r.choose("done").pullPlug(kiosk).status().Usage
	worn := saved.ButtonUsage{Name: "flip2", Presses: 120, Bounce: event.MicrosOf(9 * ms), FirstBounce: event.MicrosOf(9 * ms)}
	assert.Contains(t, used.Buttons, worn)
}

func TestAKioskAllowsALoginOnlyInItsServiceMenu(t *testing.T) {
	allows := func(r *room) bool { return new(r.Table.Frame()).AllowsLogin() }
	assert.True(t, allows(playing(t, pair)))
	assert.False(t, allows(playing(t, pair, kiosk)))
	r := switchOn(t, kiosk)
	assert.False(t, allows(r))
	assert.False(t, allows(r.knock()), "the lock")
	assert.True(t, allows(r.dials(serviceCode)))
	assert.False(t, allows(r.choose("done")))
}
