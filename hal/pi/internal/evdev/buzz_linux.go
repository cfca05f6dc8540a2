package evdev

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"golang.org/x/sys/unix"

	"halligalli/hal/pi/internal/finding"
	"halligalli/hal/pi/internal/kernel"
)

// buzzLamps are the codes of a Buzz set's large buttons, whose lamps Linux calls buzz1 to buzz4.
var buzzLamps = [...]int{704, 709, 714, 719}

// light looks for the lamp each time, because the driver may add it after the keys.
func (d *device) light(code int, on bool) error {
	handset := slices.Index(buzzLamps[:], code)
	if handset < 0 || d.lit[handset].Load() == on {
		return nil
	}
	for _, path := range d.host.Glob(fmt.Sprintf("%s/leds/*::buzz%d/brightness", d.parent(), handset+1)) {
		if err := setLED(d.host, path, on); err != nil {
			return err
		}
		d.lit[handset].Store(on)
	}
	return nil
}

// setLED ignores a lamp that has just been unplugged.
func setLED(h *kernel.Host, path string, on bool) error {
	err := h.WriteInt(path, bit(on))
	if err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, unix.ENODEV) {
		return nil
	}
	return finding.NewError("usb", "cannot switch a Buzz handset's lamp", "install the package, whose udev rule allows it, or use sudo").CausedBy(err)
}

// TurnOffLamps puts out the lamps that a crashed process has left on.
func TurnOffLamps(h *kernel.Host) (err error) {
	for _, path := range h.Glob("/sys/class/leds/*::buzz?/brightness") {
		err = errors.Join(err, setLED(h, path, false))
	}
	return err
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
