// Package result draws the scenes after a game: who has won, the standings, the podium and the records.
package result

import (
	"cmp"
	"image"
	"slices"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

const ms = time.Millisecond

// Result says who won a game and why, and shows each player's place and award.
func Result(f *widget.Frame, v *viewdata.View) {
	page := widget.Page(f)
	var offer image.Rectangle
	if v.Offer {
		height := f.Px(38)
		if f.Narrow {
			height = f.Px(48)
		}
		offer = layout.CutBottom(&page, height)
		layout.CutBottom(&page, f.Px(3))
	}
	finishers := make([]finisher, 0, engine.MaxSeats)
	for _, seat := range v.TakenSeats() {
		finishers = append(finishers, newFinisher(f, f.Player(seat), &v.Seats[seat-1]))
	}
	slices.SortStableFunc(finishers, func(a, b finisher) int { return a.seat.Place - b.seat.Place })
	drawOutcome(f, page, finishers, v.Game.Ended)

	tapped, held := "bells.rematch", "menu.standings"
	if v.Scores.Tournament {
		tapped = "bells.next"
	}
	if v.Offer {
		drawOffer(f, layout.LimitWidth(offer, f.Px(464)))
		held = "result.fairer"
	}
	drawBar(f, v.Countdown, widget.Tap(tapped), widget.Hold(held))
}

// drawBar applauds while the bells are ignored, and then shows the hints.
func drawBar(f *widget.Frame, applause viewdata.Span, hints ...widget.Hint) {
	if !f.Clock.During(applause) {
		widget.Hints(f, hints...)
		return
	}
	// This is a gauge, because a countdown's digit on a disc would be mistaken for a seat's number.
	box := widget.EmptyBar(f).Inset(f.Px(4))
	widget.Timer(f, layout.CutBottom(&box, f.Px(4)), applause, palette.Mist)
	f.Text(f.Words.Say("result.well-played"), box, paint.Style{Size: f.Px(14), Color: palette.Mist})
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

// minTileWidth is the number of pixels that a tile needs for the words of an award.
const minTileWidth = 70

// drawOutcome draws the background. Within page it shows who has won and why, and below that the finishers.
// They must be in the order of their places.
func drawOutcome(f *widget.Frame, page image.Rectangle, finishers []finisher, ended engine.Reason) {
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
	if ended != "" {
		widget.Pill(f, reason, f.Px(12), palette.Night, func(row *widget.Row) {
			row.Icon(cmp.Or(endedIcons[ended], art.Cards), palette.Gold)
			row.Text(f.Words.Word("ended", string(ended)), palette.White)
		})
	}

	body = layout.LimitWidth(body, max(count, 2)*f.Px(160))
	for i, player := range finishers {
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
			player.drawTile(f, cell, awarded)
		} else {
			player.drawLine(f, cell, awarded)
		}
		f.Shift(start, image.Pt(0, widget.Scale(f.Px(22), 1-widget.Spring(entered))))
	}
}

// drawWinners draws the background, and in box the trophy and who has won it.
func drawWinners(f *widget.Frame, box image.Rectangle, finishers []finisher) {
	count := 0
	for count < len(finishers) && finishers[count].seat.Winner {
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
