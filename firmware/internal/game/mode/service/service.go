// Package service is the operator's menu, behind the lock.
package service

import (
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/menu"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
)

const (
	timeout        = 30 * time.Second
	buttonsPerPage = 5
)

// usagePages come before the pages that list the buttons.
var usagePages = []viewdata.PageName{viewdata.GamesPage, viewdata.HoursPage}

type service struct {
	mode.Env
	*menu.Menu
	recordsCleared bool
}

// New makes the mode.
func New(env mode.Env) mode.Mode {
	s := &service{Env: env}
	s.open(menu.Config{Items: s.items()})
	return s
}

func (s *service) open(config menu.Config) {
	config.Close = s.Go.Idle
	config.Timeout = timeout
	s.Menu = menu.New(s.Session, config)
}

func (s *service) backFromLanguages() {
	items := s.items()
	cursor := slices.IndexFunc(items, func(item menu.Item) bool { return item.Key == viewdata.LanguageKey })
	s.open(menu.Config{Items: items, Cursor: cursor})
}

func (s *service) items() []menu.Item {
	items := []menu.Item{
		menu.Option(s.Session, "volume"),
		menu.Option(s.Session, "sound"),
		menu.Language(s.Session, s.open, s.backFromLanguages),
		menu.Option(s.Session, "rules"),
		menu.Option(s.Session, "for-family"),
		menu.Option(s.Session, "length"),
		menu.Option(s.Session, "slow-hands"),
		menu.Option(s.Session, "calm"),
		menu.Action("button-test", func() { s.Go.ButtonTest(s) }),
		{Key: "usage", Pages: &menu.Pages{Count: s.countUsagePages, Show: showUsagePage}},
	}
	if s.HostPage.On {
		items = append(items, menu.Action("host-page", func() { s.Go.Invitation(s) }))
	}
	return append(items,
		s.resetRecordsItem(),
		menu.Action("power-off", s.Go.PowerOff).Confirmed(viewdata.SwitchOff),
		menu.Action("done", s.Go.Idle),
	)
}

func (s *service) resetRecordsItem() menu.Item {
	item := menu.Action("reset-records", func() {
		s.Records.Reset()
		s.recordsCleared = true
	})
	item.Value = func() string {
		if s.recordsCleared {
			return "cleared"
		}
		return ""
	}
	return item.Confirmed(viewdata.ResetRecords)
}

func (s *service) countUsagePages() int {
	buttons := 0
	for button := range hal.Button(hal.ButtonCount) {
		if s.Buttons.Exists(button) {
			buttons++
		}
	}
	return len(usagePages) + (buttons+buttonsPerPage-1)/buttonsPerPage
}

func showUsagePage(view *viewdata.View, page int) {
	if page < len(usagePages) {
		view.Service.Name = usagePages[page]
		return
	}
	view.Service.Name = viewdata.ButtonsPage
	view.Service.Above = (page - len(usagePages)) * buttonsPerPage
}

// Info ignores the quiet hours, because the volume is set by ear.
func (*service) Info() mode.Info {
	return mode.Info{Name: "service", HoldTime: gesture.ShortHold, IgnoresQuietHours: true}
}

func (s *service) Show(frame *views.Frame) {
	views.Service(s.Session, &frame.View, viewdata.MenuPage)
	s.Draw(&frame.View)
}
