// Package logo reads the picture that an operator wants on the screen.
package logo

import (
	"bytes"
	"fmt"
	"image"

	"halligalli/firmware/internal/disk/imagefile"
)

// limits keep the decoding within the memory and the start-up time of a Pi Zero.
var limits = imagefile.Limits{Bytes: 8 << 20, Side: 2048}

// MaxUploadBytes limits the file that Decode takes.
const MaxUploadBytes = 1 << 20

// uploadLimits are lower, because an upload is decoded beside a running table.
var uploadLimits = imagefile.Limits{Bytes: MaxUploadBytes, Side: 2048, Memory: 4.2e6}

// maxPixels limits the loaded picture to 1 MB, because it stays in memory for as long as the table runs.
const maxPixels = 512 * 512

// Load returns an opaque picture that is no larger than the screen. The error names the file and a remedy.
func Load(path string, screen image.Point) (*image.RGBA, error) {
	picture, err := imagefile.Load(path, limits)
	if err != nil {
		return nil, fmt.Errorf("the logo %s %w", path, err)
	}
	return fit(picture, screen), nil
}

// Decode is Load for a file from the host's page.
func Decode(file []byte, screen image.Point) (*image.RGBA, error) {
	picture, err := imagefile.Decode(bytes.NewReader(file), int64(len(file)), uploadLimits)
	if err != nil {
		return nil, fmt.Errorf("the logo %w", err)
	}
	return fit(picture, screen), nil
}

func fit(picture image.RGBA64Image, screen image.Point) *image.RGBA {
	for factor := 1; ; factor++ {
		size := picture.Bounds().Size().Add(image.Pt(factor-1, factor-1)).Div(factor)
		if size.X <= max(1, screen.X) && size.Y <= max(1, screen.Y) && size.X*size.Y <= maxPixels {
			small := shrink(picture, factor, size)
			imagefile.Flatten(small)
			return small
		}
	}
}

// shrink averages squares of factor by factor pixels.
func shrink(picture image.RGBA64Image, factor int, size image.Point) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			square := image.Rect(x*factor, y*factor, (x+1)*factor, (y+1)*factor).Intersect(picture.Bounds())
			small.SetRGBA(x, y, imagefile.Average(picture, square, 1))
		}
	}
	return small
}
