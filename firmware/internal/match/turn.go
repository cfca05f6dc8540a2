package match

import "time"

const (
	// firstFlip is the time to take in a table that has just appeared.
	firstFlip = 500 * time.Millisecond
	// betweenFlips makes sure that every card is seen.
	betweenFlips = 250 * time.Millisecond
	lastChance   = 3 * time.Second
	nudgeAfter   = 5 * time.Second
	patienceEnds = 8 * time.Second
)

// turn has the timers of one turn. Those that do not apply are never.
type turn struct {
	// acceptFrom is when the flip button begins to work.
	acceptFrom       time.Duration
	flipAt, expireAt time.Duration
	// promptAt is for the nudge, or for the start of a last chance.
	promptAt time.Duration
	nudged   bool
}

// shift moves the timers later by gap, and to no earlier than earliest.
func (t *turn) shift(gap, earliest time.Duration) {
	for _, at := range []*time.Duration{&t.acceptFrom, &t.flipAt, &t.expireAt, &t.promptAt} {
		if *at != never {
			*at = max(*at+gap, earliest)
		}
	}
}

// beginTurn sets the timers of a turn that begins at at, and takes a flip after wait.
func (m *Match) beginTurn(at, wait time.Duration) {
	m.turn = turn{acceptFrom: at + wait, flipAt: never, expireAt: never, promptAt: never}
	seat := m.Cards.Turn()
	switch {
	case m.Cards.Over():
	case m.Cards.LastChance():
		m.turn.promptAt, m.turn.expireAt = at, at+lastChance
	case m.computers[seat-1] != nil:
		m.turn.flipAt = at + m.computers[seat-1].FlipDelay()
	case m.setup.ButtonFlips && !m.setup.Seats[seat-1].NoFlipButton:
		m.turn.promptAt = at + nudgeAfter
	case m.Seats[seat-1].OwnFlips:
		m.turn.promptAt, m.turn.flipAt = at+nudgeAfter, at+patienceEnds
	default:
		least, most := m.setup.Pace.FlipAfter()
		m.turn.flipAt = at + (least + time.Duration(m.pace.Int64N(int64(most-least)))).Truncate(time.Microsecond)
	}
}

// FlipButton is a person's. Out of turn, or too early, it does nothing.
func (m *Match) FlipButton(now time.Duration, seat int) Outcome {
	return m.at(now, func() {
		if seat == m.Cards.Turn() && !m.Cards.LastChance() && now >= m.turn.acceptFrom && !m.incoming.onItsWay && !m.Racing() {
			m.Seats[seat-1].OwnFlips = true
			m.flip()
		}
	})
}

// Nudged reports whether the seat in turn has been asked to flip.
func (m *Match) Nudged() bool { return m.turn.nudged }

// LastChance is the time of the one that is running, or zero.
func (m *Match) LastChance() (from, to time.Duration) {
	if !m.Cards.LastChance() {
		return 0, 0
	}
	return m.turn.expireAt - lastChance, m.turn.expireAt
}

func (m *Match) prompt() {
	m.turn.promptAt, m.turn.nudged = never, !m.Cards.LastChance()
	m.outcome.Nudged, m.outcome.LastChance = m.turn.nudged, !m.turn.nudged
}

func (m *Match) expire() {
	m.report(m.Cards.Expire(), nil)
	m.beginTurn(m.now, 0)
}
