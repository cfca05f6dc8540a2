package play

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/clock"
	"halligalli/display/internal/goal"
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
	if !viewdata.IsSeat(v.Seat) || end <= v.Shown.From {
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
type verdictScene struct{ playScene }

func (s verdictScene) draw(f *widget.Frame) {
	v := &s.Verdict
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
	shown := s.goal.Closest(v.Tops)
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
func (s verdictScene) player(f *widget.Frame) widget.Player {
	if s.Verdict.Right {
		return f.Player(s.Verdict.Seat).Feeling(art.Glad)
	}
	return f.Player(s.Verdict.Seat).Feeling(art.Sad)
}

// reaction shows the ringer's face, which hops after a right ring and sways after a wrong one.
// A guest has no face, and gets a tick or a cross.
func (s verdictScene) reaction(f *widget.Frame, box image.Rectangle) {
	face := s.player(f).Animal
	if face == 0 {
		widget.TickOrCross(f, s.Verdict.Right, box)
		return
	}
	swing := widget.Scale(f.Px(8), widget.Hops(f.Motion(s.Verdict.Shown.From, 700*time.Millisecond), 2))
	if s.Verdict.Right {
		widget.Icon(f, face, box.Sub(image.Pt(0, swing)), 0)
	} else {
		widget.Icon(f, face, box.Sub(image.Pt(swing/2, 0)), 0)
	}
}

// explanation shows the sum, the ringer and the other players, one below the other.
func (s verdictScene) explanation(f *widget.Frame, box image.Rectangle, shown goal.Evidence) {
	line, ringer := f.Px(46), f.Px(38)
	if !f.Flat {
		line, ringer = f.Px(56), f.Px(46)
	}
	widget.Pill(f, layout.CutTop(&box, min(line, box.Dy()*2/5)), f.Px(26), palette.Paper, func(r *widget.Row) {
		s.goal.Write(r, shown)
		r.Ruling(s.Verdict.Right)
	})
	layout.CutTop(&box, f.Px(3))
	s.ringer(f, layout.CutTop(&box, min(ringer, box.Dy()*3/5)))
	box = layout.Pad(box, 0, f.Px(1))
	if s.NotSaving != "" {
		widget.NotSaving(f, layout.CutLeft(&box, f.Px(notSavingSignWidth)))
	}
	// A ring that merely came too late needs no notice, because the verdict explains it.
	why := s.notice.Why
	cameTooLate := why == viewdata.NoCardYet || why == viewdata.JustCovered || why == viewdata.AlreadyPaid
	if s.notice.Seat != 0 && !cameTooLate {
		widget.Notice(f, s.notice, layout.Limit(box, f.Px(340), f.Px(36)))
		return
	}
	if s.Rules.Sprint {
		drawSprintProgress(f, &s.Sprint, box)
		return
	}
	if shown.Why != "" {
		f.Text(f.Words.Say(shown.Why), box, paint.Style{Size: f.Px(15), Color: palette.White, Wrap: true})
		return
	}
	s.footnotes(f, box)
}

// drawEvidence lines up the cards, each in its seat's colour, and returns the space that they take.
func drawEvidence(f *widget.Frame, box image.Rectangle, shown goal.Evidence) image.Rectangle {
	if shown.Count == 0 {
		return box
	}
	gap := f.Px(5)
	slots := shown.Count
	if slots == engine.MaxSeats-1 {
		// Five cards are drawn as small as six, because each size takes half a megabyte of sprites on a television.
		slots++
	}
	width := min(box.Dy(), f.Px(130), (box.Dx()+gap)/slots-gap)
	line := layout.Around(layout.Centre(box), (width+gap)*shown.Count-gap, min(box.Dy(), width*4/3))
	all := line
	for i, card := range shown.Cards {
		if card.Count > 0 {
			widget.FramedCard(f, layout.CutLeft(&line, width), card, palette.Seat(i+1))
			layout.CutLeft(&line, gap)
		}
	}
	return all
}

// ringer shows whose bell decided, how quick it was, and how many cards it won or cost.
func (s verdictScene) ringer(f *widget.Frame, box image.Rectangle) {
	v := &s.Verdict
	if s.Rules.Sprint {
		drawSprintRing(f, &s.Sprint, box, v)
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
		end := s.player(f).Draw(f, box, size, color)
		widget.Icon(f, art.Crown, crown.Add(image.Pt(end+f.Px(5)-crown.Min.X, 0)), 0)
		return
	}
	s.player(f).Draw(f, box, size, color)
}

// A footnote is one entry of the line below the ringer.
type footnote struct {
	kind footnoteKind
	seat int
}

type footnoteKind uint8

const (
	deadHeat footnoteKind = iota
	paid
	rangLate
	fromUnderBell
)

// footnotes says who was paid, how far behind the other bells were, and how many cards came from under the bell.
func (s verdictScene) footnotes(f *widget.Frame, box image.Rectangle) {
	notes := appendFootnotes(make([]footnote, 0, engine.MaxSeats+2), &s.Verdict)
	hasRoomForWords := len(notes) <= 4
	lines := 1
	if f.Narrow && len(notes) > 3 {
		lines = 2
	}
	for line := range lines {
		widget.InRow(f, layout.Cell(box, 1, lines, line), f.Px(13), paint.Centre, func(r *widget.Row) {
			for i, note := range notes[len(notes)*line/lines : len(notes)*(line+1)/lines] {
				if i > 0 {
					r.Space()
				}
				s.addFootnote(f, r, note, hasRoomForWords)
			}
		})
	}
}

func appendFootnotes(notes []footnote, v *viewdata.Verdict) []footnote {
	if v.DeadHeat {
		notes = append(notes, footnote{kind: deadHeat})
	}
	late := v.AppendOtherRingers(make([]int, 0, engine.MaxSeats))
	for i, moved := range v.Moved {
		if moved > 0 && i+1 != v.Seat {
			notes = append(notes, footnote{paid, i + 1})
			late = late[:min(len(late), 1)] // payments leave room only for the closest bell
		}
	}
	for _, seat := range late {
		notes = append(notes, footnote{rangLate, seat})
	}
	if v.ToBell < 0 {
		notes = append(notes, footnote{kind: fromUnderBell})
	}
	return notes
}

func (s verdictScene) addFootnote(f *widget.Frame, r *widget.Row, note footnote, withWords bool) {
	v := &s.Verdict
	switch note.kind {
	case deadHeat:
		r.Icon(art.Dice, palette.Gold)
		if withWords {
			r.Text(f.Words.Say("race.dead-heat"), palette.White)
		}
	case paid:
		r.Badge(note.seat)
		r.Moved(v.Moved[note.seat-1], palette.White)
	case rangLate:
		addBehind(f, v, r, note.seat, palette.White)
	case fromUnderBell:
		r.Picture(art.Bell)
		r.Icon(art.Arrow, palette.White)
		r.Text(f.Words.Number(-v.ToBell), palette.White)
		r.Icon(art.Cards, palette.White)
	}
}
