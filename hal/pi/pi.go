// Package pi is the Raspberry Pi's board, through Linux's GPIO character device, evdev, spidev, PWM in
// sysfs, mode setting, the framebuffer and aplay. On other systems it only says that it needs Linux.
package pi

import (
	"errors"
	"fmt"

	"halligalli/hal"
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
func Inspect(w hal.Wiring) []Finding { return inspector{thisHost()}.inspect(w) }

// Finding is what Inspect saw of one part.
type Finding struct {
	// Part is "model", "gpio", "usb", "display", "buzzer", "speaker", or a pin's config key.
	Part   string
	Status Status
	// Text says what was found. Remedy says what to do about it, and is empty if Status is Good.
	Text, Remedy string
}

// Status grades a Finding.
type Status uint8

const (
	// Good needs no action.
	Good Status = iota
	// Running means that another halligalli holds the lines, so Open would fail until it stops.
	Running
	// Warning is something that the table can play without.
	Warning
	// Fault makes Open fail.
	Fault
)

// problem is a Finding as an error, so that Open and Inspect use the same words.
type problem struct {
	Finding
	cause error
}

func (p *problem) Error() string { return fmt.Sprintf("%s: %s; %s", p.Part, p.Text, p.Remedy) }
func (p *problem) Unwrap() error { return p.cause }

func fault(part, text, remedy string) *problem {
	return &problem{Finding: Finding{Part: part, Status: Fault, Text: text, Remedy: remedy}}
}

func (p *problem) withStatus(status Status) *problem {
	p.Status = status
	return p
}

func (p *problem) causedBy(err error) *problem {
	p.cause = err
	return p
}

// finding reports the text as Good if err is nil. Otherwise it describes err.
func finding(part, text string, err error) Finding {
	if err == nil {
		return Finding{Part: part, Text: text}
	}
	if p, ok := errors.AsType[*problem](err); ok {
		return p.Finding
	}
	return fault(part, err.Error(), checkKernelLog).Finding
}

const (
	checkKernelLog = "`dmesg` may say why"
	useSimulator   = "on a computer that is no Raspberry Pi, play with `halligalli sim`"
)
