package panel

import (
	"image"
	"image/draw"
)

// Turn lays an upright picture on a glass, turned clockwise by 0, 90, 180 or 270 degrees.
type Turn struct {
	Glass   image.Point
	Degrees int
}

// Bounds is the upright picture.
func (t Turn) Bounds() image.Rectangle {
	if t.Degrees%180 != 0 {
		return image.Rect(0, 0, t.Glass.Y, t.Glass.X)
	}
	return image.Rectangle{Max: t.Glass}
}

// Scan is a part of a picture in the order in which the glass takes it.
type Scan struct {
	// Window is where it goes on the glass. It is empty if there is nothing to draw.
	Window image.Rectangle
	// Pix holds RGBA pixels. The one for the window's corner is at First, its neighbour to the right
	// Across bytes on, and the one below Down bytes on. Both steps can be negative.
	Pix                 []byte
	First, Across, Down int
}

// Scan clips like draw.Draw. It copies and allocates only if src is not an *image.RGBA.
func (t Turn) Scan(dst image.Rectangle, src image.Image, from image.Point) Scan {
	shift := from.Sub(dst.Min)
	dst = dst.Intersect(t.Bounds()).Intersect(src.Bounds().Sub(shift))
	if dst.Empty() {
		return Scan{}
	}
	part := dst.Add(shift)
	rgba, ok := src.(*image.RGBA)
	if !ok {
		rgba = image.NewRGBA(part)
		draw.Draw(rgba, part, src, part.Min, draw.Src)
	}

	w, h := t.Glass.X, t.Glass.Y
	left, top, right, bottom := part.Min.X, part.Min.Y, part.Max.X-1, part.Max.Y-1
	const pixel = 4
	switch row := rgba.Stride; t.Degrees {
	case 90:
		window := image.Rect(w-dst.Max.Y, dst.Min.X, w-dst.Min.Y, dst.Max.X)
		return Scan{window, rgba.Pix, rgba.PixOffset(left, bottom), -row, pixel}
	case 180:
		window := image.Rect(w-dst.Max.X, h-dst.Max.Y, w-dst.Min.X, h-dst.Min.Y)
		return Scan{window, rgba.Pix, rgba.PixOffset(right, bottom), -pixel, -row}
	case 270:
		window := image.Rect(dst.Min.Y, h-dst.Max.X, dst.Max.Y, h-dst.Min.X)
		return Scan{window, rgba.Pix, rgba.PixOffset(right, top), row, -pixel}
	default:
		return Scan{dst, rgba.Pix, rgba.PixOffset(left, top), pixel, row}
	}
}
