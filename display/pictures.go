package display

import (
	"image"
	"math"

	"halligalli/display/internal/art"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// Fruit draws a fruit or its picture as a card shows it, on a transparent square of size pixels, for the web pages.
func Fruit(p viewdata.Pictures, fruit engine.Fruit, size int) image.Image {
	if p[fruit] == nil {
		return imageOf(art.Draw(art.Fruit(fruit), size))
	}
	return imageOf(art.NewMedallion(art.Fruit(fruit), p[fruit], size).Step(math.MaxInt))
}
