package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/font"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/vec"
)

// pen is the place in a row: the next piece starts at x and is centred on y.
type pen struct {
	x, y int
	// size is the height of capitals. Pictures are larger, but at most height.
	size, height int
}

// row lays out the pieces that write adds, side by side, as large as fit into box, and returns the
// space that they take. Rows do not nest.
func (p *picture) row(box image.Rectangle, size int, align paint.Align, write func()) image.Rectangle {
	start := p.Mark()
	for size = min(size, box.Dy()*3/4); size > 1; size = min(size-1, size*max(0, box.Dx())/p.pen.x+1) {
		p.pen = pen{y: centre(box).Y, size: size, height: box.Dy()}
		write()
		if width := max(0, p.pen.x-p.pen.gap()); width <= box.Dx() {
			x := box.Min.X + align.Indent(box.Dx()-width)
			p.Shift(start, image.Pt(x, 0))
			return image.Rect(x, box.Min.Y, x+width, box.Max.Y)
		}
		p.Rewind(start)
	}
	return image.Rectangle{box.Min, box.Min}
}

func (n *pen) gap() int { return n.size/4 + 1 }

// take gives the next piece its box.
func (n *pen) take(width, height int) image.Rectangle {
	box := image.Rect(n.x, n.y-height/2, n.x+width, n.y-height/2+height)
	n.x += width + n.gap()
	return box
}

// square is the box of a picture that is tenths/10 as high as a capital.
func (n *pen) square(tenths int) image.Rectangle {
	size := min(n.height, n.size*tenths/10)
	return n.take(size, size)
}

func (p *picture) addSpace() { p.pen.x += p.pen.size * 2 / 3 }

func (p *picture) addText(text string, c vec.Color) image.Rectangle {
	size := p.pen.size
	return p.Text(text, p.pen.take(font.Width(text, size), size), paint.Style{Size: size, Color: c})
}

func (p *picture) addCount(n int, c vec.Color) {
	p.underline(n, p.addText(string(p.number("", n)), c), paint.Style{Color: c})
}

func (p *picture) addIcon(id art.ID, tint vec.Color) { p.icon(id, p.pen.square(14), tint) }

func (p *picture) addPicture(id art.ID) { p.icon(id, p.pen.square(18), 0) }

func (p *picture) addBadge(seat int) { p.badge(seat, p.pen.square(19), seatColor(seat)) }
