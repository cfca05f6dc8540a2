package sim

import (
	"image"

	"periph.io/x/conn/v3/display"

	"halligalli/hal"
)

// window is a hal.Window. Watchers hear of what is drawn only at Show, so that they get whole frames.
type window struct {
	*television
	drawn Changes
}

func (w *window) Draw(dst image.Rectangle, src image.Image, from image.Point) error {
	return w.draw(dst, src, from, w.drawn.addRegion)
}

func (w *window) Show() {
	w.board.show(w.television)
	w.board.mu.Lock()
	defer w.board.mu.Unlock()
	for _, r := range w.drawn.Regions {
		w.board.screenChanged(w.television, r)
	}
	w.drawn.Regions = w.drawn.Regions[:0]
}

// returningPanel is the wiring's panel, which people see again as soon as it has been revealed.
type returningPanel struct {
	hal.Panel
	board *Board
	chip  *chip
}

func (p returningPanel) Reveal() error {
	err := p.Panel.Reveal()
	p.board.show(p.chip)
	return err
}

// UseWindow offers a window of that size through Replacements, or the wiring's own screen if the size is zero.
// Picture stays that of the present screen until the new screen has been drawn and shown.
func (b *Board) UseWindow(size image.Point) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if size == b.windowSize {
		return
	}
	b.windowSize = size
	next := b.ownScreen
	if size != (image.Point{}) {
		next = &window{television: b.newTelevision(size)}
	}
	select {
	case <-b.replacements: // nobody has taken the previous offer
	default:
	}
	b.replacements <- next
}

// show makes a screen the one that people see.
func (b *Board) show(view viewer) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.view == view {
		return
	}
	b.view = view
	b.notify(func(c *Changes) { c.Regions = []image.Rectangle{view.bounds()} })
}

// windows is the Board's state for UseWindow.
type windows struct {
	replacements chan display.Drawer
	ownScreen    display.Drawer
	// windowSize is the size of the latest UseWindow.
	windowSize image.Point
}
