package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
	"halligalli/engine"
)

func (p *picture) result() {
	var players, winners, winner int
	for i := range p.view.Seats {
		if seat := &p.view.Seats[i]; seat.Player != "" {
			players++
			if seat.Winner {
				winners, winner = winners+1, i+1
			}
		}
	}
	page := pad(p.table, p.px(8), p.px(5))
	footer := cutBottom(&page, p.px(24))
	podium := cutBottom(&page, p.px(76))
	stage := about(centre(page), min(page.Dx(), p.px(440)), page.Dy()-p.px(8))
	var cup image.Rectangle
	if stage.Dy()*5 > stage.Dx()*3 {
		cup = cutTop(&stage, stage.Dy()*11/20)
	} else {
		cup = cutLeft(&stage, min(stage.Dy(), stage.Dx()*2/5))
	}

	ground := cloth
	if winners == 1 {
		ground = seatColor(winner)
	}
	p.Plate(p.table, 0, ground)
	p.Rays(p.table, centre(cup), ground.Mix(white, 36))
	p.confetti()
	p.icon(art.Trophy, p.disc(cup, night).Inset(short(cup)/7), 0)

	stage = about(centre(stage), stage.Dx(), min(stage.Dy(), p.px(124)))
	reason := cutBottom(&stage, stage.Dy()/5)
	switch winners {
	case 0:
		p.headline(p.say("result.game-over"), stage, p.px(30), white)
	case 1:
		p.headline(p.say("result.wins"), cutBottom(&stage, stage.Dy()*2/5), p.px(24), white)
		p.headline(p.seatName(winner), stage, p.px(38), white)
	default:
		p.headline(p.say("result.shared-win"), stage, p.px(30), gold)
	}
	p.headline(p.language.Word("ended", p.view.Game.Ended), reason, p.px(12), white)

	podium = about(centre(podium), min(podium.Dx(), players*p.px(110)), podium.Dy())
	for i, place := 0, 0; i < engine.MaxSeats; i++ {
		if p.view.Seats[i].Player != "" {
			p.resultTile(i+1, pad(cell(podium, players, 1, place), p.px(2), 0))
			place++
		}
	}
	p.fastest(footer)
	if !p.during(p.view.Countdown) {
		p.invitation("bells.rematch")
		return
	}
	p.Plate(p.bar, 0, night)
	p.row(p.bar.Inset(p.px(4)), p.px(14), paint.Centre, func() {
		p.addText(p.say("result.well-played"), mist)
		p.addSpace()
		p.countdown(p.view.Countdown, p.pen.square(20), panel)
	})
}

// resultTile has a seat's cards in this game and its wins of the evening.
func (p *picture) resultTile(number int, box image.Rectangle) {
	seat, wins := &p.view.Seats[number-1], 0
	for _, score := range listed(p.view.Scores.Standings[:]) {
		if score.Seat == number {
			wins = score.Count
		}
	}
	ground := night
	if seat.Winner {
		ground = paper
	}
	head := cutTop(&box, p.px(28))
	box.Min.Y -= head.Dy() / 2
	p.Plate(box, p.px(10), ground)
	p.badge(number, p.disc(head, ground).Inset(p.px(2)), seatColor(number))
	if seat.Winner {
		p.Art(art.Crown, image.Pt(centre(head).X, head.Min.Y-p.px(4)), p.px(22), 0)
	}
	box.Min.Y = head.Max.Y
	box = pad(box, p.px(3), p.px(2))
	cards := seat.Draw
	if ended := p.view.Game.Ended; !seat.Out && (ended == "no-flips" || ended == "time-limit") {
		cards += seat.Up
	}
	p.row(cell(box, 1, 2, 0), p.px(13), paint.Centre, func() {
		p.addIcon(art.Cards, inkOn(ground))
		p.addText(string(p.number("", cards)), inkOn(ground))
	})
	p.row(cell(box, 1, 2, 1), p.px(13), paint.Centre, func() {
		p.addIcon(art.Trophy, 0)
		p.addText(string(p.number("", wins)), inkOn(ground))
	})
}

func (p *picture) fastest(box image.Rectangle) {
	best := p.view.Scores.Fastest
	if best.Seat == 0 {
		return
	}
	cutTop(&box, p.px(3))
	box = about(centre(box), min(box.Dx(), p.px(220)), box.Dy())
	p.Plate(box, box.Dy(), night)
	p.row(pad(box, p.px(8), 1), p.px(11), paint.Centre, func() {
		p.addIcon(art.Watch, gold)
		p.addText(p.say("result.fastest"), gold)
		p.addSpace()
		p.addBadge(best.Seat)
		p.addText(string(p.duration("", best.Time)), white)
	})
}

// confetti rains over the table. The bar, drawn later, hides its lower end.
func (p *picture) confetti() {
	const pieces = 30
	frames := p.ticks(0, frame) % (1 << 16)
	size := p.px(9)
	height := p.table.Dy() + 2*size
	for i := range pieces {
		// Steps of the golden ratio spread the pieces evenly without a pattern, and three speeds give depth.
		start := i * 618 % 1000
		fall := (start*height/1000 + frames*p.px(16+i%3*6)/8) % height
		swing := (frames + start) % 32
		swing = min(swing, 32-swing)
		at := image.Pt(p.table.Dx()*(2*i+1)/(2*pieces)+(swing-8)*size/8, fall-size)
		switch {
		case i%7 == 3:
			p.Art(fruitArt(engine.Fruit(i/7)), at, p.px(24), 0)
		case i%3 == 0:
			p.Art(art.Star, at, size*8/5, white)
		default:
			p.Plate(about(at, size, max(2, size*(swing%8+2)/9)), size/4, lighter(logoColors[i%len(logoColors)]))
		}
	}
}
