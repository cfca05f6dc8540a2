package art

import (
	"image"
	"math"

	"halligalli/display/internal/vec"
	"halligalli/display/palette"
)

// rims has the colour of the ring around each fruit's replacement. It helps to tell four similar photos apart.
// The colours differ in brightness too.
var rims = [...]palette.Color{
	Banana: palette.RGB(0xFFC400), Plum: palette.RGB(0x4A209C), Lemon: palette.RGB(0x45B83C), Strawberry: palette.RGB(0xD8142E),
}

// IsFruit reports whether the drawing is one of the four plain fruits.
func (id ID) IsFruit() bool { return Banana <= id && id <= Strawberry }

// A Medallion draws a host's own picture in place of a fruit: round, in a ring of that fruit's colour.
// Any picture is therefore one clear shape to count, on a light or a dark background.
type Medallion struct {
	picture   *image.RGBA
	rim, edge palette.Color
	// The radii, in pixels, are those of the whole medallion, of the ring without its dark edge, and of the picture.
	outer, ring, inner float32
	sprite             *vec.Sprite
	row                []palette.Color
}

// NewMedallion starts a sprite of size pixels. The picture must be opaque and square.
func NewMedallion(fruit ID, picture *image.RGBA, size int) *Medallion {
	m := &Medallion{picture: picture, rim: rims[fruit], sprite: vec.NewPlainSprite(image.Pt(size, size)), row: make([]palette.Color, size)}
	m.edge = m.rim.Darker().Darker()
	m.outer = float32(size) * 0.49
	m.ring = m.outer - max(0.7, float32(size)*0.012)
	m.inner = max(0.5, m.ring-max(1.3, float32(size)*0.045))
	return m
}

// Step draws rows until it has read about that many of the picture's pixels. It returns the sprite once it is finished.
func (m *Medallion) Step(pixels int) *vec.Sprite {
	size := len(m.row)
	pixelsPerRow := max(4*size, len(m.picture.Pix)/4/size)
	for range max(1, pixels/pixelsPerRow) {
		y := len(m.sprite.Rows)
		for x := range m.row {
			m.row[x] = m.pixel(x, y)
		}
		m.sprite.Add(m.row)
		if y == size-1 {
			return m.sprite
		}
	}
	return nil
}

func (m *Medallion) pixel(x, y int) palette.Color {
	centre := float32(len(m.row)-1) / 2
	dx, dy := float32(x)-centre, float32(y)-centre
	distance := float32(math.Sqrt(float64(dx*dx + dy*dy)))
	inside := cover(m.inner, distance)
	var frame palette.Color
	if inside < 255 {
		frame = m.rim.Fade(cover(m.ring, distance)).Over(m.edge.Fade(cover(m.outer, distance)))
	}
	if inside == 0 {
		return frame
	}
	side := m.picture.Rect.Dx() * subpixels
	scale := float32(side) / (2 * m.inner)
	width := max(subpixels, int(scale))
	start := func(offset float32) int { return max(0, min((side-width)/2+int(offset*scale), side-width)) }
	return m.sample(start(dx), start(dy), width).Fade(inside).Over(frame)
}

// cover is how much of a pixel at that distance from the centre lies within the radius, from 0 to 255.
func cover(radius, distance float32) uint32 {
	return uint32(max(0, min(255, int(255*(radius+0.5-distance)))))
}

// subpixels is the unit of places in the picture. They are whole numbers, because min and max of floats are slow on a Pi Zero.
const subpixels = 16

// sample averages a square of the picture, which is given in subpixels. With the width of one pixel it interpolates.
func (m *Medallion) sample(left, top, width int) palette.Color {
	var red, green, blue float32
	for row := top / subpixels; row*subpixels < top+width; row++ {
		pix := m.picture.Pix[row*m.picture.Stride:]
		var r, g, b uint32
		for column := left / subpixels; column*subpixels < left+width; column++ {
			weight := overlap(column, left, width)
			r += weight * uint32(pix[4*column])
			g += weight * uint32(pix[4*column+1])
			b += weight * uint32(pix[4*column+2])
		}
		share := float32(overlap(row, top, width)) / float32(width*width)
		red += share * float32(r)
		green += share * float32(g)
		blue += share * float32(b)
	}
	return palette.RGB(uint32(red+0.5)<<16 | uint32(green+0.5)<<8 | uint32(blue+0.5))
}

// overlap is how many subpixels of the pixel at index lie in a span.
func overlap(index, start, length int) uint32 {
	return uint32(min(start+length, (index+1)*subpixels) - max(start, index*subpixels))
}
