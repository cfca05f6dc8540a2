package table_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/table"
	"halligalli/sounds"
)

const plain = "B1 B1 B1 B1/P1 P1 P1 P1/L1 L1 L1 L1"

func TestAFlipIsTakenFromHalfASecondAfterTheDeal(t *testing.T) {
	deal(t, plain).plays("499ms flip1").logs()
	deal(t, plain).plays("500ms flip1").logs("flip")
}

func TestFlipsOutOfTurnTooSoonOrInAVerdictDoNothingAndAreNotQueued(t *testing.T) {
	deal(t, plain).plays("0.9s flip2, 1s flip1, 1.28s flip2, 2s bell3, 3.49s flip2").wait(s).logs("flip", "ring verdict=wrong")
	deal(t, plain).plays("1s flip1, 1.283s flip2, 2s bell1, 3.5s flip3").logs("flip", "flip", "ring", "flip seat=3")
}

func TestTheTableFlipsAtTheChosenPace(t *testing.T) {
	for pace, want := range map[options.Pace][2]time.Duration{
		options.Relaxed: {2500 * ms, 4 * s}, options.Normal: {1500 * ms, 2500 * ms}, options.Fast: {s, 1500 * ms},
	} {
		r := switchOn(t, seats("human,human"), with(func(s *session.Settings) { s.Options.Pace, s.Idle = pace, time.Hour }))
		var gaps []time.Duration
		for last := time.Duration(0); len(gaps) < 56; {
			at := r.await("flip").At.Duration()
			gaps, last = append(gaps, at-last-30*ms), at
		}
		assert.InDelta(t, want[0]+50*ms, slices.Min(gaps), float64(50*ms), pace)
		assert.InDelta(t, want[1]-50*ms, slices.Max(gaps), float64(50*ms), pace)
	}
}

func TestOnceASeatHasUsedItsButtonTheTableWaitsNudgesAndThenFlips(t *testing.T) {
	r := deal(t, plain, autoFlips).plays("1s flip1")
	began := r.await("flip seat=3").At.Duration()
	assert.False(t, r.until(began+5*s).view().Game.Nudge)
	assert.True(t, r.wait(10*ms).view().Game.Nudge)
	assert.Contains(t, r.cues, sounds.Nudge)
	assert.Equal(t, began+8030*ms, r.await("flip seat=1").At.Duration())
}

func TestWithButtonFlipsTheTableAlwaysWaits(t *testing.T) {
	deal(t, plain).wait(time.Minute).logs()
}

func TestALastChanceIsThreeSecondsAndStartsAfreshAfterAVerdict(t *testing.T) {
	r := deal(t, "B1/P1 P1", duelRules).plays("1s flip1, 2s flip2")
	assert.Equal(t, 5032*ms, r.view().Game.LastChance.To.Truncate(us))
	assert.Contains(t, r.cues, sounds.LastChance)
	r.wait(3*s).logs("flip", "flip", "out seat=1 t_us=5032000", "end t_us=5032000 reason=last-player", "mode mode=result")

	r = deal(t, "B1/P1/L1/S1").plays("1s flip1, 2s flip2, 3s flip3, 4s flip4, 6s bell1")
	assert.Equal(t, event.Micros(10_500_000), r.await("end reason=no-flips winners=2,3,4").At)
}

func TestTheTimeLimitEndsTheGameAndCountsStacks(t *testing.T) {
	r := deal(t, "B1 B1 B1/P1 P1/L1 L1", with(func(s *session.Settings) { s.Options.Length = options.Length(10 * time.Second) })).plays("1s flip1")
	r.await("end reason=time-limit winners=1 t_us=10000000")
}

func TestTipsRunForThirtySecondsUnlessSwitchedOff(t *testing.T) {
	assert.Equal(t, viewdata.Span{To: 30 * s}, deal(t, plain).view().Game.Tips)
	assert.Zero(t, deal(t, plain, with(func(s *session.Settings) { s.Options.Tips = false })).view().Game.Tips)
}

func TestAMutedTableAsksForNoSound(t *testing.T) {
	r := switchOn(t, position(five), with(func(s *session.Settings) { s.Options.Mute = true })).plays("1s flip1, 2s bell1")
	assert.Empty(t, r.cues)
}

