package engine

import "fmt"

// Fives is exactly five of one fruit. The index of a group is its Fruit, and its Total counts that fruit.
const Fives Goal = ""

const fruitLetters = "BPLS"

var fives = edition{
	goal: Fives, cards: fruitCards, example: "B3", deck: fivesDeck, groups: fivesGroups, quiz: &fivesQuiz,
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
		if isFruit(card) {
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

// These lessons have constants because the screen has a way of its own to pick the cards that explain each of them.
const (
	LessonFour        Lesson = "four"
	LessonTwoFruits   Lesson = "two-fruits"
	LessonCoverBreaks Lesson = "cover-breaks"
)

var fivesQuiz = Quiz{
	Swaps: [][]string{{"B", "P", "L", "S"}},
	Puzzles: [...]Puzzle{
		{Lesson: "five", Cards: "B3 B2 P1 L3"},
		{Lesson: "five", Cards: "B2 B2 B1 P2"},
		{Lesson: "single", Cards: "B5 P2 L1 S3"},
		{Lesson: "four-one", Cards: "B4 B1 P3 L1"},
		{Lesson: "cover-makes", Cards: "B1 B4 P2 L2", Covered: "B3"},
		{Lesson: LessonFour, Cards: "B3 B1 P1 L3"},
		{Lesson: "six", Cards: "B3 B3 P2 L1"},
		{Lesson: "six", Cards: "B5 B1 P3 L2"},
		{Lesson: LessonTwoFruits, Cards: "B3 P2 L1 S1"},
		{Lesson: LessonCoverBreaks, Cards: "B1 B3 P1 L2", Covered: "B2"},
	},
}
