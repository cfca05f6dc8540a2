package play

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
		f.Text(f.Words.Penalty(time.Duration(s.WrongRings)*s.Penalty), cost, paint.Style{Size: f.Px(13), Color: palette.Gold})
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
			r.Text(f.Words.Penalty(s.Penalty), palette.Gold)
		}
	})
}
