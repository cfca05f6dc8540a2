package hal

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Key is a button on a USB device. The zero Key means that there is no key.
type Key struct {
	// Code is Linux's number for the key, an AxisCode, or AnyCode.
	Code int
	// Port, unless it is empty, tells identical devices apart. It is a USBDevice's Port, or the
	// end of one from a hyphen on, such as "1.2".
	Port string
}

// AnyCode leaves it to the table to choose the key, from what it knows or learns of a device.
const AnyCode = -1

// lastCode is Linux's KEY_MAX.
const lastCode = 767

// Axes is how many of Linux's axes can be keys: those of sticks, triggers, wheels and d-pads.
const Axes = 24

const firstAxisCode = 1000

// AxisCode is the code of the key at the low or the high end of an axis. Configs and learned layouts store it.
func AxisCode(axis int, high bool) int {
	if high {
		return firstAxisCode + 2*axis + 1
	}
	return firstAxisCode + 2*axis
}

// IsAxisCode reports whether a key is the end of an axis.
func IsAxisCode(code int) bool { return code >= firstAxisCode && code < firstAxisCode+2*Axes }

// String gives the key as the config has it: "usb:288", "usb:288@1.2", or "usb" for AnyCode.
func (k Key) String() string {
	switch {
	case k.Code == AnyCode:
		return "usb"
	case k.Port == "":
		return "usb:" + strconv.Itoa(k.Code)
	}
	return fmt.Sprintf("usb:%d@%s", k.Code, k.Port)
}

// MatchesPort reports whether a device on that port can have the key.
func (k Key) MatchesPort(port string) bool {
	// Linux's own listings add the device's interface, as in "usb-3f980000.usb-1.2/input0".
	wanted, _, _ := strings.Cut(k.Port, "/input")
	return wanted == "" || strings.HasSuffix(strings.ToLower("-"+port), strings.ToLower("-"+wanted))
}

// USBDevice is something with keys that is plugged in, such as an arcade encoder or a keyboard.
// It never changes.
type USBDevice struct {
	Name string
	// Model is the vendor's and the product's number, such as "0079:0006".
	Model string
	// Port names the socket, such as "usb-3f980000.usb-1.2". It is the same after a restart.
	Port string
	// Codes lists its keys in ascending order, with those of a game controller's axes.
	Codes []int
	// Interval is the time from one of its reports to the next, or 0 if that is not known.
	Interval time.Duration
}

// USBEvent is something that a device did. The keys of one report have the same At, and their
// order says nothing about which was first.
type USBEvent struct {
	At     time.Duration
	Device *USBDevice
	Kind   USBEventKind
	// Code is the key of a KeyDown, KeyHeld or KeyUp.
	Code int
}

// USBEventKind tells USBEvents apart.
type USBEventKind uint8

const (
	// Plugged comes before a device's keys.
	Plugged USBEventKind = iota
	// Unplugged ends its events, unless it is Plugged again. No KeyUp comes for the keys that were down.
	Unplugged
	// KeyDown is a press. A keyboard's auto-repeat is not reported.
	KeyDown
	// KeyHeld is a key that went down at an unknown time: before the device was plugged in, or while events were lost.
	KeyHeld
	// KeyUp follows a KeyDown or a KeyHeld.
	KeyUp
)

// USB is the devices with keys, as they come and go. It does not say which Button a key is.
type USB interface {
	// Read appends the events that have arrived, without blocking. The first call has the devices
	// that were there at the start. Call it after each Buttons.Read, from the same goroutine:
	// Buttons.Wait does not block while there are events.
	Read(events []USBEvent) []USBEvent
	// Grab keeps a device's keys from the console and from other programs. It fails if another program has grabbed the device.
	// If the Board allows that, a keyboard's Ctrl+Alt+F2 still opens a login. The keyboard is then
	// Unplugged until the login gives it back.
	// Call Grab from Read's goroutine.
	Grab(device *USBDevice) error
	// WatchAxes makes Read report the device's axes that have one of the codes, and no others. At first it reports
	// none. An axis has no KeyHeld. Call WatchAxes from Read's goroutine.
	WatchAxes(device *USBDevice, codes []int)
	// Light switches the lamp in a key, if the key has one. It is safe for concurrent use.
	Light(device *USBDevice, code int, on bool) error
}

func (w Wiring) keyFaults() (faults []Fault) {
	for b, key := range w.Keys {
		if key == (Key{}) || key.Code == AnyCode {
			continue
		}
		fault := Fault{Key: Button(b).ConfigKey(), Value: quote(key.String()), Pin: NoPin}
		for other, earlier := range w.Keys[:b] {
			if earlier.Code == key.Code && (earlier.MatchesPort(key.Port) || key.MatchesPort(earlier.Port)) {
				fault.ClashesWith = Button(other).ConfigKey()
				fault.Why = "that key is also " + fault.ClashesWith + "; keys of two devices each need their @PORT"
			}
		}
		if (key.Code < 1 || key.Code > lastCode) && !IsAxisCode(key.Code) {
			fault.Why = fmt.Sprintf("Linux's key codes are 1 to %d, and those of axes %d to %d", lastCode, firstAxisCode, AxisCode(Axes-1, true))
		}
		if fault.Why != "" {
			fault.Why += "; `halligalli buttons` writes these lines for you"
			faults = append(faults, fault)
		}
	}
	return faults
}
