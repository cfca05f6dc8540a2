package evdev

import "golang.org/x/sys/unix"

// From linux/input-event-codes.h.
const (
	keyLeftCtrl, keyRightCtrl = 29, 97
	keyLeftAlt, keyRightAlt   = 56, 100
	keyF1, keyF10             = 59, 68
	keyPower                  = 116
)

// controlsSystem is true of a keyboard, and of its power key, which is often a device of its own.
// The power button of a Pi 5 is not on USB.
func controlsSystem(keys *keySet, bus uint16) bool {
	return keys.hasCtrl() || keys.hasAlt() || bus == unix.BUS_USB && keys.has(keyPower)
}

func (s *keySet) hasCtrl() bool { return s.has(keyLeftCtrl) || s.has(keyRightCtrl) }
func (s *keySet) hasAlt() bool  { return s.has(keyLeftAlt) || s.has(keyRightAlt) }

// functionKeyOf returns the number of a function key that is pressed with Ctrl and Alt, or 0.
func functionKeyOf(code int, down *keySet) int {
	if !down.hasCtrl() || !down.hasAlt() || code < keyF1 || code > keyF10 {
		return 0
	}
	return code - keyF1 + 1
}

// shareKeyboard grabs a keyboard that must be guarded, acts on its Ctrl+Alt+F keys, and lends it to a login.
// The console must see each key come up that it saw go down, or Ctrl would stick there. So a keyboard is
// taken from the console only while none of its keys is down.
func (u *Devices) shareKeyboard(d *device, atLogin bool) {
	functionKey := d.functionKey
	d.functionKey = 0
	isAtRest := d.down == keySet{}
	if !d.grabbed && isAtRest && u.login.Guarded() {
		d.grabbed = d.grab(true) == nil
	}
	if !d.grabbed {
		return
	}
	if functionKey != 0 {
		u.switchTerminal(functionKey)
	}
	lend := atLogin || d.lent && !isAtRest
	if lend != d.lent {
		d.lent = lend
		_ = d.grab(!lend) // it fails only for a device that has gone, or that a program at the login holds
	}
}

func (u *Devices) switchTerminal(functionKey int) {
	u.workers.Go(func() { u.login.Switch(functionKey) })
}

// grab keeps the device's events from everything else, Linux's own console and SysRq included, or ends that.
func (d *device) grab(on bool) error { return d.host.IoctlInt(d.fd, eviocgrab, bit(on)) }
