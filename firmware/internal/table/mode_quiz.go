package table

import (
	"time"

	"halligalli/display"
	"halligalli/hal"
	"halligalli/sounds"
)

var phaseTimes = [...]time.Duration{
	display.Watch:   2 * time.Second,
	display.Ask:     4 * time.Second,
	display.Explain: 5 * time.Second,
	display.Tally:   10 * time.Second,
}

// readingTime keeps a drumming hand from skipping an explanation or the score.
const readingTime = time.Second

// quiz asks "ring or not?" of ten tables. Any bell answers.
type quiz struct {
	t         *Table
	joined    people
	bells     gestures
	questions []question
	state     display.Question
	phase     display.Span
}

func newQuiz(t *Table, joined people) *quiz {
	q := &quiz{t: t, joined: joined, bells: gestures{holdFor: longHold}}
	q.begin()
	return q
}

func (q *quiz) begin() {
	q.questions, q.state = drawQuestions(q.t.chance), display.Question{}
	q.nextQuestion()
}

func (q *quiz) nextQuestion() {
	if q.state.Number == len(q.questions) {
		q.setPhase(display.Tally)
		q.t.cue(sounds.Win)
		return
	}
	next := q.questions[q.state.Number]
	q.state.Number++
	q.state.Before, q.state.Tops, q.state.Lesson, q.state.Rang = next.before, next.tops, next.lesson, false
	if next.before != next.tops {
		q.setPhase(display.Watch)
	} else {
		q.ask()
	}
}

func (q *quiz) ask() {
	q.setPhase(display.Ask)
	q.t.cue(sounds.Flip)
}

func (q *quiz) answer(rang bool) {
	correct := rang == q.state.Tops.ShowsFive()
	q.state.Rang, q.state.Correct[q.state.Number-1] = rang, correct
	q.setPhase(display.Explain)
	switch {
	case !correct:
		q.t.cue(sounds.Wrong)
	case rang:
		q.t.cue(sounds.Bell)
	default:
		q.t.cue(sounds.Join)
	}
}

func (q *quiz) setPhase(phase display.Phase) {
	q.state.Phase, q.phase = phase, display.Span{From: q.t.now, To: q.t.now + phaseTimes[phase]}
}

func (*quiz) name() string { return "quiz" }

func (q *quiz) press(button hal.Button) {
	if button == hal.Menu {
		q.leave()
	}
	if seat := bellSeat(button); seat != 0 {
		q.bells.press(seat, q.t.now)
		// A bell quicker than any reaction was meant for the page before.
		if q.state.Phase == display.Ask && q.t.now >= q.phase.From+quickestReaction {
			q.answer(true)
		}
	}
}

func (q *quiz) release(seat int, byHand bool) {
	switch {
	case !q.bells.release(seat) || !byHand || q.bells.since[seat-1] < q.phase.From+readingTime:
	case q.state.Phase == display.Explain:
		q.nextQuestion()
	case q.state.Phase == display.Tally:
		q.begin()
	}
}

func (q *quiz) due() moment { return timer(min(q.bells.due(), q.phase.To)) }

func (q *quiz) wake() {
	switch phase := q.state.Phase; {
	case q.bells.held(q.t.now) != 0 || phase == display.Tally:
		q.leave()
	case phase == display.Watch:
		q.ask()
	case phase == display.Ask:
		q.answer(false)
	default:
		q.nextQuestion()
	}
}

// leave goes to a lobby that nobody has joined unless somebody is evidently still there.
func (q *quiz) leave() {
	if q.t.now-q.t.quietSince > quietTime {
		q.joined = people{}
	}
	q.t.enter(newLobby(q.t, q.joined))
}

func (q *quiz) show(frame *Frame) {
	view := &frame.View
	view.Scene, view.Quiz, view.Countdown, view.Hold = display.Quiz, q.state, q.phase, q.bells.span()
}
