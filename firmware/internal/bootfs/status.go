package bootfs

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"unicode"
)

const (
	// StatusName is the file that Status writes.
	StatusName  = "halligalli-status.txt"
	failureName = "failure"
	// longestCause is in bytes.
	longestCause = 4096
	// writesPerBoot spares the card when the table starts and fails by turns.
	writesPerBoot = 20
)

// LeaveFailure keeps the reason why the table is exiting in the service's runtime folder, which is
// in memory, for Status.Stopped. It does nothing outside the service, where dir is empty.
func LeaveFailure(dir string, cause error) {
	if dir != "" && cause != nil {
		_ = os.WriteFile(filepath.Join(dir, failureName), []byte(cause.Error()), 0o600) // the journal has it too
	}
}

// Status is the file on the boot partition that tells a laptop how the table fares.
type Status struct {
	BootDir string
	// Counter is a file of root's that is lost at power-off.
	Counter string
}

const runningText = `The Halli Galli table started without a fault.

If it stays dark or silent all the same, check the wires: a Pi cannot tell
whether a screen or a buzzer is connected. On the Pi, run:

    halligalli wiring
    sudo systemctl stop halligalli
    halligalli selftest
`

const stoppedText = `The Halli Galli table is not running.

%s

The config is halligalli.toml beside this file or, without that one,
/etc/halligalli.toml on the Pi. The table keeps trying to start, and this
file changes when it does. For a full check, run on the Pi:

    sudo halligalli doctor
`

// Running corrects the file once the table is up.
func (s Status) Running() error {
	return s.write(runningText, writesPerBoot-1) // the last write is kept for a cause
}

// Stopped tells why the table stopped, unless it was asked to. The arguments are systemd's
// $RUNTIME_DIRECTORY, $SERVICE_RESULT and $EXIT_STATUS.
func (s Status) Stopped(runtimeDir, result, exitStatus string) error {
	if result == "success" {
		return nil
	}
	cause := readFailure(runtimeDir)
	if cause == "" {
		cause = explainResult(result, exitStatus)
	}
	return s.write(fmt.Sprintf(stoppedText, cause), writesPerBoot)
}

// readFailure runs as root on a file of the service's user. So it follows no link out of the
// folder, waits on no pipe, and passes on only a little plain text.
func readFailure(dir string) string {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return ""
	}
	defer root.Close()
	file, err := root.OpenFile(failureName, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return ""
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	data, _ := io.ReadAll(io.LimitReader(file, longestCause))
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r == '\n' || unicode.IsPrint(r) {
			return r
		}
		return -1
	}, string(data)))
}

func explainResult(result, exitStatus string) string {
	const details = "\nIf it happens again, this has the details: journalctl -u halligalli"
	switch {
	case result == "watchdog" || result == "timeout":
		return "The program hung, and was stopped." + details
	case result == "oom-kill":
		return "The Pi ran out of memory. Stop other programs."
	case exitStatus == "216" || exitStatus == "217":
		return "The service's user or one of its groups is missing. Run: sudo dpkg-reconfigure halligalli"
	case exitStatus == "238":
		return "The folder /var/lib/halligalli cannot be set up. See whether the card is full or read-only."
	}
	return fmt.Sprintf("The program ended unexpectedly (%s %s).", result, exitStatus) + details
}

// write leaves the card alone unless the text is new and there were fewer than limit writes since boot.
func (s Status) write(text string, limit int) error {
	text = strings.ReplaceAll(text, "\n", "\r\n")
	path := filepath.Join(s.BootDir, StatusName)
	old, _ := os.ReadFile(path)
	counted, _ := os.ReadFile(s.Counter)
	writes, _ := strconv.Atoi(string(counted))
	if string(old) == text || writes >= limit || !exists(s.BootDir) {
		return nil
	}
	if err := os.WriteFile(s.Counter, []byte(strconv.Itoa(writes+1)), 0o644); err != nil {
		return err
	}
	return replaceFile(path, text)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
