package table

import (
	"time"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/firmware/internal/party"
	"halligalli/firmware/internal/timeline"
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
	usual
	joined    party.Marks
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

func newLobby(t *Table, joined party.Marks) *lobby {
	l := &lobby{joined: joined, bells: gestures{holdFor: longHold}, countdown: newCountdown(t.now, lobbyTime)}
	for i := range l.presses {
		l.presses[i].drumsUntil = t.now + leaveGap
	}
	return l
}

// openLobby answers a press in attract or after a game. Those who booked a seat are in, and so is
// whoever rang.
func (t *Table) openLobby(button hal.Button) {
	l := newLobby(t, t.party.Booked)
	t.party.Booked = party.Marks{}
	for i, booked := range l.joined {
		if booked {
			l.presses[i].drumsUntil = never // their first tap means to join, like everybody's
		}
	}
	t.enter(l)
	l.press(t, button)
	if seat := bellSeat(button); seat != 0 {
		l.presses[seat-1].joined = false
	}
}

func (*lobby) name() string { return "lobby" }

func (l *lobby) press(t *Table, button hal.Button) {
	seat := bellSeat(button)
	if button == hal.Menu {
		l.openOptions(t)
	}
	if seat == 0 {
		return
	}
	l.bells.press(seat, t.now)
	last, sits := l.presses[seat-1], l.joined[seat-1]
	l.presses[seat-1] = lobbyPress{drumsUntil: t.now + leaveGap, joined: !sits, leaves: sits && t.now >= last.drumsUntil}
	if !sits {
		l.change(t, seat, true, t.now)
	}
}

func (l *lobby) release(t *Table, seat int, byHand bool) {
	if l.bells.release(seat) && byHand && l.presses[seat-1].leaves {
		l.change(t, seat, false, l.bells.since[seat-1])
	}
}

func (l *lobby) change(t *Table, seat int, sits bool, at time.Duration) {
	l.joined[seat-1] = sits
	l.countdown = newCountdown(max(at, l.countdown.From), lobbyTime)
	if sits {
		t.cue(sounds.Join)
	} else {
		t.cue(sounds.Leave)
	}
}

func (l *lobby) due(t *Table) timeline.Moment {
	// The deal waits for a bell that went down in time to become a tap or a hold.
	if _, since := l.bells.longest(); l.countdown.beatsLeft == 0 && since < l.countdown.To {
		return timeline.Timer(l.bells.due())
	}
	return timeline.Timer(min(l.bells.due(), l.countdown.due()))
}

func (l *lobby) wake(t *Table) {
	if seat := l.bells.held(t.now); seat != 0 {
		if l.presses[seat-1].joined && !t.settings.Kiosk {
			l.joined[seat-1] = false
		}
		l.openOptions(t)
		return
	}
	empty := l.joined == party.Marks{}
	switch {
	case l.countdown.beat(t.now):
		if !empty {
			t.cue(sounds.Countdown)
		}
	case empty:
		t.attract()
	default:
		t.deal(t.options, t.lineup(l.joined), nil, false)
	}
}

func (l *lobby) openOptions(t *Table) {
	if !t.settings.Kiosk {
		t.cue(sounds.Join)
		t.enter(newOptions(t, l.joined))
	}
}

func (l *lobby) show(t *Table, frame *Frame) {
	view := &frame.View
	lineup, odds := t.lineup(l.joined), t.party.Odds
	odds.Seat(lineup)
	t.showPlayers(view, lineup, odds.HeadStarts(&t.settings.Seats, t.options.EvenOdds))
	view.Scene, view.Countdown = display.Lobby, l.countdown.Span
	view.Rules = t.settings.rules(t.options, lineup)
	view.Game.Duel = view.Rules.BellLock
	if !t.settings.Kiosk {
		view.Hold = l.bells.span()
	}
	for i, sits := range l.joined {
		if sits {
			frame.Lamps[i] = Lit
		}
	}
}
