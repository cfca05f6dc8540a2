package dealer

import (
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
)

// Screen connects the painter with the match that is showing, which is the session's game or a demonstration.
// It numbers the cards, so that a late reply for a withdrawn card is not taken for the next card's.
type Screen struct {
	s *session.Session
	// stepTime is the real time of the present step. The session's Now trails it.
	stepTime time.Duration
	// card is the number of the latest card that went to the painter.
	card uint64
	// demo is the demonstration, or nil.
	demo *match.Match
}

// BeginStep gives the real time. A card's time limit counts from when the painter gets it.
func (sc *Screen) BeginStep(now time.Duration) { sc.stepTime = now }

// IncomingCard returns the number of the card that is on its way to the screen, or 0.
func (sc *Screen) IncomingCard() uint64 {
	game := sc.showing()
	if game == nil || game.Incoming() == (engine.Card{}) {
		return 0
	}
	return sc.card
}

// Painted says when the last byte of the card with that number was sent.
func (sc *Screen) Painted(card uint64, at time.Duration) {
	if game := sc.showing(); game != nil && card == sc.card {
		game.Painted(at)
	}
}

// Failed says that a write to the screen has failed.
func (sc *Screen) Failed() {
	if game := sc.showing(); game != nil {
		game.ScreenFailed(sc.s.Now)
	}
}

// showing returns the match whose cards go to the painter, or nil.
func (sc *Screen) showing() *match.Match {
	if game := sc.s.Game; game != nil && !game.Stopped() {
		return game
	}
	return sc.demo
}

func (sc *Screen) paint(game *match.Match, outcome match.Outcome) {
	if outcome.Flipping {
		sc.card++
		game.SentToPainter(sc.stepTime)
	}
	if outcome.Decided {
		sc.s.Out.Repair = true
	}
}

// DealDemo starts a demonstration: a game that is shown, but neither heard, logged nor scored.
func (sc *Screen) DealDemo(lineup seating.Lineup) {
	game, _ := match.Deal(sc.s.NextRules(lineup), lineup, nil, sc.s.Random.Uint64(), 0)
	sc.demo = newMatch(sc.s, game)
}

// Demo returns the demonstration, or nil.
func (sc *Screen) Demo() *match.Match { return sc.demo }

// AdvanceDemo does what is due in the demonstration.
func (sc *Screen) AdvanceDemo() { sc.paint(sc.demo, sc.demo.Wake(sc.s.Now, false)) }

// EndDemo ends the demonstration, if there is one.
func (sc *Screen) EndDemo() { sc.demo = nil }
