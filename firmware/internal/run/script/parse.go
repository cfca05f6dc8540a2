// Package script plays a file of timed presses on a table in virtual time.
package script

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"halligalli/firmware/internal/disk/textin"
	"halligalli/hal"
)

// The limits are far above a week of a kiosk.
const (
	maxBytes = 32 << 20
	maxSteps = 1_000_000
	maxTime  = 31 * 24 * time.Hour
)

const tapLength = 40 * time.Millisecond

var verbs = []string{"tap", "down", "up", "shot", "end"}

// shotStep matches a shot up to the end of its file's name. A # in that name starts no comment if the name
// is in quotes, or if the # is inside a word and before the .png.
var shotStep = regexp.MustCompile(`(?i)^\s*[^\s#]+\s+shot\s+("[^"]*"|'[^']*'|(?:[^#]|[^\s#]#+)*?\.png)`)

// Script is a parsed file.
type Script struct {
	name string
	// steps are in order of time, and of their lines at equal times.
	steps []step
}

// A step is a down, an up, a shot or an end. A tap is a down and an up.
type step struct {
	at     time.Duration
	verb   string
	button hal.Button
	file   string
	line   int
}

// Parse reads a script. Its errors begin with name and the line.
func Parse(name string, r io.Reader) (*Script, error) {
	text, err := textin.Read(r, maxBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var steps []step
	number := 0
	for line := range strings.Lines(textin.UnixLines(text)) {
		number++
		line = strings.TrimSpace(withoutComment(line))
		if line == "" {
			continue
		}
		s, err := parseStep(line)
		if len(steps) == maxSteps {
			err = fmt.Errorf("a script has at most %d steps", maxSteps)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", name, number, err)
		}
		s.line = number
		steps = append(steps, s)
	}
	return &Script{name, expandTaps(steps)}, nil
}

func withoutComment(line string) string {
	step, _, commented := strings.Cut(line, "#")
	if commented {
		if shot := shotStep.FindString(line); len(shot) > len(step) {
			return shot
		}
	}
	return step
}

// expandTaps turns each tap into a down and an up, and sorts the steps. Such an up comes before any step
// that is written for the same time.
func expandTaps(written []step) []step {
	var steps []step
	for i, s := range written {
		if s.verb == "tap" {
			written[i].verb = "down"
			s.verb, s.at = "up", s.at+tapLength
			steps = append(steps, s)
		}
	}
	steps = append(steps, written...)
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.at, b.at) })
	return steps
}

func parseStep(line string) (s step, err error) {
	when, rest := cutWord(line)
	verb, argument := cutWord(rest)
	if s.at, err = parseTime(when); err != nil {
		return s, err
	}
	s.verb = strings.ToLower(verb)
	switch s.verb {
	case "tap", "down", "up":
		if argument == "" {
			return s, fmt.Errorf("%s needs a button, such as bell1", s.verb)
		}
		s.button, err = hal.ParseButton(argument)
		return s, suggest(err, argument, buttonNames)
	case "shot":
		s.file = strings.Trim(argument, `"'`)
		if s.file == "" {
			return s, errors.New("shot needs a file, such as table.png")
		}
	case "end":
		if argument != "" {
			return s, fmt.Errorf("end stands alone, but %.20q follows it", argument)
		}
	case "":
		return s, errors.New("a step is TIME VERB ARGUMENT, such as: 1.5s tap bell1")
	default:
		return s, suggest(fmt.Errorf("there is no verb %.20q: use %s", verb, strings.Join(verbs, ", ")), verb, verbs)
	}
	return s, nil
}

func parseTime(word string) (time.Duration, error) {
	at, err := time.ParseDuration(strings.ToLower(word))
	switch {
	case err != nil:
		return 0, fmt.Errorf("%.20q is not a time: write a number with a point, then its unit with no space, such as 2.5s or 300ms", word)
	case at < 0 || at > maxTime:
		return 0, fmt.Errorf("the time %.20q is not between 0s and %.0fh", word, maxTime.Hours())
	}
	return at, nil
}

func cutWord(text string) (word, rest string) {
	for word = range strings.FieldsSeq(text) {
		break
	}
	return word, strings.TrimSpace(strings.TrimPrefix(text, word))
}

var buttonNames = func() (names []string) {
	for button := range hal.Button(hal.ButtonCount) {
		names = append(names, button.String())
	}
	return names
}()

func suggest(err error, word string, known []string) error {
	if err == nil {
		return nil
	}
	if near := textin.Nearest(word, known); near != "" {
		return fmt.Errorf("%w (did you mean %s?)", err, near)
	}
	return err
}
