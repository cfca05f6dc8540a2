//go:build rig

package rig_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/stretchr/testify/require"
	"periph.io/x/conn/v3/physic"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/hal"
	"halligalli/hal/pi/rig"
)

var (
	raceCount  = flag.Int("races", 1000, "races in the benchmark")
	pressCount = flag.Int("presses", 300, "bells, and at least as many flips, that the benchmark times")
)

// racesPerBoot keeps the record of the SPI bytes within the guest's memory. It is a
// multiple of six, since each seat wins once in six races.
const racesPerBoot = 252

var baselines = []string{"wait", "debounce", "scan"}

// A report is the benchmark's table. Each row fails the benchmark if it misses its limit.
type report struct{ rows []string }

func (r *report) add(b *testing.B, name, format string, ours, limit float64, others ...float64) {
	row := name + "\t" + fmt.Sprintf(format, ours) + "\t" + fmt.Sprintf(format, limit)
	if ours > limit {
		row += " MISSED"
		b.Errorf("%s: "+format, name, ours)
	}
	for _, other := range others {
		row += "\t" + fmt.Sprintf(format, other)
	}
	r.rows = append(r.rows, row+strings.Repeat("\t-", len(baselines)-len(others)))
}

func (r *report) note(format string, args ...any) {
	r.rows = append(r.rows, "  "+fmt.Sprintf(format, args...)+strings.Repeat("\t", 2+len(baselines)))
}

func millis(d time.Duration) float64 { return float64(d) / float64(ms) }

// BenchmarkTable prints the figures of docs/referee.md. All times are the emulator's.
func BenchmarkTable(b *testing.B) {
	var r report
	b.Run("races", func(b *testing.B) { measureRaces(b, &r) })
	b.Run("latency", func(b *testing.B) { measureLatency(b, &r) })
	b.Run("rest", func(b *testing.B) { measureRest(b, &r) })

	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "\nQEMU, one core, --icount 0\tours\tlimit\tWaitForEdge\tkernel debounce\t20 ms scan")
	fmt.Fprintln(w, strings.Join(r.rows, "\n"))
	require.NoError(b, w.Flush())
}

func baseline(b *testing.B) string {
	return rig.Build(b, "arm64", "halligalli/hal/pi/rig/internal/baseline")
}

// racePlan has count races of six bells. The baselines need no cards and no pauses between them.
func racePlan(b *testing.B, seed, count int, cards bool) *plan {
	gaps := []time.Duration{200 * us, 300 * us, 500 * us, ms, 2 * ms, 5 * ms}
	p := newPlan(b, fives(30))
	var winners []int
	for i := range count {
		p.random = seeded(seed + i)
		if i%6 == 0 {
			winners = seeded(-seed - i).Perm(6)
		}
		if cards {
			p.flip(300 * ms)
			p.random = seeded(seed + i)
		} else {
			p.game.Flip()
			p.now -= min(p.now, pause-150*ms)
		}
		p.now += p.between(0, 100*ms)
		p.race(gaps[i%len(gaps)], p.behind(winners[i%6]+1)...)
	}
	return p
}

// measureRaces gives the table and each baseline the same races, bounce for bounce.
func measureRaces(b *testing.B, r *report) {
	const busy = "spin & spin & spin & spin &\n"
	table, usual := product(b, "arm64"), baseline(b)
	var ours float64
	for first := 0; first < *raceCount; first += racesPerBoot {
		p := racePlan(b, first, min(racesPerBoot, *raceCount-first), true)
		s := p.play(b, table, busy)
		var calls []race
		for _, e := range s.events(b) {
			if e.Verdict == "right" {
				calls = append(calls, race{e.At(), e.Seat})
			}
		}
		ours += misjudged(p.races, s.zero(b), calls)
		b.Logf("%.0f wrong or missing after %d races", ours, first+len(p.races))
	}

	var others []float64
	p := racePlan(b, 0, *raceCount, false)
	for _, method := range baselines {
		s := boot(b, usual, busy+"launch ./baseline "+method+" >$OUT/seen\n"+p.hands(), p.steps.String())
		var calls []race
		for _, e := range rig.Log(b, s.File(b, "seen")) {
			calls = append(calls, race{e.At, int(e.Int("seat"))})
		}
		others = append(others, misjudged(p.races, s.zero(b), calls))
	}
	r.add(b, fmt.Sprintf("Wrong or missing winners in %d races", *raceCount), "%.0f", ours, 0, others...)
}

