package display

import (
	"cmp"
	"image"
	"slices"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/ceremony"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// resultScene says who won a game and why, and shows each player's place and award.
type resultScene struct {
	seats      *seats
	tournament bool
	ended      engine.Reason
	offer      string
	// countdown runs while the bells are ignored.
	countdown viewdata.Span
}

func (s resultScene) draw(f *widget.Frame) {
	page := layout.Pad(f.Table, f.Px(6), f.Px(4))
	var offer image.Rectangle
	if s.offer != "" {
		offer = layout.CutBottom(&page, f.Px(38+10*oneIf(f.Narrow)))
		layout.CutBottom(&page, f.Px(3))
	}
	finishers := make([]ceremony.Finisher, 0, engine.MaxSeats)
	for i := range s.seats {
		if s.seats[i].Player != viewdata.Nobody {
			finishers = append(finishers, s.finisher(f, i+1))
		}
	}
	slices.SortStableFunc(finishers, func(a, b ceremony.Finisher) int { return a.Place - b.Place })
	why := ceremony.Reason{Icon: cmp.Or(endedIcons[s.ended], art.Cards), Text: f.Words.Word("ended", string(s.ended))}
	ceremony.Result(f, page, finishers, why)
	if s.offer != "" {
		drawOffer(f, layout.LimitWidth(offer, f.Px(464)))
	}
	s.bar(f)
}

func (s resultScene) finisher(f *widget.Frame, number int) ceremony.Finisher {
	seat := &s.seats[number-1]
	mood := art.Sad
	if seat.Winner {
		mood = art.Glad
	}
	look := awardLooks[seat.Award.Kind]
	award := ceremony.Award{Icon: look.icon, Title: f.Words.Say(look.phrase)}
	switch {
	case seat.Award.Time >= time.Microsecond:
		award.Value = f.Words.Duration(seat.Award.Time)
	case seat.Award.Time > 0:
		award.Value = f.Words.Say("race.tied")
	case seat.Award.Count > 0:
		award.Value = f.Words.Number(seat.Award.Count)
	}
	return ceremony.Finisher{
		Player: s.seats.player(number).Feeling(mood), Place: seat.Place, Cards: seat.Draw + seat.Up, Wins: seat.Wins,
		Winner: seat.Winner, Out: seat.Out, Award: award,
	}
}

var awardLooks = map[viewdata.AwardKind]struct {
	icon   art.ID
	phrase string
}{
	viewdata.QuickestRing: {art.Watch, "award.quickest"}, viewdata.ClosestCall: {art.Flag, "award.closest"}, viewdata.BestComeback: {art.Rise, "award.comeback"},
	viewdata.BiggestHaul: {art.Cards, "award.haul"}, viewdata.LongestRun: {art.Flame, "award.streak"}, viewdata.NoMistakes: {art.Check, "award.no-mistakes"},
	viewdata.SoClose: {art.Heart, "award.so-close"}, viewdata.FirstFive: {art.Balloon, "award.first"}, viewdata.TookTheLead: {art.Up, "award.led"},
	viewdata.RightRings: {art.Star, "award.right-rings"}, viewdata.SharpEyes: {art.Eye, "award.spotted"}, viewdata.LuckyHand: {art.Dice, "award.lucky"},
}

// endedIcons has a drawing for the endings that are not about who has cards.
var endedIcons = map[engine.Reason]art.ID{engine.ByTimeLimit: art.Hourglass, engine.ByLastBell: art.Flag, engine.ByChoice: art.Flag}

// drawOffer says what holding a bell would change.
func drawOffer(f *widget.Frame, box image.Rectangle) {
	f.Plate(box, f.Px(10), palette.Paper)
	box = layout.Pad(box, f.Px(5), f.Px(1))
	widget.Icon(f, art.Heart, layout.CutLeft(&box, f.Px(26)), palette.Bad)
	layout.CutLeft(&box, f.Px(4))
	f.Text(f.Words.Say("result.offer"), box, paint.Style{Size: f.Px(12), Color: palette.Ink, Wrap: true})
}

func (s resultScene) bar(f *widget.Frame) {
	if !f.Clock.During(s.countdown) {
		tapped, held := "bells.rematch", "menu.standings"
		if s.tournament {
			tapped = "bells.next"
		}
		if s.offer != "" {
			held = "result.fairer"
		}
		widget.Hints(f, widget.Tap(tapped), widget.Hold(held))
		return
	}
	widget.Applause(f, s.countdown)
}
