package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
)

// sprint plays one to its result. At each card, ringAfter says when to ring, or 0 for not at all.
func (r *room) sprint(ringAfter func(isFive bool) time.Duration) viewdata.Sprint {
	for r.Table.Frame().InGame {
		r.step(r.Next())
		for _, e := range r.Out.Events {
			var tops engine.Tops
			for i, seat := range r.view().Seats {
				tops[i] = seat.Top
			}
			if after := ringAfter(r.view().Rules.MayRing(tops)); e.Event == "flip" && after > 0 {
				r.press("bell1", e.At.Duration()+after, 40*ms)
			}
		}
	}
	return r.wait(5 * s).shows(viewdata.SprintResult).view().Sprint
}

func honestly(reaction time.Duration) func(bool) time.Duration {
	return func(isFive bool) time.Duration {
		if isFive {
			return reaction
		}
		return 0
	}
}

func TestASprintTimesTenFivesAndKeepsThePersonalBest(t *testing.T) {
	r := switchOn(t, seats("human"))
	r.await("start rules=sprint seats=human")
	first := r.sprint(honestly(600 * ms))
	assert.InDelta(t, 600*ms, first.Score, float64(us))
	assert.Equal(t, []any{10, 0, first.Score, true}, []any{first.Done, first.WrongRings, first.Best, first.NewBest})
	r.await("end reason=sprint winners=")
	assert.Empty(t, r.state.Standings)
	assert.Empty(t, r.state.Records.Quickest)

	r.tap("bell1").await("start rules=sprint seats=human")
	second := r.sprint(honestly(800 * ms))
	assert.InDelta(t, 800*ms, second.Score, float64(us))
	assert.Equal(t, []any{first.Score, false}, []any{second.Best, second.NewBest})
	assert.Equal(t, first.Score, r.pullPlug(seats("human")).view().Sprint.Best)
	assert.Zero(t, r.pullPlug(seats("human"), rules("twist")).view().Sprint.Best)
	r.pick().shows(viewdata.Shelf)
}

func TestEverySprintEndsWithinThreeMinutes(t *testing.T) {
	for _, name := range []string{"sprint", "pairs", "junior", "extreme", "party", "twist"} {
		for n := range 5 {
			r := switchOn(t, seats("human"), rules(name), seed(n), length(time.Hour), with(func(s *session.Settings) { s.Idle = time.Hour }))
			r.sprint(func(bool) time.Duration { return time.Duration(n) * 200 * ms })
			assert.Less(t, r.await("end").At.Duration(), 3*time.Minute, name)
		}
	}
}

func TestGuessingDoesNotPayInASprint(t *testing.T) {
	for _, name := range []string{"sprint", "party"} { // a blind ring is right most often in party
		for n := range 20 {
			blind := switchOn(t, seats("human"), rules(name), seed(n)).sprint(func(bool) time.Duration { return 10 * ms })
			require.Positive(t, blind.Score)
			assert.Greater(t, blind.Score, 2*s, "%s, seed %d", name, n)
		}
	}
}

func TestASprintThatIsFinishedEarlySetsNoBest(t *testing.T) {
	r := switchOn(t, seats("human"))
	for r.view().Sprint.Score == 0 {
		r.wait(s)
	}
	assert.Zero(t, r.must(control.Remote.FinishGame).shows(viewdata.SprintResult).view().Sprint.Best)
}

func TestTheShelfStartsASprintAtAnyBell(t *testing.T) {
	r := switchOn(t).tap("menu").choose("sprint").tap("bell5")
	assert.Equal(t, "-,-,-,-,human,-", r.players())
	r.await("mode mode=rules")
	r.await("start rules=sprint seats=-,-,-,-,human")
	assert.Equal(t, "table,table,table,-,human,-", r.players())
	r.wait(4 * s).hold("bell5").shows(viewdata.Paused)
}
