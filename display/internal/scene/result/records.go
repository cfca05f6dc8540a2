package result

import (
	"cmp"
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

var listTitles = map[viewdata.RecordList]string{viewdata.AllTime: "scores.ever", viewdata.Today: "scores.today", viewdata.SinceStart: "scores.since-start"}

// Records lists an edition's quickest reactions, above the most fives won in one game.
func Records(f *widget.Frame, v *viewdata.View) {
	scores, rules := &v.Scores, &v.Rules
	cornerWidth := 0
	if scores.Games > 0 {
		cornerWidth = f.Px(60)
	}
	page, corner := widget.Heading(f, art.Watch, cmp.Or(listTitles[scores.List], "scores.records"), cornerWidth)
	if scores.Games > 0 {
		caption := layout.CutBottom(&corner, corner.Dy()*2/5)
		f.Text(f.Words.Plural("scores.games", scores.Games), caption, paint.Style{Size: f.Px(10), Color: palette.Mist})
		f.Text(f.Words.Number(scores.Games), corner, paint.Style{Size: f.Px(15), Color: palette.White})
	}
	drawEdition(f, layout.CutTop(&page, f.Px(32)), rules)
	layout.CutTop(&page, f.Px(2))
	if scores.MostFives.Seat != 0 {
		drawMostFives(f, layout.CutBottom(&page, f.Px(36)), scores.MostFives, rules)
	}
	rows := viewdata.Listed(scores.Quickest[:])
	if len(rows) == 0 {
		widget.EmptyPage(f, page, art.Bell, "scores.no-records")
	}
	for i, score := range rows {
		// Times are shown in whole milliseconds, so everybody who shows the best time shares the lead.
		leads := score.Time.Milliseconds() == rows[0].Time.Milliseconds()
		background := palette.Panel
		if leads {
			background = palette.Paper
		}
		line := widget.ListLine(f, page, i, len(rows), background)
		time := widget.InRow(f, layout.RightPart(line, line.Dx()*2/5), f.Px(16), paint.Right, func(r *widget.Row) {
			if leads {
				r.Picture(art.Crown)
			}
			r.Text(f.Words.Duration(score.Time), background.Ink())
		})
		layout.CutRight(&line, time.Dx()+f.Px(6))
		drawRecordHolder(f, line, score, f.Px(15), background)
	}
	widget.RingToPlay(f)
}

func drawMostFives(f *widget.Frame, box image.Rectangle, score viewdata.Score, rules *engine.Rules) {
	box = layout.Pad(box, 0, f.Px(2))
	f.Plate(box, f.Px(10), palette.Night)
	box = layout.Pad(box, f.Px(6), f.Px(2))
	widget.InRow(f, layout.CutRight(&box, box.Dx()*9/20), f.Px(13), paint.Right, func(r *widget.Row) {
		r.Text(f.Words.Say(winsPhrase(rules, "scores.most-fives", "scores.most-rings")), palette.Mist)
		r.Space()
		r.Text(f.Words.Number(score.Count), palette.Gold)
	})
	drawRecordHolder(f, layout.Pad(box, f.Px(2), 0), score, f.Px(13), palette.Night)
}

// drawRecordHolder writes the Nickname with its icon, or the player if there is no nickname.
func drawRecordHolder(f *widget.Frame, box image.Rectangle, score viewdata.Score, size int, on palette.Color) {
	if score.Nickname == "" {
		widget.PlayerOf(f, score).Draw(f, box, size, on)
		return
	}
	drawNicknameIcon(f, score.Nickname, layout.CutLeft(&box, min(box.Dy(), size*2)))
	layout.CutLeft(&box, size/2)
	f.Text(f.Words.Word("nickname", score.Nickname), box, paint.Style{Size: size, Color: on.Ink(), Align: paint.Left})
}

// drawEdition shows which edition a list of records belongs to.
func drawEdition(f *widget.Frame, box image.Rectangle, rules *engine.Rules) {
	name := f.Words.Word("value", string(rules.Goal))
	if rules.Goal == engine.Fives {
		name = f.Words.Say("scores.of-fives")
	}
	widget.Pill(f, box, f.Px(12), palette.Paper, func(r *widget.Row) {
		r.Text(name, palette.Ink)
		r.Space()
		goal.Of(rules).Picture(r)
	})
}

// winsPhrase picks the phrase that speaks of fives if the goal is fives, and otherwise the phrase that speaks of right rings.
func winsPhrase(rules *engine.Rules, ofFives, ofOthers string) string {
	if rules.Goal == engine.Fives {
		return ofFives
	}
	return ofOthers
}
