package dealer

import (
	"halligalli/engine"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/seating"
)

// Restore brings back the game that a restart interrupted, paused. The game may be nil. A game that
// cannot go on is abandoned, and a heat is then called again.
func (d *Dealer) Restore(unfinished *match.Game) {
	s := d.s
	if unfinished != nil {
		d.restoreGame(*unfinished)
	}
	if current := s.Tournaments.Current(); current != nil && !d.InHeat() {
		s.Tournaments.Set(current.Call(s.Bells()))
	}
	if s.Policy.ForgetsVisitors {
		s.NewEvening()
	}
}

// Forget drops the last verdict when a backup is loaded, because the same IDs then mean other people.
func (d *Dealer) Forget() { d.lastJudged = nil }

// restoreGame lets a computer player take over the cards of a seat that no longer has a bell. For a bell
// that is only unplugged, the game waits.
func (d *Dealer) restoreGame(game match.Game) {
	s := d.s
	peopleBefore := game.Lineup.Humans().Count()
	for i, hasBell := range s.Settings.Seats.WithBells() {
		if !hasBell && game.IsHuman(i+1) {
			game.Lineup[i] = seating.Player(s.Options.Current().Opponent)
			game.People[i] = 0
		}
	}
	restored := d.begin(game)
	restored.Stop(s.Now)
	d.lastJudged = restored

	peopleNow := game.Lineup.Humans().Count()
	lacksPeople := peopleNow < peopleBefore && (peopleNow == 0 || game.Heat)
	if lacksPeople || d.InCancelledHeat() || s.Settings.SkipsLobby() || s.Policy.ForgetsVisitors {
		d.discard(restored)
	}
}

// discard abandons a restored game. Only the store is told, because this run's log never saw the game start.
func (d *Dealer) discard(game *match.Match) {
	for _, e := range game.Finish(d.s.Now, engine.ByAbandoning).Events {
		d.s.Store(e)
	}
	d.s.StoreSummary(d.books.summary(game))
	d.s.Game = nil
	d.s.Plan.Reset()
}
