package viewdata

import "halligalli/engine"

// Phase is how far a Question has come.
type Phase uint8

// The phases of the quiz. Holding a bell leaves the quiz, except in Ask, where any press is an answer.
const (
	// Watch shows the cards before one of them is covered. A ring is too early.
	Watch Phase = iota
	// Ask asks "ring or not?". A tap says yes, and waiting says no.
	Ask
	// Explain shows the sum and the lesson. A tap goes on.
	Explain
	// Tally shows the score after the last question. A tap starts a new quiz.
	Tally
	// Intro states the rule before the first question. A tap starts the quiz.
	Intro
)

// Question is the state of the Quiz scene.
type Question struct {
	Phase Phase
	// Number counts from 1 to len(Correct).
	Number int
	// Before has the cards shown in Watch, and Tops the cards asked about. They differ in at most one card.
	// If Before is empty, Watch shows the cards face down. Only the first four seats are used.
	Before, Tops engine.Tops
	Lesson       engine.Lesson
	// Rang is the player's answer, for Explain.
	Rang bool
	// Early is true if a bell rang too early to count as an answer: in Watch, or before anybody could
	// have seen the cards in Ask.
	Early bool
	// Correct marks the questions that were answered correctly.
	Correct [engine.QuizLength]bool
}
