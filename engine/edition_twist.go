package engine

// Twist is exactly five of one fruit, or exactly five of one colour. The index of a group is its Fruit, or
// TwistColourGroups plus its Colour minus 1. Its Total counts fruit.
const Twist Goal = "twist"

// TwistColourGroups is the index of the first group of one colour.
const TwistColourGroups = 4

var twist = edition{
	goal: Twist, cards: twistCards, example: "B3-red", deck: twistDeck, groups: twistGroups, quiz: &twistQuiz,
	effort: 1.35, age: 7, minutes: 6,
}

func twistCards(add func(string, Card)) {
	fruitCards(func(name string, card Card) {
		for card.Colour = Red; card.Colour <= Blue; card.Colour++ {
			add(name+"-"+colourNames[card.Colour], card)
		}
	})
}

// twistDeck has 56 cards, and gives every colour the same counts as every fruit. With two ways to make five,
// the counts of the box of Fives would ring far more often, so this deck has fewer small cards.
func twistDeck(int) (deck Pile) {
	for fruit := Banana; fruit <= Strawberry; fruit++ {
		for i, count := range []uint8{1, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 5} {
			colour := Red + Colour(int(fruit)+i)%4
			deck = append(deck, Card{Fruit: fruit, Count: count, Colour: colour})
		}
	}
	return deck
}

func twistGroups(tops Tops) Groups {
	groups := fivesGroups(tops)
	for i, card := range tops {
		if card.Colour != 0 {
			groups[TwistColourGroups+card.Colour-Red].addTowardsFive(i, card.Count)
		}
	}
	return groups
}

var twistQuiz = Quiz{
	Swaps: [][]string{{"B", "P", "L", "S"}, {"red", "yellow", "green", "blue"}},
	Puzzles: [...]Puzzle{
		{Lesson: "five-any-colour", Cards: "B3-red B2-blue P1-green L3-yellow"},
		{Lesson: "five-any-fruit", Cards: "B3-red P2-red L1-green S3-blue"},
		{Lesson: "five-any-fruit", Cards: "B1-red P1-red L3-red S3-blue"},
		{Lesson: "single", Cards: "B5-red P2-blue L1-green S3-yellow"},
		{Lesson: "cover-makes", Cards: "B1-red P4-red L2-blue S3-green", Covered: "B3-red"},
		{Lesson: LessonFour, Cards: "B3-red B1-blue P1-green L3-yellow"},
		{Lesson: LessonFour, Cards: "B3-red P1-red L2-green S3-blue"},
		{Lesson: "six", Cards: "B3-red P3-red L2-blue S1-green"},
		{Lesson: "six", Cards: "B3-red B3-blue P2-green L1-yellow"},
		{Lesson: LessonCoverBreaks, Cards: "B1-blue P3-red L1-green S2-yellow", Covered: "B2-red"},
	},
}