// misjudged counts the races whose first call is missing or names another seat.
func misjudged(races []race, zero time.Duration, calls []race) (count float64) {
	for _, want := range races {
		at := zero + want.at
		i := slices.IndexFunc(calls, func(call race) bool { return call.at > at-ms })
		if i < 0 || calls[i].at > at+100*ms || calls[i].winner != want.winner {
			count++
		}
	}
	return count
}

// latencyPlan has every face, right and wrong rings, and clean presses. Many are aimed into repaints.
func latencyPlan(b *testing.B) *plan {
	random := seeded(0)
	piles := make([]engine.Pile, 6)
	for range 20 {
		for i, pile := range engine.Deal(random, 6, 0) {
			piles[i] = append(piles[i], pile...)
		}
	}
	p := newPlan(b, piles)
	p.bounces = 0
	size := wiring.Display.Size()
	card := display.CardWindow(size, seated(6), 1).Size()
	// A card counts at most this long after the flip's edge, if the limits hold.
	counts := (10*ms + wiring.Display.WireTime(card.X*card.Y)*11/10 + wiring.Display.Lag).Truncate(us)
	const seen, nudge = 250 * ms, 5000 * ms
	// intoNudge aims a press, which is judged 7 ms later, at the repaint 5 ms after a nudge.
	intoNudge := func() time.Duration { return nudge + p.between(-8*ms, 2*ms) }
	for len(p.races) < *pressCount {
		p.flipBy(counts, p.game.Turn())
		if !p.game.Tops().ShowsFive() && p.random.IntN(3) > 0 {
			p.now += []time.Duration{p.between(seen, 2*seen), intoNudge()}[p.random.IntN(2)]
			continue
		}
		switch p.random.IntN(4) {
		case 0: // into the counters that follow the card, and its save
			p.now += p.between(0, 3*ms)
		case 1: // into the next card, which the ring withdraws
			p.now += seen
			p.tap(hal.Flip(p.game.Turn()), p.now)
			p.now += p.between(100*us, 8*ms)
		case 2:
			p.now += intoNudge()
		default:
			p.now += p.between(0, 600*ms)
		}
		p.race(0, 1+p.random.IntN(6))
		p.now += p.between(0, 20*ms)
	}
	return p
}

