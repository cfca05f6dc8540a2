package table

import (
	"slices"

	"halligalli/engine/ai"
	"halligalli/firmware/internal/party"
)

// Command is a shortcut of the simulator's page for something that the buttons can do too.
type Command struct {
	Kind CommandKind
	// Level is the opponent of StartDuel.
	Level ai.Level
}

// CommandKind tells commands apart.
type CommandKind uint8

// The commands. All but ToggleAid abandon a running game.
const (
	ToggleAid CommandKind = iota
	StartDuel
	OpenLobby
	StartQuiz
)

func (t *Table) takeCommand(command Command) {
	t.quietSince = t.now
	if command.Kind == ToggleAid {
		t.choose("aid")
		return
	}
	t.abandon()
	t.party.Regroup()
	switch command.Kind {
	case StartDuel:
		var lineup party.Lineup
		first := slices.IndexFunc(t.settings.Seats[:], func(seat party.Seat) bool { return !seat.Absent })
		lineup[first], lineup[(first+1)%len(lineup)] = party.Human, party.Player(command.Level)
		duel := t.options
		duel.Rules = "duel"
		t.deal(duel, lineup, nil, true)
	case OpenLobby:
		t.enter(newLobby(t, party.Marks{}))
	case StartQuiz:
		t.enter(newQuiz(t, party.Marks{}))
	}
}
