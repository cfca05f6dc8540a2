package match

import (
	"time"

	"halligalli/engine"
	"halligalli/engine/ai"
)

// PaintLimit is how long a card may take from reaching the painter until its last byte is sent.
const PaintLimit = 200 * time.Millisecond

// incoming is the one card on its way to the screen. Until it counts, it is still on the draw pile.
type incoming struct {
	active, painted bool
	// At due the card counts if it was painted, and is withdrawn if not.
	due time.Duration
}

func (m *Match) flip() {
	if m.now > m.turn.stallsFrom {
		m.Stats[m.Cards.Turn()-1].Stalled += m.now - m.turn.stallsFrom
	}
	m.incoming = incoming{active: true, due: never}
	m.outcome.Flipping = true
}

// Incoming returns the card on its way to the screen, or the zero Card.
func (m *Match) Incoming() engine.Card {
	if !m.incoming.active {
		return engine.Card{}
	}
	return m.Cards.Next()
}

// SentToPainter says when the painter gets the Incoming card. If the process was stalled, that is well after the flip.
func (m *Match) SentToPainter(at time.Duration) { m.incoming.due = at + PaintLimit }

// Painted says when the Incoming card's last byte was sent.
func (m *Match) Painted(at time.Duration) {
	card := &m.incoming
	if card.active && !card.painted && at <= card.due {
		card.painted = true
		card.due = at + m.setup.Lag
	}
}

// ScreenFailed withdraws the Incoming card and pauses play briefly.
func (m *Match) ScreenFailed(now time.Duration) {
	m.screenFailed = true
	m.incoming = incoming{}
	if !m.Racing() && !m.Cards.Over() {
		m.referee.Pause(now)
		m.turn.repeat(m.referee.PauseEnd())
	}
}

// countCard flips the incoming card in the game, if it has reached the screen.
func (m *Match) countCard() {
	if !m.incoming.painted {
		m.ScreenFailed(m.now)
		return
	}
	m.screenFailed = false
	m.incoming = incoming{}
	before := m.Cards.Tops()
	actions := m.Cards.Flip()
	actions = append(actions, m.sprintMissed(before)...)
	m.referee.Card(m.now)
	if m.nextCardSeen {
		m.nextCardSeen = false
		m.referee.Spoil()
	}
	m.computers.look(m.now, m.Tops(), (*ai.Player).See)
	m.turn.begin(m.now, minCardTime)
	m.report(actions, nil)
}
