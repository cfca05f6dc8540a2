//go:build wine

package main

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// window is a Windows program in a console of its own, as after a double click.
type window struct {
	t        *testing.T
	cmd      *exec.Cmd
	keyboard io.Writer
	screen   io.Reader
	unread   []byte
}

// doubleClick runs a file in a pseudo-terminal, for which Wine makes a console.
func doubleClick(t *testing.T, file string) *window {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
	t.Cleanup(cancel)
	// Until Wine first reads from the terminal, icrnl would turn an Enter into a line feed, which ends no line there.
	const command = `stty -icrnl cols 300 rows 100; exec wine "$FILE"`
	w := &window{t: t, cmd: exec.CommandContext(ctx, "script", "--quiet", "--return", "--command", command, os.DevNull)}
	w.cmd.Env = append(os.Environ(), "SHELL=/bin/sh", "FILE="+onDriveZ(file))
	w.cmd.Dir = t.TempDir() // so that nothing is found through the current folder
	var err error
	w.keyboard, err = w.cmd.StdinPipe()
	require.NoError(t, err)
	w.screen, err = w.cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, w.cmd.Start())
	return w
}

// Wine's console moves the cursor where a program has written spaces.
var (
	cursorMove = regexp.MustCompile(`\x1b\[\d*C`)
	escapeCode = regexp.MustCompile(`\x1b\[[?\d;]*[A-Za-z]`)
)

// await reads the screen until it shows pattern, and returns the match.
func (w *window) await(pattern string) string {
	w.t.Helper()
	for chunk := make([]byte, 4096); ; {
		text := escapeCode.ReplaceAll(cursorMove.ReplaceAll(w.unread, []byte(" ")), nil)
		if at := regexp.MustCompile(pattern).FindIndex(text); at != nil {
			w.t.Logf("%s", text[:at[1]])
			w.unread = text[at[1]:]
			return string(text[at[0]:at[1]])
		}
		n, err := w.screen.Read(chunk)
		require.NoError(w.t, err, "the window closed without showing %q: %s", pattern, text)
		w.unread = append(w.unread, chunk[:n]...)
	}
}

func (w *window) answer(question, keys string) {
	w.t.Helper()
	w.await(question)
	_, err := io.WriteString(w.keyboard, keys)
	require.NoError(w.t, err)
}

func (w *window) exitStatus() int {
	_, _ = io.Copy(io.Discard, w.screen)
	_ = w.cmd.Wait() // the status tells how it ended
	return w.cmd.ProcessState.ExitCode()
}

// imitateBrowser returns a function that lists the addresses which Wine has been asked to open.
func imitateBrowser(t *testing.T) (opened func() []string) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(dir+"/xdg-open", []byte("#!/bin/sh\necho \"$1\" >>\"$0.log\"\n"), 0o755))
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	return func() []string {
		log, _ := os.ReadFile(dir + "/xdg-open.log") // it is missing until the first call
		return strings.Fields(string(log))
	}
}

// loseADuel does what the page does for a player who rings at each of the computer's cards that makes no five.
// That is the shortest game, whatever the shuffle.
func loseADuel(t *testing.T, url string) {
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	defer cancel()
	options := &websocket.DialOptions{HTTPHeader: map[string][]string{"Origin": {strings.TrimSuffix(url, "/")}}}
	conn, _, err := websocket.Dial(ctx, url+"socket", options) //nolint:bodyclose // Dial closes it
	require.NoError(t, err)
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(-1)
	send := func(request map[string]any) { require.NoError(t, wsjson.Write(ctx, conn, request)) }
	opened := time.Now()
	tap := func(button string) {
		for _, move := range []string{"down", "up"} {
			send(map[string]any{"type": move, "button": button, "at": time.Since(opened).Milliseconds()})
			time.Sleep(50 * time.Millisecond)
		}
	}

	send(map[string]any{"type": "duel", "word": "hard"})
	ownCard := "B1"
	for {
		kind, message, err := conn.Read(ctx)
		require.NoError(t, err)
		if kind != websocket.MessageText {
			continue
		}
		send(map[string]any{"type": "seen"})
		var update struct {
			Events []struct {
				Event, Card string
				Seat        int
			}
		}
		require.NoError(t, json.Unmarshal(message, &update))
		for _, e := range update.Events {
			switch {
			case e.Event == "end":
				return
			case e.Event == "flip" && e.Seat == 1:
				ownCard = e.Card
			case e.Event == "flip" && !mayShowFive(ownCard, e.Card):
				tap("bell1")
			}
		}
	}
}

