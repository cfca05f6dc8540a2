package host

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/web/host/internal/throttle"
)

// statusLifetime is how long all phones are answered from one status, so that more phones make no more work
// for the table's loop.
const statusLifetime = 200 * time.Millisecond

// A link is the routes' way to the table and its disk. It keeps their work from holding up the table.
type link struct {
	table    Table
	disk     Disk
	throttle *throttle.Throttle
	started  time.Time
	cache    statusCache
	// heavy is held during work that reads the whole store, and during an upload.
	heavy sync.Mutex
	// restoring is locked during a restore, and while a folder that a restore has set aside is changed.
	// Every other change to the state folder holds it for reading.
	restoring sync.RWMutex
	// running ends when the table stops.
	running context.Context
}

type statusCache struct {
	mu     sync.Mutex
	status *control.Status
	taken  time.Time
}

// A change is a command that the table may refuse.
type change func(control.Remote) error

func neverRefused(command control.Command) change {
	return func(table control.Remote) error {
		command(table)
		return nil
	}
}

// do runs a command on the table's loop and waits for it. If it returns an error, the command has not run.
func (l *link) do(ctx context.Context, command control.Command) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	if l.table.Do(ctx, command) != nil {
		return errSilent
	}
	l.throttle.WaitUntilIdle()
	return nil
}

func (l *link) status(ctx context.Context) (*control.Status, error) {
	cache := &l.cache
	cache.mu.Lock()
	defer cache.mu.Unlock()
	if time.Since(cache.taken) < statusLifetime {
		return cache.status, nil
	}
	if err := l.do(ctx, func(table control.Remote) { cache.status = table.Status() }); err != nil {
		return nil, err
	}
	cache.taken = time.Now()
	return cache.status, nil
}

func (l *link) forgetStatus() {
	l.cache.mu.Lock()
	defer l.cache.mu.Unlock()
	l.cache.taken = time.Time{}
}

// apply makes a change, and lets the next status show it.
func (l *link) apply(ctx context.Context, change change) error {
	var refused error
	if err := l.do(ctx, func(table control.Remote) { refused = change(table) }); err != nil {
		return err
	}
	l.forgetStatus()
	return refused
}

// save makes a change to what the table stores. It returns nil only once the change is on the disk.
// It tries the disk first, so that a failing disk almost always leaves the table unchanged.
func (l *link) save(ctx context.Context, change change) error {
	l.restoring.RLock()
	defer l.restoring.RUnlock()
	if err := l.probe(); err != nil {
		return err
	}
	if err := l.apply(ctx, change); err != nil {
		return err
	}
	if err := l.disk.Sync(); err != nil {
		return refuse(http.StatusInsufficientStorage, "not-saved-yet", "the change was made, but is not saved: %v", err)
	}
	return nil
}

// probe refuses a change that the table could not save.
func (l *link) probe() error {
	if err := l.disk.Probe(); err != nil {
		l.forgetStatus()
		return notSaved(err)
	}
	return nil
}

// view is a route that describes the table's status.
func (l *link) view(describe func(*control.Status) any) route {
	return func(_ http.ResponseWriter, r *http.Request) (any, error) {
		now, err := l.status(r.Context())
		if err != nil {
			return nil, err
		}
		return describe(now), nil
	}
}

// action is a route without input that steers play. It works while the disk is failing, so the game goes on.
func (l *link) action(change change) route {
	return func(_ http.ResponseWriter, r *http.Request) (any, error) {
		err := l.apply(r.Context(), change)
		_ = l.disk.Sync() // GET /table reports a failing disk
		return nil, err
	}
}

// edit is a route without input that changes what the table stores.
func (l *link) edit(change change) route {
	return func(_ http.ResponseWriter, r *http.Request) (any, error) { return nil, l.save(r.Context(), change) }
}

// heavily is for a route that reads the whole store. Only one runs at a time, and on a Pi none while cards are showing.
func (l *link) heavily(answer route) route {
	return func(w http.ResponseWriter, r *http.Request) (any, error) {
		switch {
		case l.throttle.ForbidsHeavyWork():
			return nil, errPlaying
		case !l.heavy.TryLock():
			return nil, errOccupied
		}
		defer l.heavy.Unlock()
		defer allowWriting(w)
		return answer(w, r)
	}
}

// peopleRevision includes the time of the start, so that no revision comes again after a restart or a restore.
func (l *link) peopleRevision(now *control.Status) string {
	return fmt.Sprint(l.started.UnixMicro(), "-", now.Loads, "-", now.PeopleRevision)
}
