package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"

	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

// writeOptions turn SQLite's own checkpoints off, because each checkpoint must renew the file's tag.
const writeOptions = "mode=rw&_txlock=immediate&_synchronous=FULL" +
	"&_pragma=wal_autocheckpoint(0)&_pragma=journal_size_limit(2097152)"

// maxWALBytes keeps the WAL quick to recover after a power cut, however long play goes on without a break.
const maxWALBytes = 1 << 20

// writer owns the folder's lock and the only writing connection. It connects on demand, and again
// after any failure. It is not safe for concurrent use.
type writer struct {
	dir      string
	capacity schema.Capacity
	report   func(error)

	// lock is nil until the folder is ours. startedFrom is set if it was not ours from the start.
	lock        *flock.Flock
	startedFrom string
	// eventOffset turns an event's number in a batch into its id in the database.
	eventOffset int64
	// damage is what was found wrong with the file, until it has been repaired.
	damage error
	// rebuilding is true during a repair or a migration. Any goroutine may read it.
	rebuilding atomic.Bool

	db *sql.DB
	// file and wal identify the files that db has open.
	file, wal fs.FileInfo
	tag       fileTag
	// walInUse is true if the WAL has changes that the database file lacks. The latest was at lastChange.
	walInUse   bool
	lastChange time.Time
	// checkpointDue asks for a checkpoint as soon as no reader is in the way.
	checkpointDue bool
}

func (w *writer) path() string { return filepath.Join(w.dir, fileName) }

// do connects if necessary and runs work. If it meets damage, it repairs the store and tries once more.
// work must be safe to repeat, since a commit that reports a failure may still have reached the disk.
func (w *writer) do(work func() error) error {
	err := w.try(work)
	if isDamage(err) {
		w.damage = err
		err = w.try(work)
	}
	return err
}

func (w *writer) try(work func() error) error {
	defer w.rebuilding.Store(false)
	err := w.connect()
	if err == nil {
		err = work()
	}
	if err == nil {
		err = w.checkFiles()
	}
	if err != nil {
		w.disconnect()
	}
	return err
}

// checkFiles notices that somebody has deleted or replaced the open files. Writes to them still
// succeed, but are gone at the next start.
func (w *writer) checkFiles() error {
	file, err := os.Stat(w.path())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if !os.SameFile(file, w.file) {
		return errFileGone
	}
	wal, _ := os.Stat(w.path() + walSuffix)
	if !os.SameFile(wal, w.wal) {
		return errWALGone
	}
	w.checkpointDue = w.checkpointDue || wal.Size() > maxWALBytes
	return nil
}

func (w *writer) connect() error {
	if w.db != nil {
		return nil
	}
	err := w.prepareFile()
	if err == nil {
		w.db, err = sqltx.Connect(w.path(), writeOptions)
	}
	if err == nil {
		err = persistWAL(w.db)
	}
	if err == nil {
		err = w.checkpoint()
	}
	if err != nil {
		return err
	}
	w.file, _ = os.Stat(w.path()) // checkFiles reports a failure
	w.wal, _ = os.Stat(w.path() + walSuffix)
	return w.migrate()
}

// prepareFile makes sure that the folder is ours and has a store without known damage.
func (w *writer) prepareFile() error {
	if w.lock == nil {
		if err := w.startLate(); err != nil {
			return err
		}
	}
	if w.damage != nil {
		w.rebuilding.Store(true)
		if err := repair(w.dir, w.damage, w.report); err != nil {
			return err
		}
		w.damage = nil
	}
	switch {
	case exists(w.path()):
		return nil
	case w.file != nil:
		return errFileGone
	}
	return create(w.path())
}

// persistWAL makes the WAL and its index outlast db, since a user who may only read the folder cannot create them.
func persistWAL(db *sql.DB) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error {
		_, err := driver.(sqlite.FileControl).FileControlPersistWAL("main", 1)
		return err
	})
}

func (w *writer) disconnect() {
	if w.db != nil {
		w.db.Close()
		w.db = nil
	}
}

// migrate upgrades the store in one transaction, so a power cut leaves it whole in one format or the other.
func (w *writer) migrate() error {
	var format int
	err := w.db.QueryRow(`PRAGMA user_version`).Scan(&format)
	if err != nil || format == schema.Version {
		return err
	}
	w.rebuilding.Store(true)
	w.checkpointDue = true
	return w.change(func(tx *sqltx.Tx) {
		schema.CheckFormat(tx)
		schema.Upgrade(tx)
	})
}

// change runs one transaction, which carries the file's tag.
func (w *writer) change(work func(*sqltx.Tx)) error {
	if !w.walInUse {
		w.walInUse = true
		w.lastChange = time.Now()
	}
	return sqltx.Run(w.db, func(tx *sqltx.Tx) {
		work(tx)
		tx.Exec(w.tag.statement())
	})
}

// probeStatements write about 128 KiB to the WAL, which is several times what adding a person takes.
// The small cache makes SQLite write the pages before the commit. They are rolled back, so the next
// transaction reuses their space in the WAL.
const probeStatements = `
PRAGMA cache_size = 8;
SAVEPOINT probe;
CREATE TABLE probe AS SELECT zeroblob(160 * 1024);
ROLLBACK TO probe;
PRAGMA cache_size = ` + sqltx.CacheSize

// probe makes a test write, which changes no data.
func (w *writer) probe() error {
	return w.change(func(tx *sqltx.Tx) { tx.Exec(probeStatements) })
}

// commit is safe to repeat.
func (w *writer) commit(b batch) error {
	w.lastChange = time.Now()
	return w.change(func(tx *sqltx.Tx) {
		for i, event := range b.events {
			schema.AddEvent(tx, w.eventOffset+b.firstEvent+int64(i), event.Game, string(event.Line()))
			if event.Summary != nil {
				schema.AddSummary(tx, *event.Summary)
			}
		}
		for _, game := range b.annulled {
			schema.Annul(tx, game)
		}
		for _, occasion := range b.occasions {
			schema.AddOccasion(tx, occasion)
		}
		// The people come after the games and the occasions, which may name somebody who has been removed since.
		anyRemoved := schema.ChangePeople(tx, b.people)
		if anyRemoved {
			tx.Exec(schema.RewriteNames)
			w.checkpointDue = true // until then the name is still in the WAL and in the file
		}
		schema.WriteState(tx, *b.state)
		w.capacity.Trim(tx)
	})
}
