//go:build rig

package systemd_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/hal/pi/rig"
)

func checkUSBButtons(t *testing.T, boot rig.Result) {
	assert.Contains(t, boot.File(t, "journal"), `USB: "Buzz" on usb-rig-9 has bell1`)
	assert.Contains(t, boot.File(t, "gadget"), "lamps 0100", "the seat that rang has joined")
	assert.Regexp(t, `ok +usb +"Buzz"`, boot.File(t, "usb-doctor"))
	assert.Equal(t, "0\n0\n0\n0\n", boot.File(t, "after-kill"))
}
