package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
)

var (
	slowHands = with(func(s *session.Settings) { s.Options.SlowHands = true })
	slowPace  = with(func(s *session.Settings) { s.Options.Pace = options.Slow })
)

func holdTime(length time.Duration) setting {
	return with(func(s *session.Settings) { s.Options.Hold = options.Hold(length) })
}

// pressFor presses now, and waits until the bell has come up.
func (r *room) pressFor(name string, length time.Duration) *room {
	return r.press(name, r.Now+ms, length).wait(length + 200*ms)
}

func TestAPressIsATapUntilItHasLastedForTheHoldTime(t *testing.T) {
	for _, hold := range []time.Duration{2500 * ms, 5 * s} {
		short, long := hold-100*ms, hold+100*ms
		r := switchOn(t, holdTime(hold)).pressFor("bell1", short).shows(viewdata.Lobby)
		assert.Equal(t, "human,easy,-,-,-,-", r.players())
		first := r.pressFor("bell1", long).shows(viewdata.Shelf).view().Shelf.Cursor
		assert.Equal(t, first+1, r.pressFor("bell1", short).shows(viewdata.Shelf).view().Shelf.Cursor)
		r.pressFor("bell1", long).shows(viewdata.Lobby).await("start")

		r.pressFor("bell1", short).shows(viewdata.Play)
		r.pressFor("bell1", long).shows(viewdata.Paused)
	}
}

func TestASlowPressAtAKioskDoesNotAskForTheCode(t *testing.T) {
	switchOn(t, kiosk, holdTime(5*s)).pressFor("bell1", 5500*ms).shows(viewdata.Lobby)
	switchOn(t, kiosk, holdTime(5*s)).pressFor("bell1", 6500*ms).shows(viewdata.Service)
}

func TestMenusAndCountdownsWaitLongerForALongerHold(t *testing.T) {
	seconds := func(r *room) int { return int((r.view().Countdown.To - r.view().Countdown.From) / s) }
	for hold, factor := range map[time.Duration]int{s: 1, 3 * s: 2, 5 * s: 3} {
		r := switchOn(t, holdTime(hold), rules("junior")).tap("bell1", "bell2")
		assert.Equal(t, factor*10, seconds(r), "the lobby")
		assert.Equal(t, factor*20, seconds(r.tap("menu")), "the shelf")
		r.await("mode mode=rules")
		assert.Equal(t, factor*12, seconds(r), "the rule page")
		assert.Equal(t, factor*8, seconds(switchOn(t, holdTime(hold)).command(control.StartQuiz())), "the quiz")
	}
}

func TestAtTheSlowPaceEveryCardStaysForFourToSixSeconds(t *testing.T) {
	for name, flipsAfter := range map[string]time.Duration{"eager": 300 * ms, "never": time.Hour, "late": 7 * s} {
		r := switchOn(t, seats("human,child,human"), slowPace, rules("family"), with(func(s *session.Settings) { s.Idle = time.Hour }))
		shownAt, checked := time.Duration(0), 0
		for checked < 25 {
			require.Less(t, r.Now, 10*time.Minute)
			r.step(r.Next())
			for _, e := range r.Out.Events {
				if e.Event == "flip" && shownAt != 0 {
					assert.InDelta(t, 5.03, (e.At.Duration() - shownAt).Seconds(), 1.01, name)
					checked++
				}
				shownAt = 0
				if e.Event == "flip" {
					shownAt = e.At.Duration()
					r.press("flip1", shownAt+flipsAfter, 40*ms)
				}
			}
		}
	}
}

func TestAnEarlyFlipAtTheSlowPaceIsAnsweredAndComesLater(t *testing.T) {
	r := deal(t, "S1 S1/B1 B1", slowPace).plays("1s flip1, 2s flip2").logs("flip seat=1")
	assert.Equal(t, viewdata.FlipsSoon, r.view().Notice.Why)
	r.until(6 * s).logs("flip seat=2 t_us=5062000")
}

func TestAHeadStartOfFiveSecondsWins(t *testing.T) {
	deal(t, five, headStart(3, 5*s)).plays("1s flip1, 2s bell1, 6.9s bell3").logs(
		"flip", "ring seat=3 verdict=right head_start_us=5000000", "ring seat=1 verdict=late")
}

func TestOneChoiceSuitsSlowHandsAndSwitchingItOffBringsBackTheOthers(t *testing.T) {
	r := switchOn(t, rules("family")).hold("bell1").choose("pace").choose("slow-hands")
	inForce := r.pullPlug(rules("family")).Table.Frame().InForce
	assert.Equal(t, []any{options.Slow, options.Hold(3 * s), options.On, options.Length(10 * time.Minute)},
		[]any{inForce.Pace, inForce.Hold, inForce.EvenOdds, inForce.Length})

	inForce = r.pick().Table.Frame().InForce
	assert.Equal(t, []any{options.Fast, options.UsualHold}, []any{inForce.Pace, inForce.Hold})
}

