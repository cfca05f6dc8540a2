// Package kerneltest stands in for the kernel in tests.
package kerneltest

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"halligalli/hal/pi/internal/kernel"
)

// Fake is a kernel.Host on a tree of plain files, with a clock that only Sleep moves.
type Fake struct {
	*kernel.Host
	t   testing.TB
	now time.Duration
	// Denied says until when opening a path gives EACCES.
	Denied map[string]time.Duration
}

// New returns a Fake without any file.
func New(t testing.TB) *Fake {
	f := &Fake{Host: kernel.ThisHost(), t: t, now: time.Hour, Denied: map[string]time.Duration{}}
	f.Root = t.TempDir()
	f.Clock = f
	f.OpenFile = func(name string, flag int, perm fs.FileMode) (*os.File, error) {
		if f.now < f.Denied[strings.TrimPrefix(name, f.Root)] {
			return nil, unix.EACCES
		}
		return os.OpenFile(name, flag, perm)
	}
	return f
}

// Now implements hal.Clock.
func (f *Fake) Now() time.Duration { return f.now }

// Sleep moves the clock on at once.
func (f *Fake) Sleep(d time.Duration) { f.now += d }

// Put writes a file, and makes its folders.
func (f *Fake) Put(path, text string) {
	require.NoError(f.t, os.MkdirAll(filepath.Dir(f.Path(path)), 0o755))
	require.NoError(f.t, os.WriteFile(f.Path(path), []byte(text), 0o644))
}

// Link makes a symbolic link, and its folders.
func (f *Fake) Link(path, target string) {
	require.NoError(f.t, os.MkdirAll(filepath.Dir(f.Path(path)), 0o755))
	require.NoError(f.t, os.Symlink(target, f.Path(path)))
}

// Remove removes a file or a folder.
func (f *Fake) Remove(path string) { require.NoError(f.t, os.RemoveAll(f.Path(path))) }

// Terminals is the state of the virtual terminals.
type Terminals struct {
	// Graphics is true if the table's terminal is in graphics mode.
	Graphics bool
	Front    int
}

// AddTerminals answers the ioctls of virtual terminals, with the first in front. It accepts every other ioctl.
func (f *Fake) AddTerminals() *Terminals {
	const setMode, getMode, activate = 0x4B3A, 0x4B3B, 0x5606
	terminals := &Terminals{}
	f.Put("/dev/tty13", "")
	f.BringToFront(terminals, 1)
	f.Ioctl = func(_ uintptr, request uint, argument unsafe.Pointer) error {
		if request == getMode && terminals.Graphics {
			*(*int32)(argument) = 1
		}
		return nil
	}
	f.IoctlInt = func(_ int, request uint, value int) error {
		switch request {
		case setMode:
			terminals.Graphics = value == 1
		case activate:
			f.BringToFront(terminals, value)
		}
		return nil
	}
	return terminals
}

// BringToFront switches terminals as the kernel would.
func (f *Fake) BringToFront(terminals *Terminals, number int) {
	terminals.Front = number
	f.Put("/sys/class/tty/tty0/active", fmt.Sprintf("tty%d\n", number))
}
