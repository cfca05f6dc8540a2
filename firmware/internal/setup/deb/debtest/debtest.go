// Package debtest builds small Debian packages for tests.
package debtest

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"strings"
)

// ExampleConfig is the config in each of the packages.
const ExampleConfig = "# an example\n"

// New returns version 1.0 of a package that has the same members as the table's, and only the example config in it.
func New(name, architecture string) string {
	control := fmt.Sprintf("Package: %s\nVersion: 1.0\nArchitecture: %s\nDescription: A table\n for a game\n", name, architecture)
	return "!<arch>\n" +
		member("debian-binary", "2.0\n") +
		member("control.tar.gz", archive("control", control)) +
		member("data.tar.gz", archive("usr/share/halligalli/halligalli.toml", ExampleConfig))
}

func member(name, content string) string {
	padding := strings.Repeat("\n", len(content)%2)
	return fmt.Sprintf("%-48s%-10d`\n%s%s", name, len(content), content, padding)
}

// archive ignores errors, because writing to memory cannot fail.
func archive(path, text string) string {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	files := tar.NewWriter(zipped)
	_ = files.WriteHeader(&tar.Header{Name: "./" + path, Size: int64(len(text))})
	_, _ = files.Write([]byte(text))
	_ = files.Close()
	_ = zipped.Close()
	return packed.String()
}
