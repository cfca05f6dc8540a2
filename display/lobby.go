package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
)

func (p *picture) lobby() {
	page, corner := p.heading(art.Bell, "lobby.who-plays", p.px(112))
	p.countdown(p.view.Countdown, cutRight(&corner, corner.Dy()), gold)
	rules := "classic"
	if p.view.Game.Duel {
		rules = "duel"
	}
	p.Text(p.language.Word("value", rules), pad(corner, p.px(3), 0), paint.Style{Size: p.px(11), Color: mist})

	// The tiles lie as the bells stand, so this lists the seats row by row.
	for i, seat := range [...]int{3, 4, 5, 2, 1, 6} {
		p.lobbyTile(seat, cell(page, 3, 2, i).Inset(p.px(3)))
	}
	if p.view.Kiosk {
		p.hints(tap("bells.join-or-leave"))
	} else {
		p.hints(tap("bells.join-or-leave"), hold("lobby.options"))
	}
}

func (p *picture) lobbyTile(number int, box image.Rectangle) {
	seat, color, radius := &p.view.Seats[number-1], seatColor(number), p.px(14)
	ground, badge, figure, caption := night, color, art.Bell, p.say("lobby.join")
	switch {
	case seat.Player != "":
		ground, badge, figure, caption = color, night, art.Person, p.seatName(number)
		if isComputer(seat.Player) {
			figure = art.Robot
		}
		box = p.block(box, radius, color)
	case seat.Open:
		p.Plate(box, radius, night)
		p.Ring(box, radius, p.px(3), color)
	default:
		p.Ring(box, radius, p.px(2), panel)
		p.badge(number, about(centre(box), p.px(28), p.px(28)), slate)
		return
	}
	tint := inkOn(ground)
	if seat.Fault != "" {
		figure, caption = art.Warning, p.language.Word("fault", seat.Fault)
	}
	if figure < art.Check {
		tint = 0
	}
	box = box.Inset(p.px(5))
	corner := image.Rectangle{box.Min, box.Min.Add(image.Pt(p.px(28), p.px(28)))}
	if box.Dy() > box.Dx() {
		cutTop(&box, corner.Dy())
	}
	name := cutBottom(&box, box.Dy()*2/5)
	if seat.Player != "" && seat.HeadStart > 0 {
		p.row(cutBottom(&box, p.px(16)), p.px(11), paint.Centre, func() { p.addHeadStart(seat.HeadStart, inkOn(ground)) })
	}
	p.Art(figure, centre(box), min(short(box)-p.px(2), box.Dx()*3/5, p.px(64)), tint)
	p.badge(number, corner, badge)
	p.Text(caption, name, paint.Style{Size: p.px(16), Color: inkOn(ground), Wrap: true})
}
