package config

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	stored "halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/testing/filetree"
)

func TestEveryPortableKeyTakesTheValuesThatItGives(t *testing.T) {
	examples := parsed(t, regexp.MustCompile(`(?m)^# (\w+ = )`).ReplaceAllString(projectFile(t, "systemd/halligalli.toml"), "$1")).Settings
	unusual := parsed(t, "game = {out = 'never', grace = '0s', flips = 'buttons', time_limit = '7m30s'}\nkiosk.idle = '1h'\nseat.2.head_start = '0s'").Settings
	all := []session.Settings{Default().Settings, examples, unusual}
	for _, option := range options.All {
		for _, choice := range option.Choices {
			settings := Default().Settings
			option.Set(&settings.Options, choice.Value)
			all = append(all, settings)
		}
	}
	copied := examples
	running, _ := session.Restore(examples, stored.State{}, 0)
	for _, settings := range all {
		session.Configure(running, settings)
		for _, p := range Portables() {
			require.NoError(t, p.Set(&copied, p.Value(&settings)))
			require.Equal(t, p.Value(&settings), p.Value(&copied), p.Name)
			require.Equal(t, p.Value(&settings), p.Value(&running.Settings), "%s in a running table", p.Name)
		}
	}
}

// A new key must be made portable, or be added here as part of the wiring or the network.
func TestAKeyIsPortableUnlessItIsWiringNetworkFileOrSecret(t *testing.T) {
	fixed := regexp.MustCompile(`^(display|buttons|host|theme)\.|^seat\.\d\.(bell|flip|lamp)$|^sound\.(buzzer|speaker)$|^operator\.(code|logo)$`)
	for _, name := range keyNames() {
		_, isPortable := FindPortable(name)
		isOption := slices.ContainsFunc(options.All, func(o options.Option) bool { return o.Config == name })
		assert.Equal(t, !fixed.MatchString(name) || isOption && name != "display.facing", isPortable, name)
	}
}

func TestATimeZoneIsANameOfTheDatabase(t *testing.T) {
	assert.Equal(t, "America/New_York", parsed(t, `operator.time_zone = " America/New York"`).Settings.Operator.Zone.String())
	for _, name := range []string{"Berlin", "Local", "../../etc/passwd", "+01:00"} {
		_, err := Parse("x.toml", "operator.time_zone = '"+name+"'")
		assert.ErrorContains(t, err, "Europe/Berlin", name)
	}
}

func TestAConfigWithoutItsSecretsIsTheSameTable(t *testing.T) {
	const text = "# Wi-Fi: hunter2\r\noperator = {Code = '4711', title = '''Fair # 1'''}\r\n[seat.1]\r\nbell = 'usb' # was 0815\r\n"
	kept, err := WithoutSecrets(filetree.New(t, map[string]string{"x.toml": text}).Path("x.toml"))
	require.NoError(t, err)
	assert.Equal(t, "operator.title = '''Fair # 1'''\nseat.1.bell = 'usb'\n", kept)
	assert.Equal(t, parsed(t, strings.Replace(text, "4711", "", 1)), parsed(t, kept))
}
