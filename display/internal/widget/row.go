package widget

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/font"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/palette"
	"halligalli/engine"
)

// Row sets pieces side by side, from left to right.
type Row struct {
	f *Frame
	// The next piece starts at x and is centred on y.
	x, y int
	// size is the height of capitals. Pictures are larger, but at most height.
	size, height int
}

// InRow lays out the pieces that add adds, as large as fit into box, and returns the space that they
// take. It calls add again for each smaller size that it tries. add must not call InRow.
func InRow(f *Frame, box image.Rectangle, size int, align paint.Align, add func(*Row)) image.Rectangle {
	start := f.Mark()
	r := &f.row
	size = min(size, box.Dy()*3/4)
	for size > 1 {
		*r = Row{f: f, y: layout.Centre(box).Y, size: size, height: box.Dy()}
		add(r)
		width := max(0, r.x-r.gap())
		if width <= box.Dx() {
			x := box.Min.X + align.Indent(box.Dx()-width)
			f.Shift(start, image.Pt(x, 0))
			return image.Rect(x, box.Min.Y, x+width, box.Max.Y)
		}
		f.Rewind(start)
		size = min(size-1, size*max(0, box.Dx())/r.x+1)
	}
	return image.Rectangle{box.Min, box.Min}
}

// Pill is an InRow on a plate that is just wide enough for it, in the middle of box.
func Pill(f *Frame, box image.Rectangle, size int, c palette.Color, add func(*Row)) {
	start := f.Mark()
	margin := box.Dy() / 3
	inside := layout.Pad(box, margin, box.Dy()/12)
	width := InRow(f, inside, size, paint.Centre, add).Dx()
	f.Rewind(start)
	f.Plate(layout.Around(layout.Centre(box), width+2*margin, box.Dy()), margin, c)
	InRow(f, inside, size, paint.Centre, add)
}

// Size is the height of the row's capitals.
func (r *Row) Size() int { return r.size }

func (r *Row) gap() int { return r.size/4 + 1 }

// take returns the box of the next piece, and moves past it.
func (r *Row) take(width, height int) image.Rectangle {
	box := image.Rect(r.x, r.y-height/2, r.x+width, r.y-height/2+height)
	r.x += width + r.gap()
	return box
}

// Square leaves room for a picture that is tenths/10 as high as a capital, and returns its box.
func (r *Row) Square(tenths int) image.Rectangle {
	size := min(r.height, r.size*tenths/10)
	return r.take(size, size)
}

// Space adds a wider gap.
func (r *Row) Space() { r.x += r.size * 2 / 3 }

// Text adds words and returns their box.
func (r *Row) Text(text string, c palette.Color) image.Rectangle {
	return r.f.Text(text, r.take(font.Width(text, r.size), r.size), paint.Style{Size: r.size, Color: c})
}

// Tag adds a few smaller characters on a pill.
func (r *Row) Tag(text string, c palette.Color) {
	box := r.take(r.size*5/2, min(r.height, r.size*5/4))
	r.f.Plate(box, box.Dy(), c)
	r.f.Text(text, layout.Pad(box, r.size/6, 0), paint.Style{Size: r.size * 3 / 4, Color: c.Ink()})
	r.x += r.gap()
}

// Count adds a number, with a 6 or a 9 underlined on a flat screen.
func (r *Row) Count(n int, c palette.Color) { underline(r.f, n, r.Text(r.f.Words.Number(n), c), c) }

// Icon adds a small drawing.
func (r *Row) Icon(id art.ID, tint palette.Color) { Icon(r.f, id, r.Square(14), tint) }

// Picture adds a larger drawing in its own colours.
func (r *Row) Picture(id art.ID) { Icon(r.f, id, r.Square(18), 0) }

// Card adds a card's face, as high as the row allows.
func (r *Row) Card(card engine.Card) {
	height := min(r.height, r.size*4)
	width := height * 5 / 6
	if card.FruitCounts() == [4]uint8{} {
		width = height // a figure fills a square
	}
	FramedCard(r.f, r.take(width, height), card, palette.Slate)
}

// Column adds two small drawings, one above the other. If the lower is 0, the upper stands alone.
func (r *Row) Column(upper, lower art.ID) {
	size := min(r.height/2, r.size*19/10)
	if lower == 0 {
		Icon(r.f, upper, r.take(size, size), 0)
		return
	}
	box := r.take(size, 2*size)
	Icon(r.f, upper, layout.CutTop(&box, size), 0)
	Icon(r.f, lower, box, 0)
}

// Figure adds the picture of a card, without the card.
func (r *Row) Figure(card engine.Card) { Figure(r.f, card, r.Square(22)) }

// Fruits adds the fruit of a card, one by one. If they are too many for a row, it adds the card.
func (r *Row) Fruits(card engine.Card) {
	fruit := appendFruit(make([]art.ID, 0, maxFruit), card)
	if len(fruit) >= len(pips) {
		r.Card(card)
		return
	}
	for _, id := range fruit {
		Icon(r.f, id, r.Square(15), 0)
		r.x -= r.gap()
	}
	r.x += r.gap()
}

// Badge adds a seat's animal or number, on its colour.
func (r *Row) Badge(seat int) { Badge(r.f, seat, r.Square(19), palette.Seat(seat)) }

// HeadStart adds a bolt and the seconds.
func (r *Row) HeadStart(d time.Duration, c palette.Color) { r.headStart(d, " s", c) }

func (r *Row) headStart(d time.Duration, unit string, c palette.Color) {
	Icon(r.f, art.Bolt, r.Square(12), c)
	r.x -= r.gap()
	if d < 10*time.Millisecond {
		// In hundredths of a second this would read as no head start.
		r.Text(r.f.Words.Duration(max(d, time.Microsecond)), c)
		return
	}
	r.Text(r.f.Words.Decimal(d, time.Second, 2, unit), c)
}

// Moved adds the cards that a pile gained or lost.
func (r *Row) Moved(cards int, c palette.Color) {
	r.Text(r.f.Words.Signed(cards), c)
	r.Icon(art.Cards, c)
}
