// Package pinclaim tells which pins a setting of a Pi's config.txt takes. It has a list of overlays, and reads
// the compiled file of an overlay that the list lacks.
package pinclaim

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"halligalli/hal"
)

// A Claim is the pins that one setting of config.txt takes.
type Claim struct {
	purpose purpose
	pins    pins
	// shared has the pins of a bus, which the table's screen may use at the same time.
	shared pins
	// MovedBy names the parameter that moves a pin, if there is one.
	MovedBy map[hal.Pin]string
}

var (
	spi0      = span(7, 11)
	pinPair   = regexp.MustCompile(`^pins_(\d+)_(\d+)$`)
	otherI2C  = regexp.MustCompile(`^i2c(0|[3-6]|_csi_dsi\d?|-path)$`)
	spiDevice = regexp.MustCompile(`^spi(\d)[-_](\d)$`)
	// gpioLine matches "gpio=3-4,6=op,dh".
	gpioLine = regexp.MustCompile(`^gpio=([\d,-]+)=(.*)$`)
	// gpioBusy matches the modes that make a pin an output, or give it another function.
	gpioBusy = regexp.MustCompile(`\b(op|a\d)\b`)
)

// OfSetting returns the claim of a setting that is not an overlay. A dtparam must have a single parameter.
func OfSetting(setting string) Claim {
	if parameter, isParameter := strings.CutPrefix(setting, "dtparam="); isParameter {
		name, value, _ := strings.Cut(parameter, "=")
		switch {
		case !isOn(value):
			return Claim{}
		case name == "spi":
			return Claim{shared: spi0}
		case name == "act_led_gpio" || name == "pwr_led_gpio":
			return Claim{pins: pins{pinOf(value)}}
		default:
			return Claim{pins: baseParameters[name]}
		}
	}
	if setting == "enable_uart=1" {
		return Claim{pins: serial}
	}
	var c Claim
	gpio := gpioLine.FindStringSubmatch(setting)
	if gpio != nil && gpioBusy.MatchString(gpio[2]) {
		for part := range strings.SplitSeq(gpio[1], ",") {
			ends := strings.Split(part, "-")
			c.pins = append(c.pins, span(pinOf(ends[0]), pinOf(ends[len(ends)-1]))...)
		}
	}
	return c
}

// isOn reads a parameter's value as the firmware does, for which a missing value means on.
func isOn(value string) bool {
	return !slices.Contains([]string{"off", "false", "no", "n", "0", "disabled"}, strings.ToLower(value))
}

// pinOf is NoPin for anything but a small number.
func pinOf(value string) hal.Pin {
	number, err := strconv.ParseUint(value, 0, 8)
	if err != nil {
		return hal.NoPin
	}
	return hal.Pin(number)
}

// FindOverlay returns an overlay without pins for a name that it does not know.
func FindOverlay(name string) Overlay {
	for _, o := range overlays {
		for pattern := range strings.FieldsSeq(o.names) {
			if matches, _ := path.Match(pattern, strings.TrimSuffix(name, "-overlay")); matches {
				return o
			}
		}
	}
	return Overlay{}
}

// OfOverlay returns an overlay's claim from the list. Unless the list has its exact name, it also reads the overlay's file in folder.
func OfOverlay(folder, name string, parameters []string) Claim {
	listed := FindOverlay(name)
	c := listed.Claim(parameters)
	if slices.Contains(strings.Fields(listed.names), strings.TrimSuffix(name, "-overlay")) {
		return c
	}
	compiled := compiledClaim(folder, name, parameters)
	if !listed.IsListed() {
		compiled.purpose = vitalPart // an unknown part may be needed
		return compiled
	}
	c.pins = append(c.pins, compiled.pins...)
	return c
}

// IsListed is false for a name that FindOverlay does not know.
func (o Overlay) IsListed() bool { return o.names != "" }

// Moves reports whether the parameter moves one of the overlay's pins.
func (o Overlay) Moves(parameter string) bool {
	_, moves := o.movable[parameter]
	return moves
}

// Claim returns the pins that the overlay takes with these parameters, such as "gpiopin=17".
func (o Overlay) Claim(parameters []string) Claim {
	c := Claim{purpose: o.purpose, MovedBy: map[hal.Pin]string{}}
	fixed := slices.Clone(o.fixed)
	moved := maps.Clone(o.movable)
	chipSelects := o.chipSelects
	for _, parameter := range parameters {
		name, value, _ := strings.Cut(parameter, "=")
		_, moves := moved[name]
		pair := pinPair.FindStringSubmatch(name)
		device := spiDevice.FindStringSubmatch(name)
		switch {
		case moves:
			moved[name] = pinOf(value)
		case name == "cs" && chipSelects != nil:
			chipSelects = map[string]pins{"0": ce0, "1": ce1}[value]
		case !isOn(value):
		case device != nil && chipSelects != nil:
			chipSelects = map[string]pins{"00": ce0, "01": ce1}[device[1]+device[2]]
		case pair != nil && o.IsListed():
			fixed = pins{pinOf(pair[1]), pinOf(pair[2])}
		case otherI2C.MatchString(name):
			fixed = slices.DeleteFunc(fixed, func(pin hal.Pin) bool { return slices.Contains(i2c, pin) })
		case name == "no_miso":
			fixed = slices.DeleteFunc(fixed, func(pin hal.Pin) bool { return pin == 9 })
		case name == "no-sdmode":
			delete(moved, "sdmode-pin")
		case name == "noints":
			delete(moved, "gpiopin")
		default:
			c.pins = append(c.pins, o.optional[name]...)
		}
	}
	c.pins = slices.Concat(c.pins, fixed, chipSelects)
	if chipSelects != nil {
		c.shared = spi0
	}
	for _, name := range slices.Sorted(maps.Keys(moved)) {
		c.pins = append(c.pins, moved[name])
		c.MovedBy[moved[name]] = name
	}
	return c
}

// Overlap lists the uses whose pins the claim takes.
func (c Claim) Overlap(uses []hal.Use) (taken []hal.Use) {
	for _, use := range uses {
		sharesBus := use.Role == hal.Bus
		if slices.Contains(c.pins, use.Pin) || slices.Contains(c.shared, use.Pin) && !sharesBus {
			taken = append(taken, use)
		}
	}
	return taken
}

// MayBeNeeded reports whether a table with this wiring may need the part that takes the pins.
func (c Claim) MayBeNeeded(w hal.Wiring) bool {
	switch c.purpose {
	case screenPart:
		return w.Display.Panel == hal.Framebuffer
	case soundPart:
		return w.Speaker != "" && !strings.Contains(w.Speaker, "hdmi")
	}
	return c.purpose == vitalPart
}
