// Package session holds what all modes share: the players, the options, the scores and the running game.
// Each part is a type of its own that guards its own state. The session connects the parts, and notices
// when any of them needs saving.
package session

import (
	"math/rand/v2"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/access"
	"halligalli/firmware/internal/game/buttons"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/people"
	"halligalli/firmware/internal/game/presence"
	"halligalli/firmware/internal/game/scores"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/tournament"
	"halligalli/firmware/internal/game/usage"
	"halligalli/sounds"
)

// NoticeTime is how long the screen usually says why a press did nothing.
const NoticeTime = 2 * time.Second

// Session lasts from switching the table on until switching it off.
type Session struct {
	Settings Settings
	Policy   options.Policy

	// Now is the timestamp of what is taking effect, and ModeSince is when the present mode began.
	Now, ModeSince time.Duration

	Buttons  *buttons.Board
	Gestures gesture.Recognizer
	Presence presence.Watch
	// Sight says whether anybody can see the table.
	Sight presence.Sight

	Options     *options.Choices
	Plan        *seating.Plan
	People      *people.Book
	Odds        Odds
	Evening     *scores.Evening
	Records     *scores.Records
	Tournaments *tournament.Desk
	Usage       *usage.Counter
	Lock        *access.Lock
	HostPage    access.HostPage

	// Game is the game that is being played or is paused, or nil. Only package dealer sets it.
	Game *match.Match
	// GamePictures are the Settings.Pictures with which Game was dealt or restored. Only package dealer sets them.
	GamePictures viewdata.Pictures
	// GameNumber is the number of the latest game that was dealt.
	GameNumber int64
	// Loads counts the backups that have been restored since the table was switched on.
	Loads int
	// Random deals the demonstration, and draws the quiz and the tournaments.
	Random *rand.Rand

	Notice viewdata.Notice
	Out    Output

	clock    calendar.Clock
	saving   saving
	resolved resolved
	// awaitsPlay is true from a NewEvening until its first game.
	awaitsPlay bool
}

// Output is what the present step asks of the hardware.
type Output struct {
	Cues   []sounds.Cue
	Events []event.Event
	// Repair is true if there is time to send the panel its settings and the whole picture again.
	Repair   bool
	PowerOff bool
}

// BeginStep forgets the output and the changes of the previous step.
func (s *Session) BeginStep() {
	s.Out = Output{Cues: s.Out.Cues[:0], Events: s.Out.Events[:0]}
	s.People.TakeChanges()
	s.Tournaments.TakeRetired()
	s.Evening.TakePast()
	s.saving.clear()
}

// Cue plays a sound, unless the table is muted.
func (s *Session) Cue(cue sounds.Cue) {
	if !s.Options.Current().Mute {
		s.Out.Cues = append(s.Out.Cues, cue)
	}
}

// Log writes an event to the log. It also stores the event with the running game, if there is one.
func (s *Session) Log(e event.Event) {
	s.Out.Events = append(s.Out.Events, e)
	if s.Game != nil {
		s.Store(e)
	}
}

// Notify tells a seat why its press did nothing.
func (s *Session) Notify(seat int, why viewdata.Reason, duration time.Duration) {
	s.Notice = viewdata.Notice{Seat: seat, Why: why, Shown: viewdata.Span{From: s.Now, To: s.Now + duration}}
}

// Backdate runs an action as of the press of a bell that has only now turned out to be a tap.
// The log then has the time of the press, as it does for everything else that a button causes.
func (s *Session) Backdate(pressedAt time.Duration, action func()) {
	now := s.Now
	s.Now = pressedAt
	action()
	s.Now = now
}

// IdleSince returns the time of the players' last press, or the start of the mode if that is later.
func (s *Session) IdleSince() time.Duration { return max(s.Presence.LastPress(), s.ModeSince) }

// Bells returns the seats that have a bell now.
func (s *Session) Bells() seating.Set { return s.Buttons.Seats().WithBells() }

// LostBells returns the seats of the running game's people whose bells are unplugged.
func (s *Session) LostBells() seating.Set {
	if s.Game == nil {
		return seating.Set{}
	}
	return s.Buttons.Unplugged(s.Game.Lineup.Humans())
}

// SetTime ties a time on the table's clock to a date and a time of day.
func (s *Session) SetTime(at time.Duration, now time.Time) {
	s.clock = calendar.Set(at, now).In(s.Settings.Operator.Zone)
	s.Evening.LearnTime(s.clock)
	s.Records.LearnDate(calendar.Date(s.clock.At(at)))
}

// Time returns the date and the time of day, or zero while they are unknown.
func (s *Session) Time() time.Time { return s.clock.At(s.Now) }

// InQuietHours reports whether it is the operator's quiet time. A table that does not know the time has none.
func (s *Session) InQuietHours() bool { return s.Settings.Operator.QuietHours.Contain(s.Time()) }

// NotePlay keeps the evening going. It is for the start and the end of a game.
func (s *Session) NotePlay() {
	s.awaitsPlay = false
	s.Evening.NotePlay(s.Now, s.clock)
}

// NewEvening forgets the standings, and all that was learned about guests. At a kiosk each visit is an evening,
// and a head start that the operator has chosen is meant for one visit, so it is reset too. It stays if no game
// has been played since the last NewEvening, because the visitor for whom it was chosen has not played yet.
func (s *Session) NewEvening() {
	if s.Policy.ForgetsVisitors && !s.awaitsPlay {
		s.Options.ResetHeadStarts()
	}
	s.awaitsPlay = true
	firstGame := s.GameNumber
	if s.Game == nil {
		firstGame++
	}
	s.Evening.Restart(s.Now, firstGame)
	s.Tournaments.EndEvening()
	s.Odds.guests = nil
	s.Plan.DropComputers()
	s.Plan.SetFirstFlipper(0)
}

// PauseEndsAt returns when a stopped game is given up, unless somebody presses a button.
func (s *Session) PauseEndsAt() time.Duration {
	return s.Presence.LastPress() + max(s.Settings.Idle, s.Policy.MinPause)
}
