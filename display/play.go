package display

import (
	"strconv"
)

type pen struct{}

func number(n int) string { return strconv.Itoa(n) }

func (p *picture) play() {
	for i, place := range p.places(&p.view) {
		seat := &p.view.Seats[i]
		p.Plate(place.Mat, p.px(9), seatColors[i])
		card := seat.Top
		if p.view.Game.Turn == i+1 && p.view.Game.Incoming.Count > 0 {
			card = p.view.Game.Incoming
		}
		if card.Count > 0 {
			p.face(place.Card, card)
		}
		p.pile(pileArea(place.Side), seat.Draw, seatColors[i])
	}
}
