package table

import (
	"slices"
	"time"

	"halligalli/display"
	"halligalli/firmware/internal/match"
	"halligalli/firmware/internal/party"
	"halligalli/firmware/internal/timeline"
	"halligalli/hal"
	"halligalli/sounds"
)

// answerTime keeps the bell free after "still there?", since several may answer.
const answerTime = 1500 * time.Millisecond

// play is a game being played, up to the end of its last verdict.
type play struct {
	game *match.Match
	// bells has those pressed during a verdict. Two of them, held, pause the game or,
	// after its end, ask who was first.
	bells gestures
	// bookedBefore is as it was before those presses.
	bookedBefore party.Marks
	// pauseWanted waits for an open race to close.
	pauseWanted bool
	asking      bool
	freeUntil   time.Duration
	// flashing says that the lamps celebrate a five.
	flashing bool
}

func (*play) name() string { return "play" }

func (p *play) press(t *Table, button hal.Button) {
	game, seat := p.game, button.Seat()
	if p.asking {
		p.asking, p.freeUntil = false, t.now+answerTime
	}
	switch {
	case button == hal.Menu:
		p.pauseWanted = true
	case !button.IsBell():
		if game.Lineup[seat-1] == party.Human {
			t.follow(game.FlipButton(t.now, seat))
		}
	default:
		booked := t.party.Booked[seat-1]
		if game.Lineup[seat-1] == party.Human {
			t.follow(game.Bell(t.now, seat, t.now < p.freeUntil))
		} else if !game.Fixed {
			p.latecomer(t, seat)
		}
		if game.Racing() || t.now < game.Verdict.Until {
			p.bells.press(seat, t.now)
			p.bookedBefore[seat-1] = booked
		}
	}
}

// latecomer deals again with the seat while nothing has been won, and books it after that.
func (p *play) latecomer(t *Table, seat int) {
	game := p.game
	if game.Rings == 0 && !game.Racing() && !game.Cards.Over() {
		joined := game.Lineup.Humans()
		joined[seat-1] = true
		t.cue(sounds.Join)
		t.abandon()
		t.deal(t.options, t.lineup(joined), nil, false)
	} else if !t.party.Booked[seat-1] {
		t.party.Booked[seat-1] = true
		if !game.Racing() {
			t.cue(sounds.Join)
		}
	}
}

func (p *play) release(t *Table, seat int, _ bool) { p.bells.release(seat) }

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

func (p *play) patience(t *Table) time.Duration {
	if game := p.game; game.Lineup.Humans() == (party.Marks{}) || game.Cards.Over() || game.Racing() {
		return never
	}
	return t.settings.Idle
}

func (p *play) next(t *Table) timeline.Next[func(*play, *Table)] {
	game, heldAt := p.game, p.heldAt()
	next := timeline.Next[func(*play, *Table)]{Moment: timeline.Never}
	switch {
	case game.Cards.Over() && heldAt != never:
		next.Consider(timeline.Timer(heldAt), func(p *play, t *Table) { t.enter(newResult(t, p.game, true)) })
	case game.Cards.Over():
		next.Consider(timeline.Timer(game.Verdict.Until), func(p *play, t *Table) { t.enter(newResult(t, p.game, p.pauseWanted)) })
	case game.Racing():
		next.Consider(game.Due(false), (*play).advance)
	case p.pauseWanted:
		next.Consider(timeline.Moment{At: t.now, Rank: timeline.RankCard}, (*play).pause)
	default:
		// No card comes and no last chance runs out under hands that are busy asking for a pause.
		next.Consider(game.Due(heldAt != never), (*play).advance)
		next.Consider(timeline.Timer(heldAt), (*play).pauseByBells)
		if idleAt := t.idleAt(); !p.asking && idleAt != never {
			next.Consider(timeline.Timer(idleAt-stillThere), (*play).ask)
		}
		if p.flashing {
			next.Consider(timeline.Timer(game.Verdict.Until), func(p *play, _ *Table) { p.flashing = false })
		}
	}
	return next
}

func (p *play) due(t *Table) timeline.Moment { return p.next(t).Moment }

func (p *play) wake(t *Table) { p.next(t).Do(p, t) }

func (p *play) advance(t *Table) {
	outcome := p.game.Wake(t.now, p.heldAt() != never)
	t.follow(outcome)
	if outcome.Decided {
		p.flashing = p.game.Verdict.Right
	}
}

func (p *play) ask(t *Table) {
	p.asking = true
	t.cue(sounds.Nudge)
}

// pauseByBells takes back the bookings of those who only borrowed a free seat's bell for it.
func (p *play) pauseByBells(t *Table) {
	for i, down := range p.bells.down {
		if down {
			t.party.Booked[i] = p.bookedBefore[i]
		}
	}
	p.pause(t)
}

func (p *play) pause(t *Table) {
	p.game.Stop(t.now)
	t.enter(newPaused(t, pausedMenu))
}

func (p *play) show(t *Table, frame *Frame) {
	game := p.game
	t.showMatch(&frame.View, game)
	if !game.Racing() {
		frame.View.Hold = holdSpan(p.heldAt(), longHold)
	}
	if idleAt := t.idleAt(); p.asking && idleAt != never {
		frame.View.StillThere = display.Span{From: idleAt - stillThere, To: idleAt}
	}
	if p.flashing {
		frame.Lamps[game.Verdict.Seat-1] = Flashing
	} else if turn := game.Cards.Turn(); turn != 0 {
		frame.Lamps[turn-1] = Lit
	}
}
