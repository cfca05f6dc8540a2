package widget

import (
	"image"
	"math"
	"time"

	"halligalli/display/viewdata"
)

// Lively reports whether to draw the full animations. They are too much for a panel's SPI bus, and for a calm table.
func (f *Frame) Lively() bool { return f.Interval > 0 && !f.Calm }

// Motion is how far a movement has come, from 0 to 1. Unless the frame is Lively, the movement is always over.
func (f *Frame) Motion(from, length time.Duration) float64 {
	if !f.Lively() {
		return 1
	}
	return f.Clock.Progress(viewdata.Span{From: from, To: from + length})
}

// Entrance is a Motion that begins that long after the scene.
func (f *Frame) Entrance(delay, length time.Duration) float64 { return f.Motion(f.Since+delay, length) }

// Part is the progress, from 0 to 1, of a step that lasts while a longer progress runs between from and to.
func Part(progress, from, to float64) float64 { return max(0, min(1, (progress-from)/(to-from))) }

// Glide starts and ends a progress gently.
func Glide(progress float64) float64 { return progress * progress * (3 - 2*progress) }

// brake starts a progress quickly and ends it gently.
func brake(progress float64) float64 { return 1 - (1-progress)*(1-progress)*(1-progress) }

// Spring is like brake, but goes a tenth too far before it settles.
func Spring(progress float64) float64 {
	rest := progress - 1
	return 1 + rest*rest*(2.7*rest+1.7)
}

// Hops is the height of that many hops during a progress. The first reaches nearly 1, and each is lower than the last.
func Hops(progress float64, count int) float64 {
	return math.Abs(math.Sin(progress*math.Pi*float64(count))) * (1 - progress*progress)
}

// Scale is a share of a length, to the nearest pixel.
func Scale(length int, share float64) int { return int(math.Round(float64(length) * share)) }

// Between is the point at that share of the way from a to b.
func Between(a, b image.Point, share float64) image.Point {
	return a.Add(image.Pt(Scale(b.X-a.X, share), Scale(b.Y-a.Y, share)))
}

// Sparks fly from a point to that distance, and shrink to nothing.
func Sparks(f *Frame, from image.Point, distance int, progress float64) {
	const sparks = 10
	if progress <= 0 || progress >= 1 {
		return
	}
	size := Scale(distance/6, 1-progress*progress)
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		reach := (0.4 + 0.6*brake(progress)) * (1 - 0.25*float64(i%2))
		corner := from.Add(image.Pt(Scale(distance, cos*reach)-size/2, Scale(distance, sin*reach)-size/2))
		f.Plate(image.Rectangle{corner, corner.Add(image.Pt(size, size))}, size, brightColors[i%len(brightColors)].Lighter())
	}
}
