package widget

import (
	"slices"
	"unicode/utf8"

	"halligalli/display/internal/art"
	"halligalli/engine"
	"halligalli/internal/palette"
)

// Sum adds cards up, as in 3 + 2 = 5 and their fruit. The total is crossed out unless it is right.
// Cards of different fruits each show their own.
func (r *Row) Sum(cards []engine.Card, total int, right bool, c palette.Color) {
	if len(cards) == 0 {
		return
	}
	mixed := slices.ContainsFunc(cards, func(card engine.Card) bool { return card.Fruit != cards[0].Fruit })
	for i := 0; i < len(cards) && len(cards) > 1; i++ {
		r.Count(int(cards[i].Count), c)
		if mixed {
			r.Picture(art.Fruit(cards[i].Fruit))
		}
		sign := "+"
		if i == len(cards)-1 {
			sign = "="
		}
		r.x += r.gap() / 3
		r.Text(sign, c)
		r.x += r.gap() / 3
	}
	from := r.x
	r.Count(total, c)
	if !right {
		over, size := *r, r.size*5/4
		over.x = (from + r.x - r.gap() - size) / 2
		Icon(r.f, art.Slash, over.take(size, size), palette.Bad)
	}
	if !mixed {
		r.x += r.gap() / 2
		Icon(r.f, art.Fruit(cards[0].Fruit), r.Square(15), 0)
	}
}

// rebusArt has the drawing that a letter of a rebus stands for.
var rebusArt = map[rune]art.ID{
	'B': art.Banana, 'P': art.Plum, 'L': art.Lemon, 'S': art.Strawberry, 'b': art.Bell, 'w': art.Warning,
	'v': art.Check, 'x': art.Cross, '>': art.Arrow, 'e': art.Eye, 'q': art.Question, 'c': art.Cards, 'l': art.Padlock,
}

// Rebus adds a line of little pictures. Characters that are not in rebusArt stand for themselves.
func (r *Row) Rebus(rebus string) {
	for i, letter := range rebus {
		switch id := rebusArt[letter]; {
		case id == 0:
			r.Text(rebus[i:i+utf8.RuneLen(letter)], palette.White)
		case id.Tint(palette.Gold) == 0:
			r.Picture(id)
		default:
			r.Icon(id, palette.Gold)
		}
	}
}
