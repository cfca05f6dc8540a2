package play

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// bar draws the bottom of the screen: signs at the left, the counting aid at the right, and one message between.
func (s playScene) bar(f *widget.Frame) {
	box := widget.EmptyBar(f).Inset(f.Px(3))
	if s.NotSaving != "" {
		widget.NotSaving(f, layout.CutLeft(&box, f.Px(notSavingSignWidth)))
		layout.CutLeft(&box, f.Px(3))
	}
	if (s.Game.Aid || s.Game.Demo) && !s.Game.Opening {
		box = s.goal.Aid(f, box, s.tops(), len(s.TakenSeats()))
	}
	start := f.Mark()
	withoutSigns := box
	s.signs(f, &box)
	if s.hasUrgentMessage(f) && box.Dx() < f.Px(220) {
		// A small screen drops the signs to make room for the message.
		f.Rewind(start)
		box = withoutSigns
	}
	s.message(f, box)
}

// hasUrgentMessage reports whether the message asks the players for something, or answers a press.
func (s playScene) hasUrgentMessage(f *widget.Frame) bool {
	return s.notice.Seat != 0 || s.Game.Spoiled || s.Game.Nudge ||
		f.Clock.During(s.Game.Waiting) || f.Clock.During(s.StillThere) || f.Clock.During(s.Game.LastChance)
}

// message shows the most important of the messages that apply.
func (s playScene) message(f *widget.Frame, box image.Rectangle) {
	game, turn := &s.Game, s.Game.Turn
	if !viewdata.IsSeat(turn) {
		turn = 0
	}
	switch {
	case f.Clock.During(game.Waiting):
		s.waiting(f, box)
	case s.notice.Seat != 0:
		widget.Notice(f, s.notice, box)
	case f.Clock.During(s.StillThere):
		s.askStillThere(f, box)
	case f.Clock.During(game.LastChance):
		widget.Alert{Seat: turn, Icon: art.Bell, Text: f.Words.Say("play.last-chance"), Color: palette.Bad, Countdown: game.LastChance}.Draw(f, box)
	case game.Nudge:
		widget.Alert{Seat: turn, Icon: art.Cards, Text: f.Words.Say("play.nudge"), Color: palette.White}.Draw(f, box)
	case game.Spoiled:
		widget.Alert{Icon: art.Pause, Text: f.Words.Say("play.spoiled"), Color: palette.Gold}.Draw(f, box)
	case game.Demo:
		widget.Alert{Icon: art.Bell, Text: f.Words.Say("play.demo-ring"), Color: palette.Panel}.Draw(f, box)
	case game.Opening:
		s.opening(f, box)
	case s.Rules.Sprint:
		drawSprintStatus(f, &s.Sprint, box)
	case game.LastBell:
		f.Text(f.Words.Say("play.last-bell"), box, paint.Style{Size: f.Px(13), Color: palette.Gold, Wrap: true})
	case f.Clock.During(game.Tips):
		s.tip(f, box)
	case s.justWon():
		s.winningTime(f, box)
	case turn != 0:
		s.whoseTurn(f, box)
	}
}

func (s playScene) tops() (tops engine.Tops) {
	for i := range s.Seats {
		tops[i] = s.Seats[i].Top
	}
	return tops
}

// askStillThere asks whether anybody is playing. At a kiosk, only a seated player's bell counts as an answer.
func (s playScene) askStillThere(f *widget.Frame, box image.Rectangle) {
	question := "play.still-there"
	if s.Kiosk {
		question = "play.still-there-seated"
	}
	widget.Alert{Icon: art.Bell, Text: f.Words.Say(question), Color: palette.Gold, Countdown: s.StillThere}.Draw(f, box)
}

// opening shows the goal as a picture, and also in words if there is room.
func (s playScene) opening(f *widget.Frame, box image.Rectangle) {
	if box.Dx() >= f.Px(245) {
		motto := layout.CutRight(&box, max(box.Dx()*2/5, f.Px(125)))
		f.Text(f.Words.Say(s.goal.Motto), motto, paint.Style{Size: f.Px(13), Color: palette.Gold, Wrap: true})
	}
	s.goal.Draw(f, box)
}

