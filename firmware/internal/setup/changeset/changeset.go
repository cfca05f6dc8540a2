// Package changeset plans changes to the files on an SD card, shows them, and saves them with backups.
package changeset

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Set is the changes that are planned for the files in Dir. Only Save writes.
type Set struct {
	Dir string
	// files are all those that were read or planned.
	files []*File
}

// File is a file as it is and as it will be.
type File struct {
	Name, Old, Planned string
	Exists             bool
	kind               Kind
}

// Kind says how a change is shown and whether it gets a backup. Save writes the kinds in this
// order, large files first, so that a full SD card stops it before any of the user's settings has changed.
type Kind uint8

const (
	// OwnFile belongs to the table. It gets no backup and none of its lines is shown, so it may hold secrets.
	OwnFile Kind = iota
	// UserPicture gets a backup if it replaces another picture.
	UserPicture
	// Removal leaves no backup.
	Removal
	// PictureRemoval leaves a backup of a UserPicture.
	PictureRemoval
	// UserText gets a backup, and its changed lines are shown.
	UserText
	// BootEdit is shown too, but gets no backup, because an old cmdline.txt names a root partition that
	// the first boot renames, and because firstrun.sh holds passwords.
	BootEdit
	// unplanned is a file that was only read.
	unplanned
)

// Path is the full path of a file in Dir.
func (s *Set) Path(name string) string { return filepath.Join(s.Dir, filepath.FromSlash(name)) }

// Plan plans a file's new content, which is empty for a removal.
func (s *Set) Plan(name, content string, kind Kind) error {
	f, err := s.Read(name)
	if err != nil {
		return err
	}
	f.Planned = content
	f.kind = kind
	return nil
}

// Read returns the same file each time for the same name. A missing file is no error.
func (s *Set) Read(name string) (*File, error) {
	i := slices.IndexFunc(s.files, func(f *File) bool { return f.Name == name })
	if i >= 0 {
		return s.files[i], nil
	}
	data, err := os.ReadFile(s.Path(name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	f := &File{Name: name, Old: string(data), Planned: string(data), Exists: err == nil, kind: unplanned}
	s.files = append(s.files, f)
	return f, nil
}

// Changes names the files that Save would change.
func (s *Set) Changes() (names []string) {
	for _, f := range s.files {
		if f.changed() {
			names = append(names, f.Name)
		}
	}
	return names
}

// Edit plans a new text for a file of the user's.
func (f *File) Edit(text string) {
	f.Planned = text
	f.kind = UserText
}

// EditForBoot plans a new text as a BootEdit, unless an earlier change has asked for a backup.
func (f *File) EditForBoot(text string) {
	if !f.changed() {
		f.kind = BootEdit
	}
	f.Planned = text
}

func (f *File) changed() bool {
	switch f.kind {
	case unplanned:
		return false
	case Removal, PictureRemoval:
		return f.Exists
	}
	return !f.Exists || f.Planned != f.Old
}
