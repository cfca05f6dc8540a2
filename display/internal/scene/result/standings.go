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

// standingRemark explains a place that does not follow from the Count. It is empty for all other places.
func standingRemark(f *widget.Frame, s viewdata.Score) string {
	switch {
	case s.Left:
		return f.Words.Say("standing.left")
	case s.TieBreak != "":
		return f.Words.Word("tie-break", string(s.TieBreak))
	case s.Finalist:
		return f.Words.Say("standing.finalist")
	}
	return ""
}

// Standings shows one page of the evening's wins or of a tournament's points.
func Standings(f *widget.Frame, v *viewdata.View) {
	scores := &v.Scores
	title := "scores.standings"
	if scores.Tournament {
		title = "tournament.ranking"
	}
	page, _ := widget.Heading(f, art.Trophy, title, 0)
	rows := viewdata.Listed(scores.Standings[:])
	widget.ScrollBar(f, &page, scores.Above, len(rows), scores.Below)
	if len(rows) == 0 {
		widget.EmptyPage(f, page, art.Trophy, "scores.no-winners")
	}
	drawRows(f, page, scores)
	switch {
	case !scores.Browsing && scores.Tournament:
		widget.Hints(f, widget.Tap("bells.next"))
	case !scores.Browsing:
		widget.RingToPlay(f)
	case scores.Below > 0:
		widget.Hints(f, widget.Tap("bells.more"), widget.Hold("bells.back"))
	default:
		widget.Hints(f, widget.Tap("bells.back"))
	}
}

// drawRows draws the lines. After a heat the points count up first, and then the lines slide to their new places.
func drawRows(f *widget.Frame, page image.Rectangle, scores *viewdata.Scores) {
	rows := viewdata.Listed(scores.Standings[:])
	counted, slid := 1.0, 1.0
	if scores.Standings[0].WasRow != 0 {
		counted = f.Entrance(500*time.Millisecond, 600*time.Millisecond)
		slid = widget.Glide(f.Entrance(1300*time.Millisecond, 700*time.Millisecond))
	}
	for i := range rows {
		if slid < 1 {
			i = len(rows) - 1 - i // whoever climbs passes in front
		}
		score := rows[i]
		score.Count -= widget.Scale(score.Gain, 1-counted)
		if slid < 0.5 {
			score.Place = score.WasPlace
			score.TieBreak = ""
		}
		background := palette.Panel
		switch {
		case score.Place == 1:
			background = palette.Paper
		case score.Left:
			background = palette.Night
		}
		start := f.Mark()
		line := widget.ListLine(f, page, i, len(rows), background)
		drawStanding(f, line, background, score, scores.Tournament)
		wasAt := 0
		for _, other := range rows {
			if other.WasRow < score.WasRow {
				wasAt++
			}
		}
		f.Shift(start, image.Pt(0, widget.Scale((wasAt-i)*widget.LinePitch(f, page, len(rows)), 1-slid)))
	}
}

// drawStanding fills a line with the place, the player, any remark, and the points or wins.
func drawStanding(f *widget.Frame, line image.Rectangle, background palette.Color, score viewdata.Score, inPoints bool) {
	ink := background.Ink()
	f.Text(placeText(f, score.Place), layout.CutLeft(&line, f.Px(30)), paint.Style{Size: f.Px(13), Color: ink, Align: paint.Left})
	if score.WasRow != 0 {
		drawClimb(f, layout.CutLeft(&line, f.Px(30)), score, ink)
	}

	remark := standingRemark(f, score)
	if f.Narrow && score.WasRow != 0 {
		remark = "" // the points gained and the places climbed take its room
	}
	trophies := min(score.Count, line.Dx()/f.Px(90))
	if inPoints || remark != "" {
		trophies = min(trophies, 1)
	}
	count := widget.InRow(f, layout.RightPart(line, line.Dx()*2/5), f.Px(18), paint.Right, func(r *widget.Row) {
		if score.Gain > 0 {
			r.Tag(f.Words.Signed(score.Gain), palette.Good)
		}
		if inPoints {
			r.Text(f.Words.Number(score.Count), ink)
			r.Icon(art.Star, palette.Seat(6))
			return
		}
		for range trophies {
			r.Icon(art.Trophy, 0)
		}
		r.Space()
		r.Text(f.Words.Number(score.Count), ink)
	})
	layout.CutRight(&line, count.Dx()+f.Px(6))

	if remark != "" {
		style := paint.Style{Size: f.Px(11), Color: palette.Gold, Align: paint.Right, Wrap: true}
		if background == palette.Paper {
			style.Color = ink
		}
		layout.CutRight(&line, f.Px(10))
		text := f.Text(remark, layout.RightPart(line, line.Dx()*2/5), style)
		layout.CutRight(&line, text.Dx()+f.Px(6))
	}
	widget.PlayerOf(f, score).Draw(f, line, f.Px(16), background)
}

// drawClimb shows how many places somebody has risen or fallen.
func drawClimb(f *widget.Frame, box image.Rectangle, score viewdata.Score, ink palette.Color) {
	places := score.WasPlace - score.Place
	if places == 0 || score.WasPlace == 0 || score.Place == 0 {
		return
	}
	arrow := art.Up
	if places < 0 {
		arrow = art.Down
	}
	widget.InRow(f, layout.Pad(box, f.Px(1), 0), f.Px(10), paint.Left, func(r *widget.Row) {
		widget.Icon(f, arrow, r.Square(11), ink)
		r.Text(f.Words.Number(max(places, -places)), ink)
	})
}
