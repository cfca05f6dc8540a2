package failure

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
	"unicode"

	"halligalli/firmware/internal/disk/safefile"
	"halligalli/firmware/internal/setup/bootfs"
)

const (
	failureName = "failure"

	maxCauseSize   = 4 << 10
	maxJournalSize = 32 << 10
	maxLogSize     = 128 << 10
	// maxWritesPerBoot limits the wear on the SD card when the table keeps starting and failing.
	maxWritesPerBoot = 20
)

// Leave keeps the reason why the table is exiting in the service's runtime folder, which is
// in memory, for Status.Stopped. It does nothing outside the service, where dir is empty.
func Leave(dir string, cause error) {
	if dir != "" && cause != nil {
		_ = os.WriteFile(filepath.Join(dir, failureName), []byte(cause.Error()), 0o600) // the journal has it too
	}
}

// Status is the file on the boot partition that tells a builder with a laptop whether the table runs.
type Status struct {
	BootDir string
	// Counter is the path of a file that counts the writes. It must belong to root and be lost at power-off.
	Counter string
	// Examine returns what the doctor finds wrong.
	Examine func() string
	// Journal returns what the table logged before it stopped.
	Journal func() string
	// AfterStop is called with the cause of a stop that nobody asked for. isNew is true if the status file has changed.
	AfterStop func(cause string, isNew bool) error
	// ServiceCode is a paragraph that tells the code of the service menu. It goes into no other file.
	ServiceCode string
}

const runningText = `The Halli Galli table started without a fault.
%s
If it stays dark or silent all the same, check the wires: a Pi cannot tell
whether a screen or a buzzer is connected. On the Pi, run:

    halligalli wiring
    sudo systemctl stop halligalli
    halligalli selftest
`

const stoppedText = `The Halli Galli table is not running.

%s
%s
The config is halligalli.toml beside this file or, without that one,
/etc/halligalli.toml on the Pi. The table keeps trying to start, and this
file changes when it does. Where a remedy says "sudo halligalli setup",
"halligalli setup --boot" with this drive does the same from a laptop.
` + bootfs.LogName + ` has what the table logged before each of its last stops.
For a bug report, attach halligalli-report.txt, which has no code and no name.
`

// details returns the paragraphs on the service code and on the doctor's findings, if there are any.
func (s Status) details() (text string) {
	if s.ServiceCode != "" {
		text = "\n" + s.ServiceCode
	}
	if report := s.Examine(); report != "" {
		text += "\nhalligalli doctor found:\n\n" + report
	}
	return text
}

// Running records that the table has started.
func (s Status) Running() error {
	_, err := s.write(fmt.Sprintf(runningText, s.details()), maxWritesPerBoot-1) // one write stays free, so that the file can still tell of a failure
	return err
}

// Stopped records why the table stopped, unless it was asked to. The arguments are systemd's
// $RUNTIME_DIRECTORY, $SERVICE_RESULT and $EXIT_STATUS.
func (s Status) Stopped(runtimeDir, result, exitStatus string) error {
	if result == "success" {
		return nil
	}
	failure, _ := safefile.ReadUntrusted(filepath.Join(runtimeDir, failureName), maxCauseSize)
	cause := printable(failure)
	if cause == "" {
		cause = explainResult(result, exitStatus)
	}
	written, err := s.write(fmt.Sprintf(stoppedText, cause, s.details()), maxWritesPerBoot)
	if written {
		err = s.log(cause)
	}
	return errors.Join(err, s.AfterStop(cause, written))
}

// log puts a failure at the top of the log, and drops the oldest entries.
func (s Status) log(cause string) error {
	path := filepath.Join(s.BootDir, bootfs.LogName)
	journal := printable(s.Journal())
	entry := fmt.Sprintf("== %s by the Pi's clock, which may be wrong without a network\n%s\n\n%s\n\n",
		time.Now().Format(time.DateTime), cause, journal[max(0, len(journal)-maxJournalSize):])
	older, _ := os.ReadFile(path)
	text := withCRLF(entry) + string(older)
	return safefile.Write(path, strings.ToValidUTF8(text[:min(len(text), maxLogSize)], ""), 0o644)
}

func withCRLF(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

func printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r == '\n' || unicode.IsPrint(r) {
			return r
		}
		return -1
	}, text))
}

func explainResult(result, exitStatus string) string {
	const details = " " + bootfs.LogName + " has the details."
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

// write replaces the status file, but only if the text is new and there were fewer than limit writes since boot.
func (s Status) write(text string, limit int) (written bool, _ error) {
	text = withCRLF(text)
	path := filepath.Join(s.BootDir, bootfs.StatusName)
	old, _ := os.ReadFile(path)
	counted, _ := os.ReadFile(s.Counter)
	writes, _ := strconv.Atoi(string(counted))
	bootDir, _ := os.Stat(s.BootDir) // a machine without a boot partition gets no file
	if string(old) == text || writes >= limit || bootDir == nil {
		return false, nil
	}
	if err := os.WriteFile(s.Counter, []byte(strconv.Itoa(writes+1)), 0o644); err != nil {
		return false, err
	}
	err := safefile.Write(path, text, 0o644)
	return err == nil, err
}
