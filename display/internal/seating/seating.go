// Package seating divides the screen among the players, so that their cards are large and near their bells.
package seating

import (
	"image"
	"math"

	"halligalli/display/internal/layout"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// Place is a seat's part of the screen.
type Place struct {
	// Mat contains Window and Side, which do not overlap.
	Mat image.Rectangle
	// Window is what a flip sends to the panel. Its size decides when a card counts, so a seeded game depends on it.
	Window image.Rectangle
	// Card and Name are in the Window. Name is empty if the Side is a row that is long enough for the name.
	Card, Name image.Rectangle
	// Side is a row or a column beside the card. It is divided into the draw Pile and the seat's Marks.
	Side, Pile, Marks image.Rectangle
	// UpsideDown is true if the player sits behind the screen's top edge.
	UpsideDown bool
}

// Places has a Place for each seat in play.
type Places [engine.MaxSeats]Place

// Of is the Place of a seat, counted from 1. It is empty for any other number.
func (p *Places) Of(seat int) Place {
	if !viewdata.IsSeat(seat) {
		return Place{}
	}
	return p[seat-1]
}

// spacing is in pixels.
type spacing struct {
	Gap   int // between mats
	Rim   int // between a mat's edge and its content
	Stack int // below a card, for the edges of the covered cards
	Side  int // the minimum thickness of Place.Side
	Name  int // the height of Place.Name
	Long  int // the length of a Side that has room for the name
}

// spot is a position on the table, from -1 to 1 each way.
type spot struct{ x, y float32 }

// bells is where each seat's player sits.
var bells = [engine.MaxSeats]spot{{0, 1}, {-1, 0.6}, {-1, -0.6}, {0, -1}, {1, -0.6}, {1, 0.6}}

// ByRow orders the seats in a grid of three by two tiles, as the bells stand round the table.
var ByRow = [...]int{3, 4, 5, 2, 1, 6}

// Far reports whether a seat's player sits behind the top edge of a screen that lies flat.
func Far(seat int) bool { return bells[seat-1].y < 0 }

// A plan is a grid, with the spots of the mats in clockwise order. On an axis that has only one cell,
// a spot only says toward which edge the mat is moved.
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

// Arrange places seats on the table, clockwise. Their numbers must be in rising order. All cards have one size.
func Arrange(m *layout.Metrics, seats []int, upsideDown [engine.MaxSeats]bool) Places {
	space := cardSpacing(m)
	space.Side = m.Px(38)
	space.Name = m.Px(17)
	space.Long = m.Px(200)
	return arrange(m, space, seats, upsideDown)
}

// ArrangeStacks is Arrange for mats that have only a card, with no room for a pile or a name.
func ArrangeStacks(m *layout.Metrics, seats []int) Places {
	return arrange(m, cardSpacing(m), seats, [engine.MaxSeats]bool{})
}

func cardSpacing(m *layout.Metrics) spacing {
	return spacing{Gap: m.Px(3), Rim: m.Px(3) + m.Px(2), Stack: m.Px(2)}
}

func arrange(m *layout.Metrics, space spacing, seats []int, upsideDown [engine.MaxSeats]bool) (places Places) {
	var best plan
	var bestFirst int
	var bestScore float32
	for _, p := range plans[len(seats)] {
		card, _ := p.cardFor(p.mat(m.Table, space), space)
		for first := range seats {
			score := sizeScore(card) / (1 + 0.08*p.distanceToBells(seats, first))
			if best.spots == nil || score > bestScore {
				best, bestFirst, bestScore = p, first, score
			}
		}
	}
	for i, seat := range seats {
		place := best.place(m.Table, best.spots[(bestFirst+i)%len(seats)], space)
		place.UpsideDown = upsideDown[seat-1]
		place.divideSide()
		places[seat-1] = place
	}
	return places
}

// distanceToBells is the mean squared distance from the mats to their bells, if the lowest seat takes spots[first].
func (p plan) distanceToBells(seats []int, first int) float32 {
	var sum float32
	for i, seat := range seats {
		at := p.spots[(first+i)%len(seats)]
		dx, dy := at.x-bells[seat-1].x, at.y-bells[seat-1].y
		sum += dx*dx + dy*dy
		if seat == 1 && at.y < 1 {
			sum += 100 // seat 1 always gets the near edge
		}
	}
	return sum / float32(len(seats))
}

func (p plan) mat(table image.Rectangle, space spacing) image.Point {
	return image.Pt((table.Dx()-space.Gap)/p.columns-space.Gap, (table.Dy()-space.Gap)/p.rows-space.Gap)
}

// sizeScore grows with the size of the fruit that a card can hold.
func sizeScore(card image.Point) float32 {
	return float32(math.Sqrt(float64(card.X*card.Y))) + float32(min(card.X, card.Y))
}

// cardFor returns the size of the best card for a mat. beside is true if the Side is then a column, and not a row.
func (p plan) cardFor(mat image.Point, space spacing) (card image.Point, beside bool) {
	shape := func(w, h int) image.Point { return image.Pt(max(1, min(w, h*4/3)), max(1, min(h, w*3/2))) }
	w, h := mat.X-2*space.Rim, mat.Y-2*space.Rim-space.Stack
	withColumn := shape(w-space.Side-space.Gap, h)
	withRow := shape(w, h-space.Side-space.Gap)
	// A row has more room for the player's name, so it is preferred if the cards are nearly equal.
	// Three mats in one line need rows to show which way they face.
	if sizeScore(withColumn) > sizeScore(withRow)*1.04 && (p.rows > 1 || p.columns < 3) {
		return withColumn, true
	}
	return withRow, false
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
	corner := free.Min
	corner.X += along(free.Dx(), cell.X, size.X, p.columns, at.x)
	corner.Y += along(free.Dy(), cell.Y, size.Y, p.rows, at.y)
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
	strip := min(space.Name, card.Y/4)
	switch {
	case !beside && side.Dx() >= space.Long: // the name goes in the Side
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
	inRow := min(p.Side.Dx()*9/20, p.Side.Dy()*2)
	inColumn := min(p.Side.Dy()*11/20, p.Side.Dx()*2)
	isRow := p.Side.Dx() > p.Side.Dy()
	switch {
	case isRow && p.UpsideDown:
		p.Pile = layout.CutLeft(&p.Marks, inRow)
	case isRow:
		p.Pile = layout.CutRight(&p.Marks, inRow)
	case p.UpsideDown:
		p.Pile = layout.CutTop(&p.Marks, inColumn)
	default:
		p.Pile = layout.CutBottom(&p.Marks, inColumn)
	}
}
