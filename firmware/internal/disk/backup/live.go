package backup

import (
	"errors"
	"sync"
	"sync/atomic"

	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/disk/swap"
	"halligalli/firmware/internal/format/saved"
)

// LiveStore is the store of a running table, which a restore can replace. It is safe for concurrent use.
type LiveStore struct {
	dir     string
	report  func(error)
	current atomic.Pointer[store.Store]
	// stale is true from a restore until the table has loaded the new state. Its saves belong to the old one until then.
	stale atomic.Bool

	// mu makes Close wait for a restore.
	mu     sync.Mutex
	closed bool
}

// Open opens the store in dir as store.Open does, and returns the state that it holds.
func Open(dir string, report func(error)) (*LiveStore, saved.State) {
	live := &LiveStore{dir: dir, report: report}
	return live, live.open()
}

// FinishRestore completes a restore that a power cut has interrupted, for a caller that reads the pictures in dir
// before it opens the store.
func FinishRestore(dir string, report func(error)) {
	if swap.IsUnfinished(dir) {
		opened, _ := store.Open(dir, report) // it takes the folder's lock, and finishes the swap
		opened.Close()
	}
}

func (l *LiveStore) open() saved.State {
	opened, state := store.Open(l.dir, l.report)
	l.current.Store(opened)
	return state
}

// Save queues an update, unless it belongs to the state from before a restore. Only the table's loop may call it.
func (l *LiveStore) Save(update saved.Update) {
	// current is read before stale. Otherwise a restore could come in between, and the new store would get an old update.
	current := l.current.Load()
	if update.Loaded {
		l.stale.Store(false)
	}
	if !l.stale.Load() {
		current.Save(update)
	}
}

// Probe tries a write, and returns why saving fails, or nil.
func (l *LiveStore) Probe() error { return l.current.Load().Probe() }

// Sync waits until all saves so far are on the disk, and returns why they are not, or nil.
func (l *LiveStore) Sync() error { return l.current.Load().Sync() }

// Fault returns why saving is failing at present, or nil.
func (l *LiveStore) Fault() error { return l.current.Load().Fault() }

// Close waits for a restore that is under way, and then closes the store.
func (l *LiveStore) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = true
	l.current.Load().Close()
}

// Restore installs a backup, and calls load with the state that the table must continue from. It does so even
// if the installation fails, because saves are dropped from the start until one comes that is marked as Loaded.
func (l *LiveStore) Restore(backup *Unpacked, load func(saved.State)) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return errors.New("the table is stopping")
	}
	l.stale.Store(true)
	l.current.Load().Close()
	_, err := store.Install(l.dir, backup.draft)
	load(l.open())
	return err
}
