package paint

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/font"
	"halligalli/display/internal/vec"
)

// A draft is the one sprite that is being drawn. It is given up when another is wanted first.
type draft struct {
	rasterizer vec.Rasterizer
	key        Key
	// shapes collects a drawing's layers until the rasterizer has started.
	shapes  []vec.Shape
	layers  int
	started bool
}

// step does a little of the work for key, and gives the sprite once it is finished.
func (d *draft) step(key Key) (sprite *vec.Sprite) {
	if key != d.key {
		d.begin(key)
	}
	switch id, size, halo := art.ID(key.Art), int(key.Size), int(key.Halo); {
	case d.started:
		if sprite = d.rasterizer.Step(); sprite != nil {
			d.begin(Key{})
		}
	case id == 0:
		d.start(font.Box(key.Char, size, halo).Size(), font.Shapes(key.Char, size, halo))
	case d.layers < art.Layers(id):
		d.shapes = append(d.shapes, art.Shapes(id, d.layers, size)...)
		d.layers++
	default:
		d.start(image.Pt(size, size), d.shapes)
	}
	return sprite
}

func (d *draft) begin(key Key) { d.key, d.shapes, d.layers, d.started = key, d.shapes[:0], 0, false }

func (d *draft) start(size image.Point, shapes []vec.Shape) {
	d.rasterizer.Start(size, shapes)
	d.started = true
}
