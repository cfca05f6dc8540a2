// Package gameflags has the flags that choose a game. They come from a command line, or from the address of the one file.
package gameflags

import (
	"fmt"
	"math"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"halligalli/engine"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
)

// Flags holds each flag's text, which is empty if the flag was not given.
type Flags struct {
	Seats string `placeholder:"LIST" help:"Skip the lobby and deal. From seat 1: human, child, easy, normal, hard, or - for an empty seat. One human alone plays a sprint."`
	Rules string `placeholder:"NAME" help:"One of ${rules}."`
	Flips string `placeholder:"MODE" help:"auto, or buttons to always wait for a flip button."`
	Seed  string `placeholder:"N" help:"The same seed and presses give the same game. Default: random."`
	Deal  string `placeholder:"PILES" help:"Draw piles instead of a shuffle, top card first: \"B3 P1/B2 L4\"."`
}

// FromAddress reads the part of an address after the #, such as "seats=human,hard&seed=7".
func FromAddress(fragment string) (Flags, error) {
	var f Flags
	fields := map[string]*string{"seats": &f.Seats, "rules": &f.Rules, "flips": &f.Flips, "seed": &f.Seed, "deal": &f.Deal}
	given, err := url.ParseQuery(fragment)
	if err != nil {
		return Flags{}, err
	}
	for name, values := range given {
		field := fields[strings.ToLower(name)]
		if field == nil {
			return Flags{}, fmt.Errorf("%.20q is not seats, rules, flips, seed or deal", name)
		}
		*field = values[len(values)-1]
	}
	return f, nil
}

// Apply overrides the settings with the flags, and checks the result. Without a seed it draws one.
func (f Flags) Apply(settings *session.Settings) (err error) {
	rules := strings.ToLower(f.Rules)
	if slices.Contains(engine.RuleSets(), rules) {
		settings.Rules = rules
	} else if rules != "" {
		return fmt.Errorf("--rules: %.20q is not one of %s", f.Rules, strings.Join(engine.RuleSets(), ", "))
	}
	settings.Flips = strings.ToLower(f.Flips)
	if !slices.Contains([]string{"", "auto", "buttons"}, settings.Flips) {
		return fmt.Errorf("--flips: %.20q is not auto or buttons", f.Flips)
	}
	if f.Seats != "" {
		settings.Lineup, err = seating.ParseLineup(f.Seats)
		if err != nil {
			return fmt.Errorf("--seats: %w", err)
		}
	}
	if f.Deal != "" {
		settings.Deal, err = engine.ParseDeal(f.Deal)
		if err != nil {
			return fmt.Errorf("--deal: %w", err)
		}
	}
	settings.Seed = uint64(rand.Uint32())
	if f.Seed != "" {
		settings.Seed, err = strconv.ParseUint(f.Seed, 10, 64)
		if err != nil {
			return fmt.Errorf("--seed: %.24q is not a whole number from 0 to %d", f.Seed, uint64(math.MaxUint64))
		}
	}
	return settings.Check()
}
