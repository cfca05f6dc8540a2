// Package engine holds the rules of Halli Galli: an action goes in and its events come out.
// It has no clock, goroutine, I/O or randomness of its own.
//
// Seats are numbered from 1, clockwise, and 0 is nobody. An array over seats has seat 1 at index 0.
//
// Each edition has a file of its own, with its cards, its deck and its reasons to ring. The rest of the
// package calls any reason to ring a five.
package engine

import (
	"fmt"
	"strings"
)

// MaxSeats is the number of seats at a table.
const MaxSeats = 6

// Fruit is one of the four kinds on the cards.
type Fruit uint8

// The fruits, in the order of their letters B, P, L and S.
const (
	Banana Fruit = iota
	Plum
	Lemon
	Strawberry
)

// Colour is the colour of a card, or 0 if it has none. Clowns have nine, which are known by their numbers.
type Colour uint8

// The colours that have names.
const (
	Red Colour = iota + 1
	Yellow
	Green
	Blue
)

var colourNames = [...]string{Red: "red", Yellow: "yellow", Green: "green", Blue: "blue"}

// Figure is what kind of picture a card has. An edition with cards of its own declares their figures.
type Figure string

// Fruits is the figure of a card with Count of one Fruit. It may have Others, or a Colour.
const Fruits Figure = ""

// Card is a card of any edition. The zero Card is no card. Equal cards are identical.
type Card struct {
	Figure Figure
	Fruit  Fruit
	// Count is 1 to 5 for fruit, and 1 for any other figure.
	Count uint8
	// Others counts the fruit of further kinds on a mixed card, by Fruit. They all come after Fruit.
	Others     [4]uint8
	Colour     Colour
	Instrument Instrument
}

const noCard = "-"

// These have every card of every edition. They are made once, because naming all of Extreme's cards is too slow
// to do during a game.
var cardNames, namedCards, editionCards = indexCards()

func indexCards() (map[Card]string, map[string]Card, map[Goal]Pile) {
	names := map[Card]string{{}: noCard}
	byName := map[string]Card{}
	byGoal := map[Goal]Pile{}
	for _, edition := range editions {
		edition.cards(func(name string, card Card) {
			names[card] = name
			byName[strings.ToLower(name)] = card
			byGoal[edition.goal] = append(byGoal[edition.goal], card)
		})
	}
	return names, byName, byGoal
}

// String returns the card's name, such as "B3" or "happy2", or "-" for no card.
func (c Card) String() string {
	if name, exists := cardNames[c]; exists {
		return name
	}
	type fields Card
	return fmt.Sprintf("Card%v", fields(c))
}

// MarshalText writes the card as String does, and refuses one that could not be read back.
func (c Card) MarshalText() ([]byte, error) {
	name, exists := cardNames[c]
	if !exists {
		return nil, fmt.Errorf("there is no card %v", c)
	}
	return []byte(name), nil
}

// UnmarshalText reads a card's name in any case, or "-" for no card.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c = Card{}
	if string(text) != noCard {
		*c, err = parseCard(string(text))
	}
	return err
}

func parseCard(name string) (Card, error) {
	card, exists := namedCards[strings.ToLower(name)]
	if !exists {
		return card, fmt.Errorf("there is no card %.30q: write B, P, L or S (banana, plum, lemon, strawberry) and 1 to 5, such as B3, "+
			"or a card of another edition, such as happy3, B2P1, monkey, lemon-red-sax or B3-blue", name)
	}
	return card, nil
}

func isFruit(card Card) bool { return card.Figure == Fruits && card.Count > 0 }

// FruitCounts returns how many of each Fruit a card of fruit shows. For any other card all are 0.
func (c Card) FruitCounts() (counts [4]uint8) {
	if c.Figure == Fruits {
		counts = c.Others
		counts[c.Fruit] = c.Count
	}
	return counts
}

// Tops is the visible card of each seat.
type Tops [MaxSeats]Card
