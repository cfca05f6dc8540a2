package pi

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"log/slog"
	"os"
	"sync"

	"golang.org/x/sys/unix"

	"halligalli/hal"
	"halligalli/hal/internal/panel"
)

// framebuffer is a screen that the kernel drives, mapped into our memory.
type framebuffer struct {
	host    *host
	file    *os.File
	console *os.File // nil if it could not be kept off
	layout  layout
	turn    panel.Turn
	// colours holds each value of red, green and blue, in its place in a pixel.
	colours [3][256]uint32
	opaque  uint32

	mu     sync.Mutex
	memory []byte // nil after close
}

func (h *host) openFramebuffer(d hal.Display) (*framebuffer, error) {
	file, layout, err := h.findFramebuffer(d.Device)
	if err != nil {
		return nil, err
	}
	memory, err := unix.Mmap(int(file.Fd()), 0, layout.length, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	if err != nil {
		return nil, errors.Join(cannotUse("display", d.Device, "video", err), file.Close())
	}
	f := &framebuffer{
		host: h, file: file, layout: layout, memory: memory,
		turn: panel.Turn{Glass: layout.picture.Size(), Degrees: d.Rotate}, opaque: layout.alpha.place(0xFF),
	}
	for i, field := range layout.colours {
		for value := range f.colours[i] {
			f.colours[i][value] = field.place(uint32(value))
		}
	}
	if f.console, err = h.setConsole(consoleGraphics); err != nil {
		slog.Warn("display: the console may draw over the picture; use sudo, or give the service "+
			"the group tty and CAP_SYS_TTY_CONFIG", "cause", err)
	}
	_ = h.ioctlSet(int(file.Fd()), fbBlank, fbUnblank) // not every driver can blank
	clear(memory)
	return f, nil
}

func (f *framebuffer) String() string          { return f.file.Name() }
func (f *framebuffer) ColorModel() color.Model { return color.RGBAModel }
func (f *framebuffer) Bounds() image.Rectangle { return f.turn.Bounds() }

func (f *framebuffer) Draw(dst image.Rectangle, src image.Image, from image.Point) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.memory == nil {
		return fmt.Errorf("display: %w", fs.ErrClosed)
	}
	scan := f.turn.Scan(dst, src, from)
	if f.layout.pixelBytes == 2 {
		fill[uint16](f, scan)
	} else {
		fill[uint32](f, scan)
	}
	f.flush()
	return nil
}

func fill[W uint16 | uint32](f *framebuffer, s panel.Scan) {
	window, size := s.Window.Add(f.layout.picture.Min), f.layout.pixelBytes
	red, green, blue, opaque := &f.colours[0], &f.colours[1], &f.colours[2], f.opaque
	pix, step := s.Pix, s.Across
	for y := range window.Dy() {
		start := (window.Min.Y+y)*f.layout.stride + window.Min.X*size
		row := panel.Words[W](f.memory[start : start+window.Dx()*size])
		at := s.First + y*s.Down
		for x := range row {
			c := pix[at]
			row[x] = W(red[byte(c)] | green[byte(c>>8)] | blue[byte(c>>16)] | opaque)
			at += step
		}
	}
}

// flush hurries a driver that copies our memory to the glass on a timer. The others refuse it.
func (f *framebuffer) flush() { _ = f.file.Sync() }

// Halt makes the screen black.
func (f *framebuffer) Halt() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	clear(f.memory)
	f.flush()
	return nil
}

func (f *framebuffer) close() error {
	err := f.Halt()
	f.mu.Lock()
	defer f.mu.Unlock()
	err = errors.Join(err, unix.Munmap(f.memory), f.file.Close())
	f.memory = nil
	if f.console != nil {
		err = errors.Join(err, f.host.ioctlSet(int(f.console.Fd()), kdSetMode, consoleText), f.console.Close())
	}
	return err
}

// setConsole stops or lets the kernel draw text and a cursor, and returns the terminal that it used.
// Root may use the foreground console; anyone may use the one at which they are logged in.
func (h *host) setConsole(mode int) (*os.File, error) {
	var first error
	for _, path := range []string{"/dev/tty0", "/dev/tty"} {
		tty, err := h.open(path, os.O_WRONLY|unix.O_NOCTTY)
		if err == nil {
			if err = h.ioctlSet(int(tty.Fd()), kdSetMode, mode); err == nil {
				return tty, nil
			}
			_ = tty.Close()
		}
		if first == nil {
			first = err
		}
	}
	return nil, first
}
