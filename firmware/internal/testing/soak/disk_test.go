package soak

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/table"
)

// command is what the books are told of a host's command.
type command struct {
	name string
	// person is whom the command is about, and into is whom they are merged into.
	person, into int64
	spelling     spelling
	// heat is the number of the heat to replay.
	heat int

	err error
	// people is everybody whom the table knew afterwards.
	people []saved.Person
}

// did reports whether c is one of those commands, and succeeded. c may be nil.
func (c *command) did(names ...string) bool {
	return c != nil && c.err == nil && slices.Contains(names, c.name)
}

// circumstances are what the books must know about a step besides its update.
type circumstances struct {
	// epoch is the true time at which the table's clock was 0.
	epoch                time.Time
	switchedOn, toldTime bool
	// confirming is the action whose digits were being entered, and deliberate is true if the owner entered them.
	confirming viewdata.Action
	deliberate bool
	// askedStillThere is true if the screen was asking whether anybody is still playing.
	askedStillThere bool
	// cameToRest is true if the step entered attract.
	cameToRest bool
	// tookOffer is true if the step dealt the fairer game that a result had offered to this group.
	tookOffer bool
	// heatStart is the time of a deal that followed the call of a heat, or nil.
	heatStart *event.Micros
}

// entry is a part of a step's update: all that one command did, or all that happened between two commands.
type entry struct {
	saved.Update
	circumstances
	at      time.Time
	command *command
}

// disk queues the table's saves, and gives them to the books when they are written.
type disk struct {
	books *books
	// queue has the entries of each save that has not been written yet.
	queue [][]entry
	// latest is the state of the latest save, written or not.
	latest saved.State

	// entries are those of the present step, and taken is the part of its update that they hold.
	entries []entry
	taken   saved.Update
	// mustSave names a command of the present step that changed something.
	mustSave string
}

// load returns what has been written, after a trip through the store's format.
func (d *disk) load() saved.State {
	var state saved.State
	err := json.Unmarshal(encode(d.books.state), &state)
	must(err == nil, "a save cannot be read: %v", err)
	d.latest = state
	state.People = d.books.people.storedList()
	return state
}

func encode(state saved.State) []byte {
	text, err := json.Marshal(state)
	must(err == nil, "a save cannot be written: %v", err)
	return text
}

// record runs a command in the middle of a step, and gives it an entry of its own.
func (d *disk) record(t *table.Table, c *command, at time.Time, run func()) {
	before := encode(d.cut(t, nil, at).State)
	run()
	after := d.cut(t, c, at)
	if !bytes.Equal(before, encode(after.State)) || len(after.Events)+len(after.People)+len(after.Annulled) > 0 {
		must(c.err == nil, "%q was refused (%v), but changed the table", c.name, c.err)
		d.mustSave = c.name
	}
}

// cut makes an entry of what the step has done since its last entry.
func (d *disk) cut(t *table.Table, c *command, at time.Time) entry {
	update, _ := t.Unsaved()
	e := entry{at: at, command: c, Update: saved.Update{
		State:     t.State(),
		Events:    update.Events[len(d.taken.Events):],
		People:    update.People[len(d.taken.People):],
		Annulled:  update.Annulled[len(d.taken.Annulled):],
		Occasions: update.Occasions[len(d.taken.Occasions):],
	}}
	d.taken = update
	d.entries = append(d.entries, e)
	return e
}

// endStep queues the step's save, and reports whether there was anything for the books.
func (d *disk) endStep(t *table.Table, log []event.Event, facts circumstances, at time.Time) bool {
	update, wanted := t.Unsaved()
	must(wanted || d.mustSave == "", "what %q changed is not in the update of its step", d.mustSave)
	for _, e := range log {
		isSaved := slices.ContainsFunc(update.Events, func(kept saved.GameEvent) bool { return reflect.DeepEqual(kept.Event, e) })
		must(isSaved || !ofGame(e), "logged but not saved: %v", logged(e))
	}
	if !wanted && len(d.entries) == 0 && !facts.switchedOn && !facts.toldTime {
		return false
	}
	last := d.cut(t, nil, at)
	if wanted {
		d.latest = last.State
	}
	for i := range d.entries {
		d.entries[i].circumstances = facts
		facts.switchedOn = false
		facts.toldTime = false
		if !wanted { // the books then find any change that the table has kept to itself
			d.entries[i].State = d.latest
		}
	}
	d.queue = append(d.queue, d.entries)
	d.entries = nil
	d.taken = saved.Update{}
	d.mustSave = ""
	return true
}

// flush writes all but the last keep saves.
func (d *disk) flush(keep int) {
	for ; len(d.queue) > keep; d.queue = d.queue[1:] {
		for i := range d.queue[0] {
			d.books.enter(&d.queue[0][i])
		}
	}
}

// dropQueue loses the saves that have not been written, and returns how many they were.
func (d *disk) dropQueue() int {
	lost := len(d.queue)
	d.queue = nil
	return lost
}
