package store

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/disk/swap"
	"halligalli/firmware/internal/run/usb"
)

// Companions are the files that a backup takes along, by their paths in the state folder.
type Companions map[string][]byte

// Backup writes one moment of the store in dir as a single SQLite file. It works beside a running
// table, and is done with the store before it writes its first byte. Of a damaged store it takes all
// that can be read, and tells report so before that byte.
func Backup(w io.Writer, dir string, companions Companions, report func(error)) error {
	return withBackup(dir, companions, report, func(backup string) error { return copyTo(w, backup) })
}

// withBackup calls use with the path of a temporary backup of dir.
func withBackup(dir string, companions Companions, report func(error), use func(backup string) error) error {
	if !exists(filepath.Join(dir, fileName)) && !exists(filepath.Join(dir, lockName)) {
		return fmt.Errorf("no table has used %s. If yours keeps its games elsewhere, name that folder with --state. "+
			"To bring a backup back, use `halligalli restore`", dir)
	}
	return withTempStore(func(temp string) error {
		copied := make(chan error)
		go func() {
			lowerPriority()
			copied <- copyFolder(dir, temp, companions, report)
		}()
		err := <-copied
		switch {
		case isFull(err):
			return fmt.Errorf("store: %s has no room for a copy of the store (%w). Free some space there, or name another folder in TMPDIR", os.TempDir(), err)
		case err != nil:
			return explain(dir, err, "")
		}
		return use(temp)
	})
}

// IsBackup reports whether Backup wrote the file at path. A table's own store is not a backup.
func IsBackup(path string) bool {
	return readFile(path, withoutWAL, schema.CheckIsBackup) == nil
}

// IsOwnFile reports whether writing to path would harm the store in dir.
func IsOwnFile(dir, path string) bool {
	own, _ := os.Stat(dir)
	parent, _ := os.Stat(filepath.Dir(path))
	name := strings.ToLower(filepath.Base(path))
	return os.SameFile(own, parent) && (strings.HasPrefix(name, fileName) || name == lockName || name == usb.LearnedFile)
}

// copyFolder writes a backup of the state folder dir to copyPath. It salvages a damaged store.
func copyFolder(dir, copyPath string, companions Companions, report func(error)) error {
	if swap.IsUnfinished(dir) {
		return errRestoring
	}
	path := filepath.Join(dir, fileName)
	err := copyStore(path, copyPath)
	if isDamage(err) {
		err = salvageCopy(path, copyPath, err, report)
	}
	if err == nil && !exists(copyPath) { // the table has saved nothing yet
		err = create(copyPath)
	}
	if err != nil {
		return err
	}
	return editCopy(copyPath, func(tx *sqltx.Tx) { schema.WriteCompanions(tx, companions) })
}

// copyStore checks the whole store at path, and copies it if it is intact.
func copyStore(path, copyPath string) error {
	return viewFile(path, func(tx *sqltx.Tx) {
		schema.Check(tx)
		tx.Fail(os.RemoveAll(copyPath))
		tx.Exec(`END; VACUUM INTO ?; BEGIN`, copyPath) // VACUUM needs a transaction of its own
	})
}

// editCopy runs edit on a temporary copy. It also clears the copy's tag, so that the copy cannot be
// taken for the file that the table's WAL belongs to.
func editCopy(path string, edit func(*sqltx.Tx)) error {
	return sqltx.RunOnFile(path, "_journal_mode=WAL&_synchronous=OFF", func(tx *sqltx.Tx) {
		tx.Exec(fileTag(0).statement())
		edit(tx)
	})
}
