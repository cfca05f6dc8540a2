//go:build rig

package rig

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Entry is a line of the board's log, such as "pwm channel=0 period=500000 duty=0 enabled=1".
type Entry struct {
	// At is on CLOCK_MONOTONIC, as the events of "halligalli run" are.
	At   time.Duration
	Text string
}

// Log parses board.log into the order of time.
func Log(t testing.TB, text string) []Entry {
	t.Helper()
	var log []Entry
	for line := range strings.Lines(text) {
		stamp, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		at, err := strconv.ParseInt(stamp, 10, 64)
		if err != nil {
			t.Fatalf("board.log: %q has no stamp", line)
		}
		log = append(log, Entry{time.Duration(at), rest})
	}
	slices.SortStableFunc(log, func(a, b Entry) int { return cmp.Compare(a.At, b.At) })
	return log
}

// Is reports whether the entry begins with those whole words.
func (e Entry) Is(words string) bool {
	rest, found := strings.CutPrefix(e.Text, words)
	return found && (rest == "" || rest[0] == ' ')
}

// Int is the number after "key=", or -1 if there is none.
func (e Entry) Int(key string) int64 {
	_, rest, _ := strings.Cut(e.Text, " "+key+"=")
	word, _, _ := strings.Cut(rest, " ")
	number, err := strconv.ParseInt(word, 10, 64)
	if err != nil {
		return -1
	}
	return number
}

// Event is a line of the table's event log, as a reader outside the program sees it.
type Event struct {
	Event, Card, Verdict, Reason, Name, State, Mode string

	Micros            int64 `json:"t_us"`
	Seat, Turn        int
	Tie               bool
	Winners, Draw, Up []int
}

// At is the event's time.
func (e Event) At() time.Duration { return time.Duration(e.Micros) * time.Microsecond }

// Events parses an event log.
func Events(t testing.TB, text string) []Event {
	t.Helper()
	var events []Event
	for line := range strings.Lines(text) {
		var event Event
		require.NoError(t, json.Unmarshal([]byte(line), &event), line)
		events = append(events, event)
	}
	return events
}
