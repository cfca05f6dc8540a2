package options

import "time"

// Pace is how quickly the table flips, for people and computer players.
type Pace string

// The paces.
const (
	// Slow is for players who need several seconds to ring. It also gives them longer games and last chances,
	// and larger head starts.
	Slow    Pace = "slow"
	Relaxed Pace = "relaxed"
	Normal  Pace = "normal"
	Fast    Pace = "fast"
)

// FlipAfter bounds the time from a turn's beginning to its automatic flip.
func (p Pace) FlipAfter() (least, most time.Duration) {
	switch p {
	case Slow:
		return 4 * time.Second, 6 * time.Second
	case Relaxed:
		return 2500 * time.Millisecond, 4 * time.Second
	case Fast:
		return time.Second, 1500 * time.Millisecond
	}
	return 1500 * time.Millisecond, 2500 * time.Millisecond
}

// ForSprint returns the next quicker pace, or Fast. Slow stays, because its players could not keep up.
func (p Pace) ForSprint() Pace {
	switch p {
	case Slow:
		return Slow
	case Relaxed:
		return Normal
	}
	return Fast
}

// ForComputer fits a computer player's own delay, which is 1 to 2.5 s at the normal pace, to p.
func (p Pace) ForComputer(delay time.Duration) time.Duration {
	if p == Normal || p == "" {
		return delay
	}
	least, most := p.FlipAfter()
	part := float64(delay-time.Second) / float64(1500*time.Millisecond)
	return (least + time.Duration(part*float64(most-least))).Truncate(time.Microsecond)
}

// Stretch doubles a time at the slow pace, and leaves it as it is at any other.
func (p Pace) Stretch(usual time.Duration) time.Duration {
	if p == Slow {
		return 2 * usual
	}
	return usual
}
