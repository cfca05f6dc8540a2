package hal

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"

	"periph.io/x/conn/v3/physic"
)

const (
	slowestSPI = physic.MegaHertz
	fastestSPI = 125 * physic.MegaHertz
	longestLag = time.Second
)

var pwmPins = []Pin{12, 13, 18, 19}

// Check reports everything that cannot work, one fault a line, each led by its config key.
// It touches no hardware. An empty Display.Panel passes: the caller brings its own screen.
func (w Wiring) Check() error {
	faults := w.Display.check()
	uses := w.Uses()
	for _, use := range uses {
		if err := w.checkUse(use, uses); err != nil {
			faults = append(faults, fmt.Errorf("%s = %d: %w", use.Job, use.Pin, err))
		}
	}
	if strings.HasPrefix(w.Speaker, "-") || strings.ContainsFunc(w.Speaker, unicode.IsSpace) {
		faults = append(faults, fmt.Errorf(
			`sound.speaker = %.60q: use a name that "aplay -L" lists, such as "plughw:1,0"`, w.Speaker))
	}
	return errors.Join(faults...)
}

func (w Wiring) checkUse(use Use, all []Use) error {
	if use.Role == Bus {
		return nil // a clash is the fault of the other job, which can move
	}
	pin := use.Pin
	if err := pin.checkRange(); err != nil {
		return err
	}
	board, _ := findPreset(w.Display.Panel)
	bus, onSPI := spiBuses[w.Display.SPI]
	onSPI = onSPI && w.Display.model() != nil
	first := all[slices.IndexFunc(all, func(u Use) bool { return u.Pin == pin })]
	switch {
	case onSPI && (pin == bus.mosi || pin == bus.clock || slices.Contains(bus.selects, pin)):
		return fmt.Errorf("GPIO%d belongs to the display's SPI bus, %s; choose another pin", pin, w.Display.SPI)
	case board.takes[pin] != "":
		return fmt.Errorf("the %s board takes GPIO%d for its %s; choose another pin", board.name, pin, board.takes[pin])
	case use.Role != Input && slices.Contains(board.buttons, pin):
		return fmt.Errorf("the %s board has a button on GPIO%d, which would short an output; choose another pin", board.name, pin)
	case use.Role == PWM && !slices.Contains(pwmPins, pin):
		return errors.New("a buzzer needs a pin with hardware PWM: BCM 12, 13, 18 or 19")
	case first != use:
		return fmt.Errorf("GPIO%d is also %s; move one of them, or switch it off with false", pin, first.Job)
	}
	return nil
}

func (d Display) check() (faults []error) {
	if d.Panel == "" {
		return nil
	}
	if _, err := findPreset(d.Panel); err != nil {
		return []error{err}
	}
	require := func(ok bool, format string, args ...any) {
		if !ok {
			faults = append(faults, fmt.Errorf(format, args...))
		}
	}
	require(slices.Contains([]int{0, 90, 180, 270}, d.Rotate), "display.rotate = %d: use 0, 90, 180 or 270", d.Rotate)
	require(d.Lag >= 0 && d.Lag <= longestLag, "display.lag = %v: use 0s to %v", d.Lag, longestLag)
	if d.Panel == Framebuffer {
		require(strings.HasPrefix(path.Clean(d.Device), "/dev/"),
			`display.device = %.60q: use a framebuffer device, such as "/dev/fb0"`, d.Device)
		return faults
	}
	_, known := spiBuses[d.SPI]
	require(known, "display.spi = %.60q: use one of %s", d.SPI, strings.Join(slices.Sorted(maps.Keys(spiBuses)), ", "))
	require(d.Mode >= 0 && d.Mode <= 3, "display.mode = %d: use 0 to 3; a module without a CS pin needs 3", d.Mode)
	require(d.Speed >= slowestSPI && d.Speed <= fastestSPI, "display.speed = %v: use %v to %v", d.Speed, slowestSPI, fastestSPI)
	require(d.DC != NoPin, "display.dc: the %s panel needs its D/C pin", d.Panel)
	return faults
}
