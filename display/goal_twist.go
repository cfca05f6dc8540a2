package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// twist is exactly five of one fruit, or exactly five of one colour.
type twist struct{ *goalPictures }

var twistPhrases = goalPhrases{"twist.motto", "ring-at.twist", "twist.yes", "twist.no", []tip{
	{"tip.any-colour", exampleOf("B3-red + B2-green")},
	{"tip.any-fruit", exampleOf("L3-red + S2-red")},
	{"tip.exactly-five", rebus("5v6x")},
	{"tip.covering", rebus("7>5")},
	{"tip.what-changed", rebus("ecq")},
	lookFirstTip, fewCardsTip,
}}

func (twist) phrases() goalPhrases { return twistPhrases }

var twistPictures = goalPictures{
	rings: []example{
		exampleOf("B3-blue + S2-blue = 5 *", art.Swatch(engine.Blue)),
		exampleOf("B3-red + B2-yellow = 5 *", art.Silhouette(engine.Banana)),
	},
	waits: []example{
		exampleOf("P3-green + L1-green = 4 *", art.Swatch(engine.Green)),
		exampleOf("S3-red + S3-blue = 6 *", art.Silhouette(engine.Strawberry)),
	},
	cast: cardsOf("B1-blue P1-yellow L1-red S1-green"),
}

// twistGroups is how many groups the rules count: four fruits, and then four colours.
const twistGroups = 2 * engine.TwistColourGroups

// twistCounted is the drawing of what a group counts.
func twistCounted(group int) art.ID {
	if group < engine.TwistColourGroups {
		return art.Silhouette(engine.Fruit(group))
	}
	return art.Swatch(engine.Red + engine.Colour(group-engine.TwistColourGroups))
}

// twistEvidence picks the cards of the group that is nearest to five among the cards chooseBy.
func twistEvidence(tops, chooseBy engine.Tops) evidence {
	groups := groupsOf(engine.Twist, chooseBy)
	nearest := nearestFive(&groups)
	e := evidenceOf(tops, groupsOf(engine.Twist, tops)[nearest])
	e.counted = twistCounted(nearest)
	return e
}

func (twist) closest(tops engine.Tops) evidence { return twistEvidence(tops, tops) }

func (g twist) explain(q viewdata.Question) evidence {
	if q.Lesson == viewdata.LessonCoverBreaks {
		return twistEvidence(q.Tops, q.Before)
	}
	return g.closest(q.Tops)
}

func (twist) write(r *widget.Row, e evidence) {
	if cards := e.appendCards(make([]engine.Card, 0, engine.MaxSeats)); len(cards) > 0 {
		writeSum(r, cards, e.counted, e.rings)
	}
}

// aid shows the visible total of each fruit, above that of each colour.
func (twist) aid(f *widget.Frame, bar image.Rectangle, tops engine.Tops, _ int) image.Rectangle {
	box := cutAid(f, &bar, f.Px(164))
	groups := groupsOf(engine.Twist, tops)
	for i, group := range groups[:twistGroups] {
		drawTotal(f, layout.Cell(box, engine.TwistColourGroups, 2, i), twistCounted(i), group.Total, box.Dy()*5/16)
	}
	return bar
}
