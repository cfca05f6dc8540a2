// Package emblem tells each game from the others without words, also from those with the same goal.
package emblem

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/engine"
)

type emblem struct {
	icon  art.ID
	color palette.Color
}

// variants has the emblem of each game that is not its edition's usual one, by the name of its rules.
var variants = map[string]emblem{
	"duel":   {art.Swords, palette.RGB(0xD63028)},
	"family": {art.House, palette.RGB(0x108444)},
	"sprint": {art.Watch, palette.RGB(0x141C38)},
}

// Of is a game's icon and its colour.
func Of(rules *engine.Rules) (art.ID, palette.Color) {
	if e, exists := variants[rules.Name]; exists {
		return e.icon, e.color
	}
	edition := goal.Of(rules)
	return edition.Icon, edition.Color
}

// Draw draws a game's emblem on a disc.
func Draw(f *widget.Frame, box image.Rectangle, rules *engine.Rules) {
	icon, color := Of(rules)
	disc := widget.Disc(f, box, palette.White)
	disc = widget.Disc(f, disc.Inset(max(1, disc.Dx()/20)), color)
	f.Art(icon, layout.Centre(disc), disc.Dx()*7/10, palette.White)
}

// minHeightForTwoLines is the number of pixels that two lines of Han characters need.
const minHeightForTwoLines = 24

// DrawWithName writes a game's emblem and name in the middle of box, and below the name what is special about it.
func DrawWithName(f *widget.Frame, box image.Rectangle, rules *engine.Rules) {
	start := f.Mark()
	Draw(f, layout.CutLeft(&box, box.Dy()), rules)
	layout.CutLeft(&box, f.Px(5))
	box = layout.Around(layout.Centre(box), box.Dx(), max(box.Dy(), minHeightForTwoLines))
	var remark image.Rectangle
	if icon, phrase := specialRule(rules); icon != 0 {
		remark = widget.InRow(f, layout.CutBottom(&box, box.Dy()*9/20), f.Px(11), paint.Left, func(r *widget.Row) {
			r.Icon(icon, palette.Gold)
			r.Text(f.Words.Say(phrase), palette.Gold)
		})
	}
	name := f.Text(f.Words.Word("value", rules.Name), box, paint.Style{Size: min(f.Px(17), box.Dy()*2/3), Color: palette.White, Align: paint.Left})
	f.Shift(start, image.Pt((box.Max.X-max(box.Min.X, name.Max.X, remark.Max.X))/2, 0))
}

// specialRule returns an icon and a phrase for rules in which nobody can go out, and otherwise 0.
func specialRule(rules *engine.Rules) (icon art.ID, phrase string) {
	switch {
	case rules.Sprint:
		return art.Watch, "lobby.against-the-clock"
	case rules.Out == engine.Never:
		return art.Heart, "lobby.nobody-out"
	}
	return 0, ""
}
