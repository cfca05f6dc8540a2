// Package filetree gives tests a temporary folder of text files.
package filetree

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Tree is a folder, whose files are named by their paths inside it.
type Tree string

// New makes a folder with these texts by their paths. It is removed when the test ends.
func New(t *testing.T, files map[string]string) Tree {
	t.Helper()
	root := Tree(t.TempDir())
	for name, text := range files {
		root.Write(t, name, text)
	}
	return root
}

// Path is the file's full path.
func (r Tree) Path(name string) string { return filepath.Join(string(r), name) }

// Write also makes the folders that lead to the file.
func (r Tree) Write(t *testing.T, name, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(r.Path(name)), 0o755))
	require.NoError(t, os.WriteFile(r.Path(name), []byte(text), 0o644))
}

// Read fails the test if the file is missing.
func (r Tree) Read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(r.Path(name))
	require.NoError(t, err)
	return string(data)
}

// Files returns the text of every file in the folder and below it, by its path.
func (r Tree) Files(t *testing.T) map[string]string {
	t.Helper()
	files := map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(string(r)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = r.Read(t, name)
		}
		return err
	}))
	return files
}
