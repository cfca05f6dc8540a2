package soak

import (
	"slices"

	"halligalli/display/viewdata"
)

// checkScreen judges what must be true of any one picture.
func checkScreen(view *viewdata.View, seen *tally) {
	scores := &view.Scores
	switch view.Scene {
	case viewdata.Standings, viewdata.Champion:
		checkAnimals(scores.Standings[:], seen)
		if !scores.Tournament {
			checkEveningPlaces(scores.Standings[:])
		}
	case viewdata.Records:
		checkAnimals(append(slices.Clone(scores.Quickest[:]), scores.MostFives), seen)
		checkNicknames(scores.Quickest[:], seen)
		for _, row := range scores.Quickest {
			// One visitor can hold both records.
			must(row.Nickname == "" || row.Nickname != scores.MostFives.Nickname || row.Seat == scores.MostFives.Seat, "two visitors are called %s", row.Nickname)
		}
	case viewdata.NewRecord:
		var rows []viewdata.Score
		for _, achievement := range view.Achievements {
			rows = append(rows, achievement.Score)
		}
		checkNicknames(rows, seen)
	case viewdata.Play:
		checkCardCount(view, seen)
		fallthrough
	default:
		checkAnimals(peopleAtSeats(view), seen)
	}
}

func checkCardCount(view *viewdata.View, seen *tally) {
	cards := view.Game.UnderBell
	for i := range view.Seats {
		cards += view.Seats[i].Draw + view.Seats[i].Up
	}
	seen.count("rules " + view.Rules.Name)
	must(cards == editionOf(view.Rules.Name).size, "the screen shows %d cards", cards)
}

// peopleAtSeats lists the people at the seats, and those whom the same screen names beside them.
func peopleAtSeats(view *viewdata.View) (rows []viewdata.Score) {
	add := func(name, picture string) {
		if picture != "" {
			rows = append(rows, viewdata.Score{Name: name, Picture: picture})
		}
	}
	for i := range view.Seats {
		add(view.Seats[i].Name, view.Seats[i].Picture)
		add(view.Heat.After[i].Name, view.Heat.After[i].Picture)
	}
	return rows
}

// checkAnimals requires that each person has one animal, and nobody else has it.
func checkAnimals(rows []viewdata.Score, seen *tally) {
	pairs := 0
	for i := range rows {
		for j := range i {
			a, b := &rows[i], &rows[j]
			if a.Picture == "" || b.Picture == "" {
				continue
			}
			pairs++
			if (a.Name == b.Name) != (a.Picture == b.Picture) {
				fail("one screen shows %s as a %s and %s as a %s", a.Name, a.Picture, b.Name, b.Picture)
			}
		}
	}
	if pairs > 0 {
		seen.count("several animals")
	}
}

func checkNicknames(rows []viewdata.Score, seen *tally) {
	var taken []string
	for _, row := range rows {
		if row.Nickname != "" {
			must(!slices.Contains(taken, row.Nickname), "two visitors are called %s", row.Nickname)
			taken = append(taken, row.Nickname)
		}
	}
	if len(taken) > 1 {
		seen.count("several nicknames")
	}
}

// checkEveningPlaces requires that exactly the players with equal wins share a place.
func checkEveningPlaces(rows []viewdata.Score) {
	for i := 1; i < len(rows) && rows[i].Seat != 0; i++ {
		row, above := rows[i], rows[i-1]
		must(row.Count <= above.Count && (row.Count == above.Count) == (row.Place == above.Place), "%+v is listed below %+v", row, above)
	}
}
