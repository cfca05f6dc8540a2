package engine_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/engine"
)

// flipped starts a game under the named rules, and flips that many cards.
func flipped(t *testing.T, name, deal string, flips int) *engine.Game {
	t.Helper()
	piles, err := engine.ParseDeal(deal)
	require.NoError(t, err)
	rules, err := engine.RuleSet(name, len(piles))
	require.NoError(t, err)
	g, err := engine.New(rules, []int{1, 2, 3, 4, 5, 6}[:len(piles)], piles, 1)
	require.NoError(t, err)
	for range flips {
		require.NotEmpty(t, g.Flip())
	}
	return g
}

func TestInFamilyAPlayerWithoutCardsIsSkippedAndCanWinBackIn(t *testing.T) {
	g := flipped(t, "family", "S1/S4 B5 L1/P1 L1 L1", 2)
	assert.Equal(t, []engine.Event{{Kind: engine.RangRight, Seat: 3}}, g.Ring(3))
	g.Flip()
	assert.Equal(t, 2, g.Turn())
	g.Flip()
	assert.Equal(t, engine.RangRight, g.Ring(1)[0].Kind)
	assert.Equal(t, 1, g.Turn())
}

func TestInFamilyAWrongRingWithoutAPileSitsOutOneFiveHoweverThatEnds(t *testing.T) {
	for name, end := range map[string]func(*engine.Game){"won": func(g *engine.Game) { g.Ring(3) }, "covered": func(g *engine.Game) { g.Flip() }} {
		g := flipped(t, "family", "P1/L1 S5 L1/L1 S1 L1", 1)
		assert.Equal(t, []engine.Event{{Kind: engine.RangWrong, Seat: 1}}, g.Ring(1))
		for range 3 {
			g.Flip()
			assert.True(t, g.Locked(1), name)
		}
		assert.Empty(t, g.Ring(1))
		end(g)
		assert.False(t, g.Locked(1), name)
	}
}

func TestFamilyEndsEarlyWhenOnePlayerHoldsAllTheCards(t *testing.T) {
	events := flipped(t, "family", "S1/S4 L1", 2).Ring(2)
	assert.Equal(t, engine.Event{Kind: engine.Ended, Winners: []int{2}, Reason: engine.ByAllCards}, events[1])
}

func TestInFamilyTheStacksAreTakenBackUntilAWholeRoundGoesByWithoutAFive(t *testing.T) {
	g := flipped(t, "family", "S5 L1/P1 P2", 1)
	g.Ring(1)
	for _, want := range []engine.Kind{engine.TookBack, engine.Ended} {
		for range 4 {
			require.NotEmpty(t, g.Flip())
		}
		assert.Equal(t, want, g.Expire()[0].Kind)
	}
}

func TestInPairsOnlyIdenticalCardsAreRung(t *testing.T) {
	for deal, want := range map[string]engine.Kind{
		"B2/L1/B2": engine.RangRight, "B5/B5/B5": engine.RangRight,
		"B2/L1/B3": engine.RangWrong, "B5/L1/P1": engine.RangWrong, "B2/L2/P2": engine.RangWrong,
	} {
		assert.Equal(t, want, flipped(t, "pairs", deal, 3).Ring(1)[0].Kind, deal)
	}
}

func TestThePairsDeckGivesAPairEveryFiveToTenFlips(t *testing.T) {
	for players := 2; players <= engine.MaxSeats; players++ {
		rules, err := engine.RuleSet("pairs", players)
		require.NoError(t, err)
		rng, flips, pairs := rand.New(rand.NewPCG(1, 2)), 0.0, 0.0
		for range 200 {
			g, err := engine.New(rules, []int{1, 2, 3, 4, 5, 6}[:players], rules.Deal(rng, players, 0), 1)
			require.NoError(t, err)
			for range 120 {
				if flips += float64(len(g.Flip())); rules.MayRing(g.Tops()) {
					pairs += float64(min(1, len(g.Ring(1+rng.IntN(players)))))
				}
				g.Expire()
			}
		}
		t.Logf("%d players: a pair every %.1f flips", players, flips/pairs)
		assert.InDelta(t, 7.5, flips/pairs, 2, "%d players", players)
	}
}
