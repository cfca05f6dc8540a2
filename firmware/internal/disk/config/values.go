package config

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"periph.io/x/conn/v3/physic"

	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/people"
	"halligalli/hal"
)

// A parser validates a TOML value. Its error says how to write the value, and its result then means nothing.
type parser[T any] func(value any) (T, error)

// normalize writes a value in lower case and without spaces, so that 5 is "5" and "40 MHz" is "40mhz".
func normalize(value any) string {
	return strings.ToLower(strings.Join(strings.Fields(fmt.Sprint(value)), ""))
}

// unsetBy makes a word mean the same as leaving the key out. The key's default must be the zero value.
func unsetBy[T any](word string, parse parser[T]) parser[T] {
	return func(value any) (unset T, _ error) {
		if normalize(value) == word {
			return unset, nil
		}
		return parse(value)
	}
}

func oneOf[T ~string](known ...T) parser[T] {
	return func(value any) (T, error) {
		typed := normalize(value)
		if slices.Contains(known, T(typed)) {
			return T(typed), nil
		}
		var words []string
		for _, word := range known {
			words = append(words, string(word))
		}
		return "", errors.New(suggestChoice(typed, words))
	}
}

// either accepts two words, which stand for false and true.
func either(no, yes string) parser[bool] {
	return func(value any) (bool, error) {
		word, err := oneOf(no, yes)(value)
		return word == yes, err
	}
}

var boolean = either("false", "true")

func wholeNumber(maximum int) parser[int] {
	return func(value any) (int, error) {
		number, err := strconv.Atoi(normalize(value))
		if err != nil || number < 0 || number > maximum {
			return 0, fmt.Errorf("use a whole number from 0 to %d", maximum)
		}
		return number, nil
	}
}

func rotation(value any) (int, error) {
	degrees, err := wholeNumber(270)(value)
	if err != nil || degrees%90 != 0 {
		return 0, errors.New("use 0, 90, 180 or 270")
	}
	return degrees, nil
}

func pin(value any) (hal.Pin, error) {
	typed := normalize(value)
	if typed == "false" {
		return hal.NoPin, nil
	}
	digits := strings.TrimPrefix(strings.TrimPrefix(typed, "gpio"), "bcm")
	number, err := strconv.ParseUint(digits, 10, 16)
	if err != nil {
		return 0, errors.New("use a BCM number from 2 to 27, or false for none")
	}
	return hal.Pin(number), nil
}

func duration[T ~int64](minimum, maximum T) parser[T] {
	return func(value any) (T, error) {
		parsed, err := time.ParseDuration(normalize(value))
		if err != nil {
			return 0, errors.New(`write a time in quotes with its unit (us, ms, s, m or h), such as "100ms" or "1.5s"`)
		}
		if T(parsed) < minimum || T(parsed) > maximum {
			return 0, fmt.Errorf("use %q to %q", formatDuration(time.Duration(minimum)), formatDuration(time.Duration(maximum)))
		}
		return T(parsed), nil
	}
}

// formatDuration writes a time as people do: 2m, not 2m0s.
func formatDuration(d time.Duration) string {
	return strings.NewReplacer("µ", "u", "h0m0s", "h", "m0s", "m").Replace(d.String())
}

// optional is for a field that is nil while its key is left out.
func optional[T any](parse parser[T]) parser[*T] {
	return func(value any) (*T, error) {
		parsed, err := parse(value)
		return &parsed, err
	}
}

func hours(value any) (calendar.Hours, error) { return calendar.ParseHours(normalize(value)) }

// timeZone accepts a name of the IANA database.
func timeZone(value any) (*time.Location, error) {
	name := strings.ReplaceAll(strings.TrimSpace(fmt.Sprint(value)), " ", "_")
	zone, err := time.LoadLocation(name)
	if err != nil || zone == time.Local {
		return nil, errors.New(`name a time zone with its capitals, such as "Europe/Berlin" or "America/New_York"`)
	}
	return zone, nil
}

func frequency(value any) (physic.Frequency, error) {
	number, hasUnit := strings.CutSuffix(normalize(value), "mhz")
	megahertz, err := strconv.ParseFloat(number, 64)
	inRange := megahertz > 0 && megahertz < 1e6
	if err != nil || !hasUnit || !inRange {
		return 0, errors.New(`write a speed in quotes with its unit, such as "40MHz"`)
	}
	return physic.Frequency(math.Round(megahertz*1e6)) * physic.Hertz, nil
}

func text(maxLength int) parser[string] {
	return func(value any) (string, error) {
		typed, isText := value.(string)
		typed = people.Compose(strings.TrimSpace(typed))
		switch {
		case !isText:
			return "", errors.New("write it in quotes")
		case strings.ContainsRune(typed, utf8.RuneError):
			return "", errors.New("a letter cannot be read; save the file with the encoding UTF-8")
		case strings.ContainsFunc(typed, unicode.IsControl):
			return "", errors.New("leave out tabs, line breaks and other control characters")
		case people.Length(typed) > maxLength:
			return "", fmt.Errorf("use at most %d characters", maxLength)
		}
		return typed, nil
	}
}

// device accepts a path under /dev. It ignores capitals, because no device that the table uses has any.
func device(value any) (string, error) { return text(100)(normalize(value)) }

var validCode = regexp.MustCompile(`^[0-9]{4,8}$`)

func serviceCode(value any) (string, error) {
	code := normalize(value)
	if !validCode.MatchString(code) {
		return "", errors.New("use 4 to 8 digits, in quotes")
	}
	return code, nil
}

// listenAddress accepts an IP address with its port, or the port alone. It resolves no host name.
func listenAddress(value any) (netip.AddrPort, error) {
	typed := strings.TrimSuffix(strings.TrimPrefix(normalize(value), "http://"), "/")
	colon := strings.LastIndex(typed, ":")
	address := strings.Replace(typed[:max(colon, 0)], "localhost", "127.0.0.1", 1)
	port := typed[colon+1:]
	parsed, err := netip.ParseAddrPort(cmp.Or(address, "0.0.0.0") + ":" + port)
	if err != nil {
		return parsed, errors.New(`write a port up to 65535, such as ":8080", or an address with its port, such as "192.168.1.20:8080"`)
	}
	return parsed, nil
}

// optionValue accepts an option's choices as they print. The choice that prints as "" is written "auto".
// Times and the volume may also have values that the menu does not offer.
func optionValue(option options.Option, value any) (any, error) {
	var words []string
	for _, choice := range option.Choices {
		word := fmt.Sprint(choice.Value)
		if normalize(value) == cmp.Or(word, options.Auto) {
			return choice.Value, nil
		}
		if word != "" {
			words = append(words, word)
		}
	}
	switch {
	case option.Key == "length":
		return gameLength(value)
	case option.Key == "volume":
		return wholeNumber(100)(value)
	case option.Key == "hold":
		return duration(options.UsualHold, options.LongestHold)(value)
	case option.Group == options.HeadStarts:
		return unsetBy("false", headStart)(value)
	}
	return nil, errors.New(suggestChoice(normalize(value), words))
}

func gameLength(value any) (options.Length, error) {
	if slices.Contains([]string{"false", "0", "0s"}, normalize(value)) {
		return options.ToTheEnd, nil
	}
	length, err := duration(time.Second, 24*time.Hour)(value)
	return options.Length(length), err
}

func headStart(value any) (options.HeadStart, error) {
	length, err := duration(0, options.LongestHeadStart)(value)
	return options.FixedHeadStart(length), err
}
