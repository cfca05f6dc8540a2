package evdev

import (
	"errors"
	"slices"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"halligalli/hal"
)

// From linux/input.h and input-event-codes.h.
const (
	eviocgprop    = 0x80044509
	eviocgbitAxes = 0x80044523
	eviocgabs     = 0x80184540 // plus the axis's number

	isAccelerometer = 1 << 6
)

// An axis presses the key at one end when it is pressAt eighths of the way there from the other end.
// It releases that key when it is back at releaseAt eighths.
const pressAt, releaseAt = 6, 5

const (
	// slowestPress is the longest that a press takes from releaseAt to pressAt. Anything slower is drift.
	slowestPress = 500 * time.Millisecond
	// stickRestTime is how long an axis must stay in its middle to be a stick, and no trigger.
	stickRestTime = time.Second
)

// axisRange is struct input_absinfo.
type axisRange struct {
	value, minimum, maximum int32
	_                       [3]int32
}

// An axis of a stick, a d-pad or a trigger is two keys, one at each end.
type axis struct {
	axisRange
	number int
	// ends has the low end first.
	ends [2]axisEnd
	// isTrigger is true of an axis that rests at its low end, which is then no key.
	isTrigger bool
	// middleSince is when the axis came clear of both ends, or hal.Never.
	middleSince time.Duration
}

type axisEnd struct {
	// near is true while the axis is beyond releaseAt, and nearSince is when it got there.
	// reached is true once it has also passed pressAt.
	near, reached bool
	nearSince     time.Duration
	// pressed is true from a KeyDown to its KeyUp.
	pressed bool
}

// move appends the events of a new value. If the value was looked up, the axis may have had it for long, so it presses nothing.
func (a *axis) move(events []hal.USBEvent, report hal.USBEvent, value int32, lookedUp bool) []hal.USBEvent {
	span, fromLow := int64(a.maximum)-int64(a.minimum), int64(value)-int64(a.minimum)
	if report.At-stickRestTime >= a.middleSince {
		a.isTrigger = false
	}
	for side, travel := range [...]int64{span - fromLow, fromLow} {
		end := &a.ends[side]
		report.Code = hal.AxisCode(a.number, side == 1)
		switch {
		case 8*travel <= releaseAt*span:
			if end.pressed {
				report.Kind = hal.KeyUp
				events = append(events, report)
			}
			*end = axisEnd{}
			continue
		case !end.near:
			end.near = true
			end.nearSince = report.At
		}
		if !end.reached && 8*travel >= pressAt*span {
			end.reached = true
			isRest := side == 0 && a.isTrigger
			end.pressed = !lookedUp && !isRest && report.At-end.nearSince <= slowestPress
			if end.pressed {
				report.Kind = hal.KeyDown
				events = append(events, report)
			}
		}
	}
	if lookedUp && !a.ends[0].pressed {
		a.isTrigger = a.ends[0].reached
	}
	a.middleSince = min(a.middleSince, report.At)
	if a.ends[0].near || a.ends[1].near {
		a.middleSince = hal.Never
	}
	return events
}

// hasJoystickKeys tells a gamepad or an encoder from a touch screen, a tablet or a mouse.
func (d *device) hasJoystickKeys() bool {
	return slices.ContainsFunc(d.Codes, func(code int) bool { return code >= 288 && code <= 319 || code >= 704 && code <= 743 })
}

// describeAxes adds the keys of a game controller's axes to its Codes. A motion sensor's axes get none.
func (d *device) describeAxes() error {
	var properties, present uint32
	err := errors.Join(d.ioctl(eviocgprop, unsafe.Pointer(&properties)), d.ioctl(eviocgbitAxes, unsafe.Pointer(&present)))
	if err != nil || properties&isAccelerometer != 0 || !d.hasJoystickKeys() {
		return err
	}
	for number := range hal.Axes {
		if present>>number&1 == 1 {
			d.Codes = append(d.Codes, hal.AxisCode(number, false), hal.AxisCode(number, true))
		}
	}
	return nil
}

// watchAxes has the kernel report only the axes that have one of the codes. The others stay masked, because
// those of a cheap encoder jitter in every report, which would wake the loop and fill the kernel's queue.
func (d *device) watchAxes(codes []int) error {
	var mask uint64
	var errs []error
	for number, a := range d.axes {
		low, high := hal.AxisCode(number, false), hal.AxisCode(number, true)
		if !slices.Contains(d.Codes, low) || !slices.Contains(codes, low) && !slices.Contains(codes, high) {
			d.axes[number] = nil
			continue
		}
		mask |= 1 << number
		if a == nil {
			d.axes[number] = &axis{number: number, middleSince: hal.Never}
			_, err := d.lookUp(nil, d.axes[number])
			errs = append(errs, err)
		}
	}
	return errors.Join(append(errs, d.setMask(unix.EV_ABS, mask))...)
}

func (d *device) lookUp(events []hal.USBEvent, a *axis) ([]hal.USBEvent, error) {
	if err := d.ioctl(eviocgabs+uintptr(a.number), unsafe.Pointer(&a.axisRange)); err != nil {
		return events, err
	}
	return a.move(events, hal.USBEvent{At: d.host.Clock.Now(), Device: &d.USBDevice}, a.value, true), nil
}
