//go:build rig

package rig_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal/pi/rig"
)

// outline has the rings, the modes and the buttons' health of an event log, in a few words each.
func outline(t *testing.T, log string) (lines []string, rings []rig.Event) {
	for _, e := range rig.Events(t, log) {
		switch {
		case e.Event == "ring" && e.Tie:
			lines, rings = append(lines, "tie"), append(rings, e)
		case e.Event == "ring":
			lines, rings = append(lines, fmt.Sprint(e.Verdict, " ", e.Seat)), append(rings, e)
		case e.Event == "mode":
			lines = append(lines, e.Mode)
		case e.Event == "button" && e.Name == "bell1":
			lines = append(lines, e.State)
		}
	}
	return lines, rings
}

func TestUSBButtonsThroughTheKernel(t *testing.T) {
	t.Parallel()
	gadget := rig.Build(t, "arm64", "halligalli/hal/pi/rig/internal/gadget")
	for _, arch := range []string{"arm64", "arm"} {
		t.Run(arch, func(t *testing.T) {
			if testing.Short() && arch == "arm" {
				t.Skip("the television's test reads a keyboard on 32 bits")
			}
			t.Parallel()
			files := map[string]string{"halligalli": rig.Build(t, arch, "halligalli/cmd/halligalli"), "gadget": gadget, "usb.sh": "testdata/usb.sh"}
			boot := rig.Run(t, "sh usb.sh", files, "--icount", "0",
				"--modules", "evdev uinput uhid hid-generic hid-sony xhci-pci usbhid virtio-gpu",
				"--device", "virtio-gpu-pci,xres=640,yres=480", "--device", "qemu-xhci", "--device", "usb-kbd")
			require.Zero(t, boot.Status)
			story := func(name string) string {
				lines, _ := outline(t, boot.File(t, name))
				return strings.Join(lines, ", ")
			}

			assert.Equal(t, "play, ok, tie, tie, right 2, late 1, unplugged, buttons, ok, paused, play, right 2", story("game"),
				"auto-repeat, a key held at plugging in and lost events must make no ring")
			_, rings := outline(t, boot.File(t, "game"))
			require.GreaterOrEqual(t, len(rings), 2)
			sent, err := strconv.ParseInt(regexp.MustCompile(`sent (\d+) \+288 \+289`).FindStringSubmatch(boot.File(t, "gadget"))[1], 10, 64)
			require.NoError(t, err)
			assert.InDelta(t, sent, rings[0].Micros, 1000, "the stamp is on the monotonic clock")
			assert.Equal(t, rings[0].Micros, rings[1].Micros)
			assert.Contains(t, boot.File(t, "held"), `another program holds "encoder"`)

			assert.Contains(t, story("lesson"), "attract, buttons")
			assert.Regexp(t, `"codes": {\s+"bell1": 310,\s+"bell2": 1005,\s+"bell3": 1032\s+}`, boot.File(t, "usb-buttons.json"),
				"a key, the trigger and the d-pad, but neither the motion sensor nor the drifting stick")
			assert.Equal(t, "play, right 2", story("remembered"))

			assert.Equal(t, "play, right 2", story("buzz"))
			lamps := strings.Join(regexp.MustCompile(`lamps \d+`).FindAllString(boot.File(t, "gadget"), -1), ", ")
			assert.Regexp(t, "lamps 1000, .*lamps 0100, .*lamps 0000$", lamps)

			assert.Equal(t, "# mine\n\n[seat.2]\nbell = \"usb:290@usb-rig-1.3\"\n\n[seat.3]\nbell = \"usb:290@usb-rig-1.2\"\n", boot.File(t, "mixed.toml"))
			assert.Equal(t, "play, tie, tie, late 3", story("mixed"), "a key 3 ms after a pin is a dead heat")
			assert.Regexp(t, `(?s)has bell3, and is taken to report every 10ms.*bell3 is closed.*seat.2.bell +no device`, boot.File(t, "doctor-mixed"))

			assert.Equal(t, "at a login: restart, SysRq\nat the kiosk:\nplugged in later:\nwithout a table: restart, SysRq\n", boot.File(t, "heard"))
			assert.Equal(t, "tty1\n", boot.File(t, "kiosk-terminal"))
			assert.Equal(t, "play, ok, right 2, unplugged, buttons, ok, paused", story("login"))
			assert.Regexp(t, `^x `, boot.File(t, "typed"))

			assert.Regexp(t, `QEMU USB Keyboard" on usb-\S+ has bell1 .* menu, and reports every 8ms`, boot.File(t, "doctor-keyboard"))
		})
	}
}
