package display

import (
	"image"

	"halligalli/display/internal/emblem"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/engine"
)

// Cover draws a game as the shelf shows it, for the web pages: its emblem and the moment to ring, without
// words. The picture is opaque, and should be about three times as wide as it is high.
// Cover calls yield between the short steps of its work.
func Cover(rules engine.Rules, size image.Point, yield func()) *image.RGBA {
	f := &widget.Frame{Metrics: layout.Measure(size)}
	f.Start("", false, 0)
	f.Plate(f.Screen, 0, palette.Paper)
	box := f.Screen.Inset(size.Y / 12)
	emblem.Draw(f, layout.CutLeft(&box, box.Dy()*3/5), rules.Name)
	layout.CutLeft(&box, size.Y/12)
	widget.InRow(f, box, box.Dy()/3, paint.Centre, goalOf(&rules).picture)
	cache := paint.NewCache(size)
	for !cache.HasSprites(f.Items, f.Screen) {
		yield()
	}
	var canvas paint.Canvas
	return canvas.Paint(f.Items, f.Screen, cache)
}
