// Package flight moves cards over the table after a verdict.
package flight

import (
	"image"
	"math"

	"halligalli/display/internal/layout"
	"halligalli/display/internal/seating"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// A flight is a packet of cards on its way to a pile.
type flight struct {
	from, to image.Rectangle
	// face is the top card of a stack, which turns over on the way. Cards from a pile have none.
	face engine.Card
	// payer and payee are the seats whose piles shrink and grow, or 0.
	payer, payee int
}

// Plan has the flights of one verdict. They leave one after another. The zero Plan has none.
type Plan struct {
	// Progress runs from 0 to 1.
	Progress float64
	// cards is how many cards all flights carry together.
	cards int

	flights [engine.MaxSeats + 1]flight
	count   int
}

// The last flight leaves at lastStart of the Plan's Progress, and each takes flightTime of it.
const lastStart, flightTime = 0.22, 0.68

// After returns the flights that follow a verdict, between the places and the bell.
// In a game without piles, won cards fly to tally.
func After(v *viewdata.Verdict, places *seating.Places, bell, tally image.Rectangle) (plan Plan) {
	ringer := places.Of(v.Seat)
	pays := v.Moved[v.Seat-1] < 0
	gainer := 0
	for i, moved := range v.Moved {
		if moved > 0 {
			gainer = i + 1
			plan.cards += moved
		}
		if moved > 0 && pays {
			plan.add(flight{from: ringer.Pile, to: places[i].Pile, payer: v.Seat, payee: i + 1})
		}
	}
	switch {
	case v.ToBell > 0 && pays:
		plan.add(flight{from: ringer.Pile, to: bell, payer: v.Seat})
	case v.ToBell > 0:
		plan.add(flight{from: ringer.Card, to: bell, face: v.Tops[v.Seat-1]})
	case gainer != 0 && !pays:
		pile := places.Of(gainer).Pile
		if pile.Empty() {
			pile = tally
		}
		for i, card := range v.Tops {
			if card.Count > 0 {
				plan.add(flight{from: places[i].Card, to: pile, face: card, payee: gainer})
			}
		}
		if v.ToBell < 0 {
			plan.add(flight{from: bell, to: pile, payee: gainer})
		}
	}
	return plan
}

// add appends a flight. A Plan takes one from each seat and one from the bell.
func (p *Plan) add(packet flight) {
	p.flights[p.count] = packet
	p.count++
}

func (p *Plan) progressOf(index int, lag float64) float64 {
	start := lastStart*float64(index)/float64(max(1, p.count-1)) + lag
	return widget.Part(p.Progress, start, start+flightTime)
}

// Unsettled is the share of a seat's gain that has not reached its pile yet, or of its loss that has not left.
func (p *Plan) Unsettled(seat int) float64 {
	var unsettled, flights float64
	for i, packet := range p.flights[:p.count] {
		switch seat {
		case packet.payee:
			unsettled += 1 - widget.Part(p.progressOf(i, 0), 0.7, 1)
		case packet.payer:
			unsettled += 1 - widget.Part(p.progressOf(i, 0), 0, 0.3)
		default:
			continue
		}
		flights++
	}
	return unsettled / max(1, flights)
}

// Draw draws the cards that have not landed yet.
func (p *Plan) Draw(f *widget.Frame) {
	followers := 0
	if f.Lively() && p.count > 0 {
		followers = min(2, max(0, p.cards-1)/p.count)
	}
	for i := p.count - 1; i >= 0; i-- {
		packet := p.flights[i]
		follower := packet
		follower.face = engine.Card{}
		for behind := followers; behind > 0; behind-- {
			follower.draw(f, p.progressOf(i, 0.035*float64(behind)))
		}
		packet.draw(f, p.progressOf(i, 0))
	}
}

func (packet flight) draw(f *widget.Frame, progress float64) {
	hasFace := packet.face.Count > 0
	if progress >= 1 || progress <= 0 && !hasFace {
		return
	}
	from, to := layout.Centre(packet.from), layout.Centre(packet.to)
	way := widget.Glide(progress)
	at := widget.Between(from, to, way)
	// The path bends towards the middle of the table, so that no card leaves the screen.
	at = widget.Between(at, layout.Centre(f.Table), 0.3*math.Sin(math.Pi*way))

	full := widget.FlyingCardBox(f, at).Size()
	size := widget.Between(sizeOn(packet.from, full), full, widget.Part(progress, 0, 0.3))
	size = widget.Between(size, sizeOn(packet.to, full), widget.Part(progress, 0.65, 1))
	turned := widget.Part(progress, 0.4, 0.65)
	if hasFace {
		size.X = max(f.Px(4), widget.Scale(size.X, math.Abs(math.Cos(math.Pi*turned))))
	}
	box := layout.Around(at, size.X, size.Y)
	switch {
	case !hasFace || turned > 0.5:
		widget.CardBack(f, box)
	case turned < 0.25:
		// A face keeps its size, because each other size would need new sprites.
		widget.FramedCard(f, widget.FlyingCardBox(f, at), packet.face, palette.Night)
	default:
		widget.FramedCard(f, box, engine.Card{}, palette.Night)
	}
}

// sizeOn is the size of a card that lies in an area, and is at most full.
func sizeOn(area image.Rectangle, full image.Point) image.Point {
	height := min(full.Y, layout.Short(area))
	return image.Pt(full.X*height/full.Y, height)
}
