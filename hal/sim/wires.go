package sim

import (
	"errors"
	"fmt"
	"time"

	"periph.io/x/conn/v3"
	"periph.io/x/conn/v3/physic"
	"periph.io/x/conn/v3/spi"
)

const spidevBuffer = 4096

// pin is an output that leads to the chip.
type pin struct {
	board *Board
	drive func(high bool)
}

func (p pin) Set(high bool) error {
	p.board.mu.Lock()
	defer p.board.mu.Unlock()
	p.drive(high)
	return nil
}

// port is spidev with the chip behind it. Only the driver uses it, one call at a time.
type port struct {
	board        *Board
	chip         *chip
	mode         spi.Mode
	speed, limit physic.Frequency
}

func (p *port) String() string      { return "simulated SPI" }
func (p *port) Duplex() conn.Duplex { return conn.Full }

func (p *port) Connect(speed physic.Frequency, mode spi.Mode, _ int) (spi.Conn, error) {
	p.speed, p.limit, p.mode = speed, speed, mode
	return p, nil
}

func (p *port) LimitSpeed(limit physic.Frequency) error {
	p.limit = limit
	return nil
}

func (p *port) TxPackets([]spi.Packet) error { return errors.ErrUnsupported }

func (p *port) Tx(w, _ []byte) error {
	if len(w) == 0 || len(w) > spidevBuffer {
		return fmt.Errorf("spidev takes 1 to %d bytes, not %d", spidevBuffer, len(w))
	}
	// The chip samples on the rising edge of the clock.
	if p.mode != spi.Mode3 && (p.mode != spi.Mode0 || p.chip.noChipSelect) {
		return fmt.Errorf("the simulated chip cannot read SPI mode %d; change display.mode", p.mode)
	}
	start := p.board.Clock.Now()
	hertz := min(p.speed, p.limit) / physic.Hertz
	err := p.board.bus.transfer(time.Duration(len(w)) * 8 * time.Second / time.Duration(hertz))

	p.board.mu.Lock()
	defer p.board.mu.Unlock()
	if err != nil {
		p.chip.dropCommand()
		return err
	}
	if err := p.chip.receive(w, start, p.board.Clock.Now()); err != nil {
		return fmt.Errorf("the simulated chip refuses: %w", err)
	}
	return nil
}
