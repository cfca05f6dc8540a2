package session

import (
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/handicap"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/game/seating"
)

// overtime is when a game without a time limit stops helping whoever is behind. Otherwise it might never end.
const overtime = 5 * time.Minute

// Odds has the estimates of everybody's reaction time, from which head starts are worked out.
type Odds struct {
	// guests are the estimates for guests and computer players. A known person's estimate is in book.
	guests handicap.Odds
	book   *people.Book
}

// HeadStarts returns the head starts of those players for their next race.
func (s *Session) HeadStarts(lineup seating.Lineup, seated seating.People, rules engine.Rules) seating.HeadStarts {
	if rules.Sprint {
		return seating.HeadStarts{}
	}
	current := s.Options.Current()
	players := playersOf(lineup, current)
	if !hasEvenOdds(current, rules) {
		return players.Fixed()
	}
	return s.Odds.of(seated).HeadStarts(&players, cardsBehind(s.Game, s.Now))
}

// Learn updates the estimates from the five that has just been won.
func (o *Odds) Learn(game *match.Match, current options.Options, now time.Duration) {
	if !hasEvenOdds(current, game.Cards.Rules()) {
		return
	}
	verdict := &game.Verdict
	race := handicap.Race{
		CouldRing:   verdict.CouldRing,
		ClosedAfter: verdict.ClosedAfter,
		Stake:       verdict.Moved[verdict.Seat-1],
		Behind:      cardsBehind(game, now),
	}
	for i, bell := range verdict.Bells {
		race.After[i] = bell.After
	}
	players := playersOf(game.Lineup, current)
	for _, estimate := range o.of(game.People).Learn(&players, race) {
		person := game.People[estimate.Seat-1]
		if person != 0 && estimate.Player == seating.Human {
			o.book.SetEstimate(person, estimate)
		} else {
			o.guests = o.guests.With(estimate)
		}
	}
}

func playersOf(lineup seating.Lineup, chosen options.Options) handicap.Players {
	return handicap.Players{Lineup: lineup, Chosen: chosen.HeadStarts, SlowPace: chosen.Pace == options.Slow}
}

func hasEvenOdds(chosen options.Options, rules engine.Rules) bool {
	return !rules.Sprint && chosen.EvenOdds.Or(rules.EvenOdds)
}

// of returns the guests' estimates, with each known person's own in place of the guest's at their seat.
func (o *Odds) of(seated seating.People) handicap.Odds {
	odds := o.guests
	for i, id := range seated {
		person, err := o.book.Find(id)
		if err != nil {
			continue
		}
		odds = odds.WithoutGuest(i + 1)
		if person.Reaction > 0 {
			odds = odds.With(saved.Learned{Seat: i + 1, Player: seating.Human, Reaction: person.Reaction, Races: person.Races})
		}
	}
	return odds
}

// cardsBehind takes the running game, which may be nil.
func cardsBehind(game *match.Match, now time.Duration) (behind handicap.Behind) {
	if game == nil || game.Limit == 0 && now-game.Began() > overtime {
		return behind
	}
	var cards [engine.MaxSeats]int
	players, total := 0, 0
	for i := range cards {
		if game.Cards.In(i + 1) {
			cards[i] = game.CardsOf(i + 1)
			total += cards[i]
			players++
		}
	}
	for i := range cards {
		if game.Cards.In(i + 1) {
			behind[i] = float64(total)/float64(players) - float64(cards[i])
		}
	}
	return behind
}
