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

// pairs is the goal for children who cannot add yet: two identical cards. It is shown without digits.
var pairs = Goal{
	Motto: "pairs.motto", Rule: "ring-at.pairs", Yes: "pairs.yes", No: "pairs.no",
	Icon: art.Twins, Color: palette.RGB(0x2070D8),
	rings: []example{exampleOf("S2 = S2"), exampleOf("B3 = B3")},
	waits: []example{exampleOf("S2 ≠ S3"), exampleOf("B3 ≠ P3")},
	Cast:  fives.Cast,
	tips: []tip{
		{"tip.same-cards", exampleOf(art.Strawberry, art.Strawberry, "=", art.Strawberry, art.Strawberry)},
		{"tip.other-count", exampleOf(art.Strawberry, art.Strawberry, "≠", art.Strawberry)},
		{"tip.other-fruit", exampleOf(art.Strawberry, art.Strawberry, "≠", art.Plum, art.Plum)},
		lookFirstTip,
	},
	Closest: closestPair, Explain: explainPairs, Write: writePairs, Aid: pairsAid,
}

func closestPair(tops engine.Tops) Evidence {
	for _, group := range groupsOf(engine.Pairs, tops) {
		if group.Rings {
			return evidenceOf(tops, group)
		}
	}
	return mostAlike(tops, func(a, b engine.Card) int {
		if a.Fruit == b.Fruit {
			return 2
		}
		return sameCount(a, b)
	})
}

func sameCount(a, b engine.Card) int { return oneIf(a.Count == b.Count) }

func explainPairs(q viewdata.Question) Evidence {
	switch q.Lesson {
	case engine.LessonSameCount:
		return mostAlike(q.Tops, sameCount)
	case engine.LessonFiveIsNoPair:
		e := closestFive(q.Tops)
		e.rings = false
		return e
	}
	return afterFlip(closestPair, q)
}

// writePairs compares the fruit of two cards.
func writePairs(r *widget.Row, e Evidence) {
	compare(r, e.list(), e.rings, (*widget.Row).Fruits)
}

// pairsAid sorts the visible cards by fruit and count, so that identical cards are neighbours.
func pairsAid(f *widget.Frame, bar image.Rectangle, tops engine.Tops, players int) image.Rectangle {
	box := layout.CutRight(&bar, players*f.Px(28))
	layout.CutRight(&bar, f.Px(5))
	order := func(card engine.Card) int { return int(card.Fruit)<<8 + int(card.Count) }
	cards := slices.DeleteFunc(tops[:], func(card engine.Card) bool { return card.Count == 0 })
	slices.SortFunc(cards, func(a, b engine.Card) int { return order(a) - order(b) })
	for i := range players {
		at := layout.Cell(box, players, 1, i)
		at = layout.Around(layout.Centre(at), at.Dx()-f.Px(2), min(at.Dy(), f.Px(36)))
		if i < len(cards) {
			widget.CardFace(f, at, cards[i])
		} else {
			f.Plate(at, widget.CardRadius(at), palette.Beam)
		}
	}
	return bar
}
