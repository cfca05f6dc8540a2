package goal

import (
	"image"
	"unicode/utf8"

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
	picture interface {
		add(r *widget.Row, ink palette.Color)
	}
}

// The tips that suit any goal. bellLockTip follows the goal's own tips in a duel.
var (
	lookFirstTip = tip{"tip.look-first", rebus("bq")}
	fewCardsTip  = tip{"tip.few-cards", rebus("cw")}
	bellLockTip  = tip{"tip.bell-lock", rebus("bl")}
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
		widget.InRow(f, layout.CutLeft(&box, f.Px(96)), f.Px(15), paint.Centre, func(r *widget.Row) { shown.picture.add(r, palette.White) })
	}
	f.Text(f.Words.Say(shown.phrase), layout.Pad(box, f.Px(3), 0), paint.Style{Size: f.Px(13), Color: palette.White, Wrap: true})
}

// A rebus is a line of little pictures. A letter stands for its rebusArt, and any other character for itself.
type rebus string

var rebusArt = map[rune]art.ID{
	'B': art.Banana, 'P': art.Plum, 'L': art.Lemon, 'S': art.Strawberry, 'b': art.Bell, 'w': art.Warning,
	'v': art.Check, 'x': art.Cross, '>': art.Arrow, 'e': art.Eye, 'q': art.Question, 'c': art.Cards, 'l': art.Padlock,
}

func (letters rebus) add(r *widget.Row, ink palette.Color) {
	for i, letter := range letters {
		id := rebusArt[letter]
		switch {
		case id == 0:
			r.Text(string(letters[i:i+utf8.RuneLen(letter)]), ink)
		case id.Tint(palette.Gold) == 0:
			r.Picture(id)
		default:
			r.Icon(id, palette.Gold)
		}
	}
}
