// Package panel drives the colour TFT controllers that speak MIPI DCS over four-wire SPI.
// One table, in models.go, holds all that differs between them.
package panel

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"time"

	"periph.io/x/conn/v3/physic"
)

const (
	cmdNothing     = 0x00
	cmdSoftReset   = 0x01
	cmdSleepIn     = 0x10
	cmdSleepOut    = 0x11
	cmdInvertOff   = 0x20
	cmdInvertOn    = 0x21
	cmdDisplayOff  = 0x28
	cmdDisplayOn   = 0x29
	cmdColumns     = 0x2A
	cmdRows        = 0x2B
	cmdWrite       = 0x2C
	cmdAddressMode = 0x36
	cmdPixelFormat = 0x3A

	addressMirrored = 0x40
	addressBGR      = 0x08
	format16Bits    = 0x55
	format18Bits    = 0x66
)

const (
	resetPulse   = 10 * time.Millisecond
	commandPause = 5 * time.Millisecond   // after going to sleep or waking, before any command
	settleTime   = 120 * time.Millisecond // after a reset, and between going to sleep and waking

	// Settings are sent slowly: a corrupted pixel is gone with the next picture, but a corrupted setting stays.
	settingsSpeed = 10 * physic.MegaHertz
	// batchBytes is how much is converted before it is sent. It holds a card of the six-player table.
	batchBytes = 32 << 10
)

var errClosed = errors.New("the panel is closed")

// Port is an SPI bus that sends words of 8 bits, the high bit first.
type Port interface {
	fmt.Stringer
	SetMode(mode int) error
	SetSpeed(physic.Frequency) error
	// Send returns when the last byte is out. The chip select may rise between any two.
	Send([]byte) error
}

// Pin is an output.
type Pin interface {
	Set(high bool) error
}

// Clock times the chip's waits.
type Clock interface {
	Now() time.Duration
	Sleep(time.Duration)
}

// Wires connect the chip. Reset and Backlight are nil where they are not fitted.
type Wires struct {
	Port                 Port
	DC, Reset, Backlight Pin
	Clock                Clock
}

// Settings choose the model and fit it to the glass at hand.
type Settings struct {
	Model       Model
	Speed       physic.Frequency
	Mode        int
	Rotate      int
	Invert, BGR bool
}

// Panel is one chip. Its methods are serialized, so Close may come from another goroutine.
type Panel struct {
	settings Settings
	wires    Wires
	rotation Rotation

	// busy is a lock. It is a channel because testing/synctest stops its clock while a goroutine waits for a
	// mutex, and the holder of this lock sleeps.
	busy     chan struct{}
	closed   bool
	awake    bool
	settleAt time.Duration // when the chip may next change between asleep and awake
	pixels   [batchBytes]byte
	message  [32]byte // a command or its parameters
}

// New sets the port up and sends nothing.
func New(wires Wires, settings Settings) (*Panel, error) {
	if err := errors.Join(wires.Port.SetMode(settings.Mode), wires.Port.SetSpeed(settings.Speed)); err != nil {
		return nil, wrap(err)
	}
	rotation := Rotation{Glass: settings.Model.Glass, Degrees: settings.Rotate}
	return &Panel{settings: settings, wires: wires, rotation: rotation, busy: make(chan struct{}, 1)}, nil
}

func (p *Panel) lock()   { p.busy <- struct{}{} }
func (p *Panel) unlock() { <-p.busy }

func (p *Panel) String() string { return fmt.Sprintf("panel on %v", p.wires.Port) }

// ColorModel is RGBA; the glass keeps the top five or six bits of each colour.
func (p *Panel) ColorModel() color.Model { return color.RGBAModel }

// Bounds is the upright picture.
func (p *Panel) Bounds() image.Rectangle { return p.rotation.Bounds() }

// Reset sets the chip up from nothing and leaves the glass dark.
func (p *Panel) Reset() error {
	return p.configure(func() error {
		if err := p.light(false); err != nil {
			return err
		}
		if err := p.restart(); err != nil {
			return err
		}
		p.awake = false
		p.settleAt = p.wires.Clock.Now() + settleTime
		return p.setUp(settleTime)
	})
}

