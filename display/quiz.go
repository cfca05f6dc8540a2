package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
	"halligalli/engine"
)

const quizSeats = 4

func (p *picture) quiz() {
	q := &p.view.Quiz
	if q.Phase == Tally {
		p.tally()
		return
	}
	page := pad(p.table, p.px(6), p.px(4))
	p.quizProgress(cutTop(&page, p.px(24)))
	height := p.px(78)
	if p.narrow {
		height = p.px(90)
	}
	banner := cutBottom(&page, height)
	page = pad(page, 0, p.px(3))
	switch q.Phase {
	case Watch:
		p.quizCards(page, q.Before, engine.Tops{})
		p.prompt(banner, art.Eye, "quiz.watch", Span{})
		p.hints(hold("bells.leave"))
	case Ask:
		p.quizCards(page, q.Tops, engine.Tops{})
		p.prompt(banner, art.Bell, "quiz.ring-or-not", p.view.Countdown)
		p.hints(tap("quiz.its-five"), hint{art.Watch, "bells.wait", "quiz.no-five"}, hold("bells.leave"))
	default:
		s := q.explanation()
		p.quizCards(page, q.Tops, s.cards)
		p.lesson(banner, s)
		p.hints(tap("bells.next"), hold("bells.leave"))
	}
}

// explanation is the sum that the lesson is about.
func (q *Question) explanation() sum {
	if broken := sumOf(q.Tops, nearestFive(q.Before).fruit); q.Lesson == "cover-breaks" && broken.terms > 0 {
		return broken
	}
	for fruit := range engine.Fruit(4) {
		if s := sumOf(q.Tops, fruit); q.Lesson == "four" && s.total == 4 {
			return s
		}
	}
	if q.Lesson == "two-fruits" {
		return mixedFive(q.Tops)
	}
	return nearestFive(q.Tops)
}

// quizProgress has a mark for each question.
func (p *picture) quizProgress(box image.Rectangle) {
	q := &p.view.Quiz
	box = about(centre(box), min(box.Dx(), len(q.Correct)*(box.Dy()+p.px(8))), box.Dy())
	for i, correct := range q.Correct {
		switch at := cell(box, len(q.Correct), 1, i).Inset(1); {
		case q.Phase == Tally || i+1 < q.Number || i+1 == q.Number && q.Phase == Explain:
			p.stamp(correct, at)
		case i+1 == q.Number:
			p.button(art.Question, at, gold)
		default:
			p.disc(at.Inset(short(at)/4), panel)
		}
	}
}

// quizCards shows a table. If any cards are chosen, the others fade.
func (p *picture) quizCards(page image.Rectangle, tops, chosen engine.Tops) {
	q := &p.view.Quiz
	columns := quizSeats
	if page.Dy()*5 > page.Dx()*3 {
		columns = 2
	}
	for i, card := range tops[:quizSeats] {
		box := cell(page, columns, quizSeats/columns, i).Inset(p.px(3))
		box = about(centre(box), min(box.Dx(), box.Dy()*4/3), min(box.Dy(), box.Dx()*3/2))
		covered := q.Before[i] != q.Tops[i]
		switch {
		case card.Count == 0:
			p.Plate(box, cardRadius(box), night)
		case chosen[i].Count > 0 || covered && q.Phase == Watch:
			p.framed(box, card, gold)
		default:
			p.framed(box, card, panel)
			if chosen != (engine.Tops{}) {
				p.Plate(box, cardRadius(box), cloth.Fade(150))
			}
		}
		if covered && q.Phase == Explain && q.Before[i].Count > 0 {
			// What lay there before.
			size := short(box) * 2 / 5
			old := image.Rect(box.Max.X-size, box.Min.Y, box.Max.X, box.Min.Y+size).Add(image.Pt(p.px(3), -p.px(3)))
			p.framed(old, q.Before[i], slate)
			p.stamp(false, image.Rect(old.Max.X-size*2/5, old.Min.Y, old.Max.X, old.Min.Y+size*2/5))
		}
	}
}

func (p *picture) prompt(box image.Rectangle, id art.ID, text string, span Span) {
	box = p.block(pad(box, 0, p.px(6)), p.px(16), panel).Inset(p.px(8))
	end, tint := min(box.Dy(), box.Dx()/6), gold
	if id < art.Check {
		tint = 0
	}
	p.icon(id, cutLeft(&box, end), tint)
	p.countdown(span, cutRight(&box, end), gold)
	p.Text(p.say(text), pad(box, p.px(6), 0), paint.Style{Size: p.px(22), Color: white, Wrap: true})
}

func (p *picture) lesson(box image.Rectangle, s sum) {
	q := &p.view.Quiz
	color, praise, correct := bad, "quiz.oops", q.Rang == (s.total == 5 && !s.mixed)
	if correct {
		color, praise = good, "quiz.correct"
	}
	mark := p.block(cutLeft(&box, p.px(84)), p.px(14), color).Inset(p.px(4))
	cutLeft(&box, p.px(5))
	p.Text(p.say(praise), cutBottom(&mark, mark.Dy()/3), paint.Style{Size: p.px(13), Color: white})
	p.stamp(correct, mark.Inset(p.px(2)))
	box = pad(p.block(box, p.px(14), paper), p.px(8), p.px(3))
	p.row(cutTop(&box, box.Dy()*11/20), p.px(24), paint.Centre, func() { p.addSum(s, ink) })
	p.Text(p.language.Word("lesson", q.Lesson), box, paint.Style{Size: p.px(13), Color: ink, Wrap: true})
}

func (p *picture) tally() {
	q, score := &p.view.Quiz, 0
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
	page := p.table.Inset(p.px(8))
	p.Rays(p.table, centre(page), beam)
	if figure == art.Trophy {
		p.confetti()
	}
	p.headline(p.say(praise), cutTop(&page, page.Dy()/4), p.px(30), gold)
	p.quizProgress(cutBottom(&page, p.px(32)))
	p.row(pad(page, p.px(10), p.px(8)), p.px(48), paint.Centre, func() {
		p.icon(figure, p.pen.square(28), 0)
		p.addText(string(p.number("", score)), white)
		p.addText(string(p.number("/", len(q.Correct))), mist)
	})
	p.hints(tap("quiz.new-quiz"), hold("bells.leave"))
}
