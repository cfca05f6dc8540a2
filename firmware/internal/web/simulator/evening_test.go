package simulator_test

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/words"
	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/testing/browsertest"
)

var evenings = flag.Bool("evenings", false, "play a whole evening of each rule set, which takes minutes")

// evening plays the people at the real program's page. They know only its events and what the page shows.
type evening struct {
	*simulatorPage
	rules, language string
	device          browsertest.Window
	people          []int
	// ringers ring in turn, for as long as the cards allow it.
	ringers []int
	// flips is true if the people use their flip buttons.
	flips bool

	events <-chan event.Event
	tops   engine.Tops
	turn   int
}

func buildForEvenings(t *testing.T) string {
	t.Helper()
	if !*evenings {
		t.Skip("it needs -evenings")
	}
	program := filepath.Join(t.TempDir(), "halligalli.exe")
	output, err := exec.Command("go", "build", "-o", program, "halligalli/cmd/halligalli").CombinedOutput()
	require.NoError(t, err, "%s", output)
	return program
}

func TestAWholeEvening(t *testing.T) {
	program := buildForEvenings(t)
	for _, e := range []evening{
		{rules: "classic", language: "en", device: browsertest.Laptop(), people: []int{1, 2, 3}, ringers: []int{1, 1, 2}},
		{rules: "duel", language: "de", device: browsertest.Phone(), people: []int{1}, ringers: []int{1}},
		{rules: "family", language: "en", device: browsertest.Phone(), people: []int{1, 2, 3, 4}, ringers: []int{1, 2, 4}},
		{rules: "pairs", language: "de", device: browsertest.Laptop(), people: []int{1, 2, 3}, ringers: []int{2, 2, 2, 1}},
	} {
		t.Run(e.rules, func(t *testing.T) {
			t.Parallel()
			e.simulatorPage = openPage(t, browsertest.Start(t, browsertest.Chromium, browsertest.DefaultPrivacy), e.device, e.startSim(t, program, ""))
			e.gather()
			e.playUntil(func(ev event.Event) bool { return ev.Verdict == "right" })
			e.Screenshot(e.rules + "-3-verdict")
			e.pause()
			end := e.playUntil(func(ev event.Event) bool { return ev.Event == "end" })
			e.celebrate(end)
			e.rematch()
		})
	}
}

// startSim returns the page's URL.
func (e *evening) startSim(t *testing.T, program, moreConfig string) string {
	folder := t.TempDir()
	config := filepath.Join(folder, "table.toml")
	require.NoError(t, os.WriteFile(config, fmt.Appendf(nil, "game.language = %q\nseat.2.name = 'Oma Hildegard'\n%s", e.language, moreConfig), 0o600))
	sim := exec.CommandContext(t.Context(), program, "sim", "--no-open", "--listen", "127.0.0.1:0",
		"--config", config, "--state", folder, "--seed", "1", "--events", "-")
	stdout, err := sim.StdoutPipe()
	require.NoError(t, err)
	stderr, err := sim.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, sim.Start())
	t.Cleanup(func() { _ = sim.Wait() })

	events := make(chan event.Event, 1000)
	e.events = events
	go func() {
		for lines := json.NewDecoder(stdout); ; {
			var ev event.Event
			if lines.Decode(&ev) != nil {
				return
			}
			events <- ev
		}
	}()
	said := bufio.NewScanner(stderr)
	for said.Scan() && !strings.HasPrefix(said.Text(), "http://") {
		t.Log(said.Text())
	}
	go func() { _, _ = io.Copy(os.Stderr, stderr) }()
	return said.Text()
}

// press presses a button with a finger on a phone, and with the mouse on a laptop.
func (e *evening) press(button ...any) {
	if selector := "#" + fmt.Sprint(button...); e.device.Touch {
		e.Touch(selector)
	} else {
		e.Click(selector)
	}
}

// look gives the screen time to settle, and saves it.
func (e *evening) look(name string) {
	time.Sleep(700 * time.Millisecond)
	assert.Empty(e.T, e.clippedTexts(), name)
	e.Screenshot(e.rules + "-" + name)
}

func (e *evening) say(id string) string { return words.For(e.language).Say(id) }

