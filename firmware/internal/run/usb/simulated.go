package usb

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"halligalli/hal"
)

// A SimulatedDevice is a device for the simulated board, with the key that stands for each button.
type SimulatedDevice struct {
	Device hal.USBDevice
	Codes  map[hal.Button]int
}

// SimulatedDevices gives the sets of devices that are worth trying with a wiring, by name. "named" has the keys that
// the wiring names. Where it leaves keys open, there are "keyboard", "encoder", "buzz" and the unknown "gamepad".
func SimulatedDevices(w hal.Wiring) map[string][]SimulatedDevice {
	sets := map[string][]SimulatedDevice{}
	byPort := map[string]layout{}
	for b, key := range w.Keys {
		if key.Code > 0 {
			if byPort[key.Port] == nil {
				byPort[key.Port] = layout{}
			}
			byPort[key.Port][key.Code] = hal.Button(b)
		}
	}
	for _, port := range slices.Sorted(maps.Keys(byPort)) {
		sets["named"] = append(sets["named"], simulate("buttons", cmp.Or(port, "usb-sim-1"), byPort[port]))
	}
	if len(automaticButtons(w)) == 0 {
		return sets
	}
	const firstGamepadKey = 304
	gamepad := layout{}
	for b := range hal.Button(hal.ButtonCount) {
		gamepad[firstGamepadKey+int(b)] = b
	}
	// The last two bells are the triggers.
	for seat, axis := range map[int]int{5: 2, 6: 5} {
		delete(gamepad, firstGamepadKey+int(hal.Bell(seat)))
		gamepad[hal.AxisCode(axis, true)] = hal.Bell(seat)
	}
	for name, l := range map[string]layout{"keyboard": keyboardLayout(), "encoder": encoderLayout(), "buzz": buzzLayout(), "gamepad": gamepad} {
		sets[name] = []SimulatedDevice{simulate(name, "usb-sim-1", l)}
	}
	return sets
}

func simulate(name, port string, l layout) SimulatedDevice {
	s := SimulatedDevice{Codes: map[hal.Button]int{}, Device: hal.USBDevice{
		Name: "simulated " + name, Model: "0000:0000", Port: port, Codes: slices.Sorted(maps.Keys(l)), Interval: 8 * time.Millisecond,
	}}
	for _, code := range s.Device.Codes {
		s.Codes[l[code]] = code
	}
	return s
}
