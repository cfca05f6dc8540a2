package host

import (
	"bytes"
	"image"
	"image/png"

	"halligalli/firmware/internal/web/host/internal/throttle"
)

// previewCompression is none, because compressing a photo would take a Pi too long.
const previewCompression = png.NoCompression

func encodePNG(picture image.Image, level png.CompressionLevel, throttle *throttle.Throttle) []byte {
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: level}).Encode(throttle.Writer(&file), picture) // a buffer takes all
	return file.Bytes()
}
