package soak

import (
	"encoding/json"
	"maps"
	"slices"

	"halligalli/firmware/internal/table"
)

// save is a table.Save on its way to the disk. mayClear says that its step could clear the standings.
type save struct {
	memory   []byte
	events   []table.GameEvent
	mayClear bool
}

// books is the checker's store. It keeps its own standings from the events that reach it.
type books struct {
	settings *table.Settings
	tally    *tally
	memory   table.Memory

	number    int64
	players   []string
	ledger    ledger
	finished  int
	standings map[table.Who]table.Standing
}

func (b *books) commit(s save) {
	b.memory = table.Memory{}
	err := json.Unmarshal(s.memory, &b.memory)
	must(err == nil, "a save cannot be read: %v", err)
	for _, e := range s.events {
		switch {
		case e.Event.Event == "start":
			b.open(e)
		case ofGame(e.Event):
			must(e.Game == b.number, "game %d is running: %v", b.number, e)
			b.ledger.follow(e.Event)
			if b.ledger.ended {
				b.close()
			}
		}
	}
	if s.mayClear && len(b.memory.Standings) == 0 {
		clear(b.standings)
	}
	kept := map[table.Who]table.Standing{}
	for _, standing := range b.memory.Standings {
		kept[standing.Who] = standing
	}
	must(maps.Equal(kept, b.standings), "the standings are %v, but the games gave %v", kept, b.standings)
	must(slices.IsSortedFunc(b.memory.Standings, func(a, b table.Standing) int { return b.Wins - a.Wins }), "out of order: %v", b.memory.Standings)
	must(b.memory.Records.Games == b.finished, "%d games are counted, not %d", b.memory.Records.Games, b.finished)
	must(b.memory.LastGame == b.number && b.running() == (b.memory.Unfinished != nil), "game %d, running: %t, but saved %s", b.number, b.running(), s.memory)
}

func (b *books) running() bool { return b.number > 0 && !b.ledger.ended }

func (b *books) open(start table.GameEvent) {
	must(!b.running() && start.Game == b.number+1, "game %d starts, and game %d has ended: %t", start.Game, b.number, b.ledger.ended)
	options := b.settings.Options
	if b.memory.Chosen != nil {
		options = *b.memory.Chosen
	}
	b.number, b.players = start.Game, start.Seats
	b.ledger = ledger{game: newGame(start.Event, string(b.settings.Out), string(options.Ending))}
	b.ledger.checkShuffle()
	b.ledger.checkState(start.Event)
}

func (b *books) close() {
	b.tally.count("end " + b.ledger.reason)
	if b.ledger.reason == "abandoned" {
		return
	}
	b.finished++
	for i, player := range b.players {
		if player == "-" {
			continue
		}
		who := table.Who{Seat: i + 1, Player: table.Player(player)}
		standing := b.standings[who]
		standing.Who, standing.Games, standing.Fives = who, standing.Games+1, standing.Fives+b.ledger.fives[i+1]
		if slices.Contains(b.ledger.winners, i+1) {
			standing.Wins++
		}
		b.standings[who] = standing
	}
}
