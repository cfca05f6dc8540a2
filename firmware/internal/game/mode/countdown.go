package mode

import (
	"time"

	"halligalli/display/viewdata"
)

// CountOfThree is the countdown before cards appear.
const CountOfThree = 3 * time.Second

// Countdown is a span that beeps at each of its last three seconds.
type Countdown struct {
	viewdata.Span
	beepsLeft int
}

// NewCountdown makes a countdown for that span.
func NewCountdown(from, to time.Duration) Countdown {
	beeping := min(max(to-from, 0), CountOfThree)
	return Countdown{Span: viewdata.Span{From: from, To: to}, beepsLeft: int(beeping / time.Second)}
}

// Due returns the time of the next beep, or of the end.
func (c *Countdown) Due() time.Duration { return c.To - time.Duration(c.beepsLeft)*time.Second }

// EndsNext reports whether all beeps are over, so that the end is what is Due.
func (c *Countdown) EndsNext() bool { return c.beepsLeft == 0 }

// Beep takes the beep that is Due. It returns false if the end is due instead.
func (c *Countdown) Beep() bool {
	if c.EndsNext() {
		return false
	}
	c.beepsLeft--
	return true
}
