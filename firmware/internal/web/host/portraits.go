package host

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"halligalli/display"
	"halligalli/firmware/internal/game/people"
)

// portraits is people.Pictures in one row, as the table's screen draws them.
func portraits(throttle *throttle) []byte {
	const size = 96
	work := throttle.newJob()
	row := image.NewNRGBA(image.Rect(0, 0, size*len(people.Pictures), size))
	for i, picture := range people.Pictures {
		work.yield()
		portrait := display.Portrait(picture, size)
		draw.Draw(row, image.Rect(i*size, 0, (i+1)*size, size), portrait, portrait.Bounds().Min, draw.Src)
	}
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(throttle.writer(&file), row) // a buffer takes all
	return file.Bytes()
}
