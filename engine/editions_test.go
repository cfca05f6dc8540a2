package engine_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/engine"
)

func topsOf(t *testing.T, cards string) (tops engine.Tops) {
	t.Helper()
	var pile engine.Pile
	require.NoError(t, pile.UnmarshalText([]byte(cards)))
	copy(tops[:], pile)
	return tops
}

func TestEachEditionRingsForItsOwnReasons(t *testing.T) {
	for goal, tables := range map[engine.Goal]map[string]bool{
		engine.Junior: {
			"happy3 happy5 happy3": true, "happy3 sad3 happy3": true, "happy9 happy9 happy9": true,
			"happy3 happy5 sad3": false, "sad3 sad3": false, "happy1 happy2": false,
		},
		engine.Extreme: {
			"B2P1 S1 B2P1": true, "pig": true, "monkey B2P1 S1": true, "elephant L1": true, "elephant monkey B1": true,
			"B2P1 B1P2": false, "B2 B3": false, "monkey": false, "monkey monkey": false, "monkey elephant": false,
			"B1L2 monkey B1L2": false, "pig elephant B1S1": false, "elephant monkey L1": false,
		},
		engine.Party: {
			"plum": true, "banana-red-drums strawberry-red-drums": true, "lemon-red-sax lemon-green-sax": true,
			"lemon-red-sax lemon-red-drums": true, "lemon-red-sax lemon-red-sax": true,
			"banana-red-drums banana-green-guitar lemon-red-guitar": false, "lemon-red-sax": false,
		},
		engine.Twist: {
			"B3-red L1-blue S2-red": true, "B3-red B2-blue": true, "P5-green": true, "B3-red B3-blue S2-red": true,
			"B3-red B3-blue S1-red": false, "B3-red P2-blue": false, "B5-red B1-red": false,
		},
	} {
		for cards, want := range tables {
			assert.Equal(t, want, engine.Rules{Goal: goal}.MayRing(topsOf(t, cards)), "%s: %s", goal, cards)
		}
	}
}

func TestAFigureIsNotCountedAsFruit(t *testing.T) {
	assert.False(t, engine.Classic(2).MayRing(topsOf(t, "B4 pig")))
}

func TestEveryDeckHasItsSizeAndOnlyItsOwnCardsAndReadsBack(t *testing.T) {
	sizes := map[engine.Goal]int{engine.Fives: 56, engine.Pairs: 48, engine.Junior: 54, engine.Extreme: 72, engine.Party: 56, engine.Twist: 56}
	for _, goal := range engine.Goals() {
		for players := 2; players <= engine.MaxSeats; players++ {
			rules := engine.Rules{Goal: goal}
			deck := rules.Deck(players)
			require.Contains(t, sizes, goal, "this test needs the size of the edition's deck")
			assert.Len(t, deck, sizes[goal], goal)
			read, err := engine.ParseDeal(deck.String())
			require.NoError(t, err)
			assert.Equal(t, deck, read[0])
			require.NoError(t, rules.CheckCards(read))
		}
	}
	piles, err := engine.ParseDeal("B3 HAPPY3")
	require.NoError(t, err)
	assert.ErrorContains(t, engine.Classic(2).CheckCards(piles), "happy3 is not a card of the rules classic")
}

// flipsPerRing is how many flips it takes to a reason to ring, if each one is won.
func flipsPerRing(goal engine.Goal, players int) float64 {
	rules, rng := engine.Rules{Goal: goal}, rand.New(rand.NewPCG(1, 2))
	deck := rules.Deck(players)
	flips, rings := 0.0, 0.0
	for range 300 {
		rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		var tops engine.Tops
		for i, card := range deck {
			tops[i%players] = card
			flips++
			if rules.MayRing(tops) {
				rings++
				tops = engine.Tops{}
			}
		}
	}
	return flips / rings
}

// The boxes fix the decks of Junior and Party, so those are only reported.
func TestOurOwnMixesRingAboutAsOftenAsFives(t *testing.T) {
	for players := 2; players <= engine.MaxSeats; players++ {
		rates := map[string]float64{}
		for _, goal := range engine.Goals() {
			rates[goal.Name()] = flipsPerRing(goal, players)
		}
		t.Logf("flips to a ring with %d players: %.1f", players, []float64{rates["fives"], rates["junior"], rates["extreme"], rates["party"], rates["twist"]})
		assert.InEpsilon(t, rates["fives"], rates["extreme"], 0.1, "%d players", players)
		assert.InEpsilon(t, rates["fives"], rates["twist"], 0.1, "%d players", players)
	}
}

func TestInExtremeAWrongRingGoesUnderTheBellForTheNextRightRing(t *testing.T) {
	g := flipped(t, "extreme", "B1 B2 B3/P1 P2 P3/pig L1 L2", 2)
	g.Ring(1)
	assert.Equal(t, topsOf(t, "B1 P1")[1], g.Tops()[1])
	assert.Zero(t, g.Tops()[0], "the ringer's own stack")
	g.Ring(3)
	assert.Equal(t, "L1", g.Next().String(), "or the top of their pile, if they have no stack")

	text, err := json.Marshal(g)
	require.NoError(t, err)
	g = new(engine.Game)
	require.NoError(t, json.Unmarshal(text, g))
	assert.Equal(t, 2, g.UnderBell())

	g = flipped(t, "extreme", "B1 B2 B3/P1 pig P3/L1 L1 L2", 2)
	g.Ring(1)
	for range 3 {
		g.Flip()
	}
	assert.Equal(t, engine.RangRight, g.Ring(3)[0].Kind)
	draw, _ := g.Count(3)
	assert.Equal(t, 2+5, draw)
	assert.Zero(t, g.UnderBell())
}

func TestNobodyGoesOutOfAnyEditionThatIsPlayedForAFamily(t *testing.T) {
	for _, goal := range engine.Goals() {
		rules, rng := engine.Rules{Goal: goal}.ForFamily(), rand.New(rand.NewPCG(3, 4))
		g, err := engine.New(rules, []int{1, 2, 3}, rules.Deal(rng, 3, 0), 1)
		require.NoError(t, err)
		for range 2000 {
			g.Flip()
			if rules.MayRing(g.Tops()) || rng.IntN(5) == 0 {
				g.Ring(1 + rng.IntN(3))
			}
			g.Expire()
			require.True(t, g.In(1) && g.In(2) && g.In(3), goal)
		}
	}
}

func TestInASprintNoCardChangesHands(t *testing.T) {
	rules, err := engine.RuleSet("classic", 1)
	require.NoError(t, err)
	piles, err := engine.ParseDeal("B2 L1/B3 L1")
	require.NoError(t, err)
	g, err := engine.New(rules, []int{1, 2}, piles, 1)
	require.NoError(t, err)
	g.Flip()
	assert.Equal(t, engine.RangWrong, g.Ring(1)[0].Kind)
	g.Flip()
	assert.Equal(t, engine.RangRight, g.Ring(1)[0].Kind)
	for seat := 1; seat <= 2; seat++ {
		draw, up := g.Count(seat)
		assert.Equal(t, [2]int{2, 0}, [2]int{draw, up})
	}
	assert.Empty(t, g.Finish(engine.BySprint)[0].Winners)
}
