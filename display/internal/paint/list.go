// Package paint keeps a picture as a flat list of comparable items. It finds what differs between two
// lists and composites any rectangle of one.
package paint

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/font"
	"halligalli/display/palette"
)

type kind uint8

const (
	plate kind = iota
	rays
	sprite
	photo
)

// Key names a sprite. It is a drawing, or a character if Art is 0.
type Key struct {
	Art, Outline int16
	Size         int32
	font.Char
	// Picture, unless it is nil, is drawn in place of the fruit that Art names.
	Picture *image.RGBA
}

// Item is one thing in a picture. It paints nothing outside Box.
type Item struct {
	Box image.Rectangle
	Key Key
	// Color fills a shape, or tints a sprite. A sprite with Color 0 keeps its own colours.
	Color palette.Color
	// radius rounds a plate's corners. A plate with a border is hollow.
	radius, border int16
	// hub is where rays meet, relative to the top left of Box.
	hub        [2]int16
	kind       kind
	upsideDown bool
}

// Label records a piece of text, for a screen reader and for the tests of a layout.
type Label struct {
	Text string
	// Box spans the capitals of all its lines.
	Box image.Rectangle
	// Size is less than Wanted if the text had to shrink to fit.
	Size, Wanted int
	// Cut is true if the end of the text did not fit.
	Cut bool
}

// List is a picture, from back to front. Its first item must cover the screen.
type List struct {
	Items  []Item
	Labels []Label
	// Pictures replace the fruits in Art. A nil picture leaves its fruit.
	Pictures [4]*image.RGBA
	// Form is how Text draws Han characters.
	Form font.Form
}

// Mark is a position in a List, so that what is added after it can be moved or removed. The zero Mark is the start.
type Mark struct{ items, labels int }

// Mark returns the present end of the list.
func (l *List) Mark() Mark { return Mark{len(l.Items), len(l.Labels)} }

// Rewind removes what was added since m.
func (l *List) Rewind(m Mark) { l.Items, l.Labels = l.Items[:m.items], l.Labels[:m.labels] }

// Shift moves what was added since m.
func (l *List) Shift(m Mark, by image.Point) {
	for i := m.items; i < len(l.Items); i++ {
		l.Items[i].Box = l.Items[i].Box.Add(by)
	}
	for i := m.labels; i < len(l.Labels); i++ {
		l.Labels[i].Box = l.Labels[i].Box.Add(by)
	}
}

// Extend stretches the plates and rays that are as wide as inner. Each edge that lies on an edge of inner moves to outer's.
func (l *List) Extend(inner, outer image.Rectangle) {
	for i := range l.Items {
		item := &l.Items[i]
		box := &item.Box
		if item.kind > rays || box.Min.X != inner.Min.X || box.Max.X != inner.Max.X {
			continue
		}
		corner := box.Min
		box.Min.X, box.Max.X = outer.Min.X, outer.Max.X
		if box.Min.Y == inner.Min.Y {
			box.Min.Y = outer.Min.Y
		}
		if box.Max.Y == inner.Max.Y {
			box.Max.Y = outer.Max.Y
		}
		item.hub[0] += int16(corner.X - box.Min.X)
		item.hub[1] += int16(corner.Y - box.Min.Y)
	}
}

// Rotate rotates what was added since m by 180 degrees within frame.
func (l *List) Rotate(m Mark, frame image.Rectangle) {
	sum := frame.Min.Add(frame.Max)
	rotate := func(box *image.Rectangle) { *box = image.Rectangle{sum.Sub(box.Max), sum.Sub(box.Min)} }
	for i := m.items; i < len(l.Items); i++ {
		rotate(&l.Items[i].Box)
		l.Items[i].upsideDown = l.Items[i].kind == sprite
	}
	for i := m.labels; i < len(l.Labels); i++ {
		rotate(&l.Labels[i].Box)
	}
}

// RepeatRotated adds a copy of what was added since m, and rotates the copy.
func (l *List) RepeatRotated(m Mark, frame image.Rectangle) {
	end := l.Mark()
	l.Items = append(l.Items, l.Items[m.items:]...)
	l.Labels = append(l.Labels, l.Labels[m.labels:]...)
	l.Rotate(end, frame)
}

// UpsideDown reports whether the item has been rotated.
func (item *Item) UpsideDown() bool { return item.upsideDown }

func (l *List) add(item Item) {
	if !item.Box.Empty() {
		l.Items = append(l.Items, item)
	}
}

// Plate adds a rectangle with round corners. A radius that is too large makes a pill or a disc.
func (l *List) Plate(box image.Rectangle, radius int, c palette.Color) { l.Border(box, radius, 0, c) }

// Border adds the border of a Plate.
func (l *List) Border(box image.Rectangle, radius, border int, c palette.Color) {
	half := min(box.Dx(), box.Dy()) / 2
	if border >= half {
		border = 0
	}
	l.add(Item{Box: box, Color: c, radius: int16(max(0, min(radius, half))), border: int16(border)})
}

// Rays fills box with a sunburst about hub.
func (l *List) Rays(box image.Rectangle, hub image.Point, c palette.Color) {
	l.add(Item{Box: box, kind: rays, Color: c, hub: [2]int16{int16(hub.X - box.Min.X), int16(hub.Y - box.Min.Y)}})
}

// Photo stretches the Cache's Photo over box. A Photo of much more than twice the size of box looks grainy.
func (l *List) Photo(box image.Rectangle) { l.add(Item{Box: box, kind: photo}) }

// Replacement returns the picture that replaces a drawing, or nil.
func (l *List) Replacement(id art.ID) *image.RGBA {
	if !id.IsFruit() {
		return nil
	}
	return l.Pictures[id-art.Banana]
}

// Art adds a drawing or its Replacement, size pixels square, about a centre. Only a white drawing takes the tint.
func (l *List) Art(id art.ID, centre image.Point, size int, tint palette.Color) {
	corner := centre.Sub(image.Pt(size/2, size/2))
	box := image.Rectangle{corner, corner.Add(image.Pt(size, size))}
	l.add(Item{Box: box, kind: sprite, Color: id.Tint(tint), Key: Key{Art: int16(id), Size: int32(size), Picture: l.Replacement(id)}})
}
