package shell

import (
	"slices"
	"time"

	"halligalli/firmware/internal/table"
	"halligalli/hal"
)

// flashTime is half a flash: three a second at most, which is safe for photosensitive eyes.
const flashTime = 170 * time.Millisecond

type lampStates = [hal.Seats]table.Lamp

// lamps shows the latest states, and flashes by itself.
type lamps struct {
	worker
	latest chan lampStates
}

func startLamps(out hal.Lamps, note noteFunc) *lamps {
	l := &lamps{newWorker(), make(chan lampStates, 1)}
	l.start(func() {
		if out != nil {
			l.run(out, complaint{note: note, part: "lamp", after: "play goes on"})
		}
	})
	return l
}

func (l *lamps) set(states lampStates) {
	select {
	case <-l.latest:
	default:
	}
	l.latest <- states
}

func (l *lamps) run(out hal.Lamps, writes complaint) {
	var states lampStates
	var flash <-chan time.Time
	var bright bool
	for {
		select {
		case states = <-l.latest:
			bright = true
		case <-flash:
			bright = !bright
		case <-l.quit:
			return
		}
		var lit [hal.Seats]bool
		for i, state := range states {
			lit[i] = state == table.Lit || state == table.Flashing && bright
		}
		writes.report(out.Set(lit))
		if flash = nil; slices.Contains(states[:], table.Flashing) {
			flash = time.After(flashTime)
		}
	}
}
