package display

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/vec"
)

// icon draws the largest square of a drawing in the middle of box.
func (p *picture) icon(id art.ID, box image.Rectangle, tint vec.Color) {
	p.Art(id, centre(box), short(box), tint)
}

// disc draws the largest disc in the middle of box and returns its square.
func (p *picture) disc(box image.Rectangle, c vec.Color) image.Rectangle {
	box = about(centre(box), short(box), short(box))
	p.Plate(box, box.Dx(), c)
	return box
}

// button is an icon on a disc.
func (p *picture) button(id art.ID, box image.Rectangle, c vec.Color) {
	p.Art(id, centre(p.disc(box, c)), short(box)*2/3, inkOn(c))
}

// badge is a seat's number on a disc.
func (p *picture) badge(seat int, box image.Rectangle, c vec.Color) {
	p.Text(string(p.number("", seat)), p.disc(box, c), paint.Style{Size: (short(box)*5 + 4) / 9, Color: inkOn(c)})
}

// stamp is a tick or a cross.
func (p *picture) stamp(right bool, box image.Rectangle) {
	box = p.disc(box, white).Inset(max(1, short(box)/14))
	if right {
		p.button(art.Check, box, good)
	} else {
		p.button(art.Cross, box, bad)
	}
}

// block is a plate with a darker lip, like a toy brick. It returns the top's box.
func (p *picture) block(box image.Rectangle, radius int, c vec.Color) image.Rectangle {
	p.Plate(box, radius, darker(c))
	cutBottom(&box, min(p.px(3), box.Dy()/12))
	p.Plate(box, radius, c)
	return box
}

// headline is large text with a dark outline, for busy backgrounds.
func (p *picture) headline(text string, box image.Rectangle, size int, c vec.Color) {
	halo := max(1, min(size, box.Dy())/9)
	p.Text(text, pad(box, halo, 0), paint.Style{Size: size, Color: c, Halo: halo, Edge: night, Wrap: true})
}

// heading starts a page, and returns the rest of the table and the right end of the heading, that wide.
func (p *picture) heading(id art.ID, title string, end int) (page, corner image.Rectangle) {
	page = pad(p.table, p.px(6), p.px(4))
	top := cutTop(&page, p.px(36))
	cutTop(&page, p.px(4))
	corner = cutRight(&top, end)
	tint := gold
	if id < art.Check {
		tint = 0
	}
	p.icon(id, cutLeft(&top, top.Dy()).Inset(p.px(2)), tint)
	p.Text(p.say(title), pad(top, p.px(6), 0), paint.Style{Size: p.px(19), Color: white, Align: paint.Left})
	return page, corner
}

// countdown shows the seconds left of a running span on a disc.
func (p *picture) countdown(span Span, box image.Rectangle, c vec.Color) {
	if p.during(span) {
		box = p.disc(box, c)
		p.Text(string(p.number("", p.secondsLeft(span))), pad(box, box.Dx()/8, 0), paint.Style{Size: box.Dy() / 2, Color: inkOn(c)})
	}
}

// hint is what one gesture does.
type hint struct {
	icon            art.ID
	gesture, effect string
}

func tap(effect string) hint  { return hint{art.Tap, "bells.tap", effect} }
func hold(effect string) hint { return hint{art.Hold, "bells.hold", effect} }

// hints fills the bar with what the bells do.
func (p *picture) hints(hints ...hint) {
	p.Plate(p.bar, 0, night)
	for i, h := range hints {
		box := pad(cell(p.bar, len(hints), 1, i), p.px(4), p.px(4))
		start, left := p.Mark(), box.Min.X
		crowded := box.Dx() < p.px(130)
		if !crowded {
			p.icon(h.icon, cutLeft(&box, p.px(30)), gold)
			cutLeft(&box, p.px(4))
		}
		box = about(centre(box), box.Dx(), min(box.Dy(), p.px(38)))
		first := p.Text(p.say(h.gesture), cutTop(&box, box.Dy()*2/5), paint.Style{Size: max(paint.Smallest, p.px(9)), Color: gold, Align: paint.Left})
		second := p.Text(p.say(h.effect), box, paint.Style{Size: p.px(12), Color: white, Align: paint.Left})
		p.Shift(start, image.Pt((box.Max.X-max(left, first.Max.X, second.Max.X))/2, 0))
	}
}

// invitation fills the bar with a call to ring.
func (p *picture) invitation(call string) {
	p.Plate(p.bar, 0, night)
	p.row(p.bar.Inset(p.px(4)), p.px(16), paint.Centre, func() {
		p.addPicture(art.Bell)
		p.pen.x += p.px(4)
		p.addText(p.say(call), gold)
	})
}

// holdLine grows along the screen's bottom edge while a bell is held.
func (p *picture) holdLine() {
	if p.during(p.view.Hold) {
		line := p.screen
		line = cutBottom(&line, p.px(4))
		p.Plate(line, 0, slate)
		p.Plate(cutLeft(&line, int(float64(line.Dx())*p.progress(p.view.Hold))), 0, gold)
	}
}

func (p *picture) addHeadStart(d time.Duration, c vec.Color) {
	p.icon(art.Bolt, p.pen.square(12), c)
	p.pen.x -= p.pen.gap()
	p.addText(string(p.decimal("", d, time.Second, 2, " s")), c)
}

// player writes a badge and a name, with a robot for a computer, and returns where they end.
func (p *picture) player(box image.Rectangle, who Score, size int, on vec.Color) int {
	badge := seatColor(who.Seat)
	if badge == on {
		badge = night
	}
	p.badge(who.Seat, cutLeft(&box, min(box.Dy(), size*2)), badge)
	cutLeft(&box, size/2)
	if isComputer(who.Player) {
		p.icon(art.Robot, cutLeft(&box, min(box.Dy(), size*3/2)), inkOn(on))
		cutLeft(&box, size/3)
	}
	name := p.Text(p.name(who.Seat, who.Player, who.Name), box, paint.Style{Size: size, Color: inkOn(on), Align: paint.Left, Wrap: true})
	return max(box.Min.X, name.Max.X)
}

func (p *picture) who(seat int) Score {
	return Score{Seat: seat, Player: p.view.Seats[seat-1].Player, Name: p.view.Seats[seat-1].Name}
}
