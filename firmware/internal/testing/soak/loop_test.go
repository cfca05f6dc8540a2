package soak

import (
	"math/rand/v2"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/table"
	"halligalli/firmware/internal/run/virtual"
	"halligalli/hal"
)

const (
	us = time.Microsecond
	ms = time.Millisecond
)

// dice is a seeded source of choices. Its times are whole microseconds, as the event log's are.
type dice struct{ *rand.Rand }

func newDice(seed, stream uint64) dice { return dice{rand.New(rand.NewPCG(seed, stream))} }

func (d dice) chance(p float64) bool { return d.Float64() < p }

func (d dice) between(low, high time.Duration) time.Duration {
	return low + time.Duration(d.Int64N(int64((high-low)/us)+1))*us
}

// near is at itself, or the microsecond before or after it.
func (d dice) near(at time.Duration) time.Duration { return at + d.between(-us, us) }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// loop runs a table as badly as a real process may: it delivers late and out of order, stalls, and wakes for
// nothing. It checks that nothing happens before the deadline that the table gave.
type loop struct {
	dice
	virtual.Loop
	margin time.Duration
	// late, stalls and wakes are chances. A stall lasts up to longestStall.
	late, stalls, wakes float64
	longestStall        time.Duration

	arrived [hal.ButtonCount]time.Duration
	before  time.Duration
	steps   int
	// shown and chosen are the picture and the options, if they have been seen since the picture last changed.
	shown  viewdata.View
	chosen options.Options
	seen   bool
}

func newLoop(d dice, settings session.Settings, state saved.State, now time.Duration) *loop {
	return &loop{
		dice: d, margin: settings.Margin, before: now,
		Loop: virtual.Loop{Table: table.New(settings, state), Now: now, Reorder: func(edges []hal.Edge) {
			d.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
		}},
		late: pick(d, 0, 0.3, 1), stalls: pick(d, 0, 0, 0.02, 0.3), wakes: pick(d, 0, 0.1),
		longestStall: pick(d, 2*ms, 30*ms, 250*ms, 3*time.Second),
	}
}

func (l *loop) delay() time.Duration {
	if !l.chance(l.late) {
		return 0
	}
	return pick(l.dice, l.margin, l.between(0, l.margin))
}

// send keeps the order of one button's edges, as the kernel does. The levels at start-up are never late.
func (l *loop) send(e hal.Edge) {
	arrives := e.At
	if l.steps > 0 || e.At > l.Now {
		arrives += l.delay()
	}
	l.arrived[e.Button] = max(l.arrived[e.Button], arrives)
	l.Edge(l.arrived[e.Button], e)
}

func (l *loop) answer(reply table.Reply) {
	l.Reply(reply.At+l.delay(), reply)
}

// wake picks the time of the next step, which without a stall is no later than latest.
func (l *loop) wake(latest time.Duration) time.Duration {
	if l.steps == 0 {
		return l.Now
	}
	at := min(l.Next(), latest)
	at = max((at + us - 1).Truncate(us), l.Now+us)
	switch {
	case l.chance(l.stalls):
		return at + l.between(0, l.longestStall)
	case at > l.Now+us && l.chance(l.wakes):
		return pick(l.dice, at-us, l.between(l.Now+us, at))
	}
	return at
}

func (l *loop) step(now time.Duration) table.Output {
	deadline, fault := l.Out.Deadline, l.In.NotSaving
	l.before = l.Now
	out, in := l.Step(now), &l.In
	hasNews := len(in.Edges)+len(in.Replies)+len(in.Commands) > 0 || in.Hotplug != nil || !in.Wall.IsZero() || in.NotSaving != fault
	if now < deadline && !hasNews && (out.Changed || len(out.Events)+len(out.Cues) > 0) {
		fail("something happened at %v, before the deadline %v: %+v", now, deadline, out)
	}
	l.seen = l.seen && !out.Changed
	if out.Deadline <= now || out.Overdue > 0 {
		fail("at %v the deadline is %v, and %d edges within the margin are overdue", now, out.Deadline, out.Overdue)
	}
	l.steps++
	return out
}

func (l *loop) view() *viewdata.View {
	if !l.seen {
		frame := l.Table.Frame()
		l.shown, l.chosen, l.seen = frame.View, frame.Options, true
	}
	return &l.shown
}

// paint answers the card that was just sent. With the chance trouble it fails, or is slow or too slow.
func (l *loop) paint(trouble float64) table.Reply {
	reply := table.Reply{Card: l.Out.Card, At: l.Now + l.between(us, 25*ms)}
	if l.chance(trouble) {
		reply.At = l.Now + pick(l.dice, l.between(us, 190*ms), l.near(200*ms), l.between(200*ms, time.Second))
		reply.Failed = l.chance(0.3)
	}
	l.answer(reply)
	return reply
}
