// Package bootfs reads and edits a Pi's boot partition, the part of its SD card that a laptop can open.
package bootfs

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"halligalli/firmware/internal/setup/changeset"
)

// movedNotice is in the /boot/config.txt that Bookworm leaves in place of the real one.
const movedNotice = "has moved to /boot/firmware"

// Partition is a boot partition with the changes that are planned for it. Its Dir is the absolute path
// of the folder that the Pi's firmware reads.
type Partition struct {
	changeset.Set
	root   linuxRoot
	config *changeset.File
	// switchedOff says why each of the user's lines is, or stays, switched off.
	switchedOff []clash
}

// Open finds the boot partition at dir or, if dir is the /boot of Bookworm or later, under it.
func Open(dir string) (*Partition, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if exists(filepath.Join(dir, "firmware", configName)) {
		dir = filepath.Join(dir, "firmware")
	}
	p := &Partition{Set: changeset.Set{Dir: dir}, root: findRoot(dir)}
	p.config, err = p.Read(configName)
	const advice = "is not a Pi's boot partition; on a laptop that is the drive bootfs"
	switch {
	case err != nil:
		return nil, err
	case !p.config.Exists:
		return nil, fmt.Errorf("%s has no config.txt, so it %s", dir, advice)
	case strings.Contains(p.config.Old, movedNotice):
		return nil, fmt.Errorf("%s only points to /boot/firmware, so this %s", p.Path(configName), advice)
	}
	return p, nil
}

// Root is where the SD card's Linux partition is mounted, or "" if this computer does not show it.
func (p *Partition) Root() string { return string(p.root) }

// Show prints what Save would change, and why lines are switched off.
func (p *Partition) Show(out io.Writer) {
	p.Set.Show(out)
	for _, c := range p.switchedOff {
		fmt.Fprintf(out, "Switched off in %s.\n", c)
	}
}

// readText is Read for a file that the Pi takes as plain bytes. It refuses UTF-16.
func (p *Partition) readText(name string) (*changeset.File, error) {
	f, err := p.Read(name)
	if err == nil && strings.Contains(f.Old, "\x00") {
		return nil, fmt.Errorf("%s: a Pi cannot read this file; save it with the encoding UTF-8", p.Path(name))
	}
	return f, err
}

func (p *Partition) has(name string) bool { return exists(p.Path(name)) }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
