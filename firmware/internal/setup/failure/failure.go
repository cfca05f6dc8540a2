// Package failure tells a builder who has no terminal why the table is not running: on its screens, and on the boot partition.
package failure

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"halligalli/display"
	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/run/screen"
	"halligalli/firmware/internal/setup/bootfs"
	"halligalli/firmware/internal/setup/parts"
	"halligalli/hal"
	"halligalli/hal/pi"
)

const (
	headline = "The Halli Galli table is not running"
	advice   = `With the SD card in a laptop, you can edit halligalli.toml or open "Make an SD card". ` + bootfs.StatusName + " there tells more."

	// issuePath is shown above every login prompt, through the package's link in /etc/issue.d.
	issuePath = "/run/halligalli.issue"
	// screenPath has the screen of the last start that worked.
	screenPath = "/var/cache/halligalli/screen.json"
	// dialogRace is how long after a first failure Raspberry Pi OS may still bring its own dialog to the front.
	dialogRace = 30 * time.Second
)

// Screens are the console, which HDMI shows, and the table's panel. They need root.
type Screens struct {
	// Tests replace these.
	root string
	open func(hal.Wiring) (hal.Board, error)
	run  func(command ...string)
}

// OnThisPi returns the real Screens.
func OnThisPi(ctx context.Context) Screens {
	run := func(command ...string) {
		ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
		defer cancel()
		_ = exec.CommandContext(ctx, command[0], command[1:]...).Run() // a Pi need not have a console
	}
	return Screens{root: "/", open: pi.Open, run: run}
}

func (s Screens) path(name string) string { return filepath.Join(s.root, name) }

// Clear takes the explanation off the console, and remembers the screen, so that Explain can use it if the config becomes invalid.
func (s Screens) Clear(working hal.Display) error {
	if os.Remove(s.path(issuePath)) == nil {
		s.run("agetty", "--reload")
	}
	text, err := json.Marshal(working)
	old, _ := os.ReadFile(s.path(screenPath))
	if err != nil || string(old) == string(text) {
		return err
	}
	return errors.Join(safefile.MakeFolder(filepath.Dir(s.path(screenPath))), safefile.Write(s.path(screenPath), string(text), 0o644))
}

// Explain shows the cause, and leaves it there when the process ends. configured is nil if the config is invalid.
func (s Screens) Explain(cause string, configured *hal.Display) error {
	cause = hideCodes(cause)
	return errors.Join(s.explainOnConsole(cause), s.explainOnPanel(cause, configured))
}

var (
	mayQuoteCode = regexp.MustCompile(`(?im)^.*line \d+: .*(code|cannot read).*$`)
	digits       = regexp.MustCompile(`\d[\d ]{2,}\d`)
)

// hideCodes masks digits, because the screen is public and a message about the config may quote the service code.
func hideCodes(cause string) string {
	return mayQuoteCode.ReplaceAllStringFunc(cause, func(line string) string { return digits.ReplaceAllString(line, "****") })
}

// indented wraps a text for 80 columns, and keeps it off the edge, which many televisions crop.
func indented(text string) string {
	const margin, width = 14, 64
	var lines strings.Builder
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && len(line)+len(word) > width {
				lines.WriteString(strings.Repeat(" ", margin) + line + "\n")
				line = ""
			}
			line += word + " "
		}
		lines.WriteString(strings.Repeat(" ", margin) + line + "\n")
	}
	return lines.String()
}

// explainOnConsole writes above the login prompt, so that a builder with a keyboard can act on it at once.
func (s Screens) explainOnConsole(cause string) error {
	const bold, plain = `\e[1;33m`, `\e[0m`
	text := "\n\n" + indented(bold+headline+plain+"\n\n"+strings.ReplaceAll(cause, `\`, `\\`)+"\n\n"+advice+
		"\n\nOr log in below. If this Pi has no user yet, press Alt+F8 to make one.") + "\n"
	path := s.path(issuePath)
	if old, _ := os.ReadFile(path); string(old) != text {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return err
		}
		s.run("agetty", "--reload")
	}
	// A Pi without a user asks for one on terminal 8, which hides the explanation.
	// After dialogRace the terminal is left alone, because the builder must have chosen it.
	front, _ := os.ReadFile(s.path("/sys/class/tty/tty0/active"))
	written, err := os.Stat(path)
	if err == nil && string(front) == "tty8\n" && time.Since(written.ModTime()) < dialogRace {
		s.run("chvt", "2")
	}
	return err
}

func (s Screens) explainOnPanel(cause string, configured *hal.Display) error {
	w := parts.None(hal.Wiring{})
	if configured != nil {
		w.Display = *configured
	} else {
		text, err := os.ReadFile(s.path(screenPath))
		if errors.Is(err, fs.ErrNotExist) {
			return nil // it is not safe to drive pins that may not be a panel's
		}
		if err := errors.Join(err, json.Unmarshal(text, &w.Display)); err != nil {
			return err
		}
	}
	if w.Display.WireTime(1) == 0 { // the kernel drives this screen, so it shows the console
		return nil
	}
	// The board stays open, because closing it would darken the panel.
	board, err := s.open(w)
	if err != nil {
		return nil //nolint:nilerr // the panel itself is the cause, which has been reported
	}
	panel := screen.New(board.Screen)
	return panel.Show(func() error { return panel.Draw(display.Explanation(panel.Size(), headline, cause, advice)) })
}
