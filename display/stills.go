package display

import (
	"encoding/binary"
	"image"
	"math"
	"strings"

	"halligalli/display/internal/art"
	"halligalli/display/internal/emblem"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/vec"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// Cover draws a game as the shelf shows it, for the web pages: its emblem and the moment to ring, without
// words. The picture is opaque, and should be about three times as wide as it is high.
// Cover calls yield between the short steps of its work.
func Cover(rules engine.Rules, size image.Point, yield func()) *image.RGBA {
	f := blankPage(size)
	f.Plate(f.Screen, 0, palette.Paper)
	box := f.Screen.Inset(size.Y / 12)
	emblem.Draw(f, layout.CutLeft(&box, box.Dy()*3/5), &rules)
	layout.CutLeft(&box, size.Y/12)
	widget.InRow(f, box, box.Dy()/3, paint.Centre, goal.Of(&rules).Picture)
	return paintAll(f, yield)
}

// Explanation draws a page that tells a builder why the table is not running. Of a cause with several
// lines it shows the first, because the others often follow from that one.
func Explanation(size image.Point, headline, cause, advice string) *image.RGBA {
	f := blankPage(size)
	f.Plate(f.Screen, 0, palette.Night)
	page := f.Screen.Inset(f.Px(8))
	f.Text(headline, layout.CutTop(&page, page.Dy()/7), paint.Style{Size: f.Px(16), Color: palette.Gold, Wrap: true})
	f.Text(advice, layout.CutBottom(&page, page.Dy()/4), paint.Style{Size: f.Px(11), Color: palette.Mist, Wrap: true})
	cause, _, _ = strings.Cut(cause, "\n")
	f.Text(strings.ReplaceAll(cause, "`", `"`), layout.Pad(page, 0, f.Px(4)), paint.Style{Size: f.Px(14), Color: palette.White, Wrap: true})
	return paintAll(f, func() {})
}

func blankPage(size image.Point) *widget.Frame {
	f := &widget.Frame{Metrics: layout.Measure(size)}
	f.Start(&viewdata.View{Upright: true}, 0)
	return f
}

// paintAll paints a whole frame, and calls yield between the steps of drawing its sprites.
func paintAll(f *widget.Frame, yield func()) *image.RGBA {
	cache := paint.NewCache(f.Screen.Size())
	for !cache.HasSprites(f.Items, f.Screen) {
		yield()
	}
	var canvas paint.Canvas
	return canvas.Paint(f.Items, f.Screen, cache)
}

// Fruit draws a fruit or its picture as a card shows it, on a transparent square of size pixels, for the web pages.
func Fruit(p viewdata.Pictures, fruit engine.Fruit, size int) image.Image {
	if p[fruit] == nil {
		return imageOf(art.Draw(art.Fruit(fruit), size))
	}
	return imageOf(art.NewMedallion(art.Fruit(fruit), p[fruit], size).Step(math.MaxInt))
}

// Portrait draws the animal of a Seat's Picture on a transparent square of size pixels, for the web pages.
// It returns nil if there is no such animal.
func Portrait(picture string, size int) image.Image {
	id := art.Animal(picture)
	if id == 0 || size < 1 {
		return nil
	}
	return imageOf(art.Draw(id, size))
}

func imageOf(sprite *vec.Sprite) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: sprite.Size})
	var line []palette.Color
	for y := range sprite.Size.Y {
		for x, c := range sprite.Line(y, &line) {
			binary.LittleEndian.PutUint32(picture.Pix[picture.PixOffset(x, y):], uint32(c))
		}
	}
	return picture
}
