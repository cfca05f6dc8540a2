package bootfs

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"halligalli/hal"
)

// pinClaim is the pins that one setting of config.txt takes.
type pinClaim struct {
	purpose purpose
	pins    pins
	// shared has the pins of a bus, which the table's screen may use at the same time.
	shared pins
	// movedBy names the parameter that moves a pin, if there is one.
	movedBy map[hal.Pin]string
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

// claimOf returns the claim of a setting that is not an overlay. A dtparam must have a single parameter.
func claimOf(setting string) pinClaim {
	if parameter, isParameter := strings.CutPrefix(setting, "dtparam="); isParameter {
		name, value, _ := strings.Cut(parameter, "=")
		switch {
		case !isOn(value):
			return pinClaim{}
		case name == "spi":
			return pinClaim{shared: spi0}
		case name == "act_led_gpio" || name == "pwr_led_gpio":
			return pinClaim{pins: pins{pinOf(value)}}
		default:
			return pinClaim{pins: baseParameters[name]}
		}
	}
	if setting == "enable_uart=1" {
		return pinClaim{pins: serial}
	}
	var c pinClaim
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

// findOverlay returns an overlay without pins for a name that it does not know.
func findOverlay(name string) overlay {
	for _, o := range overlays {
		for pattern := range strings.FieldsSeq(o.names) {
			if matches, _ := path.Match(pattern, strings.TrimSuffix(name, "-overlay")); matches {
				return o
			}
		}
	}
	return overlay{}
}

// claimOfOverlay asks the list of overlays and, unless that has the very name, the overlay's file too.
func (p *Partition) claimOfOverlay(name string, parameters []string) pinClaim {
	listed := findOverlay(name)
	c := listed.claim(parameters)
	if slices.Contains(strings.Fields(listed.names), strings.TrimSuffix(name, "-overlay")) {
		return c
	}
	compiled := p.compiledClaim(name, parameters)
	if listed.names == "" {
		compiled.purpose = vitalPart // for all that setup knows
		return compiled
	}
	c.pins = append(c.pins, compiled.pins...)
	return c
}

// claim returns the pins that the overlay takes with these parameters, such as "gpiopin=17".
func (o overlay) claim(parameters []string) pinClaim {
	c := pinClaim{purpose: o.purpose, movedBy: map[hal.Pin]string{}}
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
		case pair != nil && o.names != "":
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
		c.movedBy[moved[name]] = name
	}
	return c
}

// overlap lists the uses whose pins the claim takes.
func (c pinClaim) overlap(uses []hal.Use) (taken []hal.Use) {
	for _, use := range uses {
		sharesBus := use.Role == hal.Bus
		if slices.Contains(c.pins, use.Pin) || slices.Contains(c.shared, use.Pin) && !sharesBus {
			taken = append(taken, use)
		}
	}
	return taken
}
