package display

import (
	"image"
	"math"
	"time"

	"halligalli/display/internal/paint"
	"halligalli/internal/words"
)

const (
	never time.Duration = math.MaxInt64
	// frame is the step of all animations.
	frame = 40 * time.Millisecond
)

// picture lays out a View at one moment as a list of items.
type picture struct {
	paint.List
	metrics

	view     View
	language *words.Language
	now      time.Duration
	// again is the first moment at which the picture would come out differently.
	again time.Duration
	// urgent is the part to paint first.
	urgent image.Rectangle
	pen    pen
	// digits is scratch space for writing numbers.
	digits [32]byte
}

func (p *picture) compose(v *View, now time.Duration) {
	p.Rewind(paint.Mark{})
	p.view, p.language, p.now, p.again, p.urgent = *v, words.For(v.Language), now, never, image.Rectangle{}
	p.Plate(p.screen, 0, cloth)
	switch v.Scene {
	case Title:
		p.title()
	case Standings:
		p.standings()
	case Records:
		p.records()
	case Lobby:
		p.lobby()
	case Options:
		p.options()
	case Play:
		p.play()
	case Paused:
		p.paused()
	case LastCall:
		p.lastCall()
	case Quiz:
		p.quiz()
	case Result:
		p.result()
	}
	p.holdLine()
}

// before reports whether a moment is still to come, and has the picture made again then.
func (p *picture) before(moment time.Duration) bool {
	if p.now < moment {
		p.again = min(p.again, moment)
	}
	return p.now < moment
}

// during reports whether a span is running.
func (p *picture) during(span Span) bool {
	return span != Span{} && !p.before(span.From) && p.before(span.To)
}

// ticks counts the whole steps since a moment that has passed.
func (p *picture) ticks(since, step time.Duration) int {
	elapsed := p.now - since
	p.before(since + elapsed.Truncate(step) + step)
	return int(elapsed / step % (1 << 30))
}

// secondsLeft counts a span down, rounding up.
func (p *picture) secondsLeft(span Span) int {
	if !p.before(span.To) {
		return 0
	}
	whole := (span.To - p.now - 1).Truncate(time.Second)
	p.before(span.To - whole)
	return int(min(whole/time.Second, 1<<30)) + 1
}

// progress is how far a span has come, from 0 to 1, frame by frame.
func (p *picture) progress(span Span) float64 {
	switch {
	case p.before(span.From):
		return 0
	case !p.before(span.To):
		return 1
	}
	return float64(p.ticks(span.From, frame)) * float64(frame) / float64(span.To-span.From)
}
