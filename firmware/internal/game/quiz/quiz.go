// Package quiz makes the ten "ring or not?" questions of a quiz, and marks the answers by the rules.
package quiz

import (
	"math/rand/v2"

	"halligalli/engine"
)

// Length is how many questions a quiz has.
const Length = engine.QuizLength

// Question asks whether to ring at the cards Tops. If the Lesson is about covering a card, Before has the cards
// before that flip. Otherwise Before equals Tops.
type Question struct {
	Lesson       engine.Lesson
	Before, Tops engine.Tops
}

// Quiz is one round of questions.
type Quiz struct {
	Rules engine.Rules
	Question
	// Number counts the current Question from 1. It is 0 until Next is called.
	Number int
	// Rang is the latest answer, and Correct marks the right ones so far.
	Rang    bool
	Correct [Length]bool

	questions []Question
}

// New draws the questions.
func New(rules engine.Rules, rng *rand.Rand) *Quiz {
	source := rules.Goal.Quiz()
	// Every puzzle is asked once: the plainest first, and the rest in any order.
	q := &Quiz{Rules: rules, questions: []Question{newQuestion(source, 0, rng)}}
	for _, i := range rng.Perm(Length - 1) {
		q.questions = append(q.questions, newQuestion(source, i+1, rng))
	}
	return q
}

// Next goes on to the next question, and reports whether there is one.
func (q *Quiz) Next() bool {
	if q.Number == len(q.questions) {
		return false
	}
	q.Question = q.questions[q.Number]
	q.Rang = false
	q.Number++
	return true
}

// Repeat makes Next ask the current question again.
func (q *Quiz) Repeat() { q.Number-- }

// Answer marks the current question, and reports whether the answer was right.
func (q *Quiz) Answer(rang bool) bool {
	q.Rang = rang
	q.Correct[q.Number-1] = rang == q.Rules.MayRing(q.Tops)
	return q.Correct[q.Number-1]
}
