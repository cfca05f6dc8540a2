package script

import (
	"time"

	"halligalli/firmware/internal/game/hotplug"
	"halligalli/firmware/internal/run/usb"
	"halligalli/hal"
)

// resolution returns how finely a button is timed. A button without a pin is on a USB device with the usual poll interval.
func (r *run) resolution(b hal.Button) time.Duration {
	if r.Wiring.Buttons[b] == hal.NoPin && r.Wiring.Has(b) {
		return usb.UsualInterval
	}
	return 0
}

// plugInUSB tells the table which buttons it has. They stay plugged in for the whole script.
func (r *run) plugInUSB() {
	var f hotplug.State
	for i := range f.Seats {
		bell := hal.Bell(i + 1)
		f.Seats[i] = hotplug.Seat{Bell: r.Wiring.Has(bell), Flip: r.Wiring.Has(hal.Flip(i + 1)), Resolution: r.resolution(bell)}
	}
	r.loop.Hotplug = &f
}
