package engine

import "fmt"

// Fives is exactly five of one fruit. The index of a group is its Fruit, and its Total counts that fruit.
const Fives Goal = ""

const fruitLetters = "BPLS"

var fives = edition{
	goal: Fives, cards: fruitCards, example: "B3", deck: fivesDeck, groups: fivesGroups,
	effort: 1, age: 6, minutes: 6,
}

func fruitCards(add func(string, Card)) {
	for fruit := Banana; fruit <= Strawberry; fruit++ {
		for count := uint8(1); count <= 5; count++ {
			add(fmt.Sprintf("%c%d", fruitLetters[fruit], count), Card{Fruit: fruit, Count: count})
		}
	}
}

// fivesDeck is the box's 56 cards.
func fivesDeck(int) (deck Pile) {
	for fruit := Banana; fruit <= Strawberry; fruit++ {
		for _, count := range []uint8{1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5} {
			deck = append(deck, Card{Fruit: fruit, Count: count})
		}
	}
	return deck
}

func fivesGroups(tops Tops) (groups Groups) {
	for i, card := range tops {
		if card.Count > 0 {
			groups[card.Fruit].addTowardsFive(i, card.Count)
		}
	}
	return groups
}

func (g *Group) addTowardsFive(index int, count uint8) {
	g.add(index, count)
	g.Rings = g.Total == 5
	g.Near = g.Total == 4 || g.Total == 6
}
