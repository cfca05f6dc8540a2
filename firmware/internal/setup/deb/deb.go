// Package deb reads the table's Debian packages, on a laptop that has no dpkg too.
package deb

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/textproto"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Architectures are dpkg's names for the 64-bit and the 32-bit Raspberry Pi OS.
var Architectures = []string{"arm64", "armhf"}

const exampleConfigPath = "usr/share/halligalli/halligalli.toml"

// Package is one of our .deb files, read whole.
type Package struct {
	Architecture, Version string
	// ExampleConfig is the commented config that comes with it.
	ExampleConfig string
	Path          string
	Content       []byte
}

// Read reads the .deb at a path. If the path is a folder, it reads the packages that Find finds there.
// It returns at least one, and at most one for each architecture.
func Read(from string) ([]Package, error) {
	paths := []string{from}
	if info, err := os.Stat(from); err == nil && info.IsDir() {
		paths = Find(from)
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no halligalli*.deb; build them with: go run ./cmd/dist", from)
	}
	var packages []Package
	for _, path := range paths {
		p, err := readPackage(path)
		if err != nil {
			return nil, err
		}
		if other, found := For(p.Architecture, packages); found {
			return nil, fmt.Errorf("%s and %s are both for %s; name the one that you want", other.Path, path, p.Architecture)
		}
		packages = append(packages, p)
	}
	return packages, nil
}

// Find returns the paths of the files in a folder that are named like our packages.
func Find(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read offers none
	for _, entry := range entries {
		matches, _ := path.Match("halligalli*.deb", strings.ToLower(entry.Name()))
		if matches {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// For returns the package for an architecture.
func For(architecture string, packages []Package) (_ Package, found bool) {
	for _, p := range packages {
		if p.Architecture == architecture {
			return p, true
		}
	}
	return Package{}, false
}

func readPackage(path string) (Package, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return Package{}, err
	}
	texts, err := unpack(content, "control", exampleConfigPath)
	if err != nil {
		return Package{}, fmt.Errorf("%s is damaged, or not a package of ours (%w); download it again, or build it with: go run ./cmd/dist", path, err)
	}
	control, _ := textproto.NewReader(bufio.NewReader(strings.NewReader(texts["control"]))).ReadMIMEHeader()
	p := Package{
		Architecture: control.Get("Architecture"), Version: control.Get("Version"),
		ExampleConfig: texts[exampleConfigPath], Path: path, Content: content,
	}
	name := control.Get("Package")
	if name != "halligalli" || !slices.Contains(Architectures, p.Architecture) {
		return p, fmt.Errorf("%s is the package %q for %q, not halligalli for a Pi", path, name, p.Architecture)
	}
	return p, nil
}

// unpack returns the wanted files of a .deb. It reads both archives to their ends, which verifies their checksums.
func unpack(deb []byte, wanted ...string) (map[string]string, error) {
	rest, isArchive := bytes.CutPrefix(deb, []byte("!<arch>\n"))
	if !isArchive {
		return nil, errors.New("it is no .deb")
	}
	texts := map[string]string{}
	for _, name := range []string{"debian-binary", "control.tar.gz", "data.tar.gz"} {
		// A member's header starts with its name and has its size in decimal. Members are padded to even sizes.
		const headerSize, sizeStart, sizeEnd = 60, 48, 58
		if len(rest) < headerSize || !bytes.HasPrefix(rest, []byte(name)) {
			return nil, fmt.Errorf("it has no %s", name)
		}
		size, err := strconv.Atoi(string(bytes.TrimSpace(rest[sizeStart:sizeEnd])))
		rest = rest[headerSize:]
		if err != nil || size < 0 || size > len(rest) {
			return nil, errors.New("it ends too soon")
		}
		if name != "debian-binary" {
			if err := untar(bytes.NewReader(rest[:size]), wanted, texts); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
		rest = rest[min(size+size%2, len(rest)):]
	}
	return texts, nil
}

func untar(archive io.Reader, wanted []string, texts map[string]string) error {
	unzipped, err := gzip.NewReader(archive)
	if err != nil {
		return err
	}
	files := tar.NewReader(unzipped)
	for {
		header, err := files.Next()
		if errors.Is(err, io.EOF) {
			_, err = io.Copy(io.Discard, unzipped)
			return err
		} else if err != nil {
			return err
		}
		if name := path.Clean(header.Name); slices.Contains(wanted, name) {
			text, err := io.ReadAll(files)
			if err != nil {
				return err
			}
			texts[name] = string(text)
		}
	}
}
