package sim

import (
	"errors"
	"slices"
	"time"

	"halligalli/hal"
	"halligalli/hal/internal/square"
)

// Tone is the wave on the buzzer's pin from At on: high for Duty of each Period. Duty 0 is silence.
type Tone struct {
	At, Period, Duty time.Duration
}

// Tone is what the buzzer sounds now.
func (b *Board) Tone() Tone {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.tone
}

// Lit says which lamps are on, seat 1 first.
func (b *Board) Lit() [hal.Seats]bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.lit
}

type buzzer struct{ board *Board }

func (z buzzer) Tone(hz, volume int) error {
	period, duty, err := square.Wave(hz, volume)
	if err != nil {
		return err
	}
	b := z.board
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.buzzerBroken {
		return errors.New("simulated fault: the buzzer failed")
	}
	if period != b.tone.Period || duty != b.tone.Duty {
		b.tone = Tone{At: b.Clock.Now(), Period: period, Duty: duty}
		b.notify(func(c *Changes) { c.addTone(b.tone) })
	}
	return nil
}

type speaker struct{ board *Board }

func (s speaker) Play(samples []int16) error {
	s.board.mu.Lock()
	defer s.board.mu.Unlock()
	s.board.notify(func(c *Changes) { c.Played, c.Samples = true, slices.Clone(samples) })
	return nil
}

type lamps struct {
	board  *Board
	wiring hal.Wiring
}

func (l lamps) Set(lit [hal.Seats]bool) error {
	for i := range lit {
		lit[i] = lit[i] && l.wiring.HasLamp(i+1)
	}
	l.board.mu.Lock()
	l.board.litPins = lit
	l.board.mu.Unlock()
	l.board.showLamps()
	return nil
}

// showLamps brings Lit up to date with the pins and the USB keys.
func (b *Board) showLamps() {
	b.mu.Lock()
	defer b.mu.Unlock()
	lit := b.switches.litKeys()
	for i := range lit {
		lit[i] = lit[i] || b.litPins[i]
	}
	if lit != b.lit {
		b.lit = lit
		b.notify(func(c *Changes) { c.LampsChanged = true })
	}
}
