package control

import (
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/game/tournament"
)

// TournamentRemote is the part of a Remote that runs the tournament.
type TournamentRemote struct {
	env  mode.Env
	tell func(mode.Message) bool
}

// Tournament returns the commands for the tournament.
func (r Remote) Tournament() TournamentRemote { return TournamentRemote{r.env, r.tell} }

// Start calls the first heat, at once or after the running game.
func (r TournamentRemote) Start(plan tournament.Plan) error {
	if err := r.env.Tournaments.CheckFree(); err != nil {
		return err
	}
	for _, id := range plan.People {
		if !r.env.People.Knows(id) {
			return people.ErrUnknown
		}
	}
	planned, err := tournament.New(plan, r.env.Bells(), r.env.Random.Uint64())
	if err != nil {
		return err
	}
	r.env.Tournaments.Start(planned)
	r.showNextHeat()
	return nil
}

// End puts the tournament aside and abandons its running heat. The heats that were played stay in
// everybody's scores.
func (r TournamentRemote) End() error {
	if r.env.Tournaments.Current() == nil {
		return tournament.ErrNone
	}
	r.env.Tournaments.End()
	r.showChange()
	return nil
}

// Restore undoes End, or the same choice at the table.
func (r TournamentRemote) Restore() error {
	err := r.env.Tournaments.Reopen(r.env.Bells())
	if err == nil {
		r.showNextHeat()
	}
	return err
}

// Join takes in a latecomer, or somebody who had left. That is possible until the final begins.
func (r TournamentRemote) Join(id int64) error {
	if !r.env.People.Knows(id) {
		return people.ErrUnknown
	}
	return r.change(func(t *tournament.Tournament) (*tournament.Tournament, error) { return t.Join(id) })
}

// Leave takes a person out. Their running heat goes on if two others are in it.
func (r TournamentRemote) Leave(id int64) error {
	return r.change(func(t *tournament.Tournament) (*tournament.Tournament, error) { return t.Leave(id) })
}

// Move continues at those seats. Without any, it uses every seat that has a bell.
func (r TournamentRemote) Move(seats []int) error {
	if r.env.Dealer.InHeat() {
		return tournament.ErrPlaying
	}
	return r.change(func(t *tournament.Tournament) (*tournament.Tournament, error) {
		return t.Move(seats, r.env.Bells())
	})
}

// ReplayHeat calls the heat with that number again. It must be the running heat, or else one that was played.
func (r TournamentRemote) ReplayHeat(number int) error {
	current := r.env.Tournaments.Current()
	switch {
	case current == nil:
		return tournament.ErrNone
	case r.env.Dealer.InHeat() && number != current.Next()+1:
		return tournament.ErrPlaying
	case r.env.Dealer.InHeat():
		r.env.Go.Idle()
		return nil
	}
	err := r.env.Dealer.EraseHeat(number - 1)
	if err == nil {
		r.showNextHeat()
	}
	return err
}

// StartHeat checks everybody in, so that the table counts to three and deals.
func (r TournamentRemote) StartHeat() error {
	current := r.env.Tournaments.Current()
	switch {
	case current == nil:
		return tournament.ErrNone
	case current.Over():
		return tournament.ErrOver
	case r.env.Game != nil:
		return tournament.ErrPlaying
	case r.env.Bells().Count() < 2:
		return tournament.ErrBells
	}
	if !r.tell(mode.StartHeat) {
		r.env.Go.Idle()
		r.tell(mode.StartHeat)
	}
	return nil
}

func (r TournamentRemote) change(edit func(*tournament.Tournament) (*tournament.Tournament, error)) error {
	current := r.env.Tournaments.Current()
	if current == nil {
		return tournament.ErrNone
	}
	changed, err := edit(current)
	if err == nil {
		r.env.Tournaments.Set(changed)
		r.showChange()
	}
	return err
}

// showChange updates a screen that shows the tournament, and abandons a heat that no longer counts.
func (r TournamentRemote) showChange() {
	if !r.tell(mode.TournamentChanged) && r.env.Dealer.InCancelledHeat() {
		r.env.Go.Idle()
	}
}

// showNextHeat interrupts anything but a game.
func (r TournamentRemote) showNextHeat() {
	if !r.tell(mode.TournamentChanged) && r.env.Game == nil {
		r.env.Go.Idle()
	}
}
