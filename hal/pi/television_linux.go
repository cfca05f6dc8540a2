package pi

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"log/slog"
	"sync"

	"halligalli/hal"
	"halligalli/hal/internal/panel"
)

// television draws on whichever framebuffer has the device's name. At boot that is first the
// firmware's and then the graphics driver's, which makes none until a set is plugged in.
type television struct {
	host   *host
	device string

	mu sync.Mutex
	// framebuffer is nil while there is none, and absent then says why.
	framebuffer *framebuffer
	absent      error
	turn        panel.Turn
	console     *console // nil if it cannot be kept off
	// overdrawn says that the console was free to draw at the last look.
	overdrawn, closed bool
}

// openTelevision succeeds without a framebuffer, since one may come, but not with one that is of no use.
func (h *host) openTelevision(d hal.Display) (*television, error) {
	t := &television{host: h, device: d.Device, turn: panel.Turn{Glass: fullHD, Degrees: d.Rotate}}
	if t.attach(); t.absent != nil && !errors.Is(t.absent, fs.ErrNotExist) {
		return nil, t.absent
	}
	var err error
	if t.console, err = h.openConsole(); err == nil {
		err = t.console.hold()
	}
	if err != nil {
		slog.Warn("display: the console may draw over the picture; use sudo, or give the service "+
			"CAP_SYS_TTY_CONFIG and the right to write to "+ownTerminalPath, "cause", err)
	}
	return t, t.wipe()
}

func (t *television) attach() {
	if t.framebuffer, t.absent = t.host.openFramebuffer(t.device); t.absent == nil {
		t.turn.Glass = t.framebuffer.size
	}
}

// wipe leaves the screen black and lit.
func (t *television) wipe() error {
	if t.framebuffer == nil {
		return nil
	}
	defer t.framebuffer.light()
	return t.framebuffer.blacken()
}

func (t *television) Connect() (wiped bool, _ error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed {
		return false, t.absent
	}
	wiped = t.regainConsole()
	if t.framebuffer != nil && t.framebuffer.stale() {
		_ = t.framebuffer.file.Close() // nothing of it is worth keeping
		t.framebuffer = nil
	}
	if t.framebuffer == nil {
		t.attach()
		wiped = true
	}
	if !wiped || t.absent != nil {
		return false, t.absent
	}
	return true, t.wipe()
}

// regainConsole reports whether the console has been drawing, and has now stopped.
func (t *television) regainConsole() bool {
	if t.console == nil {
		return false
	}
	drew := t.overdrawn
	if !t.console.held() {
		drew = true
		_ = t.console.hold() // the next call tries again
	}
	t.overdrawn = drew && !t.console.held()
	return drew && !t.overdrawn
}

func (t *television) String() string          { return t.device }
func (t *television) ColorModel() color.Model { return color.RGBAModel }
func (t *television) Bounds() image.Rectangle { return t.turn.Bounds() }

func (t *television) Draw(dst image.Rectangle, src image.Image, from image.Point) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.framebuffer == nil {
		return t.absent
	}
	return t.framebuffer.draw(t.turn.Scan(dst, src, from))
}

// Halt makes the screen black.
func (t *television) Halt() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.wipe()
}

func (t *television) close() (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.framebuffer != nil {
		err = errors.Join(t.wipe(), t.framebuffer.file.Close())
	}
	t.framebuffer, t.absent, t.closed = nil, fmt.Errorf("display: %w", fs.ErrClosed), true
	if t.console != nil {
		err = errors.Join(err, t.console.close())
	}
	return err
}
