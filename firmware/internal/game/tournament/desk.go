package tournament

import (
	"errors"

	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

// ErrNoneEnded refuses to restore a tournament when there is none to restore.
var ErrNoneEnded = errors.New("no tournament has been ended")

// Desk keeps a table's tournament, and the last one that somebody ended, so that it can be restored.
type Desk struct {
	current, ended *Tournament
	// endedTonight is true if the ended tournament was ended in the present evening.
	endedTonight bool
	// closed is true if the table plays no tournaments. The stored ones are kept, but hidden.
	closed bool
	// retired has the finished tournaments that have left the desk, until TakeRetired.
	retired []saved.Occasion
	// retiredChampion won the latest tournament that has left the desk.
	retiredChampion saved.Champion
}

// RestoreDesk continues from the stored tournaments.
func RestoreDesk(state *saved.State, known func(person int64) bool, closed bool) *Desk {
	return &Desk{
		current:      Restore(state.Tournament, known),
		ended:        Restore(state.EndedTournament, known),
		endedTonight: state.EndedTonight,
		closed:       closed,

		retiredChampion: state.RetiredChampion,
	}
}

// Save writes the tournaments into the state.
func (d *Desk) Save(state *saved.State) {
	state.Tournament = (*saved.Tournament)(d.current)
	state.EndedTournament = (*saved.Tournament)(d.ended)
	state.EndedTonight = d.endedTonight
	state.RetiredChampion = d.retiredChampion
}

// SetClosed hides the tournaments, or shows them again.
func (d *Desk) SetClosed(closed bool) { d.closed = closed }

// Current returns the running tournament, or the finished one until it is ended. It returns nil if there is none.
func (d *Desk) Current() *Tournament {
	if d.closed {
		return nil
	}
	return d.current
}

// Start makes a new tournament the Current one. CheckFree must have allowed that.
func (d *Desk) Start(t *Tournament) {
	d.retire(d.current)
	d.current = t
}

// Set replaces the Current tournament with a changed copy of it.
func (d *Desk) Set(t *Tournament) { d.current = t }

// Waits reports whether there is a heat to call or a winner to crown.
func (d *Desk) Waits() bool {
	t := d.Current()
	return t != nil && (!t.Over() || !t.Crowned && t.Winner() != 0)
}

// CheckFree returns why no other tournament can begin now, or nil.
func (d *Desk) CheckFree() error {
	switch {
	case d.closed:
		return ErrKiosk
	case d.current != nil && !d.current.Over():
		return ErrRunning
	}
	return nil
}

// End puts the Current tournament aside.
func (d *Desk) End() {
	d.retire(d.ended)
	d.ended = d.current
	d.endedTonight = true
	d.current = nil
}

// HasEnded reports whether there is an ended tournament to Reopen.
func (d *Desk) HasEnded() bool { return d.ended != nil && !d.closed }

// EndedTonight reports whether an unfinished tournament was ended this evening, and none has begun since.
func (d *Desk) EndedTonight() bool {
	return d.HasEnded() && d.endedTonight && !d.ended.Over() && d.current == nil
}

// EndEvening makes EndedTonight false.
func (d *Desk) EndEvening() { d.endedTonight = false }

// Reopen brings back the ended tournament at those bells. A finished tournament changes places with it.
func (d *Desk) Reopen(bells seating.Set) error {
	if err := d.CheckFree(); err != nil {
		return err
	}
	if d.ended == nil {
		return ErrNoneEnded
	}
	d.current, d.ended = d.ended.Call(bells), d.current
	return nil
}

// ReplacePerson gives a person's heats in both tournaments to the successor, or to nobody if that is 0.
func (d *Desk) ReplacePerson(person, successor int64) {
	if d.retiredChampion.Person == person {
		d.retiredChampion.Person = successor
	}
	if d.current != nil {
		d.current = d.current.ReplacePerson(person, successor)
	}
	if d.ended != nil {
		d.ended = d.ended.ReplacePerson(person, successor)
	}
}
