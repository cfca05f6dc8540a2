package display

import (
	"image"
	"strings"

	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
)

// Explanation draws a page that tells a builder why the table is not running. Of a cause with several
// lines it shows the first, because the others often follow from that one.
func Explanation(size image.Point, headline, cause, advice string) *image.RGBA {
	f := &widget.Frame{Metrics: layout.Measure(size)}
	f.Start("", false, 0)
	f.Plate(f.Screen, 0, palette.Night)
	page := f.Screen.Inset(f.Px(8))
	f.Text(headline, layout.CutTop(&page, page.Dy()/7), paint.Style{Size: f.Px(16), Color: palette.Gold, Wrap: true})
	f.Text(advice, layout.CutBottom(&page, page.Dy()/4), paint.Style{Size: f.Px(11), Color: palette.Mist, Wrap: true})
	cause, _, _ = strings.Cut(cause, "\n")
	f.Text(strings.ReplaceAll(cause, "`", `"`), layout.Pad(page, 0, f.Px(4)), paint.Style{Size: f.Px(14), Color: palette.White, Wrap: true})

	cache := paint.NewCache(size)
	for drawn := false; !drawn; {
		drawn = cache.HasSprites(f.Items, f.Screen)
	}
	var canvas paint.Canvas
	return canvas.Paint(f.Items, f.Screen, cache)
}
