package hal

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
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

// Fault is one setting of a Wiring that cannot work.
type Fault struct {
	// Key is the setting's config key, such as "seat.2.bell".
	Key string
	// Value is the setting as a config would write it. It is empty if Why needs no value.
	Value string
	// Pin is the pin that the setting names, or NoPin.
	Pin Pin
	// ClashesWith is the key of another setting that takes the same pin or button, if there is one.
	ClashesWith string
	// Why gives the cause and the remedy.
	Why string
}

func (f Fault) Error() string {
	if f.Value == "" {
		return f.Key + ": " + f.Why
	}
	return f.Key + " = " + f.Value + ": " + f.Why
}

// Check joins the Faults into one error, a line each. It is nil if there are none.
func (w Wiring) Check() error {
	var errs []error
	for _, fault := range w.Faults() {
		errs = append(errs, fault)
	}
	return errors.Join(errs...)
}

// Faults lists everything that cannot work. It touches no hardware.
// An empty Display.Panel is no fault: the caller brings its own screen.
func (w Wiring) Faults() []Fault {
	faults := slices.Concat(w.Display.faults(), w.pinFaults(), w.keyFaults())
	if strings.HasPrefix(w.Speaker, "-") || strings.ContainsFunc(w.Speaker, unicode.IsSpace) {
		faults = append(faults, Fault{
			Key: "sound.speaker", Value: quote(w.Speaker), Pin: NoPin,
			Why: `use "hdmi", or a name that "aplay -L" lists`,
		})
	}
	return faults
}

func quote(text string) string { return fmt.Sprintf("%.60q", text) }

func (w Wiring) pinFaults() (faults []Fault) {
	uses := w.Uses()
	for _, use := range uses {
		if use.Role == Bus {
			continue // a bus cannot move, so a clash is reported for the other use
		}
		fault := Fault{Key: use.Job, Value: strconv.Itoa(int(use.Pin)), Pin: use.Pin}
		first := uses[slices.IndexFunc(uses, func(u Use) bool { return u.Pin == use.Pin })]
		err := w.checkPinSuits(use)
		if err != nil {
			fault.Why = err.Error()
		} else if first != use {
			fault.ClashesWith = first.Job
			fault.Why = fmt.Sprintf("GPIO%d is also %s; move one of them, or switch it off with false", use.Pin, first.Job)
		}
		if fault.Why != "" {
			faults = append(faults, fault)
		}
	}
	return faults
}

// checkPinSuits refuses a pin that cannot do the job, or that the display's hardware takes.
func (w Wiring) checkPinSuits(use Use) error {
	pin := use.Pin
	if err := pin.checkRange(); err != nil {
		return err
	}
	board, _ := findPreset(w.Display.Panel)
	bus, onSPI := spiBuses[w.Display.SPI]
	onSPI = onSPI && w.Display.model() != nil
	switch {
	case onSPI && (pin == bus.mosi || pin == bus.clock || pin == bus.miso || slices.Contains(bus.selects, pin)):
		return fmt.Errorf("GPIO%d belongs to the display's SPI bus, %s; choose another pin", pin, w.Display.SPI)
	case board.takes[pin] != "":
		return fmt.Errorf("the %s board takes GPIO%d for its %s; choose another pin", board.name, pin, board.takes[pin])
	case use.Role != Input && slices.Contains(board.buttons, pin):
		return fmt.Errorf("the %s board has a button on GPIO%d, which would short an output; choose another pin", board.name, pin)
	case use.Role == PWM && !slices.Contains(pwmPins, pin):
		return errors.New("a buzzer needs a pin with hardware PWM: BCM 12, 13, 18 or 19")
	}
	return nil
}

func (d Display) faults() (faults []Fault) {
	if d.Panel == "" {
		return nil
	}
	if _, known := findPreset(d.Panel); !known {
		return []Fault{unknownPanel(d.Panel)}
	}
	require := func(ok bool, key string, value any, why string) {
		if !ok {
			faults = append(faults, Fault{Key: key, Value: fmt.Sprint(value), Pin: NoPin, Why: why})
		}
	}
	require(slices.Contains([]int{0, 90, 180, 270}, d.Rotate), "display.rotate", d.Rotate, "use 0, 90, 180 or 270")
	require(d.Lag >= 0 && d.Lag <= longestLag, "display.lag", d.Lag, fmt.Sprintf("use 0s to %v", longestLag))
	if d.Panel == Framebuffer {
		require(strings.HasPrefix(path.Clean(d.Device), "/dev/"), "display.device", quote(d.Device),
			`use a framebuffer device, such as "/dev/fb0"`)
	}
	if d.IsTelevision() {
		return faults
	}
	buses := slices.Sorted(maps.Keys(spiBuses))
	require(slices.Contains(buses, d.SPI), "display.spi", quote(d.SPI), "use one of "+strings.Join(buses, ", "))
	require(d.Mode >= 0 && d.Mode <= 3, "display.mode", d.Mode, "use 0 to 3; a module without a CS pin needs 3")
	require(d.Speed >= slowestSPI && d.Speed <= fastestSPI, "display.speed", d.Speed, fmt.Sprintf("use %v to %v", slowestSPI, fastestSPI))
	require(d.DC != NoPin, "display.dc", "", fmt.Sprintf("the %s panel needs its D/C pin", d.Panel))
	return faults
}

func unknownPanel(name string) Fault {
	why := fmt.Sprintf("there is no panel %.40q; use one of %s", name, strings.Join(Panels(), ", "))
	return Fault{Key: "display.panel", Pin: NoPin, Why: why}
}
