package display

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/internal/art"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// sprinting is a sprint of the person at the first seat, after four fives of which one was missed.
func sprinting(seats string) sample {
	v := playing(seats)
	for _, digit := range seats[1:] {
		v.Seats[digit-'1'].Player = viewdata.Dealer
	}
	v.Rules = rulesNamed("sprint")
	v.Game.Limit = viewdata.Span{From: 0, To: engine.SprintLimit}
	v.Sprint = viewdata.Sprint{Reactions: [10]time.Duration{612 * ms, 0, 1480 * ms, 412 * ms}, Done: 4, WrongRings: 2, Penalty: 3 * time.Second}
	return v
}

func addSprint(all map[string][]exhibit) {
	finished := sprinting("1234").in(viewdata.SprintResult).with(func(v *sample) {
		copy(v.Sprint.Reactions[4:], []time.Duration{530 * ms, 777 * ms, 398 * ms, 2104 * ms, 655 * ms, 590 * ms})
		v.Sprint.Done, v.Sprint.Score, v.Sprint.Best = 10, 1655*ms, 702*ms
	})
	all["sprint"] = []exhibit{
		{"sprint-lobby", playing("1").in(viewdata.Lobby).with(func(v *sample) { v.Rules, v.Seats[1].Open = rulesNamed("sprint"), true })},
		{"sprint-of-two", sprinting("14")}, {"sprint-of-four", sprinting("1234")},
		{"sprint-of-six", sprinting("123456").with(func(v *sample) { v.Game.Aid = true })},
		{"sprint-right", sprinting("1234").rung("B3 B2", [6]int{})}, {"sprint-wrong", sprinting("1234").rung("B3 L1 B3", [6]int{})},
		{"sprint-paused", sprinting("1234").in(viewdata.Paused).with(func(v *sample) { v.Menu = menuOf(0, "resume", "sound=on", "quit") })},
		{"sprint-result", finished},
		{"sprint-best", finished.with(func(v *sample) { v.Sprint.Best, v.Sprint.NewBest = v.Sprint.Score, true })},
		{"sprint-unfinished", sprinting("1234").in(viewdata.SprintResult)},
	}
}

func TestASprintShowsStacksAndProgressButNoPlayersOrPiles(t *testing.T) {
	v := sprinting("1234")
	assert.Equal(t, "1:10"+"+6.0s", written(v, moment))
	assert.Equal(t, 3, drawn(v, art.Check))
	assert.Equal(t, 1, drawn(v, art.Cross))
	assert.Zero(t, drawn(v, art.Robot))
}

func TestASprintsVerdictGivesTheReactionOrThePenalty(t *testing.T) {
	assert.Contains(t, written(exhibitNamed(t, "sprint-right"), moment), "412ms")
	wrong := written(exhibitNamed(t, "sprint-wrong"), moment)
	assert.Contains(t, wrong, "+3.0s")
	assert.NotContains(t, wrong, "412ms")
}

func TestASprintsResultHasEveryReactionTheMistakesAndTheBest(t *testing.T) {
	for _, size := range panels {
		text := writtenOn(size, exhibitNamed(t, "sprint-result"), moment)
		for _, want := range []string{
			"1655ms", squeezed("sprint.best") + "702ms", "612ms1480ms412ms530ms777ms398ms2104ms655ms590ms",
			squeezed("sprint.wrong-rings") + "2+6.0s", squeezed("sprint.missed") + "1+3.0s",
		} {
			assert.Contains(t, text, want, size)
		}
	}
	assert.Contains(t, written(exhibitNamed(t, "sprint-best"), moment), squeezed("sprint.new-best"))
	assert.Contains(t, written(exhibitNamed(t, "sprint-unfinished"), moment), squeezed("sprint.no-score"))
}
