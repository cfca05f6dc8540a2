package bootfs

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/config"
	"halligalli/firmware/internal/filetree"
	"halligalli/hal"
)

func wired(t *testing.T, settings string) hal.Wiring {
	t.Helper()
	c, err := config.Parse("", settings)
	require.NoError(t, err)
	return c.Wiring
}

// stockConfig has the shape of a fresh card's: audio on, an overlay, and a filter still open.
const stockConfig = "# mine, f\xfcr Oma\n#dtparam=spi=on\ndtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host"

const stockCmdline = "console=serial0,115200 console=tty1 root=PARTUUID=1234-02 rootwait\n"

// setUp also checks that a second run finds nothing to do.
func setUp(t *testing.T, boot filetree.Tree, settings string) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, Setup(&out, string(boot), wired(t, settings), false))
	edits, err := planBoot(string(boot), wired(t, settings))
	require.NoError(t, err)
	require.Empty(t, edits)
	return boot.Read(t, "config.txt")
}

func TestSetupKeepsTheUsersLinesAndLineEndsAndABackup(t *testing.T) {
	want := strings.Replace(stockConfig, "dtparam=audio", switchedOff+"dtparam=audio", 1) + "\n\n" + blockBegin + `
[all]
dtoverlay=
dtparam=audio=off
dtparam=spi=on
dtoverlay=pwm,pin=12,func=4
core_freq_fixed=1
` + blockEnd + "\n"
	for _, end := range []string{"\n", "\r\n"} {
		stock := strings.ReplaceAll(stockConfig, "\n", end)
		boot := filetree.New(t, map[string]string{"config.txt": stock, "cmdline.txt": stockCmdline})
		assert.Equal(t, strings.ReplaceAll(want, "\n", end), setUp(t, boot, ""))
		assert.Equal(t, stock, boot.Read(t, "config.txt"+backupSuffix))
		assert.Equal(t, stockCmdline, boot.Read(t, "cmdline.txt"))
	}
}

func TestSetupFollowsTheWiring(t *testing.T) {
	for settings, want := range map[string]string{
		"sound.buzzer = 18\ndisplay.backlight = 12": "dtoverlay=pwm,pin=18,func=2",
		"seat.3.lamp = 7":                    "dtoverlay=spi0-1cs\n",
		"seat.1.lamp = 7":                    "gpio=7=op,dl",
		"seat.3.lamp = 7\nseat.4.lamp = 9":   "dtoverlay=spi0-1cs,no_miso",
		"display.panel = 'display-hat-mini'": "dtoverlay=spi0-2cs,no_miso",
		"seat.5.lamp = 14":                   "enable_uart=0",
		"display = {spi = '/dev/spidev1.0', backlight = 22}\nseat.4.bell = false\nseat.5.bell = false": "dtoverlay=spi1-1cs",
	} {
		boot := filetree.New(t, map[string]string{"config.txt": stockConfig})
		assert.Contains(t, setUp(t, boot, settings), want)
		assert.Equal(t, setUp(t, filetree.New(t, map[string]string{"config.txt": stockConfig}), ""), setUp(t, boot, ""),
			"going back to the defaults leaves no trace of %s", settings)
	}
}

func TestALampOnTheSerialPinsTakesTheConsoleOffThem(t *testing.T) {
	boot := filetree.New(t, map[string]string{"config.txt": "enable_uart=1\n", "cmdline.txt": stockCmdline})
	assert.Contains(t, setUp(t, boot, "seat.6.lamp = 15"), switchedOff+"enable_uart=1")
	assert.Equal(t, "console=tty1 root=PARTUUID=1234-02 rootwait\n", boot.Read(t, "cmdline.txt"))
}

func TestALineComesBackWhenItIsNoLongerInTheWay(t *testing.T) {
	boot := filetree.New(t, map[string]string{"config.txt": stockConfig})
	setUp(t, boot, "")
	text := setUp(t, boot, "sound.buzzer = false\ndisplay.panel = 'framebuffer'")
	assert.Equal(t, stockConfig+"\n\n"+blockBegin+"\n[all]\ndtoverlay=\n"+blockEnd+"\n", text)
}

func TestOnlyTheClashingPartOfALineGoesAlsoInAnIncludedFile(t *testing.T) {
	boot := filetree.New(t, map[string]string{
		"config.txt": "include more.txt\ninclude absent.txt\n",
		"more.txt":   "include more.txt\ndtparam=i2c_arm=on,watchdog=on # clock\ndtoverlay=pwm-2chan\n",
	})
	setUp(t, boot, "")
	assert.Equal(t, "include more.txt\n"+switchedOff+"dtparam=i2c_arm=on\ndtparam=watchdog=on\n# clock\n"+
		switchedOff+"dtoverlay=pwm-2chan\n", boot.Read(t, "more.txt"))
}

func TestLinesThatTheUserAddsInOrBelowTheBlockAreKept(t *testing.T) {
	boot := filetree.New(t, map[string]string{"config.txt": stockConfig})
	boot.Write(t, "config.txt", strings.Replace(setUp(t, boot, ""), blockEnd, "arm_boost=1\n"+blockEnd, 1)+"[pi4]\narm_freq=1800\n")
	assert.True(t, strings.HasSuffix(setUp(t, boot, "seat.1.lamp = 7"), blockEnd+"\narm_boost=1\n[pi4]\narm_freq=1800\n"))
}

func TestADryRunTellsAndWritesNothing(t *testing.T) {
	boot := filetree.New(t, map[string]string{"config.txt": stockConfig})
	var out strings.Builder
	require.NoError(t, Setup(&out, string(boot), wired(t, ""), true))
	assert.Contains(t, out.String(), "- dtparam=audio=on\n")
	assert.Contains(t, out.String(), "+ dtparam=spi=on\n")
	assert.Equal(t, stockConfig, boot.Read(t, "config.txt"))
	assert.NoFileExists(t, boot.Path("config.txt"+backupSuffix))
}

func TestSetupLeavesAloneWhatItCannotEditSafely(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"--boot":           {},
		"UTF-8":            {"config.txt": "\xff\xfea\x00"},
		"no longer a pair": {"config.txt": blockBegin + "\n"},
		".draft":           {"config.txt": stockConfig, "config.txt" + backupSuffix + ".draft/in-the-way": ""},
	} {
		boot := filetree.New(t, files)
		require.ErrorContains(t, Setup(&strings.Builder{}, string(boot), wired(t, ""), false), want)
		for name, text := range files {
			assert.Equal(t, text, boot.Read(t, name))
		}
	}
}
