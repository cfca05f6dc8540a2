// Package lock asks one bell for the service code. A tap turns a dial, and a hold enters its digit.
// Any other bell goes to the lobby, so a guest who finds the lock open can still play.
package lock

import (
	"strconv"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/access"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/sounds"
)

const (
	timeout = 10 * time.Second
	// After maxTurns taps on one digit, the bell is taken for somebody drumming who wants to play.
	maxTurns = 20
)

type lock struct {
	mode.Env
	seat        int
	forHostPage bool
	dial, turns int
	entered     string
	// refused is true from a wrong code until the next tap.
	refused bool
	// barred is true if there have been too many wrong codes.
	barred bool
}

// New makes the mode. The right code opens the service menu, or shows the host's page if forHostPage is true.
func New(env mode.Env, seat int, forHostPage bool) mode.Mode {
	return &lock{Env: env, seat: seat, forHostPage: forHostPage}
}

func (*lock) Info() mode.Info { return mode.Info{Name: "lock", HoldTime: gesture.ShortHold} }

func (l *lock) Enter() { l.beginDigit() }

// Hear begins again, because the code may now have fewer digits than have been entered.
func (l *lock) Hear(message mode.Message) bool {
	if message == mode.SettingsChanged {
		l.entered = ""
		l.beginDigit()
	}
	return message == mode.SettingsChanged
}

func (l *lock) beginDigit() {
	l.dial = l.Lock.Spin()
	l.turns = 0
	l.barred = l.Lock.BarredUntil() > l.Now
}

func (l *lock) Handle(e gesture.Event) {
	isDialling := e.Bell() == l.seat && l.turns < maxTurns && !l.barred
	switch {
	case (e.IsBellPress() || e.IsMenuPress()) && !isDialling:
		l.Go.Lobby(mode.ArrivalBy(e))
	case e.Kind == gesture.Tap:
		l.dial = (l.dial + 1) % 10
		l.turns++
		l.refused = false
		l.Cue(sounds.Tick)
	case e.Kind == gesture.Hold:
		l.enterDigit()
	}
}

func (l *lock) enterDigit() {
	l.entered += strconv.Itoa(l.dial)
	l.refused = false
	switch {
	case len(l.entered) < l.Lock.Digits():
		l.Cue(sounds.Join)
		l.beginDigit()
	case l.Lock.Try(l.entered, l.Now):
		l.Cue(sounds.Bell)
		l.open()
	default:
		l.entered = ""
		l.refused = true
		l.Cue(sounds.Wrong)
		l.beginDigit()
	}
}

func (l *lock) open() {
	if l.forHostPage {
		l.Go.Invitation(nil)
	} else {
		l.Go.Service()
	}
}

func (l *lock) Due() timeline.Moment { return timeline.Timer(l.IdleSince() + l.Wait(timeout)) }

func (l *lock) Wake() { l.Go.Lobby(mode.Arrival{}) }

func (l *lock) Show(frame *views.Frame) {
	view := &frame.View
	view.Scene = viewdata.Service
	view.Service = viewdata.ServicePage{
		Name:        viewdata.LockPage,
		Digits:      l.Lock.Digits(),
		Entered:     len(l.entered),
		Dial:        l.dial,
		Refused:     l.refused,
		ForHostPage: l.forHostPage,
	}
	if l.barred {
		view.Service.Name = viewdata.BarredPage
		view.Countdown = viewdata.Span{From: l.Lock.BarredUntil() - access.TryInterval, To: l.Lock.BarredUntil()}
	}
	frame.Lamps[l.seat-1] = views.Lit
}
