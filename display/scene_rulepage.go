package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// drawRulePage shows the whole rule in pictures. The words are for those who read it out.
// The bar lists the players, because people can still join.
func drawRulePage(f *widget.Frame, g goal, players *seats, isSprint bool, countdown viewdata.Span) {
	page := layout.Pad(f.Table, f.Px(6), f.Px(3))
	top := layout.CutTop(&page, f.Px(46))
	widget.Countdown(f, countdown, layout.CutRight(&top, f.Px(36)), palette.Gold)
	f.Text(f.Words.Say(g.phrases().rule), layout.Pad(top, f.Px(4), f.Px(1)), paint.Style{Size: f.Px(17), Color: palette.White, Wrap: true})
	if isSprint {
		line := layout.Pad(layout.CutBottom(&page, f.Px(32)), f.Px(3), 0)
		widget.Icon(f, art.Watch, layout.CutLeft(&line, f.Px(28)).Inset(f.Px(2)), palette.Gold)
		f.Text(f.Words.Say("rule-page.sprint"), line, paint.Style{Size: f.Px(12), Color: palette.Gold, Wrap: true})
	}

	drawExamples(f, page, g.pictures())

	f.Plate(f.Bar, 0, palette.Night)
	widget.InRow(f, f.Bar.Inset(f.Px(4)), f.Px(16), paint.Centre, func(r *widget.Row) {
		r.Icon(art.Tap, palette.Gold)
		r.Picture(art.Bell)
		r.Text(f.Words.Say("rule-page.start"), palette.Gold)
		for i := range players {
			if players[i].Player == viewdata.Human {
				r.Badge(i + 1)
			}
		}
	})
}

// drawExamples shows what to ring at on green, above what not to ring at on red.
func drawExamples(f *widget.Frame, page image.Rectangle, pictures *goalPictures) {
	// All examples have one size. They stand in as many columns as make it largest.
	var bestColumns, bestSize int
	for _, columns := range [...]int{1, 2, 4} {
		start := f.Mark()
		size := drawPanels(f, page, pictures, columns, page.Dy())
		f.Rewind(start)
		if size > bestSize {
			bestColumns, bestSize = columns, size
		}
	}
	drawPanels(f, page, pictures, max(1, bestColumns), bestSize)
}

// drawPanels sets the examples in at most that size, and returns the smallest size that any of them needed.
func drawPanels(f *widget.Frame, page image.Rectangle, pictures *goalPictures, columns, size int) int {
	rings := examplePanel{pictures.rings, min(columns, len(pictures.rings)), true}
	waits := examplePanel{pictures.waits, min(columns, len(pictures.waits)), false}
	top := layout.CutTop(&page, page.Dy()*rings.rows()/(rings.rows()+waits.rows()))
	size = rings.draw(f, top, size)
	return waits.draw(f, page, size)
}

// An examplePanel is a plate of examples that ends with a bell, which is struck out if ring is false.
type examplePanel struct {
	examples []example
	columns  int
	ring     bool
}

func (p examplePanel) rows() int { return (len(p.examples) + p.columns - 1) / p.columns }

func (p examplePanel) draw(f *widget.Frame, box image.Rectangle, size int) int {
	color := palette.Bad
	if p.ring {
		color = palette.Good
	}
	box = layout.Pad(box, 0, f.Px(2))
	f.Plate(box, f.Px(12), color)
	box = box.Inset(f.Px(2))
	sign := widget.Disc(f, layout.CutRight(&box, box.Dx()/7).Inset(f.Px(2)), palette.Paper)
	if p.ring {
		widget.Icon(f, art.Bell, sign.Inset(sign.Dx()/9), 0)
	} else {
		widget.NoBell(f, sign.Inset(sign.Dx()/16))
	}
	for i, e := range p.examples {
		tile := layout.Cell(box, p.columns, p.rows(), i).Inset(f.Px(2))
		f.Plate(tile, f.Px(8), palette.Paper)
		tile = layout.Pad(tile, f.Px(3), f.Px(2))
		widget.InRow(f, tile, min(size, max(paint.Smallest, tile.Dy()*2/7)), paint.Centre, func(r *widget.Row) {
			e.add(r, palette.Ink)
			size = r.Size()
		})
	}
	return size
}
