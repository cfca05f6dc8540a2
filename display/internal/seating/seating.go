// Package seating shares the table among the seats in play, so that cards are large and near their bells.
package seating

import (
	"image"
	"math"

	"halligalli/display/internal/layout"
	"halligalli/engine"
)

// Place is a seat's part of the table. Window and Side lie apart, inside Mat.
type Place struct {
	Mat image.Rectangle
	// Window is what a flip sends to the panel. Its size decides when a card counts, so a seed's game
	// depends on it. It holds the Card and, unless the Side is a row long enough for it, the Name.
	Window, Card, Name image.Rectangle
	// Side is a row or a column, of the draw Pile and the seat's Marks.
	Side, Pile, Marks image.Rectangle
	// Turned says that the player sees the place from behind the screen's top edge.
	Turned bool
}

// Places has a Place for each seat in play.
type Places [engine.MaxSeats]Place

// Of is the Place of a seat, counted from 1. It is empty for any other number.
func (p *Places) Of(seat int) Place {
	if seat < 1 || seat > len(p) {
		return Place{}
	}
	return p[seat-1]
}

// spacing is in pixels.
type spacing struct {
	// Gap lies between mats, Rim between a mat's edge and what is on it, and Stack under a card.
	Gap, Rim, Stack int
	// Side is the least thickness of Place.Side.
	Side int
	// Name is the height of Place.Name, and Long the length of a Side that has room for the name itself.
	Name, Long int
}

// spot is a position on the table, from -1 to 1 each way.
type spot struct{ x, y float32 }

// bells is where each seat's player sits.
var bells = [engine.MaxSeats]spot{{0, 1}, {-1, 0.6}, {-1, -0.6}, {0, -1}, {1, -0.6}, {1, 0.6}}

// Far reports whether a seat's player sits behind the top edge of a screen that lies flat.
func Far(seat int) bool { return bells[seat-1].y < 0 }

// plan is a grid and, clockwise, the spots on it. Along an axis with one cell, a mat only leans that way.
type plan struct {
	columns, rows int
	spots         []spot
}

var plans = [engine.MaxSeats + 1][]plan{
	1: {{1, 1, []spot{{0, 1}}}},
	2: {
		{2, 1, []spot{{1, 1}, {-1, 1}}}, {2, 1, []spot{{1, -1}, {-1, -1}}},
		{2, 1, []spot{{1, 1}, {-1, -1}}}, {2, 1, []spot{{1, -1}, {-1, 1}}},
		{1, 2, []spot{{0, 1}, {0, -1}}},
	},
	3: {
		{3, 1, []spot{{0, 1}, {-1, -1}, {1, -1}}}, {3, 1, []spot{{1, 1}, {-1, 1}, {0, -1}}},
		{2, 2, []spot{{0, 1}, {-1, -1}, {1, -1}}}, {2, 2, []spot{{1, 1}, {-1, 1}, {0, -1}}},
	},
	4: {{2, 2, []spot{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}}},
	5: {
		{3, 2, []spot{{0, 1}, {-1, 1}, {-0.5, -1}, {0.5, -1}, {1, 1}}},
		{3, 2, []spot{{0.5, 1}, {-0.5, 1}, {-1, -1}, {0, -1}, {1, -1}}},
		{2, 3, []spot{{0, 1}, {-1, 0}, {-1, -1}, {1, -1}, {1, 0}}},
		{2, 3, []spot{{1, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, 0}}},
	},
	6: {
		{3, 2, []spot{{0, 1}, {-1, 1}, {-1, -1}, {0, -1}, {1, -1}, {1, 1}}},
		{2, 3, []spot{{-1, 1}, {-1, 0}, {-1, -1}, {1, -1}, {1, 0}, {1, 1}}},
	},
}

// Arrange places the taken seats on the table, clockwise. All cards have one size.
func Arrange(m *layout.Metrics, taken, turned [engine.MaxSeats]bool) (places Places) {
	table, space := m.Table, spacing{Gap: m.Px(3), Rim: m.Px(3) + m.Px(2), Stack: m.Px(2), Side: m.Px(38), Name: m.Px(17), Long: m.Px(200)}
	seats := make([]int, 0, engine.MaxSeats)
	for i, is := range taken {
		if is {
			seats = append(seats, i)
		}
	}
	var best plan
	var first int
	var most float32
	for _, p := range plans[len(seats)] {
		card, _ := p.cardFor(p.mat(table, space), space)
		for turn := range seats {
			if score := worth(card) / (1 + 0.08*p.strain(seats, turn)); best.spots == nil || score > most {
				best, first, most = p, turn, score
			}
		}
	}
	for i, seat := range seats {
		places[seat] = best.place(table, best.spots[(first+i)%len(seats)], space)
		places[seat].Turned = turned[seat]
		places[seat].divideSide()
	}
	return places
}

