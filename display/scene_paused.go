package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
)

// pausedScene hides the cards of a game. It shows the menu, or the countdown until play resumes.
type pausedScene struct {
	seats      *seats
	menu       *viewdata.Menu
	countdown  viewdata.Span
	notice     viewdata.Notice
	stillThere stillThere
	// sprint is nil in a game with opponents.
	sprint *viewdata.Sprint
}

func (s pausedScene) draw(f *widget.Frame) {
	if f.Clock.During(s.countdown) {
		page := f.Table.Inset(f.Px(10))
		text := layout.CutTop(&page, page.Dy()/4)
		f.Rays(f.Table, layout.Centre(page), palette.Beam)
		widget.Headline(f, f.Words.Say("pause.get-ready"), text, f.Px(26), palette.White)
		widget.Countdown(f, s.countdown, layout.Around(layout.Centre(page), f.Px(140), f.Px(140)), palette.Gold)
		f.Plate(f.Bar, 0, palette.Night)
		s.status(f, f.Bar.Inset(f.Px(4)))
		return
	}
	page, _ := widget.Heading(f, art.Pause, "pause.paused", 0)
	s.status(f, layout.CutBottom(&page, f.Px(34)))
	layout.CutBottom(&page, f.Px(4))
	if s.menu.Items[0].Key != "" {
		drawMenu(f, page, s.menu)
		return
	}
	widget.EmptyPage(f, page, art.Bell, "pause.restored")
	widget.Hints(f, widget.Tap("menu.resume"), widget.Hold("bells.menu"))
}

// status shows a notice or a question if there is one, and otherwise how the game stands.
func (s pausedScene) status(f *widget.Frame, box image.Rectangle) {
	switch {
	case s.notice.Seat != 0:
		drawNotice(f, s.notice, box)
	case f.Clock.During(s.stillThere.span):
		s.stillThere.draw(f, box)
	case s.sprint != nil:
		drawSprintStatus(f, s.sprint, box)
	default:
		s.cardCounts(f, box)
	}
}

func (s pausedScene) cardCounts(f *widget.Frame, box image.Rectangle) {
	widget.InRow(f, box, f.Px(14), paint.Centre, func(r *widget.Row) {
		r.Icon(art.Cards, palette.Mist)
		for i := range s.seats {
			if seat := &s.seats[i]; seat.Player != "" {
				r.Space()
				r.Badge(i + 1)
				r.Count(seat.Draw, palette.White)
			}
		}
	})
}
