// Package bootfs reads and edits a Pi's boot partition, the part of its SD card that a laptop can open.
package bootfs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// movedNotice is in the /boot/config.txt that Bookworm leaves in place of the real one.
const movedNotice = "has moved to /boot/firmware"

// Partition is a boot partition with the changes that are planned for it. Only Save writes.
type Partition struct {
	// Dir is the absolute path of the folder that the Pi's firmware reads.
	Dir string
	// files are all those that were read or planned. The first is config.txt.
	files []*file
	// switchedOff says why each of the user's lines is, or stays, switched off.
	switchedOff []clash
}

// file is a file of the partition as it is and as it will be.
type file struct {
	name, old, planned string
	exists             bool
	kind               changeKind
}

// changeKind says how a change is shown and whether it gets a backup. Save writes the kinds in this
// order, large files first, so that a full SD card stops it before any of the user's settings has changed.
type changeKind uint8

const (
	// ownFile belongs to the table, and gets no backup.
	ownFile changeKind = iota
	// userPicture gets a backup if it replaces another picture.
	userPicture
	removal
	// pictureRemoval leaves a backup of a userPicture.
	pictureRemoval
	// userText gets a backup, and its changed lines are shown.
	userText
	// bootEdit is shown, but gets no backup, because an old cmdline.txt names a root partition that
	// the first boot renames, and because firstrun.sh holds passwords.
	bootEdit
	// unplanned is a file that was only read.
	unplanned
)

// Open finds the boot partition at dir or, if dir is the /boot of Bookworm or later, under it.
func Open(dir string) (*Partition, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if exists(filepath.Join(dir, "firmware", configName)) {
		dir = filepath.Join(dir, "firmware")
	}
	p := &Partition{Dir: dir}
	config, err := p.read(configName)
	const advice = "is not a Pi's boot partition; on a laptop that is the drive bootfs"
	switch {
	case err != nil:
		return nil, err
	case !config.exists:
		return nil, fmt.Errorf("%s has no config.txt, so it %s", dir, advice)
	case strings.Contains(config.old, movedNotice):
		return nil, fmt.Errorf("%s only points to /boot/firmware, so this %s", p.Path(configName), advice)
	}
	return p, nil
}

// Path is the full path of a file on the partition.
func (p *Partition) Path(name string) string { return filepath.Join(p.Dir, filepath.FromSlash(name)) }

// Root is where the SD card's Linux partition is mounted, or "" if this computer does not show it.
func (p *Partition) Root() string {
	dir := filepath.ToSlash(p.Dir)
	for _, mount := range []string{"/boot/firmware", "/boot"} {
		root, found := strings.CutSuffix(dir, mount)
		if found && exists(root+"/etc") {
			return filepath.FromSlash(root + "/")
		}
	}
	// A Linux desktop mounts the two partitions side by side, under their labels.
	parent, found := strings.CutSuffix(dir, "/bootfs")
	if found && exists(parent+"/rootfs/etc") {
		return filepath.FromSlash(parent + "/rootfs")
	}
	return ""
}

// readFromRoot returns the text of a file on the Linux partition, or "" if it cannot be read.
func (p *Partition) readFromRoot(name string) string {
	if p.Root() == "" {
		return ""
	}
	data, _ := os.ReadFile(filepath.Join(p.Root(), name))
	return string(data)
}

// rootHas reports whether the Linux partition is mounted and has that file, folder or link.
func (p *Partition) rootHas(name string) bool {
	if p.Root() == "" {
		return false
	}
	_, err := os.Lstat(filepath.Join(p.Root(), name))
	return err == nil
}

// PutText plans to write a text file of the user's.
func (p *Partition) PutText(name, text string) error { return p.plan(name, text, userText) }

// PutSecrets plans to write a file of which no line is shown and no backup is made.
func (p *Partition) PutSecrets(name, text string) error { return p.plan(name, text, ownFile) }

// RemoveSecrets plans to remove a file without a backup.
func (p *Partition) RemoveSecrets(name string) error { return p.plan(name, "", removal) }

// PutPicture plans to write a picture of the user's.
func (p *Partition) PutPicture(name string, content []byte) error {
	return p.plan(name, string(content), userPicture)
}

// RemovePicture plans to remove a picture of the user's.
func (p *Partition) RemovePicture(name string) error { return p.plan(name, "", pictureRemoval) }

func (p *Partition) plan(name, content string, kind changeKind) error {
	f, err := p.read(name)
	if err != nil {
		return err
	}
	f.planned = content
	f.kind = kind
	return nil
}

// read returns the same file each time for the same name. A missing file is no error.
func (p *Partition) read(name string) (*file, error) {
	i := slices.IndexFunc(p.files, func(f *file) bool { return f.name == name })
	if i >= 0 {
		return p.files[i], nil
	}
	data, err := os.ReadFile(p.Path(name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	f := &file{name: name, old: string(data), planned: string(data), exists: err == nil, kind: unplanned}
	p.files = append(p.files, f)
	return f, nil
}

// readText is read for a file that the Pi takes as plain bytes. It refuses UTF-16.
func (p *Partition) readText(name string) (*file, error) {
	f, err := p.read(name)
	if err == nil && strings.Contains(f.old, "\x00") {
		return nil, fmt.Errorf("%s: a Pi cannot read this file; save it with the encoding UTF-8", p.Path(name))
	}
	return f, err
}

// Changes names the files that Save would change.
func (p *Partition) Changes() (names []string) {
	for _, f := range p.files {
		if f.changed() {
			names = append(names, f.name)
		}
	}
	return names
}

// edit plans a new text for a file of the user's.
func (f *file) edit(text string) {
	f.planned = text
	f.kind = userText
}

func (f *file) changed() bool {
	switch f.kind {
	case unplanned:
		return false
	case removal, pictureRemoval:
		return f.exists
	}
	return !f.exists || f.planned != f.old
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
