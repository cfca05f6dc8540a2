// Package wiring lists and draws which wire goes to which pin.
package wiring

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"halligalli/hal"
)

// part is a kind of thing that wires go to.
type part uint8

const (
	bellPart part = iota
	buttonPart
	buzzerPart
	lampPart
	screenPart
)

// wire leads from a place on the header to a part.
type wire struct {
	header int
	part   part
	// to names the far end. For a screen it is the label that is printed on the module.
	to string
	// configKey is empty for power and ground.
	configKey string
}

var powerPins = map[int]string{
	1: "3.3 V", 17: "3.3 V", 2: "5 V", 4: "5 V",
	6: ground, 9: ground, 14: ground, 20: ground, 25: ground, 30: ground, 34: ground, 39: ground,
}

const ground = "ground"

// These are the header pins for power and ground. Each is near the other pins of its part.
const (
	buttonSupply, buttonGround = 1, 39
	buzzerSupply, buzzerGround = 2, 34
	lampSupply, lampGround     = 4, 14
	screenSupply, screenGround = 17, 20
)

// pinName is "GPIO5", "3.3 V", "5 V" or "ground".
func pinName(header int) string {
	for pin := hal.Pin(0); pin.Header() != 0; pin++ {
		if pin.Header() == header {
			return "GPIO" + strconv.Itoa(int(pin))
		}
	}
	return powerPins[header]
}

func screenLabel(use hal.Use) string {
	switch {
	case use.Job == "display.dc":
		return "DC / RS"
	case use.Job == "display.reset":
		return "RESET / RST"
	case use.Job == "display.backlight":
		return "LED / BL"
	case use.Pin == 10 || use.Pin == 20:
		return "SDI / MOSI"
	case use.Pin == 11 || use.Pin == 21:
		return "SCK / CLK"
	}
	return "CS"
}

// wiresOf lists every wire, part by part, power included.
func wiresOf(w hal.Wiring) []wire {
	var wires []wire
	for _, use := range w.Uses() {
		next := wire{use.Pin.Header(), buttonPart, use.Signal, use.Job}
		switch {
		case strings.HasPrefix(use.Job, "display."):
			next.part = screenPart
			next.to = screenLabel(use)
		case use.Role == hal.PWM:
			next.part = buzzerPart
		case use.Role == hal.Output:
			next.part = lampPart
		case strings.HasSuffix(use.Job, ".bell"):
			next.part = bellPart
		}
		wires = append(wires, next)
	}
	if slices.ContainsFunc(wires, wire.isButton) {
		wires = append(wires, wire{buttonSupply, buttonPart, "all buttons' 10 kΩ", ""}, wire{buttonGround, buttonPart, "all buttons' COM", ""})
	}
	for _, power := range []wire{
		{buzzerSupply, buzzerPart, "buzzer's supply", ""}, {buzzerGround, buzzerPart, "buzzer's ground", ""},
		{lampSupply, lampPart, "lamps' supply", ""}, {lampGround, lampPart, "lamps' ground", ""},
		{screenSupply, screenPart, "VCC", ""}, {screenGround, screenPart, "GND", ""},
	} {
		if len(wiresTo(wires, power.part)) > 0 {
			wires = append(wires, power)
		}
	}
	slices.SortStableFunc(wires, func(a, b wire) int { return cmp.Compare(a.part, b.part) })
	return wires
}

func wiresTo(wires []wire, p part) []wire {
	return slices.DeleteFunc(slices.Clone(wires), func(w wire) bool { return w.part != p })
}

func (w wire) isButton() bool { return w.part == bellPart || w.part == buttonPart }

func (w wire) destination() string {
	if w.part == screenPart {
		return "screen " + w.to
	}
	return w.to
}

// screenNote says what else there is to know about connecting the screen.
func screenNote(d hal.Display) string {
	switch d.Panel {
	case hal.HDMI:
		return "It is on either HDMI port."
	case hal.Framebuffer:
		return "It is on HDMI, or wired as its own driver asks."
	case "pitft-28", "display-hat-mini":
		return "It plugs onto the header and needs no wires."
	}
	if d.Reset == hal.NoPin || d.Backlight == hal.NoPin {
		return "Join an unlisted RESET or LED to VCC; leave the rest unwired."
	}
	return "Leave its SDO / MISO, touch and SD pins unwired."
}

// Table prints the wires with their BCM and header numbers.
func Table(out io.Writer, w hal.Wiring) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	wires := wiresOf(w)
	if len(wires) == 0 {
		fmt.Fprintln(table, "Nothing is wired to the header.")
	} else {
		fmt.Fprintln(table, "Wire to\tHeader pin\tBCM name\tConfig key")
		for _, wire := range wires {
			fmt.Fprintf(table, "%s\t%d\t%s\t%s\n", wire.destination(), wire.header, pinName(wire.header), cmp.Or(wire.configKey, "-"))
		}
		fmt.Fprint(table, "\nHeader pin 1 is in the inner row, at the end of the SD card. The config takes BCM numbers.\n"+
			"A button closes to ground: use its COM and NO terminals.\n")
	}
	fmt.Fprintf(table, "The screen is %q. %s\n", w.Display.Panel, screenNote(w.Display))
	printUSB(table, w)
	return table.Flush()
}
