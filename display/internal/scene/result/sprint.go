package result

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

type sprintScene struct{ *viewdata.Sprint }

// Sprint shows the score of a sprint, the personal best, every reaction and the mistakes.
func Sprint(f *widget.Frame, v *viewdata.View) {
	s := sprintScene{&v.Sprint}
	page := layout.Limit(widget.Page(f), f.Px(480), f.Px(340))
	top := layout.CutTop(&page, page.Dy()*9/20)
	f.Rays(f.Table, layout.Centre(top), palette.Beam)
	if s.NewBest {
		widget.Confetti(f)
	}
	s.best(f, layout.CutBottom(&top, f.Px(30)))
	s.score(f, top)
	s.mistakes(f, layout.CutBottom(&page, f.Px(48)))
	s.reactions(f, layout.Pad(page, 0, f.Px(4)))

	if v.Kiosk {
		drawBar(f, v.Countdown, widget.Tap("sprint.again"))
	} else {
		drawBar(f, v.Countdown, widget.Tap("sprint.again"), widget.Hold("lobby.games"))
	}
}

func (s sprintScene) score(f *widget.Frame, box image.Rectangle) {
	if s.Score == 0 {
		widget.Headline(f, f.Words.Say("sprint.no-score"), box, f.Px(24), palette.White)
		return
	}
	widget.Headline(f, f.Words.Say("sprint.score"), layout.CutBottom(&box, f.Px(28)), f.Px(13), palette.White)
	widget.Headline(f, f.Words.Duration(s.Score), box, f.Px(42), palette.Gold)
}

func (s sprintScene) best(f *widget.Frame, box image.Rectangle) {
	switch {
	case s.NewBest:
		widget.Pill(f, box, f.Px(15), palette.Paper, func(r *widget.Row) {
			r.Picture(art.Crown)
			r.Text(f.Words.Say("sprint.new-best"), palette.Ink)
		})
	case s.Best > 0:
		widget.Pill(f, box, f.Px(15), palette.Night, func(r *widget.Row) {
			r.Picture(art.Crown)
			r.Text(f.Words.Say("sprint.best"), palette.Mist)
			r.Space()
			r.Text(f.Words.Duration(s.Best), palette.White)
		})
	}
}

// reactions has a tile for each five, in the order of play. The quickest is highlighted.
func (s sprintScene) reactions(f *widget.Frame, box image.Rectangle) {
	const columns, rows = 5, 2
	quickest := s.Quickest()
	for i, reaction := range s.Reactions {
		tile := layout.Cell(box, columns, rows, i).Inset(f.Px(2))
		switch {
		case i >= s.Done:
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
func (s sprintScene) mistakes(f *widget.Frame, box image.Rectangle) {
	kinds := [...]struct {
		phrase string
		count  int
	}{{"sprint.wrong-rings", s.WrongRings}, {"sprint.missed", s.Missed()}}
	for i, kind := range kinds {
		tile := layout.Pad(layout.Cell(box, len(kinds), 1, i), f.Px(2), 0)
		f.Plate(tile, f.Px(8), palette.Night)
		tile = tile.Inset(f.Px(3))
		f.Text(f.Words.Say(kind.phrase), layout.CutTop(&tile, tile.Dy()*9/20), paint.Style{Size: f.Px(11), Color: palette.Mist})
		widget.InRow(f, tile, f.Px(15), paint.Centre, func(r *widget.Row) {
			r.Text(f.Words.Number(kind.count), palette.White)
			if kind.count > 0 {
				r.Icon(art.Arrow, palette.Mist)
				r.Text(f.Words.Penalty(time.Duration(kind.count)*s.Penalty), palette.Gold)
			}
		})
	}
}
