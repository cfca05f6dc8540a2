package engine

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"
)

// maxDealt bounds a set-up position, at many times the 56 cards of the box.
const maxDealt = 10000

// Pile is a run of cards: a draw pile from the top down, or a stack from its oldest card up.
type Pile []Card

// String lists the cards with spaces between them.
func (p Pile) String() string {
	words := make([]string, len(p))
	for i, card := range p {
		words[i] = card.String()
	}
	return strings.Join(words, " ")
}

// MarshalText writes the pile as String does.
func (p Pile) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads cards with spaces or commas between them.
func (p *Pile) UnmarshalText(text []byte) error {
	var pile Pile
	for word := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		var card Card
		if err := card.parse(word); err != nil {
			return err
		}
		pile = append(pile, card)
	}
	*p = pile
	return nil
}

// ParseDeal reads one draw pile for each player, top card first, such as "B3 P1/B2 L4".
// Any cards will do, up to 10,000 in all.
func ParseDeal(text string) ([]Pile, error) {
	count := strings.Count(text, "/") + 1
	if count < 2 || count > MaxSeats {
		return nil, fmt.Errorf("a deal has 2 to %d piles with / between them, not %d", MaxSeats, count)
	}
	piles, cards := make([]Pile, count), 0
	for i, part := range strings.Split(text, "/") {
		if err := piles[i].UnmarshalText([]byte(part)); err != nil {
			return nil, fmt.Errorf("pile %d: %w", i+1, err)
		}
		if len(piles[i]) == 0 {
			return nil, fmt.Errorf("pile %d is empty", i+1)
		}
		if cards += len(piles[i]); cards > maxDealt {
			return nil, fmt.Errorf("a deal has at most %d cards", maxDealt)
		}
	}
	return piles, nil
}

// Deal shuffles the 56 cards and deals them one at a time into a pile for each player,
// beginning with the pile at index first.
func Deal(rng *rand.Rand, players, first int) []Pile {
	var deck Pile
	for fruit := Banana; fruit <= Strawberry; fruit++ {
		for _, count := range []uint8{1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5} {
			deck = append(deck, Card{fruit, count})
		}
	}
	rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	piles := make([]Pile, players)
	for i, card := range deck {
		to := (first + i) % players
		piles[to] = append(piles[to], card)
	}
	return piles
}
