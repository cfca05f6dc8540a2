// Package service draws the scenes for whoever looks after the table: the service menu, the way to the
// host's page, and the learning of USB buttons.
package service

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/scene/menu"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

type serviceScene struct{ *viewdata.ServicePage }

// Service is the operator's menu, with its lock and its pages.
func Service(f *widget.Frame, v *viewdata.View) {
	s := serviceScene{&v.Service}
	switch s.Name {
	case viewdata.LockPage:
		s.lock(f)
	case viewdata.BarredPage:
		drawBarred(f, v.Countdown)
	case viewdata.TestPage:
		s.test(f)
	case viewdata.GamesPage:
		s.games(f)
	case viewdata.HoursPage:
		s.hours(f)
	case viewdata.ButtonsPage:
		s.buttons(f)
	case viewdata.GoodbyePage:
		drawGoodbye(f)
	default:
		s.list(f, v)
	}
}

func (s serviceScene) lock(f *widget.Frame) {
	title, remark := "service.code", "service.to-play"
	if s.ForHostPage {
		title, remark = "service.host-code", "service.paired-phone"
	}
	page, _ := widget.Heading(f, art.Padlock, title, 0)
	color := palette.Mist
	if s.Refused {
		remark, color = "service.wrong-code", palette.Gold
	}
	f.Text(f.Words.Say(remark), layout.CutBottom(&page, f.Px(32)).Inset(f.Px(2)), paint.Style{Size: f.Px(13), Color: color, Wrap: true})
	digits := max(1, s.Digits)
	width := min(page.Dx()/digits, f.Px(72))
	page = layout.Around(layout.Centre(page), width*digits, width*3/2)
	for i := range digits {
		widget.DialSlot(f, layout.Cell(page, digits, 1, i).Inset(f.Px(2)), i, s.Entered, s.Dial)
	}
	widget.Hints(f, widget.Tap("dial.count-up"), widget.Hold("dial.enter"))
}

func drawBarred(f *widget.Frame, countdown viewdata.Span) {
	page := f.Table.Inset(f.Px(8))
	widget.TimeLeft(f, layout.Around(layout.Centre(layout.CutBottom(&page, f.Px(44))), f.Px(100), f.Px(40)), countdown)
	widget.EmptyPage(f, page, art.Padlock, "service.barred")
	widget.RingToPlay(f)
}

// list shows the menu. If any switch is wearing out, it names the first such switch above the menu.
func (s serviceScene) list(f *widget.Frame, v *viewdata.View) {
	if v.Menu.Title == viewdata.LanguageKey {
		menu.Options(f, v)
		return
	}
	page, corner := widget.Heading(f, art.Sliders, "menu.service", f.Px(76))
	time := s.Time
	if time == "" {
		time = f.Words.Say("service.no-time")
	}
	f.Text(time, corner, paint.Style{Size: f.Px(13), Color: palette.Mist, Align: paint.Right})
	for i, button := range s.Buttons {
		if button.Fitted && button.Wearing {
			seat, _, name := describeButton(i)
			text := f.Words.Fill(f.Words.Say("service.wearing"), "{button}", f.Words.Word("button", name))
			widget.Alert{Seat: seat, Icon: art.Warning, Text: text, Color: palette.Paper}.Draw(f, layout.CutTop(&page, f.Px(34)).Inset(f.Px(2)))
			break
		}
	}
	menu.List(f, page, &v.Menu)
}

// describeButton takes an index of ServicePage.Buttons. The menu button has the seat 0.
func describeButton(index int) (seat int, figure art.ID, name string) {
	switch {
	case index < engine.MaxSeats:
		return index + 1, art.Bell, "bell"
	case index < 2*engine.MaxSeats:
		return index - engine.MaxSeats + 1, art.Cards, "flip"
	}
	return 0, art.Pause, "menu"
}

// fitted lists the indices of the buttons that the table has.
func fitted(buttons []viewdata.ButtonState) []int {
	indices := make([]int, 0, len(viewdata.ServicePage{}.Buttons))
	for i := range buttons {
		if buttons[i].Fitted {
			indices = append(indices, i)
		}
	}
	return indices
}

// test draws a column for each seat that has a bell, with its lamp, its bell and its flip button.
func (s serviceScene) test(f *widget.Frame) {
	const menuButton = 2 * engine.MaxSeats
	page, corner := widget.Heading(f, art.Tap, "menu.button-test", f.Px(44))
	s.testTile(f, corner, menuButton)
	bells := fitted(s.Buttons[:engine.MaxSeats])
	page = layout.Limit(page, len(bells)*f.Px(110), f.Px(240))
	for column, i := range bells {
		box := layout.Cell(page, len(bells), 1, column)
		widget.Badge(f, i+1, layout.CutTop(&box, box.Dy()/5).Inset(f.Px(3)), palette.Seat(i+1))
		lamp := layout.CutTop(&box, box.Dy()/4).Inset(f.Px(3))
		glow := palette.Slate
		if s.Lamp == i+1 {
			glow = palette.Gold
		}
		widget.Icon(f, art.Bulb, lamp, glow)
		s.testTile(f, layout.Cell(box, 1, 2, 0).Inset(f.Px(2)), i)
		s.testTile(f, layout.Cell(box, 1, 2, 1).Inset(f.Px(2)), engine.MaxSeats+i)
	}
	widget.Hints(f, widget.Tap("service.each-button"), widget.Hold("bells.back"))
}

func (s serviceScene) testTile(f *widget.Frame, box image.Rectangle, index int) {
	button := s.Buttons[index]
	background := palette.Panel
	switch {
	case !button.Fitted:
		return
	case button.Down:
		background = palette.Gold
	case button.Tested:
		background = palette.Forest
	}
	_, figure, _ := describeButton(index)
	box = widget.Block(f, box, f.Px(8), background)
	side := layout.Short(box)
	widget.Icon(f, figure, box.Inset(side/5), background.Ink())
	if button.Tested {
		widget.TickOrCross(f, true, image.Rect(box.Max.X-side*2/5, box.Min.Y, box.Max.X, box.Min.Y+side*2/5))
	}
}

func drawGoodbye(f *widget.Frame) {
	f.Plate(f.Screen, 0, palette.Night)
	page := f.Table.Inset(f.Px(12))
	f.Text(f.Words.Say("service.unplug"), layout.CutBottom(&page, f.Px(70)), paint.Style{Size: f.Px(15), Color: palette.Gold, Wrap: true})
	f.Text(f.Words.Say("service.goodbye"), layout.CutBottom(&page, f.Px(50)), paint.Style{Size: f.Px(24), Color: palette.White})
	widget.Icon(f, art.Power, page.Inset(layout.Short(page)/6), palette.Mist)
}
