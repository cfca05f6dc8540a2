package table_test

import (
	"math/rand/v2"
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
	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
	"halligalli/sounds"
)

var oneBell = with(func(s *session.Settings) {
	s.NoMenuButton = true
	for i := range s.Seats {
		s.Seats[i] = seating.Seat{NoBell: i > 0, NoFlipButton: true}
	}
})

func (r *room) knock() *room { return r.press("bell1", r.Now+ms, 6*s).wait(6200 * ms) }

func (r *room) pick() *room {
	return r.pressFor("bell1", time.Duration(r.Table.Frame().Options.Hold)+100*ms)
}

func (r *room) dials(code string) *room {
	r.t.Helper()
	for _, digit := range code {
		require.EqualValues(r.t, "lock", r.view().Service.Name)
		for range (int(digit-'0') - r.view().Service.Dial + 10) % 10 {
			r.tap("bell1")
		}
		r.pick()
	}
	return r
}

// inService opens a kiosk's service menu with the first bell alone.
func (r *room) inService() *room {
	r.t.Helper()
	require.EqualValues(r.t, "menu", r.knock().dials(serviceCode).view().Service.Name)
	return r
}

func TestOneBellOpensTheServiceMenu(t *testing.T) {
	switchOn(t, kiosk, oneBell).forget().inService().choose("done").
		logs("mode mode=lobby", "mode mode=lock", "mode mode=service", "mode mode=attract")
	switchOn(t, oneBell).hold("bell1").forget().choose("service").dials(serviceCode).wait(31*s).
		logs("mode mode=lock", "mode mode=service", "mode mode=attract")
}

func TestTheLockKeepsNobodyFromPlaying(t *testing.T) {
	r := switchOn(t, kiosk).tap("bell2").knock()
	assert.Equal(t, viewdata.Lobby, r.view().Scene, "somebody else has joined")

	r = switchOn(t, kiosk).knock().tap("bell3")
	assert.Equal(t, "easy,-,human,-,-,-", r.players(), "another bell joins at once")

	r = switchOn(t, kiosk).knock()
	for range 21 {
		r.tap("bell1")
	}
	assert.Equal(t, "human,easy,-,-,-,-", r.players(), "and so does drumming")

	switchOn(t, kiosk).knock().forget().wait(21*s).logs("mode mode=lobby", "mode mode=attract")
}

func TestAfterThreeWrongCodesTheLockTakesOneInFiveMinutes(t *testing.T) {
	r := switchOn(t, kiosk).knock().dials("254160")
	assert.True(t, r.view().Service.Refused)
	assert.EqualValues(t, "barred", r.dials("000000").dials("111111").view().Service.Name)
	assert.EqualValues(t, "barred", r.wait(3*time.Minute).knock().view().Service.Name)
	assert.EqualValues(t, "barred", r.wait(2*time.Minute).knock().dials("222222").view().Service.Name)
	r.wait(5 * time.Minute).inService()
}

// This masher never rests, has one bell, and knows all but the code: it holds for the lock, and then
// taps and holds at random.
func TestAWeekOfMashingNeverOpensTheServiceMenu(t *testing.T) {
	const week = 7 * 24 * time.Hour
	r, rng, refused := switchOn(t, kiosk, oneBell), rand.New(rand.NewPCG(1, 2)), 0
	for r.forgetful = true; r.Now < week; r.forget() {
		r.events = nil
		switch view := r.view(); {
		case view.Service.Name == "lock" && rng.IntN(4) > 0:
			r.tap("bell1")
		case view.Service.Name == "lock":
			if after := r.pick().view().Service; after.Refused {
				refused++
			}
		case view.Service.Name == "barred":
			r.wait(view.Countdown.To - r.Now)
		case view.Scene == viewdata.Play && !view.Game.Demo:
			r.wait(3 * time.Minute)
		default:
			r.knock()
		}
		for _, e := range r.unread {
			if e.Mode == "service" {
				require.Fail(t, "the menu opened", "at %v", r.Now)
			}
		}
	}
	assert.InDelta(t, int(week/(5*time.Minute)), refused, 100, "the masher had nearly every try that the lock allows")
}

func TestTheOperatorsChoicesOutlastVisitorsAndRestarts(t *testing.T) {
	r := switchOn(t, kiosk).inService().choose("volume").chooseLanguage("de").choose("rules").choose("length")
	want := options.Default()
	want.Volume, want.Language, want.Rules, want.Length = 60, "de", "duel", options.Length(3*time.Minute)
	assert.Equal(t, 60, r.Out.Volume)
	r.choose("done").tap("bell1").await("start rules=duel")
	r.await("mode mode=attract")
	assert.Equal(t, want, r.Table.Frame().Options)
	r = r.pullPlug(kiosk)
	assert.Equal(t, want, r.Table.Frame().Options)
	assert.Equal(t, "de", r.view().Language)

	assert.Equal(t, options.Default(), r.pullPlug().Table.Frame().Options, "they are the kiosk's alone")
	edited := r.pullPlug(kiosk, with(func(s *session.Settings) { s.Options.Volume = 33 }))
	assert.Equal(t, 33, edited.Out.Volume, "a config changed since wins")
	assert.Equal(t, 20, edited.inService().choose("volume").Out.Volume, "and the menu goes down from there")
}

