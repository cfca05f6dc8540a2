package hal

import "fmt"

// Use is a pin with its job.
type Use struct {
	Pin Pin
	// Job is the config key that takes the pin, such as "seat.2.bell" or "display.spi".
	Job string
	// Signal says what the wire carries, such as "bell 2" or "SPI clock".
	Signal string
	Role   Role
}

// Role is how a pin is driven.
type Role uint8

// Only Input and Output pins are requested as GPIO lines; the kernel's drivers own the others.
const (
	Input Role = iota
	Output
	PWM
	Bus
)

// spiBus lists the pins that an SPI device keeps from other jobs: data out, the clock, and every chip
// select up to its own, which is the last in the list. An overlay frees the higher chip selects, and
// MISO on bus 0 only.
type spiBus struct {
	mosi, clock, miso Pin
	selects           []Pin
}

var spiBuses = map[string]spiBus{
	"/dev/spidev0.0": {10, 11, NoPin, []Pin{8}},
	"/dev/spidev0.1": {10, 11, NoPin, []Pin{8, 7}},
	"/dev/spidev1.0": {20, 21, 19, []Pin{18}},
	"/dev/spidev1.1": {20, 21, 19, []Pin{18, 17}},
	"/dev/spidev1.2": {20, 21, 19, []Pin{18, 17, 16}},
}

// Uses lists every pin in use: seat by seat, then the menu button, the buzzer and the display.
func (w Wiring) Uses() []Use {
	var uses []Use
	add := func(pin Pin, role Role, job, signal string) {
		if pin != NoPin {
			uses = append(uses, Use{Pin: pin, Job: job, Signal: signal, Role: role})
		}
	}
	for seat := 1; seat <= Seats; seat++ {
		for _, b := range []Button{Bell(seat), Flip(seat)} {
			add(w.Buttons[b], Input, b.ConfigKey(), fmt.Sprintf("%s %d", b.kind(), seat))
		}
		add(w.Lamps[seat-1], Output, fmt.Sprintf("seat.%d.lamp", seat), fmt.Sprintf("lamp %d", seat))
	}
	add(w.Buttons[Menu], Input, Menu.ConfigKey(), "menu")
	add(w.Buzzer, PWM, "sound.buzzer", "buzzer")

	d := w.Display
	if d.model() == nil {
		return uses
	}
	if bus, ok := spiBuses[d.SPI]; ok {
		add(bus.mosi, Bus, "display.spi", "SPI data (MOSI)")
		add(bus.clock, Bus, "display.spi", "SPI clock")
		add(bus.selects[len(bus.selects)-1], Bus, "display.spi", "SPI chip select")
	}
	add(d.DC, Output, "display.dc", "display D/C")
	add(d.Reset, Output, "display.reset", "display reset")
	add(d.Backlight, Output, "display.backlight", "backlight")
	return uses
}
