package engine

import "fmt"

// Junior is two happy clowns of one colour. The index of a group is its Colour minus 1, and its Total counts
// that colour's clowns, happy or sad.
const Junior Goal = "junior"

// The figures of Junior. A clown has a Colour.
const (
	HappyClown Figure = "happy-clown"
	SadClown   Figure = "sad-clown"
)

// ClownColours is how many colours of clown there are.
const ClownColours = 9

var junior = edition{
	goal: Junior, cards: juniorCards, example: "happy3 and sad9", deck: juniorDeck, groups: juniorGroups, quiz: &juniorQuiz,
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

var juniorQuiz = Quiz{
	Swaps: [][]string{{"1", "2", "3", "4", "5", "6", "7", "8", "9"}},
	Puzzles: [...]Puzzle{
		{Lesson: "twins", Cards: "happy1 happy1 happy2 happy3", KeepOrder: true},
		{Lesson: "twins", Cards: "happy1 happy2 happy3 happy1", KeepOrder: true},
		{Lesson: "twins", Cards: "happy1 happy1 happy2 sad3"},
		{Lesson: "twins-and-sad", Cards: "happy1 happy1 sad1 happy2"},
		{Lesson: "cover-makes-twins", Cards: "happy1 happy1 happy2 happy3", Covered: "happy4"},
		{Lesson: "other-colour", Cards: "happy1 happy2 happy3 happy4"},
		{Lesson: "other-colour", Cards: "happy1 happy2 happy3 sad4"},
		{Lesson: "sad-twin", Cards: "happy1 sad1 happy2 happy3"},
		{Lesson: "sad-twin", Cards: "happy1 sad1 happy2 sad3"},
		{Lesson: "cover-breaks-twins", Cards: "happy4 happy1 happy2 happy3", Covered: "happy1"},
	},
}
