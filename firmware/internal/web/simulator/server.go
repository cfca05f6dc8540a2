// Package simulator is the simulator's page. It shows what the simulated board's screen, lamps and sounders
// do, and presses its buttons. It knows no rule of the game.
package simulator

import (
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/views"
	"halligalli/firmware/internal/run/usb"
	"halligalli/hal"
	"halligalli/hal/sim"
)

// maxPages is how many pages may be open at once.
const maxPages = 16

// Server serves the page to any number of browsers, which all sit at the same table.
type Server struct {
	board    *sim.Board
	parts    parts
	send     func(control.Command)
	contacts *contacts
	socket   socket
	feed     *feed
	audience *audience
	// pages holds a token for each open page.
	pages chan struct{}
}

// New makes the page of a board that was built for wiring. It calls send from goroutines of its own.
//
// The page has a lamp at every seat, for which a Pi has too few pins, so New replaces board.Lamps.
// Call it before the board is put to use.
func New(board *sim.Board, wiring hal.Wiring, send func(control.Command)) *Server {
	s := &Server{
		board: board, parts: describeParts(wiring), send: send,
		contacts: &contacts{board: board}, feed: newFeed(), pages: make(chan struct{}, maxPages),
	}
	s.audience = &audience{board: board, send: send}
	board.Lamps = lamps{s.feed}
	s.socket.choices = usb.SimulatedDevices(wiring)
	_ = s.plugIn(firstDevice(wiring)) // it is one of the choices
	s.setBounce(usualBounce)
	s.SetTiming(session.DefaultSettings())
	return s
}

// Adapt changes a table's settings for play in a browser.
func Adapt(settings *session.Settings) {
	// A laptop's screen stands upright. A tablet's page says later that it lies flat.
	settings.Upright = true
	// A duel waits for the player's flip key, except with --seats, where the game must be the same as in a script.
	settings.OwnPaceInDuels = !settings.SkipsLobby()
}

// SetTiming tells the page the table's Confirm, Rearm and Margin, so that it can place keys where the
// table will notice them. Until then it takes the defaults.
func (s *Server) SetTiming(settings session.Settings) { s.contacts.setTiming(settings) }

// Watch takes the table's frame and its new events. It copies them and waits for no browser.
func (s *Server) Watch(frame views.Frame, events []event.Event) { s.feed.report(frame, events) }
