// Package realtime runs a table on a board in real time. The loop only steps the table and hands out
// work: painting, sound, lamps and logs each have a goroutine, so none can delay a verdict.
package realtime

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"sync/atomic"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/table"
	"halligalli/firmware/internal/game/views"
	"halligalli/firmware/internal/run/usb"
	"halligalli/hal"
)

const (
	// heartbeat is how often the loop says that it is alive, unless one write to the screen has
	// taken longer than hungAfter.
	heartbeat = 2 * time.Second
	hungAfter = 2 * time.Second
	// beatSlack is how long a heartbeat waits for a step that is due anyway, as one is while a card goes
	// out. A step of its own would leave the bus idle in the middle of the card.
	beatSlack = 250 * time.Millisecond
	// stopLimit is how long a stopping runner waits for a part that may hang.
	stopLimit = 500 * time.Millisecond
	// maxCommands is how many commands one step takes. Further callers of Do wait.
	maxCommands = 16
)

// ErrPowerOff ends Run when the operator has asked for that.
var ErrPowerOff = errors.New("the table was switched off by its operator")

// Config is a table and its surroundings. Events, Wall, NotSaving, Save, Watch and Alive may be nil.
type Config struct {
	Board    hal.Board
	Settings session.Settings
	State    saved.State
	// USB is for a Board that has USB. Its Save may block.
	USB usb.Config
	// StripPixels is how many pixels the screen takes in about a millisecond.
	StripPixels int
	Log         *log.Logger
	Events      io.Writer
	// Wall gives the date and time of day, or zero while they are unknown. It must not block.
	Wall func() time.Time
	// NotSaving returns why saves are failing at present, or "". It must not block.
	NotSaving func() viewdata.SaveFailure
	// Save and Watch are called from the loop and must not block. Watch must not keep the events.
	Save  func(saved.Update)
	Watch func(views.Frame, []event.Event)
	// Alive is called every heartbeat for as long as the loop and the painter work.
	Alive func()
	// CollectGarbage runs the garbage collector in the pauses of play. It is for a process that does nothing else.
	CollectGarbage bool
	// Yield, unless nil, is called after each slice of painting. It is for WebAssembly, where no other
	// goroutine and no key gets a turn until the painter blocks.
	Yield func()
	// Beside, unless nil, is run on a goroutine of its own while the table runs, and ends with its context.
	Beside func(context.Context, *Runner)
}

// Runner is a table with its workers. It can be run only once.
type Runner struct {
	Config
	table *table.Table
	frame views.Frame
	card  table.CardID

	usb      *usb.Buttons
	lessons  *queue[usb.Learned]
	painter  *painter
	sounder  *sounder
	lamps    *lamps
	events   *eventLog
	logLines *queue[string]
	alive    *queue[struct{}]

	commands chan control.Command
	// finished has a channel for each command that the present step has run.
	finished []chan struct{}
	playing  atomic.Bool
}

// New makes the table. Nothing touches the board until Run.
func New(config Config) *Runner {
	r := &Runner{Config: config, table: table.New(config.Settings, config.State), commands: make(chan control.Command, maxCommands)}
	r.attachUSB()
	return r
}

// Run plays until ctx ends, which is no error, until ErrPowerOff, or until the buttons or the screen fail for good.
// It leaves the board silent and open.
func (r *Runner) Run(ctx context.Context) error {
	r.logLines = startQueue(64, func(line string) { r.Log.Print(line) })
	defer r.logLines.stop()
	r.alive = startQueue(1, func(struct{}) { r.Alive() })
	defer r.alive.stop()
	r.lessons = startQueue(4, r.USB.Save)
	defer r.lessons.stop()
	r.events = startEventLog(r.Events, r.logf)
	defer r.events.stop()
	r.sounder = startSounder(r.Board, r.Settings.Options.Volume, r.logf)
	defer r.sounder.stop()
	r.lamps = startLamps(r.Board.Lamps, r.logf)
	defer r.lamps.stop()

	running, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	defer context.AfterFunc(running, r.Board.Buttons.Wake)()
	r.painter = startPainter(&r.Config, r.logf, fail)
	defer r.painter.stop()
	if r.Beside != nil {
		go r.Beside(running, r)
	}

	prioritize(r.Board)
	if err := r.loop(running); errors.Is(err, ErrPowerOff) {
		return err
	} else if err != nil {
		return fmt.Errorf("buttons: %w", err)
	}
	if ctx.Err() != nil {
		return nil
	}
	return context.Cause(running)
}

