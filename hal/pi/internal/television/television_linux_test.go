package television

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"os"
	"strconv"
	"testing"
	"time"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"halligalli/hal"
	"halligalli/hal/pi/internal/console"
	"halligalli/hal/pi/internal/finding"
	"halligalli/hal/pi/internal/kernel/kerneltest"
)

type fakeScreen struct {
	width, height, bits, padding, xOffset, yOffset int
	redLow                                         bool
}

// fakePi is a kernel with screens.
type fakePi struct {
	*kerneltest.Fake
	t testing.TB
}

func newPi(t testing.TB) *fakePi { return &fakePi{kerneltest.New(t), t} }

func (f *fakePi) open(d hal.Display) (Screen, error) {
	return Open(f.Host, d, console.NewLogin(f.Host))
}

func (f *fakePi) mustOpen(d hal.Display) Screen {
	screen, err := f.open(d)
	require.NoError(f.t, err)
	f.t.Cleanup(func() { _ = screen.Close() })
	return screen
}

func onFramebuffer(rotate int) hal.Display {
	return hal.Display{Panel: hal.Framebuffer, Device: "/dev/fb0", Rotate: rotate}
}

var onHDMI = hal.Display{Panel: hal.HDMI}

func (s fakeScreen) stride() int { return (s.xOffset+s.width)*s.bits/8 + s.padding }

// plugIn answers the ioctls by the byte offsets of fb.h, and returns the state of the console.
func (f *fakePi) plugIn(s fakeScreen) *kerneltest.Terminals {
	length := s.stride() * (s.yOffset + s.height)
	f.Put("/dev/fb0", "")
	require.NoError(f.t, os.Truncate(f.Path("/dev/fb0"), int64(length)))

	variable := map[int]int{0: s.width, 4: s.height, 16: s.xOffset, 20: s.yOffset, 24: s.bits, 32: 11, 36: 5, 44: 5, 48: 6, 60: 5}
	if s.bits == 32 {
		variable[32], variable[36], variable[44], variable[48], variable[60] = 16, 8, 8, 8, 8
	}
	if s.redLow {
		variable[32], variable[56], variable[68], variable[72] = 0, 16, 24, 8
	}
	fixed, fixedSize := map[int]int{24: length, 48: s.stride()}, 80
	if strconv.IntSize == 32 {
		fixed, fixedSize = map[int]int{20: length, 44: s.stride()}, 68
	}
	require.EqualValues(f.t, 160, unsafe.Sizeof(variableInfo{}))
	require.EqualValues(f.t, fixedSize, unsafe.Sizeof(fixedInfo{}))
	terminals := f.AddTerminals()
	askTerminal := f.Ioctl
	f.Ioctl = func(fd uintptr, request uint, argument unsafe.Pointer) error {
		answers := map[uint]map[int]int{0x4600: variable, 0x4602: fixed}
		for offset, value := range answers[request] {
			*(*uint32)(unsafe.Add(argument, offset)) = uint32(value)
		}
		return askTerminal(fd, request, argument)
	}
	return terminals
}

// litPixels gives every pixel of the memory that is not zero, by its place on the screen.
func (f *fakePi) litPixels(s fakeScreen) map[image.Point]uint32 {
	memory, err := os.ReadFile(f.Path("/dev/fb0"))
	require.NoError(f.t, err)
	lit, size := map[image.Point]uint32{}, s.bits/8
	for i := 0; i < len(memory); i += size {
		var pixel [4]byte
		if copy(pixel[:], memory[i:i+size]); pixel != [4]byte{} {
			lit[image.Pt(i%s.stride()/size-s.xOffset, i/s.stride()-s.yOffset)] = binary.LittleEndian.Uint32(pixel[:])
		}
	}
	return lit
}

