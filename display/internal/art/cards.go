package art

import (
	"slices"

	"halligalli/engine"
)

// A Picture is up to three drawings of one size on top of each other, the lowest first. Cards share
// their drawings, so that all cards of an edition fit into the memory for sprites.
type Picture [3]ID

// figures has the picture of each figure other than fruit. The file of each edition adds its own.
var figures = map[engine.Figure]func(engine.Card) Picture{}

// Of is the picture on a card. For a card of fruit, it is the picture of one of its first kind.
func Of(card engine.Card) Picture {
	switch {
	case card.Figure != engine.Fruits:
		return figures[card.Figure](card)
	case card.Colour != 0:
		return Picture{dyedFruit[card.Fruit][card.Colour]}
	}
	return Picture{Fruit(card.Fruit)}
}

func always(id ID) func(engine.Card) Picture {
	return func(engine.Card) Picture { return Picture{id} }
}

// defined has the drawings of the editions, whose IDs begin at End.
var defined []drawing

// define gives a drawing its ID. It is only for the initial values of this package's variables.
func define(parts ...[]layer) ID {
	defined = append(defined, drawing{layers: slices.Concat(parts...)})
	return End + ID(len(defined)-1)
}

func (id ID) drawing() *drawing {
	if id >= End {
		return &defined[id-End]
	}
	return &drawings[id]
}

// backdrop is the pale disc behind a figure.
func backdrop(color uint32) []layer { return []layer{patch(color, "E50 51 47 47")} }

// eye is a white eye with a pupil and a glint. It fills the square, so it needs a pose.
var eye = []layer{
	{path: "E50 50 40 48", color: white, rim: 9, rimColor: soot},
	patch(soot, "E54 55 25 30"),
	patch(white, "E46 42 9 10"),
}
