package widget

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/palette"
	"halligalli/engine"
)

// Sum adds up cards, as in 3 + 2 = 5, and ends with a drawing of what was counted.
func (r *Row) Sum(cards []engine.Card, counted art.ID, c palette.Color) {
	total := 0
	for i, card := range cards {
		if i > 0 {
			r.operator("+", c)
		}
		r.Count(int(card.Count), c)
		total += int(card.Count)
	}
	if len(cards) > 1 {
		r.operator("=", c)
		r.Count(total, c)
	}
	r.x += r.gap() / 2
	Icon(r.f, counted, r.Square(15), 0)
}

func (r *Row) operator(sign string, c palette.Color) {
	r.x += r.gap() / 3
	r.Text(sign, c)
	r.x += r.gap() / 3
}

// ThenRing adds an arrow and a bell. The bell is struck out if ring is false.
func (r *Row) ThenRing(ring bool) {
	if ring {
		r.Icon(art.Arrow, palette.Good)
		Icon(r.f, art.Bell, r.Square(26), 0)
		return
	}
	r.Icon(art.Arrow, palette.Bad)
	NoBell(r.f, r.Square(26))
}

// Ruling adds a tick for a right ring, or a struck-out bell for a wrong ring. A cross would seem to mark
// the sum beside it as wrong.
func (r *Row) Ruling(right bool) {
	r.Space()
	if right {
		TickOrCross(r.f, true, r.Square(15))
	} else {
		NoBell(r.f, r.Square(17))
	}
}

// NoBell is a bell inside a "forbidden" sign.
func NoBell(f *Frame, box image.Rectangle) {
	Icon(f, art.Bell, box.Inset(box.Dx()/7), 0)
	Icon(f, art.Forbidden, box, palette.Bad)
}
