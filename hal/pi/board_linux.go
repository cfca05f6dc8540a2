package pi

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"halligalli/hal"
	"halligalli/hal/pi/internal/console"
	"halligalli/hal/pi/internal/evdev"
	"halligalli/hal/pi/internal/pwm"
	"halligalli/hal/pi/internal/television"
)

// closers are run last to first, like deferred calls.
type closers []func() error

func (c *closers) add(f func() error) { *c = append(*c, f) }

func (c *closers) close() error {
	var errs []error
	for _, f := range slices.Backward(*c) {
		errs = append(errs, f())
	}
	return errors.Join(errs...)
}

func (h *host) openBoard(w hal.Wiring) (hal.Board, error) {
	var opened closers
	board, err := h.openParts(w, &opened)
	if err != nil {
		return hal.Board{}, errors.Join(err, opened.close())
	}
	tuneRuntime()
	board.Prioritize = shareOneCore()
	board.Close = sync.OnceValue(opened.close)
	return board, nil
}

// openParts takes the buttons first, so that a second table fails before it disturbs the running one,
// and the sound last, so that Close silences it first.
func (h *host) openParts(w hal.Wiring, opened *closers) (hal.Board, error) {
	login := console.NewLogin(h.Host)
	board := hal.Board{Clock: h.Clock, AllowLogin: login.Allow}
	var chip *chip
	if usesLines(w) {
		var err error
		if chip, err = h.findChip(); err != nil {
			return board, err
		}
		defer chip.file.Close() // requested lines outlive it
	}

	buttons, err := h.openButtons(chip, w)
	if err != nil {
		return board, err
	}
	opened.add(buttons.close)
	board.Buttons = buttons
	usb, err := evdev.Open(h.Host, login, buttons.Wake)
	if err != nil {
		return board, err
	}
	opened.add(usb.Close)
	buttons.usbReady = usb.Ready()
	if w.TakesUSB() {
		usb.Watch()
		board.USB = usb
	} else {
		board.Buttons = keyboardGuard{buttons, usb}
	}

	outputs := outputs{}
	for _, use := range withRole(w, hal.Output) {
		// The reset line is active low, and the panel is to be left alone.
		out, err := chip.openOutput(use, use.Job == "display.reset")
		if err != nil {
			return board, err
		}
		opened.add(out.close)
		outputs[use.Pin] = out
	}

	switch w.Display.Panel {
	case "":
	case hal.HDMI, hal.Framebuffer:
		screen, err := television.Open(h.Host, w.Display, login)
		if err != nil {
			return board, err
		}
		opened.add(h.withCloseTimeout(screen.Close))
		board.Screen = screen
	default:
		if board.Screen, err = h.openPanel(w.Display, outputs, opened); err != nil {
			return board, err
		}
	}

	if lamps := outputs.lamps(w); lamps != nil {
		opened.add(func() error { return lamps.Set([hal.Seats]bool{}) })
		board.Lamps = lamps
	}
	if w.Speaker != "" {
		speaker := h.startSpeaker(aplayProgram, w.Speaker)
		opened.add(speaker.Close)
		board.Speaker = speaker
	}
	if w.Buzzer != hal.NoPin {
		buzzer, err := pwm.Open(h.Host, w.Buzzer)
		if err != nil {
			return board, err
		}
		opened.add(buzzer.Close)
		board.Buzzer = buzzer
	}
	return board, nil
}

// keyboardGuard wraps the buttons of a board that has no USB buttons. It still reads the USB devices and drops their
// events, because it is during a read that a kiosk's keyboards are grabbed, so that Linux ignores their Ctrl+Alt+Del.
type keyboardGuard struct {
	hal.Buttons
	usb hal.USB
}

func (g keyboardGuard) Read(edges []hal.Edge) ([]hal.Edge, time.Duration, error) {
	edges, now, err := g.Buttons.Read(edges)
	if err == nil {
		g.usb.Read(nil)
	}
	return edges, now, err
}

// withCloseTimeout stops waiting for a screen's close after haltTimeout. The close itself continues.
func (h *host) withCloseTimeout(closeScreen func() error) func() error {
	return func() error {
		done := make(chan error, 1)
		go func() { done <- closeScreen() }()
		select {
		case err := <-done:
			return err
		case <-time.After(h.haltTimeout):
			return fmt.Errorf("display: a write has hung for %v", h.haltTimeout)
		}
	}
}

func withRole(w hal.Wiring, roles ...hal.Role) []hal.Use {
	return slices.DeleteFunc(w.Uses(), func(u hal.Use) bool { return !slices.Contains(roles, u.Role) })
}

// usesLines is false for a table of USB buttons and a television, which needs no GPIO chip.
func usesLines(w hal.Wiring) bool { return len(withRole(w, hal.Input, hal.Output)) > 0 }

func (h *host) silence(w hal.Wiring) error {
	if w.Display.IsTelevision() {
		if terminal, err := console.Open(console.NewLogin(h.Host)); err == nil {
			_ = terminal.Close()
		}
	}
	err := errors.Join(pwm.Silence(h.Host, w.Buzzer), h.turnOffLights(w))
	if w.TakesUSB() {
		err = errors.Join(err, evdev.TurnOffLamps(h.Host))
	}
	return err
}

func (h *host) turnOffLights(w hal.Wiring) error {
	chip, err := h.findChip()
	if errors.Is(err, errNoChip) {
		return nil
	}
	if err != nil {
		return err
	}
	defer chip.file.Close()
	var errs []error
	for _, use := range withRole(w, hal.Output) {
		isLight := use.Job == "display.backlight" || slices.Contains(w.Lamps[:], use.Pin)
		if !isLight || chip.checkFree(use) != nil {
			continue
		}
		out, err := chip.openOutput(use, false)
		if err == nil {
			err = out.close() // the line keeps its level
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}
