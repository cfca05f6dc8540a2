package saved

import (
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
)

// Void is the Reason of a game that was annulled.
const Void engine.Reason = "void"

// Summary is what is kept of a game when its events have made room for later ones.
type Summary struct {
	Game int64
	// Ended is in the table's time zone. It is zero if the table did not know the time.
	Ended  time.Time
	Rules  string
	Reason engine.Reason
	// Played leaves out the pauses. It is 0 for a game from before there were summaries.
	Played time.Duration
	Seats  []Seating
}

// Seating is one player's part in a game. The store keeps no Name or Picture for a Person, who has a
// row of their own.
type Seating struct {
	Who
	Fives int
	Won   bool
	// Typical is the mean of the player's reactions, as far as they count for a Person's own. It is 0 if none does.
	Typical event.Micros
}
