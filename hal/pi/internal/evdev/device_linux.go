package evdev

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"halligalli/hal"
	"halligalli/hal/pi/internal/kernel"
)

// From linux/input.h. The ioctls have the same numbers on 32 and 64 bits.
const (
	keyCount   = 0x300
	synDropped = 3
	autoRepeat = 2

	eviocgid      = 0x80084502
	eviocgname    = 0x80004506 | unsafe.Sizeof(deviceText{})<<16
	eviocgphys    = 0x80004507 | unsafe.Sizeof(deviceText{})<<16
	eviocgkey     = 0x80004518 | unsafe.Sizeof(keySet{})<<16
	eviocgbitKeys = 0x80004521 | unsafe.Sizeof(keySet{})<<16
	eviocgrab     = 0x40044590
	eviocsmask    = 0x40104593
	eviocsclockid = 0x400445a0
)

// initialReportTime is how long after it is opened a device takes to say which keys are down already.
// Linux passes those on as if they were pressed just then.
const initialReportTime = 50 * time.Millisecond

// inputEvent is the kernel's. Its stamp is two machine words, whatever the size of a time_t.
type inputEvent struct {
	seconds, microseconds uint
	kind, code            uint16
	value                 int32
}

type deviceText [128]byte

// keySet has a bit for each key code.
type keySet [keyCount / 8]byte

func (s *keySet) has(code int) bool { return s[code/8]>>(code%8)&1 == 1 }
func (s *keySet) toggle(code int)   { s[code/8] ^= 1 << (code % 8) }

// device is one open /dev/input/eventN.
type device struct {
	hal.USBDevice
	host *kernel.Host
	path string
	file *os.File
	fd   int

	openedAt time.Duration
	down     keySet          // the keys that are down according to the events returned so far
	axes     [hal.Axes]*axis // nil for an axis that is not watched
	queue    [64]inputEvent
	lit      [len(buzzLamps)]atomic.Bool

	// announced is true from the device's Plugged event to its Unplugged event.
	announced bool
	// controlsSystem is true if Linux would restart or stop for the device's keys, or let them log in.
	controlsSystem bool
	// grabbed is true once the table has taken the device. lent is true while a login has it all the same.
	grabbed, lent bool
	// functionKey is the number of a Ctrl+Alt+F key that has been read but not acted on yet, or 0.
	functionKey int
}

var errNoKeys = errors.New("the device has no keys")

