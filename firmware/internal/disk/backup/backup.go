// Package backup puts a whole table into one file, and brings it back. The file is a copy of the store, with
// the settings, the pictures and the config as its companions. It has no key and no code, because it gets passed around.
package backup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/disk/pictures"
	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/disk/settings"
	"halligalli/firmware/internal/disk/store"
	"halligalli/firmware/internal/run/usb"
)

// configFile is for a builder who wants the old table's wiring. No table reads it.
const configFile = settings.Folder + "/config-of-backup.toml"

// companionNames lists the only files that a backup has beside the store, by their paths in a state folder.
var companionNames = slices.Concat([]string{usb.LearnedFile, settings.ChoicesFile, settings.LogoFile, configFile}, pictures.ChoiceFiles())

// Table is what a backup is made of.
type Table struct {
	// Dir is the state folder.
	Dir string
	// ConfigPath is empty for a table without a config file.
	ConfigPath string
	// Settings and Pictures are nil if the config is not known. The backup then has only what is in Dir.
	Settings *settings.Keeper
	Pictures *pictures.Library
}

// Companions returns the files that store.Backup takes along.
func (t Table) Companions() (store.Companions, error) {
	files, err := companionsIn(t.Dir)
	if err != nil {
		return nil, err
	}
	files[settings.ChoicesFile], _, _ = settings.Detach(files[settings.ChoicesFile]) // companionsIn has checked them
	if t.Settings != nil {
		t.Settings.Export(files)
		t.Pictures.Export(files)
	}
	// A config that has become invalid must not stand in the way of a backup.
	if text, err := config.WithoutSecrets(t.ConfigPath); err == nil {
		files[configFile] = []byte(text)
	}
	return files, nil
}

// companionsIn follows no link out of a file's folder, because root may be reading the service's files.
func companionsIn(dir string) (store.Companions, error) {
	const maxBytes = pictures.MaxUploadBytes + 1 // a file that is cut off here is refused when it is used
	files := store.Companions{}
	for _, name := range companionNames {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err != nil && !errors.Is(err, fs.ErrPermission) {
			continue
		}
		content, err := safefile.ReadUntrusted(path, maxBytes)
		if err != nil {
			return nil, err
		}
		files[name] = []byte(content)
	}
	// A table does not use garbled choices, and has no file until it has made a choice.
	if _, err := os.Stat(filepath.Join(dir, settings.Folder)); err == nil {
		files[settings.ChoicesFile], _, _ = settings.Detach(files[settings.ChoicesFile])
	}
	return files, nil
}
