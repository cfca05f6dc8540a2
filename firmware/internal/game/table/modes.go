package table

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/dealer"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/mode/attract"
	"halligalli/firmware/internal/game/mode/buttontest"
	"halligalli/firmware/internal/game/mode/call"
	"halligalli/firmware/internal/game/mode/callmenu"
	"halligalli/firmware/internal/game/mode/connecting"
	"halligalli/firmware/internal/game/mode/crowning"
	"halligalli/firmware/internal/game/mode/goodbye"
	"halligalli/firmware/internal/game/mode/invitation"
	"halligalli/firmware/internal/game/mode/lobby"
	"halligalli/firmware/internal/game/mode/lock"
	"halligalli/firmware/internal/game/mode/options"
	"halligalli/firmware/internal/game/mode/pause"
	"halligalli/firmware/internal/game/mode/play"
	"halligalli/firmware/internal/game/mode/quiz"
	"halligalli/firmware/internal/game/mode/ranking"
	"halligalli/firmware/internal/game/mode/result"
	"halligalli/firmware/internal/game/mode/rulepage"
	"halligalli/firmware/internal/game/mode/service"
)

// voidNoticeTime is how long a call says that nobody rang in the heat before.
const voidNoticeTime = 8 * time.Second

// enter makes a mode the current one, and clears away what belonged to the last.
func (t *Table) enter(next mode.Mode) {
	if t.switchingOff {
		return
	}
	s := t.env.Session
	t.mode = next
	t.env.Dealer.Screen.EndDemo()
	s.ModeSince = s.Now
	s.Notice = viewdata.Notice{}
	s.Presence.SetAsking(false)
	s.Gestures.ChangeMode(s.Now)
	s.Out.Repair = true
	s.Log(event.Event{Event: event.Mode, At: event.MicrosOf(s.Now), Mode: next.Info().Name})
	next.Enter()
}

// resumeTournament goes to the heat that is to be called or the winner who is to be crowned.
// It returns false if there is neither.
func (t *Table) resumeTournament() bool {
	switch {
	case !t.env.Tournaments.Waits():
		return false
	case t.env.Tournaments.Current().Over():
		t.enter(crowning.New(t.env))
	default:
		t.env.Plan.Reset()
		t.enter(call.New(t.env))
	}
	return true
}

func (t *Table) startConnecting() {
	wasRunning := t.env.Dealer.Stop()
	t.enter(connecting.New(t.env, wasRunning))
}

// switcher is the table's mode.Switcher. It is the only code that knows all the modes.
type switcher struct{ *Table }

func (s switcher) Attract()                  { s.enter(attract.New(s.env)) }
func (s switcher) Options()                  { s.enter(options.New(s.env)) }
func (s switcher) Quiz()                     { s.enter(quiz.New(s.env)) }
func (s switcher) Deal(order dealer.Order)   { s.enter(play.Deal(s.env, order)) }
func (s switcher) Continue()                 { s.enter(play.Continue(s.env)) }
func (s switcher) Ranking()                  { s.enter(ranking.New(s.env)) }
func (s switcher) CallMenu(back mode.Mode)   { s.enter(callmenu.New(s.env, back)) }
func (s switcher) Service()                  { s.enter(service.New(s.env)) }
func (s switcher) ButtonTest(back mode.Mode) { s.enter(buttontest.New(s.env, back)) }
func (s switcher) Invitation(back mode.Mode) { s.enter(invitation.New(s.env, back)) }
func (s switcher) Return(back mode.Mode)     { s.enter(back) }

func (s switcher) Lock(seat int, forHostPage bool) { s.enter(lock.New(s.env, seat, forHostPage)) }

func (s switcher) Idle() {
	if s.switchingOff { // the game must stay, to come back at the next start
		return
	}
	s.env.Dealer.EndVisit()
	if !s.resumeTournament() {
		s.Attract()
	}
}

func (s switcher) Lobby(arrival mode.Arrival) {
	if !s.resumeTournament() {
		s.enter(lobby.New(s.env, arrival))
	}
}

func (s switcher) Start(order func() dealer.Order) {
	if rulepage.IsNeeded(s.env, order()) {
		s.enter(rulepage.New(s.env, order))
	} else {
		s.Deal(order())
	}
}

func (s switcher) Pause(resuming bool) {
	state := pause.InMenu
	if resuming {
		state = pause.Resuming
	}
	s.enter(pause.New(s.env, state))
}

func (s switcher) Result(game *match.Match, lastRace bool) {
	if dealer.IsVoidHeat(game) && s.resumeTournament() {
		s.env.Notify(0, viewdata.NobodyRang, voidNoticeTime)
		return
	}
	s.enter(result.New(s.env, game, lastRace))
}

func (s switcher) PowerOff() {
	s.env.Dealer.Stop()
	s.enter(goodbye.New(s.env))
	s.switchingOff = true
}
