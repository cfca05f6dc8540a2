package options

import "time"

// Hold is how long a press must last to be a hold.
type Hold time.Duration

// The range of a Hold, and the least that the option SlowHands gives.
const (
	UsualHold     = Hold(time.Second)
	LongestHold   = Hold(5 * time.Second)
	slowHandsHold = Hold(3 * time.Second)
)

func (h Hold) String() string { return time.Duration(h).String() }

// AtLeast returns how long a hold takes in a mode that has a minimum of its own. The longer of the two times counts.
func (h Hold) AtLeast(least time.Duration) time.Duration { return max(least, time.Duration(h)) }

// Added returns how much longer than usual the hold is.
func (h Hold) Added() time.Duration { return time.Duration(max(h-UsualHold, 0)) }

// Stretch returns how long a menu or a countdown waits for these hands. Each second that is added to the
// hold adds half of the usual wait.
func (h Hold) Stretch(usual time.Duration) time.Duration {
	return usual + time.Duration(float64(usual)*h.Added().Seconds()/2)
}

// HeadStart is a seat's fixed head start, NoHeadStart, or 0 to leave it to even odds.
type HeadStart time.Duration

const (
	// NoHeadStart keeps even odds from giving the seat any.
	NoHeadStart HeadStart = -1
	// LongestHeadStart is the largest head start, fixed or learned, and so the longest wait after a ring.
	LongestHeadStart = 5 * time.Second
)

// FixedHeadStart returns the value for a head start of exactly that length, which may be 0.
func FixedHeadStart(length time.Duration) HeadStart {
	if length == 0 {
		return NoHeadStart
	}
	return HeadStart(length)
}

// IsFixed reports whether even odds must leave the head start alone.
func (h HeadStart) IsFixed() bool { return h != 0 }

// Duration returns the fixed head start, or 0.
func (h HeadStart) Duration() time.Duration { return max(time.Duration(h), 0) }

func (h HeadStart) String() string {
	if !h.IsFixed() {
		return "not-fixed"
	}
	return h.Duration().String()
}

func headStartOption(names Names, seat int) Option {
	const second = HeadStart(time.Second)
	return describe(names, func(o *Options) *HeadStart { return &o.HeadStarts[seat-1] },
		0, words(0, second/2, second, 2*second, 3*second, 4*second, 5*second, NoHeadStart)).in(HeadStarts)
}

// WithSlowHands returns the options with the changes that SlowHands makes, if that is on.
func (o Options) WithSlowHands() Options {
	if o.SlowHands {
		o.Hold = max(o.Hold, slowHandsHold)
		o.Pace = Slow
		o.EvenOdds = On
	}
	return o
}
