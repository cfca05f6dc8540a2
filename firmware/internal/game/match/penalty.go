package match

import (
	"slices"
	"time"

	"halligalli/engine/ai"
	"halligalli/firmware/internal/game/match/referee"
)

const (
	// guessTime is how soon after a card a blind ring could beat somebody who looks.
	guessTime = time.Second
	// suspectTime is how long a seat is watched after such a ring became a pause.
	suspectTime = time.Minute
)

// penalty is a person's wrong ring that is on the screen, but has moved no card and is not logged yet.
// The ring may be the start of a hold that pauses the game, which is free.
type penalty struct {
	race            []referee.Ruling
	laterRings      []referee.Ruling
	previousVerdict Verdict
}

// PenaltyPending reports whether the Verdict waits for ApplyPenalty or CancelPenalty. The game stands still meanwhile.
func (m *Match) PenaltyPending() bool { return m.penalty != nil }

// ApplyPenalty charges the wrong ring, as of the time of its verdict.
func (m *Match) ApplyPenalty(now time.Duration) Outcome { return m.at(now, m.applyPenalty) }

func (m *Match) applyPenalty() {
	pending := m.penalty
	if pending == nil {
		return
	}
	m.penalty = nil
	now := m.now
	m.now = m.Verdict.From
	m.moveCards(pending.race)
	for _, later := range pending.laterRings {
		m.now = later.At
		m.ring(later.Seat, "")
	}
	m.now = now
	m.revealAt = max(m.revealAt, now)
}

// CancelPenalty makes the wrong ring void, and all rings after it. Holding must not be a way to guess for free,
// so a seat that does this twice in a minute, each time right after a card, sits out the next five.
func (m *Match) CancelPenalty(now time.Duration) Outcome {
	return m.at(now, func() {
		pending := m.penalty
		if first := pending.race[0]; first.After < guessTime {
			stats := &m.Stats[first.Seat-1]
			if m.Played(now) < stats.SuspectUntil {
				m.Cards.SitOut(first.Seat)
			}
			stats.SuspectUntil = m.Played(now) + suspectTime
		}
		m.penalty = nil
		m.Verdict = pending.previousVerdict
		m.Rings--
		m.computers.look(now, m.Tops(), (*ai.Player).Restart)
		m.turn.begin(now, 0)
		for _, ring := range slices.Concat(pending.race, pending.laterRings) {
			if m.Cards.In(ring.Seat) {
				m.emit(ringEvent(referee.Ruling{Seat: ring.Seat, At: ring.At, Verdict: referee.Void}))
			}
		}
	})
}
