package display

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/vec"
	"halligalli/engine"
)

// playBar holds what a game says besides its cards: fixed signs at both ends, and one message between.
func (p *picture) playBar() {
	game := &p.view.Game
	p.Plate(p.bar, 0, night)
	box := p.bar.Inset(p.px(3))
	if game.Aid || game.Demo {
		p.aid(&box)
	}
	p.signs(&box)
	switch {
	case p.during(p.view.StillThere):
		p.alert(box, 0, "play.still-there", p.view.StillThere, gold)
	case p.during(game.LastChance):
		p.alert(box, game.Turn, "play.last-chance", game.LastChance, bad)
	case game.Nudge:
		p.alert(box, game.Turn, "play.nudge", Span{}, white)
	case game.Demo:
		p.alert(box, 0, "play.demo-ring", Span{}, panel)
	case game.LastBell:
		p.Text(p.say("play.last-bell"), box, paint.Style{Size: p.px(13), Color: gold, Wrap: true})
	case p.during(game.Tips):
		p.tip(box)
	case p.justWon():
		p.afterword(box)
	case isSeat(game.Turn):
		if box.Dx() >= p.px(400) {
			hint := cutRight(&box, p.px(230))
			p.icon(art.Pause, cutLeft(&hint, p.px(22)).Inset(p.px(3)), mist)
			p.Text(p.say("play.how-to-pause"), hint, paint.Style{Size: p.px(10), Color: mist, Align: paint.Left, Wrap: true})
		}
		start := p.Mark()
		p.icon(art.Arrow, cutLeft(&box, p.px(28)).Inset(p.px(4)), mist)
		end := p.player(box, p.who(game.Turn), p.px(15), night)
		p.Shift(start, image.Pt((box.Max.X-end)/2, 0))
	}
}

// aid takes the right end of the bar for the visible totals. A five looks like any other number.
func (p *picture) aid(bar *image.Rectangle) {
	var tops engine.Tops
	for i := range p.view.Seats {
		tops[i] = p.view.Seats[i].Top
		tops[i].Fruit %= 4
	}
	columns, width := 4, p.px(184)
	if p.narrow {
		columns, width = 2, p.px(92)
	}
	box := cutRight(bar, width)
	cutRight(bar, p.px(5))
	p.Plate(box, p.px(7), paper)
	for fruit, total := range tops.Totals() {
		at := cell(pad(box, p.px(2), 1), columns, 4/columns, fruit)
		p.icon(fruitArt(engine.Fruit(fruit)), cutLeft(&at, at.Dx()*13/24), 0)
		p.count(total, at, paint.Style{Size: p.px(15), Color: ink})
	}
}

// signs takes the left end of the bar for the time limit, the last bell and the seats booked.
func (p *picture) signs(bar *image.Rectangle) {
	game := &p.view.Game
	if game.Limit != (Span{}) {
		box, left, color := cutLeft(bar, p.px(40)), p.secondsLeft(game.Limit), mist
		if left <= 30 {
			color = gold
		}
		p.icon(art.Watch, cutTop(&box, box.Dy()/2).Inset(1), color)
		p.Text(string(p.clock(left)), box, paint.Style{Size: p.px(11), Color: color})
		cutLeft(bar, p.px(3))
	}
	if game.LastBell {
		p.button(art.Flag, cutLeft(bar, p.px(32)), gold)
		cutLeft(bar, p.px(3))
	}
	var waiting [engine.MaxSeats]int
	count := 0
	for i := range p.view.Seats {
		if seat := &p.view.Seats[i]; seat.Player == "" && (seat.Booked || seat.Fault != "") {
			waiting[count] = i + 1
			count++
		}
	}
	if count > 0 {
		p.bystanders(cutLeft(bar, p.px(max(44, 14*count))), waiting[:count])
		cutLeft(bar, p.px(3))
	}
}

