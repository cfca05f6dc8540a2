// Package gesture tells taps of the bells from holds. One Recognizer serves every mode, so a gesture
// works the same way on every screen.
package gesture

import (
	"slices"
	"time"

	"halligalli/hal"
)

// The option "hold" can make both holds longer.
const (
	// ShortHold chooses a line of a menu.
	ShortHold = time.Second
	// LongHold leaves what the players are doing, such as the lobby, a game or the quiz.
	LongHold = 2 * time.Second
	// ProgressDelay is how long a bell is down before the screen shows the progress of its hold.
	ProgressDelay = 300 * time.Millisecond
)

// Kind tells events apart.
type Kind uint8

// Every button gives a Press. The other kinds come from bells only.
const (
	// Press is a button going down. For a bell it is still undecided whether this is a tap or a hold.
	Press Kind = iota
	// Tap is a bell that came up before it became a hold.
	Tap
	// Hold is a bell that has been down for the hold time. Bells that are held together give one Hold.
	Hold
	// Release is a bell that came up after it was decided, or after it was ignored.
	Release
	// Fault is a bell that turned out to be stuck or noisy, so its press meant nothing.
	Fault
)

// Down is a Button that went down At a time.
type Down struct {
	Button hal.Button
	At     time.Duration
}

// Event is something that a hand did.
type Event struct {
	Kind Kind
	// Down is the press that the event belongs to.
	Down
	// Overlapped is true for a Tap during the undecided press of another bell that went down earlier.
	// A menu ignores such a tap, so that the cursor stays on the line that is being chosen.
	Overlapped bool
	// Group lists, for a Tap or a Hold, the latest press of each bell that overlapped with it, its own included, in order.
	// It is valid until the next press.
	Group []Down
}

// Bell returns the seat of the event's bell, or 0 if the button is not a bell.
func (e Event) Bell() int {
	if !e.Button.IsBell() {
		return 0
	}
	return e.Button.Seat()
}

// IsBellPress reports whether a bell has just gone down.
func (e Event) IsBellPress() bool { return e.Kind == Press && e.Button.IsBell() }

// IsMenuPress reports whether the menu button has just gone down.
func (e Event) IsMenuPress() bool { return e.Kind == Press && e.Button == hal.Menu }

// Recognizer follows the bells. Its zero value is ready to use.
type Recognizer struct {
	pressedAt [hal.ButtonCount]time.Duration
	// undecided lists the presses that may still become a tap or a hold, oldest first.
	undecided []press
	// group lists the presses since the last moment at which none was undecided.
	group []Down
}

type press struct {
	Down
	// inherited is true if the press began in the previous mode. It can become a hold, but not a tap.
	inherited bool
}

// Press records that a button went down.
func (r *Recognizer) Press(button hal.Button, now time.Duration) Event {
	down := Down{button, now}
	r.pressedAt[button] = now
	if button.IsBell() {
		if len(r.undecided) == 0 {
			r.group = r.group[:0]
		}
		r.undecided = append(r.undecided, press{Down: down})
		r.group = slices.DeleteFunc(r.group, func(d Down) bool { return d.Button == button })
		r.group = append(r.group, down)
	}
	return Event{Kind: Press, Down: down}
}

// Release records that a bell came up. It returns a Tap or a Release.
func (r *Recognizer) Release(bell hal.Button) Event {
	event := Event{Kind: Release, Down: Down{bell, r.pressedAt[bell]}}
	if i := r.index(bell); i >= 0 && !r.undecided[i].inherited {
		event.Kind = Tap
		event.Overlapped = i > 0
		event.Group = r.group
	}
	r.Ignore(bell)
	return event
}

// Fault records that a bell is stuck or noisy.
func (r *Recognizer) Fault(bell hal.Button) Event {
	r.Ignore(bell)
	return Event{Kind: Fault, Down: Down{bell, r.pressedAt[bell]}}
}

// HoldDue returns when the oldest undecided press will have lasted holdTime. It returns hal.Never if there
// is no such press, or if holdTime is 0.
func (r *Recognizer) HoldDue(holdTime time.Duration) time.Duration {
	if holdTime == 0 || len(r.undecided) == 0 {
		return hal.Never
	}
	return r.undecided[0].At + holdTime
}

// Hold returns the hold that is due. The other bells that are down are part of it and give nothing more.
func (r *Recognizer) Hold() Event {
	event := Event{Kind: Hold, Down: r.undecided[0].Down, Group: r.group}
	r.IgnoreAll()
	return event
}

// UndecidedSince returns when the seat's bell went down, or hal.Never if it has no undecided press.
func (r *Recognizer) UndecidedSince(seat int) time.Duration {
	if i := r.index(hal.Bell(seat)); i >= 0 {
		return r.undecided[i].At
	}
	return hal.Never
}

// Ignore makes the bell's present press neither a tap nor a hold.
func (r *Recognizer) Ignore(bell hal.Button) {
	if i := r.index(bell); i >= 0 {
		r.undecided = slices.Delete(r.undecided, i, i+1)
	}
}

// IgnoreAll does the same for every bell that is down.
func (r *Recognizer) IgnoreAll() { r.undecided = r.undecided[:0] }

// ChangeMode ignores the presses that were meant for the previous mode. A bell that went down just now,
// and so caused the change, can still become a hold in the new mode.
func (r *Recognizer) ChangeMode(now time.Duration) {
	r.undecided = slices.DeleteFunc(r.undecided, func(p press) bool { return p.At != now })
	for i := range r.undecided {
		r.undecided[i].inherited = true
	}
}

func (r *Recognizer) index(bell hal.Button) int {
	return slices.IndexFunc(r.undecided, func(p press) bool { return p.Button == bell })
}
