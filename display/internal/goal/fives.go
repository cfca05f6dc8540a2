package goal

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// fives is the boxed game's goal: exactly five of one fruit.
var fives = Goal{
	Motto: "fives.motto", Rule: "ring-at.fives", Yes: "fives.yes", No: "fives.no",
	Icon: art.Bell, Color: palette.RGB(0x0E7C86),
	rings: []example{exampleOf("S3 + S2 = 5"), exampleOf("B5 = 5")},
	waits: []example{exampleOf("S3 + S1 = 4"), exampleOf("P3 + P3 = 6")},
	Cast:  cardsOf("B1 P1 L1 S1"),
	tips: []tip{
		exactlyFiveTip,
		{"tip.covering", exampleOf("7", art.Arrow, "5", art.Banana)},
		{"tip.what-changed", exampleOf(art.Eye, art.Plum, art.Question)},
		{"tip.four-one", exampleOf("4 + 1", art.Lemon)},
		{"tip.five-card", exampleOf(art.Banana, art.Plum, art.Lemon, art.Strawberry)},
		lookFirstTip, fewCardsTip,
	},
	Closest: closestFive, Explain: explainFives, Write: writeFives, Aid: fivesAid,
}

const five = 5

func closestFive(tops engine.Tops) Evidence {
	groups := groupsOf(engine.Fives, tops)
	return evidenceOf(tops, groups[nearestFive(&groups)])
}

// nearestFive returns the index of the visible group whose total is closest to five. It prefers 6 to 4.
func nearestFive(groups *engine.Groups) (best int) {
	distance := func(i int) int {
		over := int(groups[i].Total) - five
		return max(2*over-1, -2*over)
	}
	for i := range groups {
		if groups[i].Total > 0 && (groups[best].Total == 0 || distance(i) < distance(best)) {
			best = i
		}
	}
	return best
}

func explainFives(q viewdata.Question) Evidence {
	before := groupsOf(engine.Fives, q.Before)
	groups := groupsOf(engine.Fives, q.Tops)
	for i, group := range groups {
		switch {
		case group.Total == 0:
		case q.Lesson == engine.LessonCoverBreaks && before[i].Rings, q.Lesson == engine.LessonFour && group.Near && group.Total < five:
			return evidenceOf(q.Tops, group)
		case q.Lesson == engine.LessonTwoFruits:
			for _, other := range groups[:i] {
				if other.Total > 0 && group.Total+other.Total == five {
					return evidenceOf(q.Tops, group).with(q.Tops, other)
				}
			}
		}
	}
	return closestFive(q.Tops)
}

// writeFives adds the cards up, as in 3 + 3 = 6 ≠ 5. Cards of different fruits are not added up, so that
// everything written is true.
func writeFives(r *widget.Row, e Evidence) {
	cards := e.list()
	if len(cards) == 0 {
		return
	}
	for _, card := range cards {
		if card.Fruit != cards[0].Fruit {
			r.Picture(art.Fruit(cards[0].Fruit))
			r.Text("≠", palette.Bad)
			r.Picture(art.Fruit(card.Fruit))
			return
		}
	}
	writeSum(r, cards, art.Fruit(cards[0].Fruit), e.rings)
}

// writeSum adds the cards up, and says so if they are not five.
func writeSum(r *widget.Row, cards []engine.Card, counted art.ID, isFive bool) {
	r.Sum(cards, counted, palette.Ink)
	if !isFive {
		r.Text("≠", palette.Bad)
		r.Count(five, palette.Bad)
	}
}

// fivesAid shows the visible total of each fruit. It does not highlight a five, so players still have to notice it.
func fivesAid(f *widget.Frame, bar image.Rectangle, tops engine.Tops, _ int) image.Rectangle {
	const fruits = 4
	columns, width := fruits, f.Px(184)
	if f.Narrow {
		columns, width = 2, f.Px(92)
	}
	box := cutAid(f, &bar, width)
	groups := groupsOf(engine.Fives, tops)
	for i, group := range groups[:fruits] {
		drawTotal(f, layout.Cell(box, columns, fruits/columns, i), art.Fruit(engine.Fruit(i)), group.Total, f.Px(15))
	}
	return bar
}

// drawTotal is one entry of a counting aid.
func drawTotal(f *widget.Frame, box image.Rectangle, counted art.ID, total uint8, size int) {
	widget.Icon(f, counted, layout.CutLeft(&box, box.Dx()*13/24), 0)
	widget.Count(f, int(total), box, paint.Style{Size: size, Color: palette.Ink})
}
