package quiz

import (
	"math/rand/v2"
	"strings"

	"halligalli/display/viewdata"
	"halligalli/engine"
)

// A pattern is the template of a question. Its cards are shuffled unless keepOrder is true.
type pattern struct {
	lesson viewdata.Lesson
	cards  string
	// covered is the card that the first of the cards has just covered, if any.
	covered   string
	keepOrder bool
}

// A paper is the questions about one goal. Five are answered by a ring and five are traps. The plainest comes first.
type paper struct {
	// swaps has lists of parts of card names. Swapping the parts of a list changes no answer and no lesson.
	swaps    [][]string
	patterns []pattern
}

var fruitLetters = []string{"B", "P", "L", "S"}

var papers = map[engine.Goal]paper{
	engine.Fives: {[][]string{fruitLetters}, []pattern{
		{lesson: viewdata.LessonFive, cards: "B3 B2 P1 L3"},
		{lesson: viewdata.LessonFive, cards: "B2 B2 B1 P2"},
		{lesson: viewdata.LessonSingleCard, cards: "B5 P2 L1 S3"},
		{lesson: viewdata.LessonFourAndOne, cards: "B4 B1 P3 L1"},
		{lesson: viewdata.LessonCoverMakes, cards: "B1 B4 P2 L2", covered: "B3"},
		{lesson: viewdata.LessonFour, cards: "B3 B1 P1 L3"},
		{lesson: viewdata.LessonSix, cards: "B3 B3 P2 L1"},
		{lesson: viewdata.LessonSix, cards: "B5 B1 P3 L2"},
		{lesson: viewdata.LessonTwoFruits, cards: "B3 P2 L1 S1"},
		{lesson: viewdata.LessonCoverBreaks, cards: "B1 B3 P1 L2", covered: "B2"},
	}},
	engine.Pairs: {[][]string{fruitLetters}, []pattern{
		{lesson: viewdata.LessonPair, cards: "B2 B2 P1 L3", keepOrder: true},
		{lesson: viewdata.LessonPair, cards: "P3 B1 B1 L2", keepOrder: true},
		{lesson: viewdata.LessonPairApart, cards: "B3 P1 L2 B3", keepOrder: true},
		{lesson: viewdata.LessonPairApart, cards: "B1 P2 B1 B3", keepOrder: true},
		{lesson: viewdata.LessonCoverMakesPair, cards: "B2 B2 P3 L1", covered: "S1"},
		{lesson: viewdata.LessonSameFruit, cards: "B1 B2 P3 L4"},
		{lesson: viewdata.LessonSameFruit, cards: "B3 B4 P1 L2"},
		{lesson: viewdata.LessonSameCount, cards: "B2 P2 L1 S3"},
		{lesson: viewdata.LessonFiveIsNoPair, cards: "B2 B3 P1 L4"},
		{lesson: viewdata.LessonCoverBreaksPair, cards: "S2 B3 P1 L4", covered: "B3"},
	}},
	engine.Junior: {[][]string{strings.Fields("1 2 3 4 5 6 7 8 9")}, []pattern{
		{lesson: "twins", cards: "happy1 happy1 happy2 happy3", keepOrder: true},
		{lesson: "twins", cards: "happy1 happy2 happy3 happy1", keepOrder: true},
		{lesson: "twins", cards: "happy1 happy1 happy2 sad3"},
		{lesson: "twins-and-sad", cards: "happy1 happy1 sad1 happy2"},
		{lesson: "cover-makes-twins", cards: "happy1 happy1 happy2 happy3", covered: "happy4"},
		{lesson: "other-colour", cards: "happy1 happy2 happy3 happy4"},
		{lesson: "other-colour", cards: "happy1 happy2 happy3 sad4"},
		{lesson: "sad-twin", cards: "happy1 sad1 happy2 happy3"},
		{lesson: "sad-twin", cards: "happy1 sad1 happy2 sad3"},
		{lesson: "cover-breaks-twins", cards: "happy4 happy1 happy2 happy3", covered: "happy1"},
	}},
	engine.Extreme: {nil, []pattern{
		{lesson: viewdata.LessonPair, cards: "B2P1 B2P1 L3 S2"},
		{lesson: "pig", cards: "pig B1S2 P3 L2"},
		{lesson: "hungry", cards: "elephant B2P1 L3 P2"},
		{lesson: "hungry", cards: "monkey B1S2 P3 S2"},
		{lesson: "cover-calms", cards: "P3 monkey B2 S3", covered: "L2S1"},
		{lesson: "other-mix", cards: "B2P1 B1P2 L3 S2"},
		{lesson: "elephant-objects", cards: "elephant L2S1 B3 B3"},
		{lesson: "monkey-objects", cards: "monkey P2L1 B3 S2"},
		{lesson: "objection-first", cards: "pig monkey L2 B2P1"},
		{lesson: "cover-upsets", cards: "B1S2 elephant P3 L2", covered: "B2"},
	}},
	engine.Party: {[][]string{{"banana", "lemon", "strawberry"}, {"red", "yellow", "green"}, {"drums", "guitar", "sax"}}, []pattern{
		{lesson: "fruit-and-colour", cards: "banana-red-drums banana-red-guitar lemon-yellow-sax strawberry-green-drums"},
		{lesson: "fruit-and-instrument", cards: "banana-red-drums banana-yellow-drums lemon-green-sax strawberry-red-guitar"},
		{lesson: "colour-and-instrument", cards: "banana-red-drums lemon-red-drums strawberry-green-sax lemon-yellow-guitar"},
		{lesson: "singing-plum", cards: "plum banana-red-drums lemon-yellow-guitar strawberry-green-sax"},
		{lesson: "cover-makes-match", cards: "banana-red-sax banana-red-drums lemon-yellow-guitar strawberry-green-sax", covered: "lemon-green-drums"},
		{lesson: "one-alike", cards: "banana-red-drums banana-yellow-guitar banana-green-sax lemon-red-guitar"},
		{lesson: "one-alike", cards: "banana-red-drums lemon-red-guitar strawberry-red-sax lemon-green-drums"},
		{lesson: "one-alike", cards: "banana-red-drums lemon-yellow-drums strawberry-green-drums lemon-red-sax"},
		{lesson: "one-alike", cards: "banana-red-drums banana-yellow-guitar lemon-red-guitar lemon-yellow-drums"},
		{lesson: "cover-breaks-match", cards: "lemon-red-sax banana-red-drums lemon-yellow-guitar strawberry-green-sax", covered: "banana-red-guitar"},
	}},
	engine.Twist: {[][]string{fruitLetters, {"red", "yellow", "green", "blue"}}, []pattern{
		{lesson: "five-any-colour", cards: "B3-red B2-blue P1-green L3-yellow"},
		{lesson: "five-any-fruit", cards: "B3-red P2-red L1-green S3-blue"},
		{lesson: "five-any-fruit", cards: "B1-red P1-red L3-red S3-blue"},
		{lesson: viewdata.LessonSingleCard, cards: "B5-red P2-blue L1-green S3-yellow"},
		{lesson: viewdata.LessonCoverMakes, cards: "B1-red P4-red L2-blue S3-green", covered: "B3-red"},
		{lesson: viewdata.LessonFour, cards: "B3-red B1-blue P1-green L3-yellow"},
		{lesson: viewdata.LessonFour, cards: "B3-red P1-red L2-green S3-blue"},
		{lesson: viewdata.LessonSix, cards: "B3-red P3-red L2-blue S1-green"},
		{lesson: viewdata.LessonSix, cards: "B3-red B3-blue P2-green L1-yellow"},
		{lesson: viewdata.LessonCoverBreaks, cards: "B1-blue P3-red L1-green S2-yellow", covered: "B2-red"},
	}},
}

// question makes a question from one of the patterns.
func (p paper) question(index int, rng *rand.Rand) Question {
	var oldAndNew []string
	for _, parts := range p.swaps {
		for from, to := range rng.Perm(len(parts)) {
			oldAndNew = append(oldAndNew, parts[from], parts[to])
		}
	}
	swap := strings.NewReplacer(oldAndNew...)
	pattern := p.patterns[index]
	places := []int{0, 1, 2, 3}
	if !pattern.keepOrder {
		places = rng.Perm(len(places))
	}
	lay := func(tops *engine.Tops, cards string) {
		for i, card := range mustParse(swap.Replace(cards)) {
			tops[places[i]] = card
		}
	}
	q := Question{Lesson: pattern.lesson}
	lay(&q.Tops, pattern.cards)
	q.Before = q.Tops
	lay(&q.Before, pattern.covered)
	return q
}

func mustParse(cards string) (pile engine.Pile) {
	if err := pile.UnmarshalText([]byte(cards)); err != nil {
		panic(err)
	}
	return pile
}
