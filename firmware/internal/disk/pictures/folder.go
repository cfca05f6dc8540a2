package pictures

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The otherEndings count only if no file has a usual one. The table can then say what is wrong with that file.
var (
	usualEndings = []string{".png", ".jpg", ".jpeg", ".jfif", ".jpe"}
	otherEndings = []string{"", ".heic", ".heif", ".avif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".dng", ".svg", ".pdf"}
)

// Folder lists the files in a folder of pictures.
type Folder struct {
	path  string
	names []string
}

// ReadFolder lists a folder. The error names it, and a remedy.
func ReadFolder(path string) (Folder, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Folder{}, fmt.Errorf("the folder %s does not exist; put it beside the config, and check its name", path)
	}
	if err == nil && !info.IsDir() {
		return Folder{}, fmt.Errorf("%s is a file; name the folder that has banana.jpg and the others", path)
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return Folder{}, fmt.Errorf("the folder %s cannot be read: %w", path, errors.Unwrap(err))
	}
	folder := Folder{path: path}
	for _, entry := range entries {
		folder.names = append(folder.names, entry.Name())
	}
	return folder, nil
}

// Files returns the names of the files that could be the picture of a fruit, which is one of Names.
// It accepts the "Banana.png.JPG" of a computer that hides endings, but not the "._banana.png" that macOS adds.
func (f Folder) Files(fruit string) []string {
	var usual, other []string
	for _, name := range f.names {
		lower := strings.ToLower(name)
		stem, _, _ := strings.Cut(lower, ".")
		switch {
		case strings.TrimSpace(stem) != fruit:
		case slices.Contains(usualEndings, filepath.Ext(lower)):
			usual = append(usual, name)
		case slices.Contains(otherEndings, filepath.Ext(lower)):
			other = append(other, name)
		}
	}
	if usual == nil {
		return other
	}
	return usual
}

// Find returns the path of the one file for a fruit. If there is none, the error is an ErrMissing.
func (f Folder) Find(fruit string) (string, error) {
	files := f.Files(fruit)
	switch len(files) {
	case 0:
		return "", fmt.Errorf("%s %w named %s.png or %[3]s.jpg", f.path, ErrMissing, fruit)
	case 1:
		return filepath.Join(f.path, files[0]), nil
	}
	return "", fmt.Errorf("%s has %s; keep only one of them", f.path, strings.Join(files, " and "))
}
