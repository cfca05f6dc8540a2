package shell

import (
	"image"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"

	"halligalli/firmware/internal/table"
	"halligalli/sounds"
)

// A collector has garbage collected in the pauses of play, so that the runtime has no cause to do it
// while a card is showing. It logs a collection that falls there all the same: the winner is the same,
// but a small Pi may have been slow to say so.
type collector struct {
	logf   logFunc
	sample [1]metrics.Sample
	// card is the latest card since a pause, or 0, and stopsAtCard is what stops gave when it was sent.
	card        table.CardID
	stopsAtCard uint64
}

func newCollector(logf logFunc) *collector {
	c := &collector{logf: logf, sample: [1]metrics.Sample{{Name: "/sched/pauses/total/gc:seconds"}}}
	c.stops() // the first reading allocates
	return c
}

// collect may be called from any goroutine. A nil collector leaves all to the runtime.
func (c *collector) collect(screen image.Point) {
	if c == nil {
		return
	}
	if screen.X*screen.Y < 1280*720 {
		runtime.GC()
		return
	}
	// Most of a television's heap is sprites. A little more is room enough between two pauses, where
	// the usual doubling would take the process past 40 MB.
	debug.SetGCPercent(15)
	debug.FreeOSMemory()
}

// follow takes each output of the table.
func (c *collector) follow(out table.Output) {
	if c == nil {
		return
	}
	if c.card != 0 && slices.ContainsFunc(out.Cues, isVerdict) && c.stops() != c.stopsAtCard {
		c.logf("garbage was collected between a flip and its verdict, which may have come late but is right")
	}
	if out.Repair {
		c.card = 0
	} else if out.Card != 0 && out.Card != c.card {
		c.card, c.stopsAtCard = out.Card, c.stops()
	}
}

// stops counts the times that collections have stopped the program, as each does when it begins and ends.
func (c *collector) stops() (count uint64) {
	metrics.Read(c.sample[:])
	for _, n := range c.sample[0].Value.Float64Histogram().Counts {
		count += n
	}
	return count
}

func isVerdict(cue sounds.Cue) bool { return cue == sounds.Bell || cue == sounds.Wrong }
