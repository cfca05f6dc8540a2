// Package safefile writes files so that a power cut at any moment leaves the old content or the new.
package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path in one step, and returns when the content is on the disk.
func Write(path, content string, mode fs.FileMode) error {
	return Fill(path, mode, func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	})
}

// WriteInFolder is Write with the mode 0644. It first makes the file's folder, if that is missing.
func WriteInFolder(path string, content []byte) error {
	if err := MakeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return Write(path, string(content), 0o644)
}

// Fill is Write for content that is too long to hold in memory.
func Fill(path string, mode fs.FileMode, fill func(io.Writer) error) error {
	draft := path + ".draft"
	_ = os.Remove(draft) // a draft that was left behind may belong to another user
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	err = errors.Join(fill(file), file.Sync(), file.Close())
	if err == nil {
		err = Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}

// Rename is os.Rename, but returns only when the new name is on the disk.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	syncFolderOf(to)
	return nil
}

// Remove returns once a file is gone from the disk. A file that does not exist is no error.
func Remove(path string) error {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	syncFolderOf(path)
	return nil
}

// MakeFolder is os.MkdirAll, but returns only when the folder's name is on the disk.
func MakeFolder(path string) error {
	if err := os.MkdirAll(path, 0o755); err != nil {
		return err
	}
	syncFolderOf(path)
	return nil
}

func syncFolderOf(path string) { syncFolder(filepath.Dir(path)) }

func syncFolder(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync() // Windows cannot sync a folder
		_ = dir.Close()
	}
}

// Sync returns once a file that was written in another way is on the disk. For a folder it syncs the names in it.
func Sync(path string) error {
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		syncFolder(path)
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0) // Windows syncs only a file that is open for writing
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
