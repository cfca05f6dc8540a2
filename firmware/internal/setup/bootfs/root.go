package bootfs

import (
	"os"
	"path/filepath"
	"strings"
)

// linuxRoot is where the SD card's Linux partition is mounted, or "" if this computer does not show it.
type linuxRoot string

func findRoot(bootDir string) linuxRoot {
	// A Linux desktop mounts the two partitions side by side, under their labels.
	for bootMount, rootMount := range map[string]string{"/boot/firmware": "/", "/boot": "/", "/bootfs": "/rootfs"} {
		parent, found := strings.CutSuffix(filepath.ToSlash(bootDir), bootMount)
		root := filepath.FromSlash(parent + rootMount)
		if found && exists(filepath.Join(root, "etc")) {
			return linuxRoot(root)
		}
	}
	return ""
}

// read returns the text of a file, or "" if it cannot be read.
func (r linuxRoot) read(name string) string {
	if r == "" {
		return ""
	}
	data, _ := os.ReadFile(filepath.Join(string(r), name))
	return string(data)
}

// has reports whether the partition is mounted and has that file, folder or link.
func (r linuxRoot) has(name string) bool {
	_, err := os.Lstat(filepath.Join(string(r), name))
	return r != "" && err == nil
}