// prioritize lets the calling goroutine interrupt background work, if the board needs that. The loop,
// the painter and a speaker's sounder call it, because they answer a press.
func prioritize(board hal.Board) {
	if board.Prioritize != nil {
		board.Prioritize()
	}
}

func (r *Runner) loop(ctx context.Context) (err error) {
	var in table.Input
	var nextBeat time.Duration
	saves := saver{table: r.table, save: r.Save}
	defer saves.flush()
	for ctx.Err() == nil {
		if in.Edges, in.Now, err = r.Board.Buttons.Read(in.Edges[:0]); err != nil {
			return err
		}
		in.Hotplug = r.usbNews()
		in.Replies = r.painter.takeReplies(in.Replies[:0])
		in.Commands = nil
		for range len(r.commands) {
			in.Commands = append(in.Commands, <-r.commands)
		}

		in.Wall = time.Time{}
		if in.Now >= nextBeat && r.Wall != nil {
			in.Wall = r.Wall()
		}
		if (in.Now >= nextBeat || len(in.Commands) > 0) && r.NotSaving != nil {
			in.NotSaving = r.NotSaving()
		}

		out := r.table.Step(in)
		r.painter.guard.deadline.Store(int64(out.Deadline))
		r.dispatch(out)
		saves.afterStep(in.Now, out.Deadline)
		r.answerCommands(&saves)
		if out.PowerOff {
			return ErrPowerOff
		}
		if in.Now >= nextBeat {
			nextBeat = in.Now + heartbeat
			if r.Alive != nil && !r.painter.hung(in.Now) {
				r.alive.put(struct{}{})
			}
		}
		wake := min(out.Deadline, saves.due(in.Now))
		if wake-nextBeat > beatSlack {
			wake = nextBeat
		}
		if err := r.Board.Buttons.Wait(wake); err != nil {
			return err
		}
	}
	return nil
}

// dispatch hands out the work, the most urgent first.
func (r *Runner) dispatch(out table.Output) {
	for _, cue := range out.Cues {
		r.sounder.play(cue, out.Volume)
	}
	if out.Overdue > 0 {
		r.logf("%d edges came later than buttons.margin allows; if this goes on, raise it", out.Overdue)
	}
	if !out.Changed {
		return
	}
	frame := r.table.Frame()
	r.offerScreen(&frame.View)
	redraw := frame.View != r.frame.View || out.Card != r.card || out.Repair
	if redraw {
		r.painter.show(&frame.View, out.Card, out.Repair)
	}
	if frame.Lamps != r.frame.Lamps {
		r.lamps.set(frame.Lamps)
	}
	if r.Board.AllowLogin != nil {
		r.Board.AllowLogin(frame.AllowsLogin())
	}
	changed := frame != r.frame
	r.frame, r.card = frame, out.Card
	r.playing.Store(frame.InGame && frame.View.Scene == viewdata.Play)
	for _, event := range out.Events {
		r.events.put(event)
	}
	if r.Watch != nil && (changed || len(out.Events) > 0) {
		r.Watch(frame, out.Events)
	}
}

// logf logs without waiting for standard error.
func (r *Runner) logf(format string, args ...any) { r.logLines.put(fmt.Sprintf(format, args...)) }

type logFunc func(format string, args ...any)

// A faultLog logs once that a part has failed, and once that it works again.
type faultLog struct {
	logf logFunc
	// part is its name, and after is what the table does without it.
	part, after string
	failing     bool
}

func (c *faultLog) report(err error) {
	switch {
	case err != nil && !c.failing:
		c.logf("%v; %s", err, c.after)
	case err == nil && c.failing:
		c.logf("the %s works again", c.part)
	}
	c.failing = err != nil
}
