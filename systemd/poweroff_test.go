//go:build rig

package systemd_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/hal/pi/rig"
)

func checkPowerOff(t *testing.T, boot rig.Result) {
	assert.NotContains(t, boot.File(t, "after-restart"), "stopping", "no other stop switches off")
	assert.Contains(t, boot.File(t, "journal"), "switched off by its operator")
	assert.Equal(t, "/run/powered-off\n", boot.File(t, "last-step"))
	assert.ElementsMatch(t, []string{"Result=success", "NRestarts=0", "ActiveState=inactive"}, strings.Fields(boot.File(t, "unit")))
	assert.Contains(t, boot.File(t, "usage-purged"), "bell1", "the store was written first")
}
