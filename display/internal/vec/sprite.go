package vec

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// Shape is one layer of a sprite, in pixels.
type Shape struct {
	Path Path
	// Fill paints the inside of Path, and Stroke a round line of that width along it.
	Fill   bool
	Stroke float32
	Color  Color
	// With a Reach, the paint is Glow at Light and turns into Color at that distance.
	Glow  Color
	Light Point
	Reach float32
}

// Sprite is a picture that takes several calls of Rasterizer.Step to draw.
type Sprite struct {
	Size image.Point
	// Rows says, once the sprite is Done, which pixels of each row need blending.
	Rows []Row

	// A wide sprite gives up pix for packed once it is Done.
	pix         []Color
	packed      []runs
	packedBytes int

	shapes []Shape
	// y is the next row of shapes[0].
	y int
}

// Row is clear outside From to To, and opaque from SolidFrom to SolidTo.
type Row struct{ From, SolidFrom, SolidTo, To int16 }

// NewSprite starts a sprite of the shapes, bottom first.
func NewSprite(size image.Point, shapes []Shape) *Sprite {
	return &Sprite{Size: size, pix: make([]Color, size.X*size.Y), Rows: make([]Row, 0, size.Y), shapes: shapes}
}

// Done reports whether the sprite is ready for use.
func (s *Sprite) Done() bool { return len(s.Rows) == s.Size.Y }

// Rasterizer holds the scratch space for drawing sprites.
type Rasterizer struct {
	// Band is about how many pixels one Step touches.
	Band int

	filler vector.Rasterizer
	mask   image.Alpha
	runs   runs
}

// Step draws a little more of s.
func (z *Rasterizer) Step(s *Sprite) {
	for left := z.Band; left > z.Band/2 && !s.Done(); {
		if len(s.shapes) == 0 {
			z.finishRow(s)
			s.shapes = nil
			left -= s.Size.X/8 + 1
			continue
		}
		shape := &s.shapes[0]
		box := shape.Path.bounds(shape.Stroke / 2).Intersect(image.Rectangle{Max: s.Size})
		band := box
		if !box.Empty() {
			band.Min.Y = max(box.Min.Y, s.y)
			band.Max.Y = min(box.Max.Y, band.Min.Y+max(1, left/box.Dx()))
			z.cover(shape, band)
			z.paint(s, shape, band)
		}
		left -= band.Dx()*band.Dy() + shapeCost
		if s.y = band.Max.Y; s.y == box.Max.Y {
			s.shapes, s.y = s.shapes[1:], 0
		}
	}
}

// shapeCost is the work of setting up a shape, counted in pixels.
const shapeCost = 150

// cover leaves the shape's coverage of band in the mask.
func (z *Rasterizer) cover(shape *Shape, band image.Rectangle) {
	size := band.Size()
	z.mask = image.Alpha{Pix: append(z.mask.Pix[:0], make([]byte, size.X*size.Y)...), Stride: size.X, Rect: image.Rectangle{Max: size}}
	x, y := float32(band.Min.X), float32(band.Min.Y)
	if shape.Fill {
		z.filler.Reset(size.X, size.Y)
		z.filler.DrawOp = draw.Src
		for _, line := range shape.Path {
			z.filler.MoveTo(line[0].X-x, line[0].Y-y)
			for _, p := range line[1:] {
				z.filler.LineTo(p.X-x, p.Y-y)
			}
			z.filler.ClosePath()
		}
		z.filler.Draw(&z.mask, z.mask.Rect, image.Opaque, image.Point{})
	}
	if shape.Stroke > 0 {
		for _, line := range shape.Path {
			from := line[0]
			for _, to := range line[min(1, len(line)-1):] {
				z.stroke(from, to, shape.Stroke/2, band)
				from = to
			}
		}
	}
}

// stroke adds all that lies within radius of the line from a to b.
func (z *Rasterizer) stroke(a, b Point, radius float32, band image.Rectangle) {
	box := around(a, b, radius).Intersect(band)
	dx, dy := b.X-a.X, b.Y-a.Y
	perLength := 1 / (dx*dx + dy*dy + 1e-6)
	reach := radius + 0.5
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := z.mask.Pix[(y-band.Min.Y)*z.mask.Stride+box.Min.X-band.Min.X:][:box.Dx()]
		py := float32(y) + 0.5 - a.Y
		for i, old := range row {
			if old == 255 {
				continue
			}
			px := float32(box.Min.X+i) + 0.5 - a.X
			t := clamp((px*dx + py*dy) * perLength)
			ex, ey := px-t*dx, py-t*dy
			if squared := ex*ex + ey*ey; squared < reach*reach {
				row[i] = max(old, uint8(255*clamp(reach-float32(math.Sqrt(float64(squared))))))
			}
		}
	}
}

func clamp(v float32) float32 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

func (z *Rasterizer) paint(s *Sprite, shape *Shape, band image.Rectangle) {
	perReach := 1 / (shape.Reach*shape.Reach + 1e-6)
	for y := band.Min.Y; y < band.Max.Y; y++ {
		row := s.pix[y*s.Size.X+band.Min.X:][:band.Dx()]
		dy := float32(y) - shape.Light.Y
		for i, cover := range z.mask.Pix[(y-band.Min.Y)*z.mask.Stride:][:len(row)] {
			if cover == 0 {
				continue
			}
			c := shape.Color
			if shape.Reach > 0 {
				dx := float32(band.Min.X+i) - shape.Light.X
				c = shape.Glow.Mix(c, uint32(int32(255*clamp((dx*dx+dy*dy)*perReach))))
			}
			row[i] = c.Fade(uint32(cover)).Over(row[i])
		}
	}
}

func survey(pix []Color) Row {
	var row Row
	run := int16(0)
	for i, c := range pix {
		x := int16(i)
		if c != 0 {
			if row.To == 0 {
				row = Row{x, x, x, x}
			}
			row.To = x + 1
		}
		if c.Alpha() != 255 {
			run = x + 1
		} else if x+1-run > row.SolidTo-row.SolidFrom {
			row.SolidFrom, row.SolidTo = run, x+1
		}
	}
	return row
}
