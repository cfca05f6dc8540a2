package soak

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
)

// tally counts what the simulations came across.
type tally struct {
	seen   map[string]int
	played time.Duration
	luck   map[string]luck
}

// luck is how many more dead heats somebody won than a fair draw would give, and that sum's variance.
type luck struct{ surplus, variance float64 }

func newTally() *tally { return &tally{seen: map[string]int{}, luck: map[string]luck{}} }

func (t *tally) count(what string) { t.seen[what]++ }

// race counts one whose winner was drawn from heat, which is in the order of the stamps.
func (t *tally) race(verdict string, heat []moment, drawn int, byHeadStart bool) {
	t.count(verdict)
	if byHeadStart {
		t.count("won by a head start")
	}
	if len(heat) == 1 {
		return
	}
	t.count("dead heat")
	fair := 1 / float64(len(heat))
	add := func(who string, won bool) {
		l := t.luck[who]
		if won {
			l.surplus++
		}
		t.luck[who] = luck{l.surplus - fair, l.variance + fair*(1-fair)}
	}
	add("the first stamp", drawn == 0)
	for i, bell := range heat {
		add(fmt.Sprint("seat ", bell.seat), i == drawn)
	}
}

const (
	confirmationOpened = "confirmation opened"
	strayConfirmation  = "confirmed by a stray hand"
)

// confirmed requires that an action which has happened came through its confirmation, and counts whose hand it was.
func (t *tally) confirmed(facts circumstances, action viewdata.Action) {
	must(facts.confirming == action, "%s happened without its confirmation", action)
	if facts.deliberate {
		t.count("owner: " + string(action))
	} else {
		t.count(strayConfirmation)
	}
}

// assertStrayHandsRarelyConfirm allows for luck: the best random hand copies the digits about once in 2,000 tries.
func (t *tally) assertStrayHandsRarelyConfirm(test *testing.T) {
	test.Helper()
	opened, hits := t.seen[confirmationOpened], t.seen[strayConfirmation]
	test.Logf("stray hands got through %d of %d confirmations", hits, opened)
	assert.Positive(test, opened)
	assert.LessOrEqual(test, hits, 2+opened/1000)
}

// assertSeen proves that the checks had something to judge. A check of what never happens cannot fail.
func (t *tally) assertSeen(test *testing.T, wanted ...string) {
	test.Helper()
	test.Logf("in %v: %v", t.played.Round(time.Minute), t.seen)
	assert.Empty(test, t.missing(wanted), "never seen")
}

// untilSeen asks for that many seeds, and for up to 200 more while something that is wanted has not been seen.
// Any change to the table changes what a seed comes across.
func (t *tally) untilSeen(seeds uint64, wanted []string) func(seed uint64) bool {
	return func(seed uint64) bool { return seed <= seeds || seed <= seeds+200 && len(t.missing(wanted)) > 0 }
}

func (t *tally) missing(wanted []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(what string) bool { return t.seen[what] > 0 })
}

func (t *tally) assertFairDraws(test *testing.T) {
	test.Helper()
	assert.Len(test, t.luck, 7)
	for who, l := range t.luck {
		deviations := l.surplus / math.Sqrt(l.variance)
		test.Logf("dead heats: %s is %+.1f standard deviations from a fair share", who, deviations)
		assert.InDelta(test, 0, deviations, 4.5, who)
	}
}
