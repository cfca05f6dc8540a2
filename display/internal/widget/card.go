package widget

import (
	"image"
	"math"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/palette"
	"halligalli/engine"
)

// pips has the positions of the fruit on a card, by its count. They are the corners and the centre.
var pips = [...][]image.Point{
	1: {{0, 0}},
	2: {{-1, -1}, {1, 1}},
	3: {{-1, -1}, {0, 0}, {1, 1}},
	4: {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}},
	5: {{-1, -1}, {1, -1}, {0, 0}, {-1, 1}, {1, 1}},
}

// pipSize returns the largest size at which count fruit fit into room without touching. Fruit is
// roundish, so the squares of diagonal neighbours may overlap. Those of bananas may overlap more.
func pipSize(room image.Point, fruit engine.Fruit, count int) int {
	size := min(room.X, room.Y)
	percentApart := 103
	switch {
	case count == 1:
		return size * 19 / 20
	case count >= 4:
		size = size * 49 / 100
	case fruit == engine.Banana:
		size = size * 7 / 10
		percentApart = 78
	}
	steps := 1 + count%2 // from corner to corner
	for ; size > 1; size-- {
		dx, dy := (room.X-size)/steps, (room.Y-size)/steps
		minDistance := size * percentApart / 100
		if dx*dx+dy*dy >= minDistance*minDistance {
			break
		}
	}
	return size
}

// CardRadius is the radius of the corners of a card that fills box.
func CardRadius(box image.Rectangle) int { return max(2, layout.Short(box)/14) }

// CardFace draws a card that fills box.
func CardFace(f *Frame, box image.Rectangle, card engine.Card) {
	f.Plate(box, CardRadius(box), palette.Paper)
	room := box.Inset(max(1, layout.Short(box)/22))
	fruit := appendFruit(make([]art.ID, 0, maxFruit), card)
	switch count := len(fruit); {
	case card.Count == 0:
	case count == 0:
		Figure(f, card, room)
	case count >= len(pips):
		fruitGrid(f, room, fruit)
	case card.Colour != 0:
		// With only two sizes, the sprites of all colours fit into memory.
		fruitPips(f, room, fruit, pipSize(room.Size(), engine.Plum, [...]int{1: 2, 2: 2, 3: 5, 4: 5, 5: 5}[count]))
	case layout.Short(room) >= largeCard && f.Replacement(fruit[0]) != nil:
		// The sprites of the host's pictures cannot be packed, so a television has memory for only two sizes.
		size := pipSize(room.Size(), engine.Plum, len(pips)-1)
		if count == 1 {
			size = size * 3 / 2
		}
		fruitPips(f, room, fruit, size)
	case count > int(card.Count), f.Replacement(fruit[0]) != nil:
		// A mixed card, or one with the host's pictures, spaces all fruit as widely as plums, although bananas could lie closer.
		fruitPips(f, room, fruit, pipSize(room.Size(), engine.Plum, count))
	default:
		fruitPips(f, room, fruit, pipSize(room.Size(), card.Fruit, count))
	}
}

// A card whose shorter side has largeCard pixels or more is larger than on any panel.
const largeCard = 300

// maxFruit is the most fruit that a card can show.
const maxFruit = 4 * 5

// appendFruit appends a drawing for each single fruit on a card.
func appendFruit(list []art.ID, card engine.Card) []art.ID {
	for fruit, count := range card.FruitCounts() {
		card.Fruit = engine.Fruit(fruit)
		for range count {
			list = append(list, art.Of(card)[0])
		}
	}
	return list
}

// fruitPips arranges up to five fruit as on dice.
func fruitPips(f *Frame, room image.Rectangle, fruit []art.ID, size int) {
	reach := room.Size().Sub(image.Pt(size, size)).Div(2)
	if len(fruit) == 4 {
		// On a long card, four in the corners would read as two pairs.
		reach = image.Pt(min(reach.X, size*2/3), min(reach.Y, size*2/3))
	}
	for i, pip := range pips[len(fruit)] {
		f.Art(fruit[i], layout.Centre(room).Add(image.Pt(pip.X*reach.X, pip.Y*reach.Y)), size, 0)
	}
}

