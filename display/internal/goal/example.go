package goal

import (
	"image"
	"strconv"
	"strings"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/engine"
)

// An example is a line of cards, signs and drawings that shows a rule without words.
type example []piece

// A piece has one of its fields set.
type piece struct {
	card    engine.Card
	number  int
	sign    string
	drawing art.ID
	// column has one or two small drawings.
	column [2]art.ID
}

// exampleOf joins drawings and texts. A text has the names of cards, numbers and signs, as in "B3 + B2 = 5".
func exampleOf(parts ...any) (e example) {
	for _, part := range parts {
		if drawing, isDrawing := part.(art.ID); isDrawing {
			e = append(e, piece{drawing: drawing})
			continue
		}
		for word := range strings.FieldsSeq(part.(string)) {
			e = append(e, pieceOf(word))
		}
	}
	return e
}

func pieceOf(word string) piece {
	if number, err := strconv.Atoi(word); err == nil {
		return piece{number: number}
	}
	if word == "+" || word == "=" || word == "≠" {
		return piece{sign: word}
	}
	return piece{card: cardsOf(word)[0]}
}

// cardsOf reads names of cards. They are constants of the program, so it panics on a bad one.
func cardsOf(names string) (cards engine.Pile) {
	if err := cards.UnmarshalText([]byte(names)); err != nil {
		panic(err)
	}
	return cards
}

// addOnPaper is for a light background, and addOnPanel for a dark one.
func (e example) addOnPaper(r *widget.Row) { e.add(r, palette.Ink, palette.Ink, palette.Bad) }
func (e example) addOnPanel(r *widget.Row) { e.add(r, palette.White, palette.Gold, palette.White) }

func (e example) add(r *widget.Row, ink, iconColor, unequalColor palette.Color) {
	for _, p := range e {
		switch {
		case p.card.Count > 0:
			r.Card(p.card)
		case p.column[0] != 0:
			r.Column(p.column[0], p.column[1])
		case p.number > 0:
			r.Count(p.number, ink)
		case p.drawing != 0 && p.drawing.Tint(ink) == 0:
			r.Picture(p.drawing)
		case p.drawing != 0:
			r.Icon(p.drawing, iconColor)
		case p.sign == "≠":
			r.Text(p.sign, unequalColor)
		default:
			r.Text(p.sign, ink)
		}
	}
}

// DrawExamples shows what to ring at on green, above what not to ring at on red.
func (g *Goal) DrawExamples(f *widget.Frame, page image.Rectangle) {
	// All examples have one size. They stand in as many columns as make it largest.
	var bestColumns, bestSize int
	for _, columns := range [...]int{1, 2, 4} {
		start := f.Mark()
		size := g.drawPanels(f, page, columns, page.Dy())
		f.Rewind(start)
		if size > bestSize {
			bestColumns, bestSize = columns, size
		}
	}
	g.drawPanels(f, page, max(1, bestColumns), bestSize)
}

// drawPanels draws the examples in at most that size, and returns the smallest size that any of them needed.
func (g *Goal) drawPanels(f *widget.Frame, page image.Rectangle, columns, size int) int {
	rings := examplePanel{g.rings, min(columns, len(g.rings)), true}
	waits := examplePanel{g.waits, min(columns, len(g.waits)), false}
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
			e.addOnPaper(r)
			size = r.Size()
		})
	}
	return size
}
