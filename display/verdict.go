package display

import (
	"cmp"
	"image"
	"slices"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/seating"
	"halligalli/display/internal/vec"
	"halligalli/engine"
)

const (
	// clearBefore is how long before the end of a verdict's pause the table is clear again.
	clearBefore = 160 * time.Millisecond
	sweepTime   = 8 * frame
)

// phases divides Shown into the explanation, which covers the screen, and the sweep of the cards.
func (v *Verdict) phases() (explain, sweep Span) {
	end := v.Shown.To - clearBefore
	if !isSeat(v.Seat) || end <= v.Shown.From {
		return Span{}, Span{}
	}
	middle := end - min(sweepTime, (end-v.Shown.From)/3)
	return Span{v.Shown.From, middle}, Span{middle, end}
}

// latecomers lists the other seats that rang, the closest first.
func (v *Verdict) latecomers() (seats [engine.MaxSeats]int, count int) {
	for i, bell := range v.Bells {
		if bell.Rang && i+1 != v.Seat {
			seats[count] = i + 1
			count++
		}
	}
	slices.SortStableFunc(seats[:count], func(a, b int) int { return cmp.Compare(v.Bells[a-1].Behind, v.Bells[b-1].Behind) })
	return seats, count
}

// verdict has the cards in the middle, and the same explanation toward each side.
func (p *picture) verdict() {
	v := &p.view.Verdict
	p.urgent = p.screen
	ground, shine := wine, bad
	if v.Right {
		ground, shine = forest, good
	}
	p.Plate(p.screen, 0, ground)
	p.Rays(p.screen, centre(p.screen), ground.Mix(shine, 70))

	middle := pad(p.screen, p.px(6), p.px(2))
	height := p.px(112)
	if p.narrow {
		height = min(p.px(150), middle.Dy()*3/8)
	}
	half := cutBottom(&middle, height)
	cutTop(&middle, height)
	s := nearestFive(v.Tops)
	middle = pad(middle, 0, p.px(4))
	cards := p.evidence(middle, s)

	start := p.Mark()
	if size := min(middle.Dy()*9/10, p.px(80)); cards.Min.X-middle.Min.X > size+p.px(12) {
		p.stamp(v.Right, about(image.Pt((middle.Min.X+cards.Min.X)/2, centre(middle).Y), size, size))
	}
	line := cutTop(&half, min(p.px(46), height*2/5))
	line = p.block(about(centre(line), min(line.Dx(), p.px(130+66*s.terms)), line.Dy()), p.px(14), paper).Inset(p.px(3))
	p.row(pad(line, p.px(4), 0), p.px(26), paint.Centre, func() {
		p.addSum(s, ink)
		p.addSpace()
		p.stamp(v.Right, p.pen.square(15))
	})
	cutTop(&half, p.px(3))
	p.ringer(cutTop(&half, min(p.px(38), half.Dy()*3/5)))
	p.others(pad(half, 0, p.px(1)))
	p.Mirror(start, p.screen)
}

// evidence lines up the cards of a sum, each in its seat's colour, and returns the space that they take.
func (p *picture) evidence(box image.Rectangle, s sum) image.Rectangle {
	if s.terms == 0 {
		return box
	}
	gap := p.px(5)
	width := min(box.Dy(), p.px(130), (box.Dx()+gap)/s.terms-gap)
	line := about(centre(box), (width+gap)*s.terms-gap, min(box.Dy(), width*4/3))
	all := line
	for i, card := range s.cards {
		if card.Count > 0 {
			p.framed(cutLeft(&line, width), card, seatColor(i+1))
			cutLeft(&line, gap)
		}
	}
	return all
}

