package dialogue

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"halligalli/firmware/internal/disk/textin"
)

// ErrStopped says that the builder ended the dialogue before its last question was answered.
var ErrStopped = errors.New("setup was stopped, and nothing was written")

// terminal asks questions until it understands the answer. It never guesses.
type terminal struct {
	ctx context.Context
	in  *bufio.Reader
	out io.Writer
}

func newTerminal(ctx context.Context, in io.Reader, out io.Writer) *terminal {
	return &terminal{ctx: ctx, in: bufio.NewReader(in), out: out}
}

func (t *terminal) say(format string, args ...any) { fmt.Fprintf(t.out, format+"\n", args...) }

// ask returns the next line without the spaces around it. A line counts only if it ends with Enter.
func (t *terminal) ask(prompt string) (string, error) {
	line, err := t.askExactly(prompt)
	return strings.TrimSpace(line), err
}

// askExactly is ask for a text in which every space counts.
func (t *terminal) askExactly(prompt string) (string, error) {
	fmt.Fprint(t.out, prompt+" ")
	// A read cannot be interrupted, so one that ctx overtakes is left to end with the process.
	lines := make(chan string, 1)
	go func() {
		defer close(lines)
		line, err := t.in.ReadString('\n')
		if err == nil {
			lines <- line
		}
	}()
	select {
	case line, answered := <-lines:
		if answered && t.ctx.Err() == nil {
			return strings.TrimRight(line, "\r\n"), nil
		}
	case <-t.ctx.Done():
	}
	t.say("")
	return "", ErrStopped
}

// askOr is ask with an answer that Enter alone gives. If suggested is empty, there is none.
func (t *terminal) askOr(prompt, suggested string) (string, error) {
	if suggested != "" {
		prompt += " (Enter alone: " + suggested + ")"
	}
	answer, err := t.ask(prompt + ":")
	if answer == "" {
		return suggested, err
	}
	return answer, err
}

// An option is one of the answers to a question.
type option struct{ name, about string }

// choose returns the name of an option, which may be answered by its number too.
func (t *terminal) choose(question string, options []option, suggested string) (string, error) {
	t.say("\n%s", question)
	width := 0
	for _, o := range options {
		width = max(width, len(o.name))
	}
	for i, o := range options {
		t.say("  %d  %-*s  %s", i+1, width, o.name, o.about)
	}
	for {
		answer, err := t.askOr("Type a number or a name", suggested)
		if err != nil {
			return "", err
		}
		for i, o := range options {
			isShortForm := (o.name == "yes" || o.name == "no") && strings.EqualFold(answer, o.name[:1])
			if strings.EqualFold(answer, o.name) || isShortForm || answer == strconv.Itoa(i+1) {
				return o.name, nil
			}
		}
		if meant := likeliest(answer, options); meant != "" {
			t.say("That is not on the list. If you mean %s, type that.", meant)
		} else {
			t.say("Please choose from the list, with a number from 1 to %d.", len(options))
		}
	}
}

// likeliest returns the name of the only option whose description has the answer in it, as "television" is in that
// of tv. Otherwise it returns a name that the answer misspells, or "".
func likeliest(answer string, options []option) string {
	var names, described []string
	for _, o := range options {
		names = append(names, o.name)
		if strings.Contains(strings.ToLower(o.about), strings.ToLower(answer)) {
			described = append(described, o.name)
		}
	}
	if len(described) == 1 && len(answer) > 3 {
		return described[0]
	}
	return textin.Nearest(answer, names)
}

// confirm asks for yes or no. Enter alone is no answer.
func (t *terminal) confirm(question string) (bool, error) {
	t.say("\n%s", question)
	for {
		answer, err := t.ask("Type yes or no:")
		if err != nil {
			return false, err
		}
		switch strings.ToLower(answer) {
		case "y", "yes":
			return true, nil
		case "n", "no":
			return false, nil
		}
	}
}
