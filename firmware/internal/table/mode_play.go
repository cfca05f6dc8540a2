package table

import (
	"slices"
	"time"

	"halligalli/display"
	"halligalli/hal"
	"halligalli/sounds"
)

// answerTime keeps the bell free after "still there?", since several may answer.
const answerTime = 1500 * time.Millisecond

// play is a game being played, up to the end of its last verdict.
type play struct {
	t    *Table
	game *match
	// bells has those pressed during a verdict. Two of them, held, pause the game or,
	// after its end, ask who was first.
	bells gestures
	// bookedBefore is as it was before those presses.
	bookedBefore people
	// pauseWanted waits for an open race to close.
	pauseWanted bool
	asking      bool
	freeUntil   time.Duration
	// flashing says that the lamps celebrate a five.
	flashing bool
}

func newPlay(t *Table, game *match) *play { return &play{t: t, game: game} }

func (*play) name() string { return "play" }

func (p *play) press(button hal.Button) {
	t, game, seat := p.t, p.game, button.Seat()
	if p.asking {
		p.asking, p.freeUntil = false, t.now+answerTime
	}
	switch {
	case button == hal.Menu:
		p.pauseWanted = true
	case !button.IsBell():
		if game.Lineup[seat-1] == Human {
			game.flipButton(seat)
		}
	default:
		booked := t.evening.booked[seat-1]
		if game.Lineup[seat-1] == Human {
			game.bell(seat, t.now < p.freeUntil)
		} else if !game.Fixed {
			p.latecomer(seat)
		}
		if game.referee.Racing() || t.now < game.verdict.Shown.To {
			p.bells.press(seat, t.now)
			p.bookedBefore[seat-1] = booked
		}
	}
}

// latecomer deals again with the seat while nothing has been won, and books it after that.
func (p *play) latecomer(seat int) {
	t, game := p.t, p.game
	if game.Rings == 0 && !game.referee.Racing() && !game.Game.Over() {
		joined := game.Lineup.people()
		joined[seat-1] = true
		t.cue(sounds.Join)
		t.abandon()
		t.deal(t.lineup(joined), nil, false)
	} else if !t.evening.booked[seat-1] {
		t.evening.booked[seat-1] = true
		if !game.referee.Racing() {
			t.cue(sounds.Join)
		}
	}
}

func (p *play) release(seat int, _ bool) { p.bells.release(seat) }

// heldAt is when two bells will have been held for long enough.
func (p *play) heldAt() time.Duration {
	var since []time.Duration
	for i, down := range p.bells.down {
		if down {
			since = append(since, p.bells.since[i])
		}
	}
	if len(since) < 2 {
		return never
	}
	slices.Sort(since)
	return since[1] + longHold
}

func (p *play) next() (moment, func(*play)) {
	game := p.game
	heldAt := p.heldAt()
	switch {
	case game.Game.Over() && heldAt != never:
		return timer(heldAt), func(p *play) { p.t.enter(newResult(p.t, p.game, true)) }
	case game.Game.Over():
		return timer(game.verdict.Shown.To), func(p *play) { p.t.enter(newResult(p.t, p.game, p.pauseWanted)) }
	}
	// No card comes and no last chance runs out under hands that are busy asking for a pause.
	next, _ := game.next(heldAt != never)
	do := (*play).advance
	if game.referee.Racing() {
		return next, do
	}
	consider := func(at time.Duration, then func(*play)) {
		if timer(at).before(next) {
			next, do = timer(at), then
		}
	}
	if p.pauseWanted {
		return moment{p.t.now, rankCard}, (*play).pause
	}
	consider(heldAt, (*play).pauseByBells)
	if idleAt := p.t.idleAt(); !p.asking && idleAt != never {
		consider(idleAt-stillThere, (*play).ask)
	}
	if p.flashing {
		consider(game.verdict.Shown.To, func(p *play) { p.flashing = false })
	}
	return next, do
}

func (p *play) due() moment {
	next, _ := p.next()
	return next
}

func (p *play) wake() {
	_, do := p.next()
	do(p)
}

func (p *play) advance() {
	rings := p.game.Rings
	_, do := p.game.next(p.heldAt() != never)
	do(p.game)
	if p.game.Rings != rings {
		p.flashing = p.game.verdict.Right
	}
}

func (p *play) ask() {
	p.asking = true
	p.t.cue(sounds.Nudge)
}

// pauseByBells takes back the bookings of those who only borrowed a free seat's bell for it.
func (p *play) pauseByBells() {
	for i, down := range p.bells.down {
		if down {
			p.t.evening.booked[i] = p.bookedBefore[i]
		}
	}
	p.pause()
}

func (p *play) pause() {
	p.game.stop()
	p.t.enter(newPaused(p.t, false))
}

func (p *play) show(frame *Frame) {
	game := p.game
	game.show(frame)
	if !game.referee.Racing() {
		frame.View.Hold = holdSpan(p.heldAt(), longHold)
	}
	if idleAt := p.t.idleAt(); p.asking && idleAt != never {
		frame.View.StillThere = display.Span{From: idleAt - stillThere, To: idleAt}
	}
	if p.flashing {
		frame.Lamps[game.verdict.Seat-1] = Flashing
	} else if turn := game.Game.Turn(); turn != 0 {
		frame.Lamps[turn-1] = Lit
	}
}
