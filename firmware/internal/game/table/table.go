// Package table is the whole table as a pure state machine. Timestamped edges go in. The picture, sounds,
// events and the next deadline come out. It has no clock, goroutine or I/O, so the same inputs give the
// same outputs, however they are cut into steps.
//
// The package itself only orders the inputs, hands them to the current mode, and changes modes.
package table

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/dealer"
	"halligalli/firmware/internal/game/hotplug"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/mode/connecting"
	"halligalli/firmware/internal/game/mode/pause"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
	"halligalli/sounds"
)

// Input is what has happened since the last Step.
type Input struct {
	// Now was read before Edges were. Every edge that is older than Now minus the margin has been given.
	Now time.Duration
	// Edges may be in any order.
	Edges    []hal.Edge
	Replies  []Reply
	Commands []control.Command
	// Hotplug is nil unless USB buttons have come, gone or been learned.
	Hotplug *hotplug.State
	// Wall is the date and the time of day at Now, or zero if there is no news.
	Wall time.Time
	// NotSaving is why saves are failing at present, or empty.
	NotSaving viewdata.SaveFailure
}

// Reply comes from the painter. The last byte of the Card was sent At that time, or a write Failed then.
type Reply struct {
	Card   CardID
	At     time.Duration
	Failed bool
	// Unplugged says that the failure will last, because the screen has gone. No game or quiz goes on
	// until a later Reply says only that the screen was Replugged.
	Unplugged, Replugged bool
}

// CardID numbers the cards that are sent to the painter, from 1.
type CardID uint64

// Output is what the table wants done. Its slices are valid until the next Step.
type Output struct {
	session.Output
	// Changed is true if the Frame may be different.
	Changed bool
	// Card is the card on its way to the screen, or 0. A new card goes out before all else, and gets a Reply.
	Card CardID
	// Volume is for the Cues, from 0 to 100.
	Volume int
	// Overdue counts the edges that came after the margin, and were moved up to it.
	Overdue int
	// Deadline is when to Step again if nothing else happens, or hal.Never.
	Deadline time.Duration
}

// Table is not safe for concurrent use.
type Table struct {
	// settings and stored are what the first Step starts from.
	settings session.Settings
	stored   saved.State

	env      mode.Env
	timeline *timeline.Timeline
	mode     mode.Mode
	// switchingOff is true once the goodbye is showing. No other mode follows it.
	switchingOff bool
	// lampsUntil is the end of the lamp test, or 0.
	lampsUntil time.Duration
	notSaving  viewdata.SaveFailure
	// changed is true if anything has taken effect in the latest step.
	changed bool
	// frame is reused, so that Frame makes no garbage.
	frame views.Frame
}

// New makes a table from settings that have passed their Check, and from what an earlier table saved.
// The first Step switches it on. The edges in that step are the levels of the buttons at start-up.
func New(settings session.Settings, state saved.State) *Table {
	return &Table{settings: settings, stored: state}
}

// Step lets everything take effect that no earlier input can overtake any more.
func (t *Table) Step(in Input) Output {
	if t.timeline == nil {
		t.switchOn(in)
		in.Edges = nil
	} else {
		t.beginStep(in)
	}
	overdue := t.enqueue(in)

	next := t.next()
	for next.At < t.timeline.Settled() {
		t.env.Now = next.At
		t.changed = true
		next.Do(t)
		next = t.next()
	}

	t.softenCues()
	deadline := t.timeline.Due(next.At)
	if deadline != hal.Never {
		deadline += t.settings.Margin
	}
	return Output{
		Output:   t.env.Out,
		Changed:  t.changed,
		Card:     CardID(t.env.Dealer.Screen.IncomingCard()),
		Volume:   t.volume(),
		Overdue:  overdue,
		Deadline: deadline,
	}
}

func (t *Table) beginStep(in Input) {
	t.env.BeginStep()
	t.env.Dealer.Screen.BeginStep(in.Now)
	t.changed = in.NotSaving != t.notSaving
	t.notSaving = in.NotSaving
	if !in.Wall.IsZero() {
		t.changed = t.changed || t.env.Time().IsZero()
		t.env.SetTime(in.Now, in.Wall)
	}
}

func (t *Table) switchOn(in Input) {
	s, unfinished := session.Restore(t.settings, t.stored, in.Now)
	t.stored = saved.State{}
	t.env = mode.Env{Session: s, Dealer: dealer.New(s), Go: switcher{t}}
	t.timeline = timeline.New(t.settings.Confirm, t.settings.Rearm, in.Now, in.Edges)
	t.beginStep(in)
	t.changed = true
	// The beep lets a builder tell a dead screen from a dead table, so only the config can mute it.
	if !t.settings.Options.Mute {
		s.Out.Cues = append(s.Out.Cues, sounds.Startup)
	}
	t.resume(unfinished, t.settings.SkipsLobby())
}

