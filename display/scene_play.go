package display

import (
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/flight"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// playScene shows a running game: each player's mat and the bar, or a verdict that covers them.
type playScene struct {
	seats      *seats
	game       *viewdata.Game
	verdict    *viewdata.Verdict
	notice     viewdata.Notice
	stillThere stillThere
	goal       goal
	notSaving  bool
	rules      *engine.Rules
	// sprint is nil in a game with opponents.
	sprint *viewdata.Sprint
}

func (s playScene) draw(f *widget.Frame) {
	explain, sweep := phases(s.verdict)
	switch {
	case s.game.Incoming.Count > 0:
		// Nothing may hide a card that is about to count.
		explain, sweep = viewdata.Span{}, viewdata.Span{}
	case f.Calm || s.verdict.Pending:
		explain.To, sweep = sweep.To, viewdata.Span{}
	case f.Lively() && sweep != viewdata.Span{}:
		// Without a wire, the mats need no time to be painted again.
		sweep.To = s.verdict.Shown.To
	}
	if f.Clock.During(explain) {
		verdictScene{s.verdict, s.seats, s.goal, s.notice, s.notSaving, s.sprint}.draw(f)
		return
	}
	places := s.seats.places(&f.Metrics, f.Flat, s.rules)
	var mats [engine.MaxSeats]widget.Mat
	for i, place := range places {
		if s.seats[i].Player != "" && (!f.OnlyCard || i+1 == s.game.Turn) {
			mats[i] = s.mat(f, i+1)
			mats[i].Draw(f, place)
		}
	}
	if f.OnlyCard {
		return
	}
	s.bar(f)
	var flights flight.Plan
	if f.Clock.During(sweep) {
		v := s.verdict
		bar := f.Bar
		moves := flight.Moves{Ringer: v.Seat, Tops: v.Tops, Piles: v.Moved, ToBell: v.ToBell}
		flights = moves.Plan(&places, layout.CutLeft(&bar, f.Px(underBellWidth)), f.Bar)
		flights.Progress = f.Clock.Progress(sweep)
		flights.Draw(f)
	}
	if pile := places.Of(s.verdict.Seat).Pile; s.verdict.Right && f.Lively() && !pile.Empty() {
		widget.Sparks(f, layout.Centre(pile), f.Px(64), widget.Part(flights.Progress, 0.55, 1))
	}
	for i, place := range places {
		if s.seats[i].Player != "" {
			mats[i].InFlight = float64(s.verdict.Moved[i]) * flights.Unsettled(i+1)
			mats[i].DrawPile(f, place)
		}
	}
}

func (s playScene) mat(f *widget.Frame, number int) widget.Mat {
	seat := &s.seats[number-1]
	mat := widget.Mat{
		Player: s.seats.player(number).Feeling(s.mood(f, number)), Card: seat.Top, Pile: seat.Draw, Stack: seat.Up, HeadStart: seat.HeadStart,
		HasTurn: s.game.Turn == number, Out: seat.Out, Locked: seat.Locked, Faulty: seat.Fault != "",
		Introduce: s.game.Opening, WinBack: seat.Draw+seat.Up == 0 && !seat.Out && !seat.Locked,
	}
	if mat.HasTurn && s.game.Incoming.Count > 0 {
		mat.Card = s.game.Incoming
	}
	if s.sprint != nil {
		return widget.Mat{Player: mat.Player, Card: mat.Card, Stack: mat.Stack, HasTurn: mat.HasTurn, OnlyStack: true}
	}
	waiting := f.Clock.During(s.game.Waiting)
	switch {
	case s.notice.Seat == number:
		mat.PileIcon = noticeIcons[s.notice.Why]
	case waiting && seat.Rang:
		mat.PileIcon = art.Bell
	case waiting && seat.Awaited:
		mat.PileIcon = art.Bolt
	case seat.SitsOut:
		mat.PileIcon = art.Hourglass
	}
	return mat
}

// moodTime is how long after a verdict the computer players still show what they think of it.
const moodTime = time.Second

// mood depends only on what everybody has seen, so that no face gives a five away.
func (s playScene) mood(f *widget.Frame, seat int) art.Mood {
	v := s.verdict
	switch {
	case s.seats[seat-1].Out:
		return art.Sad
	case !s.seats.player(seat).Computer() || !v.Bells[seat-1].Rang || !f.Clock.During(viewdata.Span{From: v.Shown.From, To: v.Shown.To + moodTime}):
		return art.Watchful
	case v.Right && v.Seat == seat:
		return art.Glad
	}
	return art.Sad
}