// strain is how far the seats are from their bells if the first takes the spot numbered turn.
func (p plan) strain(seats []int, turn int) float32 {
	var sum float32
	for i, seat := range seats {
		at := p.spots[(turn+i)%len(seats)]
		dx, dy := at.x-bells[seat].x, at.y-bells[seat].y
		sum += dx*dx + dy*dy
		if seat == 0 && at.y < 1 {
			sum += 100
		}
	}
	return sum / float32(len(seats))
}

func (p plan) mat(table image.Rectangle, space spacing) image.Point {
	return image.Pt((table.Dx()-space.Gap)/p.columns-space.Gap, (table.Dy()-space.Gap)/p.rows-space.Gap)
}

// worth grows with the size of the fruit that a card can hold.
func worth(card image.Point) float32 {
	return float32(math.Sqrt(float64(card.X*card.Y))) + float32(min(card.X, card.Y))
}

// cardFor gives the best card for a mat, and whether the side then lies beside it.
func (p plan) cardFor(mat image.Point, space spacing) (card image.Point, beside bool) {
	shape := func(w, h int) image.Point { return image.Pt(max(1, min(w, h*4/3)), max(1, min(h, w*3/2))) }
	w, h := mat.X-2*space.Rim, mat.Y-2*space.Rim-space.Stack
	narrow, low := shape(w-space.Side-space.Gap, h), shape(w, h-space.Side-space.Gap)
	// A row has more room for the player's name, so it wins a close call. Three mats in one line
	// need rows to show which way they face.
	if worth(narrow) > worth(low)*1.04 && (p.rows > 1 || p.columns < 3) {
		return narrow, true
	}
	return low, false
}

func (p plan) place(table image.Rectangle, at spot, space spacing) Place {
	cell := p.mat(table, space)
	card, beside := p.cardFor(cell, space)
	size := card.Add(image.Pt(2*space.Rim, 2*space.Rim+space.Stack))
	if beside {
		size.X = min(cell.X, size.X+space.Gap+space.Side*3/2)
	} else {
		size.Y = min(cell.Y, size.Y+space.Gap+space.Side*5/4)
	}
	free := table.Inset(space.Gap)
	along := func(room, cell, size, cells int, at float32) int {
		if cells == 1 {
			return int(float32(room-size) * (at + 1) / 2)
		}
		return int(float32(room-cell)*(at+1)/2) + (cell-size)/2
	}
	corner := free.Min.Add(image.Pt(along(free.Dx(), cell.X, size.X, p.columns, at.x), along(free.Dy(), cell.Y, size.Y, p.rows, at.y)))
	mat := image.Rectangle{corner, corner.Add(size)}
	// The side is toward the player and the card toward the middle, as on a real table.
	side := mat.Inset(space.Rim)
	corner = side.Min
	switch {
	case beside && at.x < 0:
		corner.X = side.Max.X - card.X
		side.Max.X = corner.X - space.Gap
	case beside:
		side.Min.X += card.X + space.Gap
	case at.y < 0:
		corner.Y = side.Max.Y - space.Stack - card.Y
		side.Max.Y = corner.Y - space.Gap
	default:
		side.Min.Y += card.Y + space.Stack + space.Gap
	}
	window := image.Rectangle{corner, corner.Add(card)}
	place := Place{Mat: mat, Window: window, Card: window, Side: side}
	switch strip := min(space.Name, card.Y/4); {
	case !beside && side.Dx() >= space.Long:
	case at.y < 0:
		place.Name = layout.CutTop(&place.Card, strip).Sub(image.Pt(0, space.Stack/2))
	default:
		place.Name = layout.CutBottom(&place.Card, strip).Add(image.Pt(0, space.Stack))
	}
	return place
}

// divideSide puts the pile at the right or the bottom, as the player sees it.
func (p *Place) divideSide() {
	p.Marks = p.Side
	inRow, inColumn := min(p.Side.Dx()*9/20, p.Side.Dy()*2), min(p.Side.Dy()*11/20, p.Side.Dx()*2)
	switch row := p.Side.Dx() > p.Side.Dy(); {
	case row && p.Turned:
		p.Pile = layout.CutLeft(&p.Marks, inRow)
	case row:
		p.Pile = layout.CutRight(&p.Marks, inRow)
	case p.Turned:
		p.Pile = layout.CutTop(&p.Marks, inColumn)
	default:
		p.Pile = layout.CutBottom(&p.Marks, inColumn)
	}
}
