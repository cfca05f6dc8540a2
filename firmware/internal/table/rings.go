package table

import (
	"time"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/table/referee"
	"halligalli/sounds"
)

// quickestReaction is the least that can be a record: anything quicker was a guess.
const quickestReaction = 200 * time.Millisecond

// bell is a person's or a computer's. An excused one cannot be wrong.
func (m *match) bell(seat int, excused bool) {
	if !m.Game.In(seat) || m.Game.Over() {
		// The log is done with this player or this game, but the screen still says who was how late.
		if m.raced[seat-1] && !m.referee.Racing() {
			m.note(m.referee.Late(seat, m.t.now))
		}
		return
	}
	call, decided := m.referee.Bell(seat, m.t.now, excused || m.blind)
	if !decided {
		m.t.flight.withdraw()
		return
	}
	m.note(call)
	m.emit(ringEvent(call))
}

func (m *match) closeRace() {
	calls := m.referee.Close()
	winner := calls[0]
	m.verdict = display.Verdict{
		Shown: display.Span{From: m.t.now, To: m.referee.PauseEnd()},
		Seat:  winner.Seat, Right: winner.Verdict == referee.Right, DeadHeat: winner.Tie, Tops: m.Game.Tops(),
	}
	if m.verdict.Right {
		m.credit(winner)
	}
	for i := range m.raced {
		m.raced[i] = m.Game.In(i+1) && !m.Game.Locked(i+1)
	}
	before := m.drawPiles()
	events := m.Game.Ring(winner.Seat)
	for i, after := range m.drawPiles() {
		m.verdict.Moved[i] = after - before[i]
	}
	for _, call := range calls {
		m.note(call)
	}
	m.Rings++
	m.lookAround((*ai.Player).Restart)
	m.beginTurn(m.referee.PauseEnd(), 0)
	m.t.out.Repair = true
	m.apply(events, calls)
}

func (m *match) drawPiles() (sizes [engine.MaxSeats]int) {
	for i := range sizes {
		sizes[i], _ = m.Game.Count(i + 1)
	}
	return sizes
}

// note puts a seat's first bell in the race on the screen.
func (m *match) note(call referee.Call) {
	counts := call.Verdict != referee.Locked && call.Verdict != referee.Void
	if bell := &m.verdict.Bells[call.Seat-1]; counts && !bell.Rang && m.t.now < m.verdict.Shown.To {
		*bell = display.Bell{Rang: true, After: call.After, Behind: call.Behind, HeadStart: call.HeadStart}
	}
}

// credit counts a five for its winner, and evens the odds.
func (m *match) credit(call referee.Call) {
	seat := &m.Seats[call.Seat-1]
	seat.Fives++
	seat.Helped = seat.Helped || call.HeadStart > 0
	if seat.Fives == 1 || call.After < seat.Fastest {
		seat.Fastest = call.After
	}
	if call.HeadStart == 0 && call.After >= quickestReaction && (seat.FastestFair == 0 || call.After < seat.FastestFair) {
		seat.FastestFair = call.After
	}
	if m.t.options.EvenOdds && !m.demo {
		m.Odds.learn(call.Seat, m.Game, &m.t.settings.Seats)
		m.setHeadStarts()
	}
}

// apply sounds and logs what an action did. If it was a ring, calls has its race.
func (m *match) apply(events []engine.Event, calls []referee.Call) {
	cause := micros(m.t.now)
	if len(calls) > 0 {
		cause = micros(calls[0].At)
	}
	for _, event := range events {
		switch event.Kind {
		case engine.Flipped:
			m.cue(sounds.Flip)
			m.emit(Event{Event: "flip", At: cause, Seat: event.Seat, Card: event.Card})
		case engine.RangRight:
			m.cue(sounds.Bell)
			m.emit(ringEvent(calls[0]))
		case engine.RangWrong:
			m.cue(sounds.Wrong)
			m.emit(ringEvent(calls[0]))
		case engine.WentOut:
			m.cue(sounds.Out)
			m.emit(Event{Event: "out", At: cause, Seat: event.Seat})
		case engine.Ended:
			m.result = event
		}
	}
	for i := 1; i < len(calls); i++ {
		m.emit(ringEvent(calls[i]))
	}
	if m.Game.Over() && len(events) > 0 {
		m.t.flight.withdraw()
		m.emit(m.endEvent(cause))
		if !m.demo {
			m.t.finish()
		}
	}
}

func ringEvent(call referee.Call) Event {
	event := Event{
		Event: "ring", At: micros(call.At), Seat: call.Seat, Verdict: string(call.Verdict),
		HeadStart: micros(call.HeadStart), Tie: call.Tie,
	}
	switch call.Verdict {
	case referee.Right:
		event.Reaction = new(micros(call.After))
	case referee.Late:
		event.Behind = new(micros(call.Behind))
	}
	return event
}

func (m *match) endEvent(at Micros) Event {
	return Event{Event: "end", At: at, Winners: m.result.Winners, Reason: m.result.Reason}
}

func (m *match) emit(event Event) {
	if !m.demo {
		m.t.emit(m.withState(event))
	}
}

func (m *match) withState(event Event) Event {
	seats := m.Lineup.last()
	counts := make([]int, 2*seats+1)
	event.Draw, event.Up, event.Turn = counts[:seats:seats], counts[seats:2*seats:2*seats], &counts[2*seats]
	for i := range seats {
		event.Draw[i], event.Up[i] = m.Game.Count(i + 1)
	}
	*event.Turn = m.Game.Turn()
	return event
}
