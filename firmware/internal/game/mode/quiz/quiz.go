// Package quiz gives each question of the quiz its time. Any bell answers "ring", and waiting answers "do
// not ring". Holding a bell leaves the quiz. While nobody can see it, the quiz stands still.
package quiz

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/quiz"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/sounds"
)

var phaseTimes = [...]time.Duration{
	viewdata.Intro:   8 * time.Second,
	viewdata.Watch:   2 * time.Second,
	viewdata.Ask:     4 * time.Second,
	viewdata.Explain: 5 * time.Second,
	viewdata.Tally:   10 * time.Second,
}

const (
	// readingTime keeps a drumming hand from skipping the rule, an explanation or the score.
	readingTime = time.Second
	// faceDownTime comes before each question, so that a late tap for "next" is not taken for an answer.
	faceDownTime = time.Second
	// After absenceTime without a press, whoever had joined the lobby is taken for gone.
	absenceTime = 10 * time.Second
)

type quizMode struct {
	mode.Env
	quiz  *quiz.Quiz
	phase viewdata.Phase
	span  viewdata.Span
	// faceDown is true while the question is not showing yet.
	faceDown bool
	// early is true if a bell rang too early to count as an answer.
	early bool
}

// New makes the mode.
func New(env mode.Env) mode.Mode { return &quizMode{Env: env} }

func (q *quizMode) Info() mode.Info {
	if q.Sight.IsLost() {
		return mode.Info{Name: "quiz", GiveUpAt: q.PauseEndsAt()}
	}
	return mode.Info{Name: "quiz", HoldTime: gesture.LongHold}
}

func (q *quizMode) Enter() {
	q.quiz = quiz.New(q.NextRules(seating.Lineup{}), q.Random)
	q.setPhase(viewdata.Intro)
}

func (q *quizMode) setPhase(phase viewdata.Phase) {
	q.phase = phase
	q.span = viewdata.Span{From: q.Now, To: q.Now + q.Wait(phaseTimes[phase])}
	q.faceDown = false
	q.early = false
}

// Hear starts the phase again when the screen is back. A television takes seconds to show a picture, so the
// rule comes before a question that is still open.
func (q *quizMode) Hear(message mode.Message) bool {
	switch {
	case message != mode.SightRestored:
		return false
	case q.phase == viewdata.Watch || q.phase == viewdata.Ask:
		q.quiz.Repeat()
		q.setPhase(viewdata.Intro)
	default:
		q.setPhase(q.phase)
	}
	q.Gestures.IgnoreAll()
	return true
}

func (q *quizMode) Handle(e gesture.Event) {
	switch {
	case q.Sight.IsLost():
	case e.IsMenuPress() || e.Kind == gesture.Hold:
		q.leave()
	case e.IsBellPress() && q.phase == viewdata.Ask && q.Now >= q.span.From+match.MinReaction:
		q.Gestures.Ignore(e.Button) // an answer is not also the start of a hold
		q.answer(true)
	case e.IsBellPress():
		q.early = q.phase == viewdata.Watch || q.phase == viewdata.Ask
	case e.Kind != gesture.Tap || e.At < q.span.From+readingTime:
	case q.phase == viewdata.Intro || q.phase == viewdata.Explain:
		q.nextQuestion()
	case q.phase == viewdata.Tally:
		q.Enter()
	}
}

func (q *quizMode) Due() timeline.Moment {
	if q.Sight.IsLost() {
		return timeline.Never
	}
	return timeline.Timer(q.span.To)
}

func (q *quizMode) Wake() {
	switch {
	case q.phase == viewdata.Tally:
		q.leave()
	case q.faceDown && q.quiz.Before != q.quiz.Tops:
		q.setPhase(viewdata.Watch)
	case q.phase == viewdata.Watch:
		q.setPhase(viewdata.Ask)
		q.Cue(sounds.Flip)
	case q.phase == viewdata.Ask:
		q.answer(false)
	default:
		q.nextQuestion()
	}
}

func (q *quizMode) nextQuestion() {
	if !q.quiz.Next() {
		q.setPhase(viewdata.Tally)
		q.Cue(sounds.Win)
		return
	}
	q.setPhase(viewdata.Watch)
	q.span.To = q.Now + faceDownTime
	q.faceDown = true
}

func (q *quizMode) answer(rang bool) {
	correct := q.quiz.Answer(rang)
	wasEarly := q.early
	q.setPhase(viewdata.Explain)
	q.early = wasEarly
	switch {
	case !correct:
		q.Cue(sounds.Wrong)
	case rang:
		q.Cue(sounds.Bell)
	default:
		q.Cue(sounds.Join)
	}
}

func (q *quizMode) leave() {
	if q.Now-q.Presence.LastPress() > q.Wait(absenceTime) {
		q.Plan.ClearBookings()
	}
	q.Go.Lobby(mode.Arrival{})
}

func (q *quizMode) Show(frame *views.Frame) {
	view := &frame.View
	view.Scene = viewdata.Quiz
	view.Rules = q.quiz.Rules
	view.Countdown = q.span
	view.Quiz = viewdata.Question{
		Phase:   q.phase,
		Number:  q.quiz.Number,
		Before:  q.quiz.Before,
		Tops:    q.quiz.Tops,
		Lesson:  q.quiz.Lesson,
		Rang:    q.quiz.Rang,
		Early:   q.early,
		Correct: q.quiz.Correct,
	}
	if q.faceDown {
		view.Quiz.Before = engine.Tops{}
	}
}
