package bootfs

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/setup/changeset"
	"halligalli/firmware/internal/setup/deb"
	"halligalli/firmware/internal/setup/deb/debtest"
	"halligalli/firmware/internal/testing/filetree"
)

const (
	imagersWords = " systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
	imagersStart = "#!/bin/bash\nset +e\nimager_custom set_wlan 'home' 'secret'\n"
	imagersEnd   = "rm -f /boot/firstrun.sh\nsed -i 's| systemd.run.*||g' /boot/cmdline.txt\nexit 0\n"
	plainCmdline = "console=tty1 root=PARTUUID=1234-02 rootwait"
)

func packagesFor(t *testing.T, architectures ...string) []deb.Package {
	dist := filetree.New(t, map[string]string{"halligalli-windows-amd64.exe": "", "other.deb": "not ours"})
	for _, architecture := range architectures {
		dist.Write(t, "halligalli_1.0_"+architecture+".deb", debtest.New("halligalli", architecture))
	}
	packages, err := deb.Read(string(dist))
	require.NoError(t, err)
	return packages
}

// install also checks that a second run finds nothing to do.
func install(t *testing.T, boot filetree.Tree, packages []deb.Package) error {
	t.Helper()
	for run := range 2 {
		partition, err := fit(t, boot, "")
		require.NoError(t, err)
		if err := partition.Install(packages); err != nil {
			return err
		}
		if run > 0 {
			require.Empty(t, partition.Changes())
		}
		require.NoError(t, partition.Save())
	}
	return nil
}

func TestACardWithoutFirstrunStartsTheInstallerFromItsCommandLine(t *testing.T) {
	for _, end := range []string{"", "\n", "\r\n", " \n\n"} {
		boot := filetree.New(t, map[string]string{"config.txt": "", "cmdline.txt": plainCmdline + end, "user-data": "#cloud-config\n"})
		require.NoError(t, install(t, boot, packagesFor(t, "arm64", "armhf")))
		assert.Equal(t, plainCmdline+installerWords+strings.TrimLeft(end, " "), boot.Read(t, "cmdline.txt"))
		assert.Equal(t, "#cloud-config\n", boot.Read(t, "user-data"))
		assert.Equal(t, debtest.New("halligalli", "armhf"), boot.Read(t, "halligalli_armhf.deb"))
		assert.NotRegexp(t, "\r|@[A-Z]+@", boot.Read(t, installerName))
		assert.NoFileExists(t, boot.Path("cmdline.txt"+changeset.BackupSuffix))
	}
}

func TestFirstrunGetsOneLineAboveWhereItIsCutOff(t *testing.T) {
	for script, want := range map[string]string{
		imagersStart + imagersEnd: imagersStart + installerLine + imagersEnd,
		"#!/bin/sh\r\nexit 0\r\n": "#!/bin/sh\n" + installerLine + "exit 0\n",
	} {
		boot := filetree.New(t, map[string]string{"config.txt": "", "cmdline.txt": plainCmdline + imagersWords, firstRunName: script})
		require.NoError(t, install(t, boot, packagesFor(t, "arm64")))
		assert.Equal(t, want, boot.Read(t, firstRunName))
		assert.Equal(t, plainCmdline+imagersWords, boot.Read(t, "cmdline.txt"))
		assert.NoFileExists(t, boot.Path(firstRunName+changeset.BackupSuffix), "it would keep the passwords on the card")
	}
}

func TestTheCommandLineThatConfigTxtNamesStartsTheInstaller(t *testing.T) {
	boot := filetree.New(t, map[string]string{"config.txt": "cmdline=mine.txt\n", "cmdline.txt": plainCmdline, "mine.txt": plainCmdline})
	require.NoError(t, install(t, boot, packagesFor(t, "arm64")))
	assert.Equal(t, plainCmdline, boot.Read(t, "cmdline.txt"))
	assert.Equal(t, plainCmdline+installerWords, boot.Read(t, "mine.txt"))
	assert.Contains(t, boot.Read(t, installerName), "in 'mine.txt';")
}

func TestAPackageOfAnEarlierRunDoesNotStay(t *testing.T) {
	boot := filetree.New(t, map[string]string{"config.txt": "", "cmdline.txt": plainCmdline})
	require.NoError(t, install(t, boot, packagesFor(t, "arm64")))
	require.NoError(t, install(t, boot, packagesFor(t, "armhf")))
	assert.NoFileExists(t, boot.Path("halligalli_arm64.deb"))
}

func TestACardThatCouldNotInstallIsRefusedUntouched(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"has no cmdline.txt":         {},
		"is empty":                   {"cmdline.txt": "\n" + plainCmdline},
		"job, systemd.run=/mine":     {"cmdline.txt": plainCmdline + " systemd.run=/mine"},
		"job, systemd.run=/boot/fir": {"cmdline.txt": plainCmdline + imagersWords},
		"needs halligalli_armhf.deb": {"cmdline.txt": plainCmdline, "kernel.img": "", "kernel8.img": ""},
	} {
		files["config.txt"] = ""
		boot := filetree.New(t, files)
		require.ErrorContains(t, install(t, boot, packagesFor(t, "arm64")), want)
		entries, err := os.ReadDir(string(boot))
		require.NoError(t, err)
		assert.Len(t, entries, len(files))
	}
}
