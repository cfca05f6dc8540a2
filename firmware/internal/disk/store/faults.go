package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"halligalli/firmware/internal/disk/store/internal/schema"
)

var (
	errInUse       = errors.New("the folder is locked")
	errOtherState  = errors.New("it holds other data than the table started with")
	errFileGone    = errors.New("it was deleted or replaced while the table was running")
	errWALGone     = errors.New("its log was deleted while the table was running")
	errForeignWAL  = errors.New("the log belongs to another file")
	errRestoring   = errors.New("it is not finished")
	errNothingLeft = errors.New("nothing in it can be read")

	errTimeout    = errors.New("store: the disk does not answer. Play goes on, and is saved as soon as it does. Check the SD card")
	errRebuilding = errors.New("store: the saved data is being repaired or updated. Try again in a minute")
	errClosed     = errors.New("store: the table is stopping, and saves nothing more")
)

// The results of Cause.
const (
	CauseDiskFull    = "disk-full"
	CauseReadOnly    = "read-only"
	CauseInUse       = "in-use" // a second table on the same folder
	CauseNewerFormat = "newer-format"
	CauseFailed      = "failed"
)

// Cause classifies an error of this package, for a caller that words its own message. It returns "" for nil.
func Cause(err error) string {
	_, isNewer := errors.AsType[schema.NewerFormatError](err)
	switch {
	case err == nil:
		return ""
	case errors.Is(err, errInUse):
		return CauseInUse
	case isNewer:
		return CauseNewerFormat
	case isFull(err):
		return CauseDiskFull
	case isDenied(err) || resultCode(err) == sqlite3.SQLITE_READONLY || errors.Is(err, syscall.EROFS):
		return CauseReadOnly
	}
	return CauseFailed
}

// isPermanent reports whether the table must be restarted to save again. In each of these cases the
// folder holds data that this table has not loaded, and which its saves would overwrite.
func isPermanent(err error) bool {
	cause := Cause(err)
	return cause == CauseInUse || cause == CauseNewerFormat || errors.Is(err, errOtherState) || errors.Is(err, errFileGone)
}

// resultCode is SQLite's primary code for err, or 0.
func resultCode(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code() & 0xff
	}
	return 0
}

func isDamage(err error) bool {
	_, found := errors.AsType[schema.DamageError](err)
	// Our statements are fixed, so SQLITE_ERROR means that the file's header or schema is not ours.
	code := resultCode(err)
	return found || code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || code == sqlite3.SQLITE_ERROR
}

func isFull(err error) bool {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		// SQLite has a code of its own for an index of the WAL that cannot grow.
		return cause.Code() == sqlite3.SQLITE_FULL || cause.Code() == sqlite3.SQLITE_IOERR_SHMSIZE
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}

func isDenied(err error) bool {
	return errors.Is(err, fs.ErrPermission) || resultCode(err) == sqlite3.SQLITE_CANTOPEN
}

// explainSaving is explain for a table that is playing.
func explainSaving(dir string, err error) error {
	if isPermanent(err) {
		return explain(dir, err, "Play goes on, but nothing is kept. ")
	}
	return explain(dir, err, "Play goes on, and is saved as soon as that works again. ")
}

// explain names the cause of err, its effect on play if there is any, and the remedy.
func explain(dir string, err error, effect string) error {
	if err == nil {
		return nil
	}
	path := filepath.Join(dir, fileName)
	var cause, remedy string
	switch {
	case errors.Is(err, errInUse):
		cause = "another table is using " + dir
		remedy = "Stop that table and restart this one, or give this one its own folder with --state"
	case errors.Is(err, errOtherState) || errors.Is(err, errFileGone):
		cause = "cannot save to " + path
		remedy = "Restart the table"
	case errors.Is(err, errRestoring):
		cause = "a restore has begun in " + dir
		remedy = "Start the table, which finishes it, and try again"
	case Cause(err) == CauseNewerFormat:
		cause = path + " is from a newer release"
		remedy = "The file is untouched: install that release again, or name another folder with --state"
	case errors.Is(err, errNothingLeft):
		cause = path + " is damaged"
		remedy = "Use `halligalli restore` on an earlier backup, or start the table, which sets the file aside and begins a new one"
	case isDamage(err):
		cause = path + " is damaged"
		remedy = "To repair it, stop the table, run `halligalli backup repaired.db`, which copies all that can still be read, and then `halligalli restore repaired.db`"
	case isFull(err):
		cause = "the disk that holds " + dir + " is full"
		remedy = "Free some space on it"
	case isDenied(err) && effect == "":
		cause = "this user may not read " + path
		remedy = "Try again with sudo"
	case Cause(err) == CauseReadOnly:
		cause = dir + " is read-only"
		remedy = "Let this user write to the folder and its files, or name another with --state"
	default:
		cause = "cannot use " + dir
		remedy = "Check that it is a folder, on a disk that works and has room"
	}
	return fmt.Errorf("store: %s (%w). %s%s", cause, err, effect, remedy)
}
