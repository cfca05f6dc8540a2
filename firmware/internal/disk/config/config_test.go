package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"halligalli/firmware/internal/game/options"
	"halligalli/hal"
)

func parsed(t *testing.T, text string) Config {
	t.Helper()
	c, err := Parse("", text)
	require.NoError(t, err)
	return c
}

func saved(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func TestAnEmptyFileGivesTheDefaults(t *testing.T) {
	assert.Equal(t, Default(), parsed(t, ""))
}

func TestEachKeyChangesSomethingOfItsOwn(t *testing.T) {
	changes := map[string]string{
		"out": `"must-flip"`, "grace": `"0s"`, "flips": `"buttons"`, "bell": "22", "flip": "22", "lamp": "22", "name": `"Zoë"`,
		"menu": "false", "confirm": `"3ms"`, "rearm": `"50ms"`, "tie": `"50us"`,
		"margin": `"8ms"`, "usb": `"off"`, "panel": `"ili9341"`, "spi": `"/dev/spidev0.1"`, "speed": `"62.500MHz"`, "mode": "3",
		"dc": "22", "reset": "false", "backlight": "22", "rotate": "270", "invert": "true", "bgr": "false",
		"lag": `"40ms"`, "device": `"/dev/fb1"`, "buzzer": "false", "speaker": `"plughw:CARD=Device,DEV=0"`,
		"listen": `"127.0.0.1:8123"`, "enabled": "true", "idle": `"1h"`,
		"code": `"0042"`, "title": `"Fête"`, "logo": `"Logo.png"`, "pictures": `"pets"`, "quiet_hours": `"22:00-07:30"`, "quiet_volume": "10", "time_zone": `"Europe/Berlin"`,
	}
	for _, option := range options.All {
		_, key := splitName(option.Config)
		changed := options.Default()
		option.Choose(&changed, option.NextWord(&changed))
		changes[key] = fmt.Sprintf(`"%v"`, option.Get(&changed))
	}
	seen := []Config{Default()}
	for _, name := range keyNames() {
		_, key := splitName(name)
		c := parsed(t, name+" = "+changes[key])
		assert.NotContains(t, seen, c, name)
		seen = append(seen, c)
	}
}

func TestATimeNeedNotBeOneThatAMenuOffers(t *testing.T) {
	chosen := parsed(t, "game.time_limit = '90s'\nbuttons.hold = '2.5s'\nseat.1.head_start = '400ms'").Settings.Options
	assert.Equal(t, "1m30s 2.5s 400ms", fmt.Sprint(chosen.Length, chosen.Hold, chosen.HeadStarts[0]))
}

func TestTheSettingsFollowTheWiring(t *testing.T) {
	c := parsed(t, "display.lag = '40ms'\nseat.3.bell = false\nseat.1.lamp = 13")
	assert.Equal(t, 40*time.Millisecond, c.Settings.Lag)
	assert.True(t, c.Settings.Seats[2].NoBell)
	assert.False(t, c.Settings.Seats[3].NoBell)
	assert.Equal(t, hal.NoPin, c.Wiring.Buttons[hal.Flip(3)], "a seat without a bell gives up its flip pin")
}

func TestABoardSwitchesOffTheDefaultPinsThatItTakes(t *testing.T) {
	c := parsed(t, "[display]\nrotate = 90\npanel = 'Display-HAT-Mini'")
	assert.Equal(t, hal.NoPin, c.Wiring.Buttons[hal.Flip(3)])
	assert.Equal(t, hal.Pin(9), c.Wiring.Display.DC)
	assert.Equal(t, 90, c.Wiring.Display.Rotate, "a key above the panel still counts")
}

func TestCapitalsSpacesAndQuotesAroundNumbersDoNotMatter(t *testing.T) {
	assert.Equal(t,
		parsed(t, "game = {rules = 'duel', aid = true}\nseat.1.bell = 22\ndisplay.speed = '20MHz'\nkiosk.idle = '90s'"),
		parsed(t, "Game = {RULES = ' Duel', aid = 'True'}\nseat.1.Bell = 'GPIO 22'\ndisplay.speed = '20 mhz'\nkiosk.idle = '1.5 M'"))
}

func TestFilesFromNotepadAndPowerShellLoad(t *testing.T) {
	const text = "[seat.1]\r\nname = \"Jörg\"\r\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	for _, content := range []string{text, "\ufeff" + text, utf16, "# Mac\r" + strings.ReplaceAll(text, "\n", ""), "# f\xfcr Oma\r\n" + text} {
		c, err := Load(saved(t, "halligalli.toml", content))
		require.NoError(t, err)
		assert.Equal(t, "Jörg", c.Settings.Seats[0].Name)
	}
}

