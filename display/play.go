package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/seating"
	"halligalli/display/internal/vec"
)

func (p *picture) play() {
	explain, sweep := p.view.Verdict.phases()
	if p.view.Game.Incoming.Count > 0 {
		// Nothing may hide a card that is about to count.
		explain, sweep = Span{}, Span{}
	}
	if p.during(explain) {
		p.verdict()
		return
	}
	places := p.places(&p.view)
	for i, place := range places {
		if p.view.Seats[i].Player != "" {
			p.mat(i+1, place)
		}
	}
	p.playBar()
	if p.during(sweep) {
		p.sweep(&places, p.progress(sweep))
	}
}

// mat draws all that belongs to one seat.
func (p *picture) mat(number int, place seating.Place) {
	seat, game := &p.view.Seats[number-1], &p.view.Game
	// With a larger radius, the turn's ring would cut the corners of the card's window.
	color, radius := seatColor(number), p.px(3)+3*p.px(2)
	if seat.Out {
		color = slate
	}
	p.Plate(place.Mat, radius, color)

	card := seat.Top
	if game.Turn == number && game.Incoming.Count > 0 {
		card = game.Incoming
	}
	if card.Count > 0 {
		p.face(place.Card, card)
	} else {
		p.Plate(place.Card, cardRadius(place.Card), darker(color))
		p.icon(art.Star, place.Card.Inset(short(place.Card)/3), color)
	}
	p.stackEdges(place.Card, seat.Up)

	badge := night
	if seat.Out {
		badge = seatColor(number)
	}
	if game.Turn == number {
		p.Ring(place.Mat.Inset(-p.px(2)), radius+p.px(2), p.px(2)+p.px(3), white)
		badge = white
	}
	pile := pileArea(place.Side)
	if seat.Out {
		p.icon(art.Cross, pile.Inset(short(pile)/6), mist)
	} else {
		p.pile(pile, seat.Draw, color)
	}
	if plate := place.Side; plate.Dx() > plate.Dy() {
		cutRight(&plate, pile.Dx())
		p.nameRow(number, plate, color, badge)
	} else {
		cutBottom(&plate, pile.Dy())
		p.nameColumn(number, plate, color, badge)
	}
}

// stackEdges lets the covered cards peep out under the window.
func (p *picture) stackEdges(window image.Rectangle, cards int) {
	edge := window
	for i := range min(2, (cards+1)/3) {
		edge = pad(edge, cardRadius(window), 0)
		edge.Min.Y, edge.Max.Y = edge.Max.Y, edge.Max.Y+p.px(2)
		p.Plate(edge, edge.Dy(), paper.Mix(slate, uint32(70+50*i)))
	}
}

func (p *picture) nameRow(number int, box image.Rectangle, mat, badge vec.Color) {
	seat, sign := &p.view.Seats[number-1], min(box.Dy()*4/5, box.Dx()/2)
	if box.Dx()-sign < p.px(80) {
		// There is no room for a name.
		if seat.HeadStart > 0 {
			p.headStart(seat, cutBottom(&box, box.Dy()*2/5), mat)
		}
		p.seatSign(number, cutLeft(&box, min(sign, box.Dy())), badge)
		p.marks(seat, pad(box, p.px(2), 0), mat, false)
		return
	}
	cutLeft(&box, p.px(2))
	p.seatSign(number, cutLeft(&box, sign), badge)
	cutLeft(&box, p.px(6))
	if seat.HeadStart > 0 || seat.Fault != "" || isComputer(seat.Player) {
		p.marks(seat, cutBottom(&box, box.Dy()*2/5), mat, true)
	}
	p.Text(p.seatName(number), box, paint.Style{Size: p.px(14), Color: inkOn(mat), Align: paint.Left, Wrap: true})
}

func (p *picture) nameColumn(number int, box image.Rectangle, mat, badge vec.Color) {
	seat := &p.view.Seats[number-1]
	p.seatSign(number, cutTop(&box, min(box.Dx()*5/6, box.Dy()*11/20)), badge)
	box = cutTop(&box, box.Dx())
	if seat.HeadStart > 0 {
		p.headStart(seat, cutBottom(&box, box.Dy()*2/5), mat)
	}
	p.marks(seat, pad(box, 0, 1), mat, false)
}

// seatSign is the seat's number, on a padlock while its bell is locked.
func (p *picture) seatSign(number int, box image.Rectangle, badge vec.Color) {
	if !p.view.Seats[number-1].Locked {
		p.badge(number, box, badge)
		return
	}
	box = about(centre(box), short(box), short(box))
	p.icon(art.Padlock, box, 0)
	cutTop(&box, box.Dy()*2/5)
	p.Text(string(p.number("", number)), box, paint.Style{Size: box.Dy() * 3 / 5, Color: ink})
}

func (p *picture) marks(seat *Seat, box image.Rectangle, mat vec.Color, inRow bool) {
	align, size := paint.Centre, p.px(14)
	if inRow {
		align, size = paint.Left, p.px(11)
	}
	p.row(box, size, align, func() {
		if isComputer(seat.Player) {
			p.addIcon(art.Robot, inkOn(mat))
		}
		if seat.Fault != "" {
			p.addIcon(art.Warning, 0)
		}
		if inRow && seat.HeadStart > 0 {
			p.addHeadStart(seat.HeadStart, inkOn(mat))
		}
	})
}

func (p *picture) headStart(seat *Seat, box image.Rectangle, mat vec.Color) {
	if seat.HeadStart > 0 {
		p.row(box, p.px(10), paint.Centre, func() { p.addHeadStart(seat.HeadStart, inkOn(mat)) })
	}
}
