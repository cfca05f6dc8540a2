package sim

import (
	"slices"
	"time"

	"halligalli/hal"
)

// pluggedDevice is a USB device with the key that stands for each button.
type pluggedDevice struct {
	*hal.USBDevice
	codes map[hal.Button]int
	lit   map[int]bool
	// watched has the codes of the axes that are reported.
	watched []int
}

// PlugIn connects a USB device, and routes the given buttons to its keys. Press, Release and the like
// then move those keys instead of the pins, and are reported once in the device's Interval.
// A button that is already pressed becomes a held key. The wiring must have Keys, or nobody reads the device.
func (b *Board) PlugIn(device hal.USBDevice, codes map[hal.Button]int) (pullOut func()) {
	s := b.switches
	d := &pluggedDevice{USBDevice: &device, codes: codes, lit: map[int]bool{}}
	s.update(func() {
		s.devices = append(s.devices, d)
		s.queueUSB(d, hal.Plugged, 0, b.Clock.Now())
		for button := range hal.Button(hal.ButtonCount) {
			if code, has := codes[button]; has && s.closedBy[button] != 0 && !hal.IsAxisCode(code) {
				s.queueUSB(d, hal.KeyHeld, code, b.Clock.Now())
			}
		}
	})
	return func() {
		s.update(func() {
			if i := slices.Index(s.devices, d); i >= 0 {
				s.devices = slices.Delete(s.devices, i, i+1)
				s.queueUSB(d, hal.Unplugged, 0, b.Clock.Now())
			}
		})
		b.showLamps()
	}
}

// deviceOf is the device that a button is routed to, or nil.
func (s *switches) deviceOf(b hal.Button) *pluggedDevice {
	for _, d := range s.devices {
		if _, has := d.codes[b]; has {
			return d
		}
	}
	return nil
}

// nextReport is when the device reports something that happens at that time.
func (d *pluggedDevice) nextReport(at time.Duration) time.Duration {
	if d.Interval == 0 {
		return at
	}
	return (at + d.Interval - 1).Truncate(d.Interval)
}

// reportKey queues a key's change. A change that is undone within the same report is never seen.
func (s *switches) reportKey(d *pluggedDevice, c change) {
	code := d.codes[c.button]
	if hal.IsAxisCode(code) && !slices.Contains(d.watched, code) {
		return
	}
	kind := hal.KeyUp
	if c.closed {
		kind = hal.KeyDown
	}
	undone := slices.IndexFunc(s.usbEvents, func(e hal.USBEvent) bool {
		return e.At == c.at && e.Device == d.USBDevice && e.Code == code && e.Kind != hal.KeyHeld
	})
	if undone >= 0 {
		s.usbEvents = slices.Delete(s.usbEvents, undone, undone+1)
	} else {
		s.queueUSB(d, kind, code, c.at)
	}
}

func (s *switches) queueUSB(d *pluggedDevice, kind hal.USBEventKind, code int, at time.Duration) {
	if s.wiring.TakesUSB() {
		s.usbEvents = append(s.usbEvents, hal.USBEvent{At: at, Device: d.USBDevice, Kind: kind, Code: code})
	}
}

// usbPorts is the board's hal.USB.
type usbPorts struct{ board *Board }

func (u usbPorts) Read(events []hal.USBEvent) []hal.USBEvent {
	s := u.board.switches
	s.mu.Lock()
	defer s.mu.Unlock()
	events = append(events, s.usbEvents...)
	s.usbEvents = s.usbEvents[:0]
	return events
}

func (usbPorts) Grab(*hal.USBDevice) error { return nil }

func (u usbPorts) WatchAxes(device *hal.USBDevice, codes []int) {
	s := u.board.switches
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, d := range s.devices {
		if d.USBDevice == device {
			d.watched = codes
		}
	}
}

// Light gives every key a lamp, which Board.Lit shows at the seat whose bell is routed to that key.
func (u usbPorts) Light(device *hal.USBDevice, code int, on bool) error {
	s := u.board.switches
	s.mu.Lock()
	for _, d := range s.devices {
		if d.USBDevice == device {
			d.lit[code] = on
		}
	}
	s.mu.Unlock()
	u.board.showLamps()
	return nil
}

func (s *switches) litKeys() (lit [hal.Seats]bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i := range lit {
		if d := s.deviceOf(hal.Bell(i + 1)); d != nil {
			lit[i] = d.lit[d.codes[hal.Bell(i+1)]]
		}
	}
	return lit
}
