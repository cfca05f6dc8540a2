package soak

import (
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"halligalli/display"
	"halligalli/firmware/internal/table"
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

// parcel is an edge, or else a reply, on its way to the table.
type parcel struct {
	arrives time.Duration
	edge    hal.Edge
	reply   *table.Reply
}

// loop stands in for the shell: it delivers late and out of order, stalls, and wakes for nothing.
// It holds every Step to the deadline that the one before gave.
type loop struct {
	dice
	table  *table.Table
	margin time.Duration
	// late, stalls and wakes are chances. A stall lasts up to longestStall.
	late, stalls, wakes float64
	longestStall        time.Duration

	// inbox has the last to arrive first.
	inbox    []parcel
	arrived  [hal.ButtonCount]time.Duration
	commands []table.Command
	input    table.Input

	before, now, deadline time.Duration
	card                  table.CardID
	// newCard says that the last step sent card to the painter.
	newCard bool
	steps   int
	// shown is the picture, if it has been seen since it last changed.
	shown display.View
	seen  bool
}

func newLoop(d dice, settings table.Settings, memory table.Memory, now time.Duration) *loop {
	return &loop{
		dice: d, table: table.New(settings, memory), margin: settings.Margin, before: now, now: now, deadline: now,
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

func (l *loop) post(p parcel) {
	i := sort.Search(len(l.inbox), func(i int) bool { return l.inbox[i].arrives <= p.arrives })
	l.inbox = slices.Insert(l.inbox, i, p)
}

// send keeps the order of one button's edges, as the kernel does. The levels at start-up are never late.
func (l *loop) send(e hal.Edge) {
	arrives := e.At
	if l.steps > 0 || e.At > l.now {
		arrives += l.delay()
	}
	l.arrived[e.Button] = max(l.arrived[e.Button], arrives)
	l.post(parcel{arrives: l.arrived[e.Button], edge: e})
}

func (l *loop) answer(reply table.Reply) {
	l.post(parcel{arrives: reply.At + l.delay(), reply: &reply})
}

// wake picks the time of the next step, which without a stall is no later than latest.
func (l *loop) wake(latest time.Duration) time.Duration {
	if l.steps == 0 {
		return l.now
	}
	at := min(l.deadline, latest)
	if len(l.inbox) > 0 {
		at = min(at, l.inbox[len(l.inbox)-1].arrives)
	}
	at = max((at + us - 1).Truncate(us), l.now+us)
	switch {
	case l.chance(l.stalls):
		return at + l.between(0, l.longestStall)
	case at > l.now+us && l.chance(l.wakes):
		return pick(l.dice, at-us, l.between(l.now+us, at))
	}
	return at
}

func (l *loop) step(now time.Duration) table.Output {
	in := table.Input{Now: now, Edges: l.input.Edges[:0], Replies: l.input.Replies[:0], Commands: l.commands}
	for ; len(l.inbox) > 0 && l.inbox[len(l.inbox)-1].arrives <= now; l.inbox = l.inbox[:len(l.inbox)-1] {
		if p := l.inbox[len(l.inbox)-1]; p.reply != nil {
			in.Replies = append(in.Replies, *p.reply)
		} else {
			in.Edges = append(in.Edges, p.edge)
		}
	}
	l.Shuffle(len(in.Edges), func(i, j int) { in.Edges[i], in.Edges[j] = in.Edges[j], in.Edges[i] })
	l.input, l.commands = in, nil

	out := l.table.Step(in)
	if now < l.deadline && len(in.Edges)+len(in.Replies)+len(in.Commands) == 0 && (out.Changed || len(out.Events)+len(out.Cues) > 0) {
		fail("something happened at %v, before the deadline %v: %+v", now, l.deadline, out)
	}
	l.seen = l.seen && !out.Changed
	if out.Deadline <= now || out.Overdue > 0 {
		fail("at %v the deadline is %v, and %d edges within the margin are overdue", now, out.Deadline, out.Overdue)
	}
	l.newCard = out.Card != 0 && out.Card != l.card
	if l.newCard {
		l.card = out.Card
	}
	l.before, l.now, l.deadline = l.now, now, out.Deadline
	l.steps++
	return out
}

func (l *loop) view() *display.View {
	if !l.seen {
		l.shown, l.seen = l.table.Frame().View, true
	}
	return &l.shown
}

// paint answers the card that was just sent. With the chance trouble it fails, or is slow or too slow.
func (l *loop) paint(trouble float64) table.Reply {
	reply := table.Reply{Card: l.card, At: l.now + l.between(us, 25*ms)}
	if l.chance(trouble) {
		reply.At = l.now + pick(l.dice, l.between(us, 190*ms), l.near(200*ms), l.between(200*ms, time.Second))
		reply.Failed = l.chance(0.3)
	}
	l.answer(reply)
	return reply
}
