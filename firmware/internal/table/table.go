// Package table is the whole table as a pure state machine: stamped edges go in, and the picture,
// sounds, events and the next deadline come out. It has no clock, goroutine or I/O, so the same
// inputs give the same outputs, however they are cut into steps.
package table

import (
	"math/rand/v2"
	"time"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/hal"
	"halligalli/sounds"
)

// Input is what has happened since the last Step.
type Input struct {
	// Now was read before Edges were: every edge older than Now less the margin has been given.
	Now time.Duration
	// Edges may be in any order.
	Edges    []hal.Edge
	Replies  []Reply
	Commands []Command
}

// Reply is the painter's word that the last byte of a Card was out At, or that any write Failed then.
type Reply struct {
	Card   CardID
	At     time.Duration
	Failed bool
}

// CardID numbers the cards sent to the painter, from 1.
type CardID uint64

// Output is what the table wants. Its slices are valid until the next Step.
type Output struct {
	// Changed says that Frame may be different.
	Changed bool
	// Card is the card on its way, or 0. A new one goes out before all else and gets a Reply.
	Card CardID
	// Repair says that there is time to send the panel its settings and the whole picture again.
	Repair bool
	Cues   []sounds.Cue
	Events []Event
	// Overdue counts the edges that came after the margin and were moved up to it.
	Overdue int
	// Deadline is when to Step again if nothing else happens, or hal.Never.
	Deadline time.Duration
}

// Frame is what the table looks like.
type Frame struct {
	View  display.View
	Lamps [engine.MaxSeats]Lamp
}

// Lamp is the state of a seat's lamp.
type Lamp uint8

// The states of a lamp.
const (
	Dark Lamp = iota
	Lit
	Flashing
)

// Table is the machine. It is not safe for concurrent use.
type Table struct {
	settings Settings
	options  Options
	memory   Memory
	timeline timeline

	// now is the stamp of the entry that is taking effect. It trails clock, the latest Input.Now.
	now, clock time.Duration
	started    bool
	mode       mode
	// quietSince is the latest press, and modeSince the latest change of mode.
	quietSince, modeSince time.Duration

	// game is the one being played or paused, not the demonstration.
	game    *match
	flight  flight
	evening evening
	// seed is the next game's. Chance serves the demonstration and the quiz.
	seed   uint64
	chance *rand.Rand

	out     Output
	unsaved bool
	history []GameEvent
}

// New makes a table from settings that passed Check, and from what an earlier one saved.
// The first Step switches it on: the edges in it are the levels at start-up.
func New(settings Settings, memory Memory) *Table {
	return &Table{
		settings: settings,
		options:  memory.options(&settings),
		memory:   memory,
		seed:     settings.Seed,
		chance:   stream(settings.Seed, streamChance, 0),
	}
}

// Step lets everything take effect that no earlier entry can overtake any more.
func (t *Table) Step(in Input) Output {
	t.out = Output{Cues: t.out.Cues[:0], Events: t.out.Events[:0]}
	t.clock, t.unsaved, t.history = in.Now, false, nil
	if !t.started {
		t.start(in.Edges)
		in.Edges = nil
	}
	for _, reply := range in.Replies {
		t.takeReply(reply)
	}
	for _, command := range in.Commands {
		t.timeline.add(entry{moment: moment{in.Now, rankFlip}, kind: commanded, command: command})
	}
	t.out.Overdue = t.timeline.takeEdges(in.Edges, in.Now-t.settings.Margin)

	next, do := t.next()
	for ; next.at < t.timeline.settled(); next, do = t.next() {
		t.now, t.out.Changed = next.at, true
		do(t)
	}
	t.out.Card = t.flight.id()
	if t.out.Deadline = t.timeline.due(next.at); t.out.Deadline != never {
		t.out.Deadline += t.settings.Margin
	}
	return t.out
}

func (t *Table) start(levels []hal.Edge) {
	t.started, t.out.Changed = true, true
	t.now, t.quietSince = t.clock, t.clock
	t.timeline.start(&t.settings, t.now, levels)
	// The beep is how a builder tells a dead screen from a dead table, so only the config mutes it.
	if !t.settings.Options.Mute {
		t.out.Cues = append(t.out.Cues, sounds.Startup)
	}
	if then := t.memory.Configured; then != nil && *then != t.settings.Options && !t.settings.RulesFixed {
		t.rememberOptions()
	}

	unfinished := t.recall()
	fixed := t.settings.Lineup != Lineup{}
	if unfinished != nil && (fixed || t.settings.Kiosk) {
		t.discard(unfinished)
		unfinished = nil
	}
	switch {
	case fixed:
		t.deal(t.settings.Lineup, t.settings.Deal, true)
	case unfinished != nil:
		t.game = unfinished
		t.enter(newPaused(t, true))
	default:
		t.attract()
	}
}

// next finds what takes effect next. A timer that had to wait is due now.
func (t *Table) next() (moment, func(*Table)) {
	next, do := t.timeline.first(), (*Table).takeEntry
	if due := t.flight.due(); due.before(next) {
		next, do = due, (*Table).land
	}
	if due := t.mode.due(); due.before(next) {
		next, do = due, func(t *Table) { t.mode.wake() }
	}
	if due := timer(t.idleAt()); due.before(next) {
		next, do = due, (*Table).attract
	}
	next.at = max(next.at, t.now)
	return next, do
}

// Frame gives the picture and the lamps as of the last Step.
func (t *Table) Frame() Frame {
	frame := Frame{View: display.View{Language: t.settings.Language, Kiosk: t.settings.Kiosk}}
	for i, seat := range t.settings.Seats {
		frame.View.Seats[i] = display.Seat{Open: !seat.Absent, Booked: t.evening.booked[i], Fault: t.timeline.fault(i + 1)}
	}
	t.mode.show(&frame)
	frame.View.Game.Aid = t.options.Aid
	return frame
}

func (t *Table) seat(view *display.View, lineup Lineup, headStarts [engine.MaxSeats]time.Duration) {
	for i, player := range lineup {
		who := t.who(i+1, player)
		view.Seats[i].Player, view.Seats[i].Name, view.Seats[i].HeadStart = string(player), who.Name, headStarts[i]
	}
}

func (t *Table) who(seat int, player Player) Who {
	who := Who{Seat: seat, Player: player}
	if player == Human {
		who.Name = t.settings.Seats[seat-1].Name
	}
	return who
}

func (t *Table) cue(cue sounds.Cue) {
	if !t.options.Mute {
		t.out.Cues = append(t.out.Cues, cue)
	}
}

// emit logs an event, and keeps it with the game if one is running.
func (t *Table) emit(event Event) {
	t.out.Events = append(t.out.Events, event)
	if t.game != nil {
		t.keep(event)
	}
}
