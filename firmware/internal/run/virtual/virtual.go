// Package virtual runs a table in virtual time. Scripts, the table's tests and the simulation share it.
package virtual

import (
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/hotplug"
	"halligalli/firmware/internal/game/table"
	"halligalli/hal"
)

// Loop is the counterpart of realtime.Runner. It is told what will reach the table and when, and its caller picks the
// time of each Step.
type Loop struct {
	Table *table.Table
	// Reorder, if set, may change the order of the edges of each Step.
	Reorder func([]hal.Edge)

	// Hotplug, if set, goes to the table with the next Step.
	Hotplug *hotplug.State
	// Wall, unless it is zero, is the time that the table is told with the next Step.
	Wall time.Time

	// NotSaving goes to the table with every Step.
	NotSaving viewdata.SaveFailure

	// Now, In and Out are those of the latest Step.
	Now time.Duration
	In  table.Input
	Out table.Output
	// NewCard says that the latest Step sent Out.Card to the painter, which owes it a Reply.
	NewCard bool

	card     table.CardID
	edges    inbox[hal.Edge]
	replies  inbox[table.Reply]
	commands []control.Command
}

// Edge reaches the table at arrives, which may be after its stamp.
func (l *Loop) Edge(arrives time.Duration, edge hal.Edge) { l.edges.post(arrives, edge) }

// Reply reaches the table at arrives.
func (l *Loop) Reply(arrives time.Duration, reply table.Reply) { l.replies.post(arrives, reply) }

// Command reaches the table with the next Step.
func (l *Loop) Command(command control.Command) { l.commands = append(l.commands, command) }

// CancelEdges drops those of a button that have not arrived yet.
func (l *Loop) CancelEdges(button hal.Button) {
	l.edges = slices.DeleteFunc(l.edges, func(p delivery[hal.Edge]) bool { return p.content.Button == button })
}

// Next returns the earliest of the table's deadline and the next arrival, or hal.Never.
func (l *Loop) Next() time.Duration {
	return max(l.Now, min(l.Out.Deadline, l.edges.next(), l.replies.next()))
}

// Step gives the table all that has arrived by now, at once.
func (l *Loop) Step(now time.Duration) table.Output {
	l.In = table.Input{
		Now: now, Edges: l.edges.take(now, l.In.Edges[:0]), Replies: l.replies.take(now, l.In.Replies[:0]), Commands: l.commands,
		Hotplug: l.Hotplug, Wall: l.Wall, NotSaving: l.NotSaving,
	}
	l.Hotplug = nil
	l.Wall = time.Time{}
	l.commands = nil
	if l.Reorder != nil {
		l.Reorder(l.In.Edges)
	}
	l.Now = now
	l.Out = l.Table.Step(l.In)
	l.NewCard = l.Out.Card != 0 && l.Out.Card != l.card
	if l.NewCard {
		l.card = l.Out.Card
	}
	return l.Out
}

type delivery[T any] struct {
	arrives time.Duration
	content T
}

// An inbox is in the order of arrival, and of posting among those that arrive together.
type inbox[T any] []delivery[T]

func (b *inbox[T]) post(arrives time.Duration, content T) {
	i := len(*b)
	for i > 0 && (*b)[i-1].arrives > arrives {
		i--
	}
	*b = slices.Insert(*b, i, delivery[T]{arrives, content})
}

func (b *inbox[T]) next() time.Duration {
	if len(*b) == 0 {
		return hal.Never
	}
	return (*b)[0].arrives
}

func (b *inbox[T]) take(now time.Duration, taken []T) []T {
	for ; b.next() <= now; *b = (*b)[1:] {
		taken = append(taken, (*b)[0].content)
	}
	return taken
}
