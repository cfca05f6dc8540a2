package control

import (
	"errors"
	"fmt"
	"slices"

	"halligalli/engine"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/people"
)

// ErrOpponents refuses to merge two people who are both in the running game.
var ErrOpponents = errors.New("those two are playing each other; merge them after the game")

// People returns everybody, ordered by ID.
func (r Remote) People() []saved.Person { return r.env.People.All() }

// FindPerson fails with people.ErrUnknown unless somebody has that ID.
func (r Remote) FindPerson(id int64) (saved.Person, error) { return r.env.People.Find(id) }

// AddPerson picks a picture if none is given.
func (r Remote) AddPerson(name, picture string) (saved.Person, error) {
	return r.env.People.Add(name, picture)
}

// EditPerson keeps the picture if none is given.
func (r Remote) EditPerson(id int64, name, picture string) (saved.Person, error) {
	person, err := r.env.People.Edit(id, name, picture)
	if err == nil {
		r.env.ReplacePerson(id, person)
	}
	return person, err
}

// MergePeople gives all that one person has played and won to another, and forgets the first.
func (r Remote) MergePeople(from, into int64) error {
	if from != into && r.isPlaying(from) && r.isPlaying(into) {
		return ErrOpponents
	}
	if err := r.env.People.Merge(from, into); err != nil {
		return err
	}
	successor, err := r.env.People.Find(into)
	r.replacePerson(from, successor)
	return err
}

func (r Remote) isPlaying(person int64) bool {
	return r.env.Game != nil && person > 0 && slices.Contains(r.env.Game.People[:], person)
}

// DeletePerson forgets a person with their standing and records. In a running game they become a guest.
func (r Remote) DeletePerson(id int64) error {
	err := r.env.People.Delete(id)
	if err == nil {
		r.replacePerson(id, saved.Person{})
	}
	return err
}

func (r Remote) replacePerson(id int64, successor saved.Person) {
	current := r.env.Tournaments.Current()
	r.env.ReplacePerson(id, successor)
	if current != nil && current.HasEntrant(id) {
		r.Tournament().showChange()
	}
}

// Seat gives a seat to a person from the next game on. The ID 0 is a guest.
func (r Remote) Seat(seat int, id int64) error {
	if id != 0 && !r.env.People.Knows(id) {
		return people.ErrUnknown
	}
	if err := checkSeat(r.env, seat); err != nil {
		return err
	}
	r.env.Plan.Assign(seat, id)
	return nil
}

// checkSeat says why a seat cannot be given to anybody, or returns nil.
func checkSeat(env mode.Env, seat int) error {
	switch {
	case seat < 1 || seat > engine.MaxSeats || !env.Bells()[seat-1]:
		return fmt.Errorf("there is no bell at seat %d", seat)
	case env.Policy.GuestsOnly:
		return errors.New("a kiosk's players are guests")
	}
	return nil
}
