package store

import (
	"database/sql"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

// SQLite applies any WAL to any file beside it, so a backup that is copied over the file would be
// mixed with the WAL of the store that it replaces. A fileTag ties a WAL to its file. It is a random
// number that the writer puts in the file's application_id at each checkpoint, and then repeats in
// every transaction, and so in the WAL. A file from any other time has another tag.
type fileTag int32

func (t fileTag) statement() string { return fmt.Sprintf("PRAGMA application_id = %d", t) }

func tagOf(tx *sqltx.Tx) fileTag { return fileTag(tx.Number(`PRAGMA application_id`)) }

// checkpoint moves the WAL into the database file, which is then complete by itself, and gives the
// file a new tag. It does not wait for a reader, because saves would wait too. If a reader is in the
// way, checkpointDue stays set.
func (w *writer) checkpoint() error {
	w.checkpointDue = true
	// The new tag must be alone in the WAL, which is dropped if the power fails before the tag is in the file.
	emptied, err := emptyWAL(w.db)
	if err == nil && emptied {
		_, err = w.db.Exec(fileTag(1 + rand.Int32N(math.MaxInt32)).statement())
		if err == nil {
			emptied, err = emptyWAL(w.db)
		}
	}
	if err != nil {
		return err
	}
	w.checkpointDue = !emptied
	w.walInUse = !emptied
	w.tag, err = tagOfFile(w.path())
	return err
}

// emptyWAL moves as much of the WAL into the file as readers allow, and reports whether it is now empty.
func emptyWAL(db *sql.DB) (emptied bool, err error) {
	if _, err := db.Exec(`PRAGMA busy_timeout = 0`); err != nil {
		return false, err
	}
	var busy bool
	if err := db.QueryRow(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int)); err != nil {
		return false, err
	}
	_, err = db.Exec(fmt.Sprint(`PRAGMA busy_timeout = `, sqltx.BusyMillis))
	return !busy, err
}

// tagOfFile reads the tag of the database file without its WAL.
func tagOfFile(path string) (tag fileTag, err error) {
	err = sqltx.RunOnFile(path, withoutWAL, func(tx *sqltx.Tx) { tag = tagOf(tx) })
	return tag, err
}

// checkTag fails tx, which sees the file at path with its WAL, if the file alone has another tag.
// A file that cannot be read alone passes: a power cut has interrupted the checkpoint of its own WAL.
func checkTag(tx *sqltx.Tx, path string) {
	withWAL := tagOf(tx)
	alone, err := tagOfFile(path)
	if err == nil && alone != withWAL {
		tx.Fail(errForeignWAL)
	}
}

// dropForeignWAL takes a WAL that belongs to another file out of SQLite's way.
func dropForeignWAL(dir string, report func(error)) error {
	path := filepath.Join(dir, fileName)
	wal, err := os.Open(path + walSuffix)
	if err != nil {
		return err
	}
	// Setting the tag changes one page, and any save changes more. The WAL's size would not tell them apart,
	// because a power cut can leave the beginning of an unfinished save behind the tag.
	hasOnlyATag := dbfile.CommittedPages(wal) <= 1
	wal.Close()
	if hasOnlyATag {
		// While a reader has the index open, SQLite would trust it, and look for the tag in a new and empty WAL.
		return errors.Join(os.Remove(path+walSuffix), os.RemoveAll(path+walIndexSuffix))
	}
	aside, err := setAside(dir, "replaced", walSuffix, walIndexSuffix)
	if err == nil {
		report(fmt.Errorf("store: %s was replaced, as by a backup, and play goes on from there. "+
			"The log of the store before it is set aside as %s", path, aside+walSuffix))
	}
	return err
}
