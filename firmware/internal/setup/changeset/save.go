package changeset

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"halligalli/firmware/internal/disk/safefile"
)

// BackupSuffix is added to the name of a file for its backup.
const BackupSuffix = ".before-halligalli"

// Show prints what Save would change.
func (s *Set) Show(out io.Writer) {
	for _, f := range s.files {
		if !f.changed() {
			continue
		}
		fmt.Fprintln(out, s.Path(f.Name))
		switch {
		case f.isRemoval():
			fmt.Fprintln(out, "  removed")
		case f.kind == OwnFile || f.kind == UserPicture || !f.Exists:
			fmt.Fprintln(out, "  written")
		default:
			printMissingLines(out, "-", f.Old, f.Planned)
			printMissingLines(out, "+", f.Planned, f.Old)
		}
		if f.getsBackup() {
			fmt.Fprintf(out, "  The file before setup first changed it: %s\n", f.Name+BackupSuffix)
		}
	}
}

// printMissingLines prints the lines of text that other lacks, each after a sign.
func printMissingLines(out io.Writer, sign, text, other string) {
	isLineEnd := func(r rune) bool { return r == '\r' || r == '\n' }
	remaining := map[string]int{}
	for line := range strings.FieldsFuncSeq(other, isLineEnd) {
		remaining[line]++
	}
	for line := range strings.FieldsFuncSeq(text, isLineEnd) {
		remaining[line]--
		if remaining[line] < 0 {
			fmt.Fprintf(out, "  %s %s\n", sign, line)
		}
	}
}

// Save writes the planned changes.
func (s *Set) Save() error {
	files := slices.Clone(s.files)
	slices.SortStableFunc(files, func(a, b *File) int { return cmp.Compare(a.kind, b.kind) })
	for _, f := range files {
		err := f.save(s.Path(f.Name))
		switch {
		case errors.Is(err, fs.ErrPermission):
			return fmt.Errorf("%w; on a Pi, run setup with sudo; on a laptop, see whether the card's lock switch is on", err)
		case errors.Is(err, syscall.EROFS):
			return fmt.Errorf("%w; on a Pi, first run: sudo mount -o remount,rw %s; on a laptop, see whether the card's lock switch is on", err, s.Dir)
		case err != nil:
			return err
		}
	}
	return nil
}

func (f *File) getsBackup() bool {
	return f.Exists && (f.kind == UserText || f.kind == UserPicture || f.kind == PictureRemoval)
}

func (f *File) isRemoval() bool { return f.kind == Removal || f.kind == PictureRemoval }

// save writes the backup before it touches the file, because FAT keeps no journal.
// An earlier backup stays, because that is the user's own file without any line from setup.
func (f *File) save(path string) error {
	if !f.changed() {
		return nil
	}
	_, err := os.Stat(path + BackupSuffix)
	hasBackup := err == nil
	if f.getsBackup() && !hasBackup {
		if err := replaceFile(path+BackupSuffix, f.Old); err != nil {
			return err
		}
	}
	if f.isRemoval() {
		return os.Remove(path)
	}
	if err := safefile.MakeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return replaceFile(path, f.Planned)
}

// replaceFile makes a script executable. FAT has no modes, but an SD card's image may be assembled in an ordinary folder.
func replaceFile(path, content string) error {
	if filepath.Ext(path) == ".sh" {
		return safefile.Write(path, content, 0o755)
	}
	return safefile.Write(path, content, 0o644)
}
