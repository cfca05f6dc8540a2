package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"halligalli/firmware/internal/disk/dbfile"
	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/disk/swap"
)

// These are the options of the connections that only read.
const (
	// withoutWAL reads a file alone. The other modes create a WAL and its index if there are none.
	withoutWAL = "mode=ro&immutable=1"
	// withWAL may rebuild the WAL's index, and withWALIndexReadOnly leaves that file alone too.
	withWAL              = "mode=ro"
	withWALIndexReadOnly = "mode=ro&readonly_shm=1"
)

// lockedHere has the path of each store whose lock this process holds. SQLite shares the WAL's index
// within a process, so a reader that opened it read-only would make it read-only for the writer too.
var lockedHere sync.Map

// view calls read on the store in dir, unless there is none. It may call read again, and then only
// the last call counts.
func view(dir string, read func(*sqltx.Tx)) error {
	if swap.IsUnfinished(dir) {
		return errRestoring
	}
	return viewFile(filepath.Join(dir, fileName), read)
}

// viewFile ignores a WAL that belongs to another file.
func viewFile(path string, read func(*sqltx.Tx)) error {
	err := viewFileAndWAL(path, read)
	if errors.Is(err, errForeignWAL) {
		return readFile(path, withoutWAL, read)
	}
	return err
}

// viewFileAndWAL chooses a way to open the store that changes neither the file nor its WAL.
func viewFileAndWAL(path string, read func(*sqltx.Tx)) error {
	// The WAL is looked at first, because a table that is just starting creates it after the file.
	walInUse := hasWAL(path)
	_, isLockedHere := lockedHere.Load(path)
	file, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && walInUse:
		return schema.DamageError("only its log is left")
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case file.Size() == 0: // SQLite would take it for a new file, and delete its WAL
		return schema.DamageError("it is empty")
	case walInUse && isLockedHere:
		return readFile(path, withWAL, read)
	case walInUse && exists(path+walIndexSuffix):
		return viewFromAnotherProcess(path, read)
	case walInUse:
		return viewCopy(path, read)
	}
	readErr := readFile(path, withoutWAL, read)
	// That takes no lock, so a table that has begun to save may have changed the file meanwhile.
	after, err := os.Stat(path)
	if err == nil && !after.ModTime().Equal(file.ModTime()) {
		return viewFileAndWAL(path, read)
	}
	return readErr
}

func hasWAL(path string) bool {
	wal, err := os.Stat(path + walSuffix)
	return err == nil && wal.Size() > dbfile.WALHeaderBytes
}

// viewFromAnotherProcess retries while a starting table has emptied the WAL's index and not yet
// rebuilt it. SQLite then tells a reader that it would have to write.
func viewFromAnotherProcess(path string, read func(*sqltx.Tx)) error {
	for tries := 1; ; tries++ {
		err := readFile(path, withWALIndexReadOnly, read)
		if resultCode(err) != sqlite3.SQLITE_READONLY || tries == 100 {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// viewCopy is for a WAL that was copied without its index, which SQLite has to build beside it.
func viewCopy(path string, read func(*sqltx.Tx)) error {
	return withTempStore(func(temp string) error {
		for _, suffix := range []string{"", walSuffix} {
			if err := copyFile(path+suffix, temp+suffix); err != nil {
				return err
			}
		}
		return readFile(temp, withWAL, read)
	})
}

func readFile(path, options string, read func(*sqltx.Tx)) error {
	return sqltx.RunOnFile(path, options, func(tx *sqltx.Tx) {
		if options != withoutWAL {
			checkTag(tx, path)
		}
		schema.CheckFormat(tx)
		if tx.Err() == nil {
			read(tx)
		}
	})
}
