package play

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// LastRace shows the latest race. Each bell has a lane, whose length is the time from the card to the ring.
func LastRace(f *widget.Frame, view *viewdata.View) {
	v, g := &view.Verdict, goal.Of(&view.Rules)
	page, _ := widget.Heading(f, art.Watch, "menu.last-call", 0)
	widget.Hints(f, widget.Tap("bells.back"))
	if !viewdata.IsSeat(v.Seat) {
		widget.EmptyPage(f, page, art.Bell, "race.no-ring")
		return
	}
	top := layout.CutTop(&page, f.Px(34))
	layout.CutTop(&page, f.Px(2))
	if v.DeadHeat {
		widget.InRow(f, layout.CutRight(&top, top.Dx()*2/5), f.Px(13), paint.Right, func(r *widget.Row) {
			r.Space()
			r.Icon(art.Dice, palette.Gold)
			r.Text(f.Words.Say("race.dead-heat"), palette.Gold)
		})
	}
	top = widget.Block(f, top, f.Px(10), palette.Paper)
	widget.InRow(f, layout.Pad(top, f.Px(6), f.Px(2)), f.Px(18), paint.Centre, func(r *widget.Row) {
		g.Write(r, g.Closest(v.Tops))
		r.Ruling(v.Right)
	})

	late := v.AppendOtherRingers(make([]int, 0, engine.MaxSeats))
	lanes := 1 + len(late)
	longest := max(time.Millisecond, v.Bells[v.Seat-1].After)
	for _, seat := range late {
		longest = max(longest, v.Bells[seat-1].After)
	}
	caption := f.Px(16)
	page = layout.LimitHeight(page, caption+lanes*f.Px(50))
	start := page.Min.X + f.Px(32)
	f.Plate(image.Rect(start-f.Px(2), page.Min.Y+f.Px(2), start, page.Max.Y), 0, palette.White)
	label := layout.CutTop(&page, caption)
	label.Min.X = start + f.Px(4)
	f.Text(f.Words.Say("race.card-shown"), label, paint.Style{Size: f.Px(10), Color: palette.Mist, Align: paint.Left})
	if v.Resolution > 0 {
		label.Min.X += label.Dx() / 4
		resolution := f.Words.Fill(f.Words.Say("race.timed-to"), "{time}", f.Words.Duration(v.Resolution))
		f.Text(resolution, label, paint.Style{Size: f.Px(10), Color: palette.Gold, Align: paint.Right})
	}
	drawLane(f, v, layout.Cell(page, 1, lanes, 0), v.Seat, start, longest)
	for i, seat := range late {
		drawLane(f, v, layout.Cell(page, 1, lanes, i+1), seat, start, longest)
	}
}

func drawLane(f *widget.Frame, v *viewdata.Verdict, box image.Rectangle, seat, start int, longest time.Duration) {
	bell := v.Bells[seat-1]
	color := palette.Seat(seat)
	box = layout.Pad(box, 0, max(1, box.Dy()/10))
	widget.Badge(f, seat, image.Rect(box.Min.X, box.Min.Y, start-f.Px(5), box.Max.Y), color)
	box.Min.X = start
	widget.InRow(f, layout.CutRight(&box, min(f.Px(92), box.Dx()/4)), f.Px(14), paint.Right, func(r *widget.Row) {
		switch {
		case seat != v.Seat:
			r.Text(f.Words.Margin(bell.Behind), palette.White)
		case v.Right:
			widget.Icon(f, art.Crown, r.Square(24), 0)
		default:
			widget.TickOrCross(f, false, r.Square(20))
		}
	})
	size := min(box.Dy(), f.Px(32))
	layout.CutRight(&box, size+f.Px(4))
	x := func(d time.Duration) int { return start + int(float64(box.Dx())*float64(max(0, d))/float64(longest)) }
	bar, rest := box, box
	bar.Max.X = x(bell.After)
	rest.Min.X = bar.Max.X + size + f.Px(4)
	f.Plate(bar, 0, color)
	if bell.HeadStart > 0 {
		// A white line marks the time that the head start takes off.
		f.Plate(image.Rect(x(bell.After-bell.HeadStart), bar.Max.Y-max(2, bar.Dy()/7), bar.Max.X, bar.Max.Y), 0, palette.White)
	}
	f.Art(art.Bell, image.Pt(bar.Max.X+size/2+1, layout.Centre(bar).Y), size, 0)
	// The time is written on the bar or beside it, whichever has more room.
	text := color.Ink()
	if rest.Dx() > bar.Dx() {
		bar, text = rest, palette.White
	}
	widget.InRow(f, layout.Pad(bar, f.Px(4), 0), f.Px(12), paint.Left, func(r *widget.Row) {
		r.Text(f.Words.Decimal(bell.After, time.Millisecond, 3, " ms"), text)
		if bell.HeadStart > 0 {
			r.Space()
			r.HeadStart(bell.HeadStart, text)
		}
	})
}
