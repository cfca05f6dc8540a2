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

// party is the goal of Party: two musicians who agree in two of fruit, colour and instrument, or a singing plum.
var party = Goal{
	Motto: "party.motto", Rule: "ring-at.party", Yes: "party.yes", No: "party.no",
	Icon: art.Note, Color: palette.RGB(0x8838C8),
	rings: []example{
		partyExample("strawberry-red-drums strawberry-red-guitar"), partyExample("banana-yellow-sax banana-green-sax"),
		partyExample("lemon-green-drums strawberry-green-drums"), exampleOf("plum"),
	},
	waits: []example{partyExample("strawberry-red-drums banana-red-sax"), partyExample("lemon-yellow-guitar banana-green-guitar")},
	// The summary leaves out the shared features, so that the cards are large.
	summary: exampleOf("strawberry-red-drums strawberry-red-guitar"),
	Cast:    cardsOf("banana-yellow-sax plum strawberry-red-guitar lemon-green-drums"),
	tips: []tip{
		{"tip.two-of-three", exampleOf(art.Silhouette(engine.Banana), art.Swatch(engine.Red), art.Instrument(engine.Drums))},
		{"tip.one-of-three", exampleOf("banana-red-drums ≠ lemon-red-sax")},
		{"tip.singing-plum", exampleOf("plum", art.Arrow, art.Bell)},
		whatChangedTip,
		lookFirstTip, fewCardsTip,
	},
	Closest: closestMusicians, Write: writeParty, Aid: partyAid,
	Explain: func(q viewdata.Question) Evidence { return afterFlip(closestMusicians, q) },
}

// partyExample shows two musicians, and then the features that they share.
func partyExample(names string) example {
	cards := cardsOf(names)
	all := sharedFeatures(cards[0], cards[1])
	var shared piece
	copy(shared.column[:], slices.DeleteFunc(all[:], func(id art.ID) bool { return id == 0 }))
	return append(exampleOf(names), shared)
}

// features has a drawing for a musician's fruit, colour and instrument.
func features(card engine.Card) [3]art.ID {
	return [...]art.ID{art.Silhouette(card.Fruit), art.Swatch(card.Colour), art.Instrument(card.Instrument)}
}

// sharedFeatures has the features in which two cards agree, and 0 for the others.
func sharedFeatures(a, b engine.Card) (shared [3]art.ID) {
	if a.Figure != engine.Musician || b.Figure != engine.Musician {
		return shared
	}
	for i, feature := range features(a) {
		if feature == features(b)[i] {
			shared[i] = feature
		}
	}
	return shared
}

func countShared(a, b engine.Card) (count int) {
	for _, feature := range sharedFeatures(a, b) {
		count += oneIf(feature != 0)
	}
	return count
}

func closestMusicians(tops engine.Tops) (e Evidence) {
	if plum := findFigure(tops, engine.SingingPlum); plum.rings {
		return plum
	}
	e = mostAlike(tops, countShared)
	e.rings = engine.Rules{Goal: engine.Party}.MayRing(tops)
	return e
}

// writeParty shows the features in which two musicians agree. If those are too few, it also shows how they differ.
func writeParty(r *widget.Row, e Evidence) {
	cards := e.list()
	if len(cards) == 1 {
		r.Figure(cards[0])
		if !e.rings {
			r.Text("= ?", palette.Bad)
		}
	}
	if len(cards) < 2 {
		return
	}
	first, second := features(cards[0]), features(cards[1])
	written := 0
	for i := range first {
		same := first[i] == second[i]
		if e.rings && !same {
			continue
		}
		if written > 0 {
			r.Space()
		}
		written++
		r.Icon(first[i], 0)
		writeSign(r, same)
		r.Icon(second[i], 0)
	}
}

// partyAid shows what the two most alike musicians have in common.
func partyAid(f *widget.Frame, bar image.Rectangle, tops engine.Tops, _ int) image.Rectangle {
	box := cutAid(f, &bar, f.Px(94))
	var shared [3]art.ID
	if cards := mostAlike(tops, countShared).list(); len(cards) == 2 {
		shared = sharedFeatures(cards[0], cards[1])
	}
	for i, feature := range shared {
		drawSlot(f, layout.Cell(box, len(shared), 1, i), feature)
	}
	return bar
}