func TestAMistakeIsNamedWithItsPlaceAndRemedy(t *testing.T) {
	for text, want := range map[string]string{
		"[display]\npannel = 'ili9341'":                   `line 2: [display] has no key "pannel": did you mean "panel"? Otherwise use one of facing, calm, panel, spi,`,
		"\n[dispaly]\npanel = 'ili9341'":                  `line 2: there is no section "dispaly": did you mean "display"?`,
		"[seat1]\nbell = 5":                               `did you mean "seat.1"?`,
		"[seat 1]\nbell = 5":                              "written as [seat.1]",
		"[seat.7]\nbell = 5":                              `there is no section "seat.7"`,
		"[[seat]]\nbell = 5":                              "write [seat.1]",
		"enabled = true":                                  "line 1: enabled is in the wrong place: put it below a line such as [kiosk] or [host]",
		"[game]\nvolume = 5":                              "line 2: volume is in the wrong place: put it below a line such as [sound]",
		"volumen = 5":                                     "keys go below a section",
		"[game]\nopponent = 'medium'":                     `game.opponent = "medium": use one of child, easy, normal, hard`,
		"[display]\npanel = 'ili9431'":                    `did you mean "ili9341"?`,
		"[game]\naid = true\nAid = false":                 "game.aid is set twice",
		"[game]\naid = true\naid = false":                 "already",
		"[game]\naid = True":                              "line 2: cannot read `aid = True`: words and times go in quotes",
		"[game]\nrules = duel":                            "go in quotes",
		"[game]\r\ngrace = 200ms\r\n":                     "line 2: cannot read `grace = 200ms`: words and times go in quotes",
		"[game]\nrules = “duel”":                          "straight quotes",
		"[game]\nrules: 'duel'":                           "key = value",
		"[game]\nrules = ['duel']":                        "use one of classic, duel",
		"[buttons]\nrearm = 100":                          `buttons.rearm = 100: write a time in quotes with its unit`,
		"[kiosk]\nidle = '14s'":                           `use "15s" to "24h"`,
		"[seat.1]\nhead_start = '6s'":                     `use "0s" to "5s"`,
		"[buttons]\nhold = '6s'":                          `use "1s" to "5s"`,
		"[sound]\nvolume = 101":                           "from 0 to 100",
		"[display]\nspeed = 40":                           `"40MHz"`,
		"[display]\nspeed = '400MHz'":                     "line 2: display.speed",
		"[display]\nrotate = 45":                          "use 0, 90, 180 or 270",
		"[seat.1]\nbell = -1":                             "BCM",
		"[seat.1]\nbell = 29":                             "header pin 29 is GPIO5",
		"[seat.2]\nbell = 25":                             "line 2: display.dc = 25: GPIO25 is also seat.2.bell",
		"[seat.2]\nbell = 11":                             "SPI bus",
		"[sound]\nbuzzer = 22":                            "PWM",
		"[seat.1]\nname = \"a\\tb\"":                      "control characters",
		"[seat.1]\nname = 'J\xf6rg'":                      "UTF-8",
		"display.panel = 'pitft-28'\nbuttons.menu = 3":    "line 2: buttons.menu = 3: the pitft-28 board takes GPIO3",
		"seat.1.name = '" + strings.Repeat("ö", 25) + "'": "at most 24",
		"seat = {1.bell = false, 2.bell = false, 3.bell = false, 4.bell = false, 5.bell = false, 6.bell = false}": "no seat has a bell",
		strings.Repeat("a.", 16000) + "a = 1":                   "there is no key",
		strings.Repeat("a={", 8000) + strings.Repeat("}", 8000): "there is no section",
		"[game]\naid = {}":                      "game.aid is a key, not a section",
		"[seat.1]\nbell = 99999999999999999999": "too large",
		strings.Repeat("#", maxFileSize+1):      "limit of 32 KiB",
	} {
		path := saved(t, "halligalli.toml", text)
		_, err := Load(path)
		require.ErrorContains(t, err, path, "%.60s", text)
		assert.Contains(t, err.Error(), want)
	}
}