// ringer says whose bell decided, how quick it was and what it brought or cost.
func (p *picture) ringer(box image.Rectangle) {
	v := &p.view.Verdict
	color, size := seatColor(v.Seat), p.px(16)
	box = about(centre(box), min(box.Dx(), p.px(440)), box.Dy())
	p.Plate(box, box.Dy(), white)
	box = box.Inset(p.px(2))
	p.Plate(box, box.Dy(), color)
	box = box.Inset(p.px(2))
	cutRight(&box, p.px(10))
	facts := box
	facts = p.row(cutRight(&facts, box.Dx()*11/20), size, paint.Right, func() {
		if bell := v.Bells[v.Seat-1]; bell.Rang {
			p.addIcon(art.Watch, inkOn(color))
			p.addText(string(p.duration("", bell.After)), inkOn(color))
			if bell.HeadStart > 0 {
				p.addHeadStart(bell.HeadStart, inkOn(color))
			}
		}
		if moved := v.Moved[v.Seat-1]; moved != 0 {
			p.addSpace()
			p.addMoved(moved, inkOn(color))
		}
	})
	cutRight(&box, facts.Dx()+p.px(8))
	if v.Right && !p.narrow {
		crown := cutRight(&box, box.Dy())
		end := p.player(box, p.who(v.Seat), size, color)
		p.icon(art.Crown, crown.Add(image.Pt(end+p.px(5)-crown.Min.X, 0)), 0)
		return
	}
	p.player(box, p.who(v.Seat), size, color)
}

func (p *picture) addMoved(cards int, c vec.Color) {
	p.addText(string(p.signed(cards)), c)
	p.addIcon(art.Cards, c)
}

func (p *picture) addBehind(seat int, c vec.Color) {
	p.addBadge(seat)
	p.addText(string(p.duration("+", p.view.Verdict.Bells[seat-1].Behind)), c)
}

// others says who was paid, and how far behind the other bells were.
func (p *picture) others(box image.Rectangle) {
	v := &p.view.Verdict
	var paid [engine.MaxSeats]int
	payees := paid[:0]
	for i, moved := range v.Moved {
		if moved > 0 && i+1 != v.Seat {
			payees = append(payees, i+1)
		}
	}
	late, count := v.latecomers()
	if len(payees) > 0 {
		count = min(count, 1)
	}
	// The entries are numbered: the dead heat, the payees, the late bells.
	first, end := 0, len(payees)+count
	if v.DeadHeat {
		first = -1
	}
	lines := 1
	if p.narrow && end-first > 3 {
		lines = 2
	}
	for line := range lines {
		p.row(cell(box, 1, lines, line), p.px(13), paint.Centre, func() {
			from := first + (end-first)*line/lines
			for i := from; i < first+(end-first)*(line+1)/lines; i++ {
				if i > from {
					p.addSpace()
				}
				switch {
				case i < 0:
					p.addIcon(art.Dice, gold)
					if end <= 3 {
						p.addText(p.say("race.dead-heat"), gold)
					}
				case i < len(payees):
					p.addBadge(payees[i])
					p.addMoved(v.Moved[payees[i]-1], white)
				default:
					p.addBehind(late[i-len(payees)], white)
				}
			}
		})
	}
}

// flying is the box of a card on its way to a pile.
func (m metrics) flying(at image.Point) image.Rectangle { return about(at, m.px(44), m.px(54)) }

// sweep flies small cards to the piles that gained: from the payer's pile, or else from the stacks.
func (p *picture) sweep(places *[engine.MaxSeats]seating.Place, progress float64) {
	v := &p.view.Verdict
	eased := progress * progress * (3 - 2*progress)
	flight := func(from, to image.Rectangle) image.Rectangle {
		way := centre(to).Sub(centre(from))
		return p.flying(centre(from).Add(image.Pt(int(float64(way.X)*eased), int(float64(way.Y)*eased))))
	}
	for i, moved := range v.Moved {
		if moved <= 0 || places[i].Mat.Empty() {
			continue
		}
		pile := pileArea(places[i].Side)
		if v.Moved[v.Seat-1] < 0 {
			p.icon(art.Bell, p.back(flight(pileArea(places[v.Seat-1].Side), pile)), 0)
			continue
		}
		for from, card := range v.Tops {
			if card.Count > 0 && !places[from].Mat.Empty() {
				p.framed(flight(places[from].Card, pile), card, night)
			}
		}
	}
}
