package tournament

import (
	"slices"

	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

// A draft is a copy of a tournament that is being changed. Its own methods change it in place, which those
// of a Tournament never do.
type draft struct{ *Tournament }

func (t *Tournament) draft() draft {
	next := *t
	next.Entrants = slices.Clone(t.Entrants)
	next.Heats = slices.Clone(t.Heats)
	for i := range next.Heats {
		next.Heats[i].Players = slices.Clone(next.Heats[i].Players)
		next.Heats[i].Credits = slices.Clone(next.Heats[i].Credits)
	}
	return draft{&next}
}

// replanned keeps the heats that were played or called, and plans all that must follow them.
func (t draft) replanned() *Tournament {
	var kept []saved.Heat
	for _, heat := range t.Heats {
		if heat.Played || t.adjust(&heat) {
			kept = append(kept, heat)
		}
	}
	t.Heats = kept
	hasFinal := slices.ContainsFunc(kept, func(h saved.Heat) bool { return h.Final })
	if !hasFinal {
		for _, people := range t.drawHeats() {
			t.Heats = append(t.Heats, saved.Heat{Players: t.seat(people)})
		}
	}
	if t.Over() {
		t.addFinal()
	}
	if !t.Over() {
		t.Heats[t.Next()].Called = true
		t.Crowned = false
	}
	return t.Tournament
}

// adjust fits an unplayed heat to the people and the bells that remain. It returns false if the heat
// must be planned anew instead.
func (t draft) adjust(heat *saved.Heat) bool {
	heat.Players = slices.DeleteFunc(heat.Players, func(p saved.HeatPlayer) bool { return !t.isPresent(p.Person) })
	fits := 2 <= len(heat.Players) && len(heat.Players) <= t.Bells.Count()
	if !heat.Called || heat.Final && !heat.Begun || !fits {
		return false
	}
	free := t.Bells
	for _, player := range heat.Players {
		free[player.Seat-1] = false
	}
	for i, player := range heat.Players {
		if !t.Bells[player.Seat-1] {
			heat.Players[i].Seat = takeSeat(&free)
		}
	}
	return true
}

func takeSeat(free *seating.Set) int {
	i := slices.Index(free[:], true)
	free[i] = false
	return i + 1
}

func (t draft) seat(people []int64) (players []saved.HeatPlayer) {
	free := t.Bells
	for _, person := range people {
		players = append(players, saved.HeatPlayer{Person: person, Seat: takeSeat(&free)})
	}
	return players
}

// addFinal seats the better half, as far as there are bells. After a final it seats the joint winners.
func (t draft) addFinal() {
	people := t.contenders()
	size := min(len(people), t.Bells.Count())
	if t.finalWinners() == nil {
		size = min(size, max(2, ceilDiv(len(people), 2)))
	}
	if size >= 2 {
		t.Heats = append(t.Heats, saved.Heat{Final: true, Players: t.seat(people[:size])})
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
