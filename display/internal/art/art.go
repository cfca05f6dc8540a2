// Package art holds the drawings: fruit, the bell, animals and icons. Each fills a square of 100 units.
package art

import (
	"image"
	"math"

	"halligalli/display/internal/vec"
	"halligalli/display/palette"
	"halligalli/engine"
)

// ID names a drawing. The zero ID is none.
type ID uint16

// The drawings. The fruits are in the order of package engine. Those from Check on are white, and can be tinted.
const (
	Banana ID = iota + 1
	Plum
	Lemon
	Strawberry
	Bell
	Trophy
	Crown
	Warning
	Padlock
	Cat
	Dog
	Fox
	Bear
	Rabbit
	Frog
	Owl
	Pig
	Panda
	Lion
	Mouse
	Fish
	Check
	Cross
	Forbidden
	Robot
	Person
	Watch
	Bolt
	Flag
	Arrow
	Star
	Tap
	Hold
	Pause
	Eye
	Dice
	Speaker
	Bulb
	Scales
	Cards
	Door
	Moon
	Question
	Plug
	Sliders
	Hourglass
	Twice
	Turn
	Globe
	Power
	Chart
	Phone
	Disk
	Heart
	House
	Swords
	Twins
	Balloon
	Back
	People
	Monitor
	Cake
	Up
	Down
	Rise
	Flame
	End
)

// Fruit is the drawing of a fruit.
func Fruit(fruit engine.Fruit) ID { return Banana + ID(fruit%4) }

// Tint is c for a white drawing, and 0 for one that has colours of its own.
func (id ID) Tint(c palette.Color) palette.Color {
	if id < Check || id >= End {
		return 0
	}
	return c
}

// A layer is one shape of a drawing. Its lengths are in units, and its colours are 0xRRGGBB.
type layer struct {
	path string
	// If line is not 0, the path is stroked with that width instead of filled.
	line  float32
	color uint32
	// transparency is 0 for an opaque layer, and at most 255.
	transparency uint32
	// rim is the width of an outline, and rimColor its colour.
	rim      float32
	rimColor uint32
	// glow is the colour of a highlight, and light has the highlight's x, y and radius.
	glow  uint32
	light [3]float32
	// mirrored draws the path a second time, with left and right swapped. The two must not overlap.
	mirrored bool
	// within is a path outside which nothing of the layer shows, if it is not empty.
	within string
	// pose moves the layer within the drawing, unless it is zero.
	pose pose
}

// A pose scales a square of 100 units, tilts it clockwise by degrees, and puts its centre at x and y.
type pose struct{ x, y, scale, tilt float32 }

func (p pose) move(point vec.Point) vec.Point {
	sin, cos := math.Sincos(float64(p.tilt) * math.Pi / 180)
	s, c := float32(sin)*p.scale, float32(cos)*p.scale
	x, y := point.X-50, point.Y-50
	return vec.Point{X: p.x + x*c - y*s, Y: p.y + x*s + y*c}
}

// of returns a copy of the layers in that pose.
func (p pose) of(layers ...layer) (posed []layer) {
	for _, l := range layers {
		l.pose = p
		l.line *= p.scale
		l.rim *= p.scale
		l.light[2] *= p.scale
		posed = append(posed, l)
	}
	return posed
}

type drawing struct {
	// tilt rotates the layers clockwise about the centre, in degrees. zoom enlarges them by that fraction.
	tilt, zoom float64
	layers     []layer
}

// Draw makes the sprite of a drawing all at once.
func Draw(id ID, size int) *vec.Sprite {
	var shapes []vec.Shape
	for layer := range Layers(id) {
		shapes = append(shapes, Shapes(id, layer, size)...)
	}
	return vec.Draw(image.Pt(size, size), shapes)
}

// Layers is how many calls of Shapes make the drawing.
func Layers(id ID) int { return len(id.drawing().layers) }

// Shapes returns one layer of a drawing that is size pixels square.
func Shapes(id ID, index, size int) []vec.Shape {
	unit := float32(size) / 100
	d := id.drawing()
	l := d.layers[index]
	sin, cos := math.Sincos(d.tilt * math.Pi / 180)
	s, c := float32(sin*(1+d.zoom)), float32(cos*(1+d.zoom))
	place := func(p vec.Point) vec.Point {
		if l.pose != (pose{}) {
			p = l.pose.move(p)
		}
		x, y := p.X-50, p.Y-50
		return vec.Point{X: (50 + x*c - y*s) * unit, Y: (50 + x*s + y*c) * unit}
	}
	path := vec.Parse(l.path, vec.Pieces(size))
	if l.mirrored {
		mirror := func(p vec.Point) vec.Point { return vec.Point{X: 100 - p.X, Y: p.Y} }
		path = append(path, vec.Parse(l.path, vec.Pieces(size)).Move(mirror)...)
	}
	body := vec.Shape{
		Path: path.Move(place), Fill: l.line == 0, Stroke: l.line * unit,
		Color: palette.RGB(l.color).Fade(255 - l.transparency),
		Glow:  palette.RGB(l.glow), Light: place(vec.Point{X: l.light[0], Y: l.light[1]}), Reach: l.light[2] * unit,
	}
	if l.within != "" {
		body.Within = vec.Parse(l.within, vec.Pieces(size)).Move(place)
	}
	if l.rim == 0 {
		return []vec.Shape{body}
	}
	outline := vec.Shape{Path: body.Path, Stroke: body.Stroke + 2*max(0.9, l.rim*unit), Color: palette.RGB(l.rimColor)}
	// An outline in the body's colour is drawn with it as one shape, because two anti-aliased edges would leave a seam.
	if l.rimColor == l.color {
		outline.Fill = body.Fill
		return []vec.Shape{outline}
	}
	return []vec.Shape{outline, body}
}

var drawings = func() [End]drawing {
	all := [End]drawing{
		Banana: banana, Plum: plum, Lemon: lemon, Strawberry: strawberry,
		Bell: bell, Trophy: trophy, Crown: crown, Warning: warning, Padlock: padlock,
	}
	for id, layers := range icons {
		all[id].layers = layers
	}
	for id, layers := range animals {
		all[id].layers = layers
	}
	return all
}()
