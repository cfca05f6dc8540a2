// Package lobby gathers the players, and deals when its countdown ends.
//
// A bell joins as it goes down, so that it answers at once. A later tap leaves, or picks the next person if
// the table knows any. Two quick taps say "ready", but the tap that joins is not one of them. Holding a
// bell opens the shelf, and the lobby begins anew when the shelf closes.
//
// Each change of a seat starts the countdown again, and it is cut short once everybody is ready.
//
// In a rematch the people of the last game keep their seats and their names, however often they tap.
// For them a single tap says "ready".
package lobby

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
	"halligalli/sounds"
)

const (
	// waitTime is the countdown from the latest change.
	waitTime = 10 * time.Second
	// maxTime is the longest that the lobby lasts after the first join. Slow hands get more of both times.
	maxTime = 40 * time.Second
	// minTime counts from the latest change. It lets others join players who are ready at once.
	minTime = 5 * time.Second
	// minKnockTime is the knockTime for hands of the usual speed.
	minKnockTime = 5 * time.Second
	// noticeTime is how long after each change the lobby points out a fixed head start.
	noticeTime = 4 * time.Second
)

type lobby struct {
	mode.Env
	arrival   mode.Arrival
	seats     [engine.MaxSeats]seat
	countdown mode.Countdown
	// dealBy is the latest end of the countdown. It is hal.Never until somebody joins or leaves.
	dealBy time.Duration
}

// New makes the mode.
func New(env mode.Env, arrival mode.Arrival) mode.Mode {
	return &lobby{Env: env, arrival: arrival, dealBy: hal.Never}
}

func (*lobby) Info() mode.Info {
	return mode.Info{Name: "lobby", HoldTime: gesture.LongHold, Interruptible: true}
}

func (l *lobby) Enter() {
	for i := range l.seats {
		l.seats[i].pressedAt = l.Now
		l.seats[i].awaited = l.Plan.Rematch()[i] && !l.arrival.Hurry
	}
	l.restartCountdown(l.Now)
	if l.arrival.Hurry {
		l.countdown = mode.NewCountdown(l.Now, l.Now+mode.CountOfThree)
	}
	for _, press := range l.arrival.Presses {
		if press.Button == hal.Menu {
			l.openOptions()
			return
		}
		l.seats[press.Button.Seat()-1].pressedAt = press.At
		l.join(press.Button.Seat(), press.At)
	}
}

func (l *lobby) Handle(e gesture.Event) {
	switch {
	case e.IsMenuPress():
		l.openOptions()
	case e.IsBellPress():
		l.press(e.Bell())
	case e.Kind == gesture.Tap:
		l.release(e.Bell())
	case e.Kind == gesture.Hold:
		for _, held := range e.Group {
			l.seats[held.Button.Seat()-1].tapPending = false
		}
		l.openOptions()
	case e.Kind == gesture.Fault:
		l.seats[e.Bell()-1].tapPending = false
	case e.Kind == gesture.Release && l.isKnock(e):
		l.Plan.Leave(e.Bell())
		l.Go.Lock(e.Bell(), false)
	}
}

func (l *lobby) openOptions() {
	if !l.Policy.OptionsLocked {
		l.Cue(sounds.Join)
		l.Go.Options()
	}
}

// knockTime is longer than any player presses on purpose, which is for a hold at most. Where the options are
// locked, an operator who holds a bell for that long is asked for the service code. A bell that stays down
// for that long is taken to be jammed, and its seat is not dealt in.
func (l *lobby) knockTime() time.Duration { return max(minKnockTime, l.LongHold()+time.Second) }

// isKnock reports whether the bell that has come up asks for the lock. Nobody else may have joined.
func (l *lobby) isKnock(e gesture.Event) bool {
	others := l.Plan.Joined()
	others[e.Bell()-1] = false
	heldFor := l.Now - l.seats[e.Bell()-1].pressedAt
	return l.Policy.OptionsLocked && heldFor >= l.knockTime() && others.Empty()
}

// noteChange starts the countdown again, from the press that changed a seat.
func (l *lobby) noteChange(number int, at time.Duration) {
	l.seats[number-1].ready = false
	if l.dealBy == hal.Never {
		// The deal may have to wait until a last press has turned out to be a hold or a single tap.
		l.dealBy = at + l.Wait(maxTime) - l.LongHold() - l.Options.Hold().Added()
	}
	l.restartCountdown(max(at, l.countdown.From))
}