func TestTheHostsChoiceLastsAtAKioskAndAVisitorsDoesNot(t *testing.T) {
	r := switchOn(t, kiosk, length(10*s)).tap("bell1", "bell2")
	r.await("mode mode=result")
	r.wait(4 * s).pick()
	require.True(t, r.Table.Frame().Options.ForFamily)
	r.command(func(h control.Remote) { require.NoError(t, h.SetOption("volume", "20")) })
	kept := r.pullPlug(kiosk, length(10*s)).Table.Frame().Options
	assert.Equal(t, 20, kept.Volume)
	assert.False(t, kept.ForFamily)
}

func TestAKioskOffersOnlyLengthsThatItKeepsTo(t *testing.T) {
	r := switchOn(t, kiosk).inService()
	for _, want := range []string{"3m", "5m", "3m"} {
		menu := r.choose("length").view().Menu
		assert.Equal(t, want, menu.Items[menu.Cursor].Value)
	}
}

func TestTheButtonTestAnswersEveryButtonAndLightsEveryLamp(t *testing.T) {
	r := switchOn(t, kiosk, with(func(s *session.Settings) { s.Seats[4].NoBell = true })).inService().choose("button-test")
	r.forget().tap("menu", "flip2", "bell6").press("flip3", r.Now+ms, s).wait(100 * ms)
	for i, button := range r.view().Service.Buttons {
		name := hal.Button(i).String()
		assert.Equal(t, name == "menu" || name == "flip2" || name == "bell6" || name == "flip3", button.Tested, name)
		assert.Equal(t, name == "flip3", button.Down, name)
		assert.Equal(t, hal.Button(i).Seat() != 5, button.Fitted, name)
	}
	assert.Equal(t, []sounds.Cue{sounds.Tick, sounds.Tick, sounds.Tick, sounds.Tick}, r.cues)
	var lit [6]views.Lamp
	for range 5 {
		seat := r.wait(700 * ms).view().Service.Lamp
		lit[seat-1] = r.Table.Frame().Lamps[seat-1]
	}
	assert.Equal(t, [6]views.Lamp{views.Lit, views.Lit, views.Lit, views.Lit, views.Dark, views.Lit}, lit)
	assert.EqualValues(t, "menu", r.hold("bell2").view().Service.Name)
}

func TestTheHostsLampTestEndsByItself(t *testing.T) {
	r := switchOn(t).command(control.Remote.TestLamps)
	assert.NotContains(t, r.Table.Frame().Lamps, views.Dark)
	assert.Zero(t, r.wait(5*s).Table.Frame().Lamps)
}

func TestTapsGoThroughTheUsageAndBack(t *testing.T) {
	r := switchOn(t, kiosk).inService().choose("usage")
	for _, want := range []string{"games", "hours", "buttons", "buttons", "buttons", "menu"} {
		assert.EqualValues(t, want, r.view().Service.Name)
		r.tap("bell1")
	}
}

func TestResettingTheRecordsTakesAConfirmation(t *testing.T) {
	state := saved.State{Records: saved.Records{Games: 7}, Usage: saved.Usage{Total: saved.Tally{Games: 9}}}
	r := switchOnWith(t, state, kiosk).inService().choose("reset-records").pick()
	assert.Equal(t, 7, r.shows(viewdata.Service).state.Records.Games, "a wrong digit cancels")
	assert.Zero(t, r.choose("reset-records").confirm().state.Records)
	assert.Equal(t, 9, r.state.Usage.Total.Games)
}

// offWithin reports whether the table asks to be switched off in that time.
func (r *room) offWithin(length time.Duration) bool {
	for end := r.Now + length; r.Next() < end; {
		if r.step(r.Next()); r.Out.PowerOff {
			return true
		}
	}
	return false
}

func TestSwitchingOffTakesAConfirmationAndSaysGoodbye(t *testing.T) {
	r := switchOn(t, kiosk).inService().choose("power-off")
	assert.False(t, r.offWithin(5*s))
	assert.EqualValues(t, "off", r.confirm().tap("bell1", "menu").view().Service.Name)
	assert.NotEmpty(t, r.state.Usage.Buttons, "the presses are saved first")
	assert.True(t, r.offWithin(4*s))
}

func TestAGameComesBackAfterTheHostHasSwitchedOff(t *testing.T) {
	r := switchOn(t).tap("bell1", "bell2")
	r.await("flip")
	assert.True(t, r.command(control.Remote.PowerOff).offWithin(5*s))
	r.logs("mode mode=off")
	assert.Equal(t, viewdata.Paused, r.pullPlug().view().Scene)
}

func TestAServiceMenuThatIsMashedAndLeftAlwaysCloses(t *testing.T) {
	seen := map[string]bool{}
	for n := range 60 {
		r, rng := switchOn(t, kiosk, seed(n)).inService(), rand.New(rand.NewPCG(uint64(n), 3))
		for i := 0; i < 200 && r.view().Scene == viewdata.Service; i++ {
			length := []time.Duration{40 * ms, 40 * ms, 40 * ms, 1100 * ms, 2100 * ms, 12 * s}[rng.IntN(6)]
			r.press(hal.Button(rng.IntN(hal.ButtonCount-1)).String(), r.Now+ms, length).wait(length + 200*ms)
			seen[string(r.view().Service.Name)] = true
		}
		assert.NotEqual(t, viewdata.Service, r.wait(61*s).view().Scene, "seed %d", n)
		assert.Equal(t, r.Table.Frame().Options, r.pullPlug(kiosk).Table.Frame().Options, "seed %d", n)
	}
	assert.Subset(t, seen, map[string]bool{"test": true, "games": true, "buttons": true})
}