// Refresh sends the same settings as Reset, without the reset. A chip that has kept its settings shows no
// change. A chip that has lost them wakes with its display off, and stays dark until Reveal.
func (p *Panel) Refresh() error {
	return p.configure(func() error { return p.setUp(commandPause) })
}

// Reveal lights the glass.
func (p *Panel) Reveal() error {
	return p.configure(func() error {
		if err := p.send(cmdDisplayOn); err != nil {
			return err
		}
		return p.light(true)
	})
}

// Halt darkens the glass and puts the chip to sleep.
func (p *Panel) Halt() error { return p.configure(p.halt) }

// Close halts the chip and releases the wires: later calls fail without touching them.
func (p *Panel) Close() error {
	err := p.Halt()
	p.lock()
	defer p.unlock()
	p.closed = true
	return err
}

// configure runs steps with the bus slowed down.
func (p *Panel) configure(steps func() error) error {
	p.lock()
	defer p.unlock()
	if p.closed {
		return wrap(errClosed)
	}
	err := p.wires.Port.SetSpeed(min(p.settings.Speed, settingsSpeed))
	if err == nil {
		err = steps()
	}
	return wrap(errors.Join(err, p.wires.Port.SetSpeed(p.settings.Speed)))
}

// restart prefers the reset pin, since the reset command leaves some ST7789 chips black.
func (p *Panel) restart() error {
	if p.wires.Reset == nil {
		return p.send(cmdSoftReset)
	}
	// A module without a chip select needs mode 3, and counts clock edges from its reset. The clock line
	// may idle low until the first transfer, and its rise must not be counted as a bit.
	if p.settings.Mode == 3 {
		if err := p.send(cmdNothing); err != nil {
			return err
		}
	}
	if err := p.wires.Reset.Set(false); err != nil {
		return err
	}
	p.wires.Clock.Sleep(resetPulse)
	return p.wires.Reset.Set(true)
}

func (p *Panel) setUp(wakingTime time.Duration) error {
	if !p.awake {
		p.settle()
	}
	if err := p.sendAll(p.settings.Model.tuning); err != nil {
		return err
	}
	if err := p.setAwake(true, wakingTime); err != nil {
		return err
	}
	format := byte(format16Bits)
	if p.settings.Model.PixelBytes == 3 {
		format = format18Bits
	}
	var address byte
	if p.settings.Model.mirrored {
		address |= addressMirrored
	}
	if p.settings.BGR {
		address |= addressBGR
	}
	inversion := byte(cmdInvertOff)
	if p.settings.Invert {
		inversion = cmdInvertOn
	}
	return p.sendAll([][]byte{{cmdPixelFormat, format}, {cmdAddressMode, address}, {inversion}})
}

func (p *Panel) halt() error {
	if err := p.light(false); err != nil || !p.awake {
		return err
	}
	if err := p.send(cmdDisplayOff); err != nil {
		return err
	}
	p.settle()
	return p.setAwake(false, commandPause)
}

func (p *Panel) setAwake(awake bool, wait time.Duration) error {
	command := byte(cmdSleepIn)
	if awake {
		command = cmdSleepOut
	}
	if err := p.send(command); err != nil {
		return err
	}
	p.awake = awake
	p.settleAt = p.wires.Clock.Now() + settleTime
	p.wires.Clock.Sleep(wait)
	return nil
}

func (p *Panel) settle() {
	if wait := p.settleAt - p.wires.Clock.Now(); wait > 0 {
		p.wires.Clock.Sleep(wait)
	}
}

func (p *Panel) light(on bool) error {
	if p.wires.Backlight == nil {
		return nil
	}
	return p.wires.Backlight.Set(on)
}

func (p *Panel) sendAll(commands [][]byte) error {
	for _, c := range commands {
		if err := p.send(c[0], c[1:]...); err != nil {
			return err
		}
	}
	return nil
}

// send leaves D/C high, ready for pixels.
func (p *Panel) send(command byte, parameters ...byte) error {
	if err := p.wires.DC.Set(false); err != nil {
		return err
	}
	p.message[0] = command
	if err := p.wires.Port.Send(p.message[:1]); err != nil {
		return err
	}
	if err := p.wires.DC.Set(true); err != nil || len(parameters) == 0 {
		return err
	}
	// The copy keeps the caller's parameters off the heap.
	return p.wires.Port.Send(p.message[:copy(p.message[:], parameters)])
}

func wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("display: %w", err)
}
