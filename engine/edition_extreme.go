package engine

import (
	"fmt"
	"slices"
)

// Extreme is two identical cards of fruit, a pig, or an elephant or a monkey with any fruit. No ring is right
// while there is an Objection. The first groups are the three animals, and the others are two seats each.
const Extreme Goal = "extreme"

// The figures of Extreme, besides Fruits.
const (
	Elephant Figure = "elephant"
	Monkey   Figure = "monkey"
	Pig      Figure = "pig"
)

// The indexes of Extreme's groups.
const (
	ElephantGroup = iota
	MonkeyGroup
	PigGroup
	firstPairGroup
)

var animalOfGroup = [...]Figure{ElephantGroup: Elephant, MonkeyGroup: Monkey, PigGroup: Pig}

var extreme = edition{
	goal: Extreme, cards: extremeCards, example: "B2P1, S3 and monkey", deck: extremeDeck, groups: extremeGroups, quiz: &extremeQuiz,
	effort: 1.5, age: 8, minutes: 9, paysToBell: true,
}

var (
	elephant = Card{Figure: Elephant, Count: 1}
	monkey   = Card{Figure: Monkey, Count: 1}
	pig      = Card{Figure: Pig, Count: 1}
)

// mixedCard returns the card that shows that many of each fruit.
func mixedCard(counts [4]uint8) Card {
	first := Banana
	for counts[first] == 0 {
		first++
	}
	card := Card{Fruit: first, Count: counts[first], Others: counts}
	card.Others[first] = 0
	return card
}

// extremeCards adds the animals, and every mix of up to five of each fruit.
func extremeCards(add func(string, Card)) {
	add("elephant", elephant)
	add("monkey", monkey)
	add("pig", pig)
	for n := 1; n < 6*6*6*6; n++ {
		counts := [4]uint8{uint8(n % 6), uint8(n / 6 % 6), uint8(n / 36 % 6), uint8(n / 216)}
		var name []byte
		for fruit, count := range counts {
			if count > 0 {
				name = fmt.Appendf(name, "%c%d", fruitLetters[fruit], count)
			}
		}
		add(string(name), mixedCard(counts))
	}
}

// extremeFruit is the cards of fruit that a deck draws on. In each row every fruit is equally common.
var extremeFruit = [...][4]uint8{
	{2, 1, 0, 0}, {0, 2, 1, 0}, {0, 0, 2, 1}, {1, 0, 0, 2},
	{3, 0, 0, 0}, {0, 3, 0, 0}, {0, 0, 3, 0}, {0, 0, 0, 3},
	{1, 2, 0, 0}, {0, 1, 2, 0}, {0, 0, 1, 2}, {2, 0, 0, 1},
	{2, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 2, 0}, {0, 0, 0, 2},
	{2, 0, 2, 0}, {0, 2, 0, 2}, {1, 0, 1, 0}, {0, 1, 0, 1},
	{1, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 1, 0, 1},
}

// extremeDeck has 64 cards of fruit, three elephants, three monkeys and two pigs. Two players rarely see
// an objection, so they get more kinds of fruit. A ring then comes about as often as in Fives.
func extremeDeck(players int) Pile {
	kinds := 16
	if players == 2 {
		kinds = len(extremeFruit)
	}
	deck := Pile{elephant, elephant, elephant, monkey, monkey, monkey, pig, pig}
	for i := range 64 {
		deck = append(deck, mixedCard(extremeFruit[i%kinds]))
	}
	return deck
}

// Dislikes returns the fruit that an animal must not see. Only the elephant and the monkey have one.
func (f Figure) Dislikes() (_ Fruit, hasOne bool) {
	switch f {
	case Elephant:
		return Strawberry, true
	case Monkey:
		return Lemon, true
	}
	return 0, false
}

// Objection returns the seats of an animal and of a card with the fruit that it dislikes. Both are 0 if no
// animal objects.
func (t Tops) Objection() (animal, fruit int) {
	for i, card := range t {
		disliked, dislikes := card.Figure.Dislikes()
		for j := range t {
			if dislikes && t[j].FruitCounts()[disliked] > 0 {
				return i + 1, j + 1
			}
		}
	}
	return 0, 0
}

func extremeGroups(tops Tops) (groups Groups) {
	anyFruit := false
	index := firstPairGroup
	for i, card := range tops {
		anyFruit = anyFruit || isFruit(card)
		if animal := slices.Index(animalOfGroup[:], card.Figure); animal >= 0 {
			groups[animal].add(i, 1)
		}
		for j := range i {
			groups[index] = extremePair(tops, j, i)
			index++
		}
	}
	for animal := range firstPairGroup {
		group := &groups[animal]
		group.Rings = group.Total > 0 && (anyFruit || animal == PigGroup)
		group.Near = group.Total > 0 && !group.Rings
	}
	if animal, _ := tops.Objection(); animal != 0 {
		for i := range groups {
			groups[i].Near = groups[i].Near || groups[i].Rings
			groups[i].Rings = false
		}
	}
	return groups
}

// extremePair compares the cards with those indexes. They are Near if they differ only in their numbers.
func extremePair(tops Tops, a, b int) (group Group) {
	if !isFruit(tops[a]) || !isFruit(tops[b]) {
		return group
	}
	first, second := tops[a].FruitCounts(), tops[b].FruitCounts()
	for fruit := range first {
		if (first[fruit] == 0) != (second[fruit] == 0) {
			return group
		}
	}
	group.add(a, 1)
	group.add(b, 1)
	group.Rings = first == second
	group.Near = !group.Rings
	return group
}

var extremeQuiz = Quiz{
	Puzzles: [...]Puzzle{
		{Lesson: "pair", Cards: "B2P1 B2P1 L3 S2"},
		{Lesson: "pig", Cards: "pig B1S2 P3 L2"},
		{Lesson: "hungry", Cards: "elephant B2P1 L3 P2"},
		{Lesson: "hungry", Cards: "monkey B1S2 P3 S2"},
		{Lesson: "cover-calms", Cards: "P3 monkey B2 S3", Covered: "L2S1"},
		{Lesson: "other-mix", Cards: "B2P1 B1P2 L3 S2"},
		{Lesson: "elephant-objects", Cards: "elephant L2S1 B3 B3"},
		{Lesson: "monkey-objects", Cards: "monkey P2L1 B3 S2"},
		{Lesson: "objection-first", Cards: "pig monkey L2 B2P1"},
		{Lesson: "cover-upsets", Cards: "B1S2 elephant P3 L2", Covered: "B2"},
	},
}
