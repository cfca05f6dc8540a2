package config

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/game/options"
	"halligalli/hal"
)

const (
	panelKey  = "display.panel"
	buzzerKey = "sound.buzzer"
)

// key is a full name in the file, with the setter of its field in a Config.
type key struct {
	name string
	set  setter
}

// keys lists every key. The ranges of the wiring's values are checked later, by Wiring.Faults.
func (c *Config) keys() []key {
	settings := &c.Settings
	operator := &c.Settings.Operator
	wiring := &c.Wiring
	screen := &c.Wiring.Display
	gameKeys := []key{
		{"game.out", oneOf(&settings.Out, engine.NoCards, engine.MustFlip, engine.Never)},
		{"game.grace", optionalDuration(&settings.Grace, time.Second)},
		{"game.flips", either(&settings.ButtonFlips, "auto", "buttons")},
	}
	return slices.Concat(optionKeys(&settings.Options), gameKeys, c.seatKeys(), []key{
		{CodeKey, unsetBy("", serviceCode(&operator.Code))},
		{"operator.title", text(&operator.Title, 48)},
		{"operator.logo", text(&c.LogoName, 200)},
		{"operator.quiet_hours", unsetBy("false", hours(&operator.QuietHours))},
		{"operator.quiet_volume", wholeNumber(&operator.QuietVolume, 100)},
		{"operator.time_zone", unsetBy("", timeZone(&operator.Zone))},

		{"theme.pictures", text(&c.PicturesName, 200)},

		buttonKey(wiring, hal.Menu),
		{"buttons.usb", usbSetter(&c.usb)},
		{"buttons.confirm", duration(&settings.Confirm, 100*time.Microsecond, 15*time.Millisecond)},
		{"buttons.rearm", duration(&settings.Rearm, 5*time.Millisecond, time.Second)},
		{"buttons.tie", duration(&settings.Tie, 0, 20*time.Millisecond)},
		{"buttons.margin", duration(&settings.Margin, 0, 100*time.Millisecond)},

		{panelKey, oneOf(&screen.Panel, hal.Panels()...)},
		{"display.spi", device(&screen.SPI)},
		{"display.speed", frequency(&screen.Speed)},
		{"display.mode", wholeNumber(&screen.Mode, 3)},
		{"display.dc", pin(&screen.DC)},
		{"display.reset", pin(&screen.Reset)},
		{"display.backlight", pin(&screen.Backlight)},
		{"display.rotate", rotation(&screen.Rotate)},
		{"display.invert", boolean(&screen.Invert)},
		{"display.bgr", boolean(&screen.BGR)},
		{"display.lag", duration(&screen.Lag, 0, time.Second)},
		{"display.device", device(&screen.Device)},

		{buzzerKey, pin(&wiring.Buzzer)},
		{"sound.speaker", unsetBy("false", text(&wiring.Speaker, 100))},

		{"kiosk.enabled", boolean(&settings.Kiosk)},
		{"kiosk.idle", duration(&settings.Idle, 15*time.Second, 24*time.Hour)},

		{"host.enabled", boolean(&c.Host.Enabled)},
		{"host.listen", listenAddress(&c.Host.Listen)},
	})
}

func (c *Config) seatKeys() (keys []key) {
	for i := range hal.Seats {
		section := fmt.Sprintf("seat.%d.", i+1)
		seat := &c.Settings.Seats[i]
		keys = append(keys,
			buttonKey(&c.Wiring, hal.Bell(i+1)),
			buttonKey(&c.Wiring, hal.Flip(i+1)),
			key{section + "lamp", pin(&c.Wiring.Lamps[i])},
			key{section + "name", text(&seat.Name, 24)},
		)
	}
	return keys
}

// optionKeys are the keys that players can also change at the table.
func optionKeys(fields *options.Options) (keys []key) {
	for _, option := range options.All {
		if option.Config != "" {
			keys = append(keys, key{option.Config, optionSetter(option, fields)})
		}
	}
	return keys
}

// keyNames lists the full name of every key. Callers must not change the list.
var keyNames = sync.OnceValue(func() (names []string) {
	for _, k := range new(Config).keys() {
		names = append(names, k.name)
	}
	return names
})

// sectionNames lists every section that has keys.
func sectionNames() (sections []string) {
	for _, name := range keyNames() {
		section, _ := splitName(name)
		if !slices.Contains(sections, section) {
			sections = append(sections, section)
		}
	}
	return sections
}

// keysOf lists the keys of these sections, without the sections' names.
func keysOf(sections ...string) (keys []string) {
	for _, name := range keyNames() {
		section, key := splitName(name)
		if slices.Contains(sections, section) {
			keys = append(keys, key)
		}
	}
	return keys
}

// firstSectionIn returns "game" for "game", "seat.1" for "seat", and "" for a name that is no section.
func firstSectionIn(name string) string {
	for _, keyName := range keyNames() {
		if strings.HasPrefix(keyName, name+".") {
			section, _ := splitName(keyName)
			return section
		}
	}
	return ""
}
