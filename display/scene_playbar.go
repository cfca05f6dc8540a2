package display

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// bar draws the bottom of the screen: signs at the left, the counting aid at the right, and one message between.
func (s playScene) bar(f *widget.Frame) {
	f.Plate(f.Bar, 0, palette.Night)
	box := f.Bar.Inset(f.Px(3))
	if s.notSaving {
		widget.NotSaving(f, layout.CutLeft(&box, f.Px(notSavingSignWidth)))
		layout.CutLeft(&box, f.Px(3))
	}
	if (s.game.Aid || s.game.Demo) && !s.game.Opening {
		box = s.goal.aid(f, box, s.seats.tops(), s.seats.players())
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
	return s.notice.Seat != 0 || s.game.Spoiled || s.game.Nudge ||
		f.Clock.During(s.game.Waiting) || f.Clock.During(s.stillThere.span) || f.Clock.During(s.game.LastChance)
}

// message shows the most important of the messages that apply.
func (s playScene) message(f *widget.Frame, box image.Rectangle) {
	game, turn := s.game, s.game.Turn
	if !isSeat(turn) {
		turn = 0
	}
	switch {
	case f.Clock.During(game.Waiting):
		s.waiting(f, box)
	case s.notice.Seat != 0:
		drawNotice(f, s.notice, box)
	case f.Clock.During(s.stillThere.span):
		s.stillThere.draw(f, box)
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
	case s.sprint != nil:
		drawSprintStatus(f, s.sprint, box)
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

// opening shows the goal as a picture, and also in words if there is room.
func (s playScene) opening(f *widget.Frame, box image.Rectangle) {
	if box.Dx() >= f.Px(245) {
		motto := layout.CutRight(&box, max(box.Dx()*2/5, f.Px(125)))
		f.Text(f.Words.Say(s.goal.phrases().motto), motto, paint.Style{Size: f.Px(13), Color: palette.Gold, Wrap: true})
	}
	drawGoal(f, box, s.goal)
}

// whoseTurn names the player who flips next. It also says how to pause, if there is room.
func (s playScene) whoseTurn(f *widget.Frame, box image.Rectangle) {
	if box.Dx() >= f.Px(290) {
		hint := layout.CutRight(&box, f.Px(130))
		how := "play.how-to-pause"
		if s.game.OneBellPauses {
			how = "play.how-to-pause-alone"
		}
		widget.Icon(f, art.Pause, layout.CutLeft(&hint, f.Px(22)).Inset(f.Px(3)), palette.Mist)
		f.Text(f.Words.Say(how), hint, paint.Style{Size: f.Px(10), Color: palette.Mist, Align: paint.Left, Wrap: true})
	}
	if box.Dx() < f.Px(120) {
		widget.InRow(f, box, f.Px(14), paint.Centre, func(r *widget.Row) {
			r.Icon(art.Arrow, palette.Mist)
			r.Badge(s.game.Turn)
		})
		return
	}
	start := f.Mark()
	widget.Icon(f, art.Arrow, layout.CutLeft(&box, f.Px(28)).Inset(f.Px(4)), palette.Mist)
	end := s.seats.player(s.game.Turn).Draw(f, box, f.Px(15), palette.Night)
	f.Shift(start, image.Pt((box.Max.X-end)/2, 0))
}

// waiting explains why a ring has no verdict yet: it shows whose head start is still running, and for how long.
func (s playScene) waiting(f *widget.Frame, box image.Rectangle) {
	widget.Timer(f, layout.CutBottom(&box, f.Px(6)), s.game.Waiting, palette.Gold)
	widget.InRow(f, box, f.Px(14), paint.Centre, func(r *widget.Row) {
		r.Icon(art.Bolt, palette.Gold)
		r.Text(f.Words.Say("play.head-start"), palette.Gold)
		for i := range s.seats {
			if s.seats[i].Awaited {
				r.Badge(i + 1)
			}
		}
	})
}

// signs draws the time limit, the cards under the bell, the last bell and the booked seats at the left end of the
// bar, and cuts that end off.
func (s playScene) signs(f *widget.Frame, bar *image.Rectangle) {
	game := s.game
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
	for i := range s.seats {
		if seat := &s.seats[i]; seat.Player == "" && (seat.Booked || seat.Fault != "") {
			empty = append(empty, i+1)
		}
	}
	if len(empty) > 0 {
		s.emptySeats(f, layout.CutLeft(bar, f.Px(max(44, 14*len(empty)))), empty)
		layout.CutLeft(bar, f.Px(3))
	}
}

const underBellWidth = 58

// emptySeats shows seats without a player that are booked for the next game or have a faulty button.
func (s playScene) emptySeats(f *widget.Frame, box image.Rectangle, seats []int) {
	widget.InRow(f, layout.CutTop(&box, box.Dy()*3/5), f.Px(10), paint.Centre, func(r *widget.Row) {
		for _, seat := range seats {
			r.Badge(seat)
		}
	})
	for _, seat := range seats {
		if s.seats[seat-1].Fault != "" {
			widget.Icon(f, art.Warning, box, 0)
			return
		}
	}
	f.Text(f.Words.Say("play.soon"), box, paint.Style{Size: f.Px(9), Color: palette.Mist})
}

// tip shows the tips one after another, each with its rebus if there is room.
func (s playScene) tip(f *widget.Frame, box image.Rectangle) {
	span := s.game.Tips
	timePerTip := (span.To-span.From-1)/time.Duration(tipCount(s.rules)) + 1
	tips := s.goal.phrases().tips
	shown := bellLockTip
	if i := f.Clock.Ticks(span.From, timePerTip); i < len(tips) {
		shown = tips[i]
	}
	f.Plate(box, f.Px(8), palette.Panel)
	box = layout.Pad(box, f.Px(3), 0)
	if box.Dx() >= f.Px(380) {
		widget.Icon(f, art.Bulb, layout.CutLeft(&box, f.Px(24)), palette.Gold)
	}
	if box.Dx() >= f.Px(270) {
		widget.InRow(f, layout.CutLeft(&box, f.Px(96)), f.Px(15), paint.Centre, func(r *widget.Row) { shown.picture.add(r, palette.White) })
	}
	f.Text(f.Words.Say(shown.phrase), layout.Pad(box, f.Px(3), 0), paint.Style{Size: f.Px(13), Color: palette.White, Wrap: true})
}

// tipCount is how many tips a game shows.
func tipCount(rules *engine.Rules) int {
	count := len(goalOf(rules).phrases().tips)
	if rules.BellLock {
		count++
	}
	return count
}

// bellLockTip follows the goal's tips in a duel.
var bellLockTip = tip{"tip.bell-lock", rebus("bl")}

// justWon reports whether no card has been flipped since a right ring.
func (s playScene) justWon() bool {
	return s.verdict.Right && isSeat(s.verdict.Seat) && s.seats.tops() == engine.Tops{}
}

// winningTime shows the winner's reaction and how far the runner-up was behind.
func (s playScene) winningTime(f *widget.Frame, box image.Rectangle) {
	verdict := s.verdict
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
