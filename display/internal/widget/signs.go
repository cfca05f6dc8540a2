package widget

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// Icon centres a drawing in box, as large as fits.
func Icon(f *Frame, id art.ID, box image.Rectangle, tint palette.Color) {
	f.Art(id, layout.Centre(box), layout.Short(box), tint)
}

// Disc draws the largest disc in the middle of box and returns its square.
func Disc(f *Frame, box image.Rectangle, c palette.Color) image.Rectangle {
	box = layout.Square(box)
	f.Plate(box, box.Dx(), c)
	return box
}

// RoundIcon draws an icon on a disc.
func RoundIcon(f *Frame, id art.ID, box image.Rectangle, c palette.Color) {
	f.Art(id, layout.Centre(Disc(f, box, c)), layout.Short(box)*2/3, c.Ink())
}

// Badge is a disc with the face of the player at a seat, or else with the seat's number.
func Badge(f *Frame, seat int, box image.Rectangle, c palette.Color) {
	if animal := f.Player(seat).Animal; animal != 0 {
		Icon(f, animal, Disc(f, box, c), 0)
	} else {
		SeatNumber(f, seat, box, c)
	}
}

// SeatNumber draws a seat's number on a disc.
func SeatNumber(f *Frame, seat int, box image.Rectangle, c palette.Color) {
	f.Text(f.Words.Number(seat), Disc(f, box, c), paint.Style{Size: (layout.Short(box)*5 + 4) / 9, Color: c.Ink()})
}

// TickOrCross draws a tick if right is true, and otherwise a cross.
func TickOrCross(f *Frame, right bool, box image.Rectangle) {
	box = Disc(f, box, palette.White).Inset(max(1, layout.Short(box)/14))
	if right {
		RoundIcon(f, art.Check, box, palette.Good)
	} else {
		RoundIcon(f, art.Cross, box, palette.Bad)
	}
}

// Block draws a plate with a darker lower edge, like a toy brick. It returns the box above that edge.
func Block(f *Frame, box image.Rectangle, radius int, c palette.Color) image.Rectangle {
	f.Plate(box, radius, c.Darker())
	layout.CutBottom(&box, min(f.Px(3), box.Dy()/12))
	f.Plate(box, radius, c)
	return box
}

// Headline is large text with a dark outline, for busy backgrounds.
func Headline(f *Frame, text string, box image.Rectangle, size int, c palette.Color) {
	box, style := headlineStyle(box, size, c)
	f.Text(text, box, style)
}

// headlineStyle also returns the part of box that leaves room for the outline.
func headlineStyle(box image.Rectangle, size int, c palette.Color) (image.Rectangle, paint.Style) {
	outline := max(1, min(size, box.Dy())/9)
	return layout.Pad(box, outline, 0), paint.Style{Size: size, Color: c, Outline: outline, OutlineColor: palette.Night, Wrap: true}
}

// NotSaving is a disk with a red cross.
func NotSaving(f *Frame, box image.Rectangle) {
	box = layout.Square(box)
	side := box.Dx()
	f.Plate(box, side/6, palette.Gold)
	Icon(f, art.Disk, box.Inset(side/8), palette.Ink)
	RoundIcon(f, art.Cross, image.Rectangle{layout.Centre(box), box.Max}, palette.Bad)
}

// Countdown shows the seconds left of a running span on a disc.
func Countdown(f *Frame, span viewdata.Span, box image.Rectangle, c palette.Color) {
	if f.Clock.During(span) {
		box = Disc(f, box, c)
		f.Text(f.Words.Number(f.Clock.SecondsLeft(span)), layout.Pad(box, box.Dx()/8, 0), paint.Style{Size: box.Dy() / 2, Color: c.Ink()})
	}
}

// Toggle is a switch that is on or off.
func Toggle(f *Frame, box image.Rectangle, on bool) {
	box = layout.LimitHeight(box, box.Dx()*5/9)
	if on {
		f.Plate(box, box.Dy(), palette.Good)
		RoundIcon(f, art.Check, layout.CutRight(&box, box.Dy()).Inset(f.Px(2)), palette.White)
	} else {
		f.Plate(box, box.Dy(), palette.Night)
		RoundIcon(f, art.Cross, layout.CutLeft(&box, box.Dy()).Inset(f.Px(2)), palette.Slate)
	}
}

// Count writes a number. On a flat screen a 6 or a 9 is underlined.
func Count(f *Frame, n int, box image.Rectangle, style paint.Style) {
	underline(f, n, f.Text(f.Words.Number(n), box, style), style.Color)
}

func underline(f *Frame, n int, text image.Rectangle, c palette.Color) {
	if f.Flat && (n == 6 || n == 9) {
		thick := max(1, text.Dy()/9)
		f.Plate(image.Rect(text.Min.X, text.Max.Y+thick, text.Max.X, text.Max.Y+2*thick), thick, c)
	}
}

// DialSlot draws the digit at index of a code that is being dialled. Entered digits are hidden.
func DialSlot(f *Frame, box image.Rectangle, index, entered, dial int) {
	if index == entered {
		box = Block(f, box, f.Px(9), palette.Gold).Inset(f.Px(3))
		f.Text(f.Words.Number(dial), box, paint.Style{Size: min(box.Dx()*7/8, box.Dy()*3/4), Color: palette.Ink})
		return
	}
	f.Plate(box, f.Px(9), palette.Night)
	if index < entered {
		Disc(f, box.Inset(layout.Short(box)/3), palette.White)
	}
}
