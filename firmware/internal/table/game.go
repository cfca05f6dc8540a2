package table

import (
	"cmp"
	"slices"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/chance"
	"halligalli/firmware/internal/match"
	"halligalli/firmware/internal/options"
	"halligalli/firmware/internal/party"
	"halligalli/firmware/internal/saved"
	"halligalli/firmware/internal/scores"
	"halligalli/sounds"
)

const kioskLimit = 5 * time.Minute

// lineup is the people who joined, with the computer players that the options give them.
func (t *Table) lineup(joined party.Marks) party.Lineup {
	return t.party.Lineup(joined, t.options.Computers, t.options.Opponent)
}

// deal starts a game with those options. A fixed one takes no latecomers, and its computers stay for
// the rematch.
func (t *Table) deal(chosen options.Options, lineup party.Lineup, piles []engine.Pile, fixed bool) {
	game, piles := match.Deal(t.settings.rules(chosen, lineup), lineup, piles, t.nextSeed, t.party.First)
	t.nextSeed = uint64(chance.Stream(t.nextSeed, chance.NextGame, 0).Uint32())
	game.Fixed, game.Limit = fixed, t.settings.TimeLimit
	if t.settings.Kiosk && (game.Limit == 0 || game.Limit > kioskLimit) {
		game.Limit = kioskLimit
	}
	t.party.Booked = party.Marks{}
	playing := &play{}
	t.enter(playing)
	t.state.LastGame++
	t.takeUp(game)
	playing.game = t.game
	t.follow(t.game.Start(piles))
}

// takeUp makes a game that was dealt or recalled the table's.
func (t *Table) takeUp(game saved.Game) {
	if game.Fixed {
		t.party.KeepComputers(game.Lineup)
	}
	t.party.Odds.Seat(game.Lineup)
	t.game = t.newMatch(game)
	t.fitGame(true)
	t.game.SetHeadStarts(t.party.Odds.HeadStarts(&t.settings.Seats, t.options.EvenOdds))
}

func (t *Table) newMatch(game saved.Game) *match.Match {
	s := &t.settings
	return match.New(game, match.Setup{Seats: s.Seats, Pace: t.options.Pace, ButtonFlips: s.ButtonFlips, Tie: s.Tie, Lag: s.Lag}, t.now)
}

// onScreen is the match whose cards go to the painter, if there is one.
func (t *Table) onScreen() *match.Match {
	if t.game != nil && !t.game.Stopped() {
		return t.game
	}
	return t.demo
}

// paint does the screen's part of an outcome, which is all that the demonstration gets.
func (t *Table) paint(m *match.Match, outcome match.Outcome) {
	if outcome.Flipping {
		t.card++
		m.HandOver(t.clock)
	}
	t.out.Repair = t.out.Repair || outcome.Decided
}

// follow shows, sounds, logs and scores what has happened in the game.
func (t *Table) follow(outcome match.Outcome) {
	game := t.game
	t.paint(game, outcome)
	if outcome.Nudged {
		t.cue(sounds.Nudge)
	}
	if outcome.LastChance {
		t.cue(sounds.LastChance)
	}
	for _, e := range outcome.Events {
		if cue, sounded := eventCues[cmp.Or(e.Verdict, e.Event)]; sounded {
			t.cue(cue)
		}
		t.emit(e)
	}
	if outcome.Decided && game.Verdict.Right && t.options.EvenOdds {
		t.party.Odds.Learn(game.Verdict.Seat, game.Verdict.In, &t.settings.Seats)
		game.SetHeadStarts(t.party.Odds.HeadStarts(&t.settings.Seats, true))
	}
	if outcome.Ended {
		t.game = nil
		if game.Result.Reason != engine.ByAbandoning {
			t.party.First = game.First
			t.score(game)
		}
	}
}

// eventCues has the sound of an event by its verdict, or else by its kind.
var eventCues = map[string]sounds.Cue{"flip": sounds.Flip, "right": sounds.Bell, "wrong": sounds.Wrong, "out": sounds.Out}

// abandon ends the running game, if there is one.
func (t *Table) abandon() {
	if t.game != nil {
		t.follow(t.game.Abandon(t.now))
	}
}

func (t *Table) score(game *match.Match) {
	var results []scores.Result
	for _, seat := range game.Lineup.Seats() {
		results = append(results, scores.Result{
			Who: t.who(seat, game.Lineup[seat-1]), SeatPlay: game.Seats[seat-1], Won: slices.Contains(game.Result.Winners, seat),
		})
	}
	t.state.Standings = scores.Standings(t.state.Standings, results)
	if !game.SetUp {
		t.state.Records = scores.Records(t.state.Records, t.state.LastGame, results)
	}
}

func (t *Table) who(seat int, player party.Player) saved.Who {
	who := saved.Who{Seat: seat, Player: player}
	if player == party.Human {
		who.Name = t.settings.Seats[seat-1].Name
	}
	return who
}
