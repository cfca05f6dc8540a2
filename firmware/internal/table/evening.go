package table

import (
	"time"

	"halligalli/engine"
	"halligalli/hal"
)

const kioskLimit = 5 * time.Minute

// people marks the seats at which a person sits.
type people [engine.MaxSeats]bool

func (l Lineup) people() (p people) {
	for i, player := range l {
		p[i] = player == Human
	}
	return p
}

// evening is what one game hands to its rematch.
type evening struct {
	booked people
	// computers are those of a game that skipped the lobby. They stay for its rematches.
	computers Lineup
	// first is who flipped first in the last game, or 0.
	first int
	odds  odds
}

// regroup forgets who was playing, but not what was learned of them.
func (e *evening) regroup() { *e = evening{odds: e.odds} }

func (e *evening) keepComputers(lineup Lineup) {
	for i, player := range lineup {
		if player.computer() {
			e.computers[i] = player
		}
	}
}

// lineup fills free seats with computer players. One person alone always gets an opponent.
func (t *Table) lineup(joined people) Lineup {
	if joined == (people{}) {
		return Lineup{}
	}
	lineup, wanted := t.evening.computers, 0
	if lineup == (Lineup{}) {
		wanted = t.options.Computers
	}
	for i, sits := range joined {
		if sits {
			lineup[i] = Human
		}
	}
	if len(lineup.seats()) == 1 {
		wanted = max(wanted, 1)
	}
	for i := range lineup {
		if lineup[i] == Nobody && wanted > 0 {
			lineup[i] = Player(t.options.Opponent)
			wanted--
		}
	}
	return lineup
}

// headStarts are the fixed ones and, with even odds, the learned ones.
func (t *Table) headStarts(lineup Lineup, learned *odds) (starts [engine.MaxSeats]time.Duration) {
	for i, player := range lineup {
		switch fixed := t.settings.Seats[i].HeadStart; {
		case player == Nobody:
		case fixed != nil:
			starts[i] = *fixed
		case t.options.EvenOdds:
			starts[i] = learned.Learned[i]
		}
	}
	return starts
}

// shuffle prepares a game whose first flip goes to the next player after the seat after.
// It uses the piles if there are any.
func shuffle(rules engine.Rules, lineup Lineup, piles []engine.Pile, seed uint64, after int) (progress, []engine.Pile) {
	seats := lineup.seats()
	first := 0
	for first < len(seats) && seats[first] <= after {
		first++
	}
	first %= len(seats)
	p := progress{Lineup: lineup, Seed: seed, First: seats[first], SetUp: piles != nil}
	if piles == nil {
		piles = engine.Deal(stream(seed, streamDeal, 0), len(seats), first)
	}
	game, err := engine.New(rules, seats, piles, p.First)
	if err != nil {
		panic(err) // Settings.Check and the lobby rule it out
	}
	p.Game = game
	return p, piles
}

// deal starts a game. A fixed one takes no latecomers, and its computers stay for the rematch.
func (t *Table) deal(lineup Lineup, piles []engine.Pile, fixed bool) {
	t.dealWith(t.settings.rules(t.options, lineup), lineup, piles, fixed)
}

func (t *Table) dealWith(rules engine.Rules, lineup Lineup, piles []engine.Pile, fixed bool) {
	seed := t.seed
	t.seed = uint64(stream(seed, streamNextGame, 0).Uint32())
	p, piles := shuffle(rules, lineup, piles, seed, t.evening.first)
	p.Fixed, p.Limit, p.Odds = fixed, t.settings.TimeLimit, t.evening.odds
	p.Odds.seat(lineup)
	if t.settings.Kiosk && (p.Limit == 0 || p.Limit > kioskLimit) {
		p.Limit = kioskLimit
	}
	t.evening.booked = people{}
	if fixed {
		t.evening.keepComputers(lineup)
	}

	game := newMatch(t, p, false)
	t.enter(newPlay(t, game))
	t.game = game
	t.memory.LastGame++
	game.emit(Event{
		Event: "start", At: micros(t.now),
		Rules: p.Game.Rules().Name, Seed: &seed, Seats: lineup.words(), Deal: piles,
	})
}

// abandon ends the running game, if there is one.
func (t *Table) abandon() {
	if t.game != nil {
		t.game.apply(t.game.Game.Abandon(), nil)
	}
}

// finish closes the books on the game, which has just ended.
func (t *Table) finish() {
	game := t.game
	t.game, t.evening.odds = nil, game.Odds
	if game.result.Reason != engine.ByAbandoning {
		t.evening.first = game.First
		t.score(game)
	}
}

// bellSeat is the seat of a bell, or 0 for another button.
func bellSeat(button hal.Button) int {
	if !button.IsBell() {
		return 0
	}
	return button.Seat()
}
