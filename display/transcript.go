package display

import (
	"image"
	"math"
	"time"

	"halligalli/display/internal/layout"
	"halligalli/display/internal/scene"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
)

// Transcript returns the texts of a View in the order of their drawing, for a screen reader. It describes the picture
// at rest, so it has no countdown, notice or verdict. A pause that is ending keeps the first second of its countdown.
func Transcript(v viewdata.View) (texts []string) {
	at := time.Duration(math.MaxInt64 / 2)
	if v.Scene == viewdata.Paused && v.Countdown != (viewdata.Span{}) {
		at = v.Countdown.From
	} else {
		v.Countdown = viewdata.Span{}
	}
	v.Upright = true // a flat screen repeats texts for its far side
	v.Calm = true
	frame := widget.Frame{Metrics: layout.Measure(image.Pt(960, 540))}
	scene.Compose(&frame, &v, at)
	for _, label := range frame.Labels {
		texts = append(texts, label.Text)
	}
	return texts
}
