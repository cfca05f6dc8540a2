package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
)

var menuIcons = map[string]art.ID{
	"rules": art.Cards, "pace": art.Watch, "ending": art.Flag, "level": art.Star, "computers": art.Robot,
	"aid": art.Eye, "tips": art.Bulb, "even-odds": art.Scales, "sound": art.Speaker, "quiz": art.Question,
	"new-evening": art.Moon, "done": art.Check, "resume": art.Arrow, "last-call": art.Watch, "quit": art.Door,
}

func (p *picture) options() {
	page, corner := p.heading(art.Sliders, "lobby.options", p.px(36))
	p.countdown(p.view.Countdown, corner.Inset(p.px(3)), panel)
	p.menu(page)
}

func (p *picture) paused() {
	if p.during(p.view.Countdown) {
		page := p.table.Inset(p.px(10))
		text := cutTop(&page, page.Dy()/4)
		p.Rays(p.table, centre(page), beam)
		p.headline(p.say("pause.get-ready"), text, p.px(26), white)
		p.countdown(p.view.Countdown, about(centre(page), p.px(140), p.px(140)), gold)
		p.Plate(p.bar, 0, night)
		p.cardCounts(p.bar.Inset(p.px(4)))
		return
	}
	page, _ := p.heading(art.Pause, "pause.paused", 0)
	p.cardCounts(cutBottom(&page, p.px(34)))
	if p.view.Menu.Items[0].Key != "" {
		p.menu(page)
		return
	}
	p.emptyPage(page, art.Bell, "pause.restored")
	p.hints(tap("menu.resume"), hold("bells.menu"))
}

// cardCounts lists the draw piles.
func (p *picture) cardCounts(box image.Rectangle) {
	p.row(box, p.px(14), paint.Centre, func() {
		p.addIcon(art.Cards, mist)
		for i := range p.view.Seats {
			if seat := &p.view.Seats[i]; seat.Player != "" {
				p.addSpace()
				p.addBadge(i + 1)
				p.addCount(seat.Draw, white)
			}
		}
	})
}

// menu fills page with the items, in two columns if one would be cramped.
func (p *picture) menu(page image.Rectangle) {
	menu, count := &p.view.Menu, 0
	for count < len(menu.Items) && menu.Items[count].Key != "" {
		count++
	}
	columns := 1
	if count*p.px(30) > page.Dy() {
		columns = 2
	}
	rows := (count + columns - 1) / columns
	page = about(centre(page), min(page.Dx(), columns*p.px(340)), min(page.Dy(), rows*p.px(52)))
	for i, item := range menu.Items[:count] {
		p.menuItem(cell(page, columns, rows, i%rows*columns+i/rows).Inset(p.px(2)), item, i == menu.Cursor)
	}
	p.hints(tap("bells.next"), hold("bells.choose"))
}

func (p *picture) menuItem(box image.Rectangle, item Item, current bool) {
	ground, accent := panel, gold
	if current {
		ground, accent = gold, ink
	}
	box = pad(p.block(box, p.px(9), ground), p.px(6), p.px(1))
	if id := menuIcons[item.Key]; id != 0 {
		p.icon(id, cutLeft(&box, min(p.px(22), box.Dy())), accent)
		cutLeft(&box, p.px(6))
	}
	style := paint.Style{Size: p.px(13), Color: accent, Align: paint.Right}
	switch {
	case item.Value == "":
	case item.Value == "on" || item.Value == "off":
		p.toggle(cutRight(&box, p.px(36)), item.Value == "on")
		cutRight(&box, p.px(4))
	case box.Dx() < p.px(160) && len(item.Value) > 1:
		style.Align, style.Size = paint.Left, min(style.Size, box.Dy()/3)
		p.Text(p.language.Word("value", item.Value), cutBottom(&box, box.Dy()/2), style)
	default:
		room := box
		cutRight(&box, p.Text(p.language.Word("value", item.Value), cutRight(&room, box.Dx()*3/5), style).Dx()+p.px(6))
	}
	style.Color, style.Align, style.Wrap = inkOn(ground), paint.Left, true
	p.Text(p.language.Word("menu", item.Key), box, style)
}

func (p *picture) toggle(box image.Rectangle, on bool) {
	box = about(centre(box), box.Dx(), min(box.Dy(), box.Dx()*5/9))
	track, knob := night, slate
	mark := art.Cross
	if on {
		track, knob, mark = good, white, art.Check
	}
	p.Plate(box, box.Dy(), track)
	if on {
		box.Min.X = box.Max.X - box.Dy()
	}
	box.Max.X = box.Min.X + box.Dy()
	p.button(mark, box.Inset(p.px(2)), knob)
}
