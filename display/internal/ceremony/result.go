// Package ceremony draws the moments that are worth cheering: a game's result, the finalists and the podium.
// Like a widget, it knows no View. It fills the Table of a Frame, and leaves the Bar to its caller.
package ceremony

import (
	"cmp"
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
)

const ms = time.Millisecond

// Finisher is a player at the end of a game.
type Finisher struct {
	widget.Player
	Place, Cards int
	// Wins counts the player's wins of the evening.
	Wins        int
	Winner, Out bool
	Award       Award
}

// Award is something to be proud of. The zero Award is none, and Value may be empty.
type Award struct {
	Icon         art.ID
	Title, Value string
}

// Reason is why a game has ended.
type Reason struct {
	Icon art.ID
	Text string
}

// minTileWidth is the number of pixels that a tile needs for the words of an award.
const minTileWidth = 70

// Result draws the background, and within page who has won and why, with everybody's place and award.
// The finishers are in the order of their places.
func Result(f *widget.Frame, page image.Rectangle, finishers []Finisher, why Reason) {
	count := max(1, len(finishers))
	hasTiles := !f.Narrow && page.Dx() >= count*minTileWidth
	columns, rows := 1, count
	bodyHeight := min(count*f.Px(54), page.Dy()*2/3)
	if hasTiles {
		columns, rows = count, 1
		bodyHeight = min(f.Px(180), page.Dy()*5/8)
	}
	body := layout.CutBottom(&page, bodyHeight)
	layout.CutBottom(&page, f.Px(4))
	reason := layout.CutBottom(&page, min(f.Px(24), page.Dy()/3))
	layout.CutBottom(&page, f.Px(2))
	drawWinners(f, layout.Limit(page, f.Px(370), f.Px(170)), finishers)
	if why.Text != "" {
		widget.Pill(f, reason, f.Px(12), palette.Night, func(row *widget.Row) {
			row.Icon(why.Icon, palette.Gold)
			row.Text(why.Text, palette.White)
		})
	}

	body = layout.LimitWidth(body, max(count, 2)*f.Px(160))
	for i, finisher := range finishers {
		// The last place comes in first, and the awards follow when all are there.
		delay := time.Duration(count-1-i) * 110 * ms
		entered := f.Entrance(delay, 380*ms)
		awarded := f.Entrance(900*ms+2*delay, 450*ms)
		if entered == 0 {
			continue
		}
		start := f.Mark()
		cell := layout.Pad(layout.Cell(body, columns, rows, i), f.Px(2), f.Px(1))
		if hasTiles {
			finisher.drawTile(f, cell, awarded)
		} else {
			finisher.drawLine(f, cell, awarded)
		}
		f.Shift(start, image.Pt(0, widget.Scale(f.Px(22), 1-widget.Spring(entered))))
	}
}

// drawWinners draws the background, and in box the trophy and who has won it.
func drawWinners(f *widget.Frame, box image.Rectangle, finishers []Finisher) {
	count := 0
	for count < len(finishers) && finishers[count].Winner {
		count++
	}
	winners := finishers[:count]
	background, face := palette.Cloth, art.Trophy
	if count == 1 {
		background, face = palette.Seat(winners[0].Seat), cmp.Or(winners[0].Animal, art.Trophy)
	}
	drawBackdrop(f, background, layout.Centre(box), 0)

	var sides [2]image.Rectangle
	if box.Dy()*5 > box.Dx()*2 {
		top := layout.CutTop(&box, box.Dy()*9/20)
		top = layout.LimitWidth(top, top.Dy()*9/4)
		sides = [...]image.Rectangle{layout.Cell(top, 2, 1, 0), layout.Cell(top, 2, 1, 1)}
	} else {
		side := min(box.Dy(), box.Dx()/5)
		sides = [...]image.Rectangle{layout.CutLeft(&box, side), layout.CutRight(&box, side)}
	}
	hop := widget.Hops(f.Entrance(0, 1500*ms), 3)
	for i, figure := range [...]art.ID{art.Trophy, face} {
		disc := widget.Disc(f, sides[i], palette.Night)
		widget.Icon(f, figure, disc.Inset(disc.Dx()/8).Sub(image.Pt(0, widget.Scale(disc.Dy()/8, hop))), 0)
	}
	box = layout.LimitHeight(box, f.Px(84))
	switch count {
	case 0:
		widget.Headline(f, f.Words.Say("result.game-over"), box, f.Px(30), palette.White)
	case 1:
		name := layout.CutTop(&box, box.Dy()*3/5)
		winners[0].DrawHeadline(f, name, min(f.Px(38), name.Dy()*2/3))
		widget.Headline(f, f.Words.Say("result.wins"), box, min(f.Px(19), box.Dy()*2/3), palette.White)
	default:
		widget.InRow(f, layout.CutBottom(&box, box.Dy()*2/5), f.Px(22), paint.Centre, func(row *widget.Row) {
			for _, winner := range winners {
				row.Badge(winner.Seat)
			}
		})
		widget.Headline(f, f.Words.Say("result.shared-win"), box, min(f.Px(30), box.Dy()*3/4), palette.Gold)
	}
}

