package pi

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/warthog618/go-gpiocdev/uapi"
	"golang.org/x/sys/unix"

	"halligalli/hal"
	"halligalli/hal/pi/internal/kernel/kerneltest"
)

// fakePi is a tree of plain files with the GPIO ioctls played by hand. A chip's file holds its label.
type fakePi struct {
	*kerneltest.Fake
	host *host
	t    testing.TB

	holders  map[hal.Pin]string
	high     map[hal.Pin]bool
	closed   map[hal.Pin]bool
	onLevels func()
	buttons  uapi.LineRequest
	record   [48]byte
	queue    int // the kernel's end of the buttons' descriptor
}

func newPi(t testing.TB) *fakePi {
	f := &fakePi{
		Fake: kerneltest.New(t), t: t, onLevels: func() {},
		holders: map[hal.Pin]string{}, high: map[hal.Pin]bool{}, closed: map[hal.Pin]bool{},
	}
	outputs := map[uintptr]hal.Pin{}
	f.host = &host{Host: f.Host, haltTimeout: time.Hour}
	f.host.chipInfo = func(fd uintptr) (info uapi.ChipInfo, err error) {
		_, err = unix.Read(int(fd), info.Label[:])
		return info, err
	}
	f.host.lineInfo = func(_ uintptr, offset int) (info uapi.LineInfo, _ error) {
		if holder, held := f.holders[hal.Pin(offset)]; held {
			info.Flags = uapi.LineFlagUsed
			copy(info.Consumer[:], holder)
		}
		return info, nil
	}
	f.host.getLines = func(_ uintptr, r *uapi.LineRequest) error {
		for _, offset := range r.Offsets[:r.Lines] {
			if _, held := f.holders[hal.Pin(offset)]; held {
				return unix.EBUSY
			}
		}
		var pipe [2]int
		require.NoError(t, unix.Pipe2(pipe[:], unix.O_CLOEXEC))
		t.Cleanup(func() { _ = unix.Close(pipe[1]) })
		r.Fd = int32(pipe[0])
		if pin := hal.Pin(r.Offsets[0]); r.Config.Flags.IsOutput() {
			outputs[uintptr(r.Fd)], f.high[pin] = pin, r.Config.Attrs[0].Attr.Value64() == 1
		} else {
			f.buttons, f.queue = *r, pipe[1]
		}
		return nil
	}
	f.host.setValues = func(fd uintptr, v uapi.LineValues) error {
		f.high[outputs[fd]] = v.Bits == 1
		return nil
	}
	f.host.getValues = func(_ uintptr, v *uapi.LineValues) error {
		for i, offset := range f.buttons.Offsets[:f.buttons.Lines] {
			if f.closed[hal.Pin(offset)] {
				v.Bits = v.Bits.Set(i, 1)
			}
		}
		f.onLevels()
		return nil
	}
	return f
}

func newPi4(t testing.TB) *fakePi {
	f := newPi(t)
	f.Put("/sys/firmware/devicetree/base/model", "Raspberry Pi 4 Model B Rev 1.4\x00")
	f.Put("/dev/gpiochip0", "pinctrl-bcm2711")
	f.Put("/dev/spidev0.0", "")
	f.putPWM("pwmchip0", "fe20c000.pwm", "pwm0", "pwm1")
	return f
}

func newPi5(t testing.TB) *fakePi {
	f := newPi(t)
	f.Put("/sys/firmware/devicetree/base/model", "Raspberry Pi 5 Model B Rev 1.0\x00")
	f.Put("/dev/gpiochip0", "gpio-brcmstb@107d508500")
	f.Put("/dev/gpiochip11", "pinctrl-rp1")
	f.Put("/dev/spidev0.0", "")
	f.putPWM("pwmchip0", "1f0009c000.pwm", "pwm0", "pwm2") // the fan's
	f.putPWM("pwmchip2", "1f00098000.pwm", "pwm0", "pwm2")
	return f
}

func (f *fakePi) putPWM(chip, device string, channels ...string) {
	dir := "/sys/class/pwm/" + chip + "/"
	f.Put(dir+"export", "")
	f.Link(dir+"device", "../../../"+device)
	for _, channel := range channels {
		for _, name := range []string{"period", "duty_cycle", "enable"} {
			f.Put(dir+channel+"/"+name, "0\n")
		}
	}
}

// pwm gives a channel's period, duty and enable. A plain file keeps the tail of a longer value.
func (f *fakePi) pwm(channel string) (values []string) {
	for _, name := range []string{"period", "duty_cycle", "enable"} {
		value, _, _ := strings.Cut(f.Read("/sys/class/pwm/"+channel+"/"+name), "\n")
		values = append(values, value)
	}
	return values
}

func defaults(t testing.TB, panel string) hal.Wiring {
	w, err := hal.DefaultWiring(panel)
	require.NoError(t, err)
	return w
}

// screenless is for tests that open a board: only a real kernel can stand behind spidev.
func screenless(t testing.TB) hal.Wiring {
	w := defaults(t, "st7796")
	w.Display.Panel = ""
	return w
}

func (f *fakePi) mustOpen(w hal.Wiring) hal.Board {
	board, err := f.host.openBoard(w)
	require.NoError(f.t, err)
	f.t.Cleanup(func() { require.NoError(f.t, board.Close()) })
	return board
}