// follow reads events until one is wanted, and calls idle whenever it has caught up with the table.
func (e *evening) follow(wanted func(event.Event) bool, idle func()) event.Event {
	e.T.Helper()
	for silence := time.NewTimer(browsertest.Patience); ; {
		select {
		case ev := <-e.events:
			silence.Reset(browsertest.Patience)
			e.note(ev)
			if wanted(ev) {
				return ev
			}
		case <-time.After(300 * time.Millisecond):
			idle()
		case <-silence.C:
			e.Screenshot(e.rules + "-failure")
			require.FailNow(e.T, "the table has fallen silent")
		}
	}
}

func (e *evening) note(ev event.Event) {
	require.NotEqual(e.T, engine.ByAbandoning, ev.Reason)
	if ev.Turn != nil {
		e.turn = *ev.Turn
	}
	e.tops = browsertest.TopsAfter(e.tops, ev)
}

func (e *evening) next(kind, mode string) event.Event {
	e.T.Helper()
	return e.follow(func(ev event.Event) bool { return ev.Event == kind && ev.Mode == mode }, func() {})
}

// playUntil flips and rings as the rules say.
func (e *evening) playUntil(wanted func(event.Event) bool) event.Event {
	e.T.Helper()
	rules, _ := engine.RuleSet(e.rules, 2) // it returns the rules for any number of players
	return e.follow(wanted, func() {
		if rules.MayRing(e.tops) {
			e.press("bell", e.ringers[0])
			e.ringers = append(e.ringers[1:], e.ringers[0])
			time.Sleep(300 * time.Millisecond)
		} else if e.flips && slices.Contains(e.people, e.turn) {
			e.press("flip", e.turn)
		}
	})
}

func (e *evening) gather() {
	e.flips = true
	e.press("more")
	e.Choose("[data-option=length]", "3m")
	e.Choose("[data-option=own-pace]", "on")
	e.look("0-options")
	e.press("more")
	if e.rules == "duel" {
		e.Choose("#level", "child")
		e.press("duel")
	} else {
		e.press("games")
		e.Click("[data-game=" + e.rules + "]")
		e.next("mode", "lobby")
		e.join(e.people[1:]) // the click has seated the first
		e.look("1-lobby")
	}
	e.awaitDeal()
	e.WaitFor(`$("[data-option=length]").value == "3m" && $("[data-option=own-pace]").value == "on"`)
	e.WaitForText("#rule", e.say("page.how-to"))
	e.look("2-opening")
}

func (e *evening) awaitDeal() {
	start := e.next("start", "")
	require.Equal(e.T, e.rules, start.Rules)
	require.Len(e.T, slices.DeleteFunc(start.Seats, func(player string) bool { return player != "human" }), len(e.people))
}

func (e *evening) join(seats []int) {
	for _, seat := range seats {
		e.press("bell", seat)
	}
}

func (e *evening) pause() {
	e.press("pause")
	e.next("mode", "paused")
	e.look("4-paused")
	e.press("pause")
	e.next("mode", "play")
}

func (e *evening) celebrate(end event.Event) {
	e.T.Logf("%s ended by %s after %v, won by %v with the piles %v", e.rules, end.Reason, end.At.Duration().Round(time.Second), end.Winners, end.Draw)
	e.next("mode", "result")
	require.NotEmpty(e.T, end.Winners)
	for _, seat := range end.Winners {
		e.WaitForText(fmt.Sprint(".seat.seat-", seat), e.say("page.winner"))
	}
	for _, page := range []string{"5-result", "6-who-was-first", "7-standings"} {
		e.look(page)
		e.PressKey("Escape")
	}
}

func (e *evening) rematch() {
	time.Sleep(3 * time.Second) // the result screen ignores the bells at first
	e.join(e.people)
	e.next("mode", "lobby")
	time.Sleep(1500 * time.Millisecond) // a bell must rest before its tap says "ready"
	e.join(e.people)
	e.WaitForText(".seat.seat-1", e.say("page.ready"))
	e.look("8-rematch")
	e.awaitDeal()
	e.playUntil(func(ev event.Event) bool { return ev.Verdict == "right" })
	e.look("9-second-game")
}