// drawBackdrop fills the table with rays about a hub, and with confetti after that delay.
func drawBackdrop(f *widget.Frame, color palette.Color, hub image.Point, confettiDelay time.Duration) {
	f.Plate(f.Table, 0, color)
	f.Rays(f.Table, hub, color.Mix(palette.White, 36))
	widget.ConfettiAfter(f, confettiDelay)
}

func (p Finisher) background() palette.Color {
	if p.Winner {
		return palette.Paper
	}
	return palette.Night
}

// drawTile stacks the player above their award.
func (p Finisher) drawTile(f *widget.Frame, box image.Rectangle, awarded float64) {
	ink := p.background().Ink()
	box = widget.Block(f, box, f.Px(10), p.background()).Inset(f.Px(3))
	height := box.Dy()
	head := layout.CutTop(&box, height*31/100)
	if p.Award.Title == "" {
		// The face takes most of the award's room.
		head = head.Union(layout.CutTop(&box, height*36/100))
	}
	tab := layout.CutLeft(&head, min(f.Px(28), head.Dx()/3))
	layout.CutRight(&head, max(0, min(tab.Dx(), head.Dx()-head.Dy())))
	drawPlace(f, p.Place, layout.CutTop(&tab, min(tab.Dx(), tab.Dy())))
	p.DrawFace(f, head)
	p.DrawName(f, layout.CutTop(&box, height*14/100), paint.Style{Size: min(f.Px(13), height/10), Color: ink})
	p.drawCounts(f, layout.CutTop(&box, height*13/100), paint.Centre)
	if p.Award.Title == "" || awarded == 0 {
		return
	}
	layout.CutTop(&box, f.Px(2))
	f.Plate(box, f.Px(8), palette.Panel)
	box = layout.Pad(box, f.Px(2), f.Px(1))
	widget.InRow(f, layout.CutTop(&box, box.Dy()/2), f.Px(13), paint.Centre, func(row *widget.Row) {
		p.Award.drawMedal(f, row.Square(22), awarded)
		if p.Award.Value != "" {
			row.Text(p.Award.Value, palette.White)
		}
	})
	f.Text(p.Award.Title, box, paint.Style{Size: f.Px(11), Color: palette.Gold, Wrap: true})
}

// drawLine puts the player beside their award. If the line is too low for both, the award replaces the name.
func (p Finisher) drawLine(f *widget.Frame, box image.Rectangle, awarded float64) {
	style := paint.Style{Size: f.Px(14), Color: p.background().Ink(), Align: paint.Left}
	f.Plate(box, f.Px(8), p.background())
	box = layout.Pad(box, f.Px(3), f.Px(1))
	drawPlace(f, p.Place, layout.LimitHeight(layout.CutLeft(&box, f.Px(22)), f.Px(22)))
	layout.CutLeft(&box, f.Px(3))
	face := layout.CutLeft(&box, min(box.Dy(), f.Px(42)))
	layout.CutLeft(&box, f.Px(4))

	showsAward := p.Award.Title != "" && awarded > 0
	hasTwoLines := p.Award.Title != "" && box.Dy() >= f.Px(34)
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
		p.Award.drawMedal(f, layout.CutLeft(&box, min(box.Dy(), f.Px(20))), awarded)
		layout.CutLeft(&box, f.Px(3))
		style.Size = f.Px(11)
		style.Wrap = true
		f.Text(f.Words.Join(p.Award.Title, " ", p.Award.Value), box, style)
	}
}

func (p Finisher) drawCounts(f *widget.Frame, box image.Rectangle, align paint.Align) {
	ink := p.background().Ink()
	widget.InRow(f, box, f.Px(12), align, func(row *widget.Row) {
		if p.Out {
			// Whatever is left on the stack counts for nothing.
			row.Icon(art.Cross, palette.Mist)
		} else {
			row.Icon(art.Cards, ink)
			row.Text(f.Words.Number(p.Cards), ink)
		}
		row.Icon(art.Trophy, 0)
		row.Text(f.Words.Number(p.Wins), ink)
	})
}

// drawMedal lets the medal spring up as progress runs.
func (a Award) drawMedal(f *widget.Frame, box image.Rectangle, progress float64) {
	side := layout.Short(box)
	grown := widget.Scale(side, 0.7+0.3*widget.Spring(progress))
	widget.Sparks(f, layout.Centre(box), side*3/2, progress)
	widget.Disc(f, layout.Around(layout.Centre(box), grown, grown), palette.Gold)
	f.Art(a.Icon, layout.Centre(box), side*2/3, palette.Ink)
}

// placeColor is gold, silver or bronze for the first three places.
func placeColor(place int) palette.Color {
	metals := [...]palette.Color{1: palette.Gold, 2: palette.RGB(0xCFD8EA), 3: palette.RGB(0xE09A5A)}
	if place < 1 || place >= len(metals) {
		return palette.Slate
	}
	return metals[place]
}

// drawPlace uses a square, because a number on a disc is a seat.
func drawPlace(f *widget.Frame, place int, box image.Rectangle) {
	color := placeColor(place)
	f.Plate(box, box.Dx()/5, color)
	f.Text(widget.PlaceText(f, place), box, paint.Style{Size: layout.Short(box) * 3 / 5, Color: color.Ink()})
}
