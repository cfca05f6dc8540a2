package table

import (
	"time"

	"halligalli/hal"
)

const (
	// stillThere is how long a game asks before it is abandoned, and the least that any mode lasts.
	stillThere = 10 * time.Second
	// longestBreak is how long a paused game waits, except in a kiosk.
	longestBreak = time.Hour
)

// A mode is what the buttons mean just now. Its methods happen at the table's now.
type mode interface {
	name() string
	press(hal.Button)
	// release says that a bell was let go, or, if not byHand, that it has turned out to be faulty.
	release(seat int, byHand bool)
	// wake is called at due, and must move due on.
	due() moment
	wake()
	show(*Frame)
}

func (t *Table) enter(next mode) {
	t.flight.withdraw()
	t.mode, t.modeSince, t.out.Repair = next, t.now, true
	t.emit(Event{Event: "mode", At: micros(t.now), Mode: next.name()})
}

// idleAt is when the table goes back to attract unless somebody presses a button.
func (t *Table) idleAt() time.Duration {
	patience := t.settings.Idle
	switch mode := t.mode.(type) {
	case *attract:
		return never
	case *play:
		if mode.game.Lineup.humans() == 0 || mode.game.Game.Over() || mode.game.referee.Racing() {
			return never
		}
	case *paused:
		if !t.settings.Kiosk {
			patience = max(patience, longestBreak)
		}
	}
	return max(t.quietSince+patience, t.modeSince+stillThere)
}
