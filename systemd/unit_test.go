//go:build rig

package systemd_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"halligalli/hal/pi/rig"
)

// The three scripts share a boot and an installation, which take longer than they do. Each starts with an empty store.
const unitScript = `set -e
for script in usb.sh host.sh poweroff.sh; do
	sh $script
	[ $script = poweroff.sh ] || { systemctl stop halligalli && rm -r /var/lib/halligalli; }
done`

func TestTheUnitsSandbox(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"usb.sh": "testdata/usb.sh", "host.sh": "testdata/host.sh", "poweroff.sh": "testdata/poweroff.sh",
		"table.deb": buildPackage(t, "arm64", "1.0"),
		"gadget":    rig.Build(t, "arm64", "halligalli/hal/pi/rig/internal/gadget"),
		"phones":    rig.Build(t, "arm64", "halligalli/hal/pi/rig/internal/phones"),
	}
	boot := rig.Run(t, unitScript, files, "--systemd", "--icount", "0", "--modules", "evdev uhid hid-sony")
	require.Zero(t, boot.Status)
	t.Run("lets USB buttons through, and lamps that were plugged in before the install", func(t *testing.T) { checkUSBButtons(t, boot) })
	t.Run("serves the host's page", func(t *testing.T) { checkHostsPage(t, boot) })
	t.Run("has the Pi switched off", func(t *testing.T) { checkPowerOff(t, boot) })
}
