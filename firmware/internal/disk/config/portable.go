package config

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"halligalli/firmware/internal/disk/textin"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
)

// CodeKey is the config's one secret.
const CodeKey = "operator.code"

// A Portable is a key that says how a table plays, and not how it is wired or reached. The host's page can
// change it, and a backup takes it to another table.
type Portable struct {
	Name string
	// Option is the key of the option that it sets, or empty.
	Option string
	// Value returns its value as Set takes it. That is empty if it is unset.
	Value func(*session.Settings) string
	set   func(_ *session.Settings, value any) error
	take  func(to, from *session.Settings)
}

// Portables lists those keys. Callers must not change the list.
var Portables = sync.OnceValue(func() []Portable {
	isWiring := func(p Portable) bool { return p.Option == "facing" } // it says how the screen is mounted
	return slices.Concat(portableKeys(), slices.DeleteFunc(optionKeys(), isWiring))
})

func portable[T comparable](name string, field func(*session.Settings) *T, parse parser[T]) Portable {
	return Portable{
		Name: name,
		Value: func(s *session.Settings) string {
			var zero T
			if *field(s) == zero && reflect.TypeFor[T]().Kind() == reflect.Pointer {
				return ""
			}
			return fmt.Sprint(*field(s))
		},
		set:  func(s *session.Settings, value any) error { return bind(name, field(s), parse).set(value) },
		take: func(to, from *session.Settings) { *field(to) = *field(from) },
	}
}

// optionKeys has the key of each option that is in the config.
func optionKeys() (keys []Portable) {
	for _, option := range options.All {
		if option.Config != "" {
			keys = append(keys, optionKey(option))
		}
	}
	return keys
}

func optionKey(option options.Option) Portable {
	return Portable{
		Name:   option.Config,
		Option: option.Key,
		Value:  func(s *session.Settings) string { return fmt.Sprint(option.Get(&s.Options)) },
		set: func(s *session.Settings, value any) error {
			parsed, err := optionValue(option, value)
			if err == nil {
				option.Set(&s.Options, parsed)
			}
			return err
		},
		take: func(to, from *session.Settings) { option.Set(&to.Options, option.Get(&from.Options)) },
	}
}

// FindPortable returns the Portable with that name.
func FindPortable(name string) (_ Portable, found bool) {
	i := slices.IndexFunc(Portables(), func(p Portable) bool { return p.Name == name })
	if i < 0 {
		return Portable{}, false
	}
	return Portables()[i], true
}

// Set takes a value as the file would have it in quotes. The empty value is the key's default.
func (p Portable) Set(s *session.Settings, value string) error {
	defaults := session.DefaultSettings()
	if value == "" || value == p.Value(&defaults) {
		p.take(s, &defaults)
		return nil
	}
	if err := p.set(s, value); err != nil {
		return fmt.Errorf("%s: %w", p.Name, err)
	}
	return nil
}

// ParseCode returns a service code without its spaces.
func ParseCode(text string) (string, error) {
	code, err := serviceCode(text)
	if err != nil {
		return "", errors.New("a service code has 4 to 8 digits")
	}
	return code, nil
}

// WithoutSecrets returns the keys of the valid config at path, one on each line. It leaves out the service
// code, and also all comments, in which people keep earlier codes and passwords.
func WithoutSecrets(path string) (string, error) {
	text, err := ReadText(path)
	if err == nil {
		_, err = Parse(path, text)
	}
	if err != nil {
		return "", err
	}
	text = textin.UnixLines(text)
	statements, _ := scan(text) // Parse has checked the syntax
	var kept strings.Builder
	for _, s := range statements {
		if s.kind == assignment && s.name() != CodeKey {
			fmt.Fprintf(&kept, "%s = %s\n", s.name(), text[s.valueStart:s.end])
		}
	}
	return kept.String(), nil
}