// resume goes on from the session's restored state. If dealsAtOnce is true, it deals to the settings' Lineup instead.
func (t *Table) resume(unfinished *match.Game, dealsAtOnce bool) {
	s := t.env.Session
	t.env.Dealer.Restore(unfinished)
	if s.Evening.EndsAt() <= s.Now { // a game that is dealt at once would keep the old evening going
		s.NewEvening()
	}
	switch {
	case dealsAtOnce:
		t.env.Go.Deal(t.firstOrder())
	case s.Game != nil:
		t.enter(pause.New(t.env, pause.Restored))
	case !t.resumeTournament():
		t.env.Go.Attract()
	}
}

// firstOrder describes the game that the settings' Lineup and Deal ask for. It needs rules that have the Deal's
// cards. It tries the remembered rules first, and then the configured ones. A restored backup may have changed
// both to another edition, so as a last resort it takes the first rule set that has those cards.
func (t *Table) firstOrder() dealer.Order {
	s := t.env.Session
	lineup := t.settings.Lineup
	configured := s.Rules(t.settings.Options, lineup).Name
	for _, name := range append([]string{configured}, engine.RuleSets()...) {
		if s.NextRules(lineup).CheckCards(t.settings.Deal) == nil {
			break
		}
		s.Options.SetGroupRules(name)
	}
	order := t.env.Dealer.OrderFor(lineup)
	order.Piles = t.settings.Deal
	order.Closed = true
	return order
}

// next finds what takes effect next. A timer that had to wait is due now.
func (t *Table) next() timeline.Next[func(*Table)] {
	info := t.mode.Info()
	next := timeline.Next[func(*Table)]{Moment: t.timeline.First(), Do: (*Table).takeEntry}
	if info.Name != connecting.Name && !t.switchingOff && connecting.IsNeeded(t.env) {
		next.Consider(timeline.First(t.env.Now), (*Table).startConnecting)
	}
	next.Consider(timeline.Timer(t.env.Gestures.HoldDue(t.holdTime(info))), func(t *Table) { t.mode.Handle(t.env.Gestures.Hold()) })
	next.Consider(t.mode.Due(), func(t *Table) { t.mode.Wake() })
	t.considerAbsence(&next, info)
	next.Consider(timeline.Timer(t.env.Evening.EndsAt()), func(t *Table) { t.env.NewEvening() })
	if t.lampsUntil != 0 {
		next.Consider(timeline.Timer(t.lampsUntil), func(t *Table) { t.lampsUntil = 0 })
	}
	next.At = max(next.At, t.env.Now)
	return next
}

// holdTime returns how long a hold takes in the mode, or 0 if the mode takes none.
func (t *Table) holdTime(info mode.Info) time.Duration {
	if info.HoldTime == 0 {
		return 0
	}
	return t.env.Options.Hold().AtLeast(info.HoldTime)
}

func (t *Table) isCalm() bool { return t.env.Settings.IsCalm(t.env.Options.Current()) }

func (t *Table) softenCues() {
	for i, cue := range t.env.Out.Cues {
		if t.isCalm() {
			t.env.Out.Cues[i] = cue.Soft()
		}
	}
}

func (t *Table) volume() int {
	volume := t.env.Options.Current().Volume
	if t.isCalm() {
		volume -= volume * 2 / 5
	}
	if t.env.InQuietHours() && !t.mode.Info().IgnoresQuietHours {
		return min(volume, t.env.Settings.Operator.QuietVolume)
	}
	return volume
}

// Frame returns the picture and the lamps as of the last Step.
func (t *Table) Frame() views.Frame {
	frame := &t.frame
	info := t.mode.Info()
	views.Begin(t.env.Session, frame)
	frame.View.NotSaving = t.notSaving
	frame.View.StillThere = t.question(info)
	holdTime := t.holdTime(info)
	frame.View.Hold = views.HoldProgress(t.env.Gestures.HoldDue(holdTime), holdTime)
	t.mode.Show(frame)
	views.Finish(frame)
	if t.lampsUntil != 0 {
		for i := range frame.Lamps {
			frame.Lamps[i] = views.Flashing
		}
	}
	return *frame
}

// Unsaved reports whether the last Step needs saving, and returns its update without the State.
// It is apart from Step so that a caller can sound the bell first, and can merge several updates.
func (t *Table) Unsaved() (_ saved.Update, wanted bool) {
	if !t.changed {
		return saved.Update{}, false
	}
	return t.env.Unsaved()
}

// State returns everything that outlives the process.
func (t *Table) State() saved.State { return t.env.State() }

// Flush is for a caller that will Step no more. It returns the events of a wrong ring whose bell is still down.
func (t *Table) Flush() []event.Event {
	t.env.BeginStep()
	t.env.Dealer.ApplyPenalty()
	t.changed = true
	return t.env.Out.Events
}
