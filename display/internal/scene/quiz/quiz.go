// Package quiz draws the quiz.
package quiz

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

const quizSeats = 4

type quizScene struct {
	*viewdata.View
	goal *goal.Goal
}

// Quiz asks whether to ring at some cards and explains the answer. At the end it shows the score.
func Quiz(f *widget.Frame, v *viewdata.View) {
	s := quizScene{v, goal.Of(&v.Rules)}
	q := &s.Quiz
	switch q.Phase {
	case viewdata.Intro:
		s.intro(f)
		return
	case viewdata.Tally:
		s.tally(f)
		return
	}
	page := widget.Page(f)
	s.marks(f, layout.CutTop(&page, f.Px(24)))
	height := f.Px(78)
	if f.Narrow {
		height = f.Px(90)
	}
	banner := layout.CutBottom(&page, height)
	page = layout.Pad(page, 0, f.Px(3))
	switch q.Phase {
	case viewdata.Watch:
		s.cards(f, page, q.Before, engine.Tops{})
		s.prompt(f, banner, art.Eye, "quiz.watch", "quiz.not-yet", viewdata.Span{})
		widget.Hints(f, widget.Hold("bells.leave"))
	case viewdata.Ask:
		s.cards(f, page, q.Tops, engine.Tops{})
		s.prompt(f, banner, art.Bell, "quiz.ring-or-not", "quiz.look-first", s.Countdown)
		widget.Hints(f, widget.Tap(s.goal.Yes), widget.Wait(s.goal.No))
	default:
		shown := s.goal.Explain(*q)
		s.cards(f, page, q.Tops, shown.Cards)
		s.lesson(f, banner, shown)
		widget.Hints(f, widget.Tap("bells.next"), widget.Hold("bells.leave"))
	}
}

// intro states the rule, with examples to ring at and to wait at.
func (s quizScene) intro(f *widget.Frame) {
	page, corner := widget.Heading(f, art.Question, "menu.quiz", f.Px(36))
	widget.Countdown(f, s.Countdown, corner.Inset(f.Px(3)), palette.Panel)
	rule := layout.CutTop(&page, f.Px(36))
	f.Text(f.Words.Say(s.goal.Rule), rule, paint.Style{Size: f.Px(17), Color: palette.Gold, Wrap: true})
	s.goal.DrawExamples(f, page)
	widget.Hints(f, widget.Tap("quiz.start"), widget.Hold("bells.leave"))
}

// marks shows for each question whether it was answered correctly, is being asked, or is still to come.
func (s quizScene) marks(f *widget.Frame, box image.Rectangle) {
	q := &s.Quiz
	box = layout.LimitWidth(box, len(q.Correct)*(box.Dy()+f.Px(8)))
	for i, correct := range q.Correct {
		at := layout.Cell(box, len(q.Correct), 1, i).Inset(1)
		isCurrent := i+1 == q.Number
		switch {
		case q.Phase == viewdata.Tally || i+1 < q.Number || isCurrent && q.Phase == viewdata.Explain:
			widget.TickOrCross(f, correct, at)
		case isCurrent:
			widget.RoundIcon(f, art.Question, at, palette.Gold)
		default:
			widget.Disc(f, at.Inset(layout.Short(at)/4), palette.Panel)
		}
	}
}

// cards shows tops, or the backs of cards if tops is empty. If any cards are chosen, the others fade.
func (s quizScene) cards(f *widget.Frame, page image.Rectangle, tops, chosen engine.Tops) {
	q := &s.Quiz
	columns := quizSeats
	if page.Dy()*5 > page.Dx()*3 {
		columns = 2
	}
	for i, card := range tops[:quizSeats] {
		box := layout.Cell(page, columns, quizSeats/columns, i).Inset(f.Px(3))
		box = layout.Limit(box, box.Dy()*4/3, box.Dx()*3/2)
		covered := q.Before[i] != q.Tops[i]
		switch {
		case tops == engine.Tops{}:
			emblem := widget.CardBack(f, box)
			widget.Icon(f, art.Bell, emblem.Inset(layout.Short(emblem)/4), 0)
		case card.Count == 0:
			f.Plate(box, widget.CardRadius(box), palette.Night)
		case chosen[i].Count > 0 || covered && q.Phase == viewdata.Watch:
			widget.FramedCard(f, box, card, palette.Gold)
		default:
			widget.FramedCard(f, box, card, palette.Panel)
			if chosen != (engine.Tops{}) && !covered {
				f.Plate(box, widget.CardRadius(box), palette.Cloth.Fade(150))
			}
		}
		if covered && q.Phase == viewdata.Explain && q.Before[i].Count > 0 {
			// The card that was covered is shown in the corner.
			size := layout.Short(box) * 2 / 5
			old := image.Rect(box.Max.X-size, box.Min.Y, box.Max.X, box.Min.Y+size).Add(image.Pt(f.Px(3), -f.Px(3)))
			widget.FramedCard(f, old, q.Before[i], palette.Slate)
			f.Plate(old, widget.CardRadius(old), palette.Cloth.Fade(90))
		}
	}
}

