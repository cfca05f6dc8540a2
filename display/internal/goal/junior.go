package goal

import (
	"image"
	"slices"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// junior is the goal for the youngest: two happy clowns of one colour.
var junior = Goal{
	Motto: "junior.motto", Rule: "ring-at.junior", Yes: "junior.yes", No: "junior.no",
	Icon: art.Balloon, Color: palette.RGB(0xE0447C),
	rings: []example{exampleOf("happy1 = happy1"), exampleOf("happy4 = happy4")},
	waits: []example{exampleOf("happy1 ≠ sad1"), exampleOf("happy2 ≠ happy4")},
	Cast:  cardsOf("happy1 happy2 happy4 happy3"),
	tips: []tip{
		{"tip.happy-twins", exampleOf("happy1 = happy1")},
		{"tip.sad-clown", exampleOf("sad4", art.Cross)},
		{"tip.emblems", exampleOf(art.Emblem(engine.Yellow), "=", art.Emblem(engine.Yellow))},
		lookFirstTip,
	},
	Closest: closestClowns, Write: writeJunior, Aid: juniorAid,
	Explain: func(q viewdata.Question) Evidence { return afterFlip(closestClowns, q) },
}

func isHappy(card engine.Card) bool { return card.Figure == engine.HappyClown }

func closestClowns(tops engine.Tops) Evidence {
	e := mostAlike(tops, func(a, b engine.Card) int {
		return 2*oneIf(a.Colour == b.Colour) + oneIf(isHappy(a) && isHappy(b))
	})
	e.rings = engine.Rules{Goal: engine.Junior}.MayRing(tops)
	return e
}

// writeJunior crosses out a sad clown, or else compares the emblems of two colours.
func writeJunior(r *widget.Row, e Evidence) {
	cards := e.list()
	for _, card := range cards {
		if !isHappy(card) {
			r.Figure(card)
			r.Icon(art.Cross, palette.Bad)
			return
		}
	}
	compare(r, cards, e.rings, func(r *widget.Row, card engine.Card) {
		r.Picture(art.Emblem(card.Colour))
	})
}

// juniorAid sorts the emblems of the happy clowns, so that twins are neighbours.
func juniorAid(f *widget.Frame, bar image.Rectangle, tops engine.Tops, players int) image.Rectangle {
	columns, rows := players, 1
	if f.Narrow && players > 3 {
		columns, rows = 3, 2
	}
	box := cutAid(f, &bar, columns*f.Px(26)+f.Px(4))
	happy := slices.DeleteFunc(tops[:], func(card engine.Card) bool { return !isHappy(card) })
	slices.SortFunc(happy, func(a, b engine.Card) int { return int(a.Colour) - int(b.Colour) })
	for i := range players {
		var emblem art.ID
		if i < len(happy) {
			emblem = art.Emblem(happy[i].Colour)
		}
		drawSlot(f, layout.Cell(box, columns, rows, i), emblem)
	}
	return bar
}
