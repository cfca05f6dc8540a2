package goal

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/internal/art"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// tops reads a card or a dash for each seat.
func tops(text string) (t engine.Tops) {
	for i, word := range strings.Fields(text) {
		if err := t[i].UnmarshalText([]byte(word)); err != nil && word != "-" {
			panic(err)
		}
	}
	return t
}

func TestEveryExampleIsWhatTheRulesSay(t *testing.T) {
	for _, goal := range engine.Goals() {
		rules := engine.Rules{Goal: goal}
		g := Of(&rules)
		for i, e := range slices.Concat(g.rings, g.waits) {
			var table engine.Tops
			for j, p := range e[:min(len(e), len(table))] {
				table[j] = p.card
				if p.drawing >= art.Banana && p.drawing <= art.Strawberry {
					table[j] = engine.Card{Fruit: engine.Fruit(p.drawing - art.Banana), Count: 1}
				}
			}
			assert.Equal(t, i < len(g.rings), rules.MayRing(table), "%s: %v", goal, table)
		}
	}
}

func TestTheCardsOfAVerdictAloneGiveTheSameVerdict(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, goal := range engine.Goals() {
		rules := engine.Rules{Goal: goal}
		deck := rules.Deck(engine.MaxSeats)
		for range 2000 {
			var table engine.Tops
			for _, i := range rng.Perm(len(table))[:1+rng.IntN(len(table))] {
				table[i] = deck[rng.IntN(len(deck))]
			}
			e := Of(&rules).Closest(table)
			require.Positive(t, e.Count, table)
			require.Equal(t, rules.MayRing(table), e.rings, table)
			if e.rings || goal != engine.Twist { // in Twist, some of the cards of one fruit may be five of one colour
				require.Equal(t, e.rings, rules.MayRing(e.Cards), table)
			}
		}
	}
}

func TestPairsAreExplainedByTheirCards(t *testing.T) {
	for table, want := range map[string]string{
		"S3 B1 S2 S3": "S3 - - S3", "P2 L2 B3 L1": "- L2 - L1", "P2 L1 B2": "P2 - B2", "P2 L1": "P2 L1", "- B5": "- B5", "": "",
	} {
		assert.Equal(t, tops(want), pairs.Closest(tops(table)).Cards, table)
	}
	for _, c := range []struct {
		lesson              engine.Lesson
		before, after, want string
	}{
		{"same-count", "", "B2 B1 P2 S3", "B2 - P2"},
		{"five-no-pair", "", "L1 B3 L2 B2", "- B3 - B2"},
		{"cover-breaks-pair", "B2 L1 B2 L3", "B2 L1 P4 L3", "B2 - P4"},
		{"cover-makes-pair", "B2 L1 P4 L3", "B2 L1 B2 L3", "B2 - B2"},
	} {
		proof := pairs.Explain(viewdata.Question{Lesson: c.lesson, Before: tops(c.before), Tops: tops(c.after)})
		assert.Equal(t, tops(c.want), proof.Cards, c.lesson)
		assert.Equal(t, c.lesson == "cover-makes-pair", proof.rings, c.lesson)
	}
}
