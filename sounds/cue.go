// Package sounds holds the table's cues as data: notes for a buzzer and samples for a speaker.
package sounds

// Cue names one of the table's sounds.
type Cue uint8

// The cues. None depends on the cards, so none gives a five away.
const (
	Startup    Cue = iota
	Join           // a seat joins, or a menu item is chosen
	Leave          // a seat leaves the lobby
	Tick           // a menu's cursor moves
	Countdown      // one beat of a count of three
	Flip           // a card counts
	Nudge          // the table waits for somebody
	Bell           // a right ring
	Wrong          // a wrong ring
	LastChance     // the three seconds begin
	Out
	Win
	Final  // the finalists of a tournament are introduced
	Podium // the music for a tournament's podium
)

// soft marks the gentle version of a cue.
const soft Cue = 0x80

// Soft is the cue for a calm table. It neither rasps nor alarms, and on a speaker it swells instead of striking.
func (c Cue) Soft() Cue { return c | soft }

// IsVerdict reports whether the cue answers a ring, and so must sound at once.
func (c Cue) IsVerdict() bool { return c&^soft == Bell || c&^soft == Wrong }