func openDevice(h *kernel.Host, path string) (*device, error) {
	file, err := h.Open(path, os.O_RDONLY|unix.O_NONBLOCK)
	if err != nil {
		return nil, err
	}
	d := &device{host: h, path: path, file: file, fd: int(file.Fd())}
	if err := errors.Join(d.describe(), d.setUp()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	d.openedAt = h.Clock.Now()
	return d, nil
}

func (d *device) ioctl(request uintptr, argument unsafe.Pointer) error {
	return d.host.Ioctl(uintptr(d.fd), uint(request), argument)
}

func (d *device) describe() error {
	var id struct{ bus, vendor, product, version uint16 }
	var keys keySet
	if err := errors.Join(d.ioctl(eviocgid, unsafe.Pointer(&id)), d.ioctl(eviocgbitKeys, unsafe.Pointer(&keys))); err != nil {
		return err
	}
	for code := range keyCount {
		if keys.has(code) {
			d.Codes = append(d.Codes, code)
		}
	}
	if d.Codes == nil {
		return errNoKeys
	}
	d.Name = d.text(eviocgname)
	d.Model = fmt.Sprintf("%04x:%04x", id.vendor, id.product)
	d.Port, _, _ = strings.Cut(d.text(eviocgphys), "/input")
	d.Interval = d.findInterval()
	d.controlsSystem = controlsSystem(&keys, id.bus)
	return d.describeAxes()
}

// text reads one of the device's strings as a single line. It is empty if the device has none.
func (d *device) text(request uintptr) string {
	var text deviceText
	_ = d.ioctl(request, unsafe.Pointer(&text))
	return strings.Join(strings.Fields(unix.ByteSliceToString(text[:])), " ")
}

// parent is the folder in sysfs of the HID device, or of the USB interface if the driver is not HID's.
func (d *device) parent() string {
	return "/sys/class/input/" + filepath.Base(d.path) + "/device/device"
}

// findInterval asks the USB interface's first incoming endpoint how often it is polled.
func (d *device) findInterval() time.Duration {
	parent, err := filepath.EvalSymlinks(d.host.Path(d.parent()))
	if err != nil {
		return 0
	}
	for _, folder := range []string{parent, filepath.Dir(parent)} {
		endpoints, _ := filepath.Glob(folder + "/ep_8?/interval")
		if len(endpoints) > 0 {
			text, _ := os.ReadFile(endpoints[0])
			interval, _ := time.ParseDuration(strings.TrimSpace(string(text)))
			return interval
		}
	}
	return 0
}

// setUp asks for stamps on the board's clock, and for keys only, until some axes are watched.
func (d *device) setUp() error {
	const kindsOfEvent = unix.EV_SYN
	clock := int32(unix.CLOCK_MONOTONIC)
	return errors.Join(
		unix.SetNonblock(d.fd, true),
		d.setMask(unix.EV_ABS, 0),
		d.setMask(kindsOfEvent, 1<<unix.EV_KEY|1<<unix.EV_ABS),
		d.ioctl(eviocsclockid, unsafe.Pointer(&clock)),
	)
}

// setMask has the kernel pass on only those codes of a kind of event whose bits are set.
func (d *device) setMask(kind uint32, codes uint64) error {
	var pinned runtime.Pinner // the kernel gets the address of codes as a plain number
	pinned.Pin(&codes)
	defer pinned.Unpin()
	mask := struct {
		kind, size uint32
		address    uint64
	}{kind, uint32(unsafe.Sizeof(codes)), uint64(uintptr(unsafe.Pointer(&codes)))}
	return d.ioctl(eviocsmask, unsafe.Pointer(&mask))
}

// read empties the kernel's queue. An error means that the device is gone.
func (d *device) read(events []hal.USBEvent) ([]hal.USBEvent, error) {
	const size = int(unsafe.Sizeof(inputEvent{}))
	lost := false
	for n := size * len(d.queue); n == size*len(d.queue); {
		var err error
		n, err = unix.Read(d.fd, unsafe.Slice((*byte)(unsafe.Pointer(&d.queue)), n))
		if errors.Is(err, unix.EAGAIN) {
			break
		} else if err != nil {
			return events, err
		}
		for _, e := range d.queue[:n/size] {
			// A press that follows lost events may not have been the first, so it does not count either.
			lost = lost || e.kind == unix.EV_SYN && e.code == synDropped
			at := time.Duration(e.seconds)*time.Second + time.Duration(e.microseconds)*time.Microsecond
			stampIsExact := at > d.openedAt+initialReportTime
			switch {
			case lost:
			case e.kind == unix.EV_KEY && e.value != autoRepeat:
				events = d.appendChange(events, at, int(e.code), e.value != 0, stampIsExact)
			case e.kind == unix.EV_ABS && e.code < hal.Axes && d.axes[e.code] != nil:
				events = d.axes[e.code].move(events, hal.USBEvent{At: at, Device: &d.USBDevice}, e.value, !stampIsExact)
			}
		}
	}
	if lost {
		return d.resync(events)
	}
	return events, nil
}

// resync asks which keys are down now, and appends an event for each difference from the events so far.
// The request also removes all key events from the kernel's queue.
func (d *device) resync(events []hal.USBEvent) ([]hal.USBEvent, error) {
	now := d.host.Clock.Now()
	var down keySet
	if err := d.ioctl(eviocgkey, unsafe.Pointer(&down)); err != nil {
		return events, err
	}
	for _, code := range d.Codes {
		if !hal.IsAxisCode(code) {
			events = d.appendChange(events, now, code, down.has(code), false)
		}
	}
	var err error
	for _, a := range d.axes {
		if a != nil && err == nil {
			events, err = d.lookUp(events, a)
		}
	}
	return events, err
}

// appendChange appends an event if the key has changed. stampIsExact is false if it may have changed before at.
func (d *device) appendChange(events []hal.USBEvent, at time.Duration, code int, down, stampIsExact bool) []hal.USBEvent {
	if d.down.has(code) == down {
		return events
	}
	d.down.toggle(code)
	kind := hal.KeyUp
	if down && stampIsExact {
		kind = hal.KeyDown
		d.functionKey = cmp.Or(functionKeyOf(code, &d.down), d.functionKey)
	} else if down {
		kind = hal.KeyHeld
	}
	return append(events, hal.USBEvent{At: at, Device: &d.USBDevice, Kind: kind, Code: code})
}
