package paint

import (
	"image"
	"math"
	"slices"
	"unsafe"

	"golang.org/x/image/draw"

	"halligalli/display/internal/vec"
	"halligalli/display/palette"
)

// Canvas composites rectangles of a picture into one buffer that it reuses.
type Canvas struct {
	pix   []palette.Color
	image image.RGBA
	line  []palette.Color
}

// Reserve makes room for a rectangle of that many pixels.
func (c *Canvas) Reserve(pixels int) { c.pix = slices.Grow(c.pix[:0], pixels)[:pixels] }

// Paint returns the part r of the picture, which is valid until the next call. It first draws any missing sprite.
func (c *Canvas) Paint(items []Item, r image.Rectangle, cache *Cache) *image.RGBA {
	c.Reserve(r.Dx() * r.Dy())
	// A Color has the layout of an RGBA pixel on a little-endian machine, as all our targets are.
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(c.pix))), 4*len(c.pix))
	c.image = image.RGBA{Pix: bytes, Stride: 4 * r.Dx(), Rect: r}
	items = visible(items, r)
	for i := range items {
		item := &items[i]
		if !item.Box.Overlaps(r) {
			continue
		}
		part := item.Box.Intersect(r)
		switch item.kind {
		case plate:
			c.plate(item, part)
		case rays:
			c.rays(item, part)
		case photo:
			draw.ApproxBiLinear.Scale(&c.image, item.Box, cache.Photo, cache.Photo.Rect, draw.Src, nil)
		case sprite:
			c.sprite(item, part, cache.finished(item.Key))
		}
	}
	return &c.image
}

// visible drops the items under the last one that hides all of r.
func visible(items []Item, r image.Rectangle) []Item {
	for i := len(items) - 1; i > 0; i-- {
		item := &items[i]
		if item.kind != plate || item.border != 0 || item.Color.Alpha() != 255 || !r.In(item.Box) {
			continue
		}
		// Along its diagonal, a round corner cuts off less than 0.3 of its radius.
		inner := item.Box.Inset(int(item.radius)*3/10 + 1)
		core := item.Box.Inset(int(item.radius))
		betweenCorners := r.Min.X >= core.Min.X && r.Max.X <= core.Max.X || r.Min.Y >= core.Min.Y && r.Max.Y <= core.Max.Y
		if r.In(inner) || betweenCorners {
			return items[i:]
		}
	}
	return items
}

// span returns the pixels of row y from x0 up to x1, as far as they lie on the canvas.
func (c *Canvas) span(y, x0, x1 int) []palette.Color {
	r := &c.image.Rect
	x0, x1 = max(x0, r.Min.X), min(x1, r.Max.X)
	if x0 >= x1 {
		return nil
	}
	return c.pix[(y-r.Min.Y)*r.Dx()+x0-r.Min.X:][:x1-x0]
}

func fill(pix []palette.Color, color palette.Color) {
	if color.Alpha() != 255 {
		for i, below := range pix {
			pix[i] = color.Over(below)
		}
		return
	}
	done := min(len(pix), 16)
	for i := range pix[:done] {
		pix[i] = color
	}
	for done < len(pix) {
		done += copy(pix[done:], pix[:done])
	}
}

func (c *Canvas) plate(item *Item, part image.Rectangle) {
	box := item.Box
	radius, border := int(item.radius), int(item.border)
	var whole []palette.Color // an opaque row of full width, which later rows can copy
	for y := part.Min.Y; y < part.Max.Y; y++ {
		depth := min(y-box.Min.Y, box.Max.Y-1-y)
		side := 0
		if depth < radius {
			side = radius
			c.corners(item, y, depth)
		}
		row := c.span(y, box.Min.X+side, box.Max.X-side)
		switch {
		case border > 0 && depth >= border:
			fill(c.span(y, box.Min.X+side, box.Min.X+border), item.Color)
			fill(c.span(y, box.Max.X-border, box.Max.X-side), item.Color)
		case side == 0 && whole != nil:
			copy(row, whole)
		default:
			fill(row, item.Color)
			if side == 0 && item.Color.Alpha() == 255 {
				whole = row
			}
		}
	}
}

