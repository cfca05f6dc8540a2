package match

import (
	"time"

	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/match/referee"
	"halligalli/firmware/internal/party"
)

// QuickestReaction is the least that can be a record: anything quicker was a guess.
const QuickestReaction = 200 * time.Millisecond

// Verdict is a right or wrong ring, with the race that led to it.
type Verdict struct {
	// From and Until are the time for which play pauses to show it.
	From, Until time.Duration
	// Seat is whose bell decided, or 0 if none has yet.
	Seat            int
	Right, DeadHeat bool
	// Resolution is the coarsest of the bells that have rung.
	Resolution time.Duration
	// Tops is the table at the ring. Moved is what the ring added to each draw pile, or took from it.
	Tops  engine.Tops
	Moved [engine.MaxSeats]int
	// In marks who was in the game at the ring, and Raced those of them whose bells were not locked.
	In, Raced party.Marks
	// Bells has each seat's first bell in the race or during the pause.
	Bells [engine.MaxSeats]Bell
}

// Bell is measured as a referee.Call is.
type Bell struct {
	Rang                     bool
	After, Behind, HeadStart time.Duration
}

// Racing reports whether a bell has rung and its race is still open.
func (m *Match) Racing() bool { return m.referee.Racing() }

// HeadStarts are those of the next race.
func (m *Match) HeadStarts() party.HeadStarts { return m.referee.HeadStarts }

// SetHeadStarts applies from the next race on.
func (m *Match) SetHeadStarts(starts party.HeadStarts) { m.referee.HeadStarts = starts }

// Bell is a person's. An excused one cannot be wrong.
func (m *Match) Bell(now time.Duration, seat int, excused bool) Outcome {
	return m.at(now, func() { m.bell(seat, excused) })
}

func (m *Match) bell(seat int, excused bool) {
	if !m.Cards.In(seat) || m.Cards.Over() {
		// The log is done with this player or this game, but the verdict still says who was how late.
		if m.Verdict.Raced[seat-1] && !m.Racing() {
			m.note(m.referee.Late(seat, m.now))
		}
		return
	}
	call, decided := m.referee.Bell(seat, m.now, excused || m.screenFailed)
	if !decided {
		m.incoming = incoming{}
		return
	}
	m.note(call)
	m.emit(ringEvent(call))
}

func (m *Match) closeRace() {
	calls := m.referee.Close()
	winner := calls[0]
	m.Verdict = Verdict{
		From: m.now, Until: m.referee.PauseEnd(),
		Seat: winner.Seat, Right: winner.Verdict == referee.Right, DeadHeat: winner.Tie, Tops: m.Cards.Tops(),
	}
	if m.Verdict.Right {
		m.credit(winner)
	}
	for i := range m.Lineup {
		m.Verdict.In[i], m.Verdict.Raced[i] = m.Cards.In(i+1), m.Cards.In(i+1) && !m.Cards.Locked(i+1)
	}
	before := m.drawPiles()
	events := m.Cards.Ring(winner.Seat)
	for i, after := range m.drawPiles() {
		m.Verdict.Moved[i] = after - before[i]
	}
	for _, call := range calls {
		m.note(call)
	}
	m.Rings++
	m.outcome.Decided = true
	m.showComputers((*ai.Player).Restart)
	m.beginTurn(m.referee.PauseEnd(), 0)
	m.report(events, calls)
}

func (m *Match) drawPiles() (sizes [engine.MaxSeats]int) {
	for i := range sizes {
		sizes[i], _ = m.Cards.Count(i + 1)
	}
	return sizes
}

// note adds a seat's first bell to the Verdict.
func (m *Match) note(call referee.Call) {
	counts := call.Verdict != referee.Locked && call.Verdict != referee.Void
	if bell := &m.Verdict.Bells[call.Seat-1]; counts && !bell.Rang && m.now < m.Verdict.Until {
		*bell = Bell{Rang: true, After: call.After, Behind: call.Behind, HeadStart: call.HeadStart}
		m.Verdict.Resolution = max(m.Verdict.Resolution, m.referee.Resolutions[call.Seat-1])
	}
}

// credit counts a five for its winner.
func (m *Match) credit(call referee.Call) {
	seat := &m.Seats[call.Seat-1]
	seat.Fives++
	seat.Helped = seat.Helped || call.HeadStart > 0
	if seat.Fives == 1 || call.After < seat.Fastest {
		seat.Fastest = call.After
	}
	if call.HeadStart == 0 && call.After >= QuickestReaction && (seat.FastestFair == 0 || call.After < seat.FastestFair) {
		seat.FastestFair = call.After
	}
}