func TestNobodyPaysForACardThatDidNotReachTheGlass(t *testing.T) {
	for name, c := range map[string]struct {
		paint     func(table.CardID, time.Duration) []table.Reply
		pauseEnds time.Duration
	}{
		"it fails": {func(_ table.CardID, now time.Duration) []table.Reply {
			return []table.Reply{{At: now + 3*ms, Failed: true}}
		}, 3510 * ms},
		"it is slow": {func(card table.CardID, now time.Duration) []table.Reply {
			return []table.Reply{{Card: card, At: now + 201*ms}}
		}, 3707 * ms},
		"it hangs": {func(table.CardID, time.Duration) []table.Reply { return nil }, 3707 * ms},
	} {
		t.Run(name, func(t *testing.T) {
			r := deal(t, "S4 L1/S1 L1/P1 L1 L1").plays("1s flip1").forget()
			working := r.paint
			r.paint = c.paint
			r.plays("2s flip2, 2.5s bell3").logs("ring verdict=late draw=1,2,3")
			r.paint = working
			r.press("flip2", c.pauseEnds-ms, 40*ms).plays("4s bell3, 5s flip2, 6s bell3").logs(
				"ring verdict=void", "flip seat=2 card=S1 t_us=5032000", "ring verdict=right")
		})
	}
}

func TestTheSameSeedGivesTheSameGameAndAnotherSeedAnother(t *testing.T) {
	game := func(n int) []event.Event {
		r := switchOn(t, seats("child,easy,-,normal,hard"), seed(n))
		r.await("end")
		return r.events
	}
	first := game(7)
	assert.Equal(t, first, game(7))
	assert.NotEqual(t, first[1].Deal, game(8)[1].Deal)
}

func TestACardThatIsWithdrawnDoesNotChangeASeededGame(t *testing.T) {
	game := func(withdrawn table.CardID) (events []event.Event) {
		r := switchOn(t, seats("hard,easy"), seed(7))
		working := r.paint
		r.paint = func(card table.CardID, now time.Duration) []table.Reply {
			if card == withdrawn {
				return nil
			}
			return working(card, now)
		}
		for range 5 {
			ring := r.await("ring")
			ring.At = 0
			events = append(events, ring)
		}
		return events
	}
	assert.Equal(t, game(0), game(1))
	assert.Equal(t, game(0), game(2))
}

func TestTheRulesSuitThePlayersUnlessChosen(t *testing.T) {
	for list, rules := range map[string]string{"human,easy": "duel", "human,human": "classic", "hard,easy": "classic", "human,easy,easy": "classic"} {
		switchOn(t, seats(list)).logs("mode mode=play", "start t_us=0 rules="+rules+" seats="+list)
	}
}

func TestAComputerDoesNotCoverTheFiveThatItMeansToRing(t *testing.T) {
	rang := 0
	for n := range 100 {
		r := deal(t, "S5 L1/S1 L1/P1 L1", seats("human,child,human"), seed(n)).plays("1s flip1").wait(6 * s)
		for _, event := range r.events {
			if event.Event == "ring" && event.Seat == 2 && event.At < 2_900_000 && event.Verdict == "right" {
				rang++
			}
			assert.NotEqual(t, "void", event.Verdict, "it rang on a five that it had covered")
		}
	}
	assert.Greater(t, rang, 40)
}

func TestVoidBellsDoNotDelayAComputer(t *testing.T) {
	quiet := deal(t, "P1 L1/S5 L1 L1", seats("hard,human"), seed(1))
	drummed := deal(t, "P1 L1/S5 L1 L1", seats("hard,human"), seed(1)).plays("0.2s bell2, 0.4s bell2, 0.55s bell2")
	assert.Equal(t, quiet.await("flip").At, drummed.await("flip").At)
}

func TestASeatWithoutAFlipButtonIsFlippedForEvenWithButtonFlips(t *testing.T) {
	r := deal(t, plain, with(func(s *session.Settings) { s.Seats[1].NoFlipButton = true }))
	r.plays("1s flip1").wait(time.Minute).logs("flip seat=1", "flip seat=2")
}
