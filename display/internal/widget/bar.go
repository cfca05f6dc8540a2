package widget

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/clock"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/internal/palette"
)

// Hint is what one gesture does.
type Hint struct {
	icon            art.ID
	gesture, effect string
}

// Tap is the Hint for a short press. Its effect is a phrase's id, as for Hold and Wait.
func Tap(effect string) Hint { return Hint{art.Tap, "bells.tap", effect} }

// Hold is the Hint for a long press.
func Hold(effect string) Hint { return Hint{art.Hold, "bells.hold", effect} }

// Wait is the Hint for no press.
func Wait(effect string) Hint { return Hint{art.Watch, "bells.wait", effect} }

// Hints fills the bar with what the bells do.
func Hints(f *Frame, hints ...Hint) {
	f.Plate(f.Bar, 0, palette.Night)
	for i, h := range hints {
		box := layout.Pad(layout.Cell(f.Bar, len(hints), 1, i), f.Px(4), f.Px(4))
		start, left := f.Mark(), box.Min.X
		crowded := box.Dx() < f.Px(130)
		if !crowded {
			Icon(f, h.icon, layout.CutLeft(&box, f.Px(30)), palette.Gold)
			layout.CutLeft(&box, f.Px(4))
		}
		box = layout.About(layout.Centre(box), box.Dx(), min(box.Dy(), f.Px(38)))
		first := f.Text(f.Words.Say(h.gesture), layout.CutTop(&box, box.Dy()*2/5), paint.Style{Size: max(paint.Smallest, f.Px(9)), Color: palette.Gold, Align: paint.Left})
		second := f.Text(f.Words.Say(h.effect), box, paint.Style{Size: f.Px(12), Color: palette.White, Align: paint.Left})
		f.Shift(start, image.Pt((box.Max.X-max(left, first.Max.X, second.Max.X))/2, 0))
	}
}

// Invitation fills the bar with a call to ring.
func Invitation(f *Frame, call string) {
	f.Plate(f.Bar, 0, palette.Night)
	InRow(f, f.Bar.Inset(f.Px(4)), f.Px(16), paint.Centre, func(r *Row) {
		r.Picture(art.Bell)
		r.x += f.Px(4)
		r.Text(f.Words.Say(call), palette.Gold)
	})
}

// HoldLine grows along the screen's bottom edge while a bell is held.
func HoldLine(f *Frame, hold clock.Span) {
	if f.Clock.During(hold) {
		line := f.Screen
		line = layout.CutBottom(&line, f.Px(4))
		f.Plate(line, 0, palette.Slate)
		f.Plate(layout.CutLeft(&line, int(float64(line.Dx())*f.Clock.Progress(hold))), 0, palette.Gold)
	}
}

// Alert is a message on a plate, for a seat or, with 0, for all. A running span is counted down.
func Alert(f *Frame, box image.Rectangle, seat int, message string, span clock.Span, c palette.Color) {
	f.Plate(box, f.Px(8), c)
	box = box.Inset(f.Px(2))
	end := min(f.Px(30), box.Dx()/6)
	if seat != 0 {
		Badge(f, seat, Disc(f, layout.CutLeft(&box, end), palette.White).Inset(f.Px(1)), palette.Seat(seat))
	} else {
		Icon(f, art.Bell, layout.CutLeft(&box, end), 0)
	}
	if span != (clock.Span{}) {
		Countdown(f, span, layout.CutRight(&box, end), palette.Night)
	}
	f.Text(f.Words.Say(message), layout.Pad(box, f.Px(3), 0), paint.Style{Size: f.Px(15), Color: c.Ink(), Wrap: true})
}
