// Package seating says who sits where: the seats, the players in them, and the plan for the next game.
// It knows nothing of cards.
package seating

import (
	"slices"
	"time"

	"halligalli/engine"
)

// HeadStarts is the time that is subtracted from each seat's rings.
type HeadStarts = [engine.MaxSeats]time.Duration

// Seat is what the config says of one seat.
type Seat struct {
	// NoBell is true if the seat has no bell, so that no person can play there.
	NoBell bool
	// NoFlipButton is true if the table must always flip for the seat.
	NoFlipButton bool
	Name         string
}

// Seats has every seat of the table.
type Seats [engine.MaxSeats]Seat

// WithBells returns the seats that have a bell.
func (s *Seats) WithBells() (bells Set) {
	for i, seat := range s {
		bells[i] = !seat.NoBell
	}
	return bells
}

// Set is a set of seats. Seat 1 is at index 0.
type Set [engine.MaxSeats]bool

// Count returns the number of seats in the set.
func (s Set) Count() (count int) {
	for _, included := range s {
		if included {
			count++
		}
	}
	return count
}

// Empty reports whether the set has no seat.
func (s Set) Empty() bool { return s == Set{} }

// With returns the union of two sets.
func (s Set) With(other Set) Set {
	for i, included := range other {
		s[i] = s[i] || included
	}
	return s
}

// Within returns the intersection of two sets.
func (s Set) Within(other Set) Set {
	for i, included := range other {
		s[i] = s[i] && included
	}
	return s
}

// People has the ID of the person at each seat, or 0 for a guest or nobody. No person is in it twice.
type People [engine.MaxSeats]int64

// Seat puts a person at the seat, and takes them from any other.
func (p *People) Seat(seat int, person int64) {
	p.Replace(person, 0)
	p[seat-1] = person
}

// Replace gives a person's seat to another person, or to nobody if the other person has a seat already.
func (p *People) Replace(person, by int64) {
	if slices.Contains(p[:], by) {
		by = 0
	}
	if i := slices.Index(p[:], person); i >= 0 && person != 0 {
		p[i] = by
	}
}