// mayShowFive takes the names of two cards, such as B3.
func mayShowFive(a, b string) bool {
	countA, countB := a[1]-'0', b[1]-'0'
	return countA == 5 || countB == 5 || a[0] == b[0] && countA+countB == 5
}

func TestTheWindowsDownloadPlaysAndMakesACard(t *testing.T) {
	opened := imitateBrowser(t)
	card, dist := newWindows(t), t.TempDir()
	t.Chdir("../..")
	run(t, "go", "run", "./cmd/dist", "-out", dist, "windows")
	games := filepath.Join(t.TempDir(), "My Games (new) & more")
	archive, err := os.ReadFile(filepath.Join(dist, "halligalli-windows.zip"))
	require.NoError(t, err)
	require.NoError(t, os.CopyFS(games, openZip(t, archive)))
	folder := filepath.Join(games, "halligalli-windows")
	program, launcher := filepath.Join(folder, "halligalli.exe"), filepath.Join(folder, "Make an SD card.cmd")

	t.Run("a double click plays a whole game, and another shows the same table", func(t *testing.T) {
		first := doubleClick(t, program)
		first.await("To stop, close it or press Ctrl-C")
		url := first.await(`http://127\.0\.0\.1:\d+/`)
		second := doubleClick(t, program)
		second.await("running already")
		assert.Eventually(t, func() bool { return len(opened()) == 2 }, time.Minute, time.Second)
		assert.Zero(t, second.exitStatus())
		assert.Equal(t, []string{url, url}, opened())
		loseADuel(t, url)

		// Without this file a further start fails, and its window must stay.
		urlFiles, _ := filepath.Glob(os.Getenv("WINEPREFIX") + "/drive_c/users/*/AppData/Roaming/halligalli/simulator.url")
		require.Len(t, urlFiles, 1)
		require.NoError(t, os.Remove(urlFiles[0]))
		third := doubleClick(t, program)
		third.answer(`(?s)another table is running.*Press Enter to close`, "\r")
		assert.Equal(t, 1, third.exitStatus())

		first.answer("", "\x03")
		assert.Zero(t, first.exitStatus())
		game := run(t, "wine", program, "replay")
		assert.Regexp(t, `"event":"ring".*"seat":1,`, game)
		assert.Regexp(t, `"event":"end".*"reason":"(last-player|all-cards)"`, game)
	})

	t.Run("the launcher waits for the SD card, asks and writes", func(t *testing.T) {
		setup := doubleClick(t, launcher)
		setup.await("There is no SD card")
		writeRaspberryPiOS(t, card)
		setup.answer("Press Enter to look again", "\r")
		setup.answer(`(?s)The SD card is E:\\.*Which screen.*Type a number`, "TV\r")
		setup.answer("(?s)Which buttons.*Type a number", "\r")
		setup.answer("(?s)host's page.*Type a number", "y\r")
		setup.await(`(?s)E:\\cmdline.txt.*Write this to.*Type yes`)
		assert.NoFileExists(t, card+"/halligalli.toml")
		setup.answer("", "yes\r")
		setup.answer("(?s)Done.*any key", "\r")
		setup.exitStatus()
		// Linux's setup wants exactly the same bytes on the card.
		assert.Contains(t, run(t, "go", "run", "./cmd/halligalli", "setup", "--boot", card, "--install", dist, "--screen", "tv", "--buttons", "usb", "--host", "on"),
			"nothing was changed")
	})

	// Explorer unpacks only the one file that is opened inside a zip file.
	t.Run("inside the zip file the program plays, and the launcher says what to do", func(t *testing.T) {
		alone := func(file string) string {
			dir := t.TempDir()
			run(t, "cp", file, dir)
			return filepath.Join(dir, filepath.Base(file))
		}
		game := doubleClick(t, alone(program))
		game.answer(`http://127\.0\.0\.1:\d+/`, "\x03")
		assert.Zero(t, game.exitStatus())

		setup := doubleClick(t, alone(launcher))
		setup.answer("(?s)Extract All.*any key", "\r")
		setup.exitStatus()
	})
}
