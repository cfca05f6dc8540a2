package backup

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"halligalli/firmware/internal/disk/history"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/disk/swap"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/run/usb"
)

// MaxUploadBytes is more than the backup of a full store, which is about 100 MiB.
const MaxUploadBytes = 128 << 20

// Contents is what a backup holds. Its JSON is the API's.
type Contents struct {
	People      int   `json:"people"`
	Games       int64 `json:"games"`
	Tournaments int   `json:"tournaments"`
	// LastDay is the latest date on which it is known to have been played, or empty.
	LastDay string `json:"last_day,omitempty"`
	// Settings has the values that it sets, by the config's keys. It is nil for a backup of an earlier
	// release, which leaves the settings and the pictures as they are.
	Settings map[string]string `json:"settings"`
	Pictures int               `json:"pictures"`
}

// Unpacked is a backup that has been checked, and waits in a draft in the state folder. Discard it when done.
type Unpacked struct {
	Contents
	dir, draft string
}

// Restore unpacks and installs a backup while no table is running. It returns the folder that has the old
// files and can be restored in turn, or "" if there were none.
func Restore(dir, source string, report func(error)) (_ Contents, replaced string, _ error) {
	if _, err := os.Stat(dir); err != nil {
		defer os.Remove(dir) // which leaves a folder that has anything in it
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return Contents{}, "", store.ExplainRestoring(dir, err)
	}
	unpacked, err := Unpack(dir, source, report)
	if err != nil {
		return Contents{}, "", err
	}
	defer unpacked.Discard()
	replaced, err = store.Install(dir, unpacked.draft)
	return unpacked.Contents, replaced, err
}

// Unpack reads a backup, or a copy of a state folder, for the table in dir. It changes none of that table's
// files. If the source is at fault, the error is a store.ErrNoBackup.
func Unpack(dir, source string, report func(error)) (*Unpacked, error) {
	draft, err := swap.NewDraft(dir)
	if err != nil {
		return nil, store.ExplainRestoring(dir, err)
	}
	u := &Unpacked{dir: dir, draft: draft}
	if err := u.fill(source, report); err != nil {
		u.Discard()
		return nil, err
	}
	return u, nil
}

// Receive is Unpack for a file from the network. An error of upload is returned as it is.
func Receive(dir string, upload io.Reader) (*Unpacked, error) {
	folder, err := swap.NewDraft(dir)
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	file, err := os.Create(filepath.Join(folder, "upload"))
	if err != nil {
		return nil, err
	}
	_, err = io.Copy(file, upload)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	if err := store.CheckUntrusted(file.Name()); err != nil {
		return nil, err
	}
	return Unpack(dir, file.Name(), nil) // only a folder's damage is reported
}

func (u *Unpacked) fill(source string, report func(error)) error {
	files, err := store.Unpack(source, u.draft, report)
	if err != nil {
		return err
	}
	if info, statErr := os.Stat(source); statErr == nil && info.IsDir() {
		files, err = companionsIn(source)
	}
	if err == nil {
		u.Contents, err = describe(u.draft, files)
	}
	if err != nil {
		return store.NoBackup(err)
	}
	// The buttons that this table has learned are part of its wiring.
	if learned, _ := usb.Load(u.dir); len(learned) > 0 {
		delete(files, usb.LearnedFile)
	}
	return store.ExplainRestoring(u.dir, u.write(files))
}

// describe checks the companions, and sums them up with the store in the folder.
func describe(folder string, files store.Companions) (c Contents, _ error) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !slices.Contains(companionNames, name) {
			return c, fmt.Errorf("it has a file %.60q, which is no part of a table", name)
		}
		if slices.Contains(pictures.ChoiceFiles(), name) && len(files[name]) > 0 {
			c.Pictures++
		}
	}
	if choices, isWhole := files[settings.ChoicesFile]; isWhole || c.Pictures > 0 {
		var err error
		files[settings.ChoicesFile], c.Settings, err = settings.Detach(choices)
		if err != nil {
			return c, err
		}
	}
	state, stateErr := store.ReadState(folder)
	tournaments, historyErr := history.Occasions(folder, saved.PastTournament)
	c.People = len(state.People)
	c.Games = state.LastGame
	c.Tournaments = len(tournaments)
	if days := state.Usage.Days; len(days) > 0 {
		c.LastDay = days[len(days)-1].Date
	}
	return c, errors.Join(stateErr, historyErr)
}

func (u *Unpacked) write(files store.Companions) error {
	if u.Settings == nil {
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return name != usb.LearnedFile })
	} else if err := makeFolders(u.draft); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(u.draft, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// makeFolders also makes those that stay empty, so that they replace the table's own.
func makeFolders(draft string) error {
	return errors.Join(os.Mkdir(filepath.Join(draft, settings.Folder), 0o755), os.Mkdir(filepath.Join(draft, pictures.Subfolder), 0o755))
}

// Discard deletes the draft, unless a restore has used it up.
func (u *Unpacked) Discard() { _ = os.RemoveAll(u.draft) }

// Replaced returns the folder with what the latest restore has replaced, and what that holds. The folder is ""
// if there is none, or if it cannot be read.
func Replaced(dir string) (folder string, _ Contents) {
	folder = swap.Latest(dir)
	if folder == "" {
		return "", Contents{}
	}
	files, filesErr := companionsIn(folder)
	contents, err := describe(folder, files)
	if filesErr != nil || err != nil {
		return "", Contents{}
	}
	return folder, contents
}
