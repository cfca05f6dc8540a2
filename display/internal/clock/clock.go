// Package clock tells a picture the time, and learns from its questions when to draw it again.
package clock

import (
	"math"
	"time"
)

const (
	// Never is when a still picture changes.
	Never time.Duration = math.MaxInt64
	// Frame is the step of all animations.
	Frame = 40 * time.Millisecond
)

// Span is a display.Span. The zero Span is not running.
type Span = struct{ From, To time.Duration }

// Clock is the moment of one picture. It notes when any answer that it gave would change.
type Clock struct{ now, again time.Duration }

// At is a Clock that has been asked nothing yet.
func At(now time.Duration) Clock { return Clock{now, Never} }

// Again is the first moment at which the picture would come out differently.
func (c *Clock) Again() time.Duration { return c.again }

// Holds reports whether the picture would come out the same at another moment.
func (c *Clock) Holds(at time.Duration) bool { return c.now <= at && at < c.again }

// before reports whether a moment is still to come, and has the picture made again then.
func (c *Clock) before(moment time.Duration) bool {
	if c.now < moment {
		c.again = min(c.again, moment)
	}
	return c.now < moment
}

// During reports whether a span is running.
func (c *Clock) During(span Span) bool {
	return span != Span{} && !c.before(span.From) && c.before(span.To)
}

// Ticks counts the whole steps since a moment that has passed.
func (c *Clock) Ticks(since, step time.Duration) int {
	elapsed := c.now - since
	c.before(since + elapsed.Truncate(step) + step)
	return int(elapsed / step % (1 << 30))
}

// SecondsLeft counts a span down, rounding uc.
func (c *Clock) SecondsLeft(span Span) int {
	if !c.before(span.To) {
		return 0
	}
	whole := (span.To - c.now - 1).Truncate(time.Second)
	c.before(span.To - whole)
	return int(min(whole/time.Second, 1<<30)) + 1
}

// Progress is how far a span has come, from 0 to 1, frame by frame.
func (c *Clock) Progress(span Span) float64 {
	switch {
	case c.before(span.From):
		return 0
	case !c.before(span.To):
		return 1
	}
	return float64(c.Ticks(span.From, Frame)) * float64(Frame) / float64(span.To-span.From)
}
