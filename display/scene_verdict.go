package display

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/clock"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

const (
	// clearBefore is how long before the end of Verdict.Shown the screen shows the mats again, with nothing on top.
	clearBefore = 160 * time.Millisecond
	sweepTime   = 11 * clock.FrameTime
)

// phases divides Shown into the explanation, which covers the screen, and the sweep of the cards.
func phases(v *viewdata.Verdict) (explain, sweep viewdata.Span) {
	end := v.Shown.To - clearBefore
	if !isSeat(v.Seat) || end <= v.Shown.From {
		return viewdata.Span{}, viewdata.Span{}
	}
	middle := end - min(sweepTime, (end-v.Shown.From)/3)
	return viewdata.Span{From: v.Shown.From, To: middle}, viewdata.Span{From: middle, To: end}
}

// addBehind writes how far a seat's bell was behind.
func addBehind(f *widget.Frame, v *viewdata.Verdict, r *widget.Row, seat int, c palette.Color) {
	r.Badge(seat)
	r.Text(f.Words.Margin(v.Bells[seat-1].Behind), c)
}

// verdictScene covers the screen after a ring. It shows the cards that decided, and the explanation below them.
// A flat screen repeats the explanation upside down for its far side.
type verdictScene struct {
	verdict   *viewdata.Verdict
	seats     *seats
	goal      goal
	notice    viewdata.Notice
	notSaving bool
	// sprint is nil in a game with opponents.
	sprint *viewdata.Sprint
}

func (s verdictScene) draw(f *widget.Frame) {
	v := s.verdict
	f.Urgent = f.Whole().Add(f.Margin)
	background, shine := palette.Wine, palette.Bad
	if v.Right {
		background, shine = palette.Forest, palette.Good
	}
	f.Plate(f.Screen, 0, background)
	f.Rays(f.Screen, layout.Centre(f.Screen), background.Mix(shine, 70))

	middle := layout.Pad(f.Screen, f.Px(6), f.Px(2))
	height := f.Px(112)
	if f.Narrow {
		height = min(f.Px(150), middle.Dy()*3/8)
	}
	if f.Flat {
		layout.CutTop(&middle, height)
	} else {
		height = height * 5 / 4
	}
	half := layout.CutBottom(&middle, height)
	shown := s.goal.closest(v.Tops)
	middle = layout.Pad(middle, 0, f.Px(4))
	cards := drawEvidence(f, middle, shown)

	start := f.Mark()
	size := min(middle.Dy()*9/10, f.Px(80))
	beside := cards.Min.X - middle.Min.X
	if beside > size+f.Px(12) {
		widget.TickOrCross(f, v.Right, layout.Around(image.Pt(middle.Min.X+beside/2, layout.Centre(middle).Y), size, size))
		if !f.Flat {
			s.reaction(f, layout.Around(image.Pt(middle.Max.X-beside/2, layout.Centre(middle).Y), size, size))
		}
	}
	s.explanation(f, half, shown)
	if f.Flat {
		f.RepeatRotated(start, f.Screen)
	}
}

// player is the ringer, in the mood that the verdict gives.
func (s verdictScene) player() widget.Player {
	if s.verdict.Right {
		return s.seats.player(s.verdict.Seat).Feeling(art.Glad)
	}
	return s.seats.player(s.verdict.Seat).Feeling(art.Sad)
}

// reaction shows the ringer's face, which hops for joy or sways. A guest has no face, and gets the verdict's sign.
func (s verdictScene) reaction(f *widget.Frame, box image.Rectangle) {
	face := s.player().Animal
	if face == 0 {
		widget.TickOrCross(f, s.verdict.Right, box)
		return
	}
	swing := widget.Scale(f.Px(8), widget.Hops(f.Motion(s.verdict.Shown.From, 700*time.Millisecond), 2))
	if s.verdict.Right {
		widget.Icon(f, face, box.Sub(image.Pt(0, swing)), 0)
	} else {
		widget.Icon(f, face, box.Sub(image.Pt(swing/2, 0)), 0)
	}
}

// explanation shows the sum, the ringer and the other players, one below the other.
func (s verdictScene) explanation(f *widget.Frame, box image.Rectangle, shown evidence) {
	line, ringer := f.Px(46), f.Px(38)
	if !f.Flat {
		line, ringer = f.Px(56), f.Px(46)
	}
	widget.Pill(f, layout.CutTop(&box, min(line, box.Dy()*2/5)), f.Px(26), palette.Paper, func(r *widget.Row) {
		s.goal.write(r, shown)
		r.Ruling(s.verdict.Right)
	})
	layout.CutTop(&box, f.Px(3))
	s.ringer(f, layout.CutTop(&box, min(ringer, box.Dy()*3/5)))
	box = layout.Pad(box, 0, f.Px(1))
	if s.notSaving {
		widget.NotSaving(f, layout.CutLeft(&box, f.Px(notSavingSignWidth)))
	}
	// A ring that merely came too late needs no notice, because the verdict explains it.
	why := s.notice.Why
	cameTooLate := why == viewdata.NoCardYet || why == viewdata.JustCovered || why == viewdata.AlreadyPaid
	if s.notice.Seat != 0 && !cameTooLate {
		drawNotice(f, s.notice, layout.Limit(box, f.Px(340), f.Px(36)))
		return
	}
	if s.sprint != nil {
		drawSprintProgress(f, s.sprint, box)
		return
	}
	if shown.why != "" {
		f.Text(f.Words.Say(shown.why), box, paint.Style{Size: f.Px(15), Color: palette.White, Wrap: true})
		return
	}
	s.others(f, box)
}

