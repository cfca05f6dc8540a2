package web

import "time"

const (
	// exactGap is the part of the gap between two keys that is never shortened. A close race is within it.
	exactGap = 30 * time.Millisecond
	// mostLag is how far behind a bunch may fall to keep its longer gaps. A hold is within it.
	mostLag = 3 * time.Second
)

// rhythm maps the times of one browser's keys onto the board's clock.
//
// A key cannot be put in the past, where the referee has already ruled. So one that arrives late
// counts from its arrival, and those bunched behind it follow at their true gaps, in the future.
// That lag is made up later, out of the gaps between keys that did not arrive together.
type rhythm struct {
	begun bool
	// These are the previous key's: typed on the browser's clock, the others on the board's.
	typed, arrived, placed time.Duration
}

// earliest returns the first time at which a key may be placed. Tell keep the time that it got.
func (r *rhythm) earliest(typed, now time.Duration) time.Duration {
	if !r.begun {
		return now
	}
	gap := max(0, typed-r.typed)
	madeUp := max(0, min(gap, now-r.arrived)-exactGap)
	return max(now, r.placed+min(gap, exactGap), min(r.placed+gap-madeUp, now+mostLag))
}

func (r *rhythm) keep(typed, now, placed time.Duration) {
	*r = rhythm{begun: true, typed: max(typed, r.typed), arrived: now, placed: placed}
}