func TestTheFramebufferTakesBothDepthsWithPaddingOffsetsAndRotation(t *testing.T) {
	sprite := image.NewRGBA(image.Rect(1, 2, 3, 4))
	sprite.SetRGBA(1, 2, color.RGBA{0xFF, 0, 0, 0xFF})
	sprite.SetRGBA(2, 2, color.RGBA{0, 0xFF, 0, 0xFF})
	sprite.SetRGBA(1, 3, color.RGBA{0, 0, 0xFF, 0xFF})
	sprite.SetRGBA(2, 3, color.RGBA{0x80, 0x80, 0x80, 0xFF})
	for screen, pixels := range map[fakeScreen][4]uint32{
		{width: 16, height: 10, bits: 16}:                                      {0xF800, 0x07E0, 0x001F, 0x8410},
		{width: 16, height: 10, bits: 16, padding: 6, xOffset: 3, yOffset: 10}: {0xF800, 0x07E0, 0x001F, 0x8410},
		{width: 16, height: 10, bits: 32, padding: 64, xOffset: 1, yOffset: 2}: {0xFF0000, 0xFF00, 0xFF, 0x808080},
		{width: 16, height: 10, bits: 32, redLow: true}:                        {0xFF0000FF, 0xFF00FF00, 0xFFFF0000, 0xFF808080},
	} {
		for rotate, places := range map[int][4]image.Point{
			0:   {{1, 2}, {2, 2}, {1, 3}, {2, 3}},
			90:  {{13, 1}, {13, 2}, {12, 1}, {12, 2}},
			180: {{14, 7}, {13, 7}, {14, 6}, {13, 6}},
			270: {{2, 8}, {2, 7}, {3, 8}, {3, 7}},
		} {
			pi := newPi(t)
			pi.plugIn(screen)
			require.NoError(t, pi.mustOpen(onFramebuffer(rotate)).Draw(sprite.Rect, sprite, sprite.Rect.Min))
			want := map[image.Point]uint32{}
			for i, place := range places {
				want[place] = pixels[i]
			}
			assert.Equal(t, want, pi.litPixels(screen), "%+v at %d", screen, rotate)
		}
	}
}

func TestTheConsoleIsKeptOffAndComesBack(t *testing.T) {
	pi, screen := newPi(t), fakeScreen{width: 16, height: 10, bits: 16}
	terminals := pi.plugIn(screen)
	tv := pi.mustOpen(onFramebuffer(0))
	assert.Equal(t, kerneltest.Terminals{Graphics: true, Front: 13}, *terminals)
	require.NoError(t, tv.Draw(image.Rect(-5, -5, 99, 99), image.White, image.Point{}))
	assert.Len(t, pi.litPixels(screen), 160)

	require.NoError(t, tv.Close())
	assert.Equal(t, kerneltest.Terminals{Front: 1}, *terminals)
	assert.Empty(t, pi.litPixels(screen))
	require.ErrorIs(t, tv.Draw(image.Rect(0, 0, 1, 1), image.White, image.Point{}), fs.ErrClosed)
}

func TestACommandTypedAtTheScreenKeepsItsTerminalInFront(t *testing.T) {
	pi := newPi(t)
	terminals := pi.plugIn(fakeScreen{width: 16, height: 10, bits: 16})
	pi.Put("/dev/tty", "")
	pi.mustOpen(onFramebuffer(0))
	assert.Equal(t, kerneltest.Terminals{Graphics: true, Front: 1}, *terminals)
}

func TestATelevisionMayComeLateAndChange(t *testing.T) {
	pi := newPi(t)
	pi.plugIn(fakeScreen{width: 16, height: 10, bits: 16})
	pi.Remove("/dev/fb0")
	assert.Equal(t, finding.Warning, Inspect(pi.Host, onFramebuffer(0)).Status)
	tv := pi.mustOpen(onFramebuffer(0))
	_, err := tv.Connect()
	require.ErrorContains(t, err, "/dev/fb0 is missing")
	require.ErrorIs(t, tv.Draw(tv.Bounds(), image.White, image.Point{}), fs.ErrNotExist)

	wipedOnce := func() {
		t.Helper()
		for _, want := range []bool{true, false} {
			wiped, err := tv.Connect()
			require.NoError(t, err)
			assert.Equal(t, want, wiped)
		}
	}
	var terminals *kerneltest.Terminals
	for _, width := range []int{16, 32} {
		terminals = pi.plugIn(fakeScreen{width: width, height: 10, bits: 16})
		wipedOnce()
		assert.Equal(t, image.Rect(0, 0, width, 10), tv.Bounds())
	}
	terminals.Graphics = false
	wipedOnce()
	assert.Equal(t, kerneltest.Terminals{Graphics: true, Front: 13}, *terminals)
}

func TestNothingIsDrawnWhileALoginHasTheScreen(t *testing.T) {
	pi := newPi(t)
	terminals := pi.plugIn(fakeScreen{width: 16, height: 10, bits: 16})
	tv := pi.mustOpen(onFramebuffer(0))
	require.NoError(t, unix.Kill(os.Getpid(), unix.SIGUSR1))
	require.Eventually(t, func() bool {
		pi.BringToFront(terminals, 2)
		_, err := tv.Connect()
		return errors.Is(err, errAtConsole)
	}, time.Minute, time.Millisecond)
	require.ErrorIs(t, tv.Draw(tv.Bounds(), image.White, image.Point{}), errAtConsole)
}

