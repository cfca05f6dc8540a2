// Package pwm sounds a buzzer on the Pi's hardware PWM, through sysfs.
package pwm

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"halligalli/hal"
	"halligalli/hal/internal/square"
	"halligalli/hal/pi/internal/finding"
	"halligalli/hal/pi/internal/kernel"
)

const (
	// udev hands a channel's files to the group gpio only after they appear.
	udevTimeout = 2 * time.Second
	udevRetry   = 20 * time.Millisecond
)

// controllers gives each pin's channel, by the end of the controller's device name: up to the Pi 4,
// then on a Pi 5, whose fan has a second controller.
var controllers = map[string]map[hal.Pin]int{
	"20c000.pwm":     {12: 0, 13: 1, 18: 0, 19: 1},
	"1f00098000.pwm": {12: 0, 13: 1, 18: 2, 19: 3},
}

type channel struct {
	chip   string // its folder in sysfs
	number int
}

func (c channel) file(name string) string {
	return fmt.Sprintf("%s/pwm%d/%s", c.chip, c.number, name)
}

func findChannel(h *kernel.Host, pin hal.Pin) (channel, error) {
	for _, chip := range h.Glob("/sys/class/pwm/pwmchip*") {
		for suffix, channels := range controllers {
			if strings.HasSuffix(h.LinkName(chip+"/device"), suffix) {
				return channel{chip, channels[pin]}, nil
			}
		}
	}
	return channel{}, finding.NewError("buzzer", fmt.Sprintf("hardware PWM is off, so GPIO%d cannot sound", pin),
		finding.RunSetup+", or set sound.buzzer = false")
}

// attribute is a number in sysfs.
type attribute interface {
	io.WriterAt
	io.Closer
}

func set[N int | time.Duration](a attribute, value N) error {
	_, err := a.WriteAt(append(strconv.AppendInt(nil, int64(value), 10), '\n'), 0)
	return err
}

// Buzzer is a PWM channel. Its tone outlives the process: only a write ends it.
type Buzzer struct {
	mu           sync.Mutex // so that no note starts after Close has silenced it
	period, duty attribute
}

// Open starts the pin's channel, silent.
func Open(h *kernel.Host, pin hal.Pin) (*Buzzer, error) {
	c, err := findChannel(h, pin)
	if err != nil {
		return nil, err
	}
	deadline := h.Clock.Now() + udevTimeout
	for {
		z, err := startChannel(h, c)
		if err == nil {
			return z, nil
		}
		waitsForUdev := errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist)
		if !waitsForUdev || h.Clock.Now() >= deadline {
			return nil, finding.CannotUse("buzzer", c.chip, "gpio", err)
		}
		h.Clock.Sleep(udevRetry)
	}
}

// startChannel leaves the channel enabled and silent, whatever state it was in.
func startChannel(h *kernel.Host, c channel) (*Buzzer, error) {
	if err := h.WriteInt(c.chip+"/export", c.number); err != nil && !errors.Is(err, unix.EBUSY) {
		return nil, err
	}
	// While the period is 0 the kernel refuses every other write.
	if h.Read(c.file("period")) == "0" {
		if err := h.WriteInt(c.file("period"), int(time.Millisecond)); err != nil {
			return nil, err
		}
	}
	if err := h.WriteInt(c.file("duty_cycle"), 0); err != nil {
		return nil, err
	}
	if err := h.WriteInt(c.file("enable"), 1); err != nil {
		return nil, err
	}
	period, err := h.Open(c.file("period"), os.O_WRONLY)
	if err != nil {
		return nil, err
	}
	duty, err := h.Open(c.file("duty_cycle"), os.O_WRONLY)
	if err != nil {
		return nil, errors.Join(err, period.Close())
	}
	return &Buzzer{period: period, duty: duty}, nil
}

// Tone implements hal.Buzzer.
func (z *Buzzer) Tone(hz, volume int) error {
	period, duty, err := square.Wave(hz, volume)
	if err != nil {
		return err
	}
	z.mu.Lock()
	defer z.mu.Unlock()
	// Clear the duty cycle first, because the kernel refuses a period that is shorter than it.
	err = set(z.duty, 0)
	if err == nil && duty > 0 {
		err = set(z.period, period)
	}
	if err == nil && duty > 0 {
		err = set(z.duty, duty)
	}
	if err != nil {
		return fmt.Errorf("buzzer: %w", err)
	}
	return nil
}

// Close silences the buzzer.
func (z *Buzzer) Close() error {
	z.mu.Lock()
	defer z.mu.Unlock()
	return errors.Join(set(z.duty, 0), z.duty.Close(), z.period.Close())
}

// Silence ends a tone that a crashed process has left on.
func Silence(h *kernel.Host, pin hal.Pin) error {
	c, err := findChannel(h, pin)
	hasChannel := err == nil && pin != hal.NoPin
	duty := h.Read(c.file("duty_cycle"))
	if !hasChannel || duty == "" || duty == "0" {
		return nil
	}
	if err := h.WriteInt(c.file("duty_cycle"), 0); err != nil {
		return finding.CannotUse("buzzer", c.chip, "gpio", err)
	}
	return nil
}

// Inspect says whether Open could use the pin, without changing anything.
func Inspect(h *kernel.Host, pin hal.Pin) finding.Finding {
	c, err := findChannel(h, pin)
	if err == nil {
		if denied := h.Probe(c.chip+"/export", os.O_WRONLY); denied != nil {
			err = finding.CannotUse("buzzer", c.chip, "gpio", denied)
		}
	}
	return finding.Of("buzzer", fmt.Sprintf("GPIO%d is channel %d of %s", pin, c.number, c.chip), err)
}
