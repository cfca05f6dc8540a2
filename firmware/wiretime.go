package firmware

import (
	"fmt"
	"time"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/disk/config"
	"halligalli/firmware/internal/game/match"
)

// checkWireTime refuses an SPI speed so low that no card would reach the screen in time to count.
func checkWireTime(c config.Config) error {
	var duel viewdata.View
	duel.Seats[0].Player, duel.Seats[1].Player = viewdata.Human, viewdata.Human
	screen := c.Wiring.Display
	largest := display.CardWindow(screen.Size(), duel, 1)
	takes := screen.WireTime(largest.Dx() * largest.Dy())
	if takes > match.PaintLimit {
		return fmt.Errorf("%s: display.speed: at %v a card takes %v, but it must be on the screen within %v; raise the speed",
			c.Path, screen.Speed, takes.Round(time.Millisecond), match.PaintLimit)
	}
	return nil
}
