package goal

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// extreme is a pair, a pig, or another animal with fruit, unless an animal sees the fruit that it dislikes.
var extreme = Goal{
	Motto: "extreme.motto", Rule: "ring-at.extreme", Yes: "extreme.yes", No: "extreme.no",
	Icon: art.Paw, Color: palette.RGB(0x8A4A1C),
	rings: []example{exampleOf("monkey + B2P1"), exampleOf("elephant + P2"), exampleOf("B1S2 = B1S2"), exampleOf("pig")},
	waits: []example{exampleOf("monkey", art.Eye, art.Lemon), exampleOf("elephant", art.Eye, art.Strawberry)},
	Cast:  cardsOf("elephant B1 monkey pig"),
	tips: []tip{
		{"tip.same-cards", exampleOf("B2P1 = B2P1")},
		{"tip.pig", exampleOf("pig", art.Arrow, art.Bell)},
		{"tip.hungry", exampleOf("monkey + B2")},
		{"tip.elephant", exampleOf("elephant", art.Strawberry, art.Cross)},
		{"tip.monkey", exampleOf("monkey", art.Lemon, art.Cross)},
		{"tip.under-bell", exampleOf(art.Cards, art.Arrow, art.Bell)},
		lookFirstTip,
	},
	Closest: closestExtreme, Write: writeExtreme, Aid: extremeAid,
	Explain: func(q viewdata.Question) Evidence { return afterFlip(closestExtreme, q) },
}

// objections has the phrase for each animal that dislikes a fruit.
var objections = map[engine.Figure]string{engine.Elephant: "extreme.elephant-objects", engine.Monkey: "extreme.monkey-objects"}

func closestExtreme(tops engine.Tops) (e Evidence) {
	if animal, fruit := tops.Objection(); animal != 0 {
		e.add(tops, animal-1)
		e.add(tops, fruit-1)
		e.Why = objections[tops[animal-1].Figure]
		return e
	}
	if pig := findFigure(tops, engine.Pig); pig.rings {
		return pig
	}
	e = mostAlike(tops, extremeLikeness)
	e.rings = engine.Rules{Goal: engine.Extreme}.MayRing(tops)
	return e
}

// extremeLikeness is highest for an animal with fruit and for identical fruit. Other cards of fruit are
// more alike for each kind of fruit that both have or both lack.
func extremeLikeness(a, b engine.Card) (likeness int) {
	first, second := a.FruitCounts(), b.FruitCounts()
	switch {
	case a.Figure != engine.Fruits && b.Figure != engine.Fruits:
		return 0
	case a.Figure != b.Figure || a == b:
		return len(first) + 1
	}
	for fruit := range first {
		likeness += oneIf((first[fruit] == 0) == (second[fruit] == 0))
	}
	return likeness
}

// writeExtreme shows an animal with what it sees, or else compares two cards of fruit.
func writeExtreme(r *widget.Row, e Evidence) {
	var animal, fruit engine.Card
	for _, card := range e.Cards {
		if card.Figure != engine.Fruits {
			animal = card
		} else if card.Count > 0 {
			fruit = card
		}
	}
	if animal.Count == 0 {
		writePairs(r, e)
		return
	}
	r.Figure(animal)
	disliked, _ := animal.Figure.Dislikes()
	switch {
	case e.Why != "":
		r.Icon(art.Eye, palette.Bad)
		r.Picture(art.Fruit(disliked))
	case fruit.Count > 0:
		r.Text("+", palette.Ink)
		r.Fruits(fruit)
	case !e.rings:
		r.Text("+ ?", palette.Bad)
	}
}

var fussyAnimals = cardsOf("elephant monkey")

// extremeAid reminds the players of what each animal dislikes.
func extremeAid(f *widget.Frame, bar image.Rectangle, _ engine.Tops, _ int) image.Rectangle {
	width := f.Px(140)
	if f.Narrow {
		width = f.Px(120)
	}
	box := cutAid(f, &bar, width)
	for i, animal := range fussyAnimals {
		at := layout.Pad(layout.Cell(box, len(fussyAnimals), 1, i), f.Px(2), 0)
		disliked, _ := animal.Figure.Dislikes()
		widget.Figure(f, animal, layout.CutLeft(&at, at.Dx()/2))
		widget.Icon(f, art.Fruit(disliked), at.Inset(layout.Short(at)/10), 0)
		widget.Icon(f, art.Forbidden, at, palette.Ink)
	}
	return bar
}
