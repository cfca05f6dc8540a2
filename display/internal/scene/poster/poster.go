// Package poster draws the pages that a table at rest shows to passers-by.
package poster

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// Welcome shows an event's logo above its title. Without a logo it shows a bell.
func Welcome(f *widget.Frame, v *viewdata.View) {
	page := f.Table.Inset(f.Px(10))
	f.Rays(f.Table, layout.Centre(page), palette.Beam)
	if v.Title != "" {
		style := paint.Style{Size: f.Px(26), Color: palette.White, Wrap: true, Outline: max(1, f.Px(2)), OutlineColor: palette.Night}
		f.Text(v.Title, layout.CutBottom(&page, page.Dy()*2/5).Inset(f.Px(3)), style)
	}
	if logo := v.Logo; logo == nil || logo.Rect.Empty() {
		widget.Icon(f, art.Bell, page, 0)
	} else {
		margin := f.Px(8)
		size := logo.Rect.Size()
		room := page.Inset(margin).Size()
		width := max(1, min(room.X, room.Y*size.X/size.Y))
		box := layout.Around(layout.Centre(page), width, max(1, width*size.Y/size.X))
		corner := logo.RGBAAt(logo.Rect.Min.X, logo.Rect.Min.Y)
		f.Plate(box.Inset(-margin), f.Px(12), palette.RGB(uint32(corner.R)<<16|uint32(corner.G)<<8|uint32(corner.B)))
		f.Photo(box)
	}
	widget.RingToPlay(f)
}

// QuietHours is a dim page on which nothing moves.
func QuietHours(f *widget.Frame, _ *viewdata.View) {
	dim := palette.RGB(0x727A90) // just light enough to read on black
	f.Plate(f.Screen, 0, palette.RGB(0))
	page := f.Screen.Inset(f.Px(12))
	f.Text(f.Words.Say("bells.ring-to-play"), layout.CutBottom(&page, f.Px(40)), paint.Style{Size: f.Px(14), Color: dim})
	f.Text(f.Words.Say("title.quiet-hours"), layout.CutBottom(&page, f.Px(40)), paint.Style{Size: f.Px(20), Color: dim})
	widget.Icon(f, art.Moon, page.Inset(layout.Short(page)/4), dim)
}

// Title is the page that greets a passer-by. Four figures of the edition stand around the bell.
func Title(f *widget.Frame, v *viewdata.View) {
	g := goal.Of(&v.Rules)
	page := layout.Pad(f.Table, f.Px(8), f.Px(6))
	small := layout.CutBottom(&page, f.Px(18))
	motto := layout.CutBottom(&page, f.Px(34))
	name := layout.CutTop(&page, page.Dy()*2/5)
	f.Rays(f.Table, layout.Centre(page), palette.Beam)
	widget.Twinkle(f, page)
	if name.Dy()*5 > name.Dx()*2 {
		widget.Wordmark(f, "Halli", layout.CutTop(&name, name.Dy()/2), 0)
		widget.Wordmark(f, "Galli", name, 5)
	} else {
		widget.Wordmark(f, "Halli Galli", name, 0)
	}

	size := min(page.Dy(), page.Dx()*2/5)
	fruit := min(size*3/5, (page.Dx()-size)/4)
	spots := [...]image.Point{{-size/2 - fruit*3/2, -fruit / 4}, {-size/2 - fruit/2, fruit / 3}, {size/2 + fruit*3/2, -fruit / 4}, {size/2 + fruit/2, fruit / 3}}
	if f.Narrow {
		fruit = min(page.Dy()/2, page.Dx()/4)
		x, y := size/2+fruit*3/5, fruit/2
		spots = [...]image.Point{{-x, -y}, {-x, y}, {x, y}, {x, -y}}
	}
	for i, spot := range spots {
		box := widget.Disc(f, layout.Around(layout.Centre(page).Add(spot), fruit, fruit).Inset(f.Px(1)), palette.Paper)
		widget.Figure(f, g.Cast[i], box.Inset(fruit/9))
	}
	f.Art(art.Bell, layout.Centre(page), size, 0)

	widget.Headline(f, f.Words.Say(g.Motto), motto, f.Px(18), palette.White)
	f.Text(f.Words.Say("title.unofficial"), small, paint.Style{Size: f.Px(10), Color: palette.Mist})
	widget.RingToPlay(f)
}
