package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/disk/swap"
)

// ErrNoBackup is in the error for a file that cannot be restored. That error is the rest of a sentence which
// begins with the file's name.
var ErrNoBackup = errors.New("is no backup that can be restored")

// CheckUntrusted is for a file from the network, before Unpack. It refuses a file that could cost any time or
// memory to read. The error is an ErrNoBackup.
func CheckUntrusted(path string) error {
	return explainUnpacking(readFile(path, withoutWAL, schema.CheckUntrusted))
}

// Unpack checks a backup of any format, writes its store to the folder draft, and returns its companions.
// The backup is a file, or a copy of a state folder. Of a folder with a damaged store, Unpack takes all that
// can be read, and tells report so.
func Unpack(backup, draft string, report func(error)) (Companions, error) {
	path := backup
	copyPath := filepath.Join(draft, fileName)
	file, err := os.Stat(path)
	isFolder := err == nil && file.IsDir()
	if isFolder {
		path = filepath.Join(backup, fileName)
		file, err = os.Stat(path)
	}
	switch {
	case err != nil:
	case !file.Mode().IsRegular():
		err = schema.DamageError("it is not a file")
	case file.Size()%dbfile.PageBytes != 0: // SQLite would fill the last page up with zeros
		err = schema.DamageError("it is cut short, or some other kind of file than `halligalli backup` writes")
	case isFolder:
		err = copyFolder(backup, copyPath, nil, report)
	default:
		err = copyStore(path, copyPath)
	}
	var companions Companions
	if err == nil {
		err = editCopy(copyPath, func(tx *sqltx.Tx) { companions = schema.TakeCompanions(tx) })
	}
	if isFull(err) {
		return nil, ExplainRestoring(filepath.Dir(draft), err)
	}
	return companions, explainUnpacking(err)
}

func explainUnpacking(err error) error {
	switch {
	case err == nil:
		return nil
	case Cause(err) == CauseNewerFormat:
		err = fmt.Errorf("it is from a newer release (%w), so install that one first", err)
	case errors.Is(err, fs.ErrNotExist):
		err = errors.New("it does not exist, or is a folder without " + fileName)
	case resultCode(err) == sqlite3.SQLITE_NOTADB:
		err = errors.New("it is some other kind of file than `halligalli backup` writes")
	case resultCode(err) == sqlite3.SQLITE_CORRUPT || errors.Is(err, schema.ErrBadPages):
		err = errors.New("it is damaged or cut short")
	case isDenied(err):
		err = errors.New("this user may not read it")
	}
	return NoBackup(err)
}

// NoBackup returns an ErrNoBackup with that reason.
func NoBackup(why error) error { return fmt.Errorf("%w: %w. Nothing was changed", ErrNoBackup, why) }

// Install puts the files of the draft in the place of those in dir, where no table may be running. It returns
// the folder to which it has moved the old ones, or "" if there were none.
func Install(dir, draft string) (replaced string, _ error) {
	lock, err := lockFolder(dir)
	if err != nil {
		return "", ExplainRestoring(dir, err)
	}
	defer lock.Close()
	err = safefile.Adopt(lock.Path())
	if err == nil {
		replaced, err = swap.Replace(dir, draft)
	}
	return replaced, ExplainRestoring(dir, err)
}

// ExplainRestoring names the cause and the remedy of a restore that cannot write in dir. err may be nil.
func ExplainRestoring(dir string, err error) error {
	switch {
	case errors.Is(err, errInUse):
		return fmt.Errorf("a table is running on %s, so nothing was changed. Restore on the host's page, or stop the table first. "+
			"On a Pi: `sudo systemctl stop halligalli`, and afterwards `sudo systemctl start halligalli`", dir)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("this user may not write in %s (%w). Try again with sudo", dir, err)
	}
	return explain(dir, err, "The backup is not restored. ")
}
