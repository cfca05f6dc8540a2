// Package words has the phrases of the screen and the web pages. A language is a file in languages/ that is named
// by its code, with the files of the same name in the folders there. A phrase's id is its section and key, such as
// "lobby.join".
package words

import (
	"cmp"
	"embed"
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

//go:embed languages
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

// read adds the phrases of a file.
func (l *Language) read(folder fs.FS, name string) error {
	text, err := fs.ReadFile(folder, name)
	if err != nil {
		return err
	}
	var sections map[string]map[string]any
	if err := toml.Unmarshal(text, &sections); err != nil {
		return err
	}
	for section, phrases := range sections {
		if l.sections[section] == nil {
			l.sections[section] = map[string]Forms{}
		}
		for key, value := range phrases {
			l.sections[section][key], err = formsOf(value)
			if err != nil {
				return fmt.Errorf("%s.%s: %w", section, key, err)
			}
		}
	}
	return nil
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

// open lists the languages in a folder. Reading a bad file panics, because the files are part of the program
// and a test reads them all.
func open(folder fs.FS) catalogues {
	all := catalogues{}
	names, _ := fs.Glob(folder, "languages/*.toml") // the pattern is valid
	for _, name := range names {
		code := strings.TrimSuffix(path.Base(name), ".toml")
		all[code] = sync.OnceValue(func() *Language {
			l := &Language{tag: language.MustParse(code), sections: map[string]map[string]Forms{}}
			pages, _ := fs.Glob(folder, "languages/*/"+code+".toml")
			for _, file := range append(pages, name) {
				if err := l.read(folder, file); err != nil {
					panic(fmt.Errorf("%s: %w", file, err))
				}
			}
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
