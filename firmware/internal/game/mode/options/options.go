// Package options is the menus behind the lobby: the shelf of games, and behind it the settings in groups.
// Whoever has joined stays joined, and nothing is dealt until the menus have closed.
//
// Package menu handles the taps and holds. The options themselves are listed in game/options.
package options

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/menu"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/views"
)

// timeout is how long the menus wait for a press. It leaves time to read a page aloud.
const timeout = 20 * time.Second

type menus struct {
	mode.Env
	// Menu is the one that is showing.
	*menu.Menu
	// boxes has a box for each line of the Menu while the shelf is showing, and is nil otherwise.
	boxes []viewdata.Box
}

// New makes the mode.
func New(env mode.Env) mode.Mode { return &menus{Env: env} }

func (*menus) Info() mode.Info {
	return mode.Info{Name: "options", HoldTime: gesture.ShortHold, Interruptible: true}
}

func (m *menus) Enter() { m.openShelf() }

func (m *menus) open(config menu.Config) {
	config.Close = m.close
	config.Timeout = timeout
	m.Menu = menu.New(m.Session, config)
	m.boxes = nil
}

func (m *menus) close() { m.Go.Lobby(mode.Arrival{}) }

func (m *menus) Show(frame *views.Frame) {
	view := &frame.View
	view.Scene = viewdata.Options
	view.Rules = m.NextRules(m.NextLineup())
	m.Draw(view)
	if m.boxes != nil {
		m.showShelf(frame)
	}
}
