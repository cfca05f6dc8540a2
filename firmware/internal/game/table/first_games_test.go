package table_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// A mix begins with the player whose evening matters most.
type mix struct {
	name   string
	people []person
}

var mixes = []mix{
	{"family", []person{child, parent, parent, grandparent}},
	{"two children", []person{child, child, parent, parent}},
	{"child and parent", []person{child, parent}},
	{"six adults", []person{grandparent, parent, parent, parent, parent, parent}},
}

var slowMixes = []mix{
	{"slow player in a family", []person{slowPlayer, child, parent, parent}},
	{"slow player and parent", []person{slowPlayer, parent}},
}

func TestAChildHasHerShareOfTheFirstFamilyGame(t *testing.T) {
	t.Parallel()
	o := firstGames(t, "family", 200, mixes[0].people...)
	assert.InDelta(t, 0.25, o.share(0), 0.05, "of the fives")
	assert.GreaterOrEqual(t, o.wins[0]/o.games, 0.12, "of the games")
	assert.LessOrEqual(t, o.without[0]/o.games, 0.02, "games without a five")
	assert.Less(t, o.wait(0.5), 750*ms)
	assert.Less(t, o.wait(1), 1510*ms)
}

func TestAPlayerWhoNeedsThreeSecondsHasHerShareWithSlowHands(t *testing.T) {
	t.Parallel()
	o := firstGamesWith(t, slowHands, "family", 100, slowMixes[0].people...)
	assert.InDelta(t, 0.25, o.share(0), 0.05, "of the fives")
	assert.LessOrEqual(t, o.without[0]/o.games, 0.02, "games without a five")
	assert.Greater(t, o.wait(0.95), 2*s, "head starts beyond the usual limit are learned")
	assert.Less(t, o.wait(1), 5010*ms)
}

func TestDawdlingDoesNotPay(t *testing.T) {
	t.Parallel()
	// Playing honestly a parent wins 26% of the fives and 29% of the games. The limits allow for 200 seeds.
	for name := range dawdlers {
		o := dawdlingGames(t, 200, name)
		assert.Less(t, o.share(1), 0.28, name)
		assert.Less(t, o.wins[1]/o.games, 0.36, name)
	}
}

func dawdlingGames(t testing.TB, seeds int, way string) *outing {
	dawdler := parent
	dawdler.dawdle = dawdlers[way]
	return firstGames(t, "family", seeds, child, dawdler, parent, grandparent)
}

// BenchmarkFirstGames prints the table in docs/rules.md.
func BenchmarkFirstGames(b *testing.B) {
	const seeds = 2000
	report := func(b *testing.B, o *outing, who int) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(100*o.share(who), "%fives")
		b.ReportMetric(100*o.wins[who]/o.games, "%games")
		b.ReportMetric(100*o.without[who]/o.games, "%no-five")
		b.ReportMetric(o.wait(0.5).Seconds(), "s-median-wait")
		b.ReportMetric(o.wait(0.95).Seconds(), "s-p95-wait")
	}
	for _, mix := range mixes {
		b.Run(mix.name, func(b *testing.B) { report(b, firstGames(b, "family", seeds, mix.people...), 0) })
	}
	for _, mix := range slowMixes {
		b.Run(mix.name, func(b *testing.B) { report(b, firstGamesWith(b, slowHands, "family", seeds, mix.people...), 0) })
	}
	b.Run("slow player at the usual settings", func(b *testing.B) { report(b, firstGames(b, "family", seeds, slowMixes[0].people...), 0) })
	b.Run("family at pairs", func(b *testing.B) { report(b, firstGames(b, "pairs", seeds, mixes[0].people...), 0) })
	b.Run("a parent plays honestly", func(b *testing.B) { report(b, firstGames(b, "family", seeds, mixes[0].people...), 1) })
	for _, name := range slices.Sorted(maps.Keys(dawdlers)) {
		b.Run("a parent "+name, func(b *testing.B) { report(b, dawdlingGames(b, seeds, name), 1) })
	}
}
