// Package calendar is the date and the time of day, as far as they are known. A Pi has no clock of its own,
// so the zero time.Time stands for "unknown" throughout.
package calendar

import (
	"cmp"
	"time"
)

// Clock ties the table's own clock to the calendar. The zero Clock knows no time.
type Clock struct {
	at   time.Duration
	read time.Time
	zone *time.Location
}

// Set returns a Clock from one reading of both the table's clock and the calendar.
func Set(at time.Duration, read time.Time) Clock { return Clock{at: at, read: read} }

// In returns the Clock in another zone. With nil it is in the zone in which it was set.
func (c Clock) In(zone *time.Location) Clock {
	c.zone = zone
	return c
}

// At converts a time on the table's clock to a date and a time of day.
func (c Clock) At(now time.Duration) time.Time {
	if c.read.IsZero() {
		return time.Time{}
	}
	return c.read.Add(now - c.at).In(cmp.Or(c.zone, c.read.Location()))
}

// Date is the day of t, such as 2026-03-14, or empty if t is unknown.
func Date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.DateOnly)
}
