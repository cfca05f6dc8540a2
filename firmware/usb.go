package firmware

import (
	"os"

	"github.com/mattn/go-isatty"

	"halligalli/firmware/internal/run/usb"
	"halligalli/hal"
)

// usbConfig loads the USB buttons that the table has learned from stateDir, and saves newly learned ones there.
func (env *environment) usbConfig(w hal.Wiring, stateDir string) usb.Config {
	config := usb.Config{Wiring: w, ShareKeyboards: isatty.IsTerminal(os.Stdin.Fd()) || needsNoKeyboard(w)}
	if !w.TakesUSB() {
		return config
	}
	var err error
	config.Learned, err = usb.Load(stateDir)
	if err != nil {
		env.log.Print(err)
	}
	config.Save = func(learned usb.Learned) {
		if err := learned.Save(stateDir); err != nil {
			env.log.Print(err)
		}
	}
	return config
}

// needsNoKeyboard is true for a table with a panel of its own and all its buttons on pins. A keyboard
// that is plugged into such a table is more likely for logging in than for playing.
func needsNoKeyboard(w hal.Wiring) bool {
	for b, pin := range w.Buttons {
		if pin == hal.NoPin && w.Has(hal.Button(b)) {
			return false
		}
	}
	return !w.Display.IsTelevision()
}
