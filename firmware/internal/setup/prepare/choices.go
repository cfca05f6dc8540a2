package prepare

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"halligalli/firmware/internal/disk/config"
	"halligalli/hal"
)

// Choices are the flags that stand for keys of the config, as they were typed. An empty one changes nothing.
type Choices struct{ Screen, Buttons, Host string }

// apply returns the text of the config at path with the chosen keys set.
func (c Choices) apply(path, text string) (string, error) {
	before, err := config.Parse(path, text)
	if err != nil || c == (Choices{}) {
		return text, err
	}
	changes, err := screenChanges(c.Screen, before.Wiring)
	if err != nil {
		return "", err
	}
	switch strings.ToLower(c.Buttons) {
	case "":
	case "usb":
		changes = append(changes, config.Change{Key: "buttons.usb", Value: `"only"`})
	case "gpio":
		changes = append(changes, config.Change{Key: "buttons.usb"})
	default:
		return "", fmt.Errorf("--buttons: %.40q is not usb or gpio", c.Buttons)
	}
	switch strings.ToLower(c.Host) {
	case "":
	case "on":
		changes = append(changes, config.Change{Key: "host.enabled", Value: "true"})
	case "off":
		changes = append(changes, config.Change{Key: "host.enabled"})
	default:
		return "", fmt.Errorf("--host: %.40q is not on or off", c.Host)
	}
	return config.Edit(path, text, changes...)
}

// screenChanges also moves the sound between the television and the buzzer, unless the builder has chosen a speaker.
func screenChanges(typed string, before hal.Wiring) (changes []config.Change, _ error) {
	set := func(key, value string) { changes = append(changes, config.Change{Key: key, Value: value}) }
	unset := func(key string) { set(key, "") }
	screen := strings.ToLower(typed)
	switch {
	case screen == "":
	case screen == "tv" || screen == hal.HDMI:
		set("display.panel", strconv.Quote(hal.HDMI))
		unset("display.device")
		if before.Speaker == "" {
			set("sound.speaker", `"hdmi"`)
			if before.Buzzer == config.Default().Wiring.Buzzer {
				set("sound.buzzer", "false")
			}
		}
	case slices.Contains(hal.Panels(), screen):
		set("display.panel", strconv.Quote(screen))
		if before.Speaker == "hdmi" && screen != hal.Framebuffer {
			unset("sound.speaker")
			if before.Buzzer == hal.NoPin {
				unset("sound.buzzer")
			}
		}
	default:
		return nil, fmt.Errorf("--screen: %.40q is not tv or one of %s", typed, strings.Join(hal.Panels(), ", "))
	}
	return changes, nil
}

// exceptions returns a note for each button that is not of the chosen kind, because the config has a line for it.
func (c Choices) exceptions(w hal.Wiring) (notes []string) {
	for b := range hal.Button(hal.ButtonCount) {
		hasPin := w.Buttons[b] != hal.NoPin
		switch {
		case strings.EqualFold(c.Buttons, "usb") && hasPin:
			notes = append(notes, fmt.Sprintf("%s stays on GPIO%d until you take its line out of the config.", b.ConfigKey(), w.Buttons[b]))
		case strings.EqualFold(c.Buttons, "gpio") && !hasPin && w.Has(b):
			notes = append(notes, fmt.Sprintf("%s stays on USB until you take its line out of the config.", b.ConfigKey()))
		}
	}
	return notes
}
