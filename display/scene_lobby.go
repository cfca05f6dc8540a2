package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/internal/palette"
)

// seatsByRow orders a grid of three by two tiles as the bells stand round the table.
var seatsByRow = [...]int{3, 4, 5, 2, 1, 6}

// lobbyScene shows who has joined, and where others can.
type lobbyScene struct {
	seats       *seats
	countdown   Span
	duel, kiosk bool
}

func (s lobbyScene) draw(f *widget.Frame) {
	page, corner := widget.Heading(f, art.Bell, "lobby.who-plays", f.Px(112))
	widget.Countdown(f, s.countdown, layout.CutRight(&corner, corner.Dy()), palette.Gold)
	rules := "classic"
	if s.duel {
		rules = "duel"
	}
	f.Text(f.Words.Word("value", rules), layout.Pad(corner, f.Px(3), 0), paint.Style{Size: f.Px(11), Color: palette.Mist})

	for i, seat := range seatsByRow {
		s.tile(f, seat, layout.Cell(page, 3, 2, i).Inset(f.Px(3)))
	}
	if s.kiosk {
		widget.Hints(f, widget.Tap("bells.join-or-leave"))
	} else {
		widget.Hints(f, widget.Tap("bells.join-or-leave"), widget.Hold("lobby.options"))
	}
}

func (s lobbyScene) tile(f *widget.Frame, number int, box image.Rectangle) {
	seat, color, radius := &s.seats[number-1], palette.Seat(number), f.Px(14)
	ground, badge, figure, caption := palette.Night, color, art.Bell, f.Words.Say("lobby.join")
	switch {
	case seat.Player != "":
		ground, badge, figure, caption = color, palette.Night, art.Person, s.seats.player(number).Called(f)
		if s.seats.player(number).Computer() {
			figure = art.Robot
		}
		box = widget.Block(f, box, radius, color)
	case seat.Open:
		f.Plate(box, radius, palette.Night)
		f.Ring(box, radius, f.Px(3), color)
	default:
		f.Ring(box, radius, f.Px(2), palette.Panel)
		widget.Badge(f, number, layout.About(layout.Centre(box), f.Px(28), f.Px(28)), palette.Slate)
		return
	}
	if seat.Fault != "" {
		figure, caption = art.Warning, f.Words.Word("fault", seat.Fault)
	}
	box = box.Inset(f.Px(5))
	corner := image.Rectangle{box.Min, box.Min.Add(image.Pt(f.Px(28), f.Px(28)))}
	if box.Dy() > box.Dx() {
		layout.CutTop(&box, corner.Dy())
	}
	name := layout.CutBottom(&box, box.Dy()*2/5)
	if seat.Player != "" && seat.HeadStart > 0 {
		widget.InRow(f, layout.CutBottom(&box, f.Px(16)), f.Px(11), paint.Centre, func(r *widget.Row) { r.HeadStart(seat.HeadStart, ground.Ink()) })
	}
	f.Art(figure, layout.Centre(box), min(layout.Short(box)-f.Px(2), box.Dx()*3/5, f.Px(64)), figure.Tint(ground.Ink()))
	widget.Badge(f, number, corner, badge)
	f.Text(caption, name, paint.Style{Size: f.Px(16), Color: ground.Ink(), Wrap: true})
}
