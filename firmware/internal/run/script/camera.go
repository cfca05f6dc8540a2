package script

import (
	"bytes"
	"image/png"
	"os"
	"time"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/run/realtime"
	"halligalli/firmware/internal/run/screen"
	"halligalli/hal"
	"halligalli/hal/sim"
)

// The camera takes shots of the simulated panel, so a picture has been through the panel's driver,
// the wire and the chip. It has a clock of its own: painting takes none of the script's time.
type camera struct {
	wiring hal.Wiring
	board  *sim.Board
	device *screen.Device
	screen *display.Screen
}

func (c *camera) shoot(view viewdata.View, now time.Duration, file string) error {
	if c.board == nil {
		board, err := sim.New(c.wiring, new(sim.VirtualClock))
		if err != nil {
			return err
		}
		c.board = board
		c.device = screen.New(board.Screen)
		c.screen = c.device.Kind().NewScreen()
	}
	if err := realtime.Paint(c.device, c.screen, view, now); err != nil {
		return err
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, c.board.Picture()); err != nil {
		return err
	}
	return os.WriteFile(file, picture.Bytes(), 0o644)
}
