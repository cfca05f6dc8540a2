package menu

import (
	"image"
	"slices"

	"halligalli/display/internal/art"
	"halligalli/display/internal/font"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// drawLanguages shows all lines at once, so that everybody sees their language before they press anything.
// The present language has a tick.
func drawLanguages(f *widget.Frame, page image.Rectangle, menu *viewdata.Menu) {
	const columns = 2
	items := menu.Lines()
	rows := (len(items) + columns - 1) / columns
	page = layout.Limit(page, f.Px(460), rows*f.Px(52))
	widget.ScrollBar(f, &page, menu.Above, len(items), menu.Below)
	for i, item := range items {
		box := layout.Cell(page, columns, rows, i).Inset(f.Px(2))
		if item.Key == viewdata.LanguageKey {
			drawLanguage(f, box, item.Value, i == menu.Cursor)
		} else {
			drawItem(f, box, item, i == menu.Cursor)
		}
	}
	widget.Hints(f, widget.Tap("bells.next"), widget.Hold("bells.choose"))
}

func drawLanguage(f *widget.Frame, box image.Rectangle, code string, current bool) {
	background := palette.Panel
	if current {
		background = palette.Gold
	}
	box = layout.Pad(widget.Block(f, box, f.Px(9), background), f.Px(6), f.Px(1))
	mark := layout.CutLeft(&box, min(f.Px(22), box.Dy()))
	layout.CutLeft(&box, f.Px(6))
	name := f.Words.Word("value", code)
	if name == f.Words.Say("language.name") {
		widget.TickOrCross(f, true, mark)
	}
	form := f.Form
	f.Form = font.FormFor(code)
	f.Text(name, box, paint.Style{Size: f.Px(16), Color: background.Ink(), Align: paint.Left})
	f.Form = form
}

// pointToLanguages draws the globe above an arrow while the language's line is further down the menu.
func pointToLanguages(f *widget.Frame, box image.Rectangle, menu *viewdata.Menu) {
	line := slices.IndexFunc(menu.Lines(), func(item viewdata.Item) bool { return item.Key == viewdata.LanguageKey })
	if line <= menu.Cursor {
		return
	}
	widget.Icon(f, art.Down, layout.CutBottom(&box, box.Dy()/3), palette.Mist)
	widget.Icon(f, art.Globe, box, palette.Mist)
}
