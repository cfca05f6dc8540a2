package soak

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/engine"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/table"
	"halligalli/firmware/internal/run/virtual"
	"halligalli/hal"
)

func TestABellThatOnlyTiesDoesNotShortenThePause(t *testing.T) {
	settings := session.DefaultSettings()
	settings.Lineup, settings.ButtonFlips = seating.Lineup{seating.Human, seating.Human}, true
	settings.Options.HeadStarts[1] = options.FixedHeadStart(400 * ms)
	var err error
	settings.Deal, err = engine.ParseDeal("B5 L1/P1 L1")
	require.NoError(t, err)

	// The race closes at 2.4 s. Seat 2 ties 50 µs later, and whoever is drawn, no pause ends before 3.9 s.
	for seed := range uint64(8) {
		settings.Seed = seed
		l := &loop{dice: newDice(seed, 0), Loop: virtual.Loop{Table: table.New(settings, saved.State{})}}
		for button, at := range map[hal.Button]time.Duration{hal.Flip(1): time.Second, hal.Bell(1): 2 * time.Second, hal.Bell(2): 2400050 * us} {
			l.send(hal.Edge{At: at, Button: button, Closed: true})
		}
		for l.Now < 3*time.Second {
			if l.step(l.wake(3 * time.Second)); l.NewCard {
				l.paint(0)
			}
		}
		assert.True(t, l.view().Verdict.DeadHeat)
		assert.GreaterOrEqual(t, l.view().Verdict.Shown.To, 3900*ms)
	}
}
