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

// twist is exactly five of one fruit, or exactly five of one colour.
var twist = Goal{
	Motto: "twist.motto", Rule: "ring-at.twist", Yes: "twist.yes", No: "twist.no",
	Icon: art.Swirl, Color: palette.RGB(0xE06A10),
	rings: []example{
		exampleOf("B3-blue + S2-blue = 5", art.Swatch(engine.Blue)),
		exampleOf("B3-red + B2-yellow = 5", art.Silhouette(engine.Banana)),
	},
	waits: []example{
		exampleOf("P3-green + L1-green = 4", art.Swatch(engine.Green)),
		exampleOf("S3-red + S3-blue = 6", art.Silhouette(engine.Strawberry)),
	},
	Cast: cardsOf("B1-blue P1-yellow L1-red S1-green"),
	tips: []tip{
		{"tip.any-colour", exampleOf("B3-red + B2-green")},
		{"tip.any-fruit", exampleOf("L3-red + S2-red")},
		exactlyFiveTip,
		{"tip.covering", exampleOf("7", art.Arrow, "5")},
		whatChangedTip,
		lookFirstTip, fewCardsTip,
	},
	Closest: closestTwist, Explain: explainTwist, Write: writeTwist, Aid: twistAid,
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

// twistEvidence finds the group that is nearest to five in chooseBy, and picks the cards that it has in tops.
func twistEvidence(tops, chooseBy engine.Tops) Evidence {
	groups := groupsOf(engine.Twist, chooseBy)
	nearest := nearestFive(&groups)
	e := evidenceOf(tops, groupsOf(engine.Twist, tops)[nearest])
	e.counted = twistCounted(nearest)
	return e
}

func closestTwist(tops engine.Tops) Evidence { return twistEvidence(tops, tops) }

func explainTwist(q viewdata.Question) Evidence {
	if q.Lesson == engine.LessonCoverBreaks {
		return twistEvidence(q.Tops, q.Before)
	}
	return closestTwist(q.Tops)
}

func writeTwist(r *widget.Row, e Evidence) {
	if cards := e.list(); len(cards) > 0 {
		writeSum(r, cards, e.counted, e.rings)
	}
}

// twistAid shows the visible total of each fruit, above that of each colour.
func twistAid(f *widget.Frame, bar image.Rectangle, tops engine.Tops, _ int) image.Rectangle {
	box := cutAid(f, &bar, f.Px(164))
	groups := groupsOf(engine.Twist, tops)
	for i, group := range groups[:twistGroups] {
		drawTotal(f, layout.Cell(box, engine.TwistColourGroups, 2, i), twistCounted(i), group.Total, box.Dy()*5/16)
	}
	return bar
}
