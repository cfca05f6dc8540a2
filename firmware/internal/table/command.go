package table

import (
	"slices"

	"halligalli/engine/ai"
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
	t.evening.regroup()
	switch command.Kind {
	case StartDuel:
		var lineup Lineup
		first := slices.IndexFunc(t.settings.Seats[:], func(seat SeatSettings) bool { return !seat.Absent })
		lineup[first], lineup[(first+1)%len(lineup)] = Human, Player(command.Level)
		t.dealWith(t.settings.rules(Options{Rules: "duel", Ending: t.options.Ending}, lineup), lineup, nil, true)
	case OpenLobby:
		t.enter(newLobby(t, people{}))
	case StartQuiz:
		t.enter(newQuiz(t, people{}))
	}
}
