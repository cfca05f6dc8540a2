package realtime

import (
	periph "periph.io/x/conn/v3/display"

	"halligalli/firmware/internal/run/screen"
	"halligalli/hal"
)

// replaceScreen starts the picture again on another screen. The table need not know: people see the old
// picture until the new one is whole, and a card waits until then.
func (p *painter) replaceScreen(next periph.Drawer) {
	p.board.Screen = next
	p.device = screen.New(next)
	p.fitRenderer()
	p.viewChanged = true
}

// stripSize is how many pixels the present screen takes in about a millisecond.
func (p *painter) stripSize() int {
	if _, isWindow := p.board.Screen.(hal.Window); isWindow {
		return memoryStripPixels
	}
	return p.stripPixels
}
