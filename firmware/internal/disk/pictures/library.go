package pictures

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/disk/imagefile"
	"halligalli/firmware/internal/disk/safefile"
)

// Subfolder is in the state folder. The names of its files are a fruit and one of the endings below.
const Subfolder = "pictures"

const (
	// choiceFile has the page's choice: an uploaded picture, or nothing for the fruit itself.
	choiceFile  = ".upload"
	configCache = ".cache"
	uploadCache = ".upload.cache"
)

// Source says where a fruit's picture comes from.
type Source string

// The sources.
const (
	Fruit      Source = "fruit"
	FromConfig Source = "config"
	Uploaded   Source = "upload"
)

// Entry is the state of one fruit.
type Entry struct {
	Source Source
	// Picture is nil for the fruit.
	Picture *image.RGBA
	// InConfig is true if the config's folder has a usable picture, whether it is shown or not.
	InConfig bool
	// Problem is why a file is not used, or nil.
	Problem error
}

// ErrNotSaved is in the error of a change that the disk refused.
var ErrNotSaved = errors.New("nothing was changed")

// Library has the pictures of a table. It is safe for concurrent use. If a method returns an error, it has changed nothing.
type Library struct {
	config Config
	// mu guards the choices, and their files.
	mu    sync.Mutex
	slots [len(Names)]slot
}

type slot struct {
	configured    *image.RGBA
	configProblem error
	choice        choice
}

// A choice was made on the host's page. The zero choice leaves the fruit to the config.
type choice struct {
	made bool
	// upload is nil if the host chose the fruit.
	upload *image.RGBA
	// problem is why the stored choice could not be read.
	problem error
}

// Open loads all pictures. It never fails: a picture that cannot be used is left out, and Problems says why.
func Open(config Config) *Library {
	l := &Library{config: config}
	if config.Folder != "" {
		l.loadFolder()
	}
	if config.StateDir != "" {
		l.Reload()
	}
	return l
}

func (l *Library) loadFolder() {
	folder, folderErr := ReadFolder(l.config.Folder)
	for i, name := range Names {
		slot := &l.slots[i]
		path, err := folder.Find(name)
		switch {
		case folderErr != nil:
			slot.configProblem = folderErr
		case err != nil:
			slot.configProblem = err
		default:
			slot.configured, slot.configProblem = l.config.loadCached(path, folderLimits, l.statePath(engine.Fruit(i), configCache))
		}
	}
}

func (l *Library) statePath(fruit engine.Fruit, ending string) string {
	return filepath.Join(l.config.StateDir, Subfolder, Names[fruit]+ending)
}

func (l *Library) loadChoice(fruit engine.Fruit) choice {
	info, err := os.Stat(l.statePath(fruit, choiceFile))
	switch {
	case err != nil:
		return choice{} // whoever opens the store reports a state folder that cannot be read
	case info.Size() == 0:
		return choice{made: true}
	}
	upload, err := l.config.loadCached(l.statePath(fruit, choiceFile), uploadLimits, l.statePath(fruit, uploadCache))
	return choice{made: err == nil, upload: upload, problem: err}
}

// Entries returns the state of each fruit, in the order of Names.
func (l *Library) Entries() (entries [len(Names)]Entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i, slot := range l.slots {
		entry := Entry{Source: Fruit, InConfig: slot.configured != nil}
		switch {
		case slot.choice.upload != nil:
			entry.Source = Uploaded
			entry.Picture = slot.choice.upload
		case slot.choice.made:
		case slot.configured != nil:
			entry.Source = FromConfig
			entry.Picture = slot.configured
		default:
			entry.Problem = slot.configProblem
		}
		if slot.choice.problem != nil {
			entry.Problem = slot.choice.problem
		}
		entries[i] = entry
	}
	return entries
}

// Current returns the pictures for the screen.
func (l *Library) Current() (pictures viewdata.Pictures) {
	for i, entry := range l.Entries() {
		pictures[i] = entry.Picture
	}
	return pictures
}

// Problems lists why files are not used. A problem of the whole folder is listed once.
func (l *Library) Problems() (problems []error) {
	for _, entry := range l.Entries() {
		if entry.Problem != nil && !slices.Contains(problems, entry.Problem) {
			problems = append(problems, entry.Problem)
		}
	}
	return problems
}

// Upload makes a PNG or JPEG file the picture of a fruit, and returns once it is on the disk.
// It calls yield often while it decodes, so that the caller can give way to a game.
func (l *Library) Upload(fruit engine.Fruit, file []byte, yield func()) error {
	decoded, err := imagefile.Decode(yieldingReader{bytes.NewReader(file), yield}, int64(len(file)), uploadLimits)
	var picture *image.RGBA
	if err == nil {
		picture, err = crop(decoded, l.config.side(), yield)
	}
	if err != nil {
		return fmt.Errorf("the picture %w", err)
	}
	return l.choose(fruit, choice{made: true, upload: picture}, file)
}

type yieldingReader struct {
	file  *bytes.Reader
	yield func()
}

func (r yieldingReader) ReadAt(p []byte, offset int64) (int, error) {
	r.yield()
	return r.file.ReadAt(p, offset)
}

// UseFruit deletes a fruit's upload, and shows the fruit even if the config has a picture for it now.
func (l *Library) UseFruit(fruit engine.Fruit) error {
	hidesConfig := l.slots[fruit].configured != nil
	return l.choose(fruit, choice{made: hidesConfig}, nil)
}

// UseConfig deletes a fruit's upload, and shows the config's picture, or the fruit if there is none.
func (l *Library) UseConfig(fruit engine.Fruit) error { return l.choose(fruit, choice{}, nil) }

func (l *Library) choose(fruit engine.Fruit, chosen choice, file []byte) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	var err error
	if chosen.made {
		err = safefile.WriteInFolder(l.statePath(fruit, choiceFile), file)
	} else {
		err = safefile.Remove(l.statePath(fruit, choiceFile))
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	_ = os.Remove(l.statePath(fruit, uploadCache)) // it is stale, and shows a photo that the host has deleted
	l.slots[fruit].choice = chosen
	return nil
}