// whoseTurn names the player who flips next. It also says how to pause, if there is room.
func (s playScene) whoseTurn(f *widget.Frame, box image.Rectangle) {
	if box.Dx() >= f.Px(290) {
		hint := layout.CutRight(&box, f.Px(130))
		how := "play.how-to-pause"
		if s.Game.OneBellPauses {
			how = "play.how-to-pause-alone"
		}
		widget.Icon(f, art.Pause, layout.CutLeft(&hint, f.Px(22)).Inset(f.Px(3)), palette.Mist)
		f.Text(f.Words.Say(how), hint, paint.Style{Size: f.Px(10), Color: palette.Mist, Align: paint.Left, Wrap: true})
	}
	if box.Dx() < f.Px(120) {
		widget.InRow(f, box, f.Px(14), paint.Centre, func(r *widget.Row) {
			r.Icon(art.Arrow, palette.Mist)
			r.Badge(s.Game.Turn)
		})
		return
	}
	start := f.Mark()
	widget.Icon(f, art.Arrow, layout.CutLeft(&box, f.Px(28)).Inset(f.Px(4)), palette.Mist)
	end := f.Player(s.Game.Turn).Draw(f, box, f.Px(15), palette.Night)
	f.Shift(start, image.Pt((box.Max.X-end)/2, 0))
}

// waiting explains why a ring has no verdict yet: it shows whose head start is still running, and for how long.
func (s playScene) waiting(f *widget.Frame, box image.Rectangle) {
	widget.Timer(f, layout.CutBottom(&box, f.Px(6)), s.Game.Waiting, palette.Gold)
	widget.InRow(f, box, f.Px(14), paint.Centre, func(r *widget.Row) {
		r.Icon(art.Bolt, palette.Gold)
		r.Text(f.Words.Say("play.head-start"), palette.Gold)
		for i := range s.Seats {
			if s.Seats[i].Awaited {
				r.Badge(i + 1)
			}
		}
	})
}

// signs draws the time limit, the cards under the bell, the last bell and the booked seats at the left end of the
// bar, and cuts that end off.
func (s playScene) signs(f *widget.Frame, bar *image.Rectangle) {
	game := &s.Game
	if game.Limit != (viewdata.Span{}) {
		widget.TimeLeft(f, layout.CutLeft(bar, f.Px(62)), game.Limit)
		layout.CutLeft(bar, f.Px(3))
	}
	if game.UnderBell > 0 {
		widget.UnderBell(f, layout.CutLeft(bar, f.Px(underBellWidth)), game.UnderBell)
		layout.CutLeft(bar, f.Px(3))
	}
	if game.LastBell {
		widget.RoundIcon(f, art.Flag, layout.CutLeft(bar, f.Px(32)), palette.Gold)
		layout.CutLeft(bar, f.Px(3))
	}
	empty := make([]int, 0, engine.MaxSeats)
	for i := range s.Seats {
		if seat := &s.Seats[i]; seat.Player == viewdata.Nobody && (seat.Booked || seat.Fault != "") {
			empty = append(empty, i+1)
		}
	}
	if len(empty) > 0 {
		s.emptySeats(f, layout.CutLeft(bar, f.Px(max(44, 14*len(empty)))), empty)
		layout.CutLeft(bar, f.Px(3))
	}
}

// The widths of the signs for the cards under the bell, and for a failure to save.
const underBellWidth, notSavingSignWidth = 58, 28

// emptySeats shows seats without a player that are booked for the next game or have a faulty button.
func (s playScene) emptySeats(f *widget.Frame, box image.Rectangle, seats []int) {
	widget.InRow(f, layout.CutTop(&box, box.Dy()*3/5), f.Px(10), paint.Centre, func(r *widget.Row) {
		for _, seat := range seats {
			r.Badge(seat)
		}
	})
	for _, seat := range seats {
		if s.Seats[seat-1].Fault != "" {
			widget.Icon(f, art.Warning, box, 0)
			return
		}
	}
	f.Text(f.Words.Say("play.soon"), box, paint.Style{Size: f.Px(9), Color: palette.Mist})
}

// tip shows the tips one after another.
func (s playScene) tip(f *widget.Frame, box image.Rectangle) {
	span := s.Game.Tips
	timePerTip := (span.To-span.From-1)/time.Duration(goal.TipCount(&s.Rules)) + 1
	s.goal.DrawTip(f, box, f.Clock.Ticks(span.From, timePerTip))
}

// justWon reports whether no card has been flipped since a right ring.
func (s playScene) justWon() bool {
	return s.Verdict.Right && viewdata.IsSeat(s.Verdict.Seat) && s.tops() == engine.Tops{}
}

// winningTime shows the winner's reaction and how far the runner-up was behind.
func (s playScene) winningTime(f *widget.Frame, box image.Rectangle) {
	verdict := &s.Verdict
	late := verdict.AppendOtherRingers(make([]int, 0, engine.MaxSeats))
	widget.InRow(f, box, f.Px(14), paint.Centre, func(r *widget.Row) {
		r.Badge(verdict.Seat)
		r.Text(f.Words.Duration(verdict.Bells[verdict.Seat-1].After), palette.White)
		if len(late) > 0 {
			r.Space()
			addBehind(f, verdict, r, late[0], palette.Mist)
		}
	})
}