func TestAHeadStartCanBeChosenAtTheTableAndByTheHost(t *testing.T) {
	r := switchOn(t).tap("bell2").hold("bell1").choose("head-start-2").pick().tap("menu")
	assert.Equal(t, s, r.view().Seats[1].HeadStart)
	r.command(func(host control.Remote) { assert.NoError(t, host.SetOption("head-start-2", "5s")) })
	assert.Equal(t, 5*s, r.pullPlug().tap("bell1", "bell2").view().Seats[1].HeadStart)
}

func TestAtTheSlowPaceAGameWaitsTwiceAsLongForAPress(t *testing.T) {
	end := switchOn(t, seats("human,human"), slowPace, rules("family")).await("end reason=abandoned")
	assert.Equal(t, 4*time.Minute, end.At.Duration())
}

func TestSlowHandsGetLongerToAnswerStillThere(t *testing.T) {
	r := deal(t, plain, holdTime(3*s)).plays("1s flip1").until(112 * s)
	assert.Equal(t, viewdata.Span{From: 111 * s, To: 131 * s}, r.view().StillThere)
	r.plays("125s bell1, 127.5s bell2, 129s bell3").logs("flip", "ring verdict=void", "ring verdict=void", "ring verdict=wrong")

	r = deal(t, plain, holdTime(5*s), with(func(settings *session.Settings) { settings.Idle = 15 * s })).plays("40s flip1")
	assert.Zero(t, r.wait(3*s).view().StillThere, "an answer ends even a question that is longer than the idle time")
}

func TestAtTheSlowPaceANewcomerWaitsTwiceAsLongForAKiosk(t *testing.T) {
	r := playing(t, pair, kiosk, slowPace).tap("bell1").wait(2*s).tap("bell4", "bell4", "bell4")
	assert.Zero(t, r.wait(25*s).view().StillThere)
	assert.NotZero(t, r.wait(6*s).view().StillThere)
}

func TestASlowLatecomersSecondRingBooksTheSeat(t *testing.T) {
	r := playing(t, alone, holdTime(3*s)).pressFor("bell4", 2900*ms).wait(3 * s)
	assert.Equal(t, viewdata.SeatBooked, r.press("bell4", r.Now+ms, 2900*ms).wait(s).view().Notice.Why)
}

func TestAResultsOfferLastsLongerForSlowHands(t *testing.T) {
	r := playing(t, pair, holdTime(3*s), length(20*s)).reach(viewdata.Result)
	assert.True(t, r.wait(59*s).view().Offer)
	assert.False(t, r.wait(2*s).view().Offer)
}

func TestSlowHandsCanTapTwiceForReady(t *testing.T) {
	for _, hold := range []time.Duration{2 * s, 3 * s, 5 * s} {
		press, gap := hold-100*ms, hold-1300*ms
		afterOneTap := func() *room {
			return switchOn(t, holdTime(hold)).tap("bell2", "bell1").wait(hold).pressFor("bell1", press)
		}
		assert.True(t, afterOneTap().wait(gap).pressFor("bell1", press).shows(viewdata.Lobby).view().Seats[0].Ready, hold)
		assert.Equal(t, "easy,human,-,-,-,-", afterOneTap().wait(gap+200*ms).players(), "one tap still leaves")
	}
}

func TestAKiosksChosenHeadStartLastsForOneVisitAndAConfiguredOneStays(t *testing.T) {
	headStarts := func(r *room) []time.Duration {
		seats := r.tap("bell1", "bell2").view().Seats
		return []time.Duration{seats[0].HeadStart, seats[1].HeadStart}
	}
	settings := []setting{kiosk, headStart(1, s)}
	helped := func() *room {
		return switchOn(t, settings...).must(func(host control.Remote) error { return host.SetOption("head-start-2", "5s") })
	}
	r := helped()
	assert.Equal(t, []time.Duration{s, 5 * s}, headStarts(r))
	assert.Equal(t, []time.Duration{s, 0}, headStarts(r.forget().leaves()))
	assert.Equal(t, []time.Duration{s, 0}, headStarts(helped().pullPlug(settings...)), "a restart ends the visit")
	assert.Equal(t, []time.Duration{s, 5 * s}, headStarts(helped().inService().choose("done")), "the service menu is no visit")

	r = switchOn(t).hold("bell1").choose("head-start-2").command(control.Choose("head-start-1", "5s")).pullPlug(kiosk)
	assert.Equal(t, []time.Duration{0, 0}, headStarts(r.command(control.Choose("head-start-2", "5s"))), "no player can set one")
}

func TestTheLobbyPointsOutAFixedHeadStartOnceSomebodySitsThere(t *testing.T) {
	for _, fixed := range []time.Duration{0, 5 * s} {
		r := switchOn(t, headStart(4, fixed)).plays("1s bell1")
		assert.Zero(t, r.view().Notice)
		want := viewdata.Notice{Seat: 4, Why: viewdata.HeadStartFixed, Shown: viewdata.Span{From: 2 * s, To: 6 * s}}
		assert.Equal(t, want, r.plays("2s bell4").view().Notice)
	}
	assert.Equal(t, 2, switchOn(t, headStart(2, s)).tap("bell1").view().Notice.Seat, "a computer player's too")
	assert.Zero(t, switchOn(t, headStart(1, s), rules("sprint")).tap("bell1").view().Notice, "a sprint has no head starts")
}
