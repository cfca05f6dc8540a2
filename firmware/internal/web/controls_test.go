package web_test

import (
	"fmt"
	"io"
	"net"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/firmware/internal/options"
)

const asking = `$("#question").matches(":popover-open")`

func startButtons(open browser, t *testing.T) {
	s := sitDown(open, t, laptop(), unplayed(t, "st7796"))
	assert.Equal(t, "attract", s.next("mode").Mode)
	s.seeTheGlass()
	s.shot("attract")
	s.click("#quiz")
	s.await("the quiz", func(v display.View) bool { return v.Scene == display.Quiz })
	s.click("#party")
	s.await("the lobby", func(v display.View) bool { return v.Scene == display.Lobby })
	s.tap("KeyQ")
	s.seeText(".seat-3", "playing")
	s.choose("#level", "child")
	s.click("#duel")
	start := s.next("start")
	assert.Equal(t, "duel", start.Rules)
	assert.Subset(t, start.Seats, []string{"human", "child"})
	s.seeText(".seat-2 .plate", "ComputerChild")
	s.seeText("#rule", "locks your bell")

	s.click("#workbench summary")
	s.see(`$("#photo").hidden && !$("#no-photo").hidden`)
}

func strayKeys(open browser, t *testing.T) {
	s := sitDown(open, t, laptop(), unplayed(t, "st7796"))
	s.click("#duel")
	s.see(`!$("#next-game").hidden`)
	s.sent()
	s.tap("Enter")
	assert.False(t, ask[bool](s, asking), "the click has left no focus")

	for _, button := range []string{"#duel", "#party", "#quiz"} {
		s.click(button)
		s.see(asking)
		s.click(button) // the question must not lie under a double click
		s.see(asking)
		s.shot("question")
		s.tap("Enter")
		s.see("!" + asking)
	}
	s.click("#party")
	s.tap("Escape")
	s.see("!" + asking)
	assert.Empty(t, s.sent())
	s.click("#party")
	s.tap("Space")
	s.see("!" + asking)
	assert.Equal(t, []string{"down bell1", "up bell1"}, s.sent(), "the game goes on under the question")

	require.NoError(t, s.tab.resize(phone()))
	s.touch("#party")
	s.see(asking)
	s.shot("question-phone")
	s.touch("#end-game")
	s.await("the lobby", func(v display.View) bool { return v.Scene == display.Lobby })
}

func keyboardAlone(open browser, t *testing.T) {
	s := sitDown(open, t, laptop(), dealt(t, sixPeople, sixPiles))
	tabTo := func(id string) {
		s.until("the focus on "+id, func() bool {
			s.tap("Tab")
			return ask[string](s, `document.activeElement.id`) == id
		})
	}
	tabTo("duel")
	s.keyDown("Enter")
	s.keyDown("Enter")
	s.keyUp("Enter")
	s.see(asking + ` && document.activeElement.id == "play-on"`)
	s.tap("Space")
	s.see("!" + asking)
	assert.Empty(t, s.sent(), "Space has pressed Play on, and rung nothing")

	s.run(`$("#duel").focus()`)
	tabTo("aid")
	s.tap("Space")
	assert.Equal(t, []string{"aid"}, s.sent())
	s.tap("KeyQ")
	s.tap("Space")
	assert.Equal(t, []string{"down bell3", "up bell3", "down bell1", "up bell1"}, s.sent(), "a player's key takes the keyboard back")

	s.run(`$("#duel").focus()`)
	s.tap("Space")
	tabTo("end-game")
	s.tap("Space")
	s.seeText(".seat-2", "Computer")
	s.tap("Space")
	assert.Equal(t, []string{"duel", "down bell1", "up bell1"}, s.sent())
}

