package result

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// A finisher is a player at the end of a game.
type finisher struct {
	widget.Player
	seat *viewdata.Seat
	// award is the title of the player's award, or empty if they have none. Not every award has a value.
	award, awardValue string
}

func newFinisher(f *widget.Frame, player widget.Player, seat *viewdata.Seat) finisher {
	mood := art.Sad
	if seat.Winner {
		mood = art.Glad
	}
	p := finisher{Player: player.Feeling(mood), seat: seat, award: f.Words.Word("award", string(seat.Award.Kind))}
	switch {
	case seat.Award.Time >= time.Microsecond:
		p.awardValue = f.Words.Duration(seat.Award.Time)
	case seat.Award.Time > 0:
		p.awardValue = f.Words.Say("race.tied")
	case seat.Award.Count > 0:
		p.awardValue = f.Words.Number(seat.Award.Count)
	}
	return p
}

var awardIcons = map[viewdata.AwardKind]art.ID{
	viewdata.QuickestRing: art.Watch, viewdata.ClosestCall: art.Flag, viewdata.BestComeback: art.Rise,
	viewdata.BiggestHaul: art.Cards, viewdata.LongestRun: art.Flame, viewdata.NoMistakes: art.Check,
	viewdata.SoClose: art.Heart, viewdata.FirstFive: art.Balloon, viewdata.TookTheLead: art.Up,
	viewdata.RightRings: art.Star, viewdata.SharpEyes: art.Eye, viewdata.LuckyHand: art.Dice,
}

func (p finisher) background() palette.Color {
	if p.seat.Winner {
		return palette.Paper
	}
	return palette.Night
}

// drawTile stacks the player above their award.
func (p finisher) drawTile(f *widget.Frame, box image.Rectangle, awarded float64) {
	ink := p.background().Ink()
	box = widget.Block(f, box, f.Px(10), p.background()).Inset(f.Px(3))
	height := box.Dy()
	head := layout.CutTop(&box, height*31/100)
	if p.award == "" {
		// The face takes most of the award's room.
		head = head.Union(layout.CutTop(&box, height*36/100))
	}
	tab := layout.CutLeft(&head, min(f.Px(28), head.Dx()/3))
	layout.CutRight(&head, max(0, min(tab.Dx(), head.Dx()-head.Dy())))
	drawPlace(f, p.seat.Place, layout.CutTop(&tab, min(tab.Dx(), tab.Dy())))
	p.DrawFace(f, head)
	p.DrawName(f, layout.CutTop(&box, height*14/100), paint.Style{Size: min(f.Px(13), height/10), Color: ink})
	p.drawCounts(f, layout.CutTop(&box, height*13/100), paint.Centre)
	if p.award == "" || awarded == 0 {
		return
	}
	layout.CutTop(&box, f.Px(2))
	f.Plate(box, f.Px(8), palette.Panel)
	box = layout.Pad(box, f.Px(2), f.Px(1))
	widget.InRow(f, layout.CutTop(&box, box.Dy()/2), f.Px(13), paint.Centre, func(row *widget.Row) {
		p.drawMedal(f, row.Square(22), awarded)
		if p.awardValue != "" {
			row.Text(p.awardValue, palette.White)
		}
	})
	f.Text(p.award, box, paint.Style{Size: f.Px(11), Color: palette.Gold, Wrap: true})
}

// drawLine puts the player beside their award. If the line is too low for both, the award replaces the name.
func (p finisher) drawLine(f *widget.Frame, box image.Rectangle, awarded float64) {
	style := paint.Style{Size: f.Px(14), Color: p.background().Ink(), Align: paint.Left}
	f.Plate(box, f.Px(8), p.background())
	box = layout.Pad(box, f.Px(3), f.Px(1))
	drawPlace(f, p.seat.Place, layout.LimitHeight(layout.CutLeft(&box, f.Px(22)), f.Px(22)))
	layout.CutLeft(&box, f.Px(3))
	face := layout.CutLeft(&box, min(box.Dy(), f.Px(42)))
	layout.CutLeft(&box, f.Px(4))

	showsAward := p.award != "" && awarded > 0
	hasTwoLines := p.award != "" && box.Dy() >= f.Px(34)
	line := box
	if hasTwoLines {
		line = layout.CutTop(&box, box.Dy()/2)
		style.Size = min(style.Size, line.Dy()*2/3)
	}
	p.drawCounts(f, layout.CutRight(&line, f.Px(70)), paint.Right)
	layout.CutRight(&line, f.Px(2))
	if hasTwoLines || !showsAward {
		p.DrawFace(f, face)
		p.DrawName(f, line, style)
	} else {
		widget.Badge(f, p.Seat, face, palette.Seat(p.Seat))
	}
	if !hasTwoLines {
		box = line
	}
	if showsAward {
		p.drawMedal(f, layout.CutLeft(&box, min(box.Dy(), f.Px(20))), awarded)
		layout.CutLeft(&box, f.Px(3))
		style.Size = f.Px(11)
		style.Wrap = true
		f.Text(f.Words.Join(p.award, " ", p.awardValue), box, style)
	}
}

func (p finisher) drawCounts(f *widget.Frame, box image.Rectangle, align paint.Align) {
	ink := p.background().Ink()
	widget.InRow(f, box, f.Px(12), align, func(row *widget.Row) {
		if p.seat.Out {
			// Whatever is left on the stack counts for nothing.
			row.Icon(art.Cross, palette.Mist)
		} else {
			row.Icon(art.Cards, ink)
			row.Text(f.Words.Number(p.seat.Draw+p.seat.Up), ink)
		}
		row.Icon(art.Trophy, 0)
		row.Text(f.Words.Number(p.seat.Wins), ink)
	})
}

// drawMedal lets the medal spring up as progress runs.
func (p finisher) drawMedal(f *widget.Frame, box image.Rectangle, progress float64) {
	side := layout.Short(box)
	grown := widget.Scale(side, 0.7+0.3*widget.Spring(progress))
	widget.Sparks(f, layout.Centre(box), side*3/2, progress)
	widget.Disc(f, layout.Around(layout.Centre(box), grown, grown), palette.Gold)
	f.Art(awardIcons[p.seat.Award.Kind], layout.Centre(box), side*2/3, palette.Ink)
}

// placeColor is gold, silver or bronze for the first three places.
func placeColor(place int) palette.Color {
	metals := [...]palette.Color{1: palette.Gold, 2: palette.RGB(0xCFD8EA), 3: palette.RGB(0xE09A5A)}
	if place < 1 || place >= len(metals) {
		return palette.Slate
	}
	return metals[place]
}

// drawPlace uses a square, because a number on a disc stands for a seat.
func drawPlace(f *widget.Frame, place int, box image.Rectangle) {
	color := placeColor(place)
	f.Plate(box, box.Dx()/5, color)
	f.Text(placeText(f, place), box, paint.Style{Size: layout.Short(box) * 3 / 5, Color: color.Ink()})
}

// placeText is a place such as "2.", or a dash for 0.
func placeText(f *widget.Frame, place int) string {
	if place == 0 {
		return "–"
	}
	return f.Words.Counted("number.place", place)
}
