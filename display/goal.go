package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// A goal teaches and explains one reason to ring, such as five of a fruit. Each goal has a file of its own.
// Only the rules decide whether a ring is right.
type goal interface {
	phrases() goalPhrases
	pictures() *goalPictures
	// picture shows what to ring for, without words.
	picture(*widget.Row)
	// closest picks the cards that are a reason to ring, or else those that come nearest.
	closest(engine.Tops) evidence
	// explain picks the cards that a question's lesson is about.
	explain(viewdata.Question) evidence
	// write shows the evidence as a sum or a comparison, for a light background.
	write(*widget.Row, evidence)
	// aid draws the counting aid at the right end of the bar, and returns the rest of the bar.
	aid(f *widget.Frame, bar image.Rectangle, tops engine.Tops, players int) (rest image.Rectangle)
}

// goals has the goal of every edition.
var goals = map[engine.Goal]goal{
	engine.Fives:   fives{&fivesPictures},
	engine.Pairs:   pairs{&pairsPictures},
	engine.Junior:  junior{&juniorPictures},
	engine.Extreme: extreme{&extremePictures},
	engine.Party:   musicParty{&partyPictures},
	engine.Twist:   twist{&twistPictures},
}

func goalOf(rules *engine.Rules) goal { return goals[rules.Goal] }

// goalPhrases has the ids of a goal's phrases. yes and no are the answers in the quiz.
type goalPhrases struct {
	motto, rule, yes, no string
	tips                 []tip
}

// goalPictures teaches a goal without words.
type goalPictures struct {
	// rings has each kind of reason to ring, the most typical first. waits has what is easily mistaken for one.
	rings, waits []example
	// cast has the cards whose pictures are on the title page.
	cast engine.Pile
}

func (p *goalPictures) pictures() *goalPictures { return p }

func (p *goalPictures) picture(r *widget.Row) { p.rings[0].add(r, palette.Ink) }

// A tip teaches the game with a phrase and a line of pictures.
type tip struct {
	phrase  string
	picture interface {
		add(r *widget.Row, ink palette.Color)
	}
}

// A rebus is a line of little pictures. widget.Row.Rebus explains its letters.
type rebus string

func (letters rebus) add(r *widget.Row, _ palette.Color) { r.Rebus(string(letters)) }

// The tips that suit any goal.
var (
	lookFirstTip = tip{"tip.look-first", rebus("bq")}
	fewCardsTip  = tip{"tip.few-cards", rebus("cw")}
)

// evidence is the cards that show why a ring is right or wrong.
type evidence struct {
	// cards has the chosen cards at their seats, and count is how many they are.
	cards engine.Tops
	count int
	// rings is true if the cards are a reason to ring.
	rings bool
	// counted is the drawing of what the cards have in common, if they are added up.
	counted art.ID
	// why is the id of a phrase that explains a wrong ring, if the pictures need one.
	why string
}

func evidenceOf(tops engine.Tops, group engine.Group) evidence {
	return evidence{rings: group.Rings}.with(tops, group)
}

// with adds the cards of a group.
func (e evidence) with(tops engine.Tops, group engine.Group) evidence {
	for i, in := range group.Seats {
		if in {
			e.add(tops, i)
		}
	}

	return e
}

func (e *evidence) add(tops engine.Tops, index int) {
	e.cards[index] = tops[index]
	e.count++
}

// appendCards lists the cards by seat.
func (e evidence) appendCards(list []engine.Card) []engine.Card {
	for _, card := range e.cards {
		if card.Count > 0 {
			list = append(list, card)
		}
	}
	return list
}

// mostAlike picks the two visible cards with the highest likeness, which must not be negative.
// If only one card is visible, it picks that card.
func mostAlike(tops engine.Tops, likeness func(a, b engine.Card) int) (best evidence) {
	highest := -1
	for i, card := range tops {
		if card.Count > 0 && best.count == 0 {
			best.add(tops, i)
		}
		for j, other := range tops[:i] {
			if card.Count == 0 || other.Count == 0 || likeness(card, other) <= highest {
				continue
			}
			highest = likeness(card, other)
			best = evidence{}
			best.add(tops, i)
			best.add(tops, j)
		}
	}
	return best
}

// afterFlip explains a question by its closest cards. If the flip has ended a reason to ring, it picks the
// cards that now lie where that reason was.
func afterFlip(g goal, q viewdata.Question) evidence {
	before, now := g.closest(q.Before), g.closest(q.Tops)
	if !before.rings || now.rings || now.why != "" {
		return now
	}
	var e evidence
	for i, card := range before.cards {
		if card.Count > 0 {
			e.add(q.Tops, i)
		}
	}
	return e
}

// oneIf turns a condition into a part of a sum.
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

// cutAid cuts the box of an aid off the right end of the bar, and fills it with a light plate.
func cutAid(f *widget.Frame, bar *image.Rectangle, width int) image.Rectangle {
	box := layout.CutRight(bar, width)
	layout.CutRight(bar, f.Px(5))
	f.Plate(box, f.Px(7), palette.Paper)
	return layout.Pad(box, f.Px(2), 1)
}

// drawSlot is one entry of an aid: a drawing, or a dot if id is 0.
func drawSlot(f *widget.Frame, box image.Rectangle, id art.ID) {
	if id == 0 {
		widget.Disc(f, box.Inset(layout.Short(box)/3), palette.Mist)
		return
	}
	widget.Icon(f, id, box.Inset(f.Px(1)), 0)
}

// drawGoal shows the goal in one picture: the cards to ring for, and the bell.
func drawGoal(f *widget.Frame, box image.Rectangle, g goal) {
	widget.Pill(f, box, box.Dy()*2/5, palette.Paper, func(r *widget.Row) {
		g.picture(r)
		r.ThenRing(true)
	})
}
