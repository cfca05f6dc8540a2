// Package usage counts games and presses, and tells when a switch is wearing out. It never changes a list
// that it was given or has given out, since that may be on its way to the store.
package usage

import (
	"slices"
	"time"

	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/calendar"
)

const daysKept = 31

// Game adds a game of that many people, which ended at a time that may be unknown.
func Game(u saved.Usage, ended time.Time, people int, walkedAway bool) saved.Usage {
	count := func(tally *saved.Tally) {
		tally.Games++
		tally.Players += people
		if walkedAway {
			tally.WalkAways++
		}
	}
	count(&u.Total)
	if ended.IsZero() {
		return u
	}
	u.Hours[ended.Hour()]++
	u.Days = slices.Clone(u.Days)
	i := dayIndex(u, ended)
	if i < 0 {
		i = len(u.Days)
		u.Days = append(u.Days, saved.Day{Date: calendar.Date(ended)})
	}
	count(&u.Days[i].Tally)
	u.Days = u.Days[max(0, len(u.Days)-daysKept):]
	return u
}

// On returns the tally of the day that contains that time.
func On(u saved.Usage, day time.Time) saved.Tally {
	if i := dayIndex(u, day); i >= 0 {
		return u.Days[i].Tally
	}
	return saved.Tally{}
}

func dayIndex(u saved.Usage, day time.Time) int {
	date := calendar.Date(day)
	return slices.IndexFunc(u.Days, func(d saved.Day) bool { return d.Date == date })
}
