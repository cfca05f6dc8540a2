// Package words has the phrases of the screen and the web pages. A language is a file in languages/ that is named
// by its code. A phrase's id is its section and key, such as "lobby.join". Every language also has the own name
// of each language, as the phrase "value." with that language's code.
package words

import (
	"bufio"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed languages/*.toml
var files embed.FS

// english is the language that has every phrase.
const english = "en"

var builtIn = open(files)

// Codes lists the languages, English first.
func Codes() []string { return builtIn.codes() }

// For is the language with that code, or English. Its file is read at the first call.
func For(code string) *Language { return builtIn.language(code) }

// Language has the phrases of one language, and falls back to English for any that are missing. It is safe for
// concurrent use, and looking up a phrase allocates nothing.
type Language struct {
	tag      language.Tag
	sections map[string]map[string]Forms
	fallback func() *Language
	// withoutFruit is nil in a Language that WithoutFruit has returned.
	withoutFruit *Language
}

// Forms is a phrase's text by CLDR plural form. A phrase without plurals has only "other".
type Forms map[string]string

var formNames = [...]string{
	plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

// Say is the phrase with that id.
func (l *Language) Say(id string) string {
	section, key, _ := strings.Cut(id, ".")
	return l.Word(section, key)
}

// Word is the phrase for a key that is known only at run time, or the key itself if there is none.
func (l *Language) Word(section, key string) string {
	if _, forms := l.find(section, key); forms != nil {
		return forms["other"]
	}
	return key
}

// Plural is the form of a phrase that goes with the number n.
func (l *Language) Plural(id string, n int) string {
	section, key, _ := strings.Cut(id, ".")
	source, forms := l.find(section, key)
	if text, ok := forms[source.form(n)]; ok {
		return text
	}
	return l.Say(id)
}

// noFruitSection has other wordings for the phrases that speak of fruit. Its keys are the ids of those phrases.
const noFruitSection = "no-fruit"

// WithoutFruit is the language for a table whose fruit has been replaced by the host's own pictures.
func (l *Language) WithoutFruit() *Language { return cmp.Or(l.withoutFruit, l) }

func (l *Language) deriveWithoutFruit() *Language {
	derived := &Language{tag: l.tag, sections: map[string]map[string]Forms{}, fallback: func() *Language { return l }}
	for id, forms := range l.sections[noFruitSection] {
		section, key, _ := strings.Cut(id, ".")
		if derived.sections[section] == nil {
			derived.sections[section] = map[string]Forms{}
		}
		derived.sections[section][key] = forms
	}
	return derived
}

// Phrases has every phrase by its id.
func (l *Language) Phrases() map[string]Forms {
	all := map[string]Forms{}
	if l.fallback != nil {
		all = l.fallback().Phrases()
	}
	for section, phrases := range l.sections {
		for key, forms := range phrases {
			all[section+"."+key] = maps.Clone(forms)
		}
	}
	return all
}

func (l *Language) form(n int) string {
	n %= 10_000_000 // MatchPlural takes no larger number
	return formNames[plural.Cardinal.MatchPlural(l.tag, max(n, -n), 0, 0, 0, 0)]
}

// find returns a phrase and the language in which it was found.
func (l *Language) find(section, key string) (*Language, Forms) {
	if forms := l.sections[section][key]; forms != nil || l.fallback == nil {
		return l, forms
	}
	return l.fallback().find(section, key)
}

// readSections returns the phrases of a file by section and key.
func readSections(folder fs.FS, name string) (map[string]map[string]Forms, error) {
	text, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	var values map[string]map[string]any
	if err := toml.Unmarshal(text, &values); err != nil {
		return nil, err
	}
	sections := map[string]map[string]Forms{"value": {}}
	for section, phrases := range values {
		sections[section] = make(map[string]Forms, len(phrases))
		for key, value := range phrases {
			sections[section][key], err = formsOf(value)
			if err != nil {
				return nil, fmt.Errorf("%s.%s: %w", section, key, err)
			}
		}
	}
	return sections, nil
}

// readOwnName reads only the first section of a file, so that listing the languages costs almost nothing.
func readOwnName(folder fs.FS, name string) (string, error) {
	file, err := folder.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	var head []byte
	sections := 0
	for lines := bufio.NewScanner(file); sections < 2 && lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "[") {
			sections++
		}
		head = fmt.Appendln(head, lines.Text())
	}
	var first struct{ Language struct{ Name string } }
	if err := toml.Unmarshal(head, &first); err != nil {
		return "", err
	}
	if first.Language.Name == "" {
		return "", errors.New("the first section must be [language], with the language's own name")
	}
	return first.Language.Name, nil
}

// formsOf converts the TOML value of a phrase, which is a text or a table of plural forms.
func formsOf(value any) (Forms, error) {
	table, isTable := value.(map[string]any)
	if !isTable {
		table = map[string]any{"other": value}
	}
	forms := Forms{}
	for name, raw := range table {
		text, isText := raw.(string)
		if !isText || !slices.Contains(formNames[:], name) {
			return nil, fmt.Errorf("a phrase is a text, or a table of texts for %s", strings.Join(formNames[:], ", "))
		}
		forms[name] = text
	}
	return forms, nil
}

// catalogues maps each language's code to a function that reads the language at its first call.
type catalogues map[string]func() *Language

// mustRead panics on a bad file, because the files are part of the program and a test reads them all.
func mustRead[T any](folder fs.FS, code string, read func(fs.FS, string) (T, error)) T {
	name := "languages/" + code + ".toml"
	content, err := read(folder, name)
	if err != nil {
		panic(fmt.Errorf("%s: %w", name, err))
	}
	return content
}

// open lists the languages in a folder.
func open(folder fs.FS) catalogues {
	all := catalogues{}
	ownNames := sync.OnceValue(func() map[string]Forms {
		names := map[string]Forms{}
		for code := range all {
			names[code] = Forms{"other": mustRead(folder, code, readOwnName)}
		}
		return names
	})
	names, _ := fs.Glob(folder, "languages/*.toml") // the pattern is valid
	for _, name := range names {
		code := strings.TrimSuffix(path.Base(name), ".toml")
		all[code] = sync.OnceValue(func() *Language {
			l := &Language{tag: language.MustParse(code), sections: mustRead(folder, code, readSections)}
			maps.Copy(l.sections["value"], ownNames())
			if code != english {
				l.fallback = all[english]
			}
			l.withoutFruit = l.deriveWithoutFruit()
			return l
		})
	}
	return all
}

func (c catalogues) codes() []string {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(c)), func(code string) bool { return code == english })
	return append([]string{english}, others...)
}

func (c catalogues) language(code string) *Language {
	if read, ok := c[code]; ok {
		return read()
	}
	return c[english]()
}
