// Package bootfs reads and edits a Pi's boot partition, the part of its card that a laptop can open.
package bootfs

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"halligalli/hal"
)

const backupSuffix = ".before-halligalli"

// bootEdit is a file of the boot partition that has to change.
type bootEdit struct{ path, old, fitted string }

// Setup makes the boot files in dir fit the wiring, and tells what it changed.
func Setup(out io.Writer, dir string, w hal.Wiring, dryRun bool) error {
	edits, err := planBoot(dir, w)
	if err != nil {
		return err
	}
	for _, edit := range edits {
		fmt.Fprintf(out, "%s\n%s", edit.path, edit.changes())
		if dryRun {
			continue
		}
		if err := edit.save(); err != nil {
			return err
		}
		fmt.Fprintf(out, "  The file as it was: %s\n", edit.path+backupSuffix)
	}
	switch {
	case len(edits) == 0:
		fmt.Fprintln(out, "The boot files already fit the config.")
	case dryRun:
		fmt.Fprintln(out, "This was a dry run: nothing was written.")
	default:
		fmt.Fprintln(out, "Done. The changes take effect after: sudo reboot")
	}
	return nil
}

// Misfits names the files in dir that Setup would change.
func Misfits(dir string, w hal.Wiring) ([]string, error) {
	edits, err := planBoot(dir, w)
	var names []string
	for _, edit := range edits {
		names = append(names, filepath.Base(edit.path))
	}
	return names, err
}

var includeLine = regexp.MustCompile(`(?m)^[ \t]*include[ \t]+(\S+)`)

func planBoot(dir string, w hal.Wiring) ([]bootEdit, error) {
	needs := needsOf(w)
	var edits []bootEdit
	names := []string{"config.txt", "cmdline.txt"}
	for i := 0; i < len(names); i++ {
		path := filepath.Join(dir, names[i])
		data, err := os.ReadFile(path)
		switch missing := errors.Is(err, fs.ErrNotExist); {
		case missing && i == 0:
			return nil, fmt.Errorf("%s has no config.txt, so it is not a Pi's boot partition; name that with --boot", dir)
		case missing:
			continue
		case err != nil:
			return nil, err
		}
		edit := bootEdit{path: path, old: string(data)}
		if edit.fitted, err = needs.fit(names[i], edit.old); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if edit.fitted != edit.old {
			edits = append(edits, edit)
		}
		for _, include := range includeLine.FindAllStringSubmatch(edit.old, -1) {
			if name := filepath.Clean(include[1]); filepath.IsLocal(name) && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return edits, nil
}

// fit works on the bytes as they are, since all that is not ours must stay the same.
func (n bootNeeds) fit(name, text string) (string, error) {
	switch {
	case strings.Contains(text, "\x00"):
		return "", errors.New("a Pi cannot read this file; save it with the encoding UTF-8")
	case name == "config.txt":
		return n.fitConfig(text)
	case name == "cmdline.txt":
		return n.fitCmdline(text), nil
	}
	return n.clearTheWay(text), nil
}

// changes lists the lines that go and the lines that come.
func (e bootEdit) changes() string {
	var list strings.Builder
	onlyIn := func(sign, text, other string) {
		others := strings.Split(strings.ReplaceAll(other, "\r", ""), "\n")
		for line := range strings.Lines(text) {
			line = strings.TrimRight(line, "\r\n")
			if i := slices.Index(others, line); i >= 0 {
				others = slices.Delete(others, i, i+1)
			} else if line != "" {
				fmt.Fprintf(&list, "  %s %s\n", sign, line)
			}
		}
	}
	onlyIn("-", e.old, e.fitted)
	onlyIn("+", e.fitted, e.old)
	return list.String()
}

// save has the backup safe on the card before it touches the file, since FAT keeps no journal.
// An earlier backup stays: it is the user's own file, without any line of ours.
func (e bootEdit) save() error {
	_, err := os.Stat(e.path + backupSuffix)
	if err != nil {
		err = replaceFile(e.path+backupSuffix, e.old)
	}
	if err == nil {
		err = replaceFile(e.path, e.fitted)
	}
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%w; the boot partition is root's, so run: sudo halligalli setup", err)
	}
	return err
}

// replaceFile never leaves a half-written file under the real name.
func replaceFile(path, text string) error {
	draft := path + ".draft"
	file, err := os.Create(draft)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
		return err
	}
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync() // Windows cannot sync a folder
		_ = dir.Close()
	}
	return nil
}
