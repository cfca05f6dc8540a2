package realtime

import (
	"slices"
	"time"

	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
)

const (
	// flashTime is how long a flashing lamp is on, and then off.
	flashTime = 180 * time.Millisecond
	// minLampTime is how long any lamp stays on or off, however quickly its state changes. A lamp therefore
	// flashes at most three times a second, which is safe for photosensitive people.
	minLampTime = 170 * time.Millisecond
)

type lampStates = [hal.Seats]views.Lamp

// lamps is the worker that lights the seats' lamps. It times the flashing, so the table need not.
type lamps struct {
	worker
	latest chan lampStates
}

func startLamps(out hal.Lamps, logf logFunc) *lamps {
	l := &lamps{newWorker(), make(chan lampStates, 1)}
	l.start(func() {
		if out != nil {
			l.run(out, faultLog{logf: logf, part: "lamp", after: "play goes on"})
		}
	})
	return l
}

// set replaces any states that the worker has not taken yet.
func (l *lamps) set(states lampStates) {
	select {
	case <-l.latest:
	default:
	}
	l.latest <- states
}

func (l *lamps) run(out hal.Lamps, faults faultLog) {
	var states lampStates
	var lit [hal.Seats]bool
	var steadyUntil [hal.Seats]time.Time
	var flashingSince time.Time
	alarm := time.NewTimer(hal.Never)
	defer alarm.Stop()
	for {
		select {
		case next := <-l.latest:
			if !slices.Contains(states[:], views.Flashing) {
				flashingSince = time.Now()
			}
			states = next
		case <-alarm.C:
		case <-l.quit:
			return
		}
		now := time.Now()
		flashedFor := now.Sub(flashingSince)
		sleep := hal.Never
		for i, state := range states {
			wanted := state == views.Lit
			if state == views.Flashing {
				wanted = flashedFor/flashTime%2 == 0
				sleep = min(sleep, flashTime-flashedFor%flashTime)
			}
			switch {
			case wanted == lit[i]:
			case now.Before(steadyUntil[i]):
				sleep = min(sleep, steadyUntil[i].Sub(now))
			default:
				lit[i] = wanted
				steadyUntil[i] = now.Add(minLampTime)
			}
		}
		alarm.Reset(sleep)
		faults.report(out.Set(lit))
	}
}
