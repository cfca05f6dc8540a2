// Package finding describes the state of a part, so that opening it and inspecting it use the same words.
package finding

import (
	"errors"
	"fmt"
	"io/fs"
)

// Finding is what an inspection saw of one part.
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

// Remedies that several parts share.
const (
	CheckKernelLog = "`dmesg` may say why"
	RunSetup       = "run `sudo halligalli setup` and reboot"
)

// Error is a Finding as an error.
type Error struct {
	Finding
	cause error
}

// NewError returns an Error with the status Fault.
func NewError(part, text, remedy string) *Error {
	return &Error{Finding: Finding{Part: part, Status: Fault, Text: text, Remedy: remedy}}
}

func (e *Error) Error() string { return fmt.Sprintf("%s: %s; %s", e.Part, e.Text, e.Remedy) }
func (e *Error) Unwrap() error { return e.cause }

// WithStatus changes the status, and returns e.
func (e *Error) WithStatus(status Status) *Error {
	e.Status = status
	return e
}

// CausedBy sets what e wraps, and returns e.
func (e *Error) CausedBy(err error) *Error {
	e.cause = err
	return e
}

// Of reports the text as Good if err is nil. Otherwise it describes err.
func Of(part, text string, err error) Finding {
	if err == nil {
		return Finding{Part: part, Text: text}
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Finding
	}
	return NewError(part, err.Error(), CheckKernelLog).Finding
}

// CannotUse explains why a device that exists cannot be used. group owns the device on Raspberry Pi OS.
func CannotUse(part, path, group string, err error) *Error {
	if errors.Is(err, fs.ErrPermission) {
		remedy := fmt.Sprintf("join the group %s (`sudo adduser $USER %[1]s`) and log in again, or use sudo", group)
		return NewError(part, "no permission to use "+path, remedy).CausedBy(err)
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return NewError(part, fmt.Sprintf("cannot use %s: %v", path, err), CheckKernelLog).CausedBy(err)
}