// bystanders shows empty seats that are booked for the next game or have a faulty button.
func (p *picture) bystanders(box image.Rectangle, seats []int) {
	p.row(cutTop(&box, box.Dy()*3/5), p.px(10), paint.Centre, func() {
		for _, seat := range seats {
			p.addBadge(seat)
		}
	})
	for _, seat := range seats {
		if p.view.Seats[seat-1].Fault != "" {
			p.icon(art.Warning, box, 0)
			return
		}
	}
	p.Text(p.say("play.soon"), box, paint.Style{Size: p.px(9), Color: mist})
}

// alert is a message on a plate, for a seat or, with 0, for all. A running span is counted down.
func (p *picture) alert(box image.Rectangle, seat int, message string, span Span, c vec.Color) {
	p.Plate(box, p.px(8), c)
	box = box.Inset(p.px(2))
	end := min(p.px(30), box.Dx()/6)
	if isSeat(seat) {
		p.badge(seat, p.disc(cutLeft(&box, end), white).Inset(p.px(1)), seatColor(seat))
	} else {
		p.icon(art.Bell, cutLeft(&box, end), 0)
	}
	if span != (Span{}) {
		p.countdown(span, cutRight(&box, end), night)
	}
	p.Text(p.say(message), pad(box, p.px(3), 0), paint.Style{Size: p.px(15), Color: inkOn(c), Wrap: true})
}

// rebuses has a little picture for each of tipPhrases. Letters stand for rebusArt.
var (
	tipPhrases = [...]string{"tip.exactly-five", "tip.covering", "tip.what-changed", "tip.four-one", "tip.five-card", "tip.look-first", "tip.few-cards", "tip.bell-lock"}
	rebuses    = [len(tipPhrases)]string{"5v6x", "7>5B", "ePq", "4+1L", "BPLS", "bq", "cw", "bl"}
	rebusArt   = map[rune]art.ID{
		'B': art.Banana, 'P': art.Plum, 'L': art.Lemon, 'S': art.Strawberry, 'b': art.Bell, 'w': art.Warning,
		'v': art.Check, 'x': art.Cross, '>': art.Arrow, 'e': art.Eye, 'q': art.Question, 'c': art.Cards, 'l': art.Padlock,
	}
)

func (p *picture) tip(box image.Rectangle) {
	span, tips := p.view.Game.Tips, len(tipPhrases)
	if !p.view.Game.Duel {
		tips--
	}
	index := p.ticks(span.From, (span.To-span.From-1)/time.Duration(tips)+1)
	p.Plate(box, p.px(8), panel)
	box = pad(box, p.px(3), 0)
	if box.Dx() >= p.px(380) {
		p.icon(art.Bulb, cutLeft(&box, p.px(24)), gold)
	}
	if box.Dx() >= p.px(270) {
		p.row(cutLeft(&box, p.px(82)), p.px(15), paint.Centre, func() {
			for i, r := range rebuses[index] {
				switch id := rebusArt[r]; {
				case id == 0:
					p.addText(rebuses[index][i:i+1], white)
				case id < art.Check:
					p.addPicture(id)
				default:
					p.addIcon(id, gold)
				}
			}
		})
	}
	p.Text(p.say(tipPhrases[index]), pad(box, p.px(3), 0), paint.Style{Size: p.px(13), Color: white, Wrap: true})
}

// justWon reports whether the table is still bare after a right ring.
func (p *picture) justWon() bool {
	for i := range p.view.Seats {
		if p.view.Seats[i].Top.Count > 0 {
			return false
		}
	}
	return p.view.Verdict.Right && isSeat(p.view.Verdict.Seat)
}

// afterword keeps the winner's time and the runner-up's gap in sight until the next card.
func (p *picture) afterword(box image.Rectangle) {
	verdict := &p.view.Verdict
	late, count := verdict.latecomers()
	p.row(box, p.px(14), paint.Centre, func() {
		p.addBadge(verdict.Seat)
		p.addText(string(p.duration("", verdict.Bells[verdict.Seat-1].After)), white)
		if count > 0 {
			p.addSpace()
			p.addBehind(late[0], mist)
		}
	})
}
