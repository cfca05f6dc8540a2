package lobby

import (
	"halligalli/display/internal/art"
	"halligalli/display/internal/goal"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// RulePage shows the whole rule in pictures. The words are for those who read it out.
// The bar lists the players, because people can still join.
func RulePage(f *widget.Frame, v *viewdata.View) {
	g := goal.Of(&v.Rules)
	page := layout.Pad(f.Table, f.Px(6), f.Px(3))
	top := layout.CutTop(&page, f.Px(46))
	widget.Countdown(f, v.Countdown, layout.CutRight(&top, f.Px(36)), palette.Gold)
	f.Text(f.Words.Say(g.Rule), layout.Pad(top, f.Px(4), f.Px(1)), paint.Style{Size: f.Px(17), Color: palette.White, Wrap: true})
	if v.Rules.Sprint {
		line := layout.Pad(layout.CutBottom(&page, f.Px(32)), f.Px(3), 0)
		widget.Icon(f, art.Watch, layout.CutLeft(&line, f.Px(28)).Inset(f.Px(2)), palette.Gold)
		f.Text(f.Words.Say("rule-page.sprint"), line, paint.Style{Size: f.Px(12), Color: palette.Gold, Wrap: true})
	}

	g.DrawExamples(f, page)

	widget.InRow(f, widget.EmptyBar(f).Inset(f.Px(4)), f.Px(16), paint.Centre, func(r *widget.Row) {
		r.Icon(art.Tap, palette.Gold)
		r.Picture(art.Bell)
		r.Text(f.Words.Say("rule-page.start"), palette.Gold)
		for i := range v.Seats {
			if v.Seats[i].Player == viewdata.Human {
				r.Badge(i + 1)
			}
		}
	})
}
