package web_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/firmware/internal/event"
	"halligalli/firmware/internal/party"
	"halligalli/firmware/internal/shell"
	"halligalli/firmware/internal/table"
	"halligalli/firmware/internal/web"
	"halligalli/hal"
	"halligalli/hal/sim"
)

var shots = flag.String("shots", "", "save screenshots of the page in this `folder`")

// patience is far more than any wait needs, even on a busy machine.
const patience = time.Minute

// startChromium returns a context from which tabs can be opened.
func startChromium(t *testing.T) context.Context {
	if testing.Short() {
		t.Skip("a browser plays in real time")
	}
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	found := slices.IndexFunc(names, func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	})
	if found < 0 {
		require.Empty(t, os.Getenv("CI"), "CI needs chromium on PATH")
		t.Skip("there is no chromium on PATH")
	}
	allocator, free := chromedp.NewExecAllocator(t.Context(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(names[found]), chromedp.WSURLReadTimeout(patience), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)...)
	t.Cleanup(free)
	browser, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	require.NoError(t, chromedp.Do(browser))
	return browser
}

// setup is a table before it is switched on.
type setup struct {
	table.Settings
	wiring hal.Wiring
}

// dealt waits for every flip button, so that nothing happens unless the test does it.
func dealt(t *testing.T, seats, piles string) setup {
	s := unplayed(t, "st7796")
	var err error
	s.Lineup, err = party.ParseLineup(seats)
	require.NoError(t, err)
	s.Deal, err = engine.ParseDeal(piles)
	require.NoError(t, err)
	require.NoError(t, s.Check())
	return s
}

func unplayed(t *testing.T, panel string) setup {
	wiring, err := hal.DefaultWiring(panel)
	require.NoError(t, err)
	s := setup{table.DefaultSettings(), wiring}
	s.Lag, s.ButtonFlips, s.Idle = wiring.Display.Lag, true, time.Hour
	return s
}

// sitting is the real table on a simulated board, with its page open in a tab.
type sitting struct {
	t         *testing.T
	tab       context.Context
	address   string
	board     *sim.Board
	switchOff func()

	mu     sync.Mutex
	view   display.View
	events []event.Event
	// read is how many of the events the test has been through.
	read int
}

// listenIn notes the sounds that the page starts, and the requests that it sends.
const listenIn = `window.heard = []; window.sent = [];
	for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
		const start = kind.prototype.start;
		kind.prototype.start = function (...args) {
			heard.push(this.buffer ? "samples " + this.buffer.length : "tone " + Math.round(this.frequency.value));
			start.apply(this, args);
		};
	}
	const send = WebSocket.prototype.send;
	WebSocket.prototype.send = function (text) {
		const {type, button} = JSON.parse(text);
		if (type != "seen") sent.push(button ? type + " " + button : type);
		send.call(this, text);
	};`

func laptop() chromedp.Action[chromedp.Void] {
	if *shots == "" { // without a graphics chip, a dense screen is slow
		return chromedp.EmulateViewport(1000, 620)
	}
	return chromedp.EmulateViewport(1440, 820, chromedp.EmulateScale(2))
}

func phone() chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(390, 760, chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch)
}

func sitDown(browser context.Context, t *testing.T, device chromedp.Action[chromedp.Void], with setup) *sitting {
	tab, closeTab := chromedp.NewContext(browser)
	t.Cleanup(closeTab)
	s := &sitting{t: t, tab: tab, address: "127.0.0.1:0"}
	s.switchOn(with)
	console := chromedp.Console(tab)
	go func() {
		for message, err := range console {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Error(message)
			}
		}
	}()
	_, err := chromedp.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: listenIn})
	require.NoError(t, err)
	require.NoError(t, chromedp.Do(tab, device, chromedp.Navigate("http://"+s.address)))
	s.see(`$("#offline").hidden`)
	return s
}

func (s *sitting) switchOn(with setup) {
	listener, err := net.Listen("tcp", s.address)
	require.NoError(s.t, err)
	s.address = listener.Addr().String()
	s.board, err = sim.New(with.wiring, sim.NewClock())
	require.NoError(s.t, err)
	var machine *shell.Shell
	server := web.New(s.board, with.wiring, func(c table.Command) { machine.Send(c) })
	machine = shell.New(shell.Config{
		Board: s.board.Board, Settings: with.Settings, StripPixels: 2400, Volume: 80, Log: log.New(io.Discard, "", 0),
		Watch: func(view display.View, events []event.Event) {
			server.Watch(view, events)
			s.mu.Lock()
			defer s.mu.Unlock()
			s.view, s.events = view, append(s.events, events...)
		},
	})
	ctx, cancel := context.WithCancel(s.t.Context())
	var running sync.WaitGroup
	running.Go(func() { assert.NoError(s.t, machine.Run(ctx)) })
	running.Go(func() { assert.NoError(s.t, server.Serve(ctx, listener)) })
	s.switchOff = func() {
		cancel()
		running.Wait()
	}
	s.t.Cleanup(s.switchOff)
}

func (s *sitting) until(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.shot("failure")
			require.FailNow(s.t, "still waiting for "+what, "the page lists:\n%s", ask[string](s, `$("#events").textContent`))
		}
	}
}

