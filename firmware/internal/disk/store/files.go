package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/disk/store/internal/schema"
	"halligalli/firmware/internal/disk/store/internal/sqltx"
)

const (
	fileName = "halligalli.db"
	lockName = "halligalli.lock"
	// SQLite's write-ahead log (WAL) holds the latest transactions. Its index can be rebuilt from it.
	walSuffix      = "-wal"
	walIndexSuffix = "-shm"
	// A new store is built under this name, and renamed when it is complete.
	draftSuffix = ".new"
)

// create makes an empty store at path, and a power cut cannot leave half of it. SQLite syncs the
// folder, and so the new name, with the first commit to the WAL.
func create(path string) error {
	if err := build(path+draftSuffix, func(*sqltx.Tx) {}); err != nil {
		return err
	}
	return os.Rename(path+draftSuffix, path)
}

// build overwrites path with a new store, to which fill adds its rows.
func build(path string, fill func(*sqltx.Tx)) error {
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		return err
	}
	db, err := sqltx.Connect(path, "_journal_mode=MEMORY&_synchronous=FULL")
	if err != nil {
		return err
	}
	err = sqltx.Run(db, func(tx *sqltx.Tx) {
		schema.Upgrade(tx)
		fill(tx)
	})
	if err == nil {
		_, err = db.Exec("PRAGMA journal_mode = WAL")
	}
	return errors.Join(err, db.Close())
}

// setAside moves the store's files with those suffixes to a name that is still free, such as
// damaged-1.db, and returns that name.
func setAside(dir, prefix string, suffixes ...string) (string, error) {
	path := filepath.Join(dir, fileName)
	aside := freePath(dir, prefix+"-%d.db")
	for _, suffix := range suffixes {
		err := os.Rename(path+suffix, aside+suffix)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return filepath.Base(aside), nil
}

// freePath returns a path in dir that is unused, with the lowest number that the pattern allows.
func freePath(dir, pattern string) string {
	for n := 1; ; n++ {
		path := filepath.Join(dir, fmt.Sprintf(pattern, n))
		if !exists(path) && !exists(path+walSuffix) {
			return path
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// withTempStore calls use with a path for a store, in a private folder that is deleted afterwards.
func withTempStore(use func(path string) error) error {
	dir, err := os.MkdirTemp("", "halligalli-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	return use(filepath.Join(dir, fileName))
}

func copyFile(from, to string) error {
	return safefile.Fill(to, 0o644, func(w io.Writer) error { return copyTo(w, from) })
}

func copyTo(w io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}
