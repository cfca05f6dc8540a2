package table

import "halligalli/engine/ai"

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
