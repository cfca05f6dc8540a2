// Package pause hides the cards of a stopped game behind a menu. It counts to three before play goes on.
package pause

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/menu"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/sounds"
)

// After restTime without a press the menu goes back to "play on", so that the next hold always resumes.
const restTime = 15 * time.Second

// State is what the pause is showing.
type State uint8

// The states.
const (
	InMenu State = iota
	// Restored is for a game that came back after a restart. A tap plays on, and a hold opens the menu.
	Restored
	Resuming
)

type pause struct {
	mode.Env
	state     State
	menu      *menu.Menu
	countdown mode.Countdown
}

// New makes the mode.
func New(env mode.Env, state State) mode.Mode {
	p := &pause{Env: env, state: state}
	p.menu = menu.New(env.Session, menu.Config{Items: p.items(), Close: p.resume})
	if state == Resuming {
		p.resume()
	}
	return p
}

func (p *pause) items() []menu.Item {
	showLastRace := func(view *viewdata.View, _ int) { view.Scene = viewdata.LastRace }
	items := []menu.Item{
		menu.Action("resume", p.resume),
		{Key: "last-call", Pages: &menu.Pages{Show: showLastRace}},
	}
	if !p.Policy.OptionsLocked {
		items = append(items, menu.Option(p.Session, "aid"), menu.Option(p.Session, "sound"))
	}
	if !p.Game.Cards.Rules().Sprint {
		items = append(items, menu.Action("finish", p.finish).Confirmed(viewdata.FinishGame))
	}
	return append(items, menu.Action("quit", p.Go.Idle).Confirmed(viewdata.EndGame), menu.Standings(p.Session))
}

func (p *pause) finish() { p.Go.Result(p.Dealer.Finish(), false) }

func (p *pause) Info() mode.Info {
	info := mode.Info{Name: "paused", GiveUpAt: p.PauseEndsAt()}
	if p.state != Resuming {
		info.HoldTime = gesture.ShortHold
	}
	return info
}

func (p *pause) Hear(message mode.Message) bool {
	switch {
	case message == mode.Pause:
		p.openMenu()
	case message == mode.Resume && p.state != Resuming:
		p.resume()
	case message == mode.SightRestored && p.state == Resuming: // so that the players see the whole count
		p.resume()
	default:
		return false
	}
	return true
}

func (p *pause) Handle(e gesture.Event) {
	switch {
	case e.IsBellPress() && p.isLatecomer(e.Bell()):
		p.Gestures.Ignore(e.Button)
		p.Dealer.BookLatecomer(p.Game, e.Bell())
	case p.state == InMenu:
		p.menu.Handle(e)
	case p.state == Resuming:
		if e.IsMenuPress() {
			p.openMenu()
		}
	case e.IsMenuPress() || e.Kind == gesture.Tap && !e.Overlapped:
		p.resume()
	case e.Kind == gesture.Hold:
		p.Cue(sounds.Join)
		p.openMenu()
	}
}

// isLatecomer reports whether a bell books a seat instead of working the menu. If no person in the game
// has a bell, every bell works the menu.
func (p *pause) isLatecomer(seat int) bool {
	return !p.Game.IsHuman(seat) && p.LostBells() != p.Game.Lineup.Humans()
}

func (p *pause) openMenu() {
	p.state = InMenu
	p.menu.GoToTop()
	p.Gestures.IgnoreAll()
}

func (p *pause) resume() {
	p.state = Resuming
	p.countdown = mode.NewCountdown(p.Now, p.Now+mode.CountOfThree)
}

func (p *pause) Due() timeline.Moment {
	switch {
	case p.state == Resuming:
		return timeline.Timer(p.countdown.Due())
	case p.menu.IsAtTop():
		return timeline.Never
	}
	return timeline.Timer(min(p.menu.Due().At, p.IdleSince()+p.Wait(restTime)))
}

func (p *pause) Wake() {
	switch {
	case p.state != Resuming:
		p.menu.GoToTop()
	case p.countdown.Beep():
		p.Cue(sounds.Countdown)
	default:
		p.Go.Continue()
	}
}

func (p *pause) Show(frame *views.Frame) {
	view := &frame.View
	views.Match(p.Session, view, p.Game)
	view.Scene = viewdata.Paused
	view.Game = viewdata.Game{OneBellPauses: view.Game.OneBellPauses}
	view.Verdict.Shown = viewdata.Span{}
	for i := range view.Seats {
		view.Seats[i].Top = engine.Card{}
	}
	switch p.state {
	case InMenu:
		p.menu.Draw(view)
	case Resuming:
		view.Countdown = p.countdown.Span
	}
}
