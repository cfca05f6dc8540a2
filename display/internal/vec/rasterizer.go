package vec

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"halligalli/display/palette"
)

// Shape is one layer of a sprite, in pixels.
type Shape struct {
	Path Path
	// Fill paints the inside of Path, and Stroke a round line of that width along it.
	Fill   bool
	Stroke float32
	Color  palette.Color
	// If Reach is not 0, the shape has a radial gradient: from Glow at the point Light to Color at the distance Reach.
	Glow  palette.Color
	Light Point
	Reach float32
	// If Within is not nil, only what lies inside it is painted.
	Within Path
}

// stripPixels is how much of a sprite is held as plain pixels while it is drawn.
const stripPixels = 128 * 128

// shapeCost is the work of setting up a shape, counted in pixels.
const shapeCost = 150

// Rasterizer draws one sprite at a time, in strips of rows. It draws all shapes within a strip, and then packs the strip.
type Rasterizer struct {
	// Band is about how many pixels one Step touches.
	Band int

	shapes []Shape
	boxes  []image.Rectangle
	// draft has the finished rows. Its memory is reused for the next sprite.
	draft Sprite
	// pix holds the pixels of strip. shapes[shape] is being drawn there, and y is its next row.
	strip    image.Rectangle
	pix      []palette.Color
	shape, y int

	filler vector.Rasterizer
	// mask is how much the present shape covers each pixel, and window the same for its Within.
	mask, window image.Alpha
}

// Draw makes a sprite of the shapes, bottom first, all at once.
func Draw(size image.Point, shapes []Shape) (s *Sprite) {
	z := Rasterizer{Band: stripPixels}
	z.Start(size, shapes)
	for s == nil {
		s = z.Step()
	}
	return s
}

// Start begins a sprite of the shapes, bottom first, in place of any unfinished one.
func (z *Rasterizer) Start(size image.Point, shapes []Shape) {
	z.shapes = shapes
	z.boxes = z.boxes[:0]
	for i := range shapes {
		z.boxes = append(z.boxes, shapes[i].Path.bounds(shapes[i].Stroke/2))
	}
	coloured := slices.ContainsFunc(shapes, func(s Shape) bool { return s.Color != palette.White })
	z.draft.reset(size, size.X < packedWhite || coloured && size.X < packedColoured)
	z.startStrip(0)
}

// Step draws a little more, and returns the sprite once it is finished.
func (z *Rasterizer) Step() *Sprite {
	left := z.Band
	for len(z.draft.Rows) < z.draft.Size.Y {
		y := len(z.draft.Rows)
		switch {
		case left <= z.Band/2:
			return nil
		case z.shape < len(z.shapes):
			left -= z.drawBand(left)
		case y < z.strip.Max.Y:
			z.draft.Add(z.row(y))
			left -= z.strip.Dx()/4 + 1
		default:
			z.startStrip(y)
		}
	}
	z.shapes = nil
	return z.draft.clone()
}

func (z *Rasterizer) startStrip(y int) {
	size := z.draft.Size
	z.strip = image.Rect(0, y, size.X, min(size.Y, y+max(1, stripPixels/size.X)))
	z.pix = append(z.pix[:0], make([]palette.Color, size.X*z.strip.Dy())...)
	z.shape, z.y = 0, 0
}

func (z *Rasterizer) row(y int) []palette.Color {
	return z.pix[(y-z.strip.Min.Y)*z.strip.Dx():][:z.strip.Dx()]
}

// drawBand draws about that many more pixels of the present shape, and returns the work done, counted in pixels.
func (z *Rasterizer) drawBand(pixels int) int {
	shape := &z.shapes[z.shape]
	box := z.boxes[z.shape].Intersect(z.strip)
	band := box
	if !box.Empty() {
		band.Min.Y = max(box.Min.Y, z.y)
		band.Max.Y = min(box.Max.Y, band.Min.Y+max(1, pixels/box.Dx()))
		z.cover(shape, band)
		z.paint(shape, band)
	}
	z.y = band.Max.Y
	if z.y == box.Max.Y {
		z.shape++
		z.y = 0
	}
	return band.Dx()*band.Dy() + shapeCost
}

// cover sets the mask to how much the shape covers each pixel of band.
func (z *Rasterizer) cover(shape *Shape, band image.Rectangle) {
	resetMask(&z.mask, band.Size())
	if shape.Fill {
		z.fill(&z.mask, shape.Path, band)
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
	if shape.Within != nil {
		resetMask(&z.window, band.Size())
		z.fill(&z.window, shape.Within, band)
		for i, inside := range z.window.Pix {
			z.mask.Pix[i] = uint8(int(z.mask.Pix[i]) * int(inside) / 255)
		}
	}
}

func resetMask(mask *image.Alpha, size image.Point) {
	*mask = image.Alpha{Pix: append(mask.Pix[:0], make([]byte, size.X*size.Y)...), Stride: size.X, Rect: image.Rectangle{Max: size}}
}

// fill sets a mask of band to the inside of the path.
func (z *Rasterizer) fill(mask *image.Alpha, path Path, band image.Rectangle) {
	x, y := float32(band.Min.X), float32(band.Min.Y)
	z.filler.Reset(band.Dx(), band.Dy())
	z.filler.DrawOp = draw.Src
	for _, line := range path {
		z.filler.MoveTo(line[0].X-x, line[0].Y-y)
		for _, p := range line[1:] {
			z.filler.LineTo(p.X-x, p.Y-y)
		}
		z.filler.ClosePath()
	}
	z.filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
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

func (z *Rasterizer) paint(shape *Shape, band image.Rectangle) {
	perReach := 1 / (shape.Reach*shape.Reach + 1e-6)
	for y := band.Min.Y; y < band.Max.Y; y++ {
		row := z.row(y)[band.Min.X:][:band.Dx()]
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
