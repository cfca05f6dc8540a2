package quiz

import (
	"math/rand/v2"
	"strings"

	"halligalli/engine"
)

// newQuestion lays out one of an edition's puzzles, with other cards and in other places each time.
func newQuestion(source engine.Quiz, index int, rng *rand.Rand) Question {
	var oldAndNew []string
	for _, parts := range source.Swaps {
		for from, to := range rng.Perm(len(parts)) {
			oldAndNew = append(oldAndNew, parts[from], parts[to])
		}
	}
	swap := strings.NewReplacer(oldAndNew...)
	puzzle := source.Puzzles[index]
	places := []int{0, 1, 2, 3}
	if !puzzle.KeepOrder {
		places = rng.Perm(len(places))
	}
	lay := func(tops *engine.Tops, cards string) {
		for i, card := range mustParse(swap.Replace(cards)) {
			tops[places[i]] = card
		}
	}
	q := Question{Lesson: puzzle.Lesson}
	lay(&q.Tops, puzzle.Cards)
	q.Before = q.Tops
	lay(&q.Before, puzzle.Covered)
	return q
}

func mustParse(cards string) (pile engine.Pile) {
	if err := pile.UnmarshalText([]byte(cards)); err != nil {
		panic(err)
	}
	return pile
}
