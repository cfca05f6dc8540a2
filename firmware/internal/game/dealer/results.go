package dealer

import (
	"slices"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/game/scores"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
)

// A bookkeeper enters finished games into the store, the standings, the records and the tournament.
type bookkeeper struct{ s *session.Session }

// finish books a game whose end has just been logged.
func (b bookkeeper) finish(game *match.Match) {
	s := b.s
	s.StoreSummary(b.summary(game))
	s.Game = nil
	b.finishHeat(game)
	if game.Result.Reason == engine.ByAbandoning {
		return
	}
	s.NotePlay()
	s.Plan.SetFirstFlipper(game.First)
	s.Usage.CountGame(s.Time(), game.Lineup.Humans().Count(), false)
	switch {
	case IsVoidHeat(game):
		s.Annul(s.GameNumber)
	case game.Cards.Rules().Sprint:
		b.scoreSprint(game)
	default:
		b.score(game)
	}
}

// scoreSprint enters only a sprint that ran to its end. Stopping after a good start must not set a best.
func (b bookkeeper) scoreSprint(game *match.Match) {
	score := game.SprintScore()
	if score > 0 && !game.PresetDeal && game.Result.Reason != engine.ByChoice {
		b.s.Records.Of(game.Cards.Rules().Goal).AddSprint(b.s.GameNumber, b.s.Sprinter(game), score)
	}
}

func hasWon(game *match.Match, seat int) bool {
	return slices.Contains(game.Result.Winners, seat) && !IsVoidHeat(game)
}

func (b bookkeeper) who(game *match.Match, seat int) saved.Who {
	return b.s.Who(seat, game.Lineup[seat-1], game.People[seat-1])
}

func (b bookkeeper) summary(game *match.Match) *saved.Summary {
	summary := &saved.Summary{
		Game:   b.s.GameNumber,
		Ended:  b.s.Time(),
		Rules:  game.Cards.Rules().Name,
		Reason: game.Result.Reason,
		Played: game.Played(b.s.Now),
	}
	for _, seat := range game.Lineup.WithoutDealers().Seats() {
		summary.Seats = append(summary.Seats, saved.Seating{
			Who:     b.who(game, seat),
			Fives:   game.Stats[seat-1].Fives,
			Won:     hasWon(game, seat),
			Typical: typicalOf(reactionsOf(game, seat)),
		})
	}
	return summary
}

// reactionsOf returns the reactions that count for a person's times, which are those of the boxed game.
func reactionsOf(game *match.Match, seat int) people.Reactions {
	stats := game.Stats[seat-1]
	if !isFair(game, seat) || game.Cards.Rules().Goal != engine.Fives {
		return people.Reactions{}
	}
	return people.Reactions{Count: stats.Timed, Best: stats.Best, Total: stats.Total}
}

func typicalOf(reactions people.Reactions) event.Micros {
	return event.MicrosOf(reactions.Total / time.Duration(max(reactions.Count, 1)))
}

// isFair is false for somebody who rings without looking, or who knows the deal. They are sometimes faster than any reaction.
func isFair(game *match.Match, seat int) bool {
	return !game.Stats[seat-1].Guessed() && !game.PresetDeal
}

func (b bookkeeper) score(game *match.Match) {
	s := b.s
	goal := game.Cards.Rules().Goal
	var results []scores.Result
	for _, seat := range game.Lineup.Seats() {
		stats := game.Stats[seat-1]
		result := scores.Result{Who: b.who(game, seat), Won: hasWon(game, seat), Fives: stats.Fives}
		if isFair(game, seat) {
			result.RecordReaction = stats.FastestUnaided
			if !stats.Helped {
				result.RecordFives = stats.Fives
			}
		}
		results = append(results, result)
		s.People.AddGame(s.GameNumber, saved.Credit{Person: result.Person, Won: result.Won, Fives: result.Fives}, reactionsOf(game, seat))
	}
	s.Evening.AddGame(forStandings(game, results))
	switch {
	case game.PresetDeal:
	case s.Policy.Nicknames && game.People == seating.People{}:
		s.Records.Of(goal).AddVisitorsGame(s.GameNumber, calendar.Date(s.Time()), results)
	default:
		s.Records.Of(goal).AddGame(s.GameNumber, results)
	}
}

// forStandings leaves out anybody who was deleted during a heat. They finish it as a guest, but a replay takes
// back only the results of people, so a guest's would stay in the standings.
func forStandings(game *match.Match, results []scores.Result) []scores.Result {
	if !game.Heat {
		return results
	}
	return slices.DeleteFunc(slices.Clone(results), func(result scores.Result) bool { return result.Person == 0 })
}