func (l *lobby) restartCountdown(from time.Duration) {
	l.countdown = mode.NewCountdown(from, min(from+l.Wait(waitTime), l.dealBy))
}

// hurryIfAllReady cuts the countdown short once everybody who has joined or is expected is ready.
func (l *lobby) hurryIfAllReady() {
	for i, plays := range l.Plan.Joined().With(l.Plan.Rematch()) {
		if plays && !l.seats[i].ready {
			return
		}
	}
	end := max(l.Now+mode.CountOfThree, l.countdown.From+l.Wait(minTime))
	if end < l.countdown.To {
		l.countdown = mode.NewCountdown(l.countdown.From, end)
	}
}

// next returns the seat whose single tap is due next. The seat is 0 if the countdown is due first.
func (l *lobby) next() timeline.Next[int] {
	next := timeline.Next[int]{Moment: timeline.Never}
	dealWaits := false
	for i, seat := range l.seats {
		isDown := l.Gestures.UndecidedSince(i+1) != hal.Never
		if seat.tapPending && !isDown {
			next.Consider(timeline.Timer(seat.doubleUntil), i+1)
		}
		// The deal waits for a press that came in time, until it is clear what the press means.
		if (seat.tapPending || isDown) && seat.pressedAt < l.countdown.To {
			dealWaits = l.countdown.EndsNext()
		}
	}
	if !dealWaits {
		next.Consider(timeline.Timer(l.countdown.Due()), 0)
	}
	return next
}

func (l *lobby) Due() timeline.Moment { return l.next().Moment }

func (l *lobby) Wake() {
	if number := l.next().Do; number != 0 {
		l.singleTap(number)
		return
	}
	l.dropJammedBells()
	isEmpty := l.Plan.Joined().Empty()
	switch {
	case l.countdown.Beep():
		if !isEmpty {
			l.Cue(sounds.Countdown)
		}
	case isEmpty:
		l.Go.Idle()
	default:
		l.Go.Start(l.Dealer.NextOrder)
	}
}

func (l *lobby) dropJammedBells() {
	for i := range l.seats {
		bell := l.Buttons.Status(hal.Bell(i + 1))
		if bell.Down && l.Now-bell.PressedAt >= l.knockTime() {
			l.Plan.Leave(i + 1)
		}
	}
}

func (l *lobby) Show(frame *views.Frame) {
	view := &frame.View
	lineup, people := l.NextLineup(), l.NextPeople()
	view.Scene = viewdata.Lobby
	view.Countdown = l.countdown.Span
	view.Rules = l.NextRules(lineup)
	view.Rematch = !l.Plan.Rematch().Empty()
	view.Picking = l.knowsPeople() && !view.Rematch
	if l.Policy.OptionsLocked {
		view.Hold = viewdata.Span{}
	}
	if !view.Rules.Sprint {
		view.Notice = l.headStartNotice(lineup)
	}
	views.Players(l.Session, view, lineup, people, l.HeadStarts(lineup, people, view.Rules))
	for i, joined := range l.Plan.Joined() {
		seat := &view.Seats[i]
		seat.Booked = false
		seat.Ready = joined && l.seats[i].ready
		if joined {
			frame.Lamps[i] = views.Lit
		}
		if lineup[i] == seating.Nobody {
			offered, _ := l.People.Find(people[i]) // a guest has no name or picture
			seat.Name = offered.Name
			seat.Picture = offered.Picture
		}
	}
}

// headStartNotice names the first player with a fixed head start. That stays with the seat, so the players
// may not know of it.
func (l *lobby) headStartNotice(lineup seating.Lineup) viewdata.Notice {
	for i, headStart := range l.Options.Current().HeadStarts {
		if headStart.IsFixed() && lineup[i] != seating.Nobody {
			shown := viewdata.Span{From: l.countdown.From, To: l.countdown.From + l.Wait(noticeTime)}
			return viewdata.Notice{Seat: i + 1, Why: viewdata.HeadStartFixed, Shown: shown}
		}
	}
	return viewdata.Notice{}
}
