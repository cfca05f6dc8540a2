package goal

import (
	"slices"

	"halligalli/display/internal/art"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// Evidence is the cards that show why a ring is right or wrong.
type Evidence struct {
	// Cards has the chosen cards at their seats, and Count is how many they are.
	Cards engine.Tops
	Count int
	// rings is true if the cards are a reason to ring.
	rings bool
	// counted is the drawing of what the cards have in common, if they are added up.
	counted art.ID
	// Why is the id of a phrase that explains a wrong ring, if the pictures need one.
	Why string
}

func evidenceOf(tops engine.Tops, group engine.Group) Evidence {
	return Evidence{rings: group.Rings}.with(tops, group)
}

// with adds the cards of a group.
func (e Evidence) with(tops engine.Tops, group engine.Group) Evidence {
	for i, in := range group.Seats {
		if in {
			e.add(tops, i)
		}
	}
	return e
}

func (e *Evidence) add(tops engine.Tops, index int) {
	e.Cards[index] = tops[index]
	e.Count++
}

// list has the cards in the order of their seats. It is small enough to be inlined, and then allocates nothing.
func (e Evidence) list() []engine.Card {
	list := make([]engine.Card, 0, engine.MaxSeats)
	for _, card := range e.Cards {
		if card.Count > 0 {
			list = append(list, card)
		}
	}
	return list
}

// findFigure is for a figure that is a reason to ring by itself. It picks the first such card, if one is visible.
func findFigure(tops engine.Tops, figure engine.Figure) (e Evidence) {
	if i := slices.IndexFunc(tops[:], func(card engine.Card) bool { return card.Figure == figure }); i >= 0 {
		e.add(tops, i)
		e.rings = true
	}
	return e
}

// mostAlike picks the two visible cards with the highest likeness, which must not be negative.
// If only one card is visible, it picks that card.
func mostAlike(tops engine.Tops, likeness func(a, b engine.Card) int) (best Evidence) {
	highest := -1
	for i, card := range tops {
		if card.Count > 0 && best.Count == 0 {
			best.add(tops, i)
		}
		for j, other := range tops[:i] {
			if card.Count == 0 || other.Count == 0 || likeness(card, other) <= highest {
				continue
			}
			highest = likeness(card, other)
			best = Evidence{}
			best.add(tops, i)
			best.add(tops, j)
		}
	}
	return best
}

// afterFlip explains a question by its closest cards. If the flip has ended a reason to ring, it picks the
// cards that now lie where that reason was.
func afterFlip(closest func(engine.Tops) Evidence, q viewdata.Question) Evidence {
	before, now := closest(q.Before), closest(q.Tops)
	if !before.rings || now.rings || now.Why != "" {
		return now
	}
	var e Evidence
	for i, card := range before.Cards {
		if card.Count > 0 {
			e.add(q.Tops, i)
		}
	}
	return e
}

// oneIf is 1 if the condition holds, and otherwise 0.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// compare writes that the first two cards are the same or differ. A single card is compared with a question mark.
func compare(r *widget.Row, cards []engine.Card, same bool, add func(*widget.Row, engine.Card)) {
	if len(cards) == 0 {
		return
	}
	add(r, cards[0])
	if len(cards) == 1 {
		r.Text("= ?", palette.Bad)
		return
	}
	writeSign(r, same)
	add(r, cards[1])
}

func writeSign(r *widget.Row, same bool) {
	if same {
		r.Text("=", palette.Ink)
	} else {
		r.Text("≠", palette.Bad)
	}
}

// groupsOf sorts the visible cards as the rules of a goal do.
func groupsOf(goal engine.Goal, tops engine.Tops) engine.Groups {
	return engine.Rules{Goal: goal}.Groups(tops)
}
