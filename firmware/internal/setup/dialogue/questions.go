package dialogue

import (
	"slices"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/setup/bootfs"
	"halligalli/firmware/internal/setup/prepare"
	"halligalli/firmware/internal/setup/wifi"
	"halligalli/hal"
)

// simplestTable is suggested for a new SD card. It needs no soldering and no network.
var simplestTable = prepare.Choices{Screen: "tv", Buttons: "usb", Host: "off"}

var buttonKinds = []option{
	{"usb", "A USB arcade kit, Buzz handsets or a keyboard"},
	{"gpio", "Buttons that are wired to the Pi's pins"},
}

// soldAs helps to recognise a panel. A panel without an entry is offered by its name alone.
var soldAs = map[string]string{
	"st7796":           `The 4" display of the manual's GPIO build`,
	"ili9341":          `A 2.4" or 2.8" display with that chip`,
	"ili9488":          `A 3.5" display with that chip`,
	"st7789":           "A display with that chip, 320x240",
	"st7789-240":       "A display with that chip, 240x240",
	"waveshare-2in":    `Waveshare 2"`,
	"pitft-28":         `Adafruit PiTFT 2.8"`,
	"display-hat-mini": "Pimoroni Display HAT Mini",
}

func screens() []option {
	options := []option{{"tv", "A television or a monitor, over HDMI"}}
	for _, panel := range hal.Panels() {
		if panel != hal.HDMI && panel != hal.Framebuffer {
			options = append(options, option{panel, soldAs[panel]})
		}
	}
	return options
}

// choicesOf returns the answers that describe a config.
func choicesOf(c config.Config) prepare.Choices {
	choices := prepare.Choices{Screen: c.Wiring.Display.Panel, Buttons: "usb", Host: "off"}
	if c.Wiring.Display.IsTelevision() {
		choices.Screen = "tv"
	}
	if slices.ContainsFunc(c.Wiring.Buttons[:], func(pin hal.Pin) bool { return pin != hal.NoPin }) {
		choices.Buttons = "gpio"
	}
	if c.Host.Enabled {
		choices.Host = "on"
	}
	return choices
}

// askForChanges asks about the SD card at boot. If the table exists, it leaves out each answer that is the current one.
// Choosing that again would reset the keys that go with it, such as a television's display.device.
func askForChanges(t *terminal, boot *bootfs.Partition, current prepare.Choices, tableExists bool) (request prepare.Request, err error) {
	networks, err := wifi.Load(boot.Dir)
	if err != nil {
		return request, err
	}
	chosen := &request.Choices
	chosen.Screen, err = t.choose("Which screen does the table have?", screens(), current.Screen)
	if err != nil {
		return request, err
	}
	chosen.Buttons, err = t.choose("Which buttons does it have?", buttonKinds, current.Buttons)
	if err != nil {
		return request, err
	}
	chosen.Host, request.WiFi, err = askAboutPage(t, current.Host, networks, boot.Country())
	if !tableExists {
		return request, err
	}
	if chosen.Screen == current.Screen {
		chosen.Screen = ""
	}
	if chosen.Buttons == current.Buttons {
		chosen.Buttons = ""
	}
	if chosen.Host == current.Host {
		chosen.Host = ""
	}
	return request, err
}
