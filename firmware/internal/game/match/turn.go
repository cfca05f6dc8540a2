package match

import (
	"math/rand/v2"
	"slices"
	"time"

	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/game/options"
)

const (
	// firstFlipDelay gives the players time to take in a table that has just appeared.
	firstFlipDelay = 500 * time.Millisecond
	// minCardTime makes sure that every card is seen before the next one comes.
	minCardTime = 250 * time.Millisecond
	// lastChanceTime is doubled at the slow pace.
	lastChanceTime = 3 * time.Second
	// A person who flips at their own pace is nudged after nudgeAfter. The table flips for them after flipAfter.
	// At the slow pace they too must keep within that pace's times.
	nudgeAfter = 5 * time.Second
	flipAfter  = 8 * time.Second
	// maxStall is how long a leader may make the table wait in all, in a game with a time limit.
	maxStall = 10 * time.Second
)

// turns decides when the seat in turn flips.
type turns struct {
	turn
	game      *Game
	setup     *Setup
	computers *computers
	flipTimes *rand.Rand
}

// turn has the timers of one turn. A timer that does not apply is never.
type turn struct {
	// flipDelay is the wait that was drawn for a computer player's or the table's flip, or 0.
	flipDelay time.Duration
	// stallsFrom is when a leader's wait begins to count towards maxStall.
	stallsFrom time.Duration
	// buttonFrom is when the flip button begins to work. A press before cardsStayUntil flips at that time.
	buttonFrom, cardsStayUntil time.Duration
	flipAt, expireAt           time.Duration
	// promptAt is the time of the nudge, or the start of a last chance.
	promptAt time.Duration
	nudged   bool
}

// shift moves the timers later by gap, and to no earlier than earliest.
func (t *turn) shift(gap, earliest time.Duration) {
	for _, at := range []*time.Duration{&t.stallsFrom, &t.buttonFrom, &t.flipAt, &t.expireAt, &t.promptAt} {
		if *at != never {
			*at = max(*at+gap, earliest)
		}
	}
	t.cardsStayUntil += gap
}

func (t *turn) flipAfter(start, delay time.Duration) {
	t.flipDelay = delay
	t.flipAt = start + delay
}

// repeat begins the present turn again. It draws no new delay, so a card that was withdrawn does not change a seeded game.
func (t *turns) repeat(start time.Duration) {
	if t.flipDelay == 0 {
		t.begin(start, 0)
		return
	}
	firstStart := t.flipAt - t.flipDelay
	t.shift(start-firstStart, start)
	t.buttonFrom = start
}

// begin sets the timers of a turn that begins at start. The flip button works after buttonDelay.
func (t *turns) begin(start, buttonDelay time.Duration) {
	t.turn = turn{
		stallsFrom: never, buttonFrom: start + buttonDelay, cardsStayUntil: start,
		flipAt: never, expireAt: never, promptAt: never,
	}
	cards := t.game.Cards
	seat := cards.Turn()
	switch {
	case cards.Over():
	case cards.LastChance():
		t.promptAt = start
		t.expireAt = start + t.lastChanceTime()
	case cards.Rules().Sprint:
		t.flipAfter(start, t.drawFlipDelay(t.setup.Pace.ForSprint()))
	case t.game.IsHuman(seat):
		t.beginForPerson(start, seat)
	default:
		t.flipAfter(start, t.setup.Pace.ForComputer(t.computers.players[seat-1].FlipDelay()))
	}
}

// beginForPerson waits for the flip button of a person who uses one. A leader cannot run down the clock:
// the table flips for them after flipAfter, and at its own pace once they have stalled for maxStall.
func (t *turns) beginForPerson(start time.Duration, seat int) {
	stats := t.game.Stats[seat-1]
	hasButton := !t.setup.Seats[seat-1].NoFlipButton
	waitsForEver := hasButton && t.setup.ButtonFlips
	waits := waitsForEver || stats.UsesFlipButton || hasButton && t.setup.OwnPace
	leads := t.game.leadsAgainstTheClock(seat)
	shortest, longest := t.setup.Pace.FlipAfter()
	if leads {
		t.stallsFrom = start + longest
	}
	patience := flipAfter
	if t.setup.Pace == options.Slow {
		patience = longest
		if t.game.Cards.Tops() != (engine.Tops{}) {
			t.cardsStayUntil = start + shortest
		}
	}
	switch {
	case !waits || leads && stats.Stalled >= maxStall:
		t.flipAfter(start, t.drawFlipDelay(t.setup.Pace))
	case waitsForEver && !leads:
		t.promptAt = start + nudgeAfter
	default:
		t.promptAt = start + nudgeAfter
		t.flipAt = start + patience
	}
}

func (t *turns) lastChanceTime() time.Duration { return t.setup.Pace.Stretch(lastChanceTime) }

func (t *turns) drawFlipDelay(pace options.Pace) time.Duration {
	shortest, longest := pace.FlipAfter()
	delay := shortest + time.Duration(t.flipTimes.Int64N(int64(longest-shortest)))
	return delay.Truncate(time.Microsecond)
}

// leadsAgainstTheClock reports whether the game has a time limit, and the seat would win if it ran out now.
func (g *Game) leadsAgainstTheClock(seat int) bool {
	if g.Limit == 0 {
		return false
	}
	trial := *g.Cards
	return slices.Contains(trial.Finish(engine.ByTimeLimit)[0].Winners, seat)
}

// FlipButton takes a press of a person's flip button. It does nothing out of turn or too early.
func (m *Match) FlipButton(now time.Duration, seat int) Outcome {
	return m.at(now, func() {
		switch {
		case m.Racing() || m.PenaltyPending() || m.Cards.Over():
		case seat != m.Cards.Turn() || m.Cards.Rules().Sprint:
			m.outcome.refuse(seat, "not-your-turn")
		case !m.Cards.LastChance() && now >= m.turn.buttonFrom && !m.incoming.active:
			m.Stats[seat-1].UsesFlipButton = true
			m.turn.flipDelay = 0 // if this card is withdrawn, the table waits for the button again
			if now >= m.turn.cardsStayUntil {
				m.flip()
			} else {
				m.turn.flipAt = m.turn.cardsStayUntil
				m.outcome.refuse(seat, "flips-soon")
			}
		}
	})
}

// Opening reports whether the first card is still to be flipped.
func (m *Match) Opening() bool {
	return m.Rings == 0 && !m.incoming.active && !m.Cards.Over() && m.Cards.Tops() == engine.Tops{}
}

// Nudged reports whether the seat in turn has been asked to flip.
func (m *Match) Nudged() bool { return m.turn.nudged }

// LastChance returns the start and the end of the running last chance, or zeros.
func (m *Match) LastChance() (from, to time.Duration) {
	if !m.Cards.LastChance() {
		return 0, 0
	}
	return m.turn.expireAt - m.turn.lastChanceTime(), m.turn.expireAt
}

// prompt nudges the seat in turn, or announces the last chance.
func (t *turns) prompt(outcome *Outcome) {
	t.promptAt = never
	t.nudged = !t.game.Cards.LastChance()
	outcome.Nudged = t.nudged
	outcome.LastChance = !t.nudged
}

func (m *Match) expire() {
	before := m.Cards.Tops()
	actions := m.Cards.Expire()
	actions = append(actions, m.sprintMissed(before)...)
	if actions[0].Kind == engine.TookBack {
		m.referee.Card(m.now)
		m.computers.look(m.now, m.Tops(), (*ai.Player).Restart)
	}
	m.report(actions, nil)
	m.turn.begin(m.now, 0)
}
