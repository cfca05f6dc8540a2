//go:build rig

package rig_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/engine"
	"halligalli/hal"
	"halligalli/hal/pi/rig"
)

// deals asks a script what the seed deals for a first game and its rematch.
func deals(t *testing.T, rules string, players int) (games []*engine.Game) {
	config, script := filepath.Join(t.TempDir(), "short.toml"), "40s end\n"
	require.NoError(t, os.WriteFile(config, []byte(`game.time_limit = "1s"`), 0o644))
	for seat := 1; seat <= players; seat++ {
		script += fmt.Sprintf("1s tap bell%d\n20s tap bell%[1]d\n", seat)
	}
	command := exec.Command("go", "run", "halligalli/cmd/halligalli", "script", "--seed", "1", "--rules", rules, "--config", config)
	command.Stdin = strings.NewReader(script)
	log, err := command.Output()
	require.NoError(t, err)
	for line := range bytes.Lines(log) {
		var start struct {
			Deal []engine.Pile
			Turn int
		}
		require.NoError(t, json.Unmarshal(line, &start))
		if start.Deal != nil {
			ruleSet, err := engine.RuleSet(rules, players)
			require.NoError(t, err)
			game, err := engine.New(ruleSet, []int{1, 2, 3}[:players], start.Deal, start.Turn)
			require.NoError(t, err)
			games = append(games, game)
		}
	}
	require.Len(t, games, 2)
	return games
}

func (p *plan) holdBells(length time.Duration, seats ...int) {
	for _, seat := range seats {
		p.move(hal.Bell(seat), p.now, true)
		p.move(hal.Bell(seat), p.now+length, false)
	}
	p.now += length + 300*ms
}

// playOut has seat 1 win the first fives and the favourite all the rest. Two bells are held for a pause
// on the way, at a table that shows no five.
func (p *plan) playOut(game *engine.Game, favourite int) {
	p.game = game
	for fives, paused := 0, false; !game.Over(); {
		ringer := favourite
		if fives < 2 {
			ringer = 1
		}
		five := game.Rules().MayRing(game.Tops())
		switch {
		case five && game.In(ringer) && !game.Locked(ringer):
			fives++
			p.race(0, ringer)
			if game.Rules().EvenOdds && !game.Over() {
				p.now += pause
			}
		case game.LastChance():
			actions := game.Expire()
			p.expect(slices.DeleteFunc(actions, func(e engine.Event) bool { return e.Kind == engine.TookBack }))
			p.now += 3100 * ms
		case fives == 1 && !five && !paused && game.Tops() != engine.Tops{}:
			paused = true
			p.holdBells(2200*ms, 1, 2)
			p.holdBells(1200*ms, 1)
			p.now += 3500 * ms
		default:
			p.flipBy(400*ms, game.Turn())
		}
	}
}

func TestAWholeEveningOfEachRuleSetWithBellsAlone(t *testing.T) {
	t.Parallel()
	binary := product(t, "arm64")
	for rules, players := range map[string]int{"classic": 3, "duel": 2, "family": 3, "pairs": 3} {
		t.Run(rules, func(t *testing.T) {
			if testing.Short() && rules != "classic" {
				t.Skip("the rule sets differ only in code that does not touch the kernel")
			}
			t.Parallel()
			games := deals(t, rules, players)
			if testing.Short() {
				games = games[:1]
			}
			p := &plan{random: seeded(1), bounces: 4, now: 500 * ms}
			for i, game := range games {
				for seat := 1; seat <= players; seat++ {
					p.holdBells(hold, seat)
				}
				p.now += 11 * time.Second
				p.playOut(game, 2-i)
				p.now += 7 * time.Second
			}
			script := screenThatIsNotLookedAt() + "launch ./halligalli run --seed 1 --flips buttons --events $OUT/events --rules " + rules + "\n" +
				p.playScript() + stop + "./halligalli stats --json >$OUT/stats\n"
			s := boot(t, binary, script, p.steps.String())

			events := s.events(t)
			require.Equal(t, p.want, gameEvents(events))
			modes := slices.DeleteFunc(events, func(e rig.Event) bool { return e.Event != "mode" })
			assert.Len(t, modes, len([]string{"attract"})+len(games)*len([]string{"lobby", "play", "paused", "play", "result"}))
			assert.Contains(t, s.File(t, "stats"), fmt.Sprintf(`"records":{"games":%d,`, len(games)))
		})
	}
}
