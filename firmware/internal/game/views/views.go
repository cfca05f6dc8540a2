// Package views turns the session into the parts of a viewdata.View that several modes show.
package views

import (
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/hal"
)

// tipsTime is how long a game shows its teaching tips.
const tipsTime = 30 * time.Second

// Frame is what the table looks like.
type Frame struct {
	View  viewdata.View
	Lamps [engine.MaxSeats]Lamp
	// Options are as they were chosen. InForce has the values that those on auto have now.
	Options, InForce options.Options
	// InGame is true while a game is being played or is paused.
	InGame bool
	// NextNames has the name of the person who would play at each seat in the next game, or "" for a guest.
	NextNames [engine.MaxSeats]string
}

// AllowsLogin reports whether a keyboard may leave the table for a console. Where the options are locked,
// that takes the service code.
func (f *Frame) AllowsLogin() bool {
	return !f.View.Kiosk || f.View.Scene == viewdata.Service && f.View.Service.Name == viewdata.MenuPage
}

// Lamp is the state of a seat's lamp.
type Lamp uint8

// The states of a lamp.
const (
	Dark Lamp = iota
	Lit
	Flashing
)

// Begin resets the frame to what every scene has in common.
func Begin(s *session.Session, frame *Frame) {
	current := s.Options.Current()
	*frame = Frame{Options: current, InForce: s.InForce(current), InGame: s.Game != nil}
	for i, id := range s.NextPeople() {
		person, _ := s.People.Find(id) // a guest is the zero Person
		frame.NextNames[i] = person.Name
	}
	view := &frame.View
	view.Language = frame.InForce.Language
	view.Kiosk = s.Policy.OptionsLocked
	view.Calm = s.Settings.IsCalm(current)
	view.Since = s.ModeSince
	view.Notice = s.Notice
	view.Pictures = s.Settings.Pictures
	if s.Game != nil {
		view.Pictures = s.GamePictures
	}
	view.Upright = s.Settings.IsUpright(current)
	for i, hasBell := range s.Bells() {
		view.Seats[i] = viewdata.Seat{Open: hasBell, Booked: s.Plan.HasJoined(i + 1), Fault: viewdata.Fault(s.Buttons.Fault(i + 1))}
	}
}

// Finish completes a frame that the mode has filled in. No lamp of a calm table flashes.
func Finish(frame *Frame) {
	frame.View.Game.Aid = frame.Options.Aid
	makeAnimalsDistinct(&frame.View)
	for i, lamp := range frame.Lamps {
		if lamp == Flashing && frame.View.Calm {
			frame.Lamps[i] = Lit
		}
	}
}

// HoldProgress returns the span of a hold of that length, which is complete at due.
func HoldProgress(due, length time.Duration) viewdata.Span {
	if due == hal.Never {
		return viewdata.Span{}
	}
	return viewdata.Span{From: due - length + gesture.ProgressDelay, To: due}
}

// Players fills in who sits at each seat.
func Players(s *session.Session, view *viewdata.View, lineup seating.Lineup, people seating.People, headStarts seating.HeadStarts) {
	for i, player := range lineup {
		who := s.Who(i+1, player, people[i])
		seat := &view.Seats[i]
		seat.Player = viewdata.Player(player)
		seat.Name = who.Name
		seat.Picture = who.Picture
		seat.HeadStart = headStarts[i]
	}
}

// Match makes the view the Play scene of a game.
func Match(s *session.Session, view *viewdata.View, game *match.Match) {
	cards := game.Cards
	wait := game.Waiting(s.Now)
	view.Scene = viewdata.Play
	view.Rules = cards.Rules()
	view.Verdict = verdict(&game.Verdict)
	view.Verdict.Pending = game.PenaltyPending()
	Players(s, view, game.Lineup, game.People, game.HeadStarts())
	for i, top := range game.Tops() {
		seat := &view.Seats[i]
		seat.Draw, seat.Up = cards.Count(i + 1)
		seat.Top = top
		seat.Out = game.Lineup[i] != seating.Nobody && !cards.In(i+1)
		seat.Locked = cards.Locked(i+1) && !cards.Over()
		seat.SitsOut = seat.Locked && cards.SitsOut(i+1)
		seat.Rang = wait.Rang[i]
		seat.Awaited = wait.Awaited[i]
		seat.Winner = slices.Contains(game.Result.Winners, i+1)
	}
	view.Game = viewdata.Game{
		Turn:          cards.Turn(),
		Incoming:      game.Incoming(),
		Opening:       game.Opening(),
		Waiting:       viewdata.Span{From: wait.From, To: wait.To},
		Spoiled:       game.Spoiled(),
		OneBellPauses: s.PlaysAlone(game),
		Nudge:         game.Nudged(),
		UnderBell:     cards.UnderBell(),
		LastBell:      cards.LastBell(),
		Ended:         game.Result.Reason,
	}
	view.Game.LastChance.From, view.Game.LastChance.To = game.LastChance()
	if game.Limit > 0 && !cards.Over() {
		view.Game.Limit = viewdata.Span{From: game.Began(), To: game.Began() + game.Limit}
	}
	if view.Rules.Sprint {
		view.Sprint = sprint(s, game)
	}
	if s.Options.Current().Tips {
		view.Game.Tips = viewdata.Span{From: game.Began(), To: game.Began() + tipsTime}
	}
}

func sprint(s *session.Session, game *match.Match) viewdata.Sprint {
	best := s.Records.Of(game.Cards.Rules().Goal).BestSprint(s.Sprinter(game))
	return viewdata.Sprint{
		Reactions:  game.Sprint.Reactions,
		Done:       game.Sprint.Done,
		WrongRings: game.WrongRings(),
		Penalty:    match.SprintPenalty,
		Score:      game.SprintScore(),
		Best:       best.Reaction.Duration(),
		NewBest:    best.Game == s.GameNumber,
	}
}

func verdict(v *match.Verdict) viewdata.Verdict {
	view := viewdata.Verdict{
		Shown:      viewdata.Span{From: v.From, To: v.Until},
		Seat:       v.Seat,
		Right:      v.Right,
		DeadHeat:   v.DeadHeat,
		Resolution: v.Resolution,
		Tops:       v.Tops,
		ToBell:     v.ToBell,
		Moved:      v.Moved,
	}
	for i, bell := range v.Bells {
		view.Bells[i] = viewdata.Bell(bell)
	}
	return view
}
