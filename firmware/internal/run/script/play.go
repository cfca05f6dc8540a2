package script

import (
	"context"
	"fmt"
	"io"
	"log"
	"slices"
	"time"

	"halligalli/display"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/table"
	"halligalli/firmware/internal/run/virtual"
	"halligalli/hal"
)

// afterLastStep is how long a script without an end goes on.
const afterLastStep = 5 * time.Second

// Config is the table that a script plays on. Save may be nil, and may block.
type Config struct {
	Settings session.Settings
	Wiring   hal.Wiring
	State    saved.State
	Events   io.Writer
	Save     func(saved.Update)
	Log      *log.Logger
}

type run struct {
	Config
	script *Script
	loop   virtual.Loop
	camera camera
	saver  saver

	steps  []step
	closed [hal.ButtonCount]bool
	// cardTime is how long a card takes on the wire, or 0 until that is known.
	cardTime time.Duration
	// untilGameOver is true if the script stops when its first game ends.
	untilGameOver bool
	stopAt        time.Duration
}

// Play runs the script to its end.
func (s *Script) Play(ctx context.Context, config Config) error {
	r := &run{
		Config: config, script: s, loop: virtual.Loop{Table: table.New(config.Settings, config.State)},
		camera: camera{wiring: config.Wiring}, steps: s.steps, stopAt: afterLastStep,
	}
	r.saver = saver{table: r.loop.Table, save: config.Save}
	defer r.saver.flush()
	r.plugInUSB()
	switch end := slices.IndexFunc(s.steps, func(s step) bool { return s.verb == "end" }); {
	case end >= 0:
		r.stopAt = s.steps[end].at
	case config.Settings.Lineup != seating.Lineup{}:
		r.untilGameOver = true
		r.stopAt = maxTime
	case len(s.steps) > 0:
		r.stopAt += s.steps[len(s.steps)-1].at
	}
	for now := time.Duration(0); now <= r.stopAt; {
		if err := ctx.Err(); err != nil {
			return fmt.Errorf("stopped at %v: %w", now, context.Cause(ctx))
		}
		next, err := r.step(now)
		if err != nil {
			return err
		}
		now = next
	}
	if err := r.record(r.stopAt, r.loop.Table.Flush()); err != nil {
		return err
	}
	if missed := slices.IndexFunc(r.steps, func(s step) bool { return s.verb == "shot" }); missed >= 0 {
		r.Log.Printf("%s: line %d: no shot, since the script had stopped at %v; a later end keeps it going",
			s.name, r.steps[missed].line, r.stopAt)
	}
	return nil
}

// step does all that happens at now, and gives the time of the next thing that does.
func (r *run) step(now time.Duration) (time.Duration, error) {
	count := 0
	for ; count < len(r.steps) && r.steps[count].at == now; count++ {
		s := r.steps[count]
		contact := s.verb == "down" || s.verb == "up"
		closed := s.verb == "down"
		if contact && closed != r.closed[s.button] && r.Wiring.Has(s.button) {
			r.closed[s.button] = closed
			r.loop.Edge(now, hal.Edge{At: now, Button: s.button, Closed: closed, Resolution: r.resolution(s.button)})
		}
	}
	due := r.steps[:count]
	r.steps = r.steps[count:]

	out := r.loop.Step(now)
	if out.PowerOff {
		r.stopAt = now
	}
	// The cards' size can change with a new mode or demonstration. A verdict also asks for a repair, but keeps the size.
	if out.Repair && (len(out.Events) == 0 || slices.ContainsFunc(out.Events, func(e event.Event) bool { return e.Event == "mode" })) {
		r.cardTime = 0
	}
	if r.loop.NewCard {
		painted := now + r.wireTime()
		r.loop.Reply(painted, table.Reply{Card: out.Card, At: painted})
	}
	if err := r.record(now, out.Events); err != nil {
		return 0, err
	}
	for _, s := range due {
		if s.verb == "shot" {
			if err := r.camera.shoot(r.loop.Table.Frame().View, now, s.file); err != nil {
				return 0, fmt.Errorf("%s: line %d: %w", r.script.name, s.line, err)
			}
		}
	}

	next := r.loop.Next()
	if len(r.steps) > 0 {
		next = min(next, r.steps[0].at)
	}
	return next, nil
}

func (r *run) wireTime() time.Duration {
	if r.cardTime == 0 {
		view := r.loop.Table.Frame().View
		window := display.CardWindow(r.Wiring.Display.Size(), view, view.Game.Turn)
		r.cardTime = r.Wiring.Display.WireTime(window.Dx() * window.Dy())
	}
	return r.cardTime
}

func (r *run) record(now time.Duration, events []event.Event) error {
	r.saver.afterStep()
	for _, event := range events {
		if _, err := r.Events.Write(event.Line()); err != nil {
			return fmt.Errorf("events: %w", err)
		}
		if event.Event == "end" && r.untilGameOver {
			r.stopAt = now
			break
		}
	}
	return nil
}
