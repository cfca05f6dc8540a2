package television

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"unsafe"

	"halligalli/hal/pi/internal/finding"
	"halligalli/hal/pi/internal/kernel"
)

// From the kernel's fb.h.
const (
	fbGetVariableInfo = 0x4600
	fbGetFixedInfo    = 0x4602
	fbBlank           = 0x4611
	fbUnblank         = 0
)

// variableInfo is struct fb_var_screeninfo.
type variableInfo struct {
	width, height    uint32
	_                [2]uint32
	xOffset, yOffset uint32
	bitsPerPixel     uint32
	_                uint32
	colours          [3]bitField
	alpha            bitField
	_                [20]uint32
}

// fixedInfo is struct fb_fix_screeninfo, whose size follows that of a pointer.
type fixedInfo struct {
	_          [16]byte
	_          uintptr
	length     uint32
	_          [3]uint32
	_          [3]uint16
	lineLength uint32
	_          uintptr
	_          [2]uint32
	_          [3]uint16
}

type bitField struct{ offset, length, _ uint32 }

// place puts an 8-bit value into the field.
func (f bitField) place(value uint32) uint32 { return value << f.length >> 8 << f.offset }

const useHDMI = `for a television, set display.panel = "hdmi"`

// layout says where the pixels are in a framebuffer's memory. A screen that is larger than fullHD gets the
// picture in its middle, and a 4K one at twice the size.
type layout struct {
	screen image.Rectangle
	// size is the picture's size, and corner is where it begins on the screen. Each of its pixels covers
	// scale by scale pixels of the screen.
	size, corner       image.Point
	scale              int
	stride, pixelBytes int
	colours            [3]bitField
	alpha              bitField
}

func findFramebuffer(h *kernel.Host, device string) (*os.File, layout, error) {
	file, err := h.Open(device, os.O_RDWR)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, layout{}, finding.NewError("display", device+" is missing",
			"plug the screen in and switch it on, or set display.device to another /dev/fb*").WithStatus(finding.Warning).CausedBy(err)
	}
	if err != nil {
		return nil, layout{}, finding.CannotUse("display", device, "video", err)
	}
	l, err := readLayout(h, file, device)
	if err != nil {
		return nil, layout{}, errors.Join(err, file.Close())
	}
	return file, l, nil
}

func readLayout(h *kernel.Host, file *os.File, device string) (layout, error) {
	var v variableInfo
	var fixed fixedInfo
	if err := errors.Join(
		h.Ioctl(file.Fd(), fbGetVariableInfo, unsafe.Pointer(&v)),
		h.Ioctl(file.Fd(), fbGetFixedInfo, unsafe.Pointer(&fixed)),
	); err != nil {
		return layout{}, finding.NewError("display", device+" is no framebuffer", "set display.device to one of /dev/fb*").CausedBy(err)
	}
	if v.bitsPerPixel != 16 && v.bitsPerPixel != 32 {
		return layout{}, finding.NewError("display", fmt.Sprintf("%s has %d bits a pixel, not 16 or 32", device, v.bitsPerPixel), useHDMI)
	}
	whole := image.Pt(int(v.width), int(v.height))
	size := fitPicture(whole)
	l := layout{
		screen:     image.Rectangle{Max: whole}.Add(image.Pt(int(v.xOffset), int(v.yOffset))),
		size:       size,
		scale:      min(whole.X/max(1, size.X), whole.Y/max(1, size.Y)),
		stride:     int(fixed.lineLength),
		pixelBytes: int(v.bitsPerPixel / 8),
		colours:    v.colours,
		alpha:      v.alpha,
	}
	l.corner = l.screen.Min.Add(whole.Sub(l.size.Mul(l.scale)).Div(2))

	rowEnd := l.screen.Max.X * l.pixelBytes
	if l.screen.Empty() || rowEnd > l.stride || (l.screen.Max.Y-1)*l.stride+rowEnd > int(fixed.length) {
		return layout{}, finding.NewError("display", fmt.Sprintf("%s has no room for its %dx%d pixels", device, v.width, v.height), useHDMI)
	}
	return l, nil
}
