package table_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/session"
)

func TestAHeadStartWinsFromBehind(t *testing.T) {
	r := deal(t, five, headStart(3, 500*ms)).plays("1s flip1, 2s bell1, 2.45s bell3").logs(
		"flip", "ring seat=3 verdict=right t_us=2450000 head_start_us=500000", "ring seat=1 verdict=late behind_us=50000")
	assert.Equal(t, 500*ms, r.view().Seats[2].HeadStart)
	assert.Equal(t, 3950*ms, r.view().Verdict.Shown.To, "the pause runs from the close")
}

func TestWhileARaceIsOpenNothingSoundsOrFlipsAndTheScreenSaysWhoIsAwaited(t *testing.T) {
	r := deal(t, five, headStart(3, s)).plays("1s flip1").forget()
	r.plays("2s bell1, 2.2s bell2, 2.4s flip2").until(3 * s)
	assert.Empty(t, r.cues)
	view := r.view()
	assert.Equal(t, viewdata.Span{From: 2 * s, To: 3 * s}, view.Game.Waiting)
	assert.Equal(t, []bool{true, true, false, true}, []bool{view.Seats[0].Rang, view.Seats[1].Rang, view.Seats[1].Awaited, view.Seats[2].Awaited})
	r.plays("3.2s bell3").logs(
		"ring seat=1 verdict=right t_us=2000000", "ring seat=2 behind_us=200000", "ring seat=3 verdict=late behind_us=200000")
	assert.Equal(t, 4500*ms, r.view().Verdict.Shown.To)
}

func TestTheLargestHeadStartDoesNotWait(t *testing.T) {
	r := deal(t, five, headStart(3, s)).plays("1s flip1").press("bell3", 2*s, 40*ms)
	r.await("ring verdict=right")
	assert.Equal(t, 2007*ms, r.Now)
}

func TestAHeadStartDoesNotHelpAWrongRing(t *testing.T) {
	deal(t, none, headStart(3, s)).plays("1s flip1, 2s bell1, 2.1s bell3").logs(
		"flip", "ring seat=1 verdict=wrong", "ring seat=3 verdict=late behind_us=100000")
}

func TestALastChanceAndAPauseWaitForAnOpenRace(t *testing.T) {
	r := deal(t, "S1/S4 P1", duelRules, headStart(1, 1500*ms)).plays("1s flip1, 2s flip2").forget()
	r.plays("4.9s bell2, 5.2s menu, 6s bell1").logs("ring seat=1 verdict=right", "ring seat=2 verdict=late", "mode mode=paused")
}

// shares is each player's part of 2,000 fives: the 11th to the 60th of 40 games, with so many boxes
// of cards that nobody goes out.
func shares(t *testing.T, list string) []float64 {
	t.Helper()
	players := strings.Count(list, ",") + 1
	result := make([]float64, players)
	for n := range 40 {
		rng, piles := rand.New(rand.NewPCG(uint64(n), 0)), make([]engine.Pile, players)
		for range 4 * players {
			for i, pile := range engine.Classic(2).Deal(rng, players, 0) {
				piles[i] = append(piles[i], pile...)
			}
		}
		r := switchOn(t, seats(list), evenOdds, length(time.Hour), seed(n), with(func(s *session.Settings) { s.Deal = piles }))
		r.forgetful = true
		for fives := 0; fives < 60; {
			r.step(r.Next())
			for _, event := range r.Out.Events {
				require.NotEqual(t, "end", event.Event)
				if event.Verdict != "right" {
					continue
				}
				if fives++; fives > 10 {
					result[event.Seat-1] += 1.0 / 2000
				}
			}
		}
	}
	return result
}

func TestEvenOddsShareTheFivesOut(t *testing.T) {
	for _, list := range []string{"easy,hard", "child,easy,hard", "child,child,easy,normal,hard,hard"} {
		got := shares(t, list)
		t.Logf("%s: %.3f", list, got)
		for _, share := range got {
			assert.InDelta(t, 1/float64(len(got)), share, 0.05, list)
		}
	}
}

func TestInRealDuelsEasyWinsHalfTheFivesAgainstHard(t *testing.T) {
	var easy, all float64
	for n := 0; all < 2000; n++ {
		r := switchOn(t, seats("easy,hard"), duelRules, evenOdds, seed(n))
		r.forgetful = true
		r.await("end")
		fives := slices.DeleteFunc(r.events, func(e event.Event) bool { return e.Verdict != "right" })
		for _, event := range fives[min(10, len(fives)):] {
			if all++; event.Seat == 1 {
				easy++
			}
		}
	}
	t.Logf("easy wins %.3f of %v", easy/all, all)
	assert.InDelta(t, 0.5, easy/all, 0.05)
}

// afterAWin is a table at which seat 1 has just won a game, and seat 2 has not rung.
func afterAWin(t *testing.T, settings ...setting) *room {
	r := deal(t, "S5/P1", append(settings, evenOdds)...).plays("1s flip1, 1.6s flip2, 2s bell1")
	r.await("mode mode=result")
	return r.wait(3 * s)
}

func TestLearnedHeadStartsLastTheWholeEvening(t *testing.T) {
	learned := afterAWin(t).tap("bell1", "bell2").view().Seats[1].HeadStart
	require.Positive(t, learned, "the lobby shows it")
	for name, meanwhile := range map[string]func(*room) *room{
		"a rematch": func(r *room) *room { return r },
		"dinner":    func(r *room) *room { return r.wait(time.Hour) },
		"a restart": func(r *room) *room { return r.pullPlug(evenOdds) },
		"a game without her": func(r *room) *room {
			r.wait(5*time.Minute).tap("bell3", "bell4").await("end")
			return r
		},
	} {
		r := meanwhile(afterAWin(t)).tap("bell1", "bell2")
		r.await("start")
		assert.Equal(t, learned, r.view().Seats[1].HeadStart, name)
	}
}

func TestAKioskForgetsTheHeadStartsWhenItsPlayersLeave(t *testing.T) {
	assert.Positive(t, afterAWin(t, kiosk).tap("bell1", "bell2").view().Seats[1].HeadStart)
	assert.Zero(t, afterAWin(t, kiosk).wait(5*time.Minute).tap("bell1", "bell2").view().Seats[1].HeadStart)
}

func TestANewEveningAsksFirstAndThenForgetsStandingsAndHeadStarts(t *testing.T) {
	r := afterAWin(t).tap("bell1", "bell2").hold("bell1").choose("new-evening").shows(viewdata.Confirm)
	assert.NotEmpty(t, r.tap("bell2").shows(viewdata.Options).state.Standings, "another bell cancels")
	r.choose("new-evening").confirm()
	assert.Equal(t, "human,human,-,-,-,-", r.players())
	assert.Zero(t, r.view().Seats[1].HeadStart)
	assert.Empty(t, r.state.Standings)
}

func TestAFixedHeadStartIsNotLearnedAway(t *testing.T) {
	r := deal(t, five, evenOdds, headStart(2, 400*ms)).plays("1s flip1, 2s bell2")
	assert.Equal(t, 400*ms, r.view().Seats[1].HeadStart)
	assert.Positive(t, r.view().Seats[0].HeadStart)
}
