package sim

import (
	"fmt"
	"slices"
	"time"

	"periph.io/x/conn/v3/physic"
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
	board *Board
	chip  *chip
	mode  int
	speed physic.Frequency
}

func (p *port) String() string { return "simulated SPI" }

func (p *port) SetMode(mode int) error {
	p.mode = mode
	return nil
}

func (p *port) SetSpeed(speed physic.Frequency) error {
	p.speed = speed
	return nil
}

// Send cuts the bytes into transfers, as spidev needs.
func (p *port) Send(bytes []byte) error {
	for w := range slices.Chunk(bytes, spidevBuffer) {
		if err := p.transfer(w); err != nil {
			return err
		}
	}
	return nil
}

func (p *port) transfer(w []byte) error {
	// The chip samples on the rising edge of the clock.
	if p.mode != 3 && (p.mode != 0 || p.chip.noChipSelect) {
		return fmt.Errorf("the simulated chip cannot read SPI mode %d; change display.mode", p.mode)
	}
	start := p.board.Clock.Now()
	hertz := p.speed / physic.Hertz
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
