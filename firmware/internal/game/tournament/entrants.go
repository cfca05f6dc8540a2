package tournament

import (
	"cmp"
	"slices"

	"halligalli/firmware/internal/format/saved"
)

func (t *Tournament) entrantIndex(person int64) int {
	return slices.IndexFunc(t.Entrants, func(e saved.Entrant) bool { return e.Person == person })
}

// HasEntrant reports whether the person has entered, even if they have left since.
func (t *Tournament) HasEntrant(person int64) bool { return t.entrantIndex(person) >= 0 }

// isPresent reports whether the person has entered and not left.
func (t *Tournament) isPresent(person int64) bool {
	i := t.entrantIndex(person)
	return i >= 0 && !t.Entrants[i].Left
}

func (t *Tournament) countPresent() (count int) {
	for _, entrant := range t.Entrants {
		if !entrant.Left {
			count++
		}
	}
	return count
}

func playerIndex(heat saved.Heat, person int64) int {
	return slices.IndexFunc(heat.Players, func(p saved.HeatPlayer) bool { return p.Person == person })
}

// Join adds a latecomer, or somebody who had left. They will play all the heats that they have missed.
func (t *Tournament) Join(person int64) (*Tournament, error) {
	finalBegun := slices.ContainsFunc(t.Heats, func(h saved.Heat) bool { return h.Final && (h.Begun || h.Played) })
	switch {
	case t.isPresent(person):
		return nil, ErrEntered
	case finalBegun:
		return nil, ErrTooLate
	case t.countPresent() >= maxPeople:
		return nil, ErrPeople
	}
	next := t.draft()
	next.ChampionDeleted = false
	if i := t.entrantIndex(person); i >= 0 {
		next.Entrants[i].Left = false
	} else {
		next.Entrants = append(next.Entrants, saved.Entrant{Person: person})
	}
	return next.replanned(), nil
}

// Leave takes a person out of all heats that are still to play. The heats that they have played stand.
func (t *Tournament) Leave(person int64) (*Tournament, error) {
	if !t.isPresent(person) {
		return nil, ErrNotEntered
	}
	next := t.draft()
	i := t.entrantIndex(person)
	next.Entrants[i].Left = true
	hasPlayed := slices.ContainsFunc(t.Heats, func(h saved.Heat) bool { return h.Played && playerIndex(h, person) >= 0 })
	if !hasPlayed {
		next.Entrants = slices.Delete(next.Entrants, i, i+1)
	}
	return next.replanned(), nil
}

// ReplacePerson gives a person's heats to the successor, or to nobody if that is 0. If the successor has
// played too, the best results of the two count.
func (t *Tournament) ReplacePerson(person, successor int64) *Tournament {
	next := t.draft()
	for _, heat := range next.Heats {
		for i := range heat.Credits {
			if heat.Credits[i].Person == person {
				heat.Credits[i].Person = successor
			}
		}
	}
	i := t.entrantIndex(person)
	if i < 0 {
		return next.Tournament
	}
	next.ChampionDeleted = t.ChampionDeleted || successor == 0 && t.Winner() == person
	if j := t.entrantIndex(successor); j >= 0 {
		next.mergeResults(person, successor)
		next.Entrants[j].Left = t.Entrants[i].Left && t.Entrants[j].Left
		successor = 0
	}
	next.EachPlayer(func(_ int, player *saved.HeatPlayer, _ bool) {
		if player.Person == person {
			player.Person = successor
		}
	})
	next.Entrants[i].Person = successor
	if successor == 0 {
		next.Entrants = slices.Delete(next.Entrants, i, i+1)
	}
	return next.replanned()
}

// mergeResults gives the successor the better result of each heat, and drops the worst of those that are
// now too many. Where the two met, the worse result stays with person.
func (t draft) mergeResults(person, successor int64) {
	t.EachPlayer(func(heat int, player *saved.HeatPlayer, extra bool) {
		if player.Person == person || player.Person == successor {
			player.Dropped = extra && t.Heats[heat].Played
		}
	})
	var played, unplayed []*saved.HeatPlayer
	for _, heat := range t.Heats {
		var both []*saved.HeatPlayer
		for _, id := range []int64{successor, person} {
			if i := playerIndex(heat, id); i >= 0 {
				both = append(both, &heat.Players[i])
			}
		}
		if len(both) == 0 {
			continue
		}
		slices.SortStableFunc(both, betterFirst)
		both[len(both)-1].Person = person
		both[0].Person = successor
		switch {
		case heat.Final || both[0].Dropped:
		case heat.Played:
			played = append(played, both[0])
		default:
			unplayed = append(unplayed, both[0])
		}
	}
	slices.SortStableFunc(played, betterFirst)
	// A heat that waits for its replay may come before those that were played. It must not displace them.
	counted := slices.Concat(played, unplayed)
	for _, surplus := range counted[min(len(counted), t.Rounds):] {
		surplus.Dropped = true
	}
}

func betterFirst(a, b *saved.HeatPlayer) int {
	return cmp.Or(compareBools(a.Dropped, b.Dropped), b.Points-a.Points, compareBools(b.Won, a.Won), b.Fives-a.Fives)
}
