// Package selftest tries the screen, the sound, the lamps and the buttons while a builder watches.
package selftest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/run/screen"
	"halligalli/firmware/internal/run/usb"
	"halligalli/hal"
	"halligalli/sounds"
)

// selftest tries one part after the other. A part that fails does not stop the tests of the others.
type selftest struct {
	ctx   context.Context
	out   io.Writer
	board hal.Board
	config.Config
	usb *usb.Buttons // nil for a board without USB
	// firstEdges were read before the test of the buttons began.
	firstEdges []hal.Edge
	screen     *screen.Device
	pattern    *testPattern // nil once the screen has failed
}

// Run shows the test pattern, plays tones and lights the lamps. Then it shows the buttons live
// until ctx ends or buttonsFor has passed, where 0 means no limit. The error has the faults that a program can detect.
func Run(ctx context.Context, out io.Writer, board hal.Board, c config.Config, learned usb.Learned, buttonsFor time.Duration) error {
	s := &selftest{ctx: ctx, out: out, board: board, Config: c, screen: screen.New(board.Screen)}
	if s.Settings.Options.Volume == 0 || s.Settings.Options.Mute {
		s.say("The config silences the table (sound.volume, sound.mute). This test sounds all the same.\n")
		s.Settings.Options.Volume = config.Default().Settings.Options.Volume
	}
	s.attachUSB(learned)
	return errors.Join(s.testScreen(), s.testBuzzer(), s.testSpeaker(), s.testLamps(), s.testButtons(buttonsFor))
}

func (s *selftest) say(format string, args ...any) { fmt.Fprintf(s.out, format+"\n", args...) }

// pause is skipped after Ctrl-C.
func (s *selftest) pause(d time.Duration) {
	if s.ctx.Err() == nil {
		s.board.Clock.Sleep(d)
	}
}

const panelAdvice = `  You should see white words on black, in a whole white frame, with TOP at the top.
  Otherwise set this under [display] in the config, and run the test again:
    Black words on white           invert = %t
    RED is blue and BLUE is red    bgr = %t
    Another edge is on top         the rotate that is written along that edge
    Frame cut off, or mirrored     panel: the chip is not the one named
    Speckles or stripes            speed = "%v", or shorter wires
    All white                      check CS, DC, SDI, SCK and RESET; then panel; without a CS pin, mode = 3
    All dark                       check VCC, GND and LED`

func (s *selftest) testScreen() error {
	d := s.Wiring.Display
	size := s.screen.Size()
	s.say("Screen, %dx%d", size.X, size.Y)
	switch d.Panel {
	case hal.HDMI:
		s.say("  You should see white words on black. The television may cut off the white frame; the game leaves room for that.")
	case hal.Framebuffer, "":
		s.say("  You should see a whole white frame. If it is cut off, switch off the television's overscan.")
	default:
		s.say(panelAdvice, !d.Invert, !d.BGR, d.Speed/2)
	}
	pattern, err := newTestPattern(size, d)
	if err != nil {
		return err
	}
	for b := range hal.Button(hal.ButtonCount) {
		if s.hasButton(b) {
			pattern.showButton(b, false, false)
		}
	}
	if err := s.screen.Show(func() error { return s.screen.Draw(pattern.RGBA) }); err != nil {
		return fmt.Errorf("the screen failed: %w", err)
	}
	s.pattern = pattern
	return nil
}

func (s *selftest) testBuzzer() error {
	if s.board.Buzzer == nil {
		return nil
	}
	s.say("\nBuzzer, on header pin %d\n  You should hear three clear notes, each higher than the last.\n"+
		"  One pitch three times, or a rasp, is an active buzzer: fit a passive one.\n"+
		"  Silence: check the transistor's legs, and that halligalli doctor finds no fault.", s.Wiring.Buzzer.Header())
	var err error
	for _, hz := range []int{1047, 1568, 2637} {
		err = errors.Join(err, s.board.Buzzer.Tone(hz, s.Settings.Options.Volume))
		s.pause(400 * time.Millisecond)
		err = errors.Join(err, s.board.Buzzer.Tone(0, 0))
		if err != nil {
			s.board.Buzzer = nil
			return fmt.Errorf("the buzzer failed: %w", err)
		}
		s.pause(100 * time.Millisecond)
	}
	return nil
}

func (s *selftest) testSpeaker() error {
	if s.board.Speaker == nil {
		return nil
	}
	s.say("\nSpeaker, %s\n  You should hear a desk bell twice. Otherwise take another name from: aplay -L", s.Wiring.Speaker)
	bell := sounds.Bell.Samples(hal.SampleRate)
	for i, sample := range bell {
		bell[i] = int16(int(sample) * s.Settings.Options.Volume / 100)
	}
	for range 2 { // if aplay fails on the first sound, the second one reports it
		if err := s.board.Speaker.Play(bell); err != nil {
			return fmt.Errorf("the speaker failed: %w", err)
		}
		s.pause(2 * time.Second) // a television delays its first sound by a second
	}
	return nil
}

func (s *selftest) testLamps() error {
	places := s.lampLocations()
	if places == [hal.Seats]string{} {
		return nil
	}
	s.say("\nLamps\n  Each should light alone, for a second.")
	for i, place := range places {
		if place == "" {
			continue
		}
		s.say("  lamp %d, %s", i+1, place)
		var lit [hal.Seats]bool
		lit[i] = true
		err := s.board.Lamps.Set(lit)
		s.pause(time.Second)
		err = errors.Join(err, s.board.Lamps.Set([hal.Seats]bool{}))
		if err != nil {
			return fmt.Errorf("lamp %d failed: %w", i+1, err)
		}
	}
	return nil
}
