package display

import (
	"image"
	"math"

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

// pipSize is the largest fruit of which a card's count fit into room without touching. Fruit is
// roundish, so diagonal neighbours may share the corners of their squares, and bananas even nestle.
func pipSize(room image.Point, fruit engine.Fruit, count int) int {
	size, apart := min(room.X, room.Y), 103
	switch {
	case count == 1:
		return size * 19 / 20
	case count >= 4:
		size = size * 49 / 100
	case fruit == engine.Banana:
		size, apart = size*7/10, 78
	}
	steps := 1 + count%2
	for ; size > 1; size-- {
		if dx, dy, least := (room.X-size)/steps, (room.Y-size)/steps, size*apart/100; dx*dx+dy*dy >= least*least {
			break
		}
	}
	return size
}

func cardRadius(box image.Rectangle) int { return max(2, short(box)/14) }

// face draws a card that fills box.
func (p *picture) face(box image.Rectangle, card engine.Card) {
	p.Plate(box, cardRadius(box), paper)
	count := min(int(card.Count), 5)
	room := box.Inset(max(1, short(box)/22))
	size := pipSize(room.Size(), card.Fruit, count)
	reach := room.Size().Sub(image.Pt(size, size)).Div(2)
	if count == 4 {
		// On a long card, four in the corners would read as two pairs.
		reach = image.Pt(min(reach.X, size*2/3), min(reach.Y, size*2/3))
	}
	for _, pip := range pips[count] {
		p.Art(fruitArt(card.Fruit), centre(room).Add(image.Pt(pip.X*reach.X, pip.Y*reach.Y)), size, 0)
	}
}

// framed draws a card with a border in the colour of its seat.
func (p *picture) framed(box image.Rectangle, card engine.Card, frame vec.Color) {
	border := max(1, short(box)/18)
	p.Plate(box, cardRadius(box)+border, frame)
	p.face(box.Inset(border), card)
}

// back draws the reverse of a card and returns the space for its emblem.
func (p *picture) back(box image.Rectangle) image.Rectangle {
	line := max(1, short(box)/20)
	p.Plate(box, cardRadius(box)+line, paper)
	p.Plate(box.Inset(line), cardRadius(box), cloth)
	p.Rays(box.Inset(2*line), centre(box), panel.Mix(white, 12))
	return box.Inset(2 * line)
}

// deck is the number of cards in the game.
const deck = 56

// pile draws a draw pile with its count on top. It grows upward in an upright area, and else to the left.
func (p *picture) pile(area image.Rectangle, count int, under vec.Color) {
	thick := p.px(1) + p.px(2)
	var top image.Rectangle
	step, seam := image.Pt(0, -thick), image.Pt(0, -p.px(2))
	if area.Dx() > area.Dy() {
		top, step, seam = cutRight(&area, min(area.Dy(), area.Dx()*2/3)), image.Pt(step.Y, 0), image.Pt(seam.Y, 0)
		area.Max.Y = area.Min.Y + area.Dx()
	} else {
		top = cutBottom(&area, min(area.Dx()*6/5, area.Dy()*2/3))
	}
	style := paint.Style{Size: short(top) * 4 / 9, Color: white}
	radius := cardRadius(top) + max(1, short(top)/20)
	if count <= 0 {
		p.Plate(top, radius, darker(under))
		p.Text("0", top, style)
		return
	}
	// Small piles grow faster, because that is where a card matters.
	layers := math.Ceil(float64(area.Dy()/thick) * math.Pow(float64(min(count, deck)-1)/deck, 0.7))
	for range int(layers) {
		p.Plate(top, radius, paper)
		p.Plate(top.Add(seam), radius, cloth)
		top = top.Add(step)
	}
	p.count(count, p.back(top), style)
}
