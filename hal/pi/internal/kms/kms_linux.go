// Package kms shows whole frames on a television, through the ioctls of Linux's kernel mode setting.
package kms

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// connectorKinds are the kinds of connector that a television can be on, by their names in sysfs and
// their numbers in drm_mode.h. A virtual machine's screen counts as a television.
var connectorKinds = []struct {
	name   string
	number uint32
}{{"HDMI-A", 11}, {"Virtual", 15}}

// Port is a connector of a graphics card.
type Port struct {
	// Card is the card's device, such as "/dev/dri/card1". Name is the connector's, such as "HDMI-A-2".
	Card, Name string

	folder       string // in sysfs
	kind, number uint32
}

// Find returns the first port that may have a television. It only reads sysfs under root, so it disturbs
// nobody. A Pi 4 or 5 has a second card for 3D, with no connectors, and either card may be card0.
func Find(root string) (_ Port, found bool) {
	const folder = "/sys/class/drm"
	entries, _ := os.ReadDir(filepath.Join(root, folder))
	for _, kind := range connectorKinds {
		for _, entry := range entries {
			card, name, _ := strings.Cut(entry.Name(), "-")
			number, err := strconv.Atoi(strings.TrimPrefix(name, kind.name+"-"))
			port := Port{"/dev/dri/" + card, name, filepath.Join(root, folder, entry.Name()), kind.number, uint32(number)}
			if err == nil && port.mayBeConnected() {
				return port, true
			}
		}
	}
	return Port{}, false
}

// mayBeConnected is also true of a port that the kernel has not looked at yet.
func (p Port) mayBeConnected() bool {
	status := p.read("status")
	return status == "connected\n" || status == "unknown\n"
}

// identity is the television's description of itself, its EDID.
func (p Port) identity() string { return p.read("edid") }

func (p Port) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(p.folder, name))
	return string(text)
}
