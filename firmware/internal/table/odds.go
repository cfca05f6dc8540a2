package table

import (
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/match"
	"halligalli/firmware/internal/party"
)

const overtime = 5 * time.Minute

func (t *Table) evenOdds(rules engine.Rules) bool { return t.options.EvenOdds.Or(rules.EvenOdds) }

func (t *Table) headStarts(lineup party.Lineup, rules engine.Rules) party.HeadStarts {
	return t.party.Odds.HeadStarts(lineup, &t.settings.Seats, t.behind(), t.evenOdds(rules))
}

// behind is how many cards each player in the running game has fewer than their even share. Helping
// those who are behind would keep a game without a time limit going for ever, so there it stops at overtime.
func (t *Table) behind() (behind party.Behind) {
	if t.game == nil || t.game.Limit == 0 && t.now-t.game.Began() > overtime {
		return behind
	}
	var in party.Marks
	all := 0.0
	for i := range behind {
		if in[i] = t.game.Cards.In(i + 1); in[i] {
			draw, up := t.game.Cards.Count(i + 1)
			behind[i], all = -float64(draw+up), all+float64(draw+up)
		}
	}
	for i := range behind {
		if in[i] {
			behind[i] += all / float64(in.Count())
		}
	}
	return behind
}

// learnOdds takes in the five that has just been won.
func (t *Table) learnOdds(game *match.Match) {
	verdict := &game.Verdict
	race := party.Race{Closed: verdict.Closed, Raced: verdict.Raced, Behind: t.behind(), Stake: verdict.Moved[verdict.Seat-1]}
	for i, bell := range verdict.Bells {
		race.After[i] = bell.After
	}
	t.party.Odds.Learn(game.Lineup, &t.settings.Seats, race)
}