// drawEvidence lines up the cards, each in its seat's colour, and returns the space that they take.
func drawEvidence(f *widget.Frame, box image.Rectangle, shown evidence) image.Rectangle {
	if shown.count == 0 {
		return box
	}
	gap := f.Px(5)
	slots := shown.count
	if slots == engine.MaxSeats-1 {
		slots++ // each size of card takes half a megabyte of sprites on a television
	}
	width := min(box.Dy(), f.Px(130), (box.Dx()+gap)/slots-gap)
	line := layout.Around(layout.Centre(box), (width+gap)*shown.count-gap, min(box.Dy(), width*4/3))
	all := line
	for i, card := range shown.cards {
		if card.Count > 0 {
			widget.FramedCard(f, layout.CutLeft(&line, width), card, palette.Seat(i+1))
			layout.CutLeft(&line, gap)
		}
	}
	return all
}

// ringer shows whose bell decided, how quick it was, and how many cards it won or cost.
func (s verdictScene) ringer(f *widget.Frame, box image.Rectangle) {
	v := s.verdict
	if s.sprint != nil {
		drawSprintRing(f, s.sprint, box, v)
		return
	}
	color := palette.Seat(v.Seat)
	size := f.Px(16)
	box = layout.LimitWidth(box, f.Px(440))
	f.Plate(box, box.Dy(), palette.White)
	box = box.Inset(f.Px(2))
	f.Plate(box, box.Dy(), color)
	box = box.Inset(f.Px(2))
	layout.CutRight(&box, f.Px(10))
	facts := widget.InRow(f, layout.RightPart(box, box.Dx()*11/20), size, paint.Right, func(r *widget.Row) {
		if bell := v.Bells[v.Seat-1]; bell.Rang {
			r.Icon(art.Watch, color.Ink())
			r.Text(f.Words.Duration(bell.After), color.Ink())
			if bell.HeadStart > 0 {
				r.HeadStart(bell.HeadStart, color.Ink())
			}
		}
		switch moved := v.Moved[v.Seat-1]; {
		case v.ToBell > 0:
			r.Space()
			r.Moved(-v.ToBell, color.Ink())
			r.Icon(art.Arrow, color.Ink())
			r.Picture(art.Bell)
		case moved != 0:
			r.Space()
			r.Moved(moved, color.Ink())
		}
	})
	layout.CutRight(&box, facts.Dx()+f.Px(8))
	if v.Right && !f.Narrow {
		crown := layout.CutRight(&box, box.Dy())
		end := s.player().Draw(f, box, size, color)
		widget.Icon(f, art.Crown, crown.Add(image.Pt(end+f.Px(5)-crown.Min.X, 0)), 0)
		return
	}
	s.player().Draw(f, box, size, color)
}

// others says who was paid, how far behind the other bells were, and how many cards came from under the bell.
func (s verdictScene) others(f *widget.Frame, box image.Rectangle) {
	v := s.verdict
	payees := make([]int, 0, engine.MaxSeats)
	for i, moved := range v.Moved {
		if moved > 0 && i+1 != v.Seat {
			payees = append(payees, i+1)
		}
	}
	late := v.AppendOtherRingers(make([]int, 0, engine.MaxSeats))
	if len(payees) > 0 {
		late = late[:min(len(late), 1)]
	}
	// Entry -1 is the dead heat. The payees follow from 0, then the late bells, and then the cards from under the bell.
	ringers := len(payees) + len(late)
	first, end := 0, ringers+oneIf(v.ToBell < 0)
	if v.DeadHeat {
		first = -1
	}
	lines := 1
	if f.Narrow && end-first > 3 {
		lines = 2
	}
	for line := range lines {
		widget.InRow(f, layout.Cell(box, 1, lines, line), f.Px(13), paint.Centre, func(r *widget.Row) {
			from := first + (end-first)*line/lines
			to := first + (end-first)*(line+1)/lines
			for i := from; i < to; i++ {
				if i > from {
					r.Space()
				}
				switch {
				case i < 0:
					r.Icon(art.Dice, palette.Gold)
					if end <= 3 {
						r.Text(f.Words.Say("race.dead-heat"), palette.White)
					}
				case i < len(payees):
					r.Badge(payees[i])
					r.Moved(v.Moved[payees[i]-1], palette.White)
				case i < ringers:
					addBehind(f, v, r, late[i-len(payees)], palette.White)
				default:
					r.Picture(art.Bell)
					r.Icon(art.Arrow, palette.White)
					r.Text(f.Words.Number(-v.ToBell), palette.White)
					r.Icon(art.Cards, palette.White)
				}
			}
		})
	}
}