// fruitGrid arranges more fruit than any deck has on a card. Only a given deal has such cards.
func fruitGrid(f *Frame, room image.Rectangle, fruit []art.ID) {
	columns := 3
	if len(fruit) > columns*columns {
		columns = 5
	}
	rows := (len(fruit) + columns - 1) / columns
	size := layout.Short(room) / columns
	for i, id := range fruit {
		f.Art(id, layout.Centre(layout.Cell(room, columns, rows, i)), size, 0)
	}
}

// Figure centres the picture of a card in box, without the card. For a card of fruit that is one fruit.
func Figure(f *Frame, card engine.Card, box image.Rectangle) {
	for _, id := range art.Of(card) {
		if id != 0 {
			Icon(f, id, box, 0)
		}
	}
}

// FramedCard draws a card's face with a border.
func FramedCard(f *Frame, box image.Rectangle, card engine.Card, frame palette.Color) {
	border := max(1, layout.Short(box)/18)
	f.Plate(box, CardRadius(box)+border, frame)
	CardFace(f, box.Inset(border), card)
}

// CardBack draws the reverse of a card and returns the space for its emblem.
func CardBack(f *Frame, box image.Rectangle) image.Rectangle {
	line := max(1, layout.Short(box)/20)
	f.Plate(box, CardRadius(box)+line, palette.Paper)
	f.Plate(box.Inset(line), CardRadius(box), palette.Cloth)
	f.Rays(box.Inset(2*line), layout.Centre(box), palette.Panel.Mix(palette.White, 12))
	return box.Inset(2 * line)
}

// fullPile is the number of cards at which a pile stops growing. It is the size of the classic deck.
const fullPile = 56

// drawPile draws a draw pile with its count on top. It grows upward in an upright area, and else to the left.
// While cards arrive or leave, their number need not be whole.
func drawPile(f *Frame, area image.Rectangle, cards float64, under palette.Color) {
	count := int(math.Round(cards))
	thick := f.Px(1) + f.Px(2)
	var top image.Rectangle
	var direction image.Point
	var room int
	if area.Dx() > area.Dy() {
		top = layout.CutRight(&area, min(area.Dy(), area.Dx()*2/3))
		direction = image.Pt(-1, 0)
		room = area.Dx()
	} else {
		top = layout.CutBottom(&area, min(area.Dx()*6/5, area.Dy()*2/3))
		direction = image.Pt(0, -1)
		room = area.Dy()
	}
	style := paint.Style{Size: layout.Short(top) * 4 / 9, Color: palette.White}
	radius := CardRadius(top) + max(1, layout.Short(top)/20)
	if count <= 0 {
		f.Plate(top, radius, under.Darker())
		style.Color = under.Darker().Ink()
		f.Text("0", top, style)
		return
	}
	// A small pile grows faster with each card, because a single card matters more there.
	height := Scale(room, math.Pow(max(0, min(cards, fullPile)-1)/fullPile, 0.7))
	for below := 0; below < height; below += thick {
		layer := top.Add(direction.Mul(below))
		f.Plate(layer, radius, palette.Paper)
		f.Plate(layer.Add(direction.Mul(min(f.Px(2), height-below))), radius, palette.Cloth)
	}
	top = top.Add(direction.Mul(height))
	Count(f, count, CardBack(f, top), style)
}

// FlyingCardBox is the box of a card on its way to a pile.
func FlyingCardBox(f *Frame, at image.Point) image.Rectangle {
	return layout.Around(at, f.Px(50), f.Px(62))
}

// UnderBell shows the bell on a heap of cards, and how many they are.
func UnderBell(f *Frame, box image.Rectangle, cards int) {
	f.Plate(box, f.Px(7), palette.Panel)
	box = layout.LimitHeight(box.Inset(f.Px(2)), f.Px(30))
	heap := layout.CutLeft(&box, box.Dx()/2)
	for range 2 {
		f.Plate(layout.CutBottom(&heap, f.Px(3)), f.Px(1), palette.Paper)
		layout.CutBottom(&heap, f.Px(1))
	}
	Icon(f, art.Bell, heap.Add(image.Pt(0, f.Px(2))), 0)
	Count(f, cards, box, paint.Style{Size: f.Px(15), Color: palette.White})
}
