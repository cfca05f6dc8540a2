package flight

import (
	"image"

	"halligalli/display/internal/seating"
	"halligalli/engine"
)

// Moves is what a ring has done to the cards.
type Moves struct {
	Ringer int
	// Tops are the visible cards at the ring.
	Tops engine.Tops
	// Piles and ToBell are how many cards each pile and the bell have gained, or lost if that is negative.
	Piles  [engine.MaxSeats]int
	ToBell int
}

// Plan returns the flights between the places and the bell. In a game without piles, won cards fly to tally.
func (m Moves) Plan(places *seating.Places, bell, tally image.Rectangle) (plan Plan) {
	ringer := places.Of(m.Ringer)
	pays := m.Piles[m.Ringer-1] < 0
	gainer := 0
	for i, moved := range m.Piles {
		if moved > 0 {
			gainer = i + 1
			plan.cards += moved
		}
		if moved > 0 && pays {
			plan.add(flight{from: ringer.Pile, to: places[i].Pile, payer: m.Ringer, payee: i + 1})
		}
	}
	switch {
	case m.ToBell > 0 && pays:
		plan.add(flight{from: ringer.Pile, to: bell, payer: m.Ringer})
	case m.ToBell > 0:
		plan.add(flight{from: ringer.Card, to: bell, face: m.Tops[m.Ringer-1]})
	case gainer != 0 && !pays:
		pile := places.Of(gainer).Pile
		if pile.Empty() {
			pile = tally
		}
		for i, card := range m.Tops {
			if card.Count > 0 {
				plan.add(flight{from: places[i].Card, to: pile, face: card, payee: gainer})
			}
		}
		if m.ToBell < 0 {
			plan.add(flight{from: bell, to: pile, payee: gainer})
		}
	}
	return plan
}
