//go:build rig

package systemd_test

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal/pi/rig"
)

const (
	cardModules  = "loop vfat nls_cp437 nls_ascii"
	stockCmdline = "console=tty1 root=PARTUUID=1234-02 rootfstype=ext4 fsck.repair=yes rootwait resize"
	imagersWords = " systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
	firstRun     = "#!/bin/bash\nset +e\necho kitchen >/etc/hostname\nrm -f /boot/firstrun.sh\nsed -i 's| systemd.run.*||g' /boot/cmdline.txt\nexit 0\n"
)

// sdCard is an SD card that goes back and forth between a laptop and the emulated Pi.
type sdCard struct {
	t *testing.T
	// dir is its boot partition.
	dir string
	// extras are more files for the guest. After a boot, root.tar has what has changed on the other partition.
	extras map[string]string
}

func newSDCard(t *testing.T, files map[string]string) *sdCard {
	c := &sdCard{t: t, dir: t.TempDir(), extras: map[string]string{}}
	c.write("config.txt", "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n[all]\n")
	for name, text := range files {
		c.write(name, text)
	}
	return c
}

func (c *sdCard) write(name, text string) {
	require.NoError(c.t, os.WriteFile(filepath.Join(c.dir, name), []byte(text), 0o644))
}

func (c *sdCard) read(name string) string {
	text, err := os.ReadFile(filepath.Join(c.dir, name))
	require.NoError(c.t, err)
	return string(text)
}

func (c *sdCard) run(command ...string) {
	output, err := exec.Command(command[0], command[1:]...).CombinedOutput()
	require.NoError(c.t, err, "%s", output)
}

func (c *sdCard) setup(deb string, flags ...string) {
	c.run(append([]string{"go", "run", "halligalli/cmd/halligalli", "setup", "--boot", c.dir, "--install", deb}, flags...)...)
}

// boot starts the kernel with the card's own command line, and runs a script of testdata, which ends with boot.sh.
func (c *sdCard) boot(script string, options ...string) rig.Result {
	files := maps.Clone(c.extras)
	for _, name := range []string{"insert-card", "boot.sh", "radio.sh", strings.Fields(script)[0]} {
		files[name] = "testdata/" + name
	}
	files["card.tar"] = filepath.Join(c.t.TempDir(), "card.tar")
	c.run("tar", "-cf", files["card.tar"], "-C", c.dir, ".")
	result := rig.Run(c.t, "sh "+script, files, append([]string{
		"--systemd", "--icount", "0", "--modules", cardModules,
		"--append", strings.TrimSpace(c.read("cmdline.txt")) + " rdinit=/rig/test/insert-card",
	}, options...)...)
	requireSuccess(c.t, result)
	c.dir = c.t.TempDir()
	c.extras["root.tar"] = filepath.Join(result.Dir, "root.tar")
	c.run("tar", "-xmf", filepath.Join(result.Dir, "card.tar"), "-C", c.dir)
	return result
}

// fixUpFirstRun does what imager_fixup in Raspberry Pi OS's initramfs does before the first real boot.
func (c *sdCard) fixUpFirstRun() {
	c.write("cmdline.txt", strings.ReplaceAll(c.read("cmdline.txt"), "/boot/", "/boot/firmware/"))
	kept := regexp.MustCompile(`(?m)^.*rm.*firstrun\.sh$`).Split(c.read("firstrun.sh"), 2)[0]
	c.write("firstrun.sh", kept+"rm /boot/firmware/firstrun.sh\nsed -i 's/ systemd[.][^ ]*//g' /boot/firmware/cmdline.txt\n")
}

func (c *sdCard) assertTableRuns(boot rig.Result, version string) {
	c.t.Helper()
	assert.Equal(c.t, "halligalli "+version+" linux/arm64\nuser halligalli\nNoNewPrivs:\t1\nSeccomp:\t2\nActiveState=active\n", boot.File(c.t, "table"))
	assert.Empty(c.t, boot.File(c.t, "issue"))
	assert.Contains(c.t, c.read("halligalli-install.txt"), "Installed: halligalli "+version)
	assert.Contains(c.t, c.read("halligalli-status.txt"), "started without a fault")
	assert.NoFileExists(c.t, filepath.Join(c.dir, "halligalli-install.sh"))
	assert.NoFileExists(c.t, filepath.Join(c.dir, "halligalli-log.txt"), "no start has failed")
}

func TestAnSDCardWithoutCloudInitInstallsItself(t *testing.T) {
	if testing.Short() {
		t.Skip("five boots")
	}
	t.Parallel()
	first, second := buildPackage(t, "arm64", "1.0"), buildPackage(t, "arm64", "1.1")

	t.Run("with firstrun.sh, and is updated later", func(t *testing.T) {
		t.Parallel()
		c := newSDCard(t, map[string]string{"cmdline.txt": stockCmdline + imagersWords + "\n", "firstrun.sh": firstRun})
		c.setup(first)
		c.fixUpFirstRun()
		c.boot("boot.sh")
		require.Equal(t, stockCmdline+"\n", c.read("cmdline.txt"))
		assert.NoFileExists(t, filepath.Join(c.dir, "firstrun.sh"))

		boot := c.boot("boot.sh play")
		c.assertTableRuns(boot, "1.0")
		assert.Equal(t, "active\n", boot.File(t, "booted"))
		assert.Equal(t, "kitchen\n", boot.File(t, "hostname"))
		game := boot.File(t, "game")
		require.Contains(t, game, `"event":"flip"`)

		config := c.read("halligalli.toml") + "# mine\n"
		c.write("halligalli.toml", config)
		c.setup(second)
		boot = c.boot("boot.sh")
		c.assertTableRuns(boot, "1.1")
		assert.Contains(t, boot.File(t, "game"), game)
		assert.Equal(t, config, c.read("halligalli.toml"))
		assert.Equal(t, stockCmdline+"\n", c.read("cmdline.txt"))
	})

	t.Run("with no settings, after an install that failed", func(t *testing.T) {
		t.Parallel()
		c := newSDCard(t, map[string]string{"cmdline.txt": stockCmdline + "\n"})
		c.setup(first)
		deb := c.read("halligalli_arm64.deb")
		c.write("halligalli_arm64.deb", deb[:len(deb)/2])
		boot := c.boot("boot.sh")
		assert.Equal(t, "active\n", boot.File(t, "booted"))
		assert.Contains(t, boot.File(t, "issue"), "FAILED")
		assert.Regexp(t, "(?s)FAILED.*\r\ndpkg said:.*error", c.read("halligalli-install.txt"))
		assert.Equal(t, stockCmdline+"\n", c.read("cmdline.txt"))

		c.setup(first)
		c.assertTableRuns(c.boot("boot.sh"), "1.0")
	})
}
