package match

import (
	"cmp"
	"time"

	"halligalli/engine/ai"
	"halligalli/firmware/internal/game/match/referee"
	"halligalli/firmware/internal/game/seating"
)

const (
	// MinReaction is the shortest time that counts as a reaction. A quicker ring was a guess.
	MinReaction = 200 * time.Millisecond
	// After a seat has rung without a five, its right rings are taken for luck for blindTime, and are not timed.
	blindTime = 3 * time.Second
)

// Racing reports whether a bell has rung and its race is still open.
func (m *Match) Racing() bool { return m.referee.Racing() }

// HeadStarts returns those of the next race.
func (m *Match) HeadStarts() seating.HeadStarts { return m.referee.HeadStarts }

// SetHeadStarts applies from the next race on.
func (m *Match) SetHeadStarts(starts seating.HeadStarts) { m.referee.HeadStarts = starts }

// Waiting describes the open race, if it waits for a player with a head start.
func (m *Match) Waiting(now time.Duration) referee.Wait { return m.referee.Waiting(now) }

// Spoiled reports whether no person can win the five on the table, because it lay there during a break.
func (m *Match) Spoiled() bool { return m.referee.Spoiled() }

// Ring takes a person's ring. A ring with an excuse cannot be wrong.
func (m *Match) Ring(now time.Duration, seat int, excuse referee.Excuse) Outcome {
	return m.at(now, func() { m.ring(seat, excuse) })
}

func (m *Match) ring(seat int, excuse referee.Excuse) {
	if m.PenaltyPending() {
		m.penalty.laterRings = append(m.penalty.laterRings, referee.Ruling{Seat: seat, At: m.now})
		return
	}
	if !m.Cards.In(seat) || m.Cards.Over() {
		// The ring is not logged, but the verdict still shows how late it was.
		if m.Verdict.CouldRing[seat-1] && !m.Racing() {
			m.Verdict.addRing(m.referee.Late(seat, m.now), m.referee, m.now)
		}
		if !m.Cards.Over() {
			m.outcome.refuse(seat, "out")
		}
		return
	}
	if m.revealAt != never {
		excuse = referee.JustCovered
	}
	if m.screenFailed {
		excuse = "screen"
	}
	ruling, decided := m.referee.Bell(seat, m.now, excuse)
	switch {
	case !decided:
		m.incoming = incoming{}
		return
	case m.Cards.SitsOut(seat):
		m.outcome.refuse(seat, "sits-out")
	case ruling.Verdict == referee.Locked:
		m.outcome.refuse(seat, "locked")
	case ruling.Verdict == referee.Void:
		m.outcome.refuse(seat, string(ruling.Excuse))
	}
	if ruling.Verdict == referee.Late {
		m.Verdict.addRing(ruling, m.referee, m.now)
	} else {
		m.blindUntil[seat-1] = m.now + blindTime
	}
	m.emit(ringEvent(ruling))
}

func (o *Outcome) refuse(seat int, why string) {
	o.Refused = seat
	o.Why = why
}

func (m *Match) closeRace() {
	race := m.referee.Close()
	first := race[0]
	previous := m.Verdict
	m.Verdict = newVerdict(m.Cards, first, m.now, m.referee.PauseEnd())
	for _, ruling := range race {
		m.Verdict.addRing(ruling, m.referee, m.now)
	}
	m.Rings++
	m.outcome.Decided = true
	if m.Verdict.Right {
		m.Stats[first.Seat-1].countFive(first, m.blindUntil[first.Seat-1])
	} else if m.IsHuman(first.Seat) {
		m.penalty = &penalty{race: race, previousVerdict: previous}
		return
	}
	m.moveCards(race)
}

// moveCards applies a closed race to the game.
func (m *Match) moveCards(race []referee.Ruling) {
	seat := race[0].Seat
	actions := m.Cards.Ring(seat)
	if m.Verdict.Right {
		m.nextCardSeen = false
		actions = append(actions, m.sprintWon(race[0].After)...)
	} else {
		m.Stats[seat-1].WrongRings++
		m.blindUntil[seat-1] = m.now + blindTime
		if m.Cards.Tops() != m.Verdict.Tops {
			m.revealAt = m.referee.PauseEnd()
		}
	}
	m.computers.look(m.now, m.Tops(), (*ai.Player).Restart)
	m.turn.begin(m.referee.PauseEnd(), 0)
	m.report(actions, race)
}

// countFive counts a right ring. It is not timed if it came before blindUntil.
func (s *Stats) countFive(ruling referee.Ruling, blindUntil time.Duration) {
	s.Fives++
	s.Helped = s.Helped || ruling.HeadStart > 0
	if s.Fives == 1 || ruling.After < s.Fastest {
		s.Fastest = ruling.After
	}
	if ruling.After < MinReaction || ruling.At < blindUntil {
		return
	}
	s.Timed++
	s.Total += ruling.After
	s.Best = min(cmp.Or(s.Best, never), ruling.After)
	if ruling.HeadStart == 0 {
		s.FastestUnaided = min(cmp.Or(s.FastestUnaided, never), ruling.After)
	}
}
