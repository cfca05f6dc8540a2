package usb

import (
	"slices"

	"halligalli/hal"
)

// A layout says which button each of a device's key codes is.
type layout map[int]hal.Button

// The codes of the devices that need no lesson, from Linux's input-event-codes.h.
const (
	firstEncoderKey = 288
	encoderKeys     = 12
	firstBuzzKey    = 704
	handsets        = 4
	handsetKeys     = 5
)

// encoderLayout has the six bells on an arcade encoder's first sockets, and the flip buttons on the rest.
func encoderLayout() layout {
	l := layout{}
	for seat := 1; seat <= hal.Seats; seat++ {
		l[firstEncoderKey+seat-1] = hal.Bell(seat)
		l[firstEncoderKey+hal.Seats+seat-1] = hal.Flip(seat)
	}
	return l
}

// buzzLayout makes a handset's large button its bell, and any of the small ones its flip button.
func buzzLayout() layout {
	l := layout{}
	for key := range handsets * handsetKeys {
		seat := key/handsetKeys + 1
		button := hal.Flip(seat)
		if key%handsetKeys == 0 {
			button = hal.Bell(seat)
		}
		l[firstBuzzKey+key] = button
	}
	return l
}

// keyboardLayout has the keys of the simulator's page.
func keyboardLayout() layout {
	const esc, q, w, t, u, o, p, x, c, n, space, left, right = 1, 16, 17, 20, 22, 24, 25, 45, 46, 49, 57, 105, 106
	return layout{
		space: hal.Bell(1), n: hal.Flip(1), x: hal.Bell(2), c: hal.Flip(2), q: hal.Bell(3), w: hal.Flip(3),
		t: hal.Bell(4), u: hal.Flip(4), o: hal.Bell(5), p: hal.Flip(5), left: hal.Bell(6), right: hal.Flip(6),
		esc: hal.Menu,
	}
}

func (l layout) fits(d *hal.USBDevice) bool {
	for code := range l {
		if !slices.Contains(d.Codes, code) {
			return false
		}
	}
	return true
}

// realKeys counts a device's keys without those of its axes.
func realKeys(d *hal.USBDevice) int {
	return len(slices.DeleteFunc(slices.Clone(d.Codes), hal.IsAxisCode))
}

func isKeyboard(d *hal.USBDevice) bool { return keyboardLayout().fits(d) }

func isBuzz(d *hal.USBDevice) bool {
	return realKeys(d) == handsets*handsetKeys && buzzLayout().fits(d)
}

// knownLayout goes by a device's keys and not by its maker, since the same boards are sold under many names.
// It is nil for a device that needs a lesson.
func knownLayout(d *hal.USBDevice) layout {
	switch {
	case isKeyboard(d):
		return keyboardLayout()
	case isBuzz(d):
		return buzzLayout()
	case realKeys(d) == encoderKeys && encoderLayout().fits(d):
		return encoderLayout()
	}
	return nil
}

// namedLayout has the device's keys that the config names.
func namedLayout(w hal.Wiring, d *hal.USBDevice) layout {
	l := layout{}
	for b, key := range w.Keys {
		if slices.Contains(d.Codes, key.Code) && key.MatchesPort(d.Port) {
			l[key.Code] = hal.Button(b)
		}
	}
	return l
}

// gameKeys are the ranges of codes that people play with. A mouse, a touch screen, a television's
// remote control and a speaker's volume keys have none of them, so the table never asks about those.
var gameKeys = [][2]int{
	{16, 25}, {30, 38}, {44, 50}, {57, 57}, // letters and Space
	{257, 265}, // BTN_1 to BTN_9; the media keys of many keyboards claim BTN_0
	{288, 319}, // joysticks and gamepads
	{704, 743}, // BTN_TRIGGER_HAPPY
}

func isForGames(d *hal.USBDevice) bool {
	return slices.ContainsFunc(d.Codes, func(code int) bool {
		return slices.ContainsFunc(gameKeys, func(keys [2]int) bool { return code >= keys[0] && code <= keys[1] })
	})
}

// areIdentical reports whether only their ports tell two devices apart.
func areIdentical(a, b *hal.USBDevice) bool { return a != b && a.Model == b.Model && a.Name == b.Name }
