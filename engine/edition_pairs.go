package engine

// Pairs is two visible cards that are the same in fruit and count. A group is identical cards, and its
// Total counts the cards.
const Pairs Goal = "pairs"

var pairs = edition{
	goal: Pairs, cards: fruitCards, example: "B3", deck: pairsDeck, groups: pairsGroups, quiz: &pairsQuiz,
	effort: 1, age: 5, forFamily: true,
}

// pairsDeck has 48 cards. More visible cards need more kinds, so that a pair comes every 5 to 10 flips.
func pairsDeck(players int) (deck Pile) {
	kinds := [...]int{2: 6, 3: 8, 4: 12, 5: 12, 6: 16}[players]
	for i := range 48 {
		kind := i % kinds
		deck = append(deck, Card{Fruit: Fruit(kind % 4), Count: uint8(1 + kind/4)})
	}
	return deck
}

func pairsGroups(tops Tops) (groups Groups) {
	byFruit := fivesGroups(tops)
	for i, card := range tops {
		if card.Count == 0 {
			continue
		}
		group := &groups[4*(card.Count-1)+uint8(card.Fruit)]
		group.add(i, 1)
		group.Rings = group.Total >= 2
		group.Near = !group.Rings && byFruit[card.Fruit].Total > card.Count
	}
	return groups
}

// These lessons have constants because the screen has a way of its own to pick the cards that explain each of them.
const (
	LessonSameCount    Lesson = "same-count"
	LessonFiveIsNoPair Lesson = "five-no-pair"
)

var pairsQuiz = Quiz{
	Swaps: [][]string{{"B", "P", "L", "S"}},
	Puzzles: [...]Puzzle{
		{Lesson: "pair", Cards: "B2 B2 P1 L3", KeepOrder: true},
		{Lesson: "pair", Cards: "P3 B1 B1 L2", KeepOrder: true},
		{Lesson: "pair-apart", Cards: "B3 P1 L2 B3", KeepOrder: true},
		{Lesson: "pair-apart", Cards: "B1 P2 B1 B3", KeepOrder: true},
		{Lesson: "cover-makes-pair", Cards: "B2 B2 P3 L1", Covered: "S1"},
		{Lesson: "same-fruit", Cards: "B1 B2 P3 L4"},
		{Lesson: "same-fruit", Cards: "B3 B4 P1 L2"},
		{Lesson: LessonSameCount, Cards: "B2 P2 L1 S3"},
		{Lesson: LessonFiveIsNoPair, Cards: "B2 B3 P1 L4"},
		{Lesson: "cover-breaks-pair", Cards: "S2 B3 P1 L4", Covered: "B3"},
	},
}
