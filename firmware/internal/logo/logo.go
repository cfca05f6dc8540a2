// Package logo reads the picture that an operator wants on the screen.
package logo

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // for Decode
	_ "image/png"
	"io"
	"io/fs"
	"os"

	"golang.org/x/image/draw"
)

// The limits keep the decoding within the memory and the start-up time of a Pi Zero.
const (
	maxBytes = 8 << 20
	maxSide  = 2048
)

// Load gives an opaque picture that is no larger than the screen. The error names the file and a remedy.
func Load(path string, screen image.Point) (*image.RGBA, error) {
	picture, err := decode(path)
	if err != nil {
		return nil, fmt.Errorf("the logo %s %w", path, err)
	}
	size := picture.Bounds().Size()
	// Halving with two taps a side averages every pixel, so that fine lines survive.
	for size.X > max(1, screen.X) || size.Y > max(1, screen.Y) {
		size = size.Add(image.Pt(1, 1)).Div(2)
		half := image.NewRGBA(image.Rectangle{Max: size})
		draw.ApproxBiLinear.Scale(half, half.Rect, picture, picture.Bounds(), draw.Src, nil)
		picture = half
	}
	flat := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(flat, flat.Rect, image.NewUniform(backdrop(picture)), image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, picture.Bounds().Min, draw.Over)
	return flat, nil
}

var errNoPicture = errors.New("is no PNG or JPEG picture; save it as one of those")

func decode(path string) (image.Image, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("does not exist; put it beside the config, and check the end of its name")
	case err != nil:
		return nil, fmt.Errorf("cannot be read: %w", errors.Unwrap(err))
	case !info.Mode().IsRegular():
		return nil, errNoPicture
	case info.Size() > maxBytes:
		return nil, fmt.Errorf("is larger than %d MiB; save it with fewer pixels", maxBytes>>20)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot be read: %w", errors.Unwrap(err))
	}
	defer file.Close()
	header, _, err := image.DecodeConfig(file)
	if errors.Is(err, image.ErrFormat) {
		return nil, errNoPicture
	}
	if max(header.Width, header.Height) > maxSide {
		return nil, fmt.Errorf("has %d by %d pixels; shrink it to at most %d by %[3]d", header.Width, header.Height, maxSide)
	}
	picture, _, err := image.Decode(io.NewSectionReader(file, 0, maxBytes))
	if err != nil {
		return nil, fmt.Errorf("is damaged (%w); save it again", err)
	}
	return picture, nil
}

// backdrop is what shows through: white, or black behind a logo that was drawn for a dark page.
func backdrop(picture image.Image) color.Color {
	var light, cover uint64
	bounds := picture.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y += 2 {
		for x := bounds.Min.X; x < bounds.Max.X; x += 2 {
			r, g, b, a := picture.At(x, y).RGBA()
			light, cover = light+uint64(3*r+6*g+b)/10, cover+uint64(a)
		}
	}
	if light > cover*3/4 {
		return color.Black
	}
	return color.White
}
