// Package control is what a web page may see of the table and do to it. Nothing here can ring or flip.
package control

import (
	"errors"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/buttons"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/scores"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/tournament"
	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
)

// The refusals that depend on what the table is doing.
var (
	ErrNoGame = errors.New("no game is being played")
	ErrInUse  = errors.New("the table is in use; wait until it is between games")
)

// Command runs on the table's loop, so it must be quick. It must not keep the Remote.
type Command func(Remote)

// Table is what a Remote needs of the table besides what a mode has.
type Table interface {
	Mode() mode.Mode
	Frame() views.Frame
	// FlashLamps flashes every lamp until that time, whatever the mode shows.
	FlashLamps(until time.Duration)
	// Load abandons all that the table has, and continues from a restored state.
	Load(session.Settings, saved.State)
}

// Remote controls the table during one Command. What it returns is never changed afterwards.
// If a method returns an error, it has changed nothing.
type Remote struct {
	env   mode.Env
	table Table
}

// NewRemote makes the remote control of a table.
func NewRemote(env mode.Env, table Table) Remote { return Remote{env, table} }

// tell sends the current mode a message, and reports whether the mode has dealt with it.
func (r Remote) tell(message mode.Message) bool { return r.table.Mode().Hear(message) }

// Status is the table at one moment.
type Status struct {
	views.Frame
	// Time is zero if the table does not know the time.
	Time time.Time
	// PeopleRevision changes whenever a person does.
	PeopleRevision int
	// Loads counts the restored backups. With each, PeopleRevision begins again.
	Loads int
	// Seated is who would play at each seat in the next game.
	Seated    seating.People
	Standings scores.Standings
	Records   saved.Records
	// LastRace is the latest right or wrong ring, and Racers are the players of its game.
	// Its Seat is 0 if there has been none.
	LastRace match.Verdict
	Racers   [engine.MaxSeats]saved.Who
	Buttons  [hal.ButtonCount]buttons.Status
	Usage    saved.Usage
	// Tournament is nil if there is none.
	Tournament *tournament.Tournament
	// HasEndedTournament is true if there is a tournament to restore.
	HasEndedTournament bool
}

// Status returns all that a page shows, except for the list of people.
func (r Remote) Status() *Status {
	s := r.env.Session
	status := &Status{
		Frame:              r.table.Frame(),
		Time:               s.Time(),
		PeopleRevision:     s.People.Revision(),
		Loads:              s.Loads,
		Seated:             s.NextPeople(),
		Standings:          s.Evening.Standings(),
		Records:            s.Records.All(),
		Usage:              s.Usage.Current(),
		Tournament:         s.Tournaments.Current(),
		HasEndedTournament: s.Tournaments.HasEnded(),
	}
	for button := range hal.Button(hal.ButtonCount) {
		status.Buttons[button] = s.Buttons.Status(button)
	}
	if game := r.env.Dealer.LastJudged(); game != nil {
		status.LastRace = game.Verdict
		for i, player := range game.Lineup {
			status.Racers[i] = s.Who(i+1, player, game.People[i])
		}
	}
	return status
}

// SetOption sets the option with that key to the choice with that word.
func (r Remote) SetOption(key, word string) error { return r.env.Choose(key, word) }

// Pause pauses the game, as the menu button does. It does nothing to a game that is paused already.
func (r Remote) Pause() error { return r.tellGame(mode.Pause) }

// Resume counts to three and plays on. It does nothing to a game that is running.
func (r Remote) Resume() error { return r.tellGame(mode.Resume) }

func (r Remote) tellGame(message mode.Message) error {
	if r.env.Game == nil {
		return ErrNoGame
	}
	r.env.Presence.Touch(r.env.Now)
	r.tell(message)
	return nil
}

// FinishGame ends the game early. Whoever has the most cards wins. A race that is open is settled first.
func (r Remote) FinishGame() error {
	if r.env.Game == nil {
		return ErrNoGame
	}
	if !r.tell(mode.Finish) {
		r.env.Go.Result(r.env.Dealer.Finish(), false)
	}
	return nil
}

// EndGame abandons the game. A tournament's heat is called again.
func (r Remote) EndGame() error {
	if r.env.Game == nil {
		return ErrNoGame
	}
	r.env.Go.Idle()
	return nil
}
