//go:build rig

package rig_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal"
	"halligalli/hal/pi/rig"
)

// rounds plays a card and a race 300 µs apart for each of the winners.
func (p *plan) rounds(winners ...int) {
	for _, winner := range winners {
		p.flip(400 * ms)
		p.race(300*us, p.ledBy(winner)...)
	}
}

// freeze stops the table from just before now, for that long.
func (p *plan) freeze(length time.Duration) {
	p.do(-100*ms, "kill -STOP $pid; mark frozen")
	p.do(-100*ms+length, "mark thawed; kill -CONT $pid")
}

// winners are the seats that win a fault's races. With -short only the first two are played.
func winners(seats ...int) []int {
	if testing.Short() {
		return seats[:2]
	}
	return seats
}

// A fault is a game in which something goes wrong.
type fault struct {
	*plan
	// setUp runs before the table starts, and events is the value of its --events.
	setUp, events string
	check         func(*testing.T, session)
}

// The faults share a boot, which costs as much as one of them. Each has its own process, store and folder of results.
func TestNoRingIsLostWhen(t *testing.T) {
	t.Parallel()
	faults := map[string]fault{
		"the process is stopped during the races": stoppedProcess(t),
		"the wall clock jumps six hours":          jumpingClock(t),
		"the kernel's queue overflows":            fullQueue(t),
		"two lines chatter for ever":              chatteringLines(t),
		"the disk is full for a while":            fullDisk(t),
		"SIGTERM comes during a tone":             signalDuringATone(t),
		"the reader of the events stalls":         badReader(t, "exec 3<>$pipe; head -c 65536 /dev/zero >&3", "$pipe"),
		"the reader of the events goes away":      badReader(t, "head -n 1 $pipe >/dev/null &", "$pipe"),
		"the reader of standard output goes away": badReader(t, "head -n 1 $pipe >/dev/null &", "- >$pipe"),
		"the reader of the events never comes":    badReader(t, "", "$pipe"),
	}
	const part = `(
OUT=$OUT/%[1]d STATE_DIRECTORY=/tmp/state%[1]d pipe=/tmp/pipe%[1]d
mkdir $OUT $STATE_DIRECTORY
mkfifo $pipe
cp steps%[1]d steps
mark begin %[1]d
%[2]s
mark end %[1]d
)
`
	names := slices.Sorted(maps.Keys(faults))
	script, paths := screenThatIsNotLookedAt(), []string{product(t, "arm64")}
	for i, name := range names {
		f := faults[name]
		steps := filepath.Join(t.TempDir(), fmt.Sprint("steps", i))
		require.NoError(t, os.WriteFile(steps, []byte(f.steps.String()), 0o644))
		paths = append(paths, steps)
		script += fmt.Sprintf(part, i, f.script(f.setUp, f.events))
	}
	whole := bootWith(t, paths, script, "")

	for i, name := range names {
		t.Run(name, func(t *testing.T) {
			s := whole
			s.Dir = filepath.Join(whole.Dir, strconv.Itoa(i))
			s.log = whole.from(whole.next(t, 0, fmt.Sprint("mark begin ", i)).At)
			s.log = s.log[:slices.IndexFunc(s.log, func(e rig.Entry) bool { return e.Is("mark end") })]
			f := faults[name]
			assert.Equal(t, f.want, gameEvents(s.replay(t)), "in the store")
			if f.events == eventFile {
				assert.Equal(t, f.want, gameEvents(s.events(t)), "in the event log")
			}
			if f.check != nil {
				f.check(t, s)
			}
		})
	}
}

func stoppedProcess(t *testing.T) fault {
	p := newPlan(t, fives(9))
	for _, winner := range winners(6, 1, 4, 2, 5, 3) {
		p.flip(500 * ms)
		p.freeze(200 * ms)
		p.race(300*us, p.ledBy(winner)...)
	}
	return fault{plan: p, events: eventFile, check: func(t *testing.T, s session) {
		for _, race := range p.races {
			at := s.planStart(t) + race.at
			require.Less(t, s.next(t, at-200*ms, "mark frozen").At, at)
			require.Greater(t, s.next(t, at-200*ms, "mark thawed").At, at+10*ms)
		}
	}}
}

