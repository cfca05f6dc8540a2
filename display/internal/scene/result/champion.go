package result

import (
	"image"
	"slices"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// Champion shows the podium of a tournament, or the reigning champion.
func Champion(f *widget.Frame, v *viewdata.View) {
	if v.Scores.Reigning {
		drawReigning(f, widget.PlayerOf(f, v.Scores.Standings[0]))
		widget.RingToPlay(f)
		return
	}
	best := [3]viewdata.Score(v.Scores.Standings[:])
	drawPodium(f, slices.DeleteFunc(viewdata.Listed(best[:]), func(s viewdata.Score) bool { return s.Place == 0 }))
	drawBar(f, v.Countdown, widget.Tap("bells.next"))
}

// The podium's music has a flourish for each step, from the third place up, and then the fanfare for the crown.
const (
	stepTime  = 800 * ms
	crownTime = 3 * stepTime
)

// drawPodium puts the first three on their steps, the last of them first, and crowns whoever has Place 1.
func drawPodium(f *widget.Frame, best []viewdata.Score) {
	page := layout.Limit(layout.Pad(f.Table, f.Px(8), 0), f.Px(440), f.Table.Dy())
	layout.CutTop(&page, max(f.Px(3), (page.Dy()-f.Px(340))/2))
	name := layout.CutTop(&page, f.Px(42))
	caption := layout.CutTop(&page, f.Px(25))
	drawBackdrop(f, palette.Panel, layout.Centre(page), crownTime)
	if len(best) == 0 {
		return
	}
	for i, score := range best {
		column := layout.Cell(page, 3, 1, [...]int{1, 0, 2}[i])
		drawOnStep(f, score, layout.Pad(column, f.Px(2), 0), time.Duration(2-i)*stepTime)
	}

	announced := f.Entrance(crownTime, 400*ms)
	if announced == 0 {
		widget.Icon(f, art.Trophy, name.Union(caption), 0)
		return
	}
	start := f.Mark()
	if len(best) > 1 && best[1].Place == 1 {
		widget.Headline(f, f.Words.Say("result.shared-win"), name, f.Px(25), palette.White)
	} else {
		widget.PlayerOf(f, best[0]).DrawHeadline(f, name, f.Px(25))
		widget.Pill(f, caption, f.Px(15), palette.Night, func(r *widget.Row) { r.Text(f.Words.Say("tournament.champion"), palette.Gold) })
	}
	f.Shift(start, image.Pt(0, widget.Scale(f.Px(12), widget.Spring(announced)-1)))
}

func drawOnStep(f *widget.Frame, score viewdata.Score, column image.Rectangle, delay time.Duration) {
	risen := f.Entrance(delay, 450*ms)
	if risen == 0 {
		return
	}
	player := widget.PlayerOf(f, score)
	color := placeColor(score.Place)
	height := column.Dy() * (48 - 7*min(max(score.Place, 1), 3)) / 100
	if score.TieBreak != "" {
		height = max(height, f.Px(62))
	}
	size := min(column.Dx()*9/10, column.Dy()*44/100)
	step := layout.CutBottom(&column, height)
	// The step grows out of the bar, which hides its lower corners, and carries its writing up with it.
	step = step.Add(image.Pt(0, widget.Scale(height/2, 1-widget.Spring(risen))))
	f.Plate(image.Rect(step.Min.X, step.Min.Y, step.Max.X, f.Table.Max.Y+f.Px(10)), f.Px(8), color)
	top := step
	f.Plate(layout.CutTop(&top, f.Px(6)), f.Px(3), color.Mix(palette.White, 130))

	hop := widget.Hops(f.Entrance(crownTime+delay/8, 1600*ms), 4)
	head := layout.Around(image.Pt(layout.Centre(step).X, step.Min.Y-size/2-widget.Scale(size/8, hop)), size, size)
	if score.Place == 1 {
		widget.Sparks(f, layout.Centre(head), size*3/2, f.Entrance(crownTime, 800*ms))
		drawCrowned(f, head, player.Figure(), f.Entrance(crownTime-300*ms, 300*ms))
	} else {
		widget.Icon(f, player.Figure(), layout.CutBottom(&head, size*5/6), palette.White)
	}

	text := layout.Pad(top, f.Px(4), f.Px(1))
	style := paint.Style{Size: f.Px(10), Color: color.Ink(), Wrap: true}
	if score.TieBreak != "" {
		f.Text(f.Words.Word("tie-break", string(score.TieBreak)), layout.CutBottom(&text, text.Dy()*2/5), style)
	}
	name := layout.CutBottom(&text, min(f.Px(30), text.Dy()/2))
	style.Size = min(f.Px(34), text.Dy()*3/4)
	f.Text(placeText(f, score.Place), text, style)
	style.Size = f.Px(14)
	style.Wrap = false
	player.DrawName(f, name, style)
}

// drawCrowned draws a face that fills head. The crown comes down on it as lowered runs from 0 to 1.
func drawCrowned(f *widget.Frame, head image.Rectangle, figure art.ID, lowered float64) {
	size := head.Dx()
	widget.Icon(f, figure, widget.Disc(f, head, palette.Paper).Inset(size/12), palette.Slate)
	if lowered > 0 {
		above := size/14 + widget.Scale(size/2, 1-lowered*lowered)
		f.Art(art.Crown, image.Pt(layout.Centre(head).X, head.Min.Y-above), size/2, 0)
	}
}

// drawReigning shows the winner of the latest tournament to passers-by.
func drawReigning(f *widget.Frame, champion widget.Player) {
	page := layout.Limit(f.Table.Inset(f.Px(6)), f.Px(440), f.Px(320))
	title := layout.CutTop(&page, f.Px(36))
	name := layout.CutBottom(&page, f.Px(46))
	size := min(page.Dx()/2, page.Dy()*3/4)
	head := layout.Around(image.Pt(layout.Centre(page).X, page.Max.Y-size/2), size, size)
	f.Rays(f.Table, layout.Centre(head), palette.Beam)
	widget.Twinkle(f, page)
	widget.Headline(f, f.Words.Say("tournament.reigning"), title, f.Px(22), palette.Gold)
	for _, side := range [...]int{-1, 1} {
		f.Art(art.Trophy, layout.Centre(head).Add(image.Pt(side*size*4/5, size/4)), size*9/20, 0)
	}
	drawCrowned(f, head, champion.Figure(), 1)
	champion.DrawHeadline(f, name, f.Px(32))
}
