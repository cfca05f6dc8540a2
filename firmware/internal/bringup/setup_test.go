package bringup

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// stockConfig has the shape of a fresh card's: audio on, an overlay, and a filter still open.
const stockConfig = "# mine, f\xfcr Oma\n#dtparam=spi=on\ndtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host"

const stockCmdline = "console=serial0,115200 console=tty1 root=PARTUUID=1234-02 rootwait\n"

// tree is a folder of files by their paths.
type tree string

func newTree(t *testing.T, files map[string]string) tree {
	root := tree(t.TempDir())
	for name, text := range files {
		root.write(t, name, text)
	}
	return root
}

func (r tree) path(name string) string { return filepath.Join(string(r), name) }

func (r tree) write(t *testing.T, name, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(r.path(name)), 0o755))
	require.NoError(t, os.WriteFile(r.path(name), []byte(text), 0o644))
}

func (r tree) read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(r.path(name))
	require.NoError(t, err)
	return string(data)
}

// setUp also checks that a second run finds nothing to do.
func setUp(t *testing.T, boot tree, settings string) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, Setup(&out, string(boot), configured(t, settings).Wiring, false))
	edits, err := planBoot(string(boot), configured(t, settings).Wiring)
	require.NoError(t, err)
	require.Empty(t, edits)
	return boot.read(t, "config.txt")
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
		boot := newTree(t, map[string]string{"config.txt": stock, "cmdline.txt": stockCmdline})
		assert.Equal(t, strings.ReplaceAll(want, "\n", end), setUp(t, boot, ""))
		assert.Equal(t, stock, boot.read(t, "config.txt"+backupSuffix))
		assert.Equal(t, stockCmdline, boot.read(t, "cmdline.txt"))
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
		boot := newTree(t, map[string]string{"config.txt": stockConfig})
		assert.Contains(t, setUp(t, boot, settings), want)
		assert.Equal(t, setUp(t, newTree(t, map[string]string{"config.txt": stockConfig}), ""), setUp(t, boot, ""),
			"going back to the defaults leaves no trace of %s", settings)
	}
}

func TestALampOnTheSerialPinsTakesTheConsoleOffThem(t *testing.T) {
	boot := newTree(t, map[string]string{"config.txt": "enable_uart=1\n", "cmdline.txt": stockCmdline})
	assert.Contains(t, setUp(t, boot, "seat.6.lamp = 15"), switchedOff+"enable_uart=1")
	assert.Equal(t, "console=tty1 root=PARTUUID=1234-02 rootwait\n", boot.read(t, "cmdline.txt"))
}

func TestALineComesBackWhenItIsNoLongerInTheWay(t *testing.T) {
	boot := newTree(t, map[string]string{"config.txt": stockConfig})
	setUp(t, boot, "")
	text := setUp(t, boot, "sound.buzzer = false\ndisplay.panel = 'framebuffer'")
	assert.Equal(t, stockConfig+"\n\n"+blockBegin+"\n[all]\ndtoverlay=\n"+blockEnd+"\n", text)
}

func TestOnlyTheClashingPartOfALineGoesAlsoInAnIncludedFile(t *testing.T) {
	boot := newTree(t, map[string]string{
		"config.txt": "include more.txt\ninclude absent.txt\n",
		"more.txt":   "include more.txt\ndtparam=i2c_arm=on,watchdog=on # clock\ndtoverlay=pwm-2chan\n",
	})
	setUp(t, boot, "")
	assert.Equal(t, "include more.txt\n"+switchedOff+"dtparam=i2c_arm=on\ndtparam=watchdog=on\n# clock\n"+
		switchedOff+"dtoverlay=pwm-2chan\n", boot.read(t, "more.txt"))
}

func TestLinesThatTheUserAddsInOrBelowTheBlockAreKept(t *testing.T) {
	boot := newTree(t, map[string]string{"config.txt": stockConfig})
	boot.write(t, "config.txt", strings.Replace(setUp(t, boot, ""), blockEnd, "arm_boost=1\n"+blockEnd, 1)+"[pi4]\narm_freq=1800\n")
	assert.True(t, strings.HasSuffix(setUp(t, boot, "seat.1.lamp = 7"), blockEnd+"\narm_boost=1\n[pi4]\narm_freq=1800\n"))
}

func TestADryRunTellsAndWritesNothing(t *testing.T) {
	boot := newTree(t, map[string]string{"config.txt": stockConfig})
	var out strings.Builder
	require.NoError(t, Setup(&out, string(boot), configured(t, "").Wiring, true))
	assert.Contains(t, out.String(), "- dtparam=audio=on\n")
	assert.Contains(t, out.String(), "+ dtparam=spi=on\n")
	assert.Equal(t, stockConfig, boot.read(t, "config.txt"))
	assert.NoFileExists(t, boot.path("config.txt"+backupSuffix))
}

func TestSetupLeavesAloneWhatItCannotEditSafely(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"--boot":           {},
		"UTF-8":            {"config.txt": "\xff\xfea\x00"},
		"no longer a pair": {"config.txt": blockBegin + "\n"},
		".draft":           {"config.txt": stockConfig, "config.txt" + backupSuffix + ".draft/in-the-way": ""},
	} {
		boot := newTree(t, files)
		require.ErrorContains(t, Setup(&strings.Builder{}, string(boot), configured(t, "").Wiring, false), want)
		for name, text := range files {
			assert.Equal(t, text, boot.read(t, name))
		}
	}
}