func layouts(open browser, t *testing.T) {
	s := sitDown(open, t, laptop(), dealt(t, sixPeople, sixPiles))
	useLayout := func(keyboard, bell3 string) {
		s.run(`(Object.defineProperty(navigator, "keyboard", {value: ` + keyboard + `, configurable: true}), dispatchEvent(new Event("focus")))`)
		s.seeText("#bell3 kbd", bell3)
	}
	pressed := func(code, key string) string {
		s.run(fmt.Sprintf(`["keydown", "keyup"].map((move) => dispatchEvent(new KeyboardEvent(move, {code: %q, key: %q})))`, code, key))
		return fmt.Sprint(s.sent())
	}
	const bell3, nothing = "[down bell3 up bell3]", "[]"

	useLayout(`{getLayoutMap: async () => new Map([["KeyQ", "a"], ["KeyA", "q"]])}`, "A")
	assert.Equal(t, bell3, pressed("KeyQ", "a"), "AZERTY, known")
	assert.Equal(t, nothing, pressed("KeyA", "q"), "AZERTY, known")

	useLayout(`undefined`, "Q")
	assert.Equal(t, bell3, pressed("KeyA", "q"), "AZERTY")
	assert.Equal(t, nothing, pressed("KeyQ", "a"), "AZERTY")
	assert.Equal(t, bell3, pressed("KeyX", "Q"), "Dvorak with Caps Lock")
	assert.Equal(t, nothing, pressed("KeyQ", "'"), "Dvorak")
	assert.Equal(t, bell3, pressed("KeyQ", "й"), "Russian")
}

func chosenOptions(open browser, t *testing.T) {
	with := unplayed(t, "st7796")
	with.Options.Length = options.Length(7 * time.Minute)
	s := sitDown(open, t, laptop(), with)
	s.click("#more")
	s.see(`$("[data-option=length]").value == "7m"`)
	s.shot("options")
	for _, option := range options.All {
		last := option.Choices[len(option.Choices)-1].Word
		s.choose(fmt.Sprintf("[data-option=%s]", option.Key), last)
		s.until(option.Key+" to be "+last, func() bool { return option.Word(new(s.latest().Options)) == last })
	}
	s.choose("[data-option=computers]", "0")
	s.seeText("#duel", "Duell")
	s.choose("[data-option=language]", "en")
	s.choose("#rules", "pairs")
	s.seeText("#rule", "Two cards just the same? Ring! Nobody goes out")
	s.choose("#level", "child")
	s.choose("#rules", "classic")

	s.visit("http://" + s.address)
	s.see(`$("#level").value == "child" && $("#rules").value == "classic" && $("[data-option=pace]").value == "fast"`)
	s.tap("Space")
	s.await("the lobby", func(v display.View) bool { return v.Scene == display.Lobby })
	s.seeText("#table", "ComputerChild")
}

func kiosk(open browser, t *testing.T) {
	with := unplayed(t, "st7796")
	with.Kiosk = true
	s := sitDown(open, t, phone(), with)
	s.see(`$("nav").hidden && $("#aid-corner").hidden`)
	s.shot("kiosk")
	before := s.latest().Options
	s.run(`($("#level").value = "hard", $("#level").dispatchEvent(new Event("change", {bubbles: true})), $("#aid").click(), $("#quiz").click())`)
	s.touch("#bell1")
	s.seeText(".seat-1", "playing")
	assert.Equal(t, "attract", s.next("mode").Mode)
	assert.Equal(t, "lobby", s.next("mode").Mode)
	assert.Equal(t, before, s.latest().Options)
}

// lossy passes writes on until it is cut, and then drops them.
type lossy struct {
	io.Writer
	cut func() bool
}

func (l lossy) Write(p []byte) (int, error) {
	if l.cut() {
		return len(p), nil
	}
	return l.Writer.Write(p)
}

// relay is a network between the page and the table. After cut, the connections so far stay open and carry nothing.
func relay(t *testing.T, table string) (url string, cut func()) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	var cuts atomic.Int32
	go func() {
		for {
			page, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := net.Dial("tcp", table)
			if err != nil {
				return
			}
			before := cuts.Load()
			isCut := func() bool { return cuts.Load() > before }
			go func() { _, _ = io.Copy(lossy{page, isCut}, server) }()
			go func() {
				_, _ = io.Copy(lossy{server, isCut}, page)
				_, _ = page.Close(), server.Close()
			}()
		}
	}()
	return "http://" + listener.Addr().String(), func() { cuts.Add(1) }
}

func silentNetwork(open browser, t *testing.T) {
	s := sitDown(open, t, laptop(), dealt(t, sixPeople, sixPiles))
	url, cut := relay(t, s.address)
	s.visit(url)
	s.run(`new MutationObserver(() => window.noticed ||= !$("#offline").hidden).observe($("#offline"), {attributes: true})`)
	cut()
	s.see(`window.noticed === true && $("#offline").hidden`)
	s.flip(1, func() { s.tap("KeyN") })
	s.seeTheGlass()
}
