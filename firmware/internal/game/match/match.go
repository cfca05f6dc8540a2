// Package match plays one game in time: the turns, the incoming card, the races and the computer players.
// It returns what happened, and its caller sounds, logs and scores that. The caller must report everything
// in the order of its timestamps, and call Wake when the match is Due.
package match

import (
	"math/rand/v2"
	"time"

	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/chance"
	"halligalli/firmware/internal/game/match/referee"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/hal"
)

const never = hal.Never

// Setup is what a match needs to know about the table.
type Setup struct {
	Seats seating.Seats
	Pace  options.Pace
	// ButtonFlips makes the match wait for a person's flip button without a limit.
	ButtonFlips bool
	// OwnPace makes it wait for a few seconds, as it does for anybody who has used the button.
	OwnPace bool
	// Tie is the width of a dead heat. Lag is the time from a card's last byte until the card counts.
	Tie, Lag time.Duration
}

// Outcome is what one call did. Its Events are valid until the next call.
type Outcome struct {
	Events []event.Event
	// Flipping is true if a card has become Incoming. The caller must then call SentToPainter.
	Flipping bool
	// Nudged is true if the seat in turn is slow to flip. LastChance is true if a last chance has begun.
	Nudged, LastChance bool
	// Decided is true if there is a new Verdict. Ended is true if the game is now over.
	Decided, Ended bool
	// Refused is the seat of a press that did nothing, and Why is a word for the reason.
	Refused int
	Why     string
}

// Match is not safe for concurrent use. Its fields are for reading.
type Match struct {
	Game
	stopwatch
	// Result has the winners and the reason once the game is over.
	Result engine.Event

	setup     Setup
	referee   *referee.Referee
	computers computers
	turn      turns

	now      time.Duration
	incoming incoming
	// revealAt is when the players get to see a table that a wrong ring has changed, or never.
	revealAt time.Duration
	// screenFailed is true if the screen may show the wrong cards. No ring is wrong until the next card counts.
	screenFailed bool
	// nextCardSeen is true if a break withdrew the next card after it had been drawn.
	nextCardSeen bool
	// blindUntil is, for each seat, until when a right ring is not timed, as when the seat has just missed.
	blindUntil [engine.MaxSeats]time.Duration
	penalty    *penalty
	outcome    Outcome
}

// New starts to play a game that was just dealt or restored.
func New(game Game, setup Setup, now time.Duration) *Match {
	stream := func(use chance.Use) *rand.Rand { return chance.Stream(game.Seed, use, game.playedBefore) }
	m := &Match{
		Game:      game,
		setup:     setup,
		referee:   referee.New(game.Cards, now, setup.Tie, stream(chance.Ties)),
		computers: newComputers(&game, stream),
		now:       now,
		stopwatch: stopwatch{began: now - game.playedBefore, stoppedAt: never},
		revealAt:  never,
	}
	m.turn = turns{game: &m.Game, setup: &m.setup, computers: &m.computers, flipTimes: stream(chance.Pace)}
	m.referee.People = game.Lineup.Humans()
	m.referee.Spoil() // a restored game no longer knows when its five began, so no reaction can be timed
	m.computers.look(now, m.Tops(), (*ai.Player).Restart)
	m.turn.begin(now, firstFlipDelay)
	return m
}

// SetButtons says which flip buttons exist now, and how finely each bell is timed. A computer player's ring
// is exact, whatever bell its seat has.
func (m *Match) SetButtons(seats *seating.Seats, resolutions [engine.MaxSeats]time.Duration) {
	m.setup.Seats = *seats
	for i, resolution := range resolutions {
		if m.IsHuman(i + 1) {
			m.referee.Resolutions[i] = resolution
		}
	}
}

// at runs an action at the time now, and returns its outcome.
func (m *Match) at(now time.Duration, action func()) Outcome {
	m.now = now
	m.outcome = Outcome{Events: m.outcome.Events[:0]}
	action()
	return m.outcome
}

// Due returns when to call Wake. If holdTurn is true, no card is flipped and no last chance runs out.
func (m *Match) Due(holdTurn bool) timeline.Moment { return m.next(holdTurn).Moment }

// Wake does the one thing that is Due.
func (m *Match) Wake(now time.Duration, holdTurn bool) Outcome {
	return m.at(now, func() { m.next(holdTurn).Do(m) })
}

func (m *Match) next(holdTurn bool) timeline.Next[func(*Match)] {
	next := timeline.Next[func(*Match)]{Moment: timeline.Never}
	if m.Cards.Over() {
		return next
	}
	timeUp := timeline.Never
	if m.Limit > 0 {
		timeUp = timeline.Timer(m.began + m.Limit)
	}
	if m.PenaltyPending() {
		next.Consider(timeUp, (*Match).applyPenalty)
		return next
	}
	if m.revealAt != never {
		next.Consider(timeline.First(m.revealAt), (*Match).reveal)
	}
	if m.incoming.active {
		next.Consider(timeline.Moment{At: m.incoming.due, Rank: timeline.RankCard}, (*Match).countCard)
	}
	if seat, at := m.computers.nextRing(); seat != 0 {
		next.Consider(timeline.Moment{At: at, Rank: timeline.RankBell}, func(m *Match) { m.ring(m.computers.takeRing(), "") })
	}
	if m.Racing() {
		next.Consider(timeline.Timer(m.referee.Closes()), (*Match).closeRace)
		return next
	}
	if !m.incoming.active && !holdTurn {
		if m.turn.flipAt != never && m.computers.ringAt(m.Cards.Turn()) == never {
			next.Consider(timeline.Moment{At: m.turn.flipAt, Rank: timeline.RankFlip}, (*Match).flip)
		}
		next.Consider(timeline.Timer(m.turn.promptAt), func(m *Match) { m.turn.prompt(&m.outcome) })
		next.Consider(timeline.Timer(m.turn.expireAt), (*Match).expire)
	}
	next.Consider(timeUp, func(m *Match) { m.report(m.Cards.Finish(engine.ByTimeLimit), nil) })
	return next
}

// Finish ends the game early, for that reason. A pending penalty is charged first.
func (m *Match) Finish(now time.Duration, reason engine.Reason) Outcome {
	return m.at(now, func() {
		m.applyPenalty()
		m.report(m.Cards.Finish(reason), nil)
	})
}

// Stop begins a break, during which no time passes for the match. No race may be open, and no penalty pending.
func (m *Match) Stop(now time.Duration) {
	if m.revealAt != never {
		m.at(now, m.reveal)
	}
	m.nextCardSeen = m.nextCardSeen || m.incoming.active
	m.stoppedAt = now
	m.incoming = incoming{}
}

// Resume ends the break. Everybody sees the table anew, so nothing is due at once. People have had time to
// think, so only a computer player can win a five that is on the table already. The five of a last
// chance can still be won, because only the loss of the screen or a bell stops the game there. But that ring
// is not timed, because the five was seen before the break.
func (m *Match) Resume(now time.Duration) {
	gap := m.restart(now)
	m.referee.Shift(gap)
	m.turn.shift(gap, now+firstFlipDelay)
	if m.Cards.LastChanceHasFive() {
		for i := range m.blindUntil {
			m.blindUntil[i] = m.turn.expireAt
		}
	} else {
		m.referee.Spoil()
	}
	if m.Verdict.Until != 0 {
		m.Verdict.From += gap
		m.Verdict.Until += gap
	}
	m.computers.resume(now, gap)
}
