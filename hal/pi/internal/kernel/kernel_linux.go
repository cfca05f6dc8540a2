// Package kernel is the way to Linux's devices and their files in sysfs, for all parts of the board.
package kernel

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"halligalli/hal"
)

// Host holds the calls to the kernel. Tests give it a tree of plain files and their own ioctls.
type Host struct {
	Root     string
	Clock    hal.Clock
	OpenFile func(name string, flag int, perm fs.FileMode) (*os.File, error)
	// Ioctl passes a pointer, and IoctlInt passes a number.
	Ioctl    func(fd uintptr, request uint, argument unsafe.Pointer) error
	IoctlInt func(fd int, request uint, value int) error
}

// ThisHost returns the real kernel.
func ThisHost() *Host {
	return &Host{Root: "/", Clock: monotonic{}, OpenFile: os.OpenFile, Ioctl: ioctl, IoctlInt: unix.IoctlSetInt}
}

func ioctl(fd uintptr, request uint, argument unsafe.Pointer) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, fd, uintptr(request), uintptr(argument)); errno != 0 {
		return errno
	}
	return nil
}

// Path gives a file's name under Root, for a call that does not go through the Host.
func (h *Host) Path(path string) string { return filepath.Join(h.Root, path) }

// Open opens a file that exists.
func (h *Host) Open(path string, flag int) (*os.File, error) {
	return h.OpenFile(h.Path(path), flag, 0)
}

// Probe opens and closes a file, to learn whether it can be opened.
func (h *Host) Probe(path string, flag int) error {
	file, err := h.Open(path, flag)
	if err != nil {
		return err
	}
	return file.Close()
}

// Read gives a small file's text, or "" if there is no such file.
func (h *Host) Read(path string) string {
	text, _ := os.ReadFile(h.Path(path))
	return strings.Trim(string(text), "\x00\n")
}

// WriteInt writes a number to a file in sysfs.
func (h *Host) WriteInt(path string, value int) error {
	file, err := h.Open(path, os.O_WRONLY)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, value)
	return errors.Join(err, file.Close())
}

// LinkName is the last element of a link's target, or "".
func (h *Host) LinkName(path string) string {
	target, _ := os.Readlink(h.Path(path))
	_, name := filepath.Split(target)
	return name
}

// Glob lists the files that match, as paths for the other methods.
func (h *Host) Glob(pattern string) []string {
	paths, _ := fs.Glob(os.DirFS(h.Root), strings.TrimPrefix(pattern, "/"))
	for i := range paths {
		paths[i] = "/" + paths[i]
	}
	return paths
}

// monotonic is the clock of the kernel's edge stamps, whose value time.Now does not show.
type monotonic struct{}

func (monotonic) Now() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_MONOTONIC, &now) // every Linux has this clock
	return time.Duration(now.Nano())
}

func (monotonic) Sleep(d time.Duration) { time.Sleep(d) }
