package host

import (
	"image"
	"image/draw"
	"image/png"

	"halligalli/display"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/web/host/internal/throttle"
)

// portraits is people.Pictures in one row, as the table's screen draws them.
func portraits(throttle *throttle.Throttle) []byte {
	const size = 96
	work := throttle.NewJob()
	row := image.NewNRGBA(image.Rect(0, 0, size*len(people.Pictures), size))
	for i, picture := range people.Pictures {
		work.Yield()
		portrait := display.Portrait(picture, size)
		draw.Draw(row, image.Rect(i*size, 0, (i+1)*size, size), portrait, portrait.Bounds().Min, draw.Src)
	}
	return encodePNG(row, png.BestSpeed, throttle)
}
