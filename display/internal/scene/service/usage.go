package service

import (
	"image"
	"slices"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// usageLines is how many buttons a page lists.
const usageLines = 5

func usageHints(f *widget.Frame) {
	widget.Hints(f, widget.Tap("bells.next"), widget.Hold("bells.back"))
}

// columns divides a line into a label and two figures.
func columns(line image.Rectangle) (label, first, second image.Rectangle) {
	width := line.Dx() * 3 / 11
	second, first = layout.CutRight(&line, width), layout.CutRight(&line, width)
	return line, first, second
}

func columnHeads(f *widget.Frame, page *image.Rectangle, firstHead, secondHead string) {
	_, first, second := columns(layout.Pad(layout.CutTop(page, f.Px(20)), f.Px(6), 0))
	style := paint.Style{Size: f.Px(11), Color: palette.Mist, Align: paint.Right}
	f.Text(f.Words.Say(firstHead), first, style)
	f.Text(f.Words.Say(secondHead), second, style)
}

// noClock says at the bottom of a page that its figures need the time of day, if that is unknown.
func (s serviceScene) noClock(f *widget.Frame, page *image.Rectangle) {
	if s.Time == "" {
		f.Text(f.Words.Say("usage.no-clock"), layout.CutBottom(page, f.Px(38)), paint.Style{Size: f.Px(11), Color: palette.Gold, Wrap: true})
	}
}

func (s serviceScene) games(f *widget.Frame) {
	page, _ := widget.Heading(f, art.Chart, "menu.usage", 0)
	s.noClock(f, &page)
	columnHeads(f, &page, "usage.today", "usage.total")
	page = layout.CutTop(&page, min(page.Dy(), 3*f.Px(56)))
	today := [...]int{s.Today.Games, s.Today.Players, s.Today.WalkAways}
	total := [...]int{s.Total.Games, s.Total.Players, s.Total.WalkAways}
	for i, phrase := range [...]string{"usage.games", "usage.players", "usage.walk-aways"} {
		label, first, second := columns(widget.ListLine(f, page, i, len(total), palette.Panel))
		f.Text(f.Words.Say(phrase), label, paint.Style{Size: f.Px(14), Color: palette.White, Align: paint.Left})
		style := paint.Style{Size: f.Px(16), Color: palette.Gold, Align: paint.Right}
		figure := "–"
		if s.Time != "" {
			figure = f.Words.Number(today[i])
		}
		f.Text(figure, first, style)
		f.Text(f.Words.Number(total[i]), layout.Pad(second, 1, 0), style)
	}
	usageHints(f)
}

// hours draws a bar for each hour of the day, and the number of games above the highest bar.
func (s serviceScene) hours(f *widget.Frame) {
	page, _ := widget.Heading(f, art.Watch, "usage.busy-hours", 0)
	s.noClock(f, &page)
	page = layout.Pad(page, f.Px(14), f.Px(2))
	page = layout.Around(layout.Centre(page), page.Dx()/len(s.Hours)*len(s.Hours), page.Dy())
	axis := layout.CutBottom(&page, f.Px(22))
	top := layout.CutTop(&page, f.Px(20))
	most := slices.Max(s.Hours[:])
	busiest := slices.Index(s.Hours[:], most)
	for hour, games := range s.Hours {
		bar := layout.Cell(page, len(s.Hours), 1, hour)
		color := palette.Mist
		if hour%6 == 0 {
			label := layout.Around(image.Pt(layout.Centre(bar).X, layout.Centre(axis).Y), f.Px(36), axis.Dy())
			f.Text(f.Words.Number(hour), label, paint.Style{Size: f.Px(11), Color: palette.White})
		}
		if hour == busiest && most > 0 {
			color = palette.Gold
			label := layout.Around(image.Pt(layout.Centre(bar).X, layout.Centre(top).Y), f.Px(48), top.Dy())
			f.Text(f.Words.Number(most), label, paint.Style{Size: f.Px(11), Color: color})
		}
		bar.Max.X -= max(1, f.Px(2))
		f.Plate(bar, 0, palette.Night)
		if games > 0 {
			f.Plate(layout.CutBottom(&bar, max(1, int(float64(bar.Dy())*float64(games)/float64(most)))), 0, color)
		}
	}
	usageHints(f)
}

func (s serviceScene) buttons(f *widget.Frame) {
	page, _ := widget.Heading(f, art.Tap, "usage.buttons", 0)
	all := fitted(s.Buttons[:])
	shown := all[min(s.Above, len(all)):min(s.Above+usageLines, len(all))]
	widget.ScrollBar(f, &page, s.Above, len(shown), max(0, len(all)-s.Above-usageLines))
	columnHeads(f, &page, "usage.presses", "usage.bounce")
	for line, i := range shown {
		color := palette.Panel
		if s.Buttons[i].Wearing {
			color = palette.Paper
		}
		drawSwitch(f, widget.ListLine(f, page, line, usageLines, color), color.Ink(), i, s.Buttons[i])
	}
	usageHints(f)
}

func drawSwitch(f *widget.Frame, box image.Rectangle, ink palette.Color, index int, button viewdata.ButtonState) {
	label, first, second := columns(box)
	seat, figure, name := describeButton(index)
	widget.InRow(f, label, f.Px(13), paint.Left, func(r *widget.Row) {
		if seat != 0 {
			r.Badge(seat)
		}
		r.Icon(figure, ink)
		if button.Wearing {
			r.Icon(art.Warning, 0)
			r.Text(f.Words.Say("usage.replace"), ink)
		} else {
			r.Text(f.Words.Word("button", name), ink)
		}
	})
	style := paint.Style{Size: f.Px(13), Color: ink, Align: paint.Right}
	f.Text(f.Words.Number(button.Presses), first, style)
	if button.Presses > 0 {
		f.Text(f.Words.Decimal(button.Bounce, time.Millisecond, 1, " ms"), layout.Pad(second, 1, 0), style)
	}
}
