package display

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/font"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/vec"
	"halligalli/engine"
	"halligalli/internal/palette"
)

func (p *picture) title() {
	page := pad(p.table, p.px(8), p.px(6))
	small := cutBottom(&page, p.px(18))
	motto := cutBottom(&page, p.px(34))
	name := cutTop(&page, page.Dy()*2/5)
	p.Rays(p.table, centre(page), beam)
	p.twinkle(page)
	if name.Dy()*5 > name.Dx()*2 {
		p.logo("Halli", cutTop(&name, name.Dy()/2), 0)
		p.logo("Galli", name, 5)
	} else {
		p.logo("Halli Galli", name, 0)
	}

	size := min(page.Dy(), page.Dx()*2/5)
	fruit := min(size*3/5, (page.Dx()-size)/4)
	spots := [...]image.Point{{-size/2 - fruit*3/2, -fruit / 4}, {-size/2 - fruit/2, fruit / 3}, {size/2 + fruit*3/2, -fruit / 4}, {size/2 + fruit/2, fruit / 3}}
	if p.narrow {
		fruit = min(page.Dy()/2, page.Dx()/4)
		x, y := size/2+fruit*3/5, fruit/2
		spots = [...]image.Point{{-x, -y}, {-x, y}, {x, y}, {x, -y}}
	}
	for i, spot := range spots {
		box := p.disc(about(centre(page).Add(spot), fruit, fruit).Inset(p.px(1)), paper)
		p.icon(fruitArt(engine.Fruit(i)), box.Inset(fruit/9), 0)
	}
	p.Art(art.Bell, centre(page), size, 0)

	p.headline(p.say("title.motto"), motto, p.px(18), white)
	p.Text(p.say("title.unofficial"), small, paint.Style{Size: p.px(10), Color: mist})
	p.invitation("bells.ring-to-play")
}

var logoColors = [...]vec.Color{palette.RGB(0xFF5A50), gold, palette.RGB(0x50D878), palette.RGB(0xB888FF), palette.RGB(0xFF9A2E)}

// logo writes dancing letters in fruit colours, starting with the colour numbered first.
func (p *picture) logo(text string, box image.Rectangle, first int) {
	size := min(box.Dy()*2/3, box.Dx()*88/font.Width(text, 100))
	fat, rim := max(1, size/28), max(2, size/9)
	left := centre(box).X - (font.Width(text, size)+2*fat*(len(text)-1))/2
	for layer := range 3 {
		x, letter := left, first
		for _, r := range text {
			at := image.Pt(x, centre(box).Y-size/2+(letter%2*2-1)*size/20)
			x += font.Advance(r, size) + 2*fat
			if r == ' ' {
				continue
			}
			switch layer {
			case 0:
				p.Glyph(r, at.Add(image.Pt(0, size/12)), size, rim, night)
			case 1:
				p.Glyph(r, at, size, rim, white)
			default:
				p.Glyph(r, at, size, fat, logoColors[letter%len(logoColors)])
			}
			letter++
		}
	}
}

// twinkle lets a few stars along the top and bottom of box take turns to shine.
func (p *picture) twinkle(box image.Rectangle) {
	beat := p.ticks(0, 400*time.Millisecond)
	for i, at := range [...]image.Point{{4, 88}, {73, 8}, {28, 12}, {96, 86}} {
		size := p.px(10)
		if beat%4 == i {
			size = p.px(18)
		}
		p.Art(art.Star, box.Min.Add(image.Pt(box.Dx()*at.X/100, box.Dy()*at.Y/100)), size, gold)
	}
}

func listed(scores []Score) []Score {
	for i, score := range scores {
		if score.Seat == 0 {
			return scores[:i]
		}
	}
	return scores
}

// scoreLine is the plate for one of count lines of a list. The first stands out.
func (p *picture) scoreLine(page image.Rectangle, index, count int) (box image.Rectangle, color vec.Color) {
	color = panel
	if index == 0 {
		color = paper
	}
	page = about(centre(page), page.Dx(), min(page.Dy(), count*p.px(56)))
	return pad(p.block(pad(cell(page, 1, count, index), 0, p.px(2)), p.px(10), color), p.px(6), p.px(2)), color
}

// emptyPage shows a large drawing above a few words.
func (p *picture) emptyPage(page image.Rectangle, id art.ID, call string) {
	text := cutBottom(&page, page.Dy()/4)
	p.disc(page.Inset(p.px(4)), panel)
	p.icon(id, page.Inset(short(page)/6), 0)
	p.headline(p.say(call), text, p.px(20), white)
}

func (p *picture) standings() {
	page, _ := p.heading(art.Trophy, "scores.standings", 0)
	scores := listed(p.view.Scores.Standings[:])
	if len(scores) == 0 {
		p.emptyPage(page, art.Trophy, "scores.no-winners")
	}
	for i, score := range scores {
		box, color := p.scoreLine(page, i, len(scores))
		wins := box
		wins = p.row(cutRight(&wins, box.Dx()*2/5), p.px(18), paint.Right, func() {
			for range min(score.Count, box.Dx()/p.px(90)) {
				p.addIcon(art.Trophy, 0)
			}
			p.addSpace()
			p.addText(string(p.number("", score.Count)), inkOn(color))
		})
		cutRight(&box, wins.Dx()+p.px(6))
		p.player(box, score, p.px(16), color)
	}
	p.invitation("bells.ring-to-play")
}

func (p *picture) records() {
	page, corner := p.heading(art.Watch, "scores.records", p.px(60))
	all := &p.view.Scores
	if all.Games > 0 {
		p.Text(p.language.Plural("scores.games", all.Games), cutBottom(&corner, corner.Dy()*2/5), paint.Style{Size: p.px(10), Color: mist})
		p.Text(string(p.number("", all.Games)), corner, paint.Style{Size: p.px(15), Color: white})
	}
	if all.MostFives.Seat != 0 {
		box := pad(cutBottom(&page, p.px(36)), 0, p.px(2))
		p.Plate(box, p.px(10), night)
		box = pad(box, p.px(6), p.px(2))
		p.row(cutRight(&box, box.Dx()*9/20), p.px(13), paint.Right, func() {
			p.addText(p.say("scores.most-fives"), mist)
			p.addSpace()
			p.addText(string(p.number("", all.MostFives.Count)), gold)
		})
		p.player(pad(box, p.px(2), 0), all.MostFives, p.px(13), night)
	}
	scores := listed(all.Quickest[:])
	if len(scores) == 0 {
		p.emptyPage(page, art.Bell, "scores.no-records")
	}
	for i, score := range scores {
		box, color := p.scoreLine(page, i, len(scores))
		best := box
		best = p.row(cutRight(&best, box.Dx()*2/5), p.px(16), paint.Right, func() {
			if i == 0 {
				p.addPicture(art.Crown)
			}
			p.addText(string(p.duration("", score.Time)), inkOn(color))
		})
		cutRight(&box, best.Dx()+p.px(6))
		p.player(box, score, p.px(15), color)
	}
	p.invitation("bells.ring-to-play")
}