func TestAllMistakesAreToldAtOnceInTheFilesOrder(t *testing.T) {
	_, err := Parse("f", "sound.volume = 200\ngame.pase = 1\ngame.aid = 3")
	require.Error(t, err)
	assert.Regexp(t, `^f, line 1: .*\nf, line 2: .*\nf, line 3: .*$`, err.Error())
}

// Earlier releases wrote such files themselves, by adding a section after dotted keys.
func TestASectionMayBeOpenedTwice(t *testing.T) {
	assert.Equal(t,
		parsed(t, "[host]\nlisten = 99\nenabled = true\n[game]\naid = true\ntips = false"),
		parsed(t, "host.listen = 99\n[game]\naid = true\n[host]\nenabled = true\n[game]\ntips = false"))
}

func FuzzAnyTextIsRefusedOrGivesAValidWiring(f *testing.F) {
	f.Add("[seat.1]\nbell = 22\n[display]\npanel = 'pitft-28'\n[[game]]\nx.y = 1")
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := Parse("f", text); err == nil {
			require.NoError(t, c.Wiring.Check())
		}
	})
}

func TestAutoAndFalseStandForLeavingAKeyOut(t *testing.T) {
	c := parsed(t, "game.rules = 'Auto'\ngame.ending = 'auto'\nseat.1.head_start = false\nsound.speaker = false")
	assert.Equal(t, Default(), c)
}

func TestTheTableKnowsWhichSeatsHaveNoFlipButton(t *testing.T) {
	seats := parsed(t, "display.panel = 'display-hat-mini'").Settings.Seats
	assert.False(t, seats[1].NoFlipButton)
	assert.True(t, seats[2].NoFlipButton)
}

// Each mistake is put into a file as its third line, with each kind of line end, and as the last line too.
func TestAMistypedLineIsNamedWithItsCause(t *testing.T) {
	for line, want := range map[string]string{
		"[sound":                   "closing ] is missing",
		"sound]":                   "a section as [game]",
		"[sound] volume = 5":       "only a comment",
		"tips = false":             "already on line 2",
		"even odds = true":         "no spaces or accents: did you mean even_odds?",
		"aid = true ; for Jo":      "starts with #",
		`rules = "duel" // quick`:  "starts with #",
		`rules = "duel" for now`:   "only a comment",
		"aid = true,":              "only a comment",
		"aid = true pace = 'fast'": "only a comment",
		"aid":                      "key = value",
		"aid == true":              "key = value",
		"aid = # later":            "value is missing",
		"aid = Yes # Jo's wish":    "true or false",
		"aid\u00a0= true":          "no-break space",
		"\u200baid = true":         "invisible character",
		`rules = "duel`:            "closing quote is missing",
		`rules = """duel`:          "closing quote is missing",
		`rules = ["duel"`:          "closing bracket is missing",
		`rules = 'O'Neil'`:         "can follow on this line",
		`rules = "C:\games"`:       `a text with a \ in it`,
		`{\rtf1\ansi`:              "plain text",
		"```toml":                  "a line is a [section] or a key = value",
		"grace = 80%":              "only a comment",
		"grace = 0,5":              `"1.5s"`,
		`time_limit = "2,5m"`:      `as in "2.5m"`,
		"game.aid = true":          "below [game] already, so write only aid = true",
		"seat.2.name = 'Jo'":       `write name = "Jo" below [seat.2]`,
		"sound.volum = 5":          `did you mean "sound.volume"?`,
		"aid.on = true":            "game.aid is a key, not a section",
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			for _, after := range []string{"", "\n", "\n\n[kiosk]\nenabled = true\n"} {
				_, err := Parse("f", strings.ReplaceAll("[game]\ntips = true\n"+line+after, "\n", end))
				require.ErrorContains(t, err, "f, line 3: ", "%q", line+after)
				assert.ErrorContains(t, err, want, "%q", line+after)
			}
		}
	}
}
