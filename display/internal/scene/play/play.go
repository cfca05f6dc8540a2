// Package play draws a running game with its verdicts, the pause, and the timeline of the latest race.
package play

import (
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/flight"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/seating"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// playScene has what the table, the verdict and the pause share.
type playScene struct {
	*viewdata.View
	goal *goal.Goal
	// notice is the View's Notice while it is shown, and otherwise zero.
	notice viewdata.Notice
}

func newPlayScene(f *widget.Frame, v *viewdata.View) playScene {
	s := playScene{View: v, goal: goal.Of(&v.Rules)}
	if viewdata.IsSeat(v.Notice.Seat) && f.Clock.During(v.Notice.Shown) {
		s.notice = v.Notice
	}
	return s
}

// Places divides a screen among the players.
func Places(m *layout.Metrics, v *viewdata.View) seating.Places {
	seats := v.TakenSeats()
	if v.Rules.Sprint {
		return seating.ArrangeStacks(m, seats)
	}
	var upsideDown [engine.MaxSeats]bool
	for _, seat := range seats {
		upsideDown[seat-1] = !v.Upright && widget.PlayerAt(v, seat).AtFarSide()
	}
	return seating.Arrange(m, seats, upsideDown)
}

// Play shows each player's mat and the bar, or a verdict that covers them.
func Play(f *widget.Frame, v *viewdata.View) {
	s := newPlayScene(f, v)
	explain, sweep := phases(&v.Verdict)
	switch {
	case s.Game.Incoming.Count > 0:
		// Nothing may hide a card that is about to count.
		explain, sweep = viewdata.Span{}, viewdata.Span{}
	case f.Calm || s.Verdict.Pending:
		explain.To, sweep = sweep.To, viewdata.Span{}
	case f.Lively() && sweep != viewdata.Span{}:
		// A television paints the mats at once, so the sweep may also take the time that a panel needs for that.
		sweep.To = s.Verdict.Shown.To
	}
	if f.Clock.During(explain) {
		verdictScene{s}.draw(f)
		return
	}
	places := Places(&f.Metrics, v)
	seats := v.TakenSeats()
	var mats [engine.MaxSeats]widget.Mat
	for i, seat := range seats {
		if !f.OnlyCard || seat == s.Game.Turn {
			mats[i] = s.mat(f, seat)
			mats[i].Draw(f, places.Of(seat))
		}
	}
	if f.OnlyCard {
		return
	}
	s.bar(f)
	var flights flight.Plan
	if f.Clock.During(sweep) {
		bar := f.Bar
		flights = flight.After(&v.Verdict, &places, layout.CutLeft(&bar, f.Px(underBellWidth)), f.Bar)
		flights.Progress = f.Clock.Progress(sweep)
		flights.Draw(f)
	}
	if pile := places.Of(s.Verdict.Seat).Pile; s.Verdict.Right && f.Lively() && !pile.Empty() {
		widget.Sparks(f, layout.Centre(pile), f.Px(64), widget.Part(flights.Progress, 0.55, 1))
	}
	for i, seat := range seats {
		mats[i].InFlight = float64(s.Verdict.Moved[seat-1]) * flights.Unsettled(seat)
		mats[i].DrawPile(f, places.Of(seat))
	}
}

func (s playScene) mat(f *widget.Frame, number int) widget.Mat {
	seat := &s.Seats[number-1]
	mat := widget.Mat{
		Player: f.Player(number).Feeling(s.mood(f, number)), Card: seat.Top, Pile: seat.Draw, Stack: seat.Up, HeadStart: seat.HeadStart,
		HasTurn: s.Game.Turn == number, Out: seat.Out, Locked: seat.Locked, Faulty: seat.Fault != "",
		Introduce: s.Game.Opening, WinBack: seat.Draw+seat.Up == 0 && !seat.Out && !seat.Locked,
	}
	if mat.HasTurn && s.Game.Incoming.Count > 0 {
		mat.Card = s.Game.Incoming
	}
	if s.Rules.Sprint {
		return widget.Mat{Player: mat.Player, Card: mat.Card, Stack: mat.Stack, HasTurn: mat.HasTurn, OnlyStack: true}
	}
	waiting := f.Clock.During(s.Game.Waiting)
	switch {
	case s.notice.Seat == number:
		mat.PileIcon = widget.NoticeIcons[s.notice.Why]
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

// mood is how a computer player looks. It depends only on past verdicts, so that no face gives a five away.
func (s playScene) mood(f *widget.Frame, seat int) art.Mood {
	v := &s.Verdict
	switch {
	case s.Seats[seat-1].Out:
		return art.Sad
	case !f.Player(seat).Computer() || !v.Bells[seat-1].Rang || !f.Clock.During(viewdata.Span{From: v.Shown.From, To: v.Shown.To + moodTime}):
		return art.Watchful
	case v.Right && v.Seat == seat:
		return art.Glad
	}
	return art.Sad
}
