package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
	"halligalli/firmware/internal/disk/swap"
	"halligalli/firmware/internal/format/saved"
)

// start takes the folder and returns the state that the table starts from. If it cannot take the
// folder, it returns the reason and still reads what it can, since the options and records are worth showing.
func (w *writer) start() (saved.State, error) {
	state, err := w.acquire()
	if err == nil {
		return state, nil
	}
	state, _ = ReadState(w.dir)
	w.startedFrom = fingerprint(state)
	state.Unfinished = nil // it may never be marked as finished, and would be offered at every start
	return state, err
}

// startLate takes a folder that start could not take. The table's saves build on the state that it
// started from, so they must not overwrite any other.
func (w *writer) startLate() error {
	state, err := w.acquire()
	if err != nil {
		return err
	}
	if fingerprint(state) != w.startedFrom {
		w.stop()
		return errOtherState
	}
	return nil
}

func fingerprint(state saved.State) string {
	text, _ := json.Marshal([]any{state, state.People}) // it was decoded from JSON, so it can be encoded
	return string(text)
}

// acquire locks the folder and loads the state.
func (w *writer) acquire() (saved.State, error) {
	lock, err := lockFolder(w.dir)
	if err != nil {
		return saved.State{}, err
	}
	w.lock = lock
	lockedHere.Store(w.path(), nil)
	state, err := w.load()
	if err != nil {
		w.stop()
	}
	return state, err
}

// load reads the people and a few more pages, so that it is as quick for any number of games.
// Damage elsewhere is found when the writer gets there.
func (w *writer) load() (state saved.State, err error) {
	swap.RemoveDrafts(w.dir)
	if err := swap.Finish(w.dir); err != nil {
		return state, err
	}
	if err := checkWritable(w.path()); err != nil {
		return state, err
	}
	read := func(tx *sqltx.Tx) {
		state = schema.ReadState(tx)
		w.eventOffset = schema.LastEventID(tx)
	}
	err = viewFileAndWAL(w.path(), read)
	if errors.Is(err, errForeignWAL) {
		err = dropForeignWAL(w.dir, w.report)
		if err == nil {
			err = viewFileAndWAL(w.path(), read)
		}
	}
	if !isDamage(err) {
		return state, err
	}
	// Copying the games can take longer than the table may take to start, so the first write does that.
	w.damage = err
	damaged, closeFiles := openPages(w.path())
	defer closeFiles()
	found := schema.FindRecords(damaged)
	w.eventOffset = found.LastEventID
	return found.State, nil
}

// checkWritable is needed because SQLite silently opens a file that it cannot write for reading only.
func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// stop closes the database and unlocks the folder.
func (w *writer) stop() {
	w.disconnect()
	if w.lock != nil {
		lockedHere.Delete(w.path())
		w.lock.Close()
		w.lock = nil
	}
}

// lockFolder creates dir if necessary and locks it, until the lock is closed or the process ends.
// It returns errInUse if a table or a restore has the lock.
func lockFolder(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, lockName), flock.SetFlag(os.O_RDWR|os.O_CREATE), flock.SetPermissions(0o644))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, errInUse
	}
	return lock, nil
}
