package bootfs

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/testing/filetree"
)

// The scripts run here as they do at Bookworm's first boot, but in a folder, and with stand-ins for the Pi's programs.
func TestFirstrunInstallsAfterImagersSettingsAndLeavesNothingBehind(t *testing.T) {
	boot := filetree.New(t, map[string]string{"config.txt": "", "cmdline.txt": plainCmdline + imagersWords, firstRunName: imagersStart + imagersEnd})
	require.NoError(t, install(t, boot, packagesFor(t, "arm64")))

	programs := filetree.New(t, nil)
	for _, name := range []string{"imager_custom", "dpkg", "halligalli", "sync"} {
		script := "#!/bin/sh\necho " + name + ` "$@" >>` + programs.Path("calls") + "\necho arm64\n"
		require.NoError(t, os.WriteFile(programs.Path(name), []byte(script), 0o755))
	}
	// Raspberry Pi OS cuts the script off at the line that removes it.
	firstRun := regexp.MustCompile(`(?m)^.*rm.*firstrun\.sh$`).Split(boot.Read(t, firstRunName), 2)[0]
	boot.Write(t, installerName, strings.Replace(boot.Read(t, installerName), "PATH=", "PATH="+string(programs)+":", 1))
	run := exec.Command("sh", "-c", strings.ReplaceAll(firstRun, "/boot/firmware", string(boot)))
	run.Env = []string{"PATH=" + string(programs) + ":" + os.Getenv("PATH")}
	output, err := run.CombinedOutput()
	require.NoError(t, err, "%s", output)

	assert.Regexp(t, "(?s)^imager_custom set_wlan.*dpkg --install halligalli_arm64.deb", programs.Read(t, "calls"))
	assert.Contains(t, boot.Read(t, InstallLogName), "Installed")
	assert.NoFileExists(t, boot.Path(installerName))
	assert.NoFileExists(t, boot.Path("halligalli_arm64.deb"))
}
