package realtime

import (
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
)

// lampLog has the times at which each lamp went on or off.
type lampLog struct {
	lit     [hal.Seats]bool
	changes [hal.Seats][]time.Time
}

func (l *lampLog) Set(lit [hal.Seats]bool) error {
	for i := range lit {
		if lit[i] != l.lit[i] {
			l.changes[i] = append(l.changes[i], time.Now())
		}
	}
	l.lit = lit
	return nil
}

func TestNoLampFlashesMoreThanThreeTimesASecondAndEachEndsRight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log, rng := new(lampLog), rand.New(rand.NewPCG(1, 2))
		worker := startLamps(log, t.Logf)
		for range 500 {
			var states lampStates
			for i := range states {
				states[i] = views.Lamp(rng.IntN(3))
			}
			worker.set(states)
			time.Sleep(time.Duration(rng.IntN(120)) * time.Millisecond)
		}
		worker.set(lampStates{views.Lit, views.Dark, views.Lit})
		time.Sleep(time.Second / 5)
		worker.stop()
		assert.Equal(t, [hal.Seats]bool{true, false, true}, log.lit)
		for _, changes := range log.changes {
			require.Greater(t, len(changes), 50)
			for i := 6; i < len(changes); i++ {
				require.Greater(t, changes[i].Sub(changes[i-6]), time.Second, "seven changes are more than three flashes")
			}
		}
	})
}