// ask evaluates a JavaScript expression or block, in which $ finds an element.
func ask[T any](s *sitting, expression string) T {
	s.t.Helper()
	script := `(async ($) => ` + expression + `)((selector) => document.querySelector(selector))`
	value, err := chromedp.Run(s.tab, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	require.NoError(s.t, err, expression)
	return value
}

func (s *sitting) see(condition string) {
	s.t.Helper()
	s.until(condition, func() bool { return ask[bool](s, condition) })
}

func (s *sitting) seeText(selector, text string) {
	s.t.Helper()
	s.see(fmt.Sprintf(`$(%q)?.textContent.includes(%q) === true`, selector, text))
}

// seeTheGlass waits until the page shows the glass pixel for pixel, and that is not dark.
func (s *sitting) seeTheGlass() {
	s.t.Helper()
	s.until("the page to show the glass", func() bool {
		before := s.board.Picture()
		shown := ask[string](s, fmt.Sprintf(`{
			const small = new OffscreenCanvas(%d, %d), pen = small.getContext("2d");
			pen.imageSmoothingEnabled = false;
			pen.drawImage($("#glass"), 0, 0, small.width, small.height);
			const sum = await crypto.subtle.digest("SHA-256", pen.getImageData(0, 0, small.width, small.height).data);
			return Array.from(new Uint8Array(sum), (b) => b.toString(16).padStart(2, "0")).join("");
		}`, before.Rect.Dx(), before.Rect.Dy()))
		dark := bytes.Count(before.Pix, []byte{0, 0, 0, 255}) == len(before.Pix)/4
		return !dark && shown == fmt.Sprintf("%x", sha256.Sum256(before.Pix))
	})
}

func (s *sitting) happened(kind string) (event.Event, bool) {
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

// next waits for the table's next event of a kind.
func (s *sitting) next(kind string) (event event.Event) {
	s.t.Helper()
	s.until("the event "+kind, func() (ok bool) {
		event, ok = s.happened(kind)
		return ok
	})
	return event
}

func (s *sitting) nextRing() string {
	s.t.Helper()
	ring := s.next("ring")
	return fmt.Sprint(ring.Seat, " ", ring.Verdict)
}

func (s *sitting) await(what string, shows func(display.View) bool) {
	s.t.Helper()
	s.until(what, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return shows(s.view)
	})
}

// flip presses again and again, as people do, since the table ignores a flip that comes too soon.
func (s *sitting) flip(seat int, press func()) {
	s.t.Helper()
	var again time.Time
	s.until(fmt.Sprint("a card of seat ", seat), func() bool {
		event, ok := s.happened("flip")
		if ok {
			require.Equal(s.t, seat, event.Seat)
		} else if time.Now().After(again) {
			press()
			again = time.Now().Add(300 * time.Millisecond)
		}
		return ok
	})
}

func (s *sitting) key(move input.DispatchKeyEventType, code string, repeat bool) {
	params := input.DispatchKeyEventParams{Type: move, Code: code, AutoRepeat: &repeat}
	if code == "Space" { // with these it would scroll or click, if it were let
		params.Key, params.Text, params.WindowsVirtualKeyCode = " ", " ", ' '
	}
	_, err := chromedp.Call(s.tab, input.DispatchKeyEvent, params)
	require.NoError(s.t, err)
}

func (s *sitting) keyDown(code string) { s.key(input.DispatchKeyEventTypeKeyDown, code, false) }
func (s *sitting) keyUp(code string)   { s.key(input.DispatchKeyEventTypeKeyUp, code, false) }

// tap presses the keys in order, and then lets go of them.
func (s *sitting) tap(codes ...string) {
	for _, code := range codes {
		s.keyDown(code)
	}
	for _, code := range codes {
		s.keyUp(code)
	}
}

func (s *sitting) centre(selector string) (x, y float64) {
	s.t.Helper()
	at := ask[[2]float64](s, fmt.Sprintf(`{
		const element = $(%q);
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, selector))
	return at[0], at[1]
}

func (s *sitting) click(selector string) {
	require.NoError(s.t, chromedp.Do(s.tab, chromedp.MouseClickXY(s.centre(selector))))
}

// touch puts down one finger after another, and then lifts them all.
func (s *sitting) touch(selectors ...string) {
	send := func(move input.DispatchTouchEventType, fingers []*input.TouchPoint) {
		_, err := chromedp.Call(s.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: move, TouchPoints: fingers})
		require.NoError(s.t, err)
	}
	var fingers []*input.TouchPoint
	for i, selector := range selectors {
		x, y := s.centre(selector)
		fingers = append(fingers, &input.TouchPoint{X: x, Y: y, ID: new(float64(i))})
	}
	for i := range fingers {
		send(input.DispatchTouchEventTypeTouchStart, fingers[:i+1])
	}
	send(input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{})
}

func (s *sitting) choose(selector, value string) {
	s.t.Helper()
	require.Equal(s.t, value, ask[string](s, fmt.Sprintf(`{
		const list = $(%q);
		list.value = %q;
		list.dispatchEvent(new Event("change"));
		return list.value;
	}`, selector, value)))
}

// sent returns the page's requests since the last call.
func (s *sitting) sent() []string { return ask[[]string](s, `sent.splice(0)`) }

func (s *sitting) shot(name string) {
	if *shots == "" {
		return
	}
	picture, err := chromedp.Run(s.tab, chromedp.CaptureScreenshot())
	require.NoError(s.t, err)
	require.NoError(s.t, os.MkdirAll(*shots, 0o755))
	require.NoError(s.t, os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o644))
}
