package display

import (
	"halligalli/display/internal/art"
	"halligalli/display/internal/vec"
	"halligalli/engine"
)

// sum is the cards that explain why a table does or does not show five.
type sum struct {
	// cards has the terms at their seats.
	cards        engine.Tops
	terms, total int
	// mixed says that the terms are of different fruits.
	mixed bool
	fruit engine.Fruit
}

func sumOf(tops engine.Tops, fruit engine.Fruit) sum {
	s := sum{fruit: fruit}
	for i, card := range tops {
		if card.Count > 0 && card.Fruit == fruit {
			s.cards[i] = card
			s.terms++
			s.total += int(card.Count)
		}
	}
	return s
}

// nearestFive is the sum of the visible fruit that comes closest. Of 4 and 6 it picks 6.
func nearestFive(tops engine.Tops) sum {
	distance := func(s sum) int { return max(2*s.total-11, 10-2*s.total, 0) }
	var best sum
	for fruit := range engine.Fruit(4) {
		if s := sumOf(tops, fruit); s.terms > 0 && (best.terms == 0 || distance(s) < distance(best)) {
			best = s
		}
	}
	return best
}

// mixedFive is two fruits that would be five together, or failing that the nearestFive.
func mixedFive(tops engine.Tops) sum {
	for a := range engine.Fruit(4) {
		for b := range a {
			if s, other := sumOf(tops, a), sumOf(tops, b); s.terms > 0 && other.terms > 0 && s.total+other.total == 5 {
				for i, card := range other.cards {
					if card.Count > 0 {
						s.cards[i] = card
					}
				}
				s.terms, s.total, s.mixed = s.terms+other.terms, 5, true
				return s
			}
		}
	}
	return nearestFive(tops)
}

// addSum writes 3 + 2 = 5 and the fruit. A total that is no five is crossed out.
func (p *picture) addSum(s sum, c vec.Color) {
	if s.terms == 0 {
		return
	}
	written := 0
	for _, card := range s.cards {
		if card.Count == 0 || s.terms == 1 {
			continue
		}
		p.addCount(int(card.Count), c)
		if s.mixed {
			p.addPicture(fruitArt(card.Fruit))
		}
		sign := "+"
		if written++; written == s.terms {
			sign = "="
		}
		p.pen.x += p.pen.gap() / 3
		p.addText(sign, c)
		p.pen.x += p.pen.gap() / 3
	}
	size, from := p.pen.size, p.pen.x
	p.addCount(s.total, c)
	if s.total != 5 || s.mixed {
		at := p.pen
		at.x = (from + at.x - at.gap() - size*5/4) / 2
		p.icon(art.Slash, at.take(size*5/4, size*5/4), bad)
	}
	if !s.mixed {
		p.pen.x += p.pen.gap() / 2
		p.icon(fruitArt(s.fruit), p.pen.square(15), 0)
	}
}
