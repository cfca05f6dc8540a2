package views

import (
	"slices"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/people"
)

// makeAnimalsDistinct lends somebody a spare animal if another person on the screen has theirs. A table can
// know more people than there are animals. The players come first, so each keeps one animal through a game.
func makeAnimalsDistinct(view *viewdata.View) {
	var screen animals
	scores := &view.Scores
	switch view.Scene {
	case viewdata.Standings, viewdata.Champion:
		screen.addScores(scores.Standings[:])
	case viewdata.Records:
		screen.addScores(scores.Quickest[:])
		screen.add(scores.MostFives.Name, &scores.MostFives.Picture)
	default:
		screen.addSeats(view, true)
		screen.lendSpares()
		screen.addSeats(view, false)
		screen.addScores(view.Heat.After[:])
	}
	screen.lendSpares()
}

// animals lists the pictures of one screen.
type animals struct {
	// settled have their final pictures, and clashing still need one.
	settled, clashing []portrait
}

type portrait struct {
	name    string
	picture *string
}

// addSeats adds the seats that have a player, or those that only offer a person.
func (a *animals) addSeats(view *viewdata.View, playing bool) {
	for i := range view.Seats {
		seat := &view.Seats[i]
		if (seat.Player != viewdata.Nobody) == playing {
			a.add(seat.Name, &seat.Picture)
		}
	}
}

func (a *animals) addScores(scores []viewdata.Score) {
	for i := range scores {
		a.add(scores[i].Name, &scores[i].Picture)
	}
}

func (a *animals) add(name string, picture *string) {
	switch {
	case *picture == "" || a.reuse(portrait{name, picture}):
	case a.isTaken(*picture):
		a.clashing = append(a.clashing, portrait{name, picture})
	default:
		a.settled = append(a.settled, portrait{name, picture})
	}
}

// reuse gives a person who is on the screen already the same picture again, and reports whether they were.
func (a *animals) reuse(p portrait) bool {
	i := slices.IndexFunc(a.settled, func(other portrait) bool { return other.name == p.name })
	if i >= 0 {
		*p.picture = *a.settled[i].picture
	}
	return i >= 0
}

func (a *animals) isTaken(picture string) bool {
	return slices.ContainsFunc(a.settled, func(p portrait) bool { return *p.picture == picture })
}

func (a *animals) lendSpares() {
	for _, p := range a.clashing {
		spare := slices.IndexFunc(people.Pictures, func(picture string) bool { return !a.isTaken(picture) })
		if !a.reuse(p) && spare >= 0 {
			*p.picture = people.Pictures[spare]
			a.settled = append(a.settled, p)
		}
	}
	a.clashing = nil
}
