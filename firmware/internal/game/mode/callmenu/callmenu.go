// Package callmenu is the menu behind the call of a heat. Without the host, it lets the players see the
// ranking, reach the service menu and end the tournament.
package callmenu

import (
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/menu"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/views"
)

type callMenu struct {
	mode.Env
	*menu.Menu
}

// New makes the mode, which returns to the call.
func New(env mode.Env, call mode.Mode) mode.Mode {
	back := func() { env.Go.Return(call) }
	ranking := &menu.Pages{
		Count: func() int { return views.Pages(len(env.Tournaments.Current().Entrants)) },
		Show:  func(view *viewdata.View, page int) { menu.Browse(view, views.Ranking(env.Session, page)) },
	}
	endTournament := func() {
		env.Tournaments.End()
		env.Go.Idle()
	}
	items := []menu.Item{
		menu.Action("done", back),
		{Key: "standings", Pages: ranking},
		{Key: "service", Choose: func(seat int) { env.Go.Lock(seat, false) }},
		menu.Action("end-tournament", endTournament).Confirmed(viewdata.EndTournament),
	}
	return &callMenu{env, menu.New(env.Session, menu.Config{Items: items, Close: back, Timeout: menu.UsualTimeout})}
}

func (*callMenu) Info() mode.Info { return mode.Info{Name: "call-menu", HoldTime: gesture.ShortHold} }

func (c *callMenu) Hear(message mode.Message) bool { return c.LeaveIfTournamentChanged(message) }

func (c *callMenu) Show(frame *views.Frame) {
	frame.View.Scene = viewdata.Options
	c.Draw(&frame.View)
}
