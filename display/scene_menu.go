package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/internal/palette"
)

// menuIcons decorates the lines of a menu, by their key. A line needs none.
var menuIcons = map[string]art.ID{
	"rules": art.Cards, "pace": art.Watch, "ending": art.Flag, "level": art.Star, "computers": art.Robot,
	"aid": art.Eye, "tips": art.Bulb, "even-odds": art.Scales, "sound": art.Speaker, "quiz": art.Question,
	"new-evening": art.Moon, "done": art.Check, "resume": art.Arrow, "last-call": art.Watch, "quit": art.Door,
}

// drawOptions is the menu of the lobby. It closes when countdown ends.
func drawOptions(f *widget.Frame, menu *Menu, countdown Span) {
	page, corner := widget.Heading(f, art.Sliders, "lobby.options", f.Px(36))
	widget.Countdown(f, countdown, corner.Inset(f.Px(3)), palette.Panel)
	drawMenu(f, page, menu)
}

// drawMenu fills page with the items, in two columns if one would be cramped.
func drawMenu(f *widget.Frame, page image.Rectangle, menu *Menu) {
	count := 0
	for count < len(menu.Items) && menu.Items[count].Key != "" {
		count++
	}
	columns := 1
	if count*f.Px(30) > page.Dy() {
		columns = 2
	}
	rows := (count + columns - 1) / columns
	page = layout.About(layout.Centre(page), min(page.Dx(), columns*f.Px(340)), min(page.Dy(), rows*f.Px(52)))
	for i, item := range menu.Items[:count] {
		drawItem(f, layout.Cell(page, columns, rows, i%rows*columns+i/rows).Inset(f.Px(2)), item, i == menu.Cursor)
	}
	widget.Hints(f, widget.Tap("bells.next"), widget.Hold("bells.choose"))
}

func drawItem(f *widget.Frame, box image.Rectangle, item Item, current bool) {
	ground, accent := palette.Panel, palette.Gold
	if current {
		ground, accent = palette.Gold, palette.Ink
	}
	box = layout.Pad(widget.Block(f, box, f.Px(9), ground), f.Px(6), f.Px(1))
	if id := menuIcons[item.Key]; id != 0 {
		widget.Icon(f, id, layout.CutLeft(&box, min(f.Px(22), box.Dy())), accent)
		layout.CutLeft(&box, f.Px(6))
	}
	style := paint.Style{Size: f.Px(13), Color: accent, Align: paint.Right}
	switch {
	case item.Value == "":
	case item.Value == "on" || item.Value == "off":
		widget.Toggle(f, layout.CutRight(&box, f.Px(36)), item.Value == "on")
		layout.CutRight(&box, f.Px(4))
	case box.Dx() < f.Px(160) && len(item.Value) > 1:
		style.Align, style.Size = paint.Left, min(style.Size, box.Dy()/3)
		f.Text(f.Words.Word("value", item.Value), layout.CutBottom(&box, box.Dy()/2), style)
	default:
		room := box
		layout.CutRight(&box, f.Text(f.Words.Word("value", item.Value), layout.CutRight(&room, box.Dx()*3/5), style).Dx()+f.Px(6))
	}
	style.Color, style.Align, style.Wrap = ground.Ink(), paint.Left, true
	f.Text(f.Words.Word("menu", item.Key), box, style)
}
