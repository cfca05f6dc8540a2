package views

import (
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/usage"
	"halligalli/hal"
)

// Service makes the view the named page of the Service scene, with the usage and the state of the buttons.
func Service(s *session.Session, view *viewdata.View, name viewdata.PageName) {
	used, now := s.Usage.Stored(), s.Time()
	view.Scene = viewdata.Service
	view.Service = viewdata.ServicePage{
		Name:  name,
		Total: viewdata.Usage(used.Total),
		Today: viewdata.Usage(usage.On(used, now)),
		Hours: used.Hours,
	}
	if !now.IsZero() {
		view.Service.Time = now.Format("15:04")
	}
	for button := range hal.Button(hal.ButtonCount) {
		wear := s.Usage.Button(button)
		view.Service.Buttons[button] = viewdata.ButtonState{
			Fitted:  s.Buttons.Exists(button),
			Down:    s.Buttons.Status(button).Down,
			Wearing: usage.Wearing(wear),
			Presses: wear.Presses,
			Bounce:  wear.Bounce.Duration(),
		}
	}
}
