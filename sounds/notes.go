package sounds

import (
	"slices"
	"time"
)

// Note is a tone of the buzzer, or a rest if Hz is 0.
type Note struct {
	Hz     int
	Length time.Duration
}

const ms = time.Millisecond

// Pitches in hertz. A piezo disc is loud from about 1 to 4 kHz, so the tunes sit high.
const (
	rest = 0
	c6   = 1047
	d6   = 1175
	e6   = 1319
	f6   = 1397
	g6   = 1568
	a6   = 1760
	b6   = 1976
	c7   = 2093
	d7   = 2349
	e7   = 2637
	f7   = 2794
	g7   = 3136
	a7   = 3520
)

var tunes = [...][]Note{
	Startup:   {{c6, 80 * ms}, {g6, 80 * ms}, {e7, 80 * ms}, {rest, 40 * ms}, {c7, 180 * ms}},
	Join:      {{g6, 60 * ms}, {c7, 110 * ms}},
	Leave:     {{g6, 60 * ms}, {c6, 110 * ms}},
	Tick:      {{c7, 18 * ms}},
	Countdown: {{a6, 110 * ms}},
	Flip:      {{d6, 7 * ms}},
	Nudge:     {{e6, 50 * ms}, {rest, 70 * ms}, {e6, 50 * ms}, {g6, 70 * ms}},
	// The buzzer has only one volume, so ever shorter echoes imitate the decay of a bell.
	Bell: {
		{a7, 30 * ms}, {e7, 200 * ms}, {rest, 15 * ms}, {e7, 60 * ms}, {rest, 25 * ms},
		{e7, 30 * ms}, {rest, 40 * ms}, {e7, 12 * ms},
	},
	// Far below the piezo disc's resonance only the overtones are audible, which sounds like a rasp.
	Wrong: {{311, 140 * ms}, {rest, 40 * ms}, {233, 320 * ms}},
	LastChance: {
		{b6, 70 * ms}, {f6, 70 * ms}, {rest, 30 * ms}, {b6, 70 * ms}, {f6, 70 * ms}, {rest, 30 * ms},
		{b6, 70 * ms}, {f6, 70 * ms},
	},
	Out: {{g6, 150 * ms}, {rest, 20 * ms}, {f6, 150 * ms}, {rest, 20 * ms}, {d6, 150 * ms}, {rest, 20 * ms}, {c6, 380 * ms}},
	Win: {
		{g6, 100 * ms}, {c7, 100 * ms}, {e7, 100 * ms}, {g7, 190 * ms}, {rest, 30 * ms},
		{e7, 100 * ms}, {g7, 480 * ms},
	},
	Final: {
		{c6, 110 * ms}, {rest, 40 * ms}, {c6, 110 * ms}, {rest, 40 * ms}, {g6, 260 * ms}, {rest, 40 * ms},
		{e6, 110 * ms}, {rest, 40 * ms}, {g6, 110 * ms}, {rest, 40 * ms}, {c7, 450 * ms},
	},
	// Each step of the podium rises to a flourish of 800 ms, and the fanfare begins as the crown lands.
	Podium: {
		{c6, 130 * ms}, {e6, 130 * ms}, {g6, 340 * ms}, {rest, 200 * ms},
		{d6, 130 * ms}, {f6, 130 * ms}, {a6, 340 * ms}, {rest, 200 * ms},
		{g6, 130 * ms}, {b6, 130 * ms}, {d7, 340 * ms}, {rest, 200 * ms},
		{c7, 300 * ms}, {g6, 150 * ms}, {c7, 150 * ms}, {e7, 300 * ms}, {c7, 150 * ms}, {e7, 150 * ms},
		{f7, 200 * ms}, {e7, 200 * ms}, {d7, 200 * ms}, {g7, 300 * ms}, {e7, 150 * ms}, {c7, 450 * ms},
	},
}

// softTunes replace the tunes that are shrill or rasp. Each keeps its direction, so that it is still understood.
var softTunes = map[Cue][]Note{
	Bell:       {{g6, 70 * ms}, {rest, 20 * ms}, {g6, 70 * ms}, {c7, 200 * ms}},
	Wrong:      {{e6, 160 * ms}, {rest, 40 * ms}, {c6, 260 * ms}},
	LastChance: {{f6, 120 * ms}, {rest, 160 * ms}, {f6, 120 * ms}, {rest, 160 * ms}, {f6, 120 * ms}},
}

// Notes is the cue for a passive buzzer. It begins with a tone, and the caller ends it with silence.
func (c Cue) Notes() []Note {
	if tune, replaced := softTunes[c&^soft]; replaced && c&soft != 0 {
		return slices.Clone(tune)
	}
	return slices.Clone(tunes[c&^soft])
}
