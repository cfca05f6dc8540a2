package table_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/engine"
	"halligalli/firmware/internal/event"
	"halligalli/firmware/internal/table"
)

func TestAHeadStartWinsFromBehind(t *testing.T) {
	r := deal(t, five, headStart(3, 500*ms)).plays("1s flip1, 2s bell1, 2.45s bell3").logs(
		"flip", "ring seat=3 verdict=right t_us=2450000 head_start_us=500000", "ring seat=1 verdict=late behind_us=50000")
	assert.Equal(t, 500*ms, r.view().Seats[2].HeadStart)
	assert.Equal(t, 3950*ms, r.view().Verdict.Shown.To, "the pause runs from the close")
}

func TestWhileARaceIsOpenNothingSoundsShowsOrFlips(t *testing.T) {
	r := deal(t, five, headStart(3, s)).plays("1s flip1").forget()
	before := r.Table.Frame()
	r.plays("2s bell1, 2.2s bell2, 2.4s flip2").until(3 * s)
	assert.Empty(t, r.cues)
	assert.Equal(t, before, r.Table.Frame())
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
			for i, pile := range engine.Deal(rng, players, 0) {
				piles[i] = append(piles[i], pile...)
			}
		}
		r := switchOn(t, seats(list), evenOdds, seed(n), with(func(s *table.Settings) { s.Deal = piles }))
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

func TestLearnedHeadStartsLastThroughARematchButNotIntoANewEvening(t *testing.T) {
	r := deal(t, "S5/P1", evenOdds).plays("1s flip1, 1.6s flip2, 2s bell1")
	r.await("mode mode=result")
	r.wait(3*s).tap("bell1", "bell2")
	assert.Equal(t, 500*ms, r.view().Seats[1].HeadStart, "the lobby shows it")
	r.hold("bell1").choose("new-evening")
	assert.Zero(t, r.view().Seats[1].HeadStart)
	assert.Empty(t, r.state.Standings)

	r = deal(t, "S5/P1", evenOdds).plays("1s flip1, 1.6s flip2, 2s bell1")
	r.await("mode mode=result")
	r.wait(3*s).tap("bell1", "bell2").await("start")
	assert.Equal(t, 500*ms, r.view().Seats[1].HeadStart)
}

func TestAFixedHeadStartIsNotLearnedAway(t *testing.T) {
	r := deal(t, five, evenOdds, headStart(2, 400*ms)).plays("1s flip1, 2s bell2")
	assert.Equal(t, 400*ms, r.view().Seats[1].HeadStart)
	assert.Positive(t, r.view().Seats[0].HeadStart)
}
