package television

import (
	"fmt"
	"image"
	"os"

	"halligalli/hal/internal/panel"
	"halligalli/hal/pi/internal/finding"
	"halligalli/hal/pi/internal/kernel"
)

// framebuffer is an open /dev/fb*. It is written, not mapped: once the kernel has removed it, a write
// fails, while a mapping silently takes pixels that nobody will see.
type framebuffer struct {
	host *kernel.Host
	file *os.File
	layout
	// levels holds each value of red, green and blue, in its place in a pixel.
	levels [3][256]uint32
	opaque uint32
	row    []byte
}

func openFramebuffer(h *kernel.Host, device string) (surface, error) {
	file, layout, err := findFramebuffer(h, device)
	if err != nil {
		return nil, err
	}
	f := &framebuffer{host: h, file: file, layout: layout, opaque: layout.alpha.place(0xFF), row: make([]byte, layout.stride)}
	for i, field := range layout.colours {
		for value := range f.levels[i] {
			f.levels[i][value] = field.place(uint32(value))
		}
	}
	return f, nil
}

// stale reports whether the kernel has removed the framebuffer, or changed its layout.
func (f *framebuffer) stale() bool {
	now, err := readLayout(f.host, f.file, f.file.Name())
	return err != nil || now != f.layout
}

func (f *framebuffer) pictureSize() image.Point { return f.size }
func (f *framebuffer) Close() error             { return f.file.Close() }

// wipe also switches the output on. The kernel does not do that for a framebuffer that appears while its
// console is kept off.
func (f *framebuffer) wipe() error {
	err := f.write(f.screen, func(row []byte, _ int) { clear(row) })
	_ = f.host.IoctlInt(int(f.file.Fd()), fbBlank, fbUnblank) // not every driver can blank
	return err
}

func (f *framebuffer) draw(s panel.Scan) error {
	window := image.Rectangle{s.Window.Min.Mul(f.scale), s.Window.Max.Mul(f.scale)}.Add(f.corner)
	return f.write(window, func(row []byte, y int) {
		first := s.First + y/f.scale*s.Down
		switch {
		case y%f.scale != 0: // the same row again
		case f.pixelBytes == 2:
			convert(f, panel.Words[uint16](row), s.Pix, first, s.Across)
		default:
			convert(f, panel.Words[uint32](row), s.Pix, first, s.Across)
		}
	})
}

// convert fills a row from every step'th pixel, each as often as the scale says.
func convert[W uint16 | uint32](f *framebuffer, row []W, pix []uint32, at, step int) {
	levels, opaque, plain := &f.levels, f.opaque, row[:len(row)/f.scale]
	for x := range plain {
		c := pix[at]
		plain[x] = W(levels[0][byte(c)] | levels[1][byte(c>>8)] | levels[2][byte(c>>16)] | opaque)
		at += step
	}
	for x := len(row) - 1; x > 0 && f.scale > 1; x-- {
		row[x] = row[x/f.scale]
	}
}

// write sends a window row by row. fill gets the same buffer for each, with the row's number in the window.
func (f *framebuffer) write(window image.Rectangle, fill func(row []byte, y int)) error {
	row := f.row[:window.Dx()*f.pixelBytes]
	for y := window.Min.Y; y < window.Max.Y; y++ {
		fill(row, y-window.Min.Y)
		_, err := f.file.WriteAt(row, int64(y*f.stride+window.Min.X*f.pixelBytes))
		if err == nil && window.Max.X*f.pixelBytes == f.stride {
			err = f.flushRow(y)
		}
		if err != nil {
			return fmt.Errorf("display: %w", err)
		}
	}
	_ = f.file.Sync() // this hurries a driver that copies to the screen on a timer, and the others refuse it
	return nil
}

// flushRow makes a row visible after a write that included its last byte. Linux 6.12's DRM treats such a
// write as no change, unless it spans two rows (drm_fb_helper_memory_range_to_clip).
func (f *framebuffer) flushRow(y int) error {
	var boundary [2]byte
	at := int64(max(y, 1)*f.stride - 1)
	if _, err := f.file.ReadAt(boundary[:], at); err != nil {
		return err
	}
	_, err := f.file.WriteAt(boundary[:], at)
	return err
}

func inspectFramebuffer(h *kernel.Host, device string) finding.Finding {
	file, l, err := findFramebuffer(h, device)
	if err != nil {
		return finding.Of("display", "", err)
	}
	defer file.Close()
	text := fmt.Sprintf("%s is %dx%d at %d bits", device, l.screen.Dx(), l.screen.Dy(), 8*l.pixelBytes)
	if l.corner != l.screen.Min {
		return finding.NewError("display", text+", so the picture fills only its middle", useHDMI).WithStatus(finding.Warning).Finding
	}
	return finding.Of("display", text, nil)
}
