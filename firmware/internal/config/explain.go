package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// wordsAfter lists the keys and sections that can follow prefix.
func (p *parser) wordsAfter(prefix string) []string {
	var words []string
	for _, name := range p.names {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			word, _, _ := strings.Cut(rest, ".")
			words = append(words, word)
		}
	}
	return slices.Compact(words)
}

// sections lists every section that has keys.
func (p *parser) sections() []string {
	var sections []string
	for _, name := range p.names {
		sections = append(sections, name[:strings.LastIndex(name, ".")])
	}
	return slices.Compact(sections)
}

// firstSection gives "seat.1" for "seat", and a section with keys as it is.
func (p *parser) firstSection(name string) string {
	sections := p.sections()
	return sections[slices.IndexFunc(sections, func(s string) bool { return strings.HasPrefix(s, name) })]
}

func (p *parser) explainUnknown(prefix, typed string, isSection bool) string {
	if isSection {
		return fmt.Sprintf("there is no section %.40q: %s", prefix+typed, choices(prefix+typed, p.sections()))
	}
	for _, name := range p.names {
		if home, ok := strings.CutSuffix(name, "."+strings.ToLower(typed)); ok {
			return fmt.Sprintf("%s is in the wrong place: put it below a line such as [%s]", typed, home)
		}
	}
	section := strings.TrimSuffix(prefix, ".")
	if !slices.Contains(p.sections(), section) {
		return fmt.Sprintf("there is no key %.40q; keys go below a section: %s", typed, strings.Join(p.sections(), ", "))
	}
	return fmt.Sprintf("[%s] has no key %.40q: %s", section, typed, choices(typed, p.wordsAfter(prefix)))
}

// literal shows a value as it was written, cut short.
func literal(raw any) string {
	if text, ok := raw.(string); ok {
		return fmt.Sprintf("%.40q", text)
	}
	return fmt.Sprintf("%.40s", fmt.Sprint(raw))
}

// slipsOfThePen are the usual reasons why a line is not TOML. The first that matches is told.
var slipsOfThePen = []struct {
	line   *regexp.Regexp
	advice string
}{
	{regexp.MustCompile("\x00"), "save the file with the encoding UTF-8"},
	{regexp.MustCompile("\r"), "save the file with Windows or Unix line ends"},
	{regexp.MustCompile(`[“”„‘’]`), `use straight quotes ("), not curly ones`},
	{regexp.MustCompile(`\x{a0}`), "the line has a no-break space; type its spaces again"},
	{regexp.MustCompile(`^\s*(;|//)`), "a comment starts with #"},
	{regexp.MustCompile(`=\s*(True|TRUE|False|FALSE|(?i:yes|no|on|off|none))\s*(#.*)?$`), "write true or false, in lower case"},
	{regexp.MustCompile(`=\s*0\d+\s*(#.*)?$`), "leave out the leading zero"},
	{regexp.MustCompile(`^[^=]*=\s*[^"'\s#][^"'#]*[\pL/]|^[^=]*=\s*[\pL/]`), `words and times go in quotes, such as "easy" or "100ms"`},
	{regexp.MustCompile(`(?i)^\s*\[\s*seat[\s_-]+\d`), "a seat's section is written as [seat.1]"},
	{regexp.MustCompile(`^[^=\[]*$`), "a setting is written as key = value"},
}

func explainSyntax(path, text string, err error) error {
	syntax, ok := errors.AsType[toml.ParseError](err)
	if !ok {
		return fmt.Errorf("%s: %w", path, err)
	}
	f := fault{syntax.Position.Line, fmt.Sprintf("%.200s", syntax.Message)}
	if lines := strings.Split(text, "\n"); f.line >= 1 && f.line <= len(lines) {
		line := strings.TrimRight(lines[f.line-1], "\r")
		for _, slip := range slipsOfThePen {
			if slip.line.MatchString(line) && !strings.Contains(f.text, "already") {
				f.text = slip.advice
				break
			}
		}
		f.text = fmt.Sprintf("cannot read %#.60q: %s", strings.TrimSpace(line), f.text)
	}
	return f.in(path)
}
