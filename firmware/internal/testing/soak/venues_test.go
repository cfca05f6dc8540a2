package soak

import (
	"cmp"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/session"
)

// everydayFeatures are reached by the default run too.
var everydayFeatures = append(inEachEdition("right", "wrong", "played out", "record"),
	"title", "standings", "records", "lobby", "options", "play", "paused", "last race", "quiz", "result", "lock",
	"confirm", "connecting", "next heat", "crowning", "invitation", "service menu", "quiet hours", "shelf", "rule page",
	"end abandoned", "end time-limit", "players walked away", "power cut in play", "left in paused",

	"award quickest", "award haul", "award no-mistakes", "points gained in a heat", "finalists introduced", "reigning champion",

	"host: add", "host: rename", "host: merge", "host: delete", "host: seat", "lookalike name",
	"person picked in the lobby", "result of a known person", "several animals", "game with a guessed five",

	"host: start tournament", "host: join", "host: leave", "host: move", "host: replay heat", "host: start heat",
	"host: end tournament", "host: restore tournament", "heat", "final", "champion", "void heat", "heat cancelled",
	"heat taken out of the standings", "leaver ranked last", "tie-break by fives", "tie-break by lot",
	"two people's heats merged", "restart in a tournament", "tournament kept", "evening kept",
	"host: switch kiosk", "host: configure", "backup restored", "game restored from a backup",

	"host: pause", "host: resume", "host: end game", "host: finish game", "host: set option", "host: pair", "host: show invitation",
	"host: test buttons", "host: end button test", "host: test lamps", "host: reset records", "host: power off",
	"host: set clock", "host: start duel", "host: join lobby", "host: start quiz", "key shown on request",

	"hotspot shown", "second address shown", "invitation timed out", "old service code tried",
	"host: set preferences", "host: reset option", "browser's language spoken", "browser's language overruled", "calm for the browser",

	"owner: end-game", "bells unplugged", "lesson shown", "failing disk shown", "disk recovered",
	"saves lost with a failing disk", "time learned late", "sound in the quiet hours", "evening went on after a restart",

	"game with long holds", "game chosen from the shelf", "end counted", "rematch", "fives: sprint right", "fives: sprint wrong", "end sprint", "sprint result", "first sprint",
)

// rareFeatures take a long run to reach.
var rareFeatures = append(inEachEdition("heat", "played out with nobody out"),
	"owner: end-tournament", "owner: new-evening", "owner: reset-records", "owner: switch-off", "owner: "+string(viewdata.FinishGame),
	"tournament restored at the table", "champion deleted", "final erased by a replay", "tie-break by wins",
	"game waited for a bell", "dealt again for a latecomer", "evening ended across a restart",
	"better sprint", "worse sprint", "sprint without a score", "heat finished by a deleted person", "fairer game dealt",
)

func TestNoVisitorCanBreakTheTable(t *testing.T) {
	t.Parallel()
	seen := newTally()
	// A table has only one first phone, so it takes many tables to see these.
	wanted := slices.Concat(everydayFeatures, []string{"first phone invited", "invitation ended by the first phone"})
	if *long {
		wanted = slices.Concat(wanted, rareFeatures, []string{"evening ended in hindsight", "invitation refused by a kiosk"})
	}
	passed := eachSeed(t, seen.untilSeen(size[uint64](16, 500), wanted), func(seed uint64) {
		d := newDice(seed, 3)
		v := newVenue(d, venueSettings(d, seed), seen)
		v.hasHost = d.chance(0.8)
		v.hasUSB = d.chance(0.4)
		visits{v.switchOn()}.spend(size(30*time.Minute, time.Hour), time.Minute)
	})
	if passed {
		seen.assertSeen(t, wanted...)
		seen.assertStrayHandsRarelyConfirm(t)
	}
}

// Each day has fourteen hours of visits and a night that is long enough to end the evening. On some nights the
// table stays on. The default run has two short days, and spends the nights switched off.
func TestAHomeTableLastsAWeek(t *testing.T) {
	t.Parallel()
	const night = 10 * time.Hour
	seen := newTally()
	passed := eachSeed(t, upTo(1), func(seed uint64) {
		settings := session.DefaultSettings()
		settings.Seed = seed
		setQuietHours(&settings)
		v := newVenue(newDice(seed, 4), settings, seen)
		v.hasHost, v.hasUSB = true, true
		v.powerCuts, v.screenTrouble = 0.1, 0.02
		v.switchOn()
		for today := range size(2, 7) {
			visits{v}.spend(size(20*time.Minute, 14*time.Hour), time.Minute)
			if today%2 == 0 && *long {
				visits{v}.leaveWithStandings(night)
			} else {
				v.restartAfter(night)
			}
		}
		visits{v}.leave(0)
	})
	if passed {
		seen.assertSeen(t, size([]string{"play"}, slices.Concat(everydayFeatures, rareFeatures, []string{"evening ended after six hours"}))...)
		seen.assertStrayHandsRarelyConfirm(t)
	}
}

func TestAKioskAlwaysComesBackToAttract(t *testing.T) {
	for _, rules := range []string{"", "family", "pairs"} {
		t.Run(cmp.Or(rules, "default"), func(t *testing.T) { kioskWeek(t, rules) })
	}
}

func kioskWeek(t *testing.T, rules string) {
	seen := newTally()
	var heaps []float64
	passed := eachSeed(t, upTo(1), func(seed uint64) {
		settings := session.DefaultSettings()
		settings.Seed = seed
		settings.Kiosk = true
		settings.Options.Rules = rules
		v := newVenue(newDice(seed, 5), settings, seen)
		v.powerCuts = 0
		v.switchOn()
		for range 7 {
			visits{v}.spend(size(15*time.Minute, day), size(5*time.Minute, 20*time.Minute))
			heaps = append(heaps, liveHeap())
		}
		runtime.KeepAlive(v)
	})
	if !passed {
		return
	}
	seen.assertSeen(t, "visit", "left in play", "left in lobby", "end abandoned", "rules "+cmp.Or(rules, "duel"))
	if *long {
		seen.assertSeen(t, "new record", "several nicknames")
		t.Logf("bytes of live heap after each day: %.0f", heaps)
		// A day can end with a long queue of planned edges, so take the lowest of three.
		assert.Less(t, slices.Min(heaps[4:])/slices.Min(heaps[:3]), 1.1, "memory grows")
	}
}

// liveHeap is the whole process's, so its test must not be a parallel one.
func liveHeap() float64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
