package service

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/seating"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

type connectingScene struct {
	*viewdata.Connection
	countdown viewdata.Span
}

// Connecting asks for the USB buttons to be plugged in, or for each of them to be pressed.
func Connecting(f *widget.Frame, v *viewdata.View) {
	s := connectingScene{&v.Connection, v.Countdown}
	switch s.Ask {
	case viewdata.PressBell:
		s.question(f, art.Bell, "connect.bell", "connect.no-more")
	case viewdata.PressFlip:
		s.question(f, art.Cards, "connect.flip", "connect.none")
	case viewdata.PressMenu:
		s.question(f, art.Pause, "connect.menu", "connect.none")
	case viewdata.ButtonsLearned:
		page, _ := widget.Heading(f, art.Check, "connect.done", 0)
		s.tiles(f, page, 0)
		drawRemark(f, "connect.again")
	default:
		s.plug(f)
	}
}

func (s connectingScene) plug(f *widget.Frame) {
	page := f.Table.Inset(f.Px(8))
	text := layout.CutBottom(&page, page.Dy()/4)
	widget.RoundIcon(f, art.Plug, page.Inset(f.Px(4)), palette.Gold)
	widget.Headline(f, f.Words.Say("connect.plug"), text, f.Px(20), palette.White)
	if s.Bells == [engine.MaxSeats]bool{} {
		drawRemark(f, "connect.what")
		return
	}
	widget.InRow(f, widget.EmptyBar(f).Inset(f.Px(4)), f.Px(14), paint.Centre, func(r *widget.Row) {
		r.Text(f.Words.Say("connect.waiting"), palette.Gold)
		for i, lost := range s.Bells {
			if lost {
				r.Badge(i + 1)
			}
		}
	})
}

func (s connectingScene) question(f *widget.Frame, figure art.ID, title, skip string) {
	page, corner := widget.Heading(f, art.Tap, title, f.Px(36))
	widget.Countdown(f, s.countdown, corner, palette.Slate)
	if viewdata.IsSeat(s.Seat) {
		s.tiles(f, page, figure)
	} else {
		widget.RoundIcon(f, figure, page.Inset(f.Px(16)), palette.Gold)
	}
	if s.Bells == [engine.MaxSeats]bool{} {
		skip = "connect.new"
	}
	drawRemark(f, skip)
}

// tiles draws a tile for each seat, arranged as in the lobby. The seat that is asked for is lit and shows figure.
func (s connectingScene) tiles(f *widget.Frame, page image.Rectangle, figure art.ID) {
	radius := f.Px(14)
	for i, seat := range seating.ByRow {
		box := layout.Cell(page, 3, 2, i).Inset(f.Px(3))
		color := palette.Seat(seat)
		badge := image.Rectangle{Max: image.Pt(f.Px(28), f.Px(28))}.Add(box.Inset(f.Px(5)).Min)
		switch {
		case seat == s.Seat:
			box = widget.Block(f, box, radius, color).Inset(f.Px(5))
			widget.Badge(f, seat, badge, palette.Night)
			name := layout.CutBottom(&box, box.Dy()/3)
			f.Text(widget.Player{Seat: seat}.FullName(f), name, paint.Style{Size: f.Px(16), Color: color.Ink()})
			layout.CutTop(&box, min(badge.Dy(), box.Dy()-box.Dx()*2/5))
			f.Art(figure, layout.Centre(box), min(layout.Short(box), f.Px(64)), color.Ink())
		case s.Bells[seat-1]:
			f.Plate(box, radius, palette.Night)
			widget.Badge(f, seat, badge, color)
			box.Min.Y = badge.Max.Y
			widget.InRow(f, box.Inset(f.Px(5)), f.Px(20), paint.Centre, func(r *widget.Row) {
				r.Picture(art.Bell)
				if s.Flips[seat-1] {
					r.Icon(art.Cards, palette.Mist)
				}
				widget.TickOrCross(f, true, r.Square(14))
			})
		default:
			f.Border(box, radius, f.Px(2), palette.Panel)
			widget.Badge(f, seat, badge, palette.Slate)
		}
	}
}

func drawRemark(f *widget.Frame, phrase string) {
	f.Text(f.Words.Say(phrase), widget.EmptyBar(f).Inset(f.Px(4)), paint.Style{Size: f.Px(13), Color: palette.Gold, Wrap: true})
}
