package menu

import (
	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// Confirm says what an action would lose, and shows the digits to copy above the player's dial.
func Confirm(f *widget.Frame, v *viewdata.View) {
	c := &v.Confirm
	f.Plate(f.Table, 0, palette.Wine)
	page, corner := widget.Heading(f, art.Warning, f.Words.Join("confirm.", string(c.Action)), f.Px(36))
	widget.Countdown(f, v.Countdown, corner.Inset(f.Px(3)), palette.Night)
	loss := widget.Alert{Text: f.Words.Word("loss", string(c.Action)), Color: palette.Paper}
	loss.Draw(f, layout.CutTop(&page, f.Px(54)))
	cancel := layout.CutBottom(&page, f.Px(34))
	f.Text(f.Words.Say("confirm.cancel"), cancel, paint.Style{Size: f.Px(13), Color: palette.White, Wrap: true})

	page = layout.LimitHeight(page, f.Px(180))
	widget.InRow(f, layout.CutTop(&page, f.Px(34)), f.Px(14), paint.Centre, func(r *widget.Row) {
		if viewdata.IsSeat(c.Seat) {
			r.Badge(c.Seat)
		}
		r.Text(f.Words.Say("confirm.copy"), palette.Gold)
	})
	page = layout.LimitWidth(page, len(c.Digits)*f.Px(64))
	for i, digit := range c.Digits {
		column := layout.Cell(page, len(c.Digits), 1, i).Inset(f.Px(3))
		wanted := layout.CutTop(&column, column.Dy()*9/20)
		f.Text(f.Words.Number(digit), wanted, paint.Style{Size: wanted.Dy() * 2 / 3, Color: palette.White})
		widget.DialSlot(f, column, i, c.Entered, c.Dial)
	}
	widget.Hints(f, widget.Tap("dial.count-up"), widget.Hold("dial.enter"))
}
