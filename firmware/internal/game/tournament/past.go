package tournament

import (
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
)

// champion returns who has won. isDecided is false unless heats were played and gave a winner, who may have
// been deleted since. t may be nil.
func (t *Tournament) champion() (_ saved.Champion, isDecided bool) {
	if t == nil || len(t.Heats) == 0 || !t.Over() {
		return saved.Champion{}, false
	}
	var champion saved.Champion
	for _, heat := range t.Heats {
		champion.Game = max(champion.Game, heat.Game)
	}
	if t.IsChampionDeleted() {
		return champion, true
	}
	champion.Person = t.Winner()
	return champion, champion.Person != 0
}

// occasions returns the tournament as the history keeps it, or nothing if it is not decided. t may be nil.
func (t *Tournament) occasions() []saved.Occasion {
	champion, isDecided := t.champion()
	if !isDecided {
		return nil
	}
	occasion := saved.Occasion{Kind: saved.PastTournament, LastGame: champion.Game}
	for _, row := range t.Ranking() {
		who := saved.Who{Player: seating.Human, Person: row.Person}
		standing := saved.Standing{Who: who, Games: row.Played, Wins: row.Wins, Fives: row.Fives}
		occasion.Placings = append(occasion.Placings, saved.Placing{Standing: standing, Place: row.Place, Points: row.Points})
	}
	return []saved.Occasion{occasion}
}

// Champion returns the winner of the latest finished tournament. It returns 0 if there has been none, if
// that person was deleted, or if the table plays no tournaments.
func (d *Desk) Champion() int64 {
	if d.closed {
		return 0
	}
	latest := laterChampion(d.retiredChampion, d.ended)
	return laterChampion(latest, d.current).Person
}

// laterChampion returns the champion of t, unless t is not decided or ended before the known one. t may be nil.
func laterChampion(known saved.Champion, t *Tournament) saved.Champion {
	champion, isDecided := t.champion()
	if isDecided && champion.Game >= known.Game {
		return champion
	}
	return known
}

// Finished returns the finished tournaments that are still on the desk. A replayed heat can change them, so
// they are not stored as history until another tournament takes their place.
func (d *Desk) Finished() []saved.Occasion {
	return append(d.ended.occasions(), d.current.occasions()...)
}

// TakeRetired returns the finished tournaments that have left the desk since it was last called.
func (d *Desk) TakeRetired() []saved.Occasion {
	retired := d.retired
	d.retired = nil
	return retired
}

// retire moves a tournament from the desk into the history. t may be nil.
func (d *Desk) retire(t *Tournament) {
	d.retired = append(d.retired, t.occasions()...)
	d.retiredChampion = laterChampion(d.retiredChampion, t)
}
