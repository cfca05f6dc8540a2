package goal

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/engine"
)

// A tip teaches the game with a phrase and a line of pictures.
type tip struct {
	phrase  string
	picture example
}

// The tips that several goals share. bellLockTip follows the goal's own tips in a duel.
var (
	lookFirstTip   = tip{"tip.look-first", exampleOf(art.Bell, art.Question)}
	fewCardsTip    = tip{"tip.few-cards", exampleOf(art.Cards, art.Warning)}
	exactlyFiveTip = tip{"tip.exactly-five", exampleOf("5", art.Check, "6", art.Cross)}
	whatChangedTip = tip{"tip.what-changed", exampleOf(art.Eye, art.Cards, art.Question)}
	bellLockTip    = tip{"tip.bell-lock", exampleOf(art.Bell, art.Padlock)}
)

// TipCount is how many tips a game shows.
func TipCount(rules *engine.Rules) int { return len(Of(rules).tips) + oneIf(rules.BellLock) }

// DrawTip fills box with the tip at an index below TipCount. It leaves out the pictures if there is no room.
func (g *Goal) DrawTip(f *widget.Frame, box image.Rectangle, index int) {
	shown := bellLockTip
	if index < len(g.tips) {
		shown = g.tips[index]
	}
	f.Plate(box, f.Px(8), palette.Panel)
	box = layout.Pad(box, f.Px(3), 0)
	if box.Dx() >= f.Px(380) {
		widget.Icon(f, art.Bulb, layout.CutLeft(&box, f.Px(24)), palette.Gold)
	}
	if box.Dx() >= f.Px(270) {
		widget.InRow(f, layout.CutLeft(&box, f.Px(96)), f.Px(15), paint.Centre, shown.picture.addOnPanel)
	}
	f.Text(f.Words.Say(shown.phrase), layout.Pad(box, f.Px(3), 0), paint.Style{Size: f.Px(13), Color: palette.White, Wrap: true})
}
