package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/game/control"
)

// previewSize is the width and height of a picture as the page gets it.
const previewSize = 128

var errPictureTooLarge = refuse(http.StatusRequestEntityTooLarge, "", "a picture has at most %d bytes", pictures.MaxUploadBytes)

// picturesAPI has the routes for the host's own pictures.
type picturesAPI struct {
	*link
	library *pictures.Library
	// mu is held while a picture is drawn or changed, so that the table gets the changes in the order of their saving.
	mu      sync.Mutex
	changes atomic.Int64
}

func (a *picturesAPI) routes() map[string]route {
	return map[string]route{
		"GET /pictures":                  a.listPictures,
		"GET /pictures/{fruit}":          a.previewPicture,
		"PUT /pictures/{fruit}":          a.uploadPicture,
		"DELETE /pictures/{fruit}":       a.choosePicture((*pictures.Library).UseFruit),
		"POST /pictures/{fruit}/restore": a.choosePicture((*pictures.Library).UseConfig),
	}
}

func readPicture(r *http.Request) ([]byte, error) {
	file, err := io.ReadAll(r.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, errPictureTooLarge
	}
	if err != nil {
		return nil, errors.New("the picture did not arrive whole; send it again")
	}
	return file, nil
}

func fruitOf(r *http.Request) (engine.Fruit, error) {
	name := r.PathValue("fruit")
	i := slices.Index(pictures.Names[:], name)
	if i < 0 {
		return 0, refuse(http.StatusNotFound, "", "there is no fruit %.20q: use one of %s", name, strings.Join(pictures.Names[:], ", "))
	}
	return engine.Fruit(i), nil
}

func (a *picturesAPI) listPictures(_ http.ResponseWriter, r *http.Request) (any, error) {
	now, err := a.status(r.Context())
	if err != nil {
		return nil, err
	}
	type picture struct {
		Fruit    string          `json:"fruit"`
		Source   pictures.Source `json:"source"`
		InConfig bool            `json:"in_config"`
		// Waiting is true while a running game still has the earlier picture.
		Waiting bool   `json:"waiting"`
		Problem string `json:"problem,omitempty"`
		// Missing is true if the problem is only that the config's folder has no file for the fruit.
		Missing bool `json:"missing,omitempty"`
	}
	// The revision is read first, so that a change in between makes the page ask again.
	revision := fmt.Sprintf("%d-%d-%d", a.started.UnixMilli(), now.Loads, a.changes.Load())
	var list []picture
	for i, entry := range a.library.Entries() {
		item := picture{Fruit: pictures.Names[i], Source: entry.Source, InConfig: entry.InConfig}
		item.Waiting = now.InGame && now.View.Pictures[i] != entry.Picture
		if entry.Problem != nil {
			item.Problem = entry.Problem.Error()
			item.Missing = errors.Is(entry.Problem, pictures.ErrMissing)
		}
		list = append(list, item)
	}
	return map[string]any{"pictures": list, "revision": revision}, nil
}

func (a *picturesAPI) previewPicture(w http.ResponseWriter, r *http.Request) (any, error) {
	fruit, err := fruitOf(r)
	if err != nil {
		return nil, err
	}
	a.mu.Lock()
	a.throttle.WaitUntilIdle()
	preview := display.Fruit(a.library.Current(), fruit, previewSize)
	file := encodePNG(preview, previewCompression, a.throttle)
	a.mu.Unlock()
	w.Header().Set("Content-Type", "image/png")
	a.throttle.SendSlowly(w, file)
	return answered{}, nil
}

func (a *picturesAPI) uploadPicture(w http.ResponseWriter, r *http.Request) (any, error) {
	fruit, err := fruitOf(r)
	if err != nil {
		return nil, err
	}
	// Only one body at a time is held in memory.
	if !a.heavy.TryLock() {
		return nil, errOccupied
	}
	defer a.heavy.Unlock()
	file, err := readPicture(r)
	if err != nil {
		return nil, err
	}
	defer allowWriting(w)
	return nil, a.changePictures(r, func() error { return a.library.Upload(fruit, file, a.throttle.NewJob().Yield) })
}

// choosePicture is a route that chooses what a fruit shows in place of its upload.
func (a *picturesAPI) choosePicture(choose func(*pictures.Library, engine.Fruit) error) route {
	return func(_ http.ResponseWriter, r *http.Request) (any, error) {
		fruit, err := fruitOf(r)
		if err != nil {
			return nil, err
		}
		return nil, a.changePictures(r, func() error { return choose(a.library, fruit) })
	}
}

// changePictures changes the library, and then gives the table its pictures.
func (a *picturesAPI) changePictures(r *http.Request, change func() error) error {
	a.restoring.RLock()
	defer a.restoring.RUnlock()
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := change(); err != nil {
		return err
	}
	a.changes.Add(1)
	current := a.library.Current()
	// The change is saved, so the table must hear of it even if the phone has gone.
	ctx := context.WithoutCancel(r.Context())
	return a.apply(ctx, neverRefused(func(table control.Remote) { table.SetPictures(current) }))
}
