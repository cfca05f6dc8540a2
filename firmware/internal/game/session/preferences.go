package session

// Preferences are what a player's browser asks for. They count for the options that are left on auto, and are not stored.
type Preferences struct {
	// Language is the code of a catalogue, or empty.
	Language string
	Calm     bool
}
