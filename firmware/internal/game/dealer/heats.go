package dealer

import (
	"halligalli/engine"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/tournament"
)

// HeatOrder describes the tournament's next heat.
func (d *Dealer) HeatOrder() Order {
	current := d.s.Tournaments.Current()
	order := Order{Options: d.s.Options.Current(), Closed: true, Heat: true}
	order.Options.Length = options.Length(current.Length)
	order.Lineup, order.People = current.Called()
	return order
}

// InHeat reports whether the running game was dealt as a heat.
func (d *Dealer) InHeat() bool { return d.s.Game != nil && d.s.Game.Heat }

// InCancelledHeat reports whether the running game is a heat that the tournament no longer waits for.
func (d *Dealer) InCancelledHeat() bool { return d.InHeat() && !d.books.isAwaited(d.s.Game) }

func (b bookkeeper) isAwaited(game *match.Match) bool {
	current := b.s.Tournaments.Current()
	return game.Heat && current != nil && current.IsPlayedBy(game.People)
}

// IsVoidHeat reports whether a game that is over is a heat that must be played again. If nobody has rung,
// only the deal would decide it.
func IsVoidHeat(game *match.Match) bool {
	return game.Heat && (game.Result.Reason == engine.ByAbandoning || game.Rings == 0)
}

// finishHeat gives the tournament the result of a game that has just ended, if that was its heat.
func (b bookkeeper) finishHeat(game *match.Match) {
	if !b.isAwaited(game) {
		return
	}
	desk := b.s.Tournaments
	if IsVoidHeat(game) {
		desk.Set(desk.Current().Call(b.s.Bells()))
		return
	}
	var outcomes [engine.MaxSeats]tournament.Outcome
	for _, seat := range game.Lineup.Seats() {
		outcomes[seat-1] = tournament.Outcome{
			Person: game.People[seat-1], Won: hasWon(game, seat), Fives: game.Stats[seat-1].Fives, Cards: game.CardsOf(seat),
		}
	}
	desk.Set(desk.Current().Finish(b.s.GameNumber, outcomes))
}

// EraseHeat takes back the played heat with that index, and any final after it. Their games no longer
// count for anybody.
func (d *Dealer) EraseHeat(index int) error {
	s := d.s
	next, erased, err := s.Tournaments.Current().Replay(index)
	if err != nil {
		return err
	}
	s.Tournaments.Set(next)
	for _, heat := range erased {
		for _, credit := range heat.Credits {
			s.People.SubtractGame(credit)
			s.Evening.SubtractGame(heat.Game, credit)
		}
		if heat.Game != 0 { // earlier releases did not store which game a heat was
			s.Annul(heat.Game)
		}
	}
	return nil
}
