package config

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/session"
	"halligalli/hal"
)

const (
	panelKey  = "display.panel"
	buzzerKey = "sound.buzzer"
)

// key is a full name in the file. set validates a value, and stores it in the key's field of a Config.
type key struct {
	name string
	set  func(value any) error
}

func bind[T any](name string, field *T, parse parser[T]) key {
	return key{name, func(value any) error {
		parsed, err := parse(value)
		if err == nil {
			*field = parsed
		}
		return err
	}}
}

// keys lists every key: those of the options, the portableKeys, and those that only the file can set.
func (c *Config) keys() (keys []key) {
	for _, p := range slices.Concat(optionKeys(), portableKeys()) {
		keys = append(keys, key{p.Name, func(value any) error { return p.set(&c.Settings, value) }})
	}
	for i := range hal.Seats {
		keys = append(keys,
			buttonKey(&c.Wiring, hal.Bell(i+1)),
			buttonKey(&c.Wiring, hal.Flip(i+1)),
			bind(fmt.Sprintf("seat.%d.lamp", i+1), &c.Wiring.Lamps[i], pin),
		)
	}
	return append(keys, c.fileKeys()...)
}

// portableKeys set the fields of session.Adjustable, and the seats' names.
func portableKeys() []Portable {
	type settings = session.Settings
	flips := portable("game.flips", func(s *settings) *bool { return &s.ButtonFlips }, either("auto", "buttons"))
	flips.Value = func(s *settings) string { return map[bool]string{false: "auto", true: "buttons"}[s.ButtonFlips] }
	keys := []Portable{
		portable("kiosk.enabled", func(s *settings) *bool { return &s.Kiosk }, boolean),
		portable("kiosk.idle", func(s *settings) *time.Duration { return &s.Idle }, duration(15*time.Second, 24*time.Hour)),
		portable("operator.title", func(s *settings) *string { return &s.Operator.Title }, text(48)),
		portable("operator.quiet_hours", func(s *settings) *calendar.Hours { return &s.Operator.QuietHours }, unsetBy("false", hours)),
		portable("operator.quiet_volume", func(s *settings) *int { return &s.Operator.QuietVolume }, wholeNumber(100)),
		portable("operator.time_zone", func(s *settings) **time.Location { return &s.Operator.Zone }, unsetBy("", timeZone)),
		portable("game.out", func(s *settings) *engine.Out { return &s.Out }, oneOf(engine.NoCards, engine.MustFlip, engine.Never)),
		portable("game.grace", func(s *settings) **time.Duration { return &s.Grace }, optional(duration(0, time.Second))),
		flips,
	}
	for i := range hal.Seats {
		keys = append(keys, portable(fmt.Sprintf("seat.%d.name", i+1), func(s *settings) *string { return &s.Seats[i].Name }, text(24)))
	}
	return keys
}

// fileKeys are the secret, the files, the wiring and the network. Wiring.Faults checks the wiring's ranges later.
func (c *Config) fileKeys() []key {
	settings := &c.Settings
	screen := &c.Wiring.Display
	return []key{
		bind(CodeKey, &settings.Operator.Code, unsetBy("", serviceCode)),
		bind("operator.logo", &c.LogoName, text(200)),
		bind("theme.pictures", &c.PicturesName, text(200)),

		buttonKey(&c.Wiring, hal.Menu),
		bind("buttons.usb", &c.usb, parseUSBMode),
		bind("buttons.confirm", &settings.Confirm, duration(100*time.Microsecond, 15*time.Millisecond)),
		bind("buttons.rearm", &settings.Rearm, duration(5*time.Millisecond, time.Second)),
		bind("buttons.tie", &settings.Tie, duration(0, 20*time.Millisecond)),
		bind("buttons.margin", &settings.Margin, duration(0, 100*time.Millisecond)),

		bind(panelKey, &screen.Panel, oneOf(hal.Panels()...)),
		bind("display.spi", &screen.SPI, device),
		bind("display.speed", &screen.Speed, frequency),
		bind("display.mode", &screen.Mode, wholeNumber(3)),
		bind("display.dc", &screen.DC, pin),
		bind("display.reset", &screen.Reset, pin),
		bind("display.backlight", &screen.Backlight, pin),
		bind("display.rotate", &screen.Rotate, rotation),
		bind("display.invert", &screen.Invert, boolean),
		bind("display.bgr", &screen.BGR, boolean),
		bind("display.lag", &screen.Lag, duration(0, time.Second)),
		bind("display.device", &screen.Device, device),

		bind(buzzerKey, &c.Wiring.Buzzer, pin),
		bind("sound.speaker", &c.Wiring.Speaker, unsetBy("false", text(100))),

		bind("host.enabled", &c.Host.Enabled, boolean),
		bind("host.listen", &c.Host.Listen, listenAddress),
	}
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
