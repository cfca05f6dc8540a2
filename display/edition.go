package display

import (
	"image"

	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/engine"
)

// drawEdition shows which edition a list of records belongs to.
func drawEdition(f *widget.Frame, box image.Rectangle, rules *engine.Rules) {
	name := f.Words.Word("value", string(rules.Goal))
	if rules.Goal == engine.Fives {
		name = f.Words.Say("scores.of-fives")
	}
	widget.Pill(f, box, f.Px(12), palette.Paper, func(r *widget.Row) {
		r.Text(name, palette.Ink)
		r.Space()
		goalOf(rules).picture(r)
	})
}

// winsPhrase picks the phrase that calls a right ring a five only where it is one.
func winsPhrase(rules *engine.Rules, ofFives, ofOthers string) string {
	if rules.Goal == engine.Fives {
		return ofFives
	}
	return ofOthers
}
