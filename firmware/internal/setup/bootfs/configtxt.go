package bootfs

import (
	"errors"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"halligalli/firmware/internal/setup/changeset"
)

const (
	configName = "config.txt"
	blockBegin = `# halligalli: "halligalli setup" keeps the lines from here`
	blockEnd   = "# halligalli: to here"
	// offMark turns a line of the user's into a comment for as long as it clashes with the table.
	offMark = "#off for halligalli# "
	// maxLineLength is where the firmware cuts a line off.
	maxLineLength = 98
)

// audience says which Pis read a line, by the conditional filters above it.
type audience uint8

const (
	everyPi audience = iota
	somePis
	noPi
)

// line is a line of config.txt or of a file that it includes.
type line struct {
	file *changeset.File
	// text has the line end, but not the offMark.
	text string
	// setting is what the firmware takes from the text, without spaces or a comment.
	setting string
	readBy  audience
	// off is true if the line has the offMark.
	off bool
	// inBlock is true from blockBegin up to blockEnd.
	inBlock bool
}

// lines returns the planned config.txt as the firmware reads it, with each included file in its place.
func (p *Partition) lines() ([]line, error) {
	r := lineReader{partition: p}
	err := r.read(configName)
	return r.lines, err
}

type lineReader struct {
	partition *Partition
	seen      []string
	lines     []line
	// readBy is the effect of the filters so far. It carries into an included file, and out of it again.
	readBy audience
}

var (
	includeLine = regexp.MustCompile(`^\s*include\s+([^#\s][^#\r\n]*)`)
	longNames   = strings.NewReplacer("device_tree_overlay=", "dtoverlay=", "device_tree_param=", "dtparam=")
)

func (r *lineReader) read(name string) error {
	if !filepath.IsLocal(name) || slices.Contains(r.seen, name) {
		return nil
	}
	r.seen = append(r.seen, name)
	f, err := r.partition.readText(name)
	if err != nil {
		return err
	}
	inBlock := false
	for text := range strings.Lines(plainText(f.Planned)) {
		text, off := strings.CutPrefix(text, offMark)
		if strings.HasPrefix(text, blockBegin) {
			inBlock = true
		} else if strings.HasPrefix(text, blockEnd) {
			inBlock = false
		}
		uncommented, _, _ := strings.Cut(text[:min(len(text), maxLineLength)], "#")
		setting := longNames.Replace(strings.Join(strings.Fields(uncommented), ""))
		r.applyFilter(strings.ToLower(setting))
		r.lines = append(r.lines, line{file: f, text: text, setting: setting, readBy: r.readBy, off: off, inBlock: inBlock})
		include := includeLine.FindStringSubmatch(uncommented)
		if include != nil && r.readBy != noPi {
			if err := r.read(nameOnPartition(strings.TrimSpace(include[1]))); err != nil {
				return err
			}
		}
	}
	return nil
}

// applyFilter follows a line such as "[pi4]". Filters add up until "[all]".
func (r *lineReader) applyFilter(setting string) {
	switch {
	case setting == "[all]":
		r.readBy = everyPi
	case setting == "[none]":
		r.readBy = noPi
	case strings.HasPrefix(setting, "["):
		r.readBy = max(r.readBy, somePis)
	}
}

// nameOnPartition takes a leading slash for the top of the boot partition, as the firmware does.
func nameOnPartition(name string) string { return strings.TrimPrefix(path.Clean(name), "/") }

var bareCR = regexp.MustCompile(`\r+\n|\r`)

// plainText drops a byte-order mark and turns a bare CR into a line end that the firmware knows.
func plainText(text string) string {
	return bareCR.ReplaceAllLiteralString(strings.TrimPrefix(text, "\ufeff"), lineEndOf(text))
}

func lineEndOf(text string) string {
	if strings.Contains(text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// withBlock returns config.txt with settings in setup's marked block. An existing block stays where it is,
// because its [all] also applies to the user's lines below it. The user's lines inside it move below it.
func withBlock(text string, settings []string) (string, error) {
	end := lineEndOf(text)
	before, rest, begun := strings.Cut(plainText(text), blockBegin)
	inside, after, ended := strings.Cut(rest, blockEnd)
	if begun != ended || strings.Contains(before, blockEnd) || strings.Contains(rest, blockBegin) {
		return "", errors.New(`its two lines that begin with "# halligalli:" are no longer a pair; delete them and the lines that they enclosed`)
	}
	after = strings.TrimPrefix(strings.TrimPrefix(after, "\r"), "\n")
	var userLines strings.Builder
	for line := range strings.Lines(inside) {
		trimmed := strings.TrimSpace(line)
		if trimmed != "" && !blockLine.MatchString(trimmed) {
			userLines.WriteString(line)
		}
	}
	if !begun && before != "" {
		before = strings.TrimSuffix(before, end) + end + end
	}
	// The empty dtoverlay ends the scope of the user's last overlay.
	block := slices.Concat([]string{blockBegin, "[all]", "dtoverlay="}, settings, []string{blockEnd, ""})
	return before + strings.Join(block, end) + userLines.String() + after, nil
}

// valuesOf lists the values that a property may have, depending on the Pi. The last line wins.
func valuesOf(lines []line, property, byDefault string) []string {
	values := []string{byDefault}
	for _, l := range lines {
		value, sets := strings.CutPrefix(l.setting, property+"=")
		switch {
		case !sets:
		case l.readBy == everyPi:
			values = []string{value}
		case l.readBy == somePis:
			values = append(values, value)
		}
	}
	return values
}
