package engine

import "fmt"

// Junior is two happy clowns of one colour. The index of a group is its Colour minus 1, and its Total counts
// that colour's clowns, happy or sad.
const Junior Goal = "junior"

// ClownColours is how many colours of clown there are.
const ClownColours = 9

var junior = edition{
	goal: Junior, cards: juniorCards, example: "happy3 and sad9", deck: juniorDeck, groups: juniorGroups,
	effort: 0.9, age: 4, forFamily: true,
}

func clown(figure Figure, colour Colour) Card { return Card{Figure: figure, Count: 1, Colour: colour} }

func juniorCards(add func(string, Card)) {
	for colour := Colour(1); colour <= ClownColours; colour++ {
		add(fmt.Sprint("happy", colour), clown(HappyClown, colour))
		add(fmt.Sprint("sad", colour), clown(SadClown, colour))
	}
}

// juniorDeck has five happy clowns and one sad clown of each colour.
func juniorDeck(int) (deck Pile) {
	for colour := Colour(1); colour <= ClownColours; colour++ {
		for range 5 {
			deck = append(deck, clown(HappyClown, colour))
		}
		deck = append(deck, clown(SadClown, colour))
	}
	return deck
}

func juniorGroups(tops Tops) (groups Groups) {
	var happy [ClownColours]int
	for i, card := range tops {
		if card.Colour == 0 {
			continue
		}
		if card.Figure == HappyClown {
			happy[card.Colour-1]++
		}
		group := &groups[card.Colour-1]
		group.add(i, 1)
		group.Rings = happy[card.Colour-1] >= 2
		group.Near = !group.Rings && group.Total >= 2
	}
	return groups
}
