// Package television draws on a screen that the kernel drives, through mode setting or a framebuffer.
package television

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"log"
	"sync"

	"halligalli/hal"
	"halligalli/hal/internal/panel"
	"halligalli/hal/pi/internal/console"
	"halligalli/hal/pi/internal/finding"
	"halligalli/hal/pi/internal/kernel"
	"halligalli/hal/pi/internal/kms"
)

// fullHD is the largest picture.
var fullHD = image.Pt(1920, 1080)

// fitPicture is the size of the picture on a screen of that size.
func fitPicture(screen image.Point) image.Point {
	if screen.Y > screen.X {
		return image.Pt(min(screen.X, fullHD.Y), min(screen.Y, fullHD.X))
	}
	return image.Pt(min(screen.X, fullHD.X), min(screen.Y, fullHD.Y))
}

// A surface is what the kernel offers to draw on, for as long as one screen stays plugged in.
type surface interface {
	pictureSize() image.Point
	draw(panel.Scan) error
	// wipe leaves the screen black and lit.
	wipe() error
	// stale reports whether the screen has gone or changed.
	stale() bool
	Close() error
}

// television draws on whichever surface there is at present, and keeps the console off it.
type television struct {
	name string
	open func() (surface, error)

	mu sync.Mutex
	// surface is nil while there is none, and absent then says why.
	surface  surface
	absent   error
	rotation panel.Rotation
	console  *console.Console // nil if it cannot be kept off
	closed   bool
}

var errAtConsole = errors.New("display: a console has the screen; Ctrl+Alt+F7 brings the table back")

// Screen is an open television. On HDMI it is also a hal.PagedTelevision.
type Screen interface {
	hal.Television
	// Close leaves the screen black, and gives it back to the console.
	Close() error
}

// Inspect looks at the screen without claiming it.
func Inspect(h *kernel.Host, d hal.Display) finding.Finding {
	if d.Panel == hal.HDMI {
		return inspectHDMI(h)
	}
	return inspectFramebuffer(h, d.Device)
}

// Open accepts a missing screen, since it may appear later. It fails on an unusable one.
func Open(h *kernel.Host, d hal.Display, login *console.Login) (Screen, error) {
	t := &television{name: d.Device, rotation: panel.Rotation{Glass: fullHD, Degrees: d.Rotate}}
	t.open = func() (surface, error) { return openFramebuffer(h, d.Device) }
	var screen Screen = t
	if d.Panel == hal.HDMI {
		screen = pagedTelevision{t}
		t.name = "HDMI"
		t.open = func() (surface, error) { return openHDMI(h) }
	}
	t.attach()
	// A desktop gives the screen up when our terminal comes to the front. If our terminal is in front already,
	// the other program is a running table, which will not.
	willBeFree := errors.Is(t.absent, kms.ErrTaken) && !login.TableInFront()
	if t.absent != nil && !errors.Is(t.absent, fs.ErrNotExist) && !willBeFree {
		return nil, t.absent
	}
	var err error
	t.console, err = console.Open(login)
	if err == nil {
		err = t.console.Hold()
	}
	if err != nil {
		log.Printf("display: the console may draw over the picture (%v); use sudo, or give the service "+
			"CAP_SYS_TTY_CONFIG and the right to write to %s", err, console.TerminalPath)
	}
	return screen, t.wipe()
}

func (t *television) attach() {
	t.surface, t.absent = t.open()
	if t.absent == nil {
		t.rotation.Glass = t.surface.pictureSize()
	}
}

func (t *television) detach() {
	if t.surface != nil {
		_ = t.surface.Close() // it may be gone already
		t.surface = nil
	}
}

func (t *television) wipe() error {
	if t.surface == nil {
		return nil
	}
	return t.surface.wipe()
}

func (t *television) Connect() (wiped bool, _ error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed {
		return false, t.absent
	}
	if t.console != nil && !t.console.Follow(t.detach) {
		t.absent = errAtConsole
		return false, t.absent
	}
	if t.surface != nil && !t.surface.stale() {
		return false, nil
	}
	t.detach()
	t.attach()
	if t.absent != nil {
		return false, t.absent
	}
	return true, t.wipe()
}

func (t *television) String() string          { return t.name }
func (t *television) ColorModel() color.Model { return color.RGBAModel }
func (t *television) Bounds() image.Rectangle { return t.rotation.Bounds() }

func (t *television) Draw(dst image.Rectangle, src image.Image, from image.Point) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.surface == nil {
		return t.absent
	}
	return t.surface.draw(t.rotation.Scan(dst, src, from))
}

// Halt makes the screen black.
func (t *television) Halt() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.wipe()
}

func (t *television) Close() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	err := t.wipe()
	t.detach()
	t.absent = fmt.Errorf("display: %w", fs.ErrClosed)
	t.closed = true
	if t.console != nil {
		err = errors.Join(err, t.console.Close())
	}
	return err
}
