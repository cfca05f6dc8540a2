package config

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"halligalli/engine"
	"halligalli/firmware/internal/disk/textin"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
	"halligalli/hal"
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
	take  func(to, from *session.Settings)
}

// Portables lists those keys. Callers must not change the list.
var Portables = sync.OnceValue(func() []Portable {
	type settings = session.Settings
	flips := portable("game.flips", func(s *settings) *bool { return &s.ButtonFlips })
	flips.Value = func(s *settings) string { return map[bool]string{false: "auto", true: "buttons"}[s.ButtonFlips] }
	all := []Portable{
		portable("kiosk.enabled", func(s *settings) *bool { return &s.Kiosk }),
		portable("kiosk.idle", func(s *settings) *time.Duration { return &s.Idle }),
		portable("operator.title", func(s *settings) *string { return &s.Operator.Title }),
		portable("operator.quiet_hours", func(s *settings) *calendar.Hours { return &s.Operator.QuietHours }),
		portable("operator.quiet_volume", func(s *settings) *int { return &s.Operator.QuietVolume }),
		portable("operator.time_zone", func(s *settings) **time.Location { return &s.Operator.Zone }),
		portable("game.out", func(s *settings) *engine.Out { return &s.Out }),
		portable("game.grace", func(s *settings) **time.Duration { return &s.Grace }),
		flips,
	}
	for i := range hal.Seats {
		all = append(all, portable(fmt.Sprintf("seat.%d.name", i+1), func(s *settings) *string { return &s.Seats[i].Name }))
	}
	for _, option := range options.All {
		if option.Config != "" && option.Key != "facing" { // which way a screen faces is part of the building
			all = append(all, portableOption(option))
		}
	}
	return all
})

func portable[T comparable](name string, field func(*session.Settings) *T) Portable {
	value := func(s *session.Settings) string {
		var zero T
		if *field(s) == zero && reflect.TypeFor[T]().Kind() == reflect.Pointer {
			return ""
		}
		return fmt.Sprint(*field(s))
	}
	return Portable{Name: name, Value: value, take: func(to, from *session.Settings) { *field(to) = *field(from) }}
}

func portableOption(option options.Option) Portable {
	return Portable{
		Name:   option.Config,
		Option: option.Key,
		Value:  func(s *session.Settings) string { return fmt.Sprint(option.Get(&s.Options)) },
		take:   func(to, from *session.Settings) { option.Set(&to.Options, option.Get(&from.Options)) },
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
	c := Config{Settings: session.DefaultSettings()}
	isDefault := value == "" || value == p.Value(&c.Settings)
	for _, k := range c.keys() {
		if k.name != p.Name || isDefault {
			continue
		}
		if err := k.set(value); err != nil {
			return fmt.Errorf("%s: %w", p.Name, err)
		}
	}
	p.take(s, &c.Settings)
	return nil
}

// ParseCode returns a service code without its spaces.
func ParseCode(text string) (code string, _ error) {
	if serviceCode(&code)(text) != nil {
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

// timeZone accepts a name of the IANA database.
func timeZone(field **time.Location) setter {
	return func(value any) error {
		name := strings.ReplaceAll(strings.TrimSpace(fmt.Sprint(value)), " ", "_")
		zone, err := time.LoadLocation(name)
		if err != nil || zone == time.Local {
			return errors.New(`name a time zone with its capitals, such as "Europe/Berlin" or "America/New_York"`)
		}
		*field = zone
		return nil
	}
}
