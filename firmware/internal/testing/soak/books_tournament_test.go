package soak

import (
	"maps"
	"slices"

	"halligalli/firmware/internal/format/saved"
)

// bookedTournament is what the books know of one tournament. Its seed identifies it.
type bookedTournament struct {
	seed uint64
	// heats has the results of each game that counts as one of its heats.
	heats map[int64][]result
	// championDeleted is true from the deletion of its winner until the host has it played on.
	championDeleted bool
}

type erasedHeat struct {
	game    int64
	results []result
}

// tournamentBook keeps the current tournament and the one that was ended last. Either may be nil.
type tournamentBook struct {
	tally          *tally
	current, ended *bookedTournament
}

func isOver(t *saved.Tournament) bool {
	return !slices.ContainsFunc(t.Heats, func(h saved.Heat) bool { return !h.Played })
}

func isHeatRunning(t *saved.Tournament) bool {
	return t != nil && slices.ContainsFunc(t.Heats, func(h saved.Heat) bool { return h.Begun })
}

func (b *tournamentBook) end() { b.current, b.ended = nil, b.current }

func (b *tournamentBook) follow(c *command, before, after *saved.State, atKiosk bool) {
	isFree := !atKiosk && (before.Tournament == nil || isOver(before.Tournament))
	switch {
	case c.did("start tournament"):
		must(isFree, "a new tournament has replaced a running one")
		b.current = &bookedTournament{seed: after.Tournament.Seed, heats: map[int64][]result{}}
	case c.did("end tournament"):
		b.end()
	case c.name == "restore tournament":
		must((c.err == nil) == (isFree && b.ended != nil), "restoring the tournament %+v got the answer %v", b.ended, c.err)
		if c.err == nil {
			b.current, b.ended = b.ended, b.current
		}
	case c.did("join", "replay heat"):
		b.current.championDeleted = false
	case c.did("merge", "delete"):
		b.replacePerson(c, b.current, before.Tournament, after.Tournament)
		b.replacePerson(c, b.ended, before.EndedTournament, after.EndedTournament)
	}
}

func (b *tournamentBook) replacePerson(c *command, booked *bookedTournament, before, after *saved.Tournament) {
	if booked == nil {
		return
	}
	for game, results := range booked.heats {
		booked.heats[game] = replacePerson(results, c.person, c.into)
	}
	if c.into != 0 {
		checkMerge(rankingOf(before), rankingOf(after), c.person, c.into, b.tally)
	} else if rankingOf(before).winner == c.person {
		booked.championDeleted = true
		b.tally.count("champion deleted")
	}
}

// add counts a finished game as a heat, and checks what the tournament has made of it.
func (b *tournamentBook) add(e *entry, game int64, results []result) {
	index := -1
	if t := e.State.Tournament; t != nil {
		index = slices.IndexFunc(t.Heats, func(h saved.Heat) bool { return h.Game == game })
	}
	if index < 0 {
		// A command that cancels a heat first charges a wrong ring that was waiting, which can end the game.
		must(e.command != nil, "game %d is missing from the tournament", game)
		return
	}
	b.current.heats[game] = results
	heat := e.State.Tournament.Heats[index]
	b.tally.count("heat")
	if heat.Final {
		b.tally.count("final")
	}
	for _, player := range heat.Players {
		own := results[slices.IndexFunc(results, func(r result) bool { return r.seat == player.Seat })]
		must(player.Person == own.person && player.Fives == own.fives && (player.Won || own.wins == 0), "the heat has %+v for %+v", player, own)
		for _, other := range heat.Players {
			must(!player.Won || other.Won || player.Points > other.Points, "a winner has no more points than a loser: %+v", heat)
			must(other.Won || player.Cards <= other.Cards || player.Points > other.Points, "more cards gave no more points: %+v", heat)
		}
	}
}

// erase forgets the heat with that number and the finals after it, and returns them.
func (b *tournamentBook) erase(before *saved.Tournament, number int) (erased []erasedHeat) {
	for i, heat := range before.Heats[number-1:] {
		if heat.Played && (i == 0 || heat.Final) {
			erased = append(erased, erasedHeat{heat.Game, b.current.heats[heat.Game]})
			delete(b.current.heats, heat.Game)
		}
	}
	if len(erased) > 1 {
		b.tally.count("final erased by a replay")
	}
	return erased
}

func (b *tournamentBook) check(e *entry, before *saved.State) {
	now := e.State.Tournament
	if b.current == nil && now != nil && e.command == nil {
		b.tally.count("tournament restored at the table")
		b.current, b.ended = b.ended, nil
	}
	b.current.checkHeats(now)
	b.ended.checkHeats(e.State.EndedTournament)
	if now == nil || now == before.Tournament {
		return
	}
	ranking := rankingOf(now)
	ranking.check(b.tally)
	if b.current.championDeleted {
		ranking.checkFirstPlaceIsVacant()
	}
	if e.switchedOn {
		b.tally.count("restart in a tournament")
		must(slices.Equal(ranking.rows, rankingOf(before.Tournament).rows), "a restart has changed the ranking to %+v", ranking.rows)
	}
}

// checkHeats requires that the stored tournament is this one, with exactly the heats that were played.
func (t *bookedTournament) checkHeats(stored *saved.Tournament) {
	must((t == nil) == (stored == nil), "the tournament %+v is saved as %+v", t, stored)
	if t == nil {
		return
	}
	var games []int64
	for _, heat := range stored.Heats {
		if heat.Played {
			games = append(games, heat.Game)
		}
	}
	slices.Sort(games)
	must(stored.Seed == t.seed && slices.Equal(games, slices.Sorted(maps.Keys(t.heats))), "the tournament %+v is saved as %+v", t, stored)
}
