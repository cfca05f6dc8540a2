package usb

import (
	"slices"
	"time"

	"halligalli/hal"
)

const (
	// bounceTime keeps one slap on two keys from answering two questions.
	bounceTime = 300 * time.Millisecond
	// repeatTime keeps somebody who tries the new button once more from skipping the next.
	repeatTime = 2 * time.Second
)

// deviceKey is one key of one device.
type deviceKey struct {
	device *hal.USBDevice
	code   int
}

// A lesson asks for one button after the other: the bells, then the flip buttons of the seats that
// got a bell, then the menu button. Pressing a key that is already assigned skips the rest of that kind.
type lesson struct {
	// remaining lists the buttons still to be asked for, the present one first.
	remaining []hal.Button
	answers   [hal.ButtonCount]deviceKey
	// latest is the key that answered the previous question. It is zero if that question was skipped.
	latest deviceKey
	// askedAt is when the present question was asked.
	askedAt time.Duration
	// held is the key that ended the previous question, while it is still down. releasedAt is when it came up.
	held       deviceKey
	releasedAt time.Duration
}

// newLesson asks for the given buttons.
func newLesson(wanted []hal.Button, now time.Duration) *lesson {
	return &lesson{remaining: slices.Compact(slices.Sorted(slices.Values(wanted))), askedAt: now, releasedAt: now}
}

// question is the button to press now. asking is false once the lesson is over.
func (l *lesson) question() (_ hal.Button, asking bool) {
	if len(l.remaining) == 0 {
		return 0, false
	}
	return l.remaining[0], true
}

// has reports whether a button has been assigned a key.
func (l *lesson) has(b hal.Button) bool { return l.answers[b].device != nil }

// take handles an event, and reports whether it answered or skipped the question.
func (l *lesson) take(e hal.USBEvent) bool {
	key := deviceKey{e.Device, e.Code}
	if e.Kind == hal.KeyUp && key == l.held {
		l.held = deviceKey{}
		l.releasedAt = e.At
	}
	asked, asking := l.question()
	if !asking || e.Kind != hal.KeyDown || !isForGames(e.Device) {
		return false
	}
	elapsed := e.At - l.askedAt
	if elapsed < bounceTime || key == l.latest && elapsed < repeatTime || l.isSideEffect(e) {
		return false
	}
	if slices.Contains(l.answers[:], key) {
		l.skipKindOf(asked)
		l.latest = deviceKey{}
	} else {
		l.answers[asked] = key
		l.latest = key
		l.remaining = l.remaining[1:]
	}
	l.askedAt = e.At
	l.held = key
	return true
}

// isSideEffect reports whether an axis may have moved only because of the answer before. Some triggers are both
// a key and an axis, and a stick that is pushed askew or springs back reaches a second end.
func (l *lesson) isSideEffect(e hal.USBEvent) bool {
	return hal.IsAxisCode(e.Code) && (l.held.device == e.Device || e.At-l.releasedAt < bounceTime)
}

// skipKindOf drops the remaining bells, flip buttons or menu button. A skipped bell also skips its flip button.
func (l *lesson) skipKindOf(asked hal.Button) {
	skipped := slices.DeleteFunc(slices.Clone(l.remaining), func(b hal.Button) bool {
		return b.IsBell() != asked.IsBell() || (b == hal.Menu) != (asked == hal.Menu)
	})
	l.remaining = slices.DeleteFunc(l.remaining, func(b hal.Button) bool {
		return slices.Contains(skipped, b) || b != hal.Menu && slices.Contains(skipped, hal.Bell(b.Seat()))
	})
}

// isWorthKeeping is false of an unfinished lesson that has only its first bell. That may have been a stray
// press, and would leave a table on which only that bell works.
func (l *lesson) isWorthKeeping() bool {
	answers := slices.DeleteFunc(slices.Clone(l.answers[:]), func(key deviceKey) bool { return key.device == nil })
	asked, _ := l.question()
	return len(answers) > 1 || len(answers) == 1 && !asked.IsBell()
}

func (l *lesson) uses(d *hal.USBDevice) bool {
	return slices.ContainsFunc(l.answers[:], func(s deviceKey) bool { return s.device == d })
}

// keys gives the answers as a config names them. A key has its port if another of the plugged
// devices has the same code.
func (l *lesson) keys(plugged []*hal.USBDevice) (keys [hal.ButtonCount]hal.Key) {
	for b, answer := range l.answers {
		if answer.device == nil {
			continue
		}
		keys[b].Code = answer.code
		ambiguous := slices.ContainsFunc(plugged, func(d *hal.USBDevice) bool {
			return d.Port != answer.device.Port && slices.Contains(d.Codes, answer.code)
		})
		if ambiguous {
			keys[b].Port = answer.device.Port
		}
	}
	return keys
}
