package simulator_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"log"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/views"
	"halligalli/firmware/internal/run/realtime"
	"halligalli/firmware/internal/run/usb"
	"halligalli/firmware/internal/testing/browsertest"
	"halligalli/firmware/internal/web/simulator"
	"halligalli/hal"
	"halligalli/hal/sim"
)

// setup is a table before it is switched on.
type setup struct {
	session.Settings
	wiring hal.Wiring
}

// dealtTable has a game that waits for every flip button, so that nothing happens unless the test does it.
func dealtTable(t *testing.T, seats, piles string) setup {
	s := idleTable(t, "st7796")
	var err error
	s.Lineup, err = seating.ParseLineup(seats)
	require.NoError(t, err)
	s.Deal, err = engine.ParseDeal(piles)
	require.NoError(t, err)
	require.NoError(t, s.Check())
	return s
}

func idleTable(t *testing.T, panel string) setup {
	wiring, err := hal.DefaultWiring(panel)
	require.NoError(t, err)
	s := setup{session.DefaultSettings(), wiring}
	s.Lag, s.ButtonFlips, s.Idle, s.Upright = wiring.Display.Lag, true, time.Hour, true
	return s
}

// fixture is the real table on a simulated board, with its page open in a tab.
type fixture struct {
	*simulatorPage
	address   string
	board     *sim.Board
	switchOff func()

	mu     sync.Mutex
	frame  views.Frame
	events []event.Event
	// read is how many of the events the test has been through.
	read int
}

func openTable(t *testing.T, browser browsertest.Browser, device browsertest.Window, given setup) *fixture {
	s := &fixture{simulatorPage: &simulatorPage{&browsertest.Page{T: t}}, address: "127.0.0.1:0"}
	s.switchOn(given)
	s.simulatorPage = openPage(t, browser, device, "http://"+s.address)
	return s
}

func (s *fixture) switchOn(given setup) {
	listener, err := net.Listen("tcp", s.address)
	require.NoError(s.T, err)
	s.address = listener.Addr().String()
	s.board, err = sim.New(given.wiring, sim.NewClock())
	require.NoError(s.T, err)
	ctx, cancel := context.WithCancel(s.T.Context())
	var machine *realtime.Runner
	server := simulator.New(s.board, given.wiring, func(c control.Command) { _ = machine.Do(ctx, c) })
	machine = realtime.New(realtime.Config{
		Board: s.board.Board, USB: usb.Config{Wiring: given.wiring}, Settings: given.Settings, StripPixels: 2400, Log: log.New(io.Discard, "", 0),
		Watch: func(frame views.Frame, events []event.Event) {
			server.Watch(frame, events)
			s.mu.Lock()
			defer s.mu.Unlock()
			s.frame, s.events = frame, append(s.events, events...)
		},
	})
	var running sync.WaitGroup
	running.Go(func() { assert.NoError(s.T, machine.Run(ctx)) })
	running.Go(func() { assert.NoError(s.T, server.Serve(ctx, listener)) })
	s.switchOff = func() {
		cancel()
		running.Wait()
	}
	s.T.Cleanup(s.switchOff)
}

// waitForScreen waits until the page shows the screen pixel for pixel, and the screen is not black.
func (s *fixture) waitForScreen() {
	s.T.Helper()
	s.WaitUntil("the page to show the screen", func() bool {
		before := s.board.Picture()
		shown := browsertest.Eval[string](s, `{
			const canvas = $("#pixels"), pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
			const sum = await crypto.subtle.digest("SHA-256", pixels.data);
			return Array.from(new Uint8Array(sum), (b) => b.toString(16).padStart(2, "0")).join("");
		}`)
		dark := bytes.Count(before.Pix, []byte{0, 0, 0, 255}) == len(before.Pix)/4
		return !dark && shown == fmt.Sprintf("%x", sha256.Sum256(before.Pix))
	})
}

// showBuildersView waits until the page shows the wiring's own screen.
func (s *fixture) showBuildersView() {
	s.T.Helper()
	s.Click("#builder")
	s.WaitUntil("the wiring's screen", func() bool { return s.board.Picture().Rect == s.board.Screen.Bounds() })
	s.waitForScreen()
}

// takeEvent skips ahead to the next event of a kind, if there is one yet.
func (s *fixture) takeEvent(kind string) (event.Event, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.read < len(s.events) {
		s.read++
		if event := s.events[s.read-1]; event.Event == kind {
			return event, true
		}
	}
	return event.Event{}, false
}

// nextEvent waits for the table's next event of a kind.
func (s *fixture) nextEvent(kind string) (event event.Event) {
	s.T.Helper()
	s.WaitUntil("the event "+kind, func() (ok bool) {
		event, ok = s.takeEvent(kind)
		return ok
	})
	return event
}

func (s *fixture) nextRing() string {
	s.T.Helper()
	ring := s.nextEvent("ring")
	return fmt.Sprint(ring.Seat, " ", ring.Verdict)
}

func (s *fixture) latest() views.Frame {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.frame
}

func (s *fixture) waitForView(what string, shows func(viewdata.View) bool) {
	s.T.Helper()
	s.WaitUntil(what, func() bool { return shows(s.latest().View) })
}

// flip presses again and again, as people do, since the table ignores a flip that comes too soon.
func (s *fixture) flip(seat int, press func()) {
	s.T.Helper()
	var again time.Time
	s.WaitUntil(fmt.Sprint("a card of seat ", seat), func() bool {
		event, ok := s.takeEvent("flip")
		if ok {
			require.Equal(s.T, seat, event.Seat)
		} else if time.Now().After(again) {
			press()
			again = time.Now().Add(300 * time.Millisecond)
		}
		return ok
	})
}
