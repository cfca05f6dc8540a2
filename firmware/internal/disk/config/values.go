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

// A setter validates a TOML value and stores it in its field. Its error says how to write the value.
type setter func(value any) error

// normalize writes a value in lower case and without spaces, so that 5 is "5" and "40 MHz" is "40mhz".
func normalize(value any) string {
	return strings.ToLower(strings.Join(strings.Fields(fmt.Sprint(value)), ""))
}

// unsetBy makes a word mean the same as leaving the key out.
func unsetBy(word string, set setter) setter {
	return func(value any) error {
		if normalize(value) == word {
			return nil
		}
		return set(value)
	}
}

func oneOf[T ~string](field *T, known ...T) setter {
	return func(value any) error {
		typed := normalize(value)
		if slices.Contains(known, T(typed)) {
			*field = T(typed)
			return nil
		}
		var words []string
		for _, word := range known {
			words = append(words, string(word))
		}
		return errors.New(suggestChoice(typed, words))
	}
}

// either accepts two words, which stand for false and true.
func either(field *bool, no, yes string) setter {
	return func(value any) error {
		var word string
		err := oneOf(&word, no, yes)(value)
		*field = word == yes
		return err
	}
}

func boolean(field *bool) setter { return either(field, "false", "true") }

func wholeNumber(field *int, maximum int) setter {
	return func(value any) error {
		number, err := strconv.Atoi(normalize(value))
		if err != nil || number < 0 || number > maximum {
			return fmt.Errorf("use a whole number from 0 to %d", maximum)
		}
		*field = number
		return nil
	}
}

func rotation(degrees *int) setter {
	return func(value any) error {
		err := wholeNumber(degrees, 270)(value)
		if err != nil || *degrees%90 != 0 {
			return errors.New("use 0, 90, 180 or 270")
		}
		return nil
	}
}

func pin(field *hal.Pin) setter {
	return func(value any) error {
		typed := normalize(value)
		if typed == "false" {
			*field = hal.NoPin
			return nil
		}
		digits := strings.TrimPrefix(strings.TrimPrefix(typed, "gpio"), "bcm")
		number, err := strconv.ParseUint(digits, 10, 16)
		if err != nil {
			return errors.New("use a BCM number from 2 to 27, or false for none")
		}
		*field = hal.Pin(number)
		return nil
	}
}

func duration(field *time.Duration, minimum, maximum time.Duration) setter {
	return func(value any) error {
		parsed, err := time.ParseDuration(normalize(value))
		if err != nil {
			return errors.New(`write a time in quotes with its unit (us, ms, s, m or h), such as "100ms" or "1.5s"`)
		}
		if parsed < minimum || parsed > maximum {
			return fmt.Errorf("use %q to %q", formatDuration(minimum), formatDuration(maximum))
		}
		*field = parsed
		return nil
	}
}

// formatDuration writes a time as people do: 2m, not 2m0s.
func formatDuration(d time.Duration) string {
	return strings.NewReplacer("µ", "u", "h0m0s", "h", "m0s", "m").Replace(d.String())
}

func optionalDuration(field **time.Duration, maximum time.Duration) setter {
	return func(value any) error {
		*field = new(time.Duration)
		return duration(*field, 0, maximum)(value)
	}
}

func hours(field *calendar.Hours) setter {
	return func(value any) (err error) {
		*field, err = calendar.ParseHours(normalize(value))
		return err
	}
}

func frequency(field *physic.Frequency) setter {
	return func(value any) error {
		number, hasUnit := strings.CutSuffix(normalize(value), "mhz")
		megahertz, err := strconv.ParseFloat(number, 64)
		inRange := megahertz > 0 && megahertz < 1e6
		if err != nil || !hasUnit || !inRange {
			return errors.New(`write a speed in quotes with its unit, such as "40MHz"`)
		}
		*field = physic.Frequency(math.Round(megahertz*1e6)) * physic.Hertz
		return nil
	}
}

func text(field *string, maxLength int) setter {
	return func(value any) error {
		typed, isText := value.(string)
		typed = people.Compose(strings.TrimSpace(typed))
		switch {
		case !isText:
			return errors.New("write it in quotes")
		case strings.ContainsRune(typed, utf8.RuneError):
			return errors.New("a letter cannot be read; save the file with the encoding UTF-8")
		case strings.ContainsFunc(typed, unicode.IsControl):
			return errors.New("leave out tabs, line breaks and other control characters")
		case people.Length(typed) > maxLength:
			return fmt.Errorf("use at most %d characters", maxLength)
		}
		*field = typed
		return nil
	}
}

// device accepts a path under /dev. It ignores capitals, because no device that the table uses has any.
func device(field *string) setter {
	return func(value any) error { return text(field, 100)(normalize(value)) }
}

var validCode = regexp.MustCompile(`^[0-9]{4,8}$`)

func serviceCode(field *string) setter {
	return func(value any) error {
		*field = normalize(value)
		if !validCode.MatchString(*field) {
			return errors.New("use 4 to 8 digits, in quotes")
		}
		return nil
	}
}

// listenAddress accepts an IP address with its port, or the port alone. It resolves no host name.
func listenAddress(field *netip.AddrPort) setter {
	return func(value any) error {
		typed := strings.TrimSuffix(strings.TrimPrefix(normalize(value), "http://"), "/")
		colon := strings.LastIndex(typed, ":")
		address := strings.Replace(typed[:max(colon, 0)], "localhost", "127.0.0.1", 1)
		port := typed[colon+1:]
		parsed, err := netip.ParseAddrPort(cmp.Or(address, "0.0.0.0") + ":" + port)
		if err != nil {
			return errors.New(`write a port up to 65535, such as ":8080", or an address with its port, such as "192.168.1.20:8080"`)
		}
		*field = parsed
		return nil
	}
}

// optionSetter accepts an option's choices as they print. The choice that prints as "" is written "auto".
// Times and the volume may also have values that the menu does not offer.
func optionSetter(option options.Option, fields *options.Options) setter {
	switch {
	case option.Key == "length":
		return unsetBy(options.Auto, gameLength(&fields.Length))
	case option.Key == "volume":
		return wholeNumber(&fields.Volume, 100)
	case option.Key == "hold":
		return duration((*time.Duration)(&fields.Hold), time.Duration(options.UsualHold), time.Duration(options.LongestHold))
	case option.Group == options.HeadStarts:
		return unsetBy("false", headStart(option, fields))
	}
	var words []string
	choices := map[string]any{}
	for _, choice := range option.Choices {
		word := fmt.Sprint(choice.Value)
		choices[word] = choice.Value
		if word != "" {
			words = append(words, word)
		}
	}
	set := func(value any) error {
		var word string
		if err := oneOf(&word, words...)(value); err != nil {
			return err
		}
		option.Set(fields, choices[word])
		return nil
	}
	if _, hasAuto := choices[""]; hasAuto {
		return unsetBy(options.Auto, set)
	}
	return set
}

func gameLength(field *options.Length) setter {
	return func(value any) error {
		noLimit := []string{"false", "0", "0s", options.ToTheEnd.String()}
		if slices.Contains(noLimit, normalize(value)) {
			*field = options.ToTheEnd
			return nil
		}
		return duration((*time.Duration)(field), time.Second, 24*time.Hour)(value)
	}
}

func headStart(option options.Option, fields *options.Options) setter {
	return func(value any) error {
		var length time.Duration
		if err := duration(&length, 0, options.LongestHeadStart)(value); err != nil {
			return err
		}
		option.Set(fields, options.FixedHeadStart(length))
		return nil
	}
}
