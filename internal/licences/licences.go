// Package licences gathers the licences of all that is compiled into a program, so that they can be shipped with it.
package licences

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)\b`)

// nestedLicences names the licence of each part of a module that has authors of its own.
var nestedLicences = map[string][]string{
	"golang.org/x/image":             {"font/gofont/ttfs/README"},
	"github.com/go-text/typesetting": {"harfbuzz/LICENSE"},
}

// fontPackage is the only package of this project that embeds the work of others.
const fontPackage = "halligalli/display/internal/font"

// heading credits Go's standard library. Its licence file cannot be copied, because some systems install Go without it.
const heading = `This program contains the following software, under these licences.
It also contains Go's standard library, whose licence is that of the golang.org/x modules.
`

// Of returns the licences of the fonts and of each module that a package of this project uses on that system.
// It fails if a module has none.
func Of(pkg, system, arch string) (string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}" +
		"{{if eq .ImportPath `" + fontPackage + "`}}fonts\t{{.Dir}}/faces{{end}}"
	list := exec.Command("go", "list", "-deps", "-f", format, pkg)
	list.Env = append(list.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		return "", fmt.Errorf("go list: %w", err)
	}
	folders := map[string]string{}
	for line := range strings.Lines(string(output)) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
		folders[module] = folder
	}
	var all strings.Builder
	all.WriteString(heading)
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		text, err := read(module, folders[module])
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&all, "\n==== %s ====\n\n%s", module, text)
	}
	return all.String(), nil
}

func read(module, folder string) (string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && licenceFile.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	if names == nil {
		return "", fmt.Errorf("%s has no licence file in %s", module, folder)
	}
	var texts []string
	for _, name := range append(names, nestedLicences[module]...) {
		text, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return "", err
		}
		texts = append(texts, string(text))
	}
	return strings.Join(texts, "\n"), nil
}
