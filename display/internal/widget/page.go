package widget

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/palette"
)

// Page is the Table without its usual margin.
func Page(f *Frame) image.Rectangle { return layout.Pad(f.Table, f.Px(6), f.Px(4)) }

// Heading draws an icon and a title. It returns the space below them, and a corner to the right of the title.
func Heading(f *Frame, id art.ID, title string, cornerWidth int) (page, corner image.Rectangle) {
	page = Page(f)
	top := layout.CutTop(&page, f.Px(36))
	layout.CutTop(&page, f.Px(4))
	corner = layout.CutRight(&top, cornerWidth)
	Icon(f, id, layout.CutLeft(&top, top.Dy()).Inset(f.Px(2)), palette.Gold)
	f.Text(f.Words.Say(title), layout.Pad(top, f.Px(6), 0), paint.Style{Size: f.Px(19), Color: palette.White, Align: paint.Left})
	return page, corner
}

// EmptyPage shows a large drawing above a few words.
func EmptyPage(f *Frame, page image.Rectangle, id art.ID, phrase string) {
	text := layout.CutBottom(&page, page.Dy()/4)
	Disc(f, page.Inset(f.Px(4)), palette.Panel)
	Icon(f, id, page.Inset(layout.Short(page)/6), 0)
	Headline(f, f.Words.Say(phrase), text, f.Px(20), palette.White)
}

// ListLine draws the plate for one of count lines of a list, and returns the space on it.
func ListLine(f *Frame, page image.Rectangle, index, count int, color palette.Color) image.Rectangle {
	page = layout.LimitHeight(page, count*LinePitch(f, page, count))
	line := layout.Pad(layout.Cell(page, 1, count, index), 0, f.Px(2))
	return layout.Pad(Block(f, line, f.Px(10), color), f.Px(6), f.Px(2))
}

// LinePitch is the distance from one of count lines of a list to the next.
func LinePitch(f *Frame, page image.Rectangle, count int) int { return min(f.Px(56), page.Dy()/count) }

// ScrollBar is drawn on the right edge of a page that shows only some lines of a list. It cuts that edge off the page.
func ScrollBar(f *Frame, page *image.Rectangle, above, shown, below int) {
	if above <= 0 && below <= 0 {
		return
	}
	track := layout.Pad(layout.CutRight(page, f.Px(8)), 0, f.Px(2))
	layout.CutRight(page, f.Px(4))
	f.Plate(track, track.Dx(), palette.Night)
	all := max(1, above+shown+below)
	height := track.Dy()
	layout.CutTop(&track, height*above/all)
	layout.CutBottom(&track, height*below/all)
	f.Plate(track, track.Dx(), palette.Mist)
}