// prompt says what to do. After a ring that came too early, it shows the phrase early instead.
func (s quizScene) prompt(f *widget.Frame, box image.Rectangle, icon art.ID, phrase, early string, span viewdata.Span) {
	background := palette.Panel
	if s.Quiz.Early {
		background, icon, phrase = palette.Paper, art.Warning, early
	}
	box = widget.Block(f, layout.Pad(box, 0, f.Px(6)), f.Px(16), background).Inset(f.Px(8))
	end := min(box.Dy(), box.Dx()/6)
	widget.Icon(f, icon, layout.CutLeft(&box, end), palette.Gold)
	widget.Countdown(f, span, layout.CutRight(&box, end), palette.Gold)
	f.Text(f.Words.Say(phrase), layout.Pad(box, f.Px(6), 0), paint.Style{Size: f.Px(22), Color: background.Ink(), Wrap: true})
}

// lesson says which answer was taken and whether it was right, and then what the cards called for and why.
func (s quizScene) lesson(f *widget.Frame, box image.Rectangle, shown goal.Evidence) {
	q := &s.Quiz
	mayRing := s.Rules.MayRing(q.Tops)
	correct := q.Rang == mayRing
	color := palette.Bad
	if correct {
		color = palette.Good
	}
	mark := widget.Block(f, layout.CutLeft(&box, f.Px(84)), f.Px(14), color).Inset(f.Px(4))
	layout.CutLeft(&box, f.Px(5))
	f.Text(f.Words.Say(answerPhrase(q, correct)), layout.CutBottom(&mark, mark.Dy()/2), paint.Style{Size: f.Px(11), Color: palette.White, Wrap: true})
	widget.TickOrCross(f, correct, mark.Inset(f.Px(1)))
	box = layout.Pad(widget.Block(f, box, f.Px(14), palette.Paper), f.Px(8), f.Px(3))
	widget.InRow(f, layout.CutTop(&box, box.Dy()*11/20), f.Px(24), paint.Centre, func(r *widget.Row) {
		s.goal.Write(r, shown)
		r.Space()
		r.ThenRing(mayRing)
	})
	f.Text(f.Words.Word("lesson", string(q.Lesson)), box, paint.Style{Size: f.Px(13), Color: palette.Ink, Wrap: true})
}

// answerPhrase is the id of the phrase that describes the player's answer.
func answerPhrase(q *viewdata.Question, correct bool) string {
	switch {
	case q.Rang && correct:
		return "quiz.right-ring"
	case q.Rang:
		return "quiz.wrong-ring"
	case correct:
		return "quiz.right-wait"
	case q.Early:
		return "quiz.early-ring"
	}
	return "quiz.wrong-wait"
}

func (s quizScene) tally(f *widget.Frame) {
	q := &s.Quiz
	score := 0
	for _, correct := range q.Correct {
		if correct {
			score++
		}
	}
	figure, praise := art.Trophy, "quiz.well-done"
	switch {
	case score == len(q.Correct):
		praise = "quiz.perfect"
	case score*10 < len(q.Correct)*7:
		figure, praise = art.Bell, "quiz.practise"
	}
	page := f.Table.Inset(f.Px(8))
	f.Rays(f.Table, layout.Centre(page), palette.Beam)
	if figure == art.Trophy {
		widget.Confetti(f)
	}
	widget.Headline(f, f.Words.Say(praise), layout.CutTop(&page, page.Dy()/4), f.Px(30), palette.Gold)
	s.marks(f, layout.CutBottom(&page, f.Px(32)))
	widget.Pill(f, layout.Limit(page.Inset(f.Px(8)), page.Dx(), f.Px(130)), f.Px(44), palette.Night, func(r *widget.Row) {
		widget.Icon(f, figure, r.Square(28), 0)
		r.Text(f.Words.Number(score), palette.White)
		r.Text(f.Words.Join("/", f.Words.Number(len(q.Correct))), palette.Mist)
	})
	widget.Hints(f, widget.Tap("quiz.new-quiz"), widget.Hold("bells.leave"))
}
