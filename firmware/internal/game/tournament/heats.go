package tournament

import (
	"cmp"
	"slices"

	"halligalli/engine"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

// Stage is how far a tournament has come.
type Stage string

// The stages. A play-off follows a final with more than one winner.
const (
	Heats   Stage = "heats"
	Final   Stage = "final"
	PlayOff Stage = "play-off"
	Over    Stage = "over"
)

// Stage returns the stage of the Next heat.
func (t *Tournament) Stage() Stage {
	i := t.Next()
	switch {
	case i < 0:
		return Over
	case !t.Heats[i].Final:
		return Heats
	case i > 0 && t.Heats[i-1].Final:
		return PlayOff
	}
	return Final
}

// Next returns the index of the heat to play, or -1 when the tournament is over.
func (t *Tournament) Next() int {
	return slices.IndexFunc(t.Heats, func(h saved.Heat) bool { return !h.Played })
}

// Over reports whether nothing is left to play.
func (t *Tournament) Over() bool { return t.Next() < 0 }

// Called returns who plays the Next heat at which seat. Both are empty when the tournament is over.
func (t *Tournament) Called() (lineup seating.Lineup, people seating.People) {
	if t.Over() {
		return lineup, people
	}
	for _, player := range t.Heats[t.Next()].Players {
		lineup[player.Seat-1] = seating.Human
		people[player.Seat-1] = player.Person
	}
	return lineup, people
}

// Call prepares the Next heat while none is running. It moves the heats to the bells that the table has now,
// provided that there are two.
func (t *Tournament) Call(bells seating.Set) *Tournament {
	next := t.draft()
	for i := range next.Heats {
		next.Heats[i].Begun = false
	}
	usable := t.Chosen.Within(bells)
	if usable.Count() < 2 {
		usable = bells
	}
	if usable.Count() >= 2 {
		next.Bells = usable
	}
	// Somebody may have left a final while it ran. The next best then moves up.
	finalIsNext := !t.Over() && t.Heats[t.Next()].Final
	if next.Bells != t.Bells || finalIsNext {
		return next.replanned()
	}
	return next.Tournament
}

// Move continues at other seats of a table that has those bells.
func (t *Tournament) Move(seats []int, bells seating.Set) (*Tournament, error) {
	chosen, err := chooseBells(seats, bells)
	if err != nil {
		return nil, err
	}
	next := t.draft()
	next.Chosen = chosen
	return next.Call(bells), nil
}

// Begin records that the Next heat has been dealt.
func (t *Tournament) Begin() *Tournament {
	next := t.draft()
	next.Heats[t.Next()].Begun = true
	return next.Tournament
}

// Playing reports whether the Next heat has been dealt.
func (t *Tournament) Playing() bool { return !t.Over() && t.Heats[t.Next()].Begun }

// IsPlayedBy reports whether a game of those people is the running heat. Some may have left since the deal.
func (t *Tournament) IsPlayedBy(people seating.People) bool {
	isMissing := func(p saved.HeatPlayer) bool { return people[p.Seat-1] != p.Person }
	return t.Playing() && !slices.ContainsFunc(t.Heats[t.Next()].Players, isMissing)
}

// topPoints go to a heat's winner. Its last player gets none, with even steps between, so that heats of
// any size are worth the same.
const topPoints = 10

// Outcome is how a game ended for a seat. A player who is out has no Cards.
type Outcome struct {
	// Person is who played, even if they have left the tournament meanwhile.
	Person       int64
	Won          bool
	Cards, Fives int
}

// compare is positive if o is the better outcome. Joint winners are equal.
func (o Outcome) compare(other Outcome) int {
	if o.Won || other.Won {
		return compareBools(o.Won, other.Won)
	}
	return cmp.Or(cmp.Compare(o.Cards, other.Cards), cmp.Compare(o.Fives, other.Fives))
}

// Finish gives the Next heat the result of the game with that number. Equals share the points of their places.
func (t *Tournament) Finish(game int64, outcomes [engine.MaxSeats]Outcome) *Tournament {
	next := t.draft()
	heat := &next.Heats[t.Next()]
	heat.Begun = false
	heat.Played = true
	heat.Game = game
	for _, outcome := range outcomes {
		if outcome.Person != 0 {
			heat.Credits = append(heat.Credits, saved.Credit{Person: outcome.Person, Won: outcome.Won, Fives: outcome.Fives})
		}
	}
	opponents := len(heat.Players) - 1
	for i := range heat.Players {
		player := &heat.Players[i]
		own := outcomes[player.Seat-1]
		player.Cards = own.Cards
		player.Fives = own.Fives
		player.Won = true
		// Beating an opponent is worth two half steps, and equalling one is worth one.
		halfSteps := opponents
		for _, other := range heat.Players {
			order := own.compare(outcomes[other.Seat-1])
			halfSteps += order
			player.Won = player.Won && order >= 0
		}
		player.Points = (topPoints*halfSteps + opponents) / (2 * opponents)
	}
	if next.Over() {
		return next.replanned()
	}
	next.Heats[next.Next()].Called = true
	return next.Tournament
}

// Replay erases the result of the heat with that index, and any final that followed it. It also returns
// the played heats that it erased, each with the Credits that must now be subtracted.
func (t *Tournament) Replay(index int) (_ *Tournament, erased []saved.Heat, _ error) {
	if index < 0 || index >= len(t.Heats) || !t.Heats[index].Played {
		return nil, nil, ErrNoHeat
	}
	for i, heat := range t.Heats {
		if heat.Played && (i == index || i > index && heat.Final) {
			erased = append(erased, withCredits(heat))
		}
	}
	next := t.draft()
	later := slices.DeleteFunc(next.Heats[index+1:], func(h saved.Heat) bool { return h.Final })
	next.Heats = next.Heats[:index+1+len(later)]
	again := saved.Heat{Final: t.Heats[index].Final, Called: t.Heats[index].Called}
	for _, player := range t.Heats[index].Players {
		again.Players = append(again.Players, saved.HeatPlayer{Person: player.Person, Seat: player.Seat, Dropped: player.Dropped})
	}
	next.Heats[index] = again
	next.ChampionDeleted = false
	return next.replanned(), erased, nil
}

// withCredits fills in the Credits for a heat that an earlier release stored.
func withCredits(heat saved.Heat) saved.Heat {
	if heat.Game == 0 {
		heat.Credits = nil
		for _, player := range heat.Players {
			heat.Credits = append(heat.Credits, saved.Credit{Person: player.Person, Won: player.Won, Fives: player.Fives})
		}
	}
	return heat
}

// Crown records that the winner has been shown.
func (t *Tournament) Crown() *Tournament {
	next := *t
	next.Crowned = true
	return &next
}

// RanksBeforeNextHeat reports whether the ranking is worth showing before the Next heat. It is not once
// a final has been played.
func (t *Tournament) RanksBeforeNextHeat() bool { return t.Stage() == Heats || t.Stage() == Final }
