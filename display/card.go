package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/vec"
	"halligalli/engine"
)

func fruitArt(fruit engine.Fruit) art.ID { return art.Banana + art.ID(fruit%4) }

// pips are the corners, and the centre, that each count uses.
var pips = [...][]image.Point{
	1: {{0, 0}},
	2: {{-1, -1}, {1, 1}},
	3: {{-1, -1}, {0, 0}, {1, 1}},
	4: {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}},
	5: {{-1, -1}, {1, -1}, {0, 0}, {-1, 1}, {1, 1}},
}

// pipSize is the largest fruit of which count fit into room without touching. Fruit is roundish,
// so diagonal neighbours may share the corners of their squares.
func pipSize(room image.Point, count int) int {
	size := min(room.X, room.Y)
	if count == 1 {
		return size * 9 / 10
	}
	if count >= 4 {
		size = size * 12 / 25
	}
	steps := 1 + count%2
	for ; size > 1; size-- {
		if dx, dy := (room.X-size)/steps, (room.Y-size)/steps; (dx*dx+dy*dy)*100 >= size*size*106 {
			break
		}
	}
	return size
}

func cardRadius(box image.Rectangle) int { return max(2, short(box)/11) }

// face draws a card that fills box.
func (p *picture) face(box image.Rectangle, card engine.Card) {
	p.Plate(box, cardRadius(box), paper)
	count := min(int(card.Count), 5)
	room := box.Inset(max(1, short(box)/24))
	size := pipSize(room.Size(), count)
	for _, pip := range pips[count] {
		offset := image.Pt(pip.X*(room.Dx()-size)/2, pip.Y*(room.Dy()-size)/2)
		p.Art(fruitArt(card.Fruit), centre(room).Add(offset), size, 0)
	}
}

// framed draws a card with a border in the colour of its seat.
func (p *picture) framed(box image.Rectangle, card engine.Card, frame vec.Color) {
	border := max(1, short(box)/18)
	p.Plate(box, cardRadius(box)+border, frame)
	p.face(box.Inset(border), card)
}

// back draws the reverse of a card, with a star at each end, and returns the space between them.
func (p *picture) back(box image.Rectangle) image.Rectangle {
	border := max(1, short(box)/16)
	p.Plate(box, cardRadius(box)+border, paper)
	inner := box.Inset(border)
	p.Plate(inner, cardRadius(box), cloth)
	if size := short(inner) * 3 / 10; size >= 5 {
		p.Art(art.Star, inner.Min.Add(image.Pt(size*2/3, size*2/3)), size, gold)
		p.Art(art.Star, inner.Max.Sub(image.Pt(size*2/3, size*2/3)), size, gold)
	}
	return inner.Inset(border)
}

// deck is the number of cards in the game.
const deck = 56

// pile draws a draw pile with its count on top. It grows upward in an upright area, and else to the left.
func (p *picture) pile(area image.Rectangle, count int, under vec.Color) {
	top, step := area, image.Pt(0, -p.px(1)*2)
	if area.Dx() > area.Dy() {
		top, step = cutRight(&area, min(area.Dy(), area.Dx()*2/3)), image.Pt(step.Y, 0)
	} else {
		top = cutBottom(&area, min(area.Dx()*6/5, area.Dy()*2/3))
	}
	style := paint.Style{Size: short(top) * 2 / 5, Color: white}
	if count <= 0 {
		p.Plate(top, cardRadius(top), darker(under))
		p.Text("0", top, style)
		return
	}
	// Small piles grow faster, because that is where a card matters.
	cards, most := min(count, deck)-1, short(area)/-(step.X+step.Y)
	layers := (most*cards*(3*deck-cards) + 2*deck*deck - 1) / (2 * deck * deck)
	radius := cardRadius(top) + max(1, short(top)/16)
	for range min(layers, most) {
		p.Plate(top, radius, paper)
		p.Plate(top.Add(step.Div(2)), radius, slate)
		top = top.Add(step)
	}
	p.count(count, p.back(top), style)
}
