package widget

import (
	"image"
	"math"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/font"
	"halligalli/display/internal/layout"
	"halligalli/display/palette"
	"halligalli/engine"
)

var brightColors = [...]palette.Color{palette.RGB(0xFF5A50), palette.Gold, palette.RGB(0x50D878), palette.RGB(0xB888FF), palette.RGB(0xFF9A2E)}

// Wordmark writes large, staggered letters in brightColors. first is the index of the first letter's colour.
func Wordmark(f *Frame, text string, box image.Rectangle, first int) {
	size := min(box.Dy()*2/3, box.Dx()*88/font.Width(text, 100))
	fat := max(1, size/28)
	rim := max(2, size/9)
	left := layout.Centre(box).X - (font.Width(text, size)+2*fat*(len(text)-1))/2
	for layer := range 3 {
		x := left
		letter := first
		for _, r := range text {
			at := image.Pt(x, layout.Centre(box).Y-size/2+(letter%2*2-1)*size/20)
			x += font.Advance(r, size) + 2*fat
			if r == ' ' {
				continue
			}
			switch layer {
			case 0:
				f.Glyph(font.Char{Rune: r}, at.Add(image.Pt(0, size/12)), size, rim, palette.Night)
			case 1:
				f.Glyph(font.Char{Rune: r}, at, size, rim, palette.White)
			default:
				f.Glyph(font.Char{Rune: r}, at, size, fat, brightColors[letter%len(brightColors)])
			}
			letter++
		}
	}
}

// Twinkle lets a few stars along the top and bottom of box take turns to shine.
func Twinkle(f *Frame, box image.Rectangle) {
	beat := 0
	if !f.Calm {
		beat = f.Clock.Ticks(0, 400*time.Millisecond)
	}
	for i, at := range [...]image.Point{{4, 88}, {73, 8}, {28, 12}, {96, 86}} {
		size := f.Px(10)
		if beat%4 == i {
			size = f.Px(18)
		}
		f.Art(art.Star, box.Min.Add(image.Pt(box.Dx()*at.X/100, box.Dy()*at.Y/100)), size, palette.Gold)
	}
}

// Confetti rains over the table. The bar, drawn later, hides its lower end. Calm confetti lies still.
func Confetti(f *Frame) { ConfettiAfter(f, 0) }

// ConfettiAfter is Confetti that bursts in from above, that long after the scene began.
func ConfettiAfter(f *Frame, delay time.Duration) {
	const pieces = 30
	var seconds float64
	if !f.Calm {
		seconds = f.Clock.Since(0).Seconds()
	}
	size := f.Px(9)
	sky := f.Whole()
	sky.Min.Y -= 2 * size
	sky.Max.Y = f.Table.Max.Y + 2*size
	above := 1 - brake(f.Entrance(delay, time.Second))
	for i := range pieces {
		// Steps of the golden ratio spread the pieces evenly without a pattern, and three speeds give depth.
		start := float64(i) * 0.618
		_, fall := math.Modf(start + seconds*float64(f.Px(50+i%3*19))/float64(sky.Dy()))
		swing, tilt := math.Sincos(seconds*4 + start*2*math.Pi)
		at := sky.Min.Add(image.Pt(sky.Dx()*(2*i+1)/(2*pieces)+Scale(size, swing), Scale(sky.Dy(), fall-above)))
		switch {
		case at.Y < sky.Min.Y:
		case i%7 == 3:
			f.Art(art.Fruit(engine.Fruit(i/7)), at, f.Px(24), 0)
		case i%3 == 0:
			f.Art(art.Star, at, size*8/5, palette.White)
		default:
			height := max(2, Scale(size, 0.2+0.8*math.Abs(tilt)))
			f.Plate(layout.Around(at, size, height), size/4, brightColors[i%len(brightColors)].Lighter())
		}
	}
}
