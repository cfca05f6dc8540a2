package display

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
type extreme struct{ *goalPictures }

var extremePhrases = goalPhrases{"extreme.motto", "ring-at.extreme", "extreme.yes", "extreme.no", []tip{
	{"tip.same-cards", exampleOf("B2P1 = B2P1")},
	{"tip.pig", exampleOf("pig * *", art.Arrow, art.Bell)},
	{"tip.hungry", exampleOf("monkey + B2")},
	{"tip.elephant", exampleOf("elephant * *", art.Strawberry, art.Cross)},
	{"tip.monkey", exampleOf("monkey * *", art.Lemon, art.Cross)},
	{"tip.under-bell", rebus("c>b")},
	lookFirstTip,
}}

func (extreme) phrases() goalPhrases { return extremePhrases }

var extremePictures = goalPictures{
	rings: []example{exampleOf("monkey + B2P1"), exampleOf("elephant + P2"), exampleOf("B1S2 = B1S2"), exampleOf("pig")},
	waits: []example{exampleOf("monkey * *", art.Eye, art.Lemon), exampleOf("elephant * *", art.Eye, art.Strawberry)},
	cast:  cardsOf("elephant B1 monkey pig"),
}

// objections has the phrase for each animal that dislikes a fruit.
var objections = map[engine.Figure]string{engine.Elephant: "extreme.elephant-objects", engine.Monkey: "extreme.monkey-objects"}

func (extreme) closest(tops engine.Tops) (e evidence) {
	if animal, fruit := tops.Objection(); animal != 0 {
		e.add(tops, animal-1)
		e.add(tops, fruit-1)
		e.why = objections[tops[animal-1].Figure]
		return e
	}
	for i, card := range tops {
		if card.Figure == engine.Pig {
			e.add(tops, i)
			e.rings = true
			return e
		}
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

func (g extreme) explain(q viewdata.Question) evidence { return afterFlip(g, q) }

// write shows an animal with what it sees, or else compares two cards of fruit.
func (extreme) write(r *widget.Row, e evidence) {
	var animal, fruit engine.Card
	for _, card := range e.cards {
		if card.Figure != engine.Fruits {
			animal = card
		} else if card.Count > 0 {
			fruit = card
		}
	}
	if animal.Count == 0 {
		pairs{}.write(r, e)
		return
	}
	r.Figure(animal)
	disliked, _ := animal.Figure.Dislikes()
	switch {
	case e.why != "":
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

// aid reminds the players of what each animal dislikes.
func (extreme) aid(f *widget.Frame, bar image.Rectangle, _ engine.Tops, _ int) image.Rectangle {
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
