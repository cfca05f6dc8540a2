package play

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/scene/menu"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// Paused hides the cards of a game. It shows the menu, or the countdown until play resumes.
func Paused(f *widget.Frame, v *viewdata.View) {
	s := newPlayScene(f, v)
	if f.Clock.During(s.Countdown) {
		page := f.Table.Inset(f.Px(10))
		text := layout.CutTop(&page, page.Dy()/4)
		f.Rays(f.Table, layout.Centre(page), palette.Beam)
		widget.Headline(f, f.Words.Say("pause.get-ready"), text, f.Px(26), palette.White)
		widget.Countdown(f, s.Countdown, layout.Around(layout.Centre(page), f.Px(140), f.Px(140)), palette.Gold)
		s.status(f, widget.EmptyBar(f).Inset(f.Px(4)))
		return
	}
	page, _ := widget.Heading(f, art.Pause, "pause.paused", 0)
	s.status(f, layout.CutBottom(&page, f.Px(34)))
	layout.CutBottom(&page, f.Px(4))
	if v.Menu.Items[0].Key != "" {
		menu.List(f, page, &v.Menu)
		return
	}
	widget.EmptyPage(f, page, art.Bell, "pause.restored")
	widget.Hints(f, widget.Tap("menu.resume"), widget.Hold("bells.menu"))
}

// status shows a notice or a question if there is one, and otherwise how the game stands.
func (s playScene) status(f *widget.Frame, box image.Rectangle) {
	switch {
	case s.notice.Seat != 0:
		widget.Notice(f, s.notice, box)
	case f.Clock.During(s.StillThere):
		s.askStillThere(f, box)
	case s.Rules.Sprint:
		drawSprintStatus(f, &s.Sprint, box)
	default:
		s.cardCounts(f, box)
	}
}

func (s playScene) cardCounts(f *widget.Frame, box image.Rectangle) {
	widget.InRow(f, box, f.Px(14), paint.Centre, func(r *widget.Row) {
		r.Icon(art.Cards, palette.Mist)
		for _, seat := range s.TakenSeats() {
			r.Space()
			r.Badge(seat)
			r.Count(s.Seats[seat-1].Draw, palette.White)
		}
	})
}
