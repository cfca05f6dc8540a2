// Package mode says what a mode is, and what it may ask for. A mode is what the buttons mean just now.
// Each mode is a package in this folder. No mode imports another: they reach each other through the Switcher.
package mode

import (
	"time"

	"halligalli/firmware/internal/game/dealer"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/presence"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
)

// Mode is one screen with its buttons. All its methods happen at the session's Now.
type Mode interface {
	Info() Info
	// Enter is called when the mode has become the current one.
	Enter()
	// Handle takes what a hand did.
	Handle(gesture.Event)
	// Hear takes a message, and reports whether the mode has dealt with it.
	Hear(Message) bool
	// Due returns when to call Wake. Wake must change the mode or move Due on.
	Due() timeline.Moment
	Wake()
	Show(*views.Frame)
}

// Info is what the table needs to know about a mode. It may change while the mode runs.
type Info struct {
	// Name goes into the event log.
	Name string
	// HoldTime is how long a bell must be down to give a gesture.Hold, unless the option "hold" asks for more.
	// If it is 0, there are no holds.
	HoldTime time.Duration
	// GiveUpAt is when the table takes the players for gone, unless they press a button. If it is 0, the
	// mode ends by itself or not at all.
	GiveUpAt time.Duration
	// Interruptible is true if the host may take the screen for something else.
	Interruptible bool
	// IgnoresQuietHours is true if sounds are as loud as they are set, even at night.
	IgnoresQuietHours bool
}

// Message is something that has happened away from the buttons. Most messages come from the host.
type Message uint8

// The messages.
const (
	Pause Message = iota
	Resume
	// Finish asks a running game to end as soon as it can pause.
	Finish
	TournamentChanged
	// StartHeat checks in everybody who is called.
	StartHeat
	// HostPageChanged says that the page has a new address or key.
	HostPageChanged
	// PhonePaired says that a phone has used the key for the first time.
	PhonePaired
	EndButtonTest
	// SettingsChanged says that the title, the service code or another of the session's Settings may be different.
	SettingsChanged
	// SightRestored says that the screen is plugged in again, or that a page shows it again.
	SightRestored
)

// Env is what a mode works with. A mode embeds it, and so gets defaults for Enter and Hear. A name that a
// mode's own package lacks, such as Now, Plan or Cue, belongs to the session.
type Env struct {
	*session.Session
	Dealer *dealer.Dealer
	Go     Switcher
}

// Enter does nothing.
func (Env) Enter() {}

// Hear ignores the message.
func (Env) Hear(Message) bool { return false }

// Wait returns how long the mode waits for a press, which is longer than usual for slow hands.
func (e Env) Wait(usual time.Duration) time.Duration { return e.Options.Hold().Stretch(usual) }

// LongHold returns how long a gesture.LongHold takes at this table.
func (e Env) LongHold() time.Duration { return e.Options.Hold().AtLeast(gesture.LongHold) }

// PlayersGoneAt returns when a newcomer may take the players for gone. Slow cards give them fewer reasons to press.
func (e Env) PlayersGoneAt() time.Duration {
	return e.IdleSince() + e.Options.Current().Pace.Stretch(presence.ClaimDelay)
}

// LeaveIfTournamentChanged is the Hear of a mode that shows the tournament as it was.
func (e Env) LeaveIfTournamentChanged(message Message) bool {
	if message == TournamentChanged {
		e.Go.Idle()
	}
	return message == TournamentChanged
}

// Switcher changes the mode at once. A mode should do nothing more after it has called one of these methods.
type Switcher interface {
	// Idle ends the players' visit. It goes to the tournament if one waits, and to Attract otherwise.
	Idle()
	Attract()
	// Lobby goes to the tournament instead, if one waits.
	Lobby(Arrival)
	// Options opens the shelf, which leads on to the settings.
	Options()
	Quiz()
	// Start deals the game that order describes, after its rule page if it needs one.
	Start(order func() dealer.Order)
	// Deal starts a game at once, and Continue plays on after a pause.
	Deal(dealer.Order)
	Continue()
	// Pause shows the pause of a game that is stopped. If resuming is true, it counts to three and plays on.
	Pause(resuming bool)
	// Result follows a game's last verdict. If lastRace is true, it first shows who was first.
	Result(game *match.Match, lastRace bool)
	Ranking()
	CallMenu(back Mode)
	// Lock asks a seat for the service code. It then opens the service menu, or shows the host's page.
	Lock(seat int, forHostPage bool)
	Service()
	// ButtonTest and Invitation return to back. If back is nil, they go on as the table would at rest.
	ButtonTest(back Mode)
	Invitation(back Mode)
	Return(Mode)
	PowerOff()
}

// Arrival says how players come to the lobby.
type Arrival struct {
	// Presses opened the lobby. Each bell joins, and the menu button opens the options.
	Presses []gesture.Down
	// Hurry deals after a count of three.
	Hurry bool
}

// ArrivalBy is the arrival of one press.
func ArrivalBy(e gesture.Event) Arrival { return Arrival{Presses: []gesture.Down{e.Down}} }
