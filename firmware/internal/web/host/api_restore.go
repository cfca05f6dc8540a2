package host

import (
	"errors"
	"io"
	"net/http"
	"time"

	"halligalli/firmware/internal/disk/backup"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
)

var (
	errBackupTooLarge = refuse(http.StatusRequestEntityTooLarge, "large-backup", "a backup has at most %d bytes", backup.MaxUploadBytes)
	errNothingToUndo  = refuse(http.StatusConflict, "no-undo", "there is no restore to undo")
)

// restoreAPI has the routes that bring a backup back while the table runs.
type restoreAPI struct {
	*link
	*Config
}

func (a restoreAPI) routes() map[string]route {
	return map[string]route{
		"POST /restore/preview": a.withUpload(a.preview),
		"POST /restore":         a.withUpload(a.install),
		"GET /restore/undo":     a.heavily(a.describeUndo),
		"POST /restore/undo":    a.heavily(a.undo),
	}
}

// withUpload is a route that unpacks the backup in the request's body.
func (a restoreAPI) withUpload(use func(*backup.Unpacked) (any, error)) route {
	return a.heavily(func(w http.ResponseWriter, r *http.Request) (any, error) {
		unpacked, err := backup.Receive(a.Dir, &upload{w: w, body: r.Body})
		if err != nil {
			return nil, refuseBackup(err)
		}
		return use(unpacked)
	})
}

func (restoreAPI) preview(unpacked *backup.Unpacked) (any, error) {
	unpacked.Discard()
	return unpacked.Contents, nil
}

func (a restoreAPI) describeUndo(http.ResponseWriter, *http.Request) (any, error) {
	folder, contents := backup.Replaced(a.Dir)
	if folder == "" {
		return nil, nil
	}
	return contents, nil
}

func (a restoreAPI) undo(http.ResponseWriter, *http.Request) (any, error) {
	folder, _ := backup.Replaced(a.Dir)
	if folder == "" {
		return nil, errNothingToUndo
	}
	unpacked, err := backup.Unpack(a.Dir, folder, func(damage error) { a.Log.Print(damage) })
	if err != nil {
		return nil, refuseBackup(err)
	}
	return a.install(unpacked)
}

// install goes on if the phone has gone, and waits for the table for as long as the table runs.
func (a restoreAPI) install(unpacked *backup.Unpacked) (any, error) {
	defer unpacked.Discard()
	a.restoring.Lock()
	defer a.restoring.Unlock()
	// The present state must be on the disk for an undo. The empty command makes the table hand over its saves.
	if err := a.do(a.running, func(control.Remote) {}); err != nil {
		return nil, err
	}
	// A store of a newer format takes no saves, so it has nothing to lose.
	if err := a.disk.Probe(); err != nil && store.Cause(err) != store.CauseNewerFormat {
		return nil, notSaved(err)
	}
	err := a.disk.Restore(unpacked, a.load)
	a.forgetStatus()
	if err != nil {
		return nil, refuseBackup(err)
	}
	_ = a.disk.Sync() // GET /table reports a failing disk
	return unpacked.Contents, nil
}

func (a restoreAPI) load(state saved.State) {
	a.Settings.Reload()
	a.Pictures.Reload()
	settings, pictures := a.Settings.InForce(), a.Pictures.Current()
	_ = a.table.Do(a.running, func(table control.Remote) { // it fails only if the table is stopping
		table.SetPictures(pictures)
		table.Load(settings, state)
	})
}

func refuseBackup(err error) error {
	refused, isRefusal := errors.AsType[*refusal](err)
	switch {
	case isRefusal:
		return refused
	case errors.Is(err, store.ErrNoBackup) && store.Cause(err) == store.CauseNewerFormat:
		return refuse(http.StatusBadRequest, "newer-backup", "the file %v", err)
	case errors.Is(err, store.ErrNoBackup):
		return refuse(http.StatusBadRequest, "no-backup", "the file %v", err)
	}
	return refuse(http.StatusInsufficientStorage, "not-saved", "%v", err)
}

// An upload is a long body. It may take any time as long as it keeps coming. Its errors are refusals.
type upload struct {
	w    http.ResponseWriter
	body io.Reader
}

func (u *upload) Read(p []byte) (int, error) {
	_ = http.NewResponseController(u.w).SetReadDeadline(time.Now().Add(requestTimeout)) // every connection has deadlines
	n, err := u.body.Read(p)
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case err == nil || errors.Is(err, io.EOF):
		return n, err
	case tooLarge:
		return n, errBackupTooLarge
	}
	return n, refuse(http.StatusBadRequest, "", "the backup did not arrive whole; send it again")
}
