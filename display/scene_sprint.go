package display

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// sprintOf returns nil unless the View's rules are a sprint.
func sprintOf(v *viewdata.View) *viewdata.Sprint {
	if !v.Rules.Sprint {
		return nil
	}
	return &v.Sprint
}

// sprintCost writes the time that so many mistakes add.
func sprintCost(f *widget.Frame, s *viewdata.Sprint, mistakes int) string {
	return f.Words.Join("+", f.Words.Decimal(time.Duration(mistakes)*s.Penalty, time.Second, 1, " s"))
}

// drawSprintProgress has a disc for each five: a tick if it was won, a cross if it was missed, and empty if it is to come.
func drawSprintProgress(f *widget.Frame, s *viewdata.Sprint, box image.Rectangle) {
	columns, rows := len(s.Reactions), 1
	if box.Dx()/columns < box.Dy()*2/5 {
		columns, rows = columns/2, 2
	}
	box = layout.LimitWidth(box, columns*min(box.Dy()/rows, f.Px(30)))
	for i, reaction := range s.Reactions {
		disc := layout.Cell(box, columns, rows, i).Inset(f.Px(1))
		if i < s.Done {
			widget.TickOrCross(f, reaction > 0, disc)
		} else {
			widget.Disc(f, disc.Inset(layout.Short(disc)/6), palette.Slate)
		}
	}
}

// drawSprintStatus shows the progress, and beside it what the wrong rings have cost so far.
func drawSprintStatus(f *widget.Frame, s *viewdata.Sprint, box image.Rectangle) {
	if s.WrongRings > 0 {
		cost := layout.CutRight(&box, min(f.Px(70), box.Dx()/3))
		f.Text(sprintCost(f, s, s.WrongRings), cost, paint.Style{Size: f.Px(13), Color: palette.Gold})
	}
	drawSprintProgress(f, s, box)
}

// drawSprintRing gives the reaction of a right ring, or the time that a wrong ring costs.
func drawSprintRing(f *widget.Frame, s *viewdata.Sprint, box image.Rectangle, v *viewdata.Verdict) {
	widget.Pill(f, box, f.Px(24), palette.Night, func(r *widget.Row) {
		r.Icon(art.Watch, palette.Gold)
		if v.Right {
			r.Text(f.Words.Duration(v.Bells[v.Seat-1].After), palette.White)
		} else {
			r.Text(sprintCost(f, s, 1), palette.Gold)
		}
	})
}

// sprintResultScene shows the score, the personal best, every reaction and the mistakes.
type sprintResultScene struct {
	sprint *viewdata.Sprint
	// countdown runs while the bells are ignored.
	countdown viewdata.Span
	// hasShelf is true if a hold opens the shelf.
	hasShelf bool
}

func (s sprintResultScene) draw(f *widget.Frame) {
	page := layout.Pad(f.Table, f.Px(6), f.Px(4))
	page = layout.Limit(page, f.Px(480), f.Px(340))
	top := layout.CutTop(&page, page.Dy()*9/20)
	f.Rays(f.Table, layout.Centre(top), palette.Beam)
	if s.sprint.NewBest {
		widget.Confetti(f)
	}
	s.best(f, layout.CutBottom(&top, f.Px(30)))
	s.score(f, top)
	s.mistakes(f, layout.CutBottom(&page, f.Px(48)))
	s.reactions(f, layout.Pad(page, 0, f.Px(4)))

	switch {
	case f.Clock.During(s.countdown):
		widget.Applause(f, s.countdown)
	case s.hasShelf:
		widget.Hints(f, widget.Tap("sprint.again"), widget.Hold("lobby.games"))
	default:
		widget.Hints(f, widget.Tap("sprint.again"))
	}
}

func (s sprintResultScene) score(f *widget.Frame, box image.Rectangle) {
	if s.sprint.Score == 0 {
		widget.Headline(f, f.Words.Say("sprint.no-score"), box, f.Px(24), palette.White)
		return
	}
	widget.Headline(f, f.Words.Say("sprint.score"), layout.CutBottom(&box, f.Px(28)), f.Px(13), palette.White)
	widget.Headline(f, f.Words.Duration(s.sprint.Score), box, f.Px(42), palette.Gold)
}

func (s sprintResultScene) best(f *widget.Frame, box image.Rectangle) {
	switch {
	case s.sprint.NewBest:
		widget.Pill(f, box, f.Px(15), palette.Paper, func(r *widget.Row) {
			r.Picture(art.Crown)
			r.Text(f.Words.Say("sprint.new-best"), palette.Ink)
		})
	case s.sprint.Best > 0:
		widget.Pill(f, box, f.Px(15), palette.Night, func(r *widget.Row) {
			r.Picture(art.Crown)
			r.Text(f.Words.Say("sprint.best"), palette.Mist)
			r.Space()
			r.Text(f.Words.Duration(s.sprint.Best), palette.White)
		})
	}
}

// reactions has a tile for each five, in the order of play. The quickest is highlighted.
func (s sprintResultScene) reactions(f *widget.Frame, box image.Rectangle) {
	const columns, rows = 5, 2
	quickest := s.sprint.Quickest()
	for i, reaction := range s.sprint.Reactions {
		tile := layout.Cell(box, columns, rows, i).Inset(f.Px(2))
		switch {
		case i >= s.sprint.Done:
			f.Plate(tile, f.Px(8), palette.Night)
		case reaction == 0:
			tile = widget.Block(f, tile, f.Px(8), palette.Bad)
			widget.Icon(f, art.Cross, layout.LimitHeight(tile, f.Px(20)), palette.White)
		default:
			background := palette.Panel
			if reaction == quickest {
				background = palette.Paper
			}
			tile = widget.Block(f, tile, f.Px(8), background).Inset(f.Px(2))
			f.Text(f.Words.Duration(reaction), tile, paint.Style{Size: f.Px(14), Color: background.Ink()})
		}
	}
}

// mistakes counts the wrong rings and the missed fives, each with the time that they cost.
func (s sprintResultScene) mistakes(f *widget.Frame, box image.Rectangle) {
	kinds := [...]struct {
		phrase string
		count  int
	}{{"sprint.wrong-rings", s.sprint.WrongRings}, {"sprint.missed", s.sprint.Missed()}}
	for i, kind := range kinds {
		tile := layout.Pad(layout.Cell(box, len(kinds), 1, i), f.Px(2), 0)
		f.Plate(tile, f.Px(8), palette.Night)
		tile = tile.Inset(f.Px(3))
		f.Text(f.Words.Say(kind.phrase), layout.CutTop(&tile, tile.Dy()*9/20), paint.Style{Size: f.Px(11), Color: palette.Mist})
		widget.InRow(f, tile, f.Px(15), paint.Centre, func(r *widget.Row) {
			r.Text(f.Words.Number(kind.count), palette.White)
			if kind.count > 0 {
				r.Icon(art.Arrow, palette.Mist)
				r.Text(sprintCost(f, s.sprint, kind.count), palette.Gold)
			}
		})
	}
}
