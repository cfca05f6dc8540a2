package match_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/engine"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/seating"
)

const (
	ms = time.Millisecond
	s  = time.Second
)

// played is a match with a painter that takes 10 ms a card, unless it is stalled.
type played struct {
	*match.Match
	stalled bool
	log     []string
}

func deal(t *testing.T, seats, piles string, limit time.Duration) *played {
	t.Helper()
	lineup, err := seating.ParseLineup(seats)
	require.NoError(t, err)
	cards, err := engine.ParseDeal(piles)
	require.NoError(t, err)
	game, _ := match.Deal(engine.Classic(len(cards)), lineup, cards, 1, 0)
	game.Limit = limit
	return &played{Match: match.New(game, match.Setup{ButtonFlips: true, Lag: 15 * ms}, 0)}
}

func (p *played) take(now time.Duration, outcome match.Outcome) *played {
	for _, e := range outcome.Events {
		p.log = append(p.log, fmt.Sprint(e.At.Duration(), " ", cmp.Or(e.Verdict, string(e.Reason), e.Event), " ", e.Seat))
	}
	if outcome.Flipping {
		p.SentToPainter(now)
		if !p.stalled {
			p.Painted(now + 10*ms)
		}
	}
	return p
}

func (p *played) until(end time.Duration) *played {
	for due := p.Due(false).At; due < end; due = p.Due(false).At {
		p.take(due, p.Wake(due, false))
	}
	return p
}

func (p *played) flip(at time.Duration, seat int) *played {
	return p.until(at).take(at, p.FlipButton(at, seat))
}

func (p *played) ring(at time.Duration, seat int) *played {
	return p.until(at).take(at, p.Ring(at, seat, ""))
}

func TestACardCountsOnceItIsPaintedAndTheFirstBellWinsIt(t *testing.T) {
	p := deal(t, "human,human", "S5 L1/P1 L1", 0).flip(s, 1)
	assert.Equal(t, "S5", p.Incoming().String())
	p.ring(1500*ms, 2).ring(1600*ms, 1).until(2 * s)
	assert.Equal(t, []string{"1.025s flip 1", "1.5s right 2", "1.6s late 1"}, p.log)
	assert.Equal(t, [6]int{0, 1}, p.Verdict.Moved)
	assert.Equal(t, 475*ms, p.Stats[1].FastestUnaided)
}

func TestACardThatIsNeverPaintedStaysOnItsPile(t *testing.T) {
	p := deal(t, "human,human", "S5 L1/P1 L1", 0)
	p.stalled = true
	assert.Empty(t, p.flip(s, 1).until(2*s).log)
	assert.Zero(t, p.Incoming())
	assert.Equal(t, "S5", p.Cards.Next().String())
}

func TestAComputerRingsByItself(t *testing.T) {
	p := deal(t, "human,hard", "S5 L1/P1 L1", 0).flip(s, 1).until(2 * s)
	assert.Equal(t, 2, p.Verdict.Seat)
	assert.InDelta(t, 400*ms, p.Verdict.Bells[1].After, float64(150*ms))
}

func TestNeitherABreakNorARestartCountsAgainstTheTimeLimit(t *testing.T) {
	p := deal(t, "human,human", "B1/P1 L1", 4*s).until(s)
	p.Stop(s)
	text, err := json.Marshal(p.Snapshot(50 * s))
	require.NoError(t, err)
	var snapshot saved.Game
	require.NoError(t, json.Unmarshal(text, &snapshot))
	game, playable := match.Restore(&snapshot)
	require.True(t, playable)
	recalled := &played{Match: match.New(game, match.Setup{ButtonFlips: true}, 7*s)}
	p.Resume(time.Minute)
	assert.Equal(t, []string{"1m3s time-limit 0"}, p.until(time.Hour).log)
	assert.Equal(t, []string{"10s time-limit 0"}, recalled.until(time.Hour).log)
	assert.Equal(t, []int{2}, p.Result.Winners)
}

func TestAGameThatAPendingPenaltyEndsIsNotEndedAgainByAbandoningIt(t *testing.T) {
	p := deal(t, "human,human", "S1/P1 L1", 0).flip(s, 1).flip(1500*ms, 2).ring(2*s, 1).until(2100 * ms)
	require.True(t, p.PenaltyPending())
	assert.Equal(t, []string{"1.025s flip 1", "1.525s flip 2", "2s wrong 1", "2s out 1", "2s last-player 0"}, p.take(2100*ms, p.Finish(2100*ms, engine.ByAbandoning)).log)
}
