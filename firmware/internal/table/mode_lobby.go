package table

import (
	"time"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/hal"
	"halligalli/sounds"
)

const (
	lobbyTime = 10 * time.Second
	// leaveGap is how long after a seat's last tap the next one leaves, so that drumming does not.
	leaveGap = time.Second
)

// lobby gathers the players. A bell joins as it goes down, so that it answers at once, but leaves
// only as it comes up, since it may be the start of a hold.
type lobby struct {
	t         *Table
	joined    people
	bells     gestures
	presses   [engine.MaxSeats]lobbyPress
	countdown countdown
}

// lobbyPress is a seat's latest.
type lobbyPress struct {
	// Another press before drumsUntil is drumming.
	drumsUntil time.Duration
	// joined is taken back if it becomes a hold; leaves happens if it becomes a tap.
	joined, leaves bool
}

func newLobby(t *Table, joined people) *lobby {
	l := &lobby{t: t, joined: joined, bells: gestures{holdFor: longHold}, countdown: newCountdown(t.now, lobbyTime)}
	for i := range l.presses {
		l.presses[i].drumsUntil = t.now + leaveGap
	}
	return l
}

// openLobby answers a press in attract or after a game. Those who booked a seat are in, and so is
// whoever rang.
func (t *Table) openLobby(button hal.Button) {
	l := newLobby(t, t.evening.booked)
	t.evening.booked = people{}
	for i, booked := range l.joined {
		if booked {
			l.presses[i].drumsUntil = never // their first tap means to join, like everybody's
		}
	}
	t.enter(l)
	l.press(button)
	if seat := bellSeat(button); seat != 0 {
		l.presses[seat-1].joined = false
	}
}

func (*lobby) name() string { return "lobby" }

func (l *lobby) press(button hal.Button) {
	t, seat := l.t, bellSeat(button)
	if button == hal.Menu {
		l.openOptions()
	}
	if seat == 0 {
		return
	}
	l.bells.press(seat, t.now)
	last, sits := l.presses[seat-1], l.joined[seat-1]
	l.presses[seat-1] = lobbyPress{drumsUntil: t.now + leaveGap, joined: !sits, leaves: sits && t.now >= last.drumsUntil}
	if !sits {
		l.change(seat, true, t.now)
	}
}

func (l *lobby) release(seat int, byHand bool) {
	if l.bells.release(seat) && byHand && l.presses[seat-1].leaves {
		l.change(seat, false, l.bells.since[seat-1])
	}
}

func (l *lobby) change(seat int, sits bool, at time.Duration) {
	l.joined[seat-1] = sits
	l.countdown = newCountdown(max(at, l.countdown.From), lobbyTime)
	if sits {
		l.t.cue(sounds.Join)
	} else {
		l.t.cue(sounds.Leave)
	}
}

func (l *lobby) due() moment {
	// The deal waits for a bell that went down in time to become a tap or a hold.
	if _, since := l.bells.longest(); l.countdown.beatsLeft == 0 && since < l.countdown.To {
		return timer(l.bells.due())
	}
	return timer(min(l.bells.due(), l.countdown.due()))
}

func (l *lobby) wake() {
	t := l.t
	if seat := l.bells.held(t.now); seat != 0 {
		if l.presses[seat-1].joined && !t.settings.Kiosk {
			l.joined[seat-1] = false
		}
		l.openOptions()
		return
	}
	empty := l.joined == people{}
	switch {
	case l.countdown.beat(t.now):
		if !empty {
			t.cue(sounds.Countdown)
		}
	case empty:
		t.attract()
	default:
		t.deal(t.lineup(l.joined), nil, false)
	}
}

func (l *lobby) openOptions() {
	if !l.t.settings.Kiosk {
		l.t.cue(sounds.Join)
		l.t.enter(newOptions(l.t, l.joined))
	}
}

func (l *lobby) show(frame *Frame) {
	t, view := l.t, &frame.View
	lineup, learned := t.lineup(l.joined), t.evening.odds
	learned.seat(lineup)
	t.seat(view, lineup, t.headStarts(lineup, &learned))
	view.Scene, view.Countdown = display.Lobby, l.countdown.Span
	view.Game.Duel = t.settings.rules(t.options, lineup).BellLock
	if !t.settings.Kiosk {
		view.Hold = l.bells.span()
	}
	for i, sits := range l.joined {
		if sits {
			frame.Lamps[i] = Lit
		}
	}
}
