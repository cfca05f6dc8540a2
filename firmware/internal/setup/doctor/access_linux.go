package doctor

import (
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"

	"halligalli/hal"
	"halligalli/hal/pi"
)

// checkServiceAccess looks at owners and modes, because the service has other permissions than the doctor.
func (d *Doctor) checkServiceAccess() {
	const part = "permissions"
	before := len(d.findings)
	need := func(pattern, group string) {
		paths := d.glob(pattern)
		if len(paths) > 0 && !slices.ContainsFunc(paths, func(path string) bool { return writableBy(group, d.path(path)) }) {
			d.add(pi.Fault, part, fmt.Sprintf("the service cannot use %s, which is not open to the group %s", paths[0], group),
				"Raspberry Pi OS's udev rules set that: `sudo apt reinstall raspberrypi-sys-mods`, and reboot")
		}
	}
	need("/dev/gpiochip*", "gpio")
	switch screen := d.Wiring.Display; screen.Panel {
	case "":
	case hal.HDMI:
		need("/dev/dri/card*", "video")
	case hal.Framebuffer:
		need(screen.Device, "video")
	default:
		need(screen.SPI, "spi")
	}
	if d.Wiring.Buzzer != hal.NoPin {
		need("/sys/class/pwm/pwmchip*/export", "gpio")
	}
	if d.Wiring.TakesUSB() || d.Settings.Kiosk { // a kiosk grabs every keyboard
		need("/dev/input/event*", "input")
	}
	info, err := os.Stat(d.Path)
	if err == nil && info.Mode()&0o004 == 0 {
		d.add(pi.Fault, part, "the service may not read "+d.Path, "`sudo chmod a+r "+d.Path+"`")
	}
	if len(d.findings) == before {
		d.add(pi.Good, part, "the service may use the devices", "")
	}
}

func writableBy(group, path string) bool {
	var file unix.Stat_t
	if unix.Stat(path, &file) != nil {
		return false
	}
	owners, err := user.LookupGroupId(strconv.Itoa(int(file.Gid)))
	belongsToGroup := err == nil && owners.Name == group
	return file.Mode&unix.S_IWOTH != 0 || belongsToGroup && file.Mode&unix.S_IWGRP != 0
}

// checkStateDir finds what would keep the table from saving, without writing anything.
func (d *Doctor) checkStateDir() {
	const minFreeBytes = 8 << 20
	var disk unix.Statfs_t
	var dir, file unix.Stat_t
	if unix.Statfs(d.stateDir, &disk) != nil || unix.Stat(d.stateDir, &dir) != nil {
		return
	}
	if disk.Flags&unix.ST_RDONLY != 0 {
		d.add(pi.Fault, "store", d.stateDir+" is on a read-only disk, so nothing is kept", "reboot; if that does not help, change the SD card")
	} else if disk.Bavail*uint64(disk.Bsize) < minFreeBytes {
		d.add(pi.Fault, "store", "the disk that holds "+d.stateDir+" is full", "free some space, as with `sudo apt clean`")
	}
	entries, _ := os.ReadDir(d.stateDir)
	for _, entry := range entries {
		// This happens after the table was run by hand with sudo.
		path := filepath.Join(d.stateDir, entry.Name())
		if unix.Stat(path, &file) == nil && file.Uid != dir.Uid {
			d.add(pi.Fault, "store", path+" has another owner than its folder", fmt.Sprintf("`sudo chown -R --reference=%s %[1]s`", d.stateDir))
			return
		}
	}
}
