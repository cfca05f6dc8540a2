// Package menu draws the scenes in which players choose or confirm something, and the list that other scenes share.
package menu

import (
	"cmp"
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// resumeKey is the line that ends a pause.
const resumeKey = "resume"

// icons has the icon of each menu line, by its key.
var icons = map[string]art.ID{
	"rules": art.Cards, "pace": art.Watch, "ending": art.Flag, "level": art.Star, "computers": art.Robot,
	"aid": art.Eye, "tips": art.Bulb, "even-odds": art.Scales, "sound": art.Speaker, "quiz": art.Question,
	"new-evening": art.Moon, "done": art.Back, resumeKey: art.Arrow, "last-call": art.Watch, "quit": art.Door,
	"length": art.Hourglass, "own-pace": art.Tap, "facing": art.Turn, "standings": art.Trophy,
	"volume": art.Speaker, viewdata.LanguageKey: art.Globe, "end-tournament": art.Door, "resume-tournament": art.Trophy,
	"service": art.Padlock, "button-test": art.Tap, "usage": art.Chart,
	"reset-records": art.Cross, "power-off": art.Power, "host-page": art.Phone,
	"finish": art.Flag, familySwitch: art.Heart, "other-players": art.People, "settings": art.Sliders,
	"group-game": art.Cards, "group-computers": art.Robot, "group-help": art.Bulb, "group-table": art.Monitor, "group-evening": art.Moon,
	"group-comfort": art.Heart, "slow-hands": art.Hourglass, "hold": art.Tap, "calm": art.Eye, "group-head-starts": art.Bolt,
	"head-start-1": art.Bolt, "head-start-2": art.Bolt, "head-start-3": art.Bolt,
	"head-start-4": art.Bolt, "head-start-5": art.Bolt, "head-start-6": art.Bolt,
}

func iconOf(key string) art.ID { return cmp.Or(icons[key], art.Sliders) }

// Options shows the groups of settings, or the lines of one group.
func Options(f *widget.Frame, v *viewdata.View) {
	menu := &v.Menu
	key := cmp.Or(menu.Title, "settings")
	page, corner := widget.Heading(f, iconOf(key), f.Words.Join("menu.", key), f.Px(36))
	widget.Countdown(f, v.Countdown, corner.Inset(f.Px(3)), palette.Panel)
	if menu.Title == "" {
		pointToLanguages(f, corner.Sub(image.Pt(corner.Dx(), 0)), menu)
	}
	if menu.Title == viewdata.LanguageKey {
		drawLanguages(f, page, menu)
	} else {
		List(f, page, menu)
	}
}

// List fills page with as many items as fit, around the cursor. A first line that resumes the game
// does not scroll with the others, so that the way back is always in sight.
func List(f *widget.Frame, page image.Rectangle, menu *viewdata.Menu) {
	items := menu.Lines()
	count := len(items)
	cursor := max(0, menu.Cursor)
	rows := min(count, max(2, page.Dy()/f.Px(32)))
	page = layout.Limit(page, f.Px(400), rows*f.Px(52))
	if count > 0 && items[0].Key == resumeKey {
		drawItem(f, layout.CutTop(&page, page.Dy()/rows).Inset(f.Px(2)), items[0], cursor == 0)
		items = items[1:]
		cursor--
		rows--
	}
	first := max(0, min(cursor-rows/2, len(items)-rows))
	widget.ScrollBar(f, &page, menu.Above+first, rows, len(items)-first-rows+menu.Below)
	for i, item := range items[first:][:rows] {
		drawItem(f, layout.Cell(page, 1, rows, i).Inset(f.Px(2)), item, first+i == cursor)
	}
	widget.Hints(f, widget.Tap("bells.next"), widget.Hold("bells.choose"))
}

func drawItem(f *widget.Frame, box image.Rectangle, item viewdata.Item, current bool) {
	background, accent := palette.Panel, palette.Gold
	switch {
	case current:
		background, accent = palette.Gold, palette.Ink
	case item.Key == resumeKey:
		background, accent = palette.Forest, palette.White
	}
	box = layout.Pad(widget.Block(f, box, f.Px(9), background), f.Px(6), f.Px(1))
	widget.Icon(f, iconOf(item.Key), layout.CutLeft(&box, min(f.Px(22), box.Dy())), accent)
	layout.CutLeft(&box, f.Px(6))
	style := paint.Style{Size: f.Px(14), Color: accent, Align: paint.Right}
	if item.Value == "on" || item.Value == "off" {
		widget.Toggle(f, layout.CutRight(&box, f.Px(36)), item.Value == "on")
	} else {
		value := f.Text(f.Words.Word("value", item.Value), layout.RightPart(box, box.Dx()*3/5), style)
		layout.CutRight(&box, value.Dx())
	}
	layout.CutRight(&box, f.Px(6))
	f.Text(f.Words.Word("menu", item.Key), box, paint.Style{Size: style.Size, Color: background.Ink(), Align: paint.Left})
}
