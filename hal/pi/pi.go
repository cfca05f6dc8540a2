// Package pi is the Raspberry Pi's board, through Linux's GPIO character device, evdev, spidev, PWM in
// sysfs, mode setting, the framebuffer and aplay. On other systems it only says that it needs Linux.
package pi

import (
	"halligalli/hal"
	"halligalli/hal/pi/internal/finding"
)

// Open claims the wired parts, or none of them. Its error names the part, the cause and the remedy.
// It sends the panel nothing: call Reset, draw a whole frame, then call Reveal. With an empty
// Display.Panel the board has no Screen. A speaker that does not work is an error from Play only,
// and a television that is not there yet one from Draw and Connect: see hal.Television.
// Open also raises GOMAXPROCS, so that a busy goroutine cannot keep the buttons waiting.
func Open(w hal.Wiring) (hal.Board, error) {
	if err := w.Check(); err != nil {
		return hal.Board{}, err
	}
	return thisHost().openBoard(w)
}

// Silence cleans up after a process that crashed: it stops the buzzer, turns off the lamps and the
// backlight, and gives a television back to the console. Parts that are missing, and lines that
// another program holds, are skipped.
func Silence(w hal.Wiring) error {
	if err := w.Check(); err != nil {
		return err
	}
	return thisHost().silence(w)
}

// Inspect looks at the machine, with this process's permissions, for a wiring that has passed Check.
// It claims and changes nothing, so it is safe beside a running table.
func Inspect(w hal.Wiring) []Finding { return thisHost().inspect(w) }

// Finding is what Inspect saw of one part.
type Finding = finding.Finding

// Status grades a Finding.
type Status = finding.Status

// The grades, which package finding explains.
const (
	Good    = finding.Good
	Running = finding.Running
	Warning = finding.Warning
	Fault   = finding.Fault
)

const useSimulator = "on a computer that is no Raspberry Pi, play with `halligalli sim`"
