package table

import (
	"math/rand/v2"
	"time"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/table/referee"
	"halligalli/sounds"
)

const (
	// firstFlip is the time to take in a table that has just appeared.
	firstFlip = 500 * time.Millisecond
	// betweenFlips makes sure that every card is seen.
	betweenFlips = 250 * time.Millisecond
	lastChance   = 3 * time.Second
	nudgeAfter   = 5 * time.Second
	patienceEnds = 8 * time.Second
	tipsFor      = 30 * time.Second
)

// A match is a game in time: it joins the engine, the referee, the computer players and the timers.
type match struct {
	progress
	t *Table
	// demo makes it silent and gives no events.
	demo      bool
	referee   *referee.Referee
	computers [engine.MaxSeats]*ai.Player
	pace      *rand.Rand

	// began is when it would have been dealt had there been no breaks. One runs from stoppedAt.
	began, stoppedAt time.Duration
	turn             turn
	// blind says that the glass may be wrong, so nobody pays until the next card counts.
	blind   bool
	verdict display.Verdict
	// raced marks who could ring in the verdict's race.
	raced  [engine.MaxSeats]bool
	result engine.Event
}

// turn has the timers of one turn. Those that do not apply are never.
type turn struct {
	began, acceptFrom time.Duration
	flipAt, expireAt  time.Duration
	// cueAt is for the nudge, or for the start of a last chance.
	cueAt  time.Duration
	nudged bool
}

func newMatch(t *Table, p progress, demo bool) *match {
	m := &match{
		progress: p, t: t, demo: demo,
		referee: referee.New(p.Game, t.now, t.settings.Tie, stream(p.Seed, streamTies, p.Played)),
		pace:    stream(p.Seed, streamPace, p.Played),
		began:   t.now - p.Played, stoppedAt: never,
	}
	for i, player := range p.Lineup {
		if player.computer() {
			m.computers[i] = ai.New(ai.Level(player), stream(p.Seed, streamSeats+i+1, p.Played))
			m.computers[i].Rules = p.Game.Rules()
		}
	}
	m.setHeadStarts()
	m.lookAround((*ai.Player).Restart)
	m.beginTurn(t.now, firstFlip)
	return m
}

func (m *match) setHeadStarts() {
	if !m.demo {
		m.referee.HeadStarts = m.t.headStarts(m.Lineup, &m.Odds)
	}
}

// beginTurn sets the timers of a turn that begins at at, and takes a flip after wait.
func (m *match) beginTurn(at, wait time.Duration) {
	m.turn = turn{began: at, acceptFrom: at + wait, flipAt: never, expireAt: never, cueAt: never}
	seat := m.Game.Turn()
	switch {
	case m.Game.Over():
	case m.Game.LastChance():
		m.turn.cueAt, m.turn.expireAt = at, at+lastChance
	case m.computers[seat-1] != nil:
		m.turn.flipAt = at + m.computers[seat-1].FlipDelay()
	case m.t.settings.ButtonFlips && !m.t.settings.Seats[seat-1].NoFlipButton:
		m.turn.cueAt = at + nudgeAfter
	case m.Seats[seat-1].OwnFlips:
		m.turn.cueAt, m.turn.flipAt = at+nudgeAfter, at+patienceEnds
	default:
		m.turn.flipAt = at + m.t.options.Pace.draw(m.pace)
	}
}

