// Package swap replaces several files and folders of a state folder as one change, which a power cut cannot
// leave half made. What it replaces goes to a folder such as replaced-1, and the latest few of those are kept.
//
// One rename makes the change certain. Each later step is atomic too, and follows from what is on the
// disk, so Finish can continue after any of them. Only the holder of the folder's lock may call Replace or Finish.
package swap

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"halligalli/firmware/internal/disk/safefile"
)

// These folders are in the state folder.
const (
	draftPrefix = "unpacked-"
	// waitingName has the new files while the old ones move to leavingName. It is then renamed to arrivingName.
	waitingName  = "restore-waiting"
	leavingName  = "restore-leaving"
	arrivingName = "restore-arriving"
	replacedName = "replaced-%d"
)

// Kept is how many folders of replaced files are kept. One would do for an undo. The others are for
// somebody who tries several backups in a row, and then wants the table back as it was.
const Kept = 3

// NewDraft makes a folder in dir, in which the caller collects the new files for Replace.
func NewDraft(dir string) (string, error) { return os.MkdirTemp(dir, draftPrefix) }

// RemoveDrafts deletes the drafts that a power cut has left behind.
func RemoveDrafts(dir string) {
	for _, name := range namesIn(dir) {
		if strings.HasPrefix(name, draftPrefix) {
			_ = os.RemoveAll(filepath.Join(dir, name)) // a draft that stays costs only space
		}
	}
}

// Replace moves all that is in the draft to dir. A file named NAME also displaces those named NAME-SOMETHING,
// such as a database's log. It returns the folder with what was replaced, or "" if there was nothing.
// For each folder that is new, an empty one is put there, so that an undo takes the new folder away.
func Replace(dir, draft string) (replaced string, err error) {
	if err := Finish(dir); err != nil {
		return "", err
	}
	before := Latest(dir)
	if err := commit(dir, draft); err != nil {
		return "", err
	}
	if err := Finish(dir); err != nil || Latest(dir) == before {
		return "", err
	}
	removeOldest(dir)
	return Latest(dir), nil
}

// removeOldest leaves the latest Kept folders of replaced files. A folder that cannot be deleted costs only space.
func removeOldest(dir string) {
	folders := AllReplaced(dir)
	for _, folder := range folders[:max(0, len(folders)-Kept)] {
		// After a power cut, half a folder must not pass for a whole one. As a draft it is deleted at the next start.
		doomed := filepath.Join(dir, draftPrefix+filepath.Base(folder))
		if safefile.Rename(folder, doomed) == nil {
			_ = os.RemoveAll(doomed)
		}
	}
}

// commit makes the change certain, once the draft is on the disk and belongs to the owner of dir.
func commit(dir, draft string) error {
	err := filepath.WalkDir(draft, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, safefile.Adopt(path), safefile.Sync(path))
	})
	if err != nil {
		return err
	}
	return safefile.Rename(draft, filepath.Join(dir, waitingName))
}

// IsUnfinished reports whether dir is in the middle of a change.
func IsUnfinished(dir string) bool { return nextStep(dir) != nil }

// Finish completes a change that was interrupted. It does nothing if there is none.
func Finish(dir string) error {
	for step := nextStep(dir); step != nil; step = nextStep(dir) {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// nextStep returns nil if no change is under way.
func nextStep(dir string) func() error {
	waiting := filepath.Join(dir, waitingName)
	leaving := filepath.Join(dir, leavingName)
	arriving := filepath.Join(dir, arrivingName)
	present := namesIn(dir)
	isLeaving := slices.Contains(present, leavingName)

	if slices.Contains(present, waitingName) {
		incoming := namesIn(waiting)
		displaced := firstDisplaced(present, incoming)
		newFolder := firstFolderMissing(waiting, leaving)
		switch {
		case len(incoming) == 0: // to go on would overwrite what should have been set aside
			return func() error { return fmt.Errorf("%s is empty or cannot be read", waiting) }
		case displaced != "" && !isLeaving:
			return makeFolder(leaving)
		case displaced != "":
			return move(filepath.Join(dir, displaced), filepath.Join(leaving, displaced))
		case isLeaving && newFolder != "":
			return makeFolder(filepath.Join(leaving, newFolder))
		}
		return move(waiting, arriving)
	}
	if !slices.Contains(present, arrivingName) {
		return nil
	}
	arrivals := namesIn(arriving)
	switch {
	case len(arrivals) > 0:
		return move(filepath.Join(arriving, arrivals[0]), filepath.Join(dir, arrivals[0]))
	case isLeaving:
		return move(leaving, replacedPath(dir, latestNumber(dir)+1))
	}
	return func() error { return safefile.Remove(arriving) }
}

func move(from, to string) func() error {
	return func() error { return safefile.Rename(from, to) }
}

func makeFolder(path string) func() error {
	return func() error { return errors.Join(safefile.MakeFolder(path), safefile.Adopt(path)) }
}

// firstFolderMissing returns the name of a folder that is in one folder and not in the other, or "".
func firstFolderMissing(one, other string) string {
	entries, _ := os.ReadDir(one) // nextStep notices a folder that cannot be read
	for _, entry := range entries {
		if entry.IsDir() && !slices.Contains(namesIn(other), entry.Name()) {
			return entry.Name()
		}
	}
	return ""
}

func firstDisplaced(present, incoming []string) string {
	for _, old := range present {
		displaces := func(name string) bool { return old == name || strings.HasPrefix(old, name+"-") }
		if slices.ContainsFunc(incoming, displaces) {
			return old
		}
	}
	return ""
}

// Latest returns the folder with what the latest change has replaced, or "" if there is none.
func Latest(dir string) string {
	number := latestNumber(dir)
	if number == 0 {
		return ""
	}
	return replacedPath(dir, number)
}

// AllReplaced returns the folders with what each change has replaced, the oldest first.
func AllReplaced(dir string) (folders []string) {
	for _, number := range replacedNumbers(dir) {
		folders = append(folders, replacedPath(dir, number))
	}
	return folders
}

func replacedPath(dir string, number int) string {
	return filepath.Join(dir, fmt.Sprintf(replacedName, number))
}

func latestNumber(dir string) int { return slices.Max(append(replacedNumbers(dir), 0)) }

func replacedNumbers(dir string) (numbers []int) {
	for _, name := range namesIn(dir) {
		var number int
		_, err := fmt.Sscanf(name, replacedName, &number)
		if err == nil && name == fmt.Sprintf(replacedName, number) {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers
}

// namesIn returns nothing for a folder that cannot be read.
func namesIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}