// corners paints both round ends of a plate's row. depth is the row's distance from the nearer of the top and bottom edges.
func (c *Canvas) corners(item *Item, y, depth int) {
	box, radius := item.Box, int(item.radius)
	outer, inner := float32(radius), float32(radius-int(item.border))
	dy := outer - float32(depth) - 0.5
	halfChord := int(math.Sqrt(float64((outer+1)*(outer+1) - dy*dy)))
	for i := max(0, radius-1-halfChord); i < radius; i++ {
		dx := outer - float32(i) - 0.5
		distance := float32(math.Sqrt(float64(dx*dx + dy*dy)))
		cover := min(255, int(255*(outer+0.5-distance)))
		if item.border > 0 {
			hole := int(255 * (inner + 0.5 - distance))
			if hole >= 255 {
				return
			}
			cover -= max(0, hole)
		} else if cover == 255 {
			fill(c.span(y, box.Min.X+i, box.Min.X+radius), item.Color)
			fill(c.span(y, box.Max.X-radius, box.Max.X-i), item.Color)
			return
		}
		if cover > 0 {
			color := item.Color.Fade(uint32(cover))
			c.dot(box.Min.X+i, y, color)
			c.dot(box.Max.X-1-i, y, color)
		}
	}
}

func (c *Canvas) dot(x, y int, color palette.Color) {
	if r := &c.image.Rect; r.Min.X <= x && x < r.Max.X {
		p := &c.pix[(y-r.Min.Y)*r.Dx()+x-r.Min.X]
		*p = color.Over(*p)
	}
}

// raySlopes are the edges of the rays in the half below a hub, as x per y.
var raySlopes = func() (slopes [10]float32) {
	for i := range slopes {
		slopes[i] = float32(math.Tan((float64(i) - 4.5) * math.Pi / 10))
	}
	return slopes
}()

func (c *Canvas) rays(item *Item, part image.Rectangle) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		dy := float32(math.Abs(float64(y-item.Box.Min.Y-int(item.hub[1])) + 0.5))
		edge := func(i int) int { return item.Box.Min.X + int(float32(item.hub[0])+2.5+raySlopes[i]*dy) - 2 }
		for i := 0; i < len(raySlopes); i += 2 {
			from, to := edge(i), edge(i+1)
			fill(c.span(y, max(from, part.Min.X), min(to, part.Max.X)), item.Color)
			for _, x := range [...]int{from - 1, to} {
				if part.Min.X <= x && x < part.Max.X {
					c.dot(x, y, item.Color.Fade(128))
				}
			}
		}
	}
}

func (c *Canvas) sprite(item *Item, part image.Rectangle, s *vec.Sprite) {
	box := item.Box
	for y := part.Min.Y; y < part.Max.Y; y++ {
		dst := c.span(y, part.Min.X, part.Max.X)
		if item.upsideDown {
			src := s.Line(box.Max.Y-1-y, &c.line)[box.Max.X-part.Max.X:][:len(dst)]
			slices.Reverse(dst)
			blend(dst, src, item.Color)
			slices.Reverse(dst)
			continue
		}
		row := s.Rows[y-box.Min.Y]
		skip := part.Min.X - box.Min.X
		if row.To == 0 {
			continue
		}
		src := s.Line(y-box.Min.Y, &c.line)[skip:][:len(dst)]
		clip := func(x int16) int { return max(0, min(len(dst), int(x)-skip)) }
		from, to := clip(row.From), clip(row.To)
		solidFrom, solidTo := clip(row.SolidFrom), clip(row.SolidTo)
		if item.Color != 0 {
			blend(dst[from:to], src[from:to], item.Color)
			continue
		}
		blend(dst[from:solidFrom], src[from:solidFrom], 0)
		copy(dst[solidFrom:solidTo], src[solidFrom:solidTo])
		blend(dst[solidTo:to], src[solidTo:to], 0)
	}
}

func blend(dst, src []palette.Color, tint palette.Color) {
	for i, color := range src[:len(dst)] {
		if color == 0 {
			continue
		}
		if tint != 0 {
			color = tint.Fade(color.Alpha())
		}
		dst[i] = color.Over(dst[i])
	}
}
