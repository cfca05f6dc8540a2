// Package clock gives a scene the time. It notes each moment that the scene asks about, and so knows when the
// picture will next change.
package clock

import (
	"math"
	"time"

	"halligalli/display/viewdata"
)

const (
	// Never is the NextChange of a picture that does not move.
	Never time.Duration = math.MaxInt64
	// FrameTime is the step of animations on a panel.
	FrameTime = 40 * time.Millisecond
)

// Clock is the time of one picture. It records the earliest time at which any of its answers would change.
type Clock struct {
	now, nextChange time.Duration
	interval        time.Duration
	// exact is true if the picture is valid only at now, because something in it moves without steps.
	exact bool
}

// At returns a Clock that has answered no question yet. interval is the device's time between frames, or 0 for a panel.
func At(now, interval time.Duration) Clock {
	return Clock{now: now, nextChange: Never, interval: interval}
}

// NextChange is the earliest time at which the picture would be different.
func (c *Clock) NextChange() time.Duration { return c.nextChange }

// ValidAt reports whether the picture would be the same at another time.
func (c *Clock) ValidAt(at time.Duration) bool {
	if c.exact {
		return at == c.now
	}
	return c.now <= at && at < c.nextChange
}

// before reports whether a moment is still to come, and if so records it as a time of change.
func (c *Clock) before(moment time.Duration) bool {
	if c.now < moment {
		c.nextChange = min(c.nextChange, moment)
	}
	return c.now < moment
}

// During reports whether a span is running.
func (c *Clock) During(span viewdata.Span) bool {
	return span != viewdata.Span{} && !c.before(span.From) && c.before(span.To)
}

// Ticks counts the whole steps since a moment that has passed.
func (c *Clock) Ticks(since, step time.Duration) int {
	elapsed := c.now - since
	c.before(since + elapsed.Truncate(step) + step)
	return int(elapsed / step % (1 << 30))
}

// Since is the time since a past moment, for an animation. On a panel it grows in steps of FrameTime.
func (c *Clock) Since(moment time.Duration) time.Duration {
	if c.interval == 0 {
		return time.Duration(c.Ticks(moment, FrameTime)) * FrameTime
	}
	c.exact = true
	c.before(c.now.Truncate(c.interval) + c.interval)
	return c.now - moment
}

// SecondsLeft is the time until a span ends, rounded up.
func (c *Clock) SecondsLeft(span viewdata.Span) int {
	if !c.before(span.To) {
		return 0
	}
	whole := (span.To - c.now - 1).Truncate(time.Second)
	c.before(span.To - whole)
	return int(min(whole/time.Second, 1<<30)) + 1
}

// Progress is the fraction of a span that has passed, from 0 to 1. It rises with every frame.
func (c *Clock) Progress(span viewdata.Span) float64 {
	switch {
	case c.before(span.From):
		return 0
	case !c.before(span.To):
		return 1
	}
	return float64(c.Since(span.From)) / float64(span.To-span.From)
}
