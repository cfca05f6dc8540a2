package quiz_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/words"
	"halligalli/engine"
	"halligalli/firmware/internal/game/quiz"
)

func TestEveryQuestionShowsItsLessonAndIsMarkedByTheRules(t *testing.T) {
	toRing := strings.Fields(`five single four-one cover-makes pair pair-apart cover-makes-pair twins twins-and-sad cover-makes-twins
		pig hungry cover-calms fruit-and-colour fruit-and-instrument colour-and-instrument singing-plum cover-makes-match
		five-any-colour five-any-fruit`)
	for _, goal := range engine.Goals() {
		rules := engine.Rules{Goal: goal}
		for seed := range uint64(5) {
			q := quiz.New(rules, rand.New(rand.NewPCG(seed, 0)))
			for q.Next() {
				require.NoError(t, rules.CheckCards([]engine.Pile{q.Before[:4], q.Tops[:4]}))
				assert.NotEqual(t, string(q.Lesson), words.For("en").Word("lesson", string(q.Lesson)), "the lesson has no phrase")
				assert.Equal(t, slices.Contains(toRing, string(q.Lesson)), q.Answer(true), "does toRing say rightly whether %s may be rung?", q.Lesson)
				assert.Equal(t, strings.HasPrefix(string(q.Lesson), "cover"), rules.MayRing(q.Before) != rules.MayRing(q.Tops), q.Lesson)
				assert.Equal(t, q.Before != q.Tops, rules.MayRing(q.Before) != rules.MayRing(q.Tops), q.Lesson)
			}
			assert.Equal(t, quiz.Length, q.Number)
			assert.Len(t, slices.DeleteFunc(q.Correct[:], func(correct bool) bool { return !correct }), quiz.Length/2)
		}
	}
}
