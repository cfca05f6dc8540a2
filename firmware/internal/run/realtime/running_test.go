package realtime_test

import (
	"context"
	"encoding/json"
	"image"
	"log"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/views"
	"halligalli/firmware/internal/run/realtime"
	"halligalli/firmware/internal/run/screen"
	"halligalli/hal"
	"halligalli/hal/sim"
)

const ms = time.Millisecond

// lines is a writer that a test may read meanwhile.
type lines struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *lines) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *lines) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// running is a shell on the simulated board, in a bubble of virtual time.
type running struct {
	*sim.Board
	t           *testing.T
	wiring      hal.Wiring
	config      realtime.Config
	runner      *realtime.Runner
	events, log lines
	stop        func()
	result      chan error

	mu     sync.Mutex
	view   viewdata.View
	alives int
}

// play runs test on a game of three people whose first two cards make a five.
func play(t *testing.T, prepare func(*running), test func(*running)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &running{t: t, result: make(chan error, 1)}
		var err error
		r.wiring, err = hal.DefaultWiring("st7796")
		require.NoError(t, err)
		r.wiring.Lamps[0], r.wiring.Lamps[1], r.wiring.Speaker = 22, 24, "default"
		r.Board, err = sim.New(r.wiring, sim.NewClock())
		require.NoError(t, err)
		r.SetBounce(0, 1)

		settings := session.DefaultSettings()
		settings.Lineup, settings.ButtonFlips = seating.Lineup{seating.Human, seating.Human, seating.Human}, true
		settings.Lag, settings.Options.Tips = r.wiring.Display.Lag, false
		settings.Deal, err = engine.ParseDeal("S3 L1 L1/S2 L1 L1/P1 L1 L1")
		require.NoError(t, err)
		r.config = realtime.Config{
			Board: r.Board.Board, Settings: settings, StripPixels: 2500,
			Log: log.New(&r.log, "", 0), Events: &r.events,
			Watch: func(frame views.Frame, _ []event.Event) { r.locked(func() { r.view = frame.View }) },
			Alive: func() { r.locked(func() { r.alives++ }) },
		}
		r.config.Board.Speaker = nil
		if prepare != nil {
			prepare(r)
		}

		ctx, stop := context.WithCancel(t.Context())
		r.stop = stop
		r.runner = realtime.New(r.config)
		go func() { r.result <- r.runner.Run(ctx) }()
		test(r)
		stop()
		time.Sleep(5 * time.Second)
		_ = r.Close() // it fails where the test broke a part
	})
}

func (r *running) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}

func (r *running) until(at time.Duration) {
	time.Sleep(at - r.Clock.Now())
	synctest.Wait()
}

func (r *running) tap(button hal.Button, at time.Duration) {
	r.Press(button, at)
	r.Release(button, at+40*ms)
}

// showFive runs to 3 s, with the five on the table.
func (r *running) showFive() {
	r.tap(hal.Flip(1), time.Second)
	r.tap(hal.Flip(2), 2*time.Second)
	r.until(3 * time.Second)
}

// story lists the cards and verdicts in the event log.
func (r *running) story() string {
	var words []string
	for line := range strings.Lines(r.events.String()) {
		var event event.Event
		require.NoError(r.t, json.Unmarshal([]byte(line), &event))
		if event.Event == "flip" {
			words = append(words, event.Card.String())
		} else if event.Verdict != "" {
			words = append(words, event.Verdict)
		}
	}
	return strings.Join(words, " ")
}

// glassIsRight compares the glass with the table's view, painted afresh on another panel.
func (r *running) glassIsRight() bool {
	other, err := sim.New(r.wiring, new(sim.VirtualClock))
	require.NoError(r.t, err)
	panel := screen.New(other.Screen)
	r.locked(func() {
		require.NoError(r.t, realtime.Paint(panel, display.NewScreen(panel.Size()), r.view, r.Clock.Now()))
	})
	return assert.ObjectsAreEqual(other.Picture().Pix, r.Picture().Pix)
}

// drawing is one write to the screen.
type drawing struct {
	at   time.Duration
	rect image.Rectangle
}

// recorder notes the writes to a panel, and can slow each down.
type recorder struct {
	hal.Panel
	r        *running
	drawings []drawing
	delay    time.Duration
}

func (p *recorder) fit(r *running) {
	p.Panel, p.r, r.config.Board.Screen = r.Screen.(hal.Panel), r, p
}

func (p *recorder) Draw(rect image.Rectangle, src image.Image, from image.Point) error {
	var delay time.Duration
	p.r.locked(func() { p.drawings, delay = append(p.drawings, drawing{p.r.Clock.Now(), rect}), p.delay })
	time.Sleep(delay)
	return p.Panel.Draw(rect, src, from)
}

func (p *recorder) since(at time.Duration) (later []drawing) {
	p.r.locked(func() {
		for _, d := range p.drawings {
			if d.at >= at {
				later = append(later, d)
			}
		}
	})
	return later
}
