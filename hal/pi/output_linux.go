package pi

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/warthog618/go-gpiocdev/uapi"
	"golang.org/x/sys/unix"

	"halligalli/hal"
	"halligalli/hal/internal/panel"
)

// output is one line. It keeps its level after close, and after a crash.
type output struct {
	host *host
	job  string

	mu     sync.Mutex
	fd     int
	high   bool
	closed bool
}

func (c *chip) openOutput(use hal.Use, high bool) (*output, error) {
	config := uapi.LineConfig{Flags: uapi.LineFlagOutput}
	config.AddAttribute(uapi.LineConfigAttribute{Attr: uapi.OutputValues(level(high)).Encode(), Mask: 1})
	fd, err := c.request([]hal.Use{use}, config)
	if err != nil {
		return nil, err
	}
	return &output{host: c.host, job: use.Job, fd: fd, high: high}, nil
}

func level(high bool) uapi.LineBitmap {
	if high {
		return 1
	}
	return 0
}

func (o *output) Set(high bool) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closed {
		return fmt.Errorf("%s: %w", o.job, fs.ErrClosed)
	}
	if high == o.high {
		return nil
	}
	if err := o.host.setValues(uintptr(o.fd), uapi.LineValues{Bits: level(high), Mask: 1}); err != nil {
		return fmt.Errorf("%s: %w", o.job, err)
	}
	o.high = high
	return nil
}

func (o *output) close() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.closed = true
	return unix.Close(o.fd)
}

type outputs map[hal.Pin]*output

// pin is nil for a part that is not fitted.
func (o outputs) pin(p hal.Pin) panel.Pin {
	if out, ok := o[p]; ok {
		return out
	}
	return nil
}

// lamps is nil if there are none.
func (o outputs) lamps(w hal.Wiring) hal.Lamps {
	var l lamps
	for i, p := range w.Lamps {
		l[i] = o[p]
	}
	if l == (lamps{}) {
		return nil
	}
	return l
}

type lamps [hal.Seats]*output

func (l lamps) Set(lit [hal.Seats]bool) (err error) {
	for i, lamp := range l {
		if lamp != nil {
			err = errors.Join(err, lamp.Set(lit[i]))
		}
	}
	return err
}
