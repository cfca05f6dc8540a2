// Package goal teaches and explains each reason to ring, such as five of a fruit. Each goal has a file of its own.
// Only the rules in package engine decide whether a ring is right.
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

// Goal has the words and the pictures for one reason to ring.
type Goal struct {
	// These are the ids of phrases. Yes and No are the answers in the quiz.
	Motto, Rule, Yes, No string
	// The edition's emblem is the Icon on a disc of that Color.
	Icon  art.ID
	Color palette.Color
	// Cast has the cards whose pictures are on the title page.
	Cast engine.Pile

	tips []tip
	// rings has each kind of reason to ring, the most typical first. waits has what is easily mistaken for one.
	rings, waits []example
	// summary stands for the whole goal. If it is nil, the first of the rings does.
	summary example

	// Closest picks the cards that are a reason to ring, or else those that come nearest.
	Closest func(engine.Tops) Evidence
	// Explain picks the cards that a question's lesson is about.
	Explain func(viewdata.Question) Evidence
	// Write shows the evidence as a sum or a comparison, for a light background.
	Write func(*widget.Row, Evidence)
	// Aid draws the counting aid at the right end of the bar, and returns the rest of the bar.
	Aid func(f *widget.Frame, bar image.Rectangle, tops engine.Tops, players int) (rest image.Rectangle)
}

// goals has the goal of every edition.
var goals = map[engine.Goal]*Goal{
	engine.Fives:   &fives,
	engine.Pairs:   &pairs,
	engine.Junior:  &junior,
	engine.Extreme: &extreme,
	engine.Party:   &party,
	engine.Twist:   &twist,
}

// Of is what the players ring for under those rules.
func Of(rules *engine.Rules) *Goal { return goals[rules.Goal] }

// Picture adds what to ring for to a row, without words.
func (g *Goal) Picture(r *widget.Row) {
	if g.summary != nil {
		g.summary.addOnPaper(r)
	} else {
		g.rings[0].addOnPaper(r)
	}
}

// Draw shows the goal on a plate: the cards to ring for, and the bell.
func (g *Goal) Draw(f *widget.Frame, box image.Rectangle) {
	widget.Pill(f, box, box.Dy()*2/5, palette.Paper, func(r *widget.Row) {
		g.Picture(r)
		r.ThenRing(true)
	})
}

// cutAid cuts the box of an aid off the right end of the bar, and fills it with a light plate.
func cutAid(f *widget.Frame, bar *image.Rectangle, width int) image.Rectangle {
	box := layout.CutRight(bar, width)
	layout.CutRight(bar, f.Px(5))
	f.Plate(box, f.Px(7), palette.Paper)
	return layout.Pad(box, f.Px(2), 1)
}

// drawSlot is one entry of an aid: a drawing, or a dot if id is 0.
func drawSlot(f *widget.Frame, box image.Rectangle, id art.ID) {
	if id == 0 {
		widget.Disc(f, box.Inset(layout.Short(box)/3), palette.Mist)
		return
	}
	widget.Icon(f, id, box.Inset(f.Px(1)), 0)
}
