package bootfs

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"halligalli/firmware/internal/setup/changeset"
)

// commandLines returns each file from which some Pi model would take the kernel's command line.
func (p *Partition) commandLines() ([]*changeset.File, error) {
	lines, err := p.lines()
	if err != nil {
		return nil, err
	}
	var files []*changeset.File
	for _, prefix := range p.osPrefixes(lines) {
		for _, value := range valuesOf(lines, "cmdline", "cmdline.txt") {
			name := withPrefix(prefix, value)
			if !filepath.IsLocal(name) || name == "." {
				continue
			}
			f, err := p.readText(name)
			if err != nil {
				return nil, err
			}
			if f.Exists && !slices.Contains(files, f) {
				files = append(files, f)
			}
		}
	}
	return files, nil
}

// bootCommandLines is like commandLines, but fails if there is none, or if one is empty.
func (p *Partition) bootCommandLines() ([]*changeset.File, error) {
	files, err := p.commandLines()
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s has no cmdline.txt, or not the one that config.txt names; write the card again with Raspberry Pi Imager", p.Dir)
	}
	for _, f := range files {
		if words, _ := firstLine(f); strings.TrimSpace(words) == "" {
			return nil, fmt.Errorf("the first line of %s is empty, and a Pi reads no other", p.Path(f.Name))
		}
	}
	return files, err
}

// withPrefix applies os_prefix to a name, as the firmware does unless the name starts with a slash.
func withPrefix(prefix, name string) string {
	if !strings.HasPrefix(name, "/") {
		name = prefix + name
	}
	return nameOnPartition(name)
}

// osPrefixes lists what the firmware may put before a file's name. The firmware ignores a prefix
// under which it finds no kernel or no device tree.
func (p *Partition) osPrefixes(lines []line) (prefixes []string) {
	for _, upstream := range valuesOf(lines, "upstream_kernel", "0") {
		defaultPrefix := ""
		if upstream == "1" {
			defaultPrefix = "upstream/"
		}
		for _, prefix := range valuesOf(lines, "os_prefix", defaultPrefix) {
			has := func(pattern string) bool {
				matches, _ := fs.Glob(os.DirFS(p.Dir), withPrefix(prefix, pattern))
				return len(matches) > 0
			}
			hasKernel := slices.ContainsFunc(valuesOf(lines, "kernel", "kernel*.img"), has)
			if !hasKernel || !has("*.dtb") {
				prefix = ""
			}
			prefixes = append(prefixes, prefix)
		}
	}
	return prefixes
}

// firstLine returns the part of the file that the firmware reads, and the rest, which starts with the line end.
func firstLine(f *changeset.File) (words, rest string) {
	text := plainText(f.Planned)
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

var serialConsole = regexp.MustCompile(`\bconsole=(serial0|ttyAMA0|ttyS0)\S* ?`)

// dropSerialConsole frees GPIO 14 and 15.
func dropSerialConsole(f *changeset.File) {
	words, rest := firstLine(f)
	if serialConsole.MatchString(words) {
		f.Edit(serialConsole.ReplaceAllString(words, "") + rest)
	}
}