func measureLatency(b *testing.B, r *report) {
	p := latencyPlan(b)
	p.do(0, "usage end")
	s := p.play(b, product(b, "arm64"), "")
	events, windows, zero := s.events(b), s.windows(b), s.zero(b)
	require.Equal(b, p.want, story(events))
	// after is the index of the first window that ends after a time.
	after := func(at time.Duration) int {
		i, _ := slices.BinarySearchFunc(windows, at, func(w window, at time.Duration) int { return cmp.Compare(w.end, at) })
		return i
	}
	// inRepaint says that the bus was in use while a press was being judged.
	inRepaint := func(edge time.Duration) bool { return windows[after(edge)].start < edge+7*ms }

	var tones, verdicts, cards, wire []float64
	var bellsInRepaints, flipsInRepaints int
	bytes := map[int]bool{}
	for _, e := range events {
		switch {
		case e.Event == "flip":
			edge := s.next(b, zero+p.flips[len(cards)], "edge").At
			card := windows[after(e.At()-wiring.Display.Lag+us)-1] // the painter replies after its last byte
			require.Greater(b, card.start, edge)
			onBus := time.Duration(card.bytes) * 8 * time.Second / time.Duration(wiring.Display.Speed/physic.Hertz)
			cards, wire = append(cards, millis(card.start-edge)), append(wire, float64(card.end-card.start)/float64(onBus))
			bytes[card.bytes] = true
			if inRepaint(edge) {
				flipsInRepaints++
			}
		case e.Verdict == "right" || e.Verdict == "wrong":
			edge := s.next(b, zero+p.races[len(tones)].at, "edge").At
			tone := s.tone(edge, cues[e.Verdict].Notes()[0].Hz)
			require.Less(b, tone, edge+pause)
			// The tone proves that the verdict is out. In a repaint, one more strip may be of the old picture.
			i := after(tone)
			if windows[i].start < tone {
				i++
			}
			if inRepaint(edge) {
				bellsInRepaints++
				i++
			}
			tones, verdicts = append(tones, millis(tone-edge)), append(verdicts, millis(windows[i].start-edge))
		}
	}
	worst := func(name, format string, all []float64, limit float64) {
		b.Logf("%s: the worst is number %d", name, slices.Index(all, slices.Max(all)))
		slices.Sort(all)
		r.add(b, fmt.Sprintf("%s, worst of %d", name, len(all)), format, all[len(all)-1], limit)
		r.note("median "+format, all[len(all)/2])
	}
	worst("Bell's edge to the tone", "%.1f ms", tones, 10)
	worst("Bell's edge to the verdict's first byte", "%.1f ms", verdicts, 20)
	worst("Flip's edge to the card's first byte", "%.1f ms", cards, 10)
	r.note("%d bells and %d flips fell in a repaint", bellsInRepaints, flipsInRepaints)
	worst("Card on the wire against its bytes", "%.3fx", wire, 1.1)
	r.add(b, "Different byte counts among the cards", "%.0f", float64(len(bytes)), 1)
	r.add(b, "Peak memory in that game", "%.1f MB", megabytes(s.next(b, 0, "mark end")), 40)
}

func megabytes(usage rig.Entry) float64 { return float64(usage.Int("kb")) * 1024 / 1e6 }

// load is the percentage of the core between two usage marks.
func (s session) load(b *testing.B, from, to string) float64 {
	first, last := s.next(b, 0, "mark "+from), s.next(b, 0, "mark "+to)
	require.Positive(b, first.Int("cpu"))
	return 100 * float64(last.Int("cpu")-first.Int("cpu")) / float64(last.At-first.At)
}

// measureRest waits for a flip for a minute, tips and nudge included. Then it starts the table again on that
// store: on the unfinished game and, once another has been finished, in attract for five minutes.
func measureRest(b *testing.B, r *report) {
	const wait = "usage begin\nsleep 60\nusage end\n"
	script := "launch " + newPlan(b, fives(9)).table("/dev/null") + "\n" + wait + stop +
		"launch ./halligalli run\n" + stop +
		"./halligalli script --seats hard,easy --seed 1 --state $STATE_DIRECTORY >/dev/null\n" +
		"launch ./halligalli run --seed 1 --events $OUT/events\nusage attract\nsleep 300\nusage over\n" + stop
	s := boot(b, product(b, "arm64"), script, "")
	require.Len(b, s.events(b), 1)
	require.Equal(b, "attract", s.events(b)[0].Mode)
	var others []float64
	for _, method := range baselines {
		others = append(others, boot(b, baseline(b), "launch ./baseline "+method+"\n"+wait, "").load(b, "begin", "end"))
	}
	r.add(b, "CPU while waiting for a flip", "%.2f%%", s.load(b, "begin", "end"), 1, others...)
	r.add(b, "CPU in attract", "%.2f%%", s.load(b, "attract", "over"), 5)
	r.add(b, "Peak memory in attract", "%.1f MB", megabytes(s.next(b, 0, "mark over")), 40)

	// The backlight comes on once the first picture is whole.
	lit, slowest := fmt.Sprintf("out line=%d level=1", wiring.Display.Backlight), 0.0
	for _, e := range s.log {
		if e.Is("mark launch") {
			slowest = max(slowest, millis(s.next(b, e.At, lit).At-e.At))
		}
	}
	r.add(b, "Process start to the first picture, worst of 3", "%.0f ms", slowest, 1000)
}