// next is the match's next timer or computer's bell. The turn's timers can be told to wait.
func (m *match) next(turnWaits bool) (moment, func(*match)) {
	next, do := timer(never), (*match).ringComputer
	if m.Game.Over() {
		return next, nil
	}
	if _, at := m.nextComputer(); at != never {
		next = moment{at, rankBell}
	}
	consider := func(due moment, then func(*match)) {
		if due.before(next) {
			next, do = due, then
		}
	}
	if m.referee.Racing() {
		consider(timer(m.referee.Closes()), (*match).closeRace)
		return next, do
	}
	if m.t.flight.id() == 0 && !turnWaits {
		if !m.meansToRing(m.Game.Turn()) {
			consider(moment{m.turn.flipAt, rankFlip}, func(m *match) { m.t.send(m) })
		}
		consider(timer(m.turn.cueAt), (*match).prompt)
		consider(timer(m.turn.expireAt), (*match).expire)
	}
	if m.Limit > 0 {
		consider(timer(m.began+m.Limit), func(m *match) { m.apply(m.Game.TimeUp(), nil) })
	}
	return next, do
}

func (m *match) nextComputer() (seat int, at time.Duration) {
	at = never
	for i, computer := range m.computers {
		if m.meansToRing(i + 1) {
			if ringAt, _ := computer.Ring(); ringAt < at {
				seat, at = i+1, ringAt
			}
		}
	}
	return seat, at
}

func (m *match) meansToRing(seat int) bool {
	if seat == 0 || m.computers[seat-1] == nil || !m.Game.In(seat) {
		return false
	}
	_, planned := m.computers[seat-1].Ring()
	return planned
}

func (m *match) ringComputer() {
	seat, _ := m.nextComputer()
	m.computers[seat-1].Rang()
	m.bell(seat, false)
}

func (m *match) prompt() {
	m.turn.cueAt = never
	if m.Game.LastChance() {
		m.cue(sounds.LastChance)
	} else {
		m.turn.nudged = true
		m.cue(sounds.Nudge)
	}
}

func (m *match) expire() {
	m.apply(m.Game.Expire(), nil)
	m.beginTurn(m.t.now, 0)
}

// flipButton is a person's. Out of turn, or too early, it does nothing.
func (m *match) flipButton(seat int) {
	if seat == m.Game.Turn() && !m.Game.LastChance() && m.t.now >= m.turn.acceptFrom &&
		m.t.flight.id() == 0 && !m.referee.Racing() {
		m.Seats[seat-1].OwnFlips = true
		m.t.send(m)
	}
}

// flip lets the card count that has reached the glass.
func (m *match) flip() {
	events := m.Game.Flip()
	m.referee.Card(m.t.now)
	m.blind = false
	m.lookAround((*ai.Player).See)
	m.beginTurn(m.t.now, betweenFlips)
	m.apply(events, nil)
}

func (m *match) lookAround(look func(*ai.Player, time.Duration, engine.Tops, bool)) {
	tops := m.Game.Tops()
	for i, computer := range m.computers {
		if computer != nil {
			look(computer, m.t.now, tops, m.Game.Locked(i+1))
		}
	}
}

// loseSight pauses play because the screen has failed.
func (m *match) loseSight() {
	m.blind = true
	if !m.referee.Racing() && !m.Game.Over() {
		m.referee.Pause(m.t.now)
		m.beginTurn(m.referee.PauseEnd(), 0)
	}
}

// stop begins a break, in which no time passes for the match.
func (m *match) stop() { m.stoppedAt = m.t.now }

// resume ends the break. Everybody sees the table anew, so nothing is due at once.
func (m *match) resume() {
	now := m.t.now
	gap := now - m.stoppedAt
	m.stoppedAt = never
	m.referee.Shift(gap)
	m.began += gap
	m.turn.began += gap
	for _, at := range []*time.Duration{&m.turn.acceptFrom, &m.turn.flipAt, &m.turn.expireAt, &m.turn.cueAt} {
		if *at != never {
			*at = max(*at+gap, now+firstFlip)
		}
	}
	if shown := &m.verdict.Shown; *shown != (display.Span{}) {
		shown.From, shown.To = shown.From+gap, shown.To+gap
	}
	for _, computer := range m.computers {
		if computer != nil {
			computer.Resume(now, gap)
		}
	}
}

func (m *match) cue(cue sounds.Cue) {
	if !m.demo {
		m.t.cue(cue)
	}
}
