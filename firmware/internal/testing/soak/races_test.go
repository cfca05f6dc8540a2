package soak

import (
	"reflect"
	"testing"
)

// maxRaceSeeds ends the search for something that has not been seen.
const maxRaceSeeds = 3000

func TestEveryPressGetsItsVerdictAndNoCardIsLost(t *testing.T) {
	t.Parallel()
	wanted := append(inEachEdition("right", "wrong", "played out", "right with nobody out", "sprint right", "sprint wrong"),
		"late", "void", "locked", "dead heat", "won by a head start", "card withdrawn", "card lost",
		"button stuck", "button noisy", "end last-player", "end last-bell", "end time-limit",
		"end all-cards", "end sprint", "sits out", "take-back", "best sprint saved",
		"flip button at the slow pace", "cards won from under the bell", "five uncovered by a penalty", "stack lost after the pause", "late at an uncovered five",
	)
	if *long {
		wanted = append(wanted, inEachEdition("played out with nobody out", "an older and a newer reason", "sprint played out")...)
		wanted = append(wanted, "end no-flips", "sprint ended by time", "void at an uncovered five")
	}
	judgeSeeds(t, playParty, size(1000, 100_000), wanted)
}

func TestTheFirstHandWinsAndDeadHeatsFavourNoSeat(t *testing.T) {
	t.Parallel()
	wanted := append(inEachEdition("right"), "late", "dead heat", "won by a head start")
	judgeSeeds(t, playRaces, size(2500, 1_000_000), wanted)
}

// judgeSeeds plays games until that many fives have been won, and all that is wanted has been seen.
func judgeSeeds(t *testing.T, play func(seed uint64) *recording, fives int, wanted []string) {
	t.Helper()
	seen := newTally()
	more := func(seed uint64) bool {
		return seen.seen["right"] < fives || seed <= maxRaceSeeds && len(seen.missing(wanted)) > 0
	}
	passed := eachSeed(t, more, func(seed uint64) {
		r := play(seed)
		if *onlySeed != 0 {
			t.Log(r)
		}
		judgeParty(r, seen)
		seen.count("game")
	})
	if passed {
		seen.assertSeen(t, wanted...)
		seen.assertFairDraws(t)
	}
}

func TestBatchingChangesNoEvent(t *testing.T) {
	t.Parallel()
	eachSeed(t, upTo(size[uint64](50, 5000)), func(seed uint64) {
		r := playParty(seed)
		again := r.replay(newDice(seed, 2))
		for i := range min(len(r.events), len(again)) {
			must(reflect.DeepEqual(r.events[i], again[i]), "%v\nbecame, in other steps,\n%v", logged(r.events[i]), logged(again[i]))
		}
		must(len(again) == len(r.events), "%d events became %d in other steps", len(r.events), len(again))
	})
}
