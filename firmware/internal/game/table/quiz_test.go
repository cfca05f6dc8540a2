package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
)

func startQuiz(t *testing.T, settings ...setting) *room {
	t.Helper()
	return switchOn(t, settings...).command(control.StartQuiz())
}

// untilAsked runs to the moment at which the quiz asks its next question.
func (r *room) untilAsked() *room {
	for r.view().Quiz.Phase != viewdata.Ask {
		r.step(r.Next())
	}
	return r
}

func TestTheQuizStatesTheRuleBeforeItsFirstQuestion(t *testing.T) {
	for _, name := range []string{"classic", "pairs"} {
		r := startQuiz(t, rules(name))
		require.Equal(t, viewdata.Intro, r.view().Quiz.Phase, name)
		assert.Equal(t, viewdata.Intro, r.tap("bell1").view().Quiz.Phase, "a tap in the first second skips nothing")
		assert.Equal(t, viewdata.Watch, r.wait(s).tap("bell1").view().Quiz.Phase, "a later tap starts the quiz")
		assert.Equal(t, 1, r.untilAsked().view().Quiz.Number)

		untouched := startQuiz(t, rules(name)).wait(10 * s).view().Quiz
		assert.Equal(t, viewdata.Ask, untouched.Phase, "the quiz also starts by itself")
	}
}

func TestTheQuizSaysWhenARingIsTooEarlyToBeAnAnswer(t *testing.T) {
	r := startQuiz(t).wait(s).tap("bell1").tap("bell1")
	assert.True(t, r.view().Quiz.Early, "the cards are face down")
	assert.False(t, r.untilAsked().view().Quiz.Early, "the question starts afresh")

	q := r.tap("bell1").view().Quiz
	assert.Equal(t, viewdata.Ask, q.Phase)
	assert.True(t, q.Early, "nobody reacts in a millisecond")

	q = r.wait(4 * s).view().Quiz
	assert.Equal(t, viewdata.Explain, q.Phase)
	assert.True(t, q.Early, "the explanation says why the ring did not count")
}

func TestAnAnswerInTheQuizStandsHoweverLongTheBellIsHeld(t *testing.T) {
	r := startQuiz(t).untilAsked().wait(s).hold("bell1")
	require.Equal(t, viewdata.Quiz, r.view().Scene)
	assert.Equal(t, viewdata.Explain, r.view().Quiz.Phase)
	assert.True(t, r.view().Quiz.Correct[0])
	r.forget().hold("bell1").logs("mode mode=lobby")
}
