//go:build rig

package systemd_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal/pi/rig"
)

func buildPackage(t *testing.T, arch, version string) string {
	return rig.BuildOnce(t, arch+" "+version, "halligalli_"+arch+".deb", func(dir string) *exec.Cmd {
		build := exec.Command("./package.sh", arch)
		build.Env = append(os.Environ(), "DIST="+dir, "VERSION="+version)
		return build
	})
}

// requireSuccess checks the script's status. If the test fails, then or later, it prints the journal that the guest has kept.
func requireSuccess(t *testing.T, boot rig.Result) {
	t.Cleanup(func() {
		journal, err := os.ReadFile(filepath.Join(boot.Dir, "journal"))
		if t.Failed() && err == nil {
			t.Logf("the guest's journal:\n%s", journal)
		}
	})
	require.Zero(t, boot.Status)
}

func TestThePackageFromInstallToPurge(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"arm64.deb": buildPackage(t, "arm64", "1.0"),
		"armhf.deb": buildPackage(t, "armhf", "1.1"),
		"gadget":    rig.Build(t, "arm64", "halligalli/hal/pi/rig/internal/gadget"),
		"phones":    rig.Build(t, "arm64", "halligalli/hal/pi/rig/internal/phones"),
	}
	for _, script := range []string{"life.sh", "usb.sh", "host.sh", "poweroff.sh"} {
		files[script] = "testdata/" + script
	}
	boot := rig.Run(t, "sh life.sh", files, "--systemd", "--icount", "0", "--modules", "evdev uhid hid-sony")
	requireSuccess(t, boot)
	kept := func(name string) string { return boot.File(t, name) }
	log := rig.Log(t, kept("board.log"))

	t.Run("it carries the manual with its pictures", func(t *testing.T) {
		contents, err := exec.Command("dpkg-deb", "--contents", files["arm64.deb"]).Output()
		require.NoError(t, err)
		for _, name := range []string{"README.md", "docs/reference.md", "docs/wiring.svg", "licences.txt"} {
			assert.Regexp(t, `-rw-r--r-- .* \./usr/share/doc/halligalli/`+name, string(contents))
		}
	})
	t.Run("it installs while SPI is off, and says so once on the boot partition", func(t *testing.T) {
		assert.Regexp(t, "(?s)sudo halligalli setup.*exit 0", kept("install"))
		assert.Regexp(t, "(?s)SPI is off.*setup.*doctor found:.*config.txt does not fit", kept("status-spi-off"))
		assert.Subset(t, strings.Fields(kept("restarts")), []string{"NRestarts=1", "SubState=auto-restart"}, "it has failed twice")
		assert.Equal(t, kept("stamp-first"), kept("stamp-later"))
		assert.Regexp(t, "(?s)FAULT +display.*FAULT +service.*exit 1", kept("doctor-spi-off"))
		assert.Regexp(t, `(?s)\+ dtparam=spi=on.*exit 0`, kept("setup"))
	})
	t.Run("it starts by itself under its own user once SPI is there", func(t *testing.T) {
		assert.Contains(t, kept("status-running"), "started without a fault")
		assert.Contains(t, kept("owner"), "halligalli\n")
		assert.Regexp(t, "(?s)a running table holds the pins.*the table is running.*exit 0", kept("doctor-running"))
	})
	t.Run("its bare name lists the commands, and starts no simulator beside the service", func(t *testing.T) {
		assert.Regexp(t, "(?s)Commands:.*exit 0", kept("no-arguments"))
	})
	t.Run("a tone that kill -9 leaves behind ends before the restart", func(t *testing.T) {
		killed := slices.IndexFunc(log, func(e rig.Entry) bool { return e.Is("mark killed") })
		require.Positive(t, killed)
		restarted := killed + slices.IndexFunc(log[killed:], func(e rig.Entry) bool { return e.Is("irq line=5 edges=both") })
		dutyAt := func(end int) (duty int64) {
			for _, e := range log[:end] {
				if e.Is("pwm") {
					duty = e.Int("duty")
				}
			}
			return duty
		}
		assert.Positive(t, dutyAt(killed))
		assert.Zero(t, dutyAt(restarted))
	})
	flips := func(name string) int { return strings.Count(kept(name), `"event":"flip"`) }
	t.Run("the game waits after the crash, and a bell resumes it", func(t *testing.T) {
		assert.Positive(t, flips("game-paused"))
		assert.Equal(t, flips("game-paused"), flips("game-still-paused"))
		assert.Greater(t, flips("game-resumed"), flips("game-paused"))
	})
	deal, _, _ := strings.Cut(kept("game-paused"), "\n")
	t.Run("the watchdog replaces a hung table, and only that one", func(t *testing.T) {
		assert.Equal(t, 1, strings.Count(kept("journal"), "Watchdog timeout"))
		assert.Regexp(t, "(?s)The program hung.*goroutine.*SPI is off", kept("log"), "the SD card keeps each failure, the latest first")
	})
	t.Run("an upgrade runs the new program on the old config and game", func(t *testing.T) {
		assert.Contains(t, kept("upgrade"), "exit 0")
		assert.Contains(t, kept("version"), "halligalli 1.1 ")
		assert.Contains(t, kept("config"), "volume = 33")
		assert.Contains(t, kept("game-upgraded"), deal)
	})
	t.Run("mistakes of rights and names are found", func(t *testing.T) {
		assert.Regexp(t, "(?s)FAULT +permissions [^\n]*spidev0.0.*left-by-root has another owner.*exit 1", kept("doctor-permissions"))
		assert.Contains(t, kept("status-txt"), "halligalli.toml.txt is not read")
	})
	t.Run("a config that does not load is explained on the console, and on the panel that last worked", func(t *testing.T) {
		assert.Regexp(t, `halligalli.toml.txt\s+is\s+not\s+read`, kept("issue"))
		mark := func(name string) int {
			return slices.IndexFunc(log, func(e rig.Entry) bool { return e.Is("mark " + name) })
		}
		var sent, backlight int64
		for _, e := range log[mark("misnamed"):mark("explained")] {
			if e.Is("spi") {
				sent += e.Int("len")
			} else if e.Is("out line=18") {
				backlight = e.Int("level")
			}
		}
		assert.Greater(t, sent, int64(480*320*2))
		assert.EqualValues(t, 1, backlight)
	})
	t.Run("the 32-bit package runs in the same sandbox", func(t *testing.T) {
		assert.Contains(t, kept("version"), "linux/arm\n")
		assert.Regexp(t, "^0\n", kept("restarts-upgraded"))
	})
	t.Run("removal leaves the config, and a purge only the records", func(t *testing.T) {
		assert.Regexp(t, "^inactive\n/etc/halligalli.toml\n", kept("removed"))
		assert.NotContains(t, kept("removed"), "status")
		assert.NotRegexp(t, "(?m)^/", kept("leftovers"))
		assert.Contains(t, kept("purge"), "exit 0")
		assert.Contains(t, kept("usage-purged"), "bell1")
	})
	t.Run("the sandbox lets USB buttons through, and lamps that were plugged in before the install", func(t *testing.T) { checkUSBButtons(t, boot) })
	t.Run("the sandbox serves the host's page", func(t *testing.T) { checkHostsPage(t, boot) })
	t.Run("the operator can switch the Pi off", func(t *testing.T) { checkPowerOff(t, boot) })
}
