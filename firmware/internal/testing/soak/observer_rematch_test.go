package soak

import (
	"slices"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
)

// rematch is the latest game at a home table, for as long as nobody has done anything to change the next one.
type rematch struct {
	last event.Event
	// asked is true once a bell has led from the result to the lobby.
	asked bool
	// lostBell marks the seats whose bell has been faulty or unplugged.
	lostBell [7]bool
}

// survives reports whether the rematch is still to be expected after that change of mode.
func (r *rematch) survives(from, to string) bool {
	r.asked = r.asked || from == "result" && to == "lobby"
	if r.asked {
		return slices.Contains([]string{"lobby", "rules", "play"}, to)
	}
	return slices.Contains([]string{"play", "paused", "result"}, to)
}

func (r *rematch) look(view *viewdata.View) {
	for i := range view.Seats {
		seat := &view.Seats[i]
		if seat.Fault != "" || view.Scene == viewdata.Lobby && !seat.Open {
			r.lostBell[i+1] = true
		}
	}
}

// check requires that everybody plays again as the same person, whoever has rung, and at the same game.
func (r *rematch) check(start event.Event, hadRulePage bool, seen *tally) {
	for _, seat := range occupiedSeats(r.last) {
		if r.last.Seats[seat-1] != "human" || r.lostBell[seat] {
			continue
		}
		isBack := slices.Contains(occupiedSeats(start), seat) && start.Seats[seat-1] == "human"
		must(isBack && personAt(start, seat) == personAt(r.last, seat), "seat %d of %v\nis not in the rematch %v", seat, logged(r.last), logged(start))
	}
	if !slices.Equal(start.Seats, r.last.Seats) {
		return
	}
	seen.count("rematch")
	must(editionOf(start.Rules) == editionOf(r.last.Rules), "the rematch of %s is %s", r.last.Rules, start.Rules)
	must(!hadRulePage, "the rematch of %s had a rule page", start.Rules)
}

func personAt(start event.Event, seat int) int64 {
	if seat > len(start.People) {
		return 0
	}
	return start.People[seat-1]
}
