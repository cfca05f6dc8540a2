package quiz

import (
	"math/rand/v2"

	"halligalli/engine"
)

// cardsShown is how many cards a question shows.
const cardsShown = 4

// A pattern is a question without its fruits and places.
type pattern struct {
	lesson string
	// counts are the cards of the fruit in question. The first of them covers a card of covered.
	counts  []uint8
	covered uint8
	// second is a card of another fruit.
	second uint8
}

// patterns has five fives and five traps.
var patterns = []pattern{
	{lesson: "five", counts: []uint8{3, 2}},
	{lesson: "five", counts: []uint8{2, 2, 1}},
	{lesson: "single", counts: []uint8{5}},
	{lesson: "four-one", counts: []uint8{4, 1}},
	{lesson: "cover-makes", counts: []uint8{1, 4}, covered: 3},
	{lesson: "four", counts: []uint8{3, 1}},
	{lesson: "six", counts: []uint8{3, 3}},
	{lesson: "six", counts: []uint8{5, 1}},
	{lesson: "two-fruits", counts: []uint8{3}, second: 2},
	{lesson: "cover-breaks", counts: []uint8{1, 3}, covered: 2},
}

// drawQuestions asks every pattern once: the plainest first, and the rest in any order.
func drawQuestions(rng *rand.Rand) []Question {
	questions := []Question{patterns[0].draw(rng)}
	for _, i := range rng.Perm(len(patterns) - 1) {
		questions = append(questions, patterns[i+1].draw(rng))
	}
	return questions
}

// draw fills the free places with one small card of each other fruit, which cannot make a five.
func (p pattern) draw(rng *rand.Rand) Question {
	q := Question{Lesson: p.lesson}
	fruits, places := rng.Perm(4), rng.Perm(cardsShown)
	for i, place := range places {
		if i < len(p.counts) {
			q.Tops[place] = engine.Card{Fruit: engine.Fruit(fruits[0]), Count: p.counts[i]}
			continue
		}
		other := i - len(p.counts) + 1
		q.Tops[place] = engine.Card{Fruit: engine.Fruit(fruits[other]), Count: uint8(1 + rng.IntN(3))}
		if p.second != 0 && other == 1 {
			q.Tops[place].Count = p.second
		} else if p.second != 0 {
			q.Tops[place].Count = 1
		}
	}
	q.Before = q.Tops
	if p.covered != 0 {
		q.Before[places[0]].Count = p.covered
	}
	return q
}