func jumpingClock(t *testing.T) fault {
	p := newPlan(t, fives(9))
	for i, seconds := range []string{"21600", "-21600", "-21600", "21600"} {
		jump := "shift_clock " + seconds + `; mark "clock seconds=$(date +%s)"`
		p.do([]time.Duration{200 * ms, 900 * ms}[i/2], jump) // before the bells, or in their pause
		p.rounds(i + 2)
	}
	p.rounds(1)
	return fault{plan: p, events: eventFile, check: func(t *testing.T, s session) {
		ahead := s.next(t, 0, "mark clock")
		assert.InDelta(t, -21600, s.next(t, ahead.At+1, "mark clock").Int("seconds")-ahead.Int("seconds"), 10)
		rings := slices.DeleteFunc(s.events(t), func(e rig.Event) bool { return e.Verdict != "right" })
		for i, ring := range rings {
			assert.InDelta(t, s.planStart(t)+p.races[i].at, ring.At(), float64(ms))
		}
	}}
}

func fullQueue(t *testing.T) fault {
	const queue = 1024
	p := newPlan(t, fives(9))
	p.move(hal.Bell(3), 100*ms, true) // at a bare table, so for free
	p.flipBy(500*ms, 1)

	// The flood pushes that bell's release out of the queue.
	p.freeze(700 * ms)
	p.move(hal.Bell(3), p.now, false)
	for i := range 2 * queue {
		p.now += 200 * us
		p.set(hal.Flip(6), p.now, i%2 == 0)
	}
	p.now += 50 * ms
	p.race(300*us, 5, 1, 2, 4, 6)
	p.rounds(winners(3, 6, 1)...)
	return fault{plan: p, events: eventFile, check: func(t *testing.T, s session) {
		edges, thawed := 0, s.next(t, 0, "mark thawed").At
		for _, e := range s.from(s.next(t, 0, "mark frozen").At) {
			if e.Is("edge") && e.At < thawed {
				edges++
			}
		}
		assert.Greater(t, edges, 2*queue)
	}}
}

func chatteringLines(t *testing.T) fault {
	p := newPlan(t, fives(9))
	p.now += 1000 * ms
	for _, winner := range winners(4, 1, 3, 2, 4, 2) {
		p.flip(400 * ms)
		p.race(300*us, slices.DeleteFunc(p.ledBy(winner), func(seat int) bool { return seat > 4 })...)
	}
	for at := time.Duration(0); at < p.now; at += 2 * ms {
		p.set(hal.Bell(5), at, true) // a square wave
		p.set(hal.Bell(5), at+ms, false)
		if at%(10*ms) == 0 {
			p.set(hal.Bell(6), at+500*us, true) // spikes
			p.set(hal.Bell(6), at+600*us, false)
		}
	}
	return fault{plan: p, events: eventFile, check: func(t *testing.T, s session) {
		var reports []string
		for _, e := range s.events(t) {
			if e.Event == "button" {
				reports = append(reports, e.Name+" "+e.State)
			}
		}
		assert.ElementsMatch(t, []string{"bell5 noisy", "bell6 noisy"}, reports)
	}}
}

func badReader(t *testing.T, reader, events string) fault {
	p := newPlan(t, fives(9))
	p.rounds(winners(3, 6, 1)...)
	return fault{plan: p, setUp: reader, events: events}
}

func fullDisk(t *testing.T) fault {
	p := newPlan(t, fives(9))
	p.rounds(2)
	p.do(-500*ms, "cat /dev/zero >$STATE_DIRECTORY/filler 2>/dev/null || true")
	p.rounds(3, 6, 1, 4)
	p.do(-500*ms, "rm $STATE_DIRECTORY/filler")
	p.rounds(5)
	const smallDisk = "mount -t tmpfs -o size=1m none $STATE_DIRECTORY"
	return fault{plan: p, setUp: smallDisk, events: eventFile, check: func(t *testing.T, s session) {
		assert.Equal(t, 1, strings.Count(s.File(t, "stderr"), "Free some space"), s.File(t, "stderr"))
	}}
}

func signalDuringATone(t *testing.T) fault {
	p := newPlan(t, fives(3))
	p.flip(400 * ms)
	p.race(0, 1)
	p.now -= pause - 100*ms
	return fault{plan: p, events: eventFile, check: func(t *testing.T, s session) {
		signalled := s.next(t, 0, "mark stop").At
		var before, after bool
		for _, e := range s.log {
			if e.Is("pwm") {
				after = sounding(e)
				if e.At < signalled {
					before = after
				}
			}
		}
		assert.True(t, before, "the bell should be sounding at the signal")
		assert.False(t, after, "the buzzer still sounds")
	}}
}
