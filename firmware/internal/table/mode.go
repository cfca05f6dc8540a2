package table

import (
	"time"

	"halligalli/firmware/internal/event"
	"halligalli/firmware/internal/timeline"
	"halligalli/hal"
)

// stillThere is how long a game asks before it is abandoned, and the least that any mode lasts.
const stillThere = 10 * time.Second

// A mode is what the buttons mean just now. Its methods happen at the table's now.
type mode interface {
	name() string
	press(*Table, hal.Button)
	// release says that a bell was let go, or, if not byHand, that it has turned out to be faulty.
	release(t *Table, seat int, byHand bool)
	// wake is called at due, and must move due on.
	due(*Table) timeline.Moment
	wake(*Table)
	// patience is how long the mode lasts without a press, or never.
	patience(*Table) time.Duration
	show(*Table, *Frame)
}

// usual is embedded by a mode for the answers that most modes give.
type usual struct{}

func (usual) release(*Table, int, bool) {}

func (usual) patience(t *Table) time.Duration { return t.settings.Idle }

func (t *Table) enter(next mode) {
	t.mode, t.modeSince, t.demo, t.out.Repair = next, t.now, nil, true
	t.emit(event.Event{Event: "mode", At: event.MicrosOf(t.now), Mode: next.name()})
}

// idleAt is when the table goes back to attract unless somebody presses a button.
func (t *Table) idleAt() time.Duration {
	patience := t.mode.patience(t)
	if patience == never {
		return never
	}
	return max(t.quietSince+patience, t.modeSince+stillThere)
}