func TestHDMIOpensWithoutATelevisionAndSaysWhereOneIs(t *testing.T) {
	pi := newPi(t)
	pi.plugIn(fakeScreen{bits: 16})
	pi.Put("/sys/class/drm/card1-HDMI-A-2/status", "disconnected\n")
	assert.Equal(t, finding.Warning, Inspect(pi.Host, onHDMI).Status)
	_, err := pi.mustOpen(onHDMI).(hal.PagedTelevision).Flip()
	require.ErrorContains(t, err, "no television answers on HDMI")

	pi.Put("/sys/class/drm/card1-HDMI-A-2/status", "connected\n")
	pi.Put("/dev/dri/card1", "")
	assert.Equal(t, "a television is on HDMI-A-2 of /dev/dri/card1", Inspect(pi.Host, onHDMI).Text)
}

func TestHDMIWaitsForADesktopToGiveWayButLeavesARunningTableAlone(t *testing.T) {
	pi := newPi(t)
	terminals := pi.plugIn(fakeScreen{bits: 16})
	pi.Put("/sys/class/drm/card1-HDMI-A-1/status", "connected\n")
	pi.Put("/dev/dri/card1", "") // nobody can become the master of a plain file
	pi.mustOpen(onHDMI)
	_, err := pi.open(onHDMI)
	require.ErrorContains(t, err, "another program has the screen")
	assert.Equal(t, kerneltest.Terminals{Graphics: true, Front: 13}, *terminals)
}

func TestA4KScreenGetsEachPixelFourTimes(t *testing.T) {
	pi, screen := newPi(t), fakeScreen{width: 3840, height: 2160, bits: 16}
	pi.plugIn(screen)
	tv := pi.mustOpen(onFramebuffer(0))
	assert.Equal(t, image.Rect(0, 0, 1920, 1080), tv.Bounds())
	pair := image.NewRGBA(image.Rect(1918, 1079, 1920, 1080))
	pair.Pix[0], pair.Pix[6] = 0xFF, 0xFF
	require.NoError(t, tv.Draw(pair.Rect, pair, pair.Rect.Min))
	want := map[image.Point]uint32{}
	for i := range 8 {
		want[image.Pt(3836+i%4, 2158+i/4)] = []uint32{0xF800, 0x001F}[i%4/2]
	}
	assert.Equal(t, want, pi.litPixels(screen))
	assert.Equal(t, finding.Good, Inspect(pi.Host, onFramebuffer(0)).Status)
}

func TestALargerScreenGets1080pInItsMiddle(t *testing.T) {
	pi, screen := newPi(t), fakeScreen{width: 1940, height: 1200, bits: 16}
	pi.plugIn(screen)
	tv := pi.mustOpen(onFramebuffer(0))
	assert.Equal(t, image.Rect(0, 0, 1920, 1080), tv.Bounds())
	require.NoError(t, tv.Draw(image.Rect(0, 0, 1, 1), image.White, image.Point{}))
	assert.Equal(t, map[image.Point]uint32{{10, 60}: 0xFFFF}, pi.litPixels(screen))
	assert.Equal(t, finding.Warning, Inspect(pi.Host, onFramebuffer(0)).Status)
}

func TestAFramebufferThatCannotBeDrawnOnIsRefused(t *testing.T) {
	for cause, screen := range map[string]fakeScreen{
		"24 bits": {width: 16, height: 10, bits: 24},
		"no room": {width: 16, height: 10, bits: 16, padding: -2},
	} {
		pi := newPi(t)
		pi.plugIn(screen)
		_, err := pi.open(onFramebuffer(0))
		require.ErrorContains(t, err, cause)
	}
}

// The screen is a file in memory, since flushing one on disk would be all that is measured.
func BenchmarkFramebuffer1080p(b *testing.B) {
	b.Setenv("TMPDIR", "/dev/shm")
	for _, c := range []struct{ bits, rotate int }{{16, 0}, {32, 0}, {16, 90}} {
		b.Run(fmt.Sprintf("%dbits/rotate%d", c.bits, c.rotate), func(b *testing.B) {
			pi, screen := newPi(b), fakeScreen{width: 1920, height: 1080, bits: c.bits}
			pi.plugIn(screen)
			tv := pi.mustOpen(onFramebuffer(c.rotate))
			frame := image.NewRGBA(tv.Bounds())
			b.ReportAllocs()
			for b.Loop() {
				require.NoError(b, tv.Draw(frame.Rect, frame, image.Point{}))
			}
		})
	}
}
