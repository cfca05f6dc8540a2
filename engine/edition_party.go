package engine

// Party is two musicians that agree in at least two of fruit, colour and instrument, or a singing plum.
// A group is the musicians that share two features, the singing plums, or the musicians that share only
// their fruit or only their colour. Its Total counts the cards.
const Party Goal = "party"

// The figures of Party. A Musician is a Fruit in a Colour that plays an Instrument.
const (
	Musician    Figure = "musician"
	SingingPlum Figure = "singing-plum"
)

// Instrument is what a Musician plays.
type Instrument uint8

// The instruments.
const (
	Drums Instrument = iota
	Guitar
	Sax
)

// The indexes at which Party's kinds of group begin.
const (
	fruitAndColourGroups      = 0
	fruitAndInstrumentGroups  = 9
	colourAndInstrumentGroups = 18
	singingPlumGroup          = 27
	sameFruitGroups           = 28
	sameColourGroups          = 31
)

var party = edition{
	goal: Party, cards: partyCards, example: "banana-red-drums and plum", deck: partyDeck, groups: partyGroups, quiz: &partyQuiz,
	effort: 1.4, age: 8, minutes: 14,
}

var singingPlum = Card{Figure: SingingPlum, Fruit: Plum, Count: 1}

func partyCards(add func(string, Card)) {
	fruits := [...]Fruit{Banana, Lemon, Strawberry}
	fruitNames := [...]string{Banana: "banana", Lemon: "lemon", Strawberry: "strawberry"}
	instrumentNames := [...]string{Drums: "drums", Guitar: "guitar", Sax: "sax"}
	for i := range 27 {
		card := Card{Figure: Musician, Count: 1, Fruit: fruits[i/9], Colour: Red + Colour(i/3%3), Instrument: Instrument(i % 3)}
		add(fruitNames[card.Fruit]+"-"+colourNames[card.Colour]+"-"+instrumentNames[card.Instrument], card)
	}
	add("plum", singingPlum)
}

// partyDeck has each card twice.
func partyDeck(int) (deck Pile) {
	partyCards(func(_ string, card Card) { deck = append(deck, card, card) })
	return deck
}

func partyGroups(tops Tops) (groups Groups) {
	for i, card := range tops {
		if card == singingPlum {
			groups[singingPlumGroup].add(i, 1)
			groups[singingPlumGroup].Rings = true
		}
		if card.Figure != Musician {
			continue
		}
		fruit := [...]int{Banana: 0, Lemon: 1, Strawberry: 2}[card.Fruit]
		colour := int(card.Colour - Red)
		instrument := int(card.Instrument)
		for _, index := range [...]int{
			fruitAndColourGroups + 3*fruit + colour,
			fruitAndInstrumentGroups + 3*fruit + instrument,
			colourAndInstrumentGroups + 3*colour + instrument,
		} {
			groups[index].add(i, 1)
			groups[index].Rings = groups[index].Total >= 2
		}
		for _, index := range [...]int{sameFruitGroups + fruit, sameColourGroups + colour} {
			groups[index].add(i, 1)
			groups[index].Near = groups[index].Total >= 2
		}
	}
	return groups
}

var partyQuiz = Quiz{
	Swaps: [][]string{{"banana", "lemon", "strawberry"}, {"red", "yellow", "green"}, {"drums", "guitar", "sax"}},
	Puzzles: [...]Puzzle{
		{Lesson: "fruit-and-colour", Cards: "banana-red-drums banana-red-guitar lemon-yellow-sax strawberry-green-drums"},
		{Lesson: "fruit-and-instrument", Cards: "banana-red-drums banana-yellow-drums lemon-green-sax strawberry-red-guitar"},
		{Lesson: "colour-and-instrument", Cards: "banana-red-drums lemon-red-drums strawberry-green-sax lemon-yellow-guitar"},
		{Lesson: "singing-plum", Cards: "plum banana-red-drums lemon-yellow-guitar strawberry-green-sax"},
		{Lesson: "cover-makes-match", Cards: "banana-red-sax banana-red-drums lemon-yellow-guitar strawberry-green-sax", Covered: "lemon-green-drums"},
		{Lesson: "one-alike", Cards: "banana-red-drums banana-yellow-guitar banana-green-sax lemon-red-guitar"},
		{Lesson: "one-alike", Cards: "banana-red-drums lemon-red-guitar strawberry-red-sax lemon-green-drums"},
		{Lesson: "one-alike", Cards: "banana-red-drums lemon-yellow-drums strawberry-green-drums lemon-red-sax"},
		{Lesson: "one-alike", Cards: "banana-red-drums banana-yellow-guitar lemon-red-guitar lemon-yellow-drums"},
		{Lesson: "cover-breaks-match", Cards: "lemon-red-sax banana-red-drums lemon-yellow-guitar strawberry-green-sax", Covered: "banana-red-guitar"},
	},
}
