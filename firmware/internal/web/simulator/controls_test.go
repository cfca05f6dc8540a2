package simulator_test

import (
	"fmt"
	"io"
	"net"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/display/words"
	"halligalli/engine"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/shelf"
	"halligalli/firmware/internal/testing/browsertest"
)

const questionIsOpen = `(!$("#question").hidden)`

func startButtons(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), idleTable(t, "st7796"))
	assert.Equal(t, "attract", s.nextEvent("mode").Mode)
	s.waitForScreen()
	s.Screenshot("attract")
	s.Click("#quiz")
	s.waitForView("the quiz", func(v viewdata.View) bool { return v.Scene == viewdata.Quiz })
	s.Click("#party")
	s.waitForView("the lobby", func(v viewdata.View) bool { return v.Scene == viewdata.Lobby })
	s.PressKey("KeyQ")
	s.WaitForText(".seat-3", "playing")
	s.Choose("#level", "child")
	s.Click("#duel")
	start := s.nextEvent("start")
	assert.Equal(t, "duel", start.Rules)
	assert.Subset(t, start.Seats, []string{"human", "child"})
	s.WaitForText(".seat-2 .plate", "GizmoChild")
	s.WaitForText("#rule", "locks your bell")

	s.showBuildersView()
	s.WaitFor(`$("#photo").hidden && !$("#no-photo").hidden`)
}

func strayKeys(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), idleTable(t, "st7796"))
	s.showBuildersView()
	s.Click("#duel")
	s.WaitFor(`!$("#next-game").hidden`)
	s.sent()
	s.PressKey("Enter")
	assert.False(t, browsertest.Eval[bool](s, questionIsOpen), "the click has left no focus")

	for _, button := range []string{"#duel", "#party", "#quiz"} {
		s.Click(button)
		s.WaitFor(questionIsOpen)
		s.Click(button) // the question must not lie under a double click
		s.WaitFor(questionIsOpen)
		s.Screenshot("question")
		s.PressKey("Enter")
		s.WaitFor("!" + questionIsOpen)
	}
	s.Click("#party")
	s.PressKey("Escape")
	s.WaitFor("!" + questionIsOpen)
	assert.Empty(t, s.sent())
	s.Click("#party")
	s.PressKey("Space")
	s.WaitFor("!" + questionIsOpen)
	assert.Equal(t, []string{"down bell1", "up bell1"}, s.sent(), "the game goes on under the question")

	s.Resize(browsertest.Phone())
	s.Touch("#party")
	s.WaitFor(questionIsOpen)
	s.Screenshot("question-phone")
	s.Touch("#end-game")
	s.waitForView("the lobby", func(v viewdata.View) bool { return v.Scene == viewdata.Lobby })
}

func keyboardAlone(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), dealtTable(t, sixPeople, sixPiles))
	s.showBuildersView()
	s.PressKey("Space")
	s.sent()
	s.TabTo("#duel")
	s.KeyDown("Enter")
	s.KeyDown("Enter")
	s.KeyUp("Enter")
	s.WaitFor(questionIsOpen + ` && document.activeElement.id == "play-on"`)
	s.PressKey("Space")
	s.WaitFor("!" + questionIsOpen)
	assert.Equal(t, []string{"resume"}, s.sent(), "Space has pressed Play on, and rung nothing")

	s.Run(`$("#duel").focus()`)
	s.TabTo("#aid")
	s.PressKey("Space")
	assert.Equal(t, []string{"aid"}, s.sent())
	s.PressKey("KeyQ")
	s.PressKey("Space")
	assert.Equal(t, []string{"down bell3", "up bell3", "down bell1", "up bell1"}, s.sent(), "a player's key takes the keyboard back")

	s.Run(`$("#duel").focus()`)
	s.PressKey("Space")
	s.TabTo("#end-game")
	s.PressKey("Space")
	s.WaitForText(".seat-2", "Gizmo")
	s.PressKey("Space")
	assert.Equal(t, []string{"duel", "down bell1", "up bell1"}, s.sent())
}

func layouts(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), dealtTable(t, sixPeople, sixPiles))
	useLayout := func(keyboard, bell3 string) {
		s.Run(`(Object.defineProperty(navigator, "keyboard", {value: ` + keyboard + `, configurable: true}), dispatchEvent(new Event("focus")))`)
		s.WaitForText("#bell3 kbd", bell3)
	}
	pressed := func(code, key string) string {
		s.Run(fmt.Sprintf(`["keydown", "keyup"].map((move) => dispatchEvent(new KeyboardEvent(move, {code: %q, key: %q})))`, code, key))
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

func chosenOptions(t *testing.T, browser browsertest.Browser) {
	given := idleTable(t, "st7796")
	given.Options.Length = options.Length(7 * time.Minute)
	s := openTable(t, browser, browsertest.Laptop(), given)
	s.Click("#more")
	s.WaitFor(`$("[data-option=length]").value == "7m"`)
	s.Screenshot("options")
	for _, option := range options.All {
		if option.Group == options.OnShelf {
			continue
		}
		last := option.Choices[len(option.Choices)-1].Word
		s.Choose(fmt.Sprintf("[data-option=%s]", option.Key), last)
		s.WaitUntil(option.Key+" to be "+last, func() bool { return option.Word(new(s.latest().Options)) == last })
	}
	s.WaitFor(`$("[data-option=pace] [value=fast]").disabled`) // slow hands override it
	s.Choose("[data-option=slow-hands]", "off")
	s.Choose("[data-option=computers]", "0")
	s.Choose("[data-option=language]", "de")
	s.WaitForText("#duel", "Duell")
	s.Choose("[data-option=language]", "en")
	s.pickGame("pairs")
	s.WaitForText("#rule", "Two cards just the same? Ring!")
	s.Choose("#level", "child")
	s.pickGame("classic")

	s.visit("http://" + s.address)
	s.WaitFor(`$("#level").value == "child" && $(".box[aria-pressed=true]").dataset.game == "classic" && $("[data-option=pace]").value == "fast"`)
	s.Click("#party")
	s.WaitForText("#bells", "Child")
}

func (s *simulatorPage) pickGame(name string) {
	s.Click("#games")
	s.Click("[data-game=" + name + "]")
}

func newcomer(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), idleTable(t, "st7796"))
	s.Click("#party")
	s.WaitForText("#rule", "Red is in, and rings with Space.")
	s.WaitForText(".seat-3", "ring to join")
	s.waitForScreen()
	s.Screenshot("newcomer")
	s.Click("#more")
	assert.Contains(t, s.nextEvent("start").Seats, "human", "the one click has led to a game")
	s.waitForView("a pause under the settings", func(v viewdata.View) bool { return v.Scene == viewdata.Paused })
}

func shelfOfGames(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), idleTable(t, "st7796"))
	s.Click("#games")
	s.WaitFor(`$$(".box img").every((cover) => cover.naturalWidth > 0)`)
	for _, box := range shelf.Boxes() {
		s.WaitForText("[data-game="+box.Key+"]", fmt.Sprintf("Age %d+ · %d min", box.Age, box.Minutes))
	}
	s.Run(`window.paceEntry = $("[data-option=pace] option")`)
	s.Click(".for-family")
	s.WaitFor(`$(".for-family").getAttribute("aria-checked") == "true"`)
	assert.True(t, browsertest.Eval[bool](s, `paceEntry.isConnected`), "a list that somebody may have open is left alone")
	s.Screenshot("shelf")
	s.Click("[data-game=party]")
	s.waitForView("Party for the family", func(v viewdata.View) bool {
		return v.Scene == viewdata.Lobby && v.Rules.Goal == engine.Party && v.Rules.Out == engine.Never && v.Seats[0].Player == viewdata.Human
	})
	s.WaitForText("#rule", words.For("en").Say("ring-at.party"))
	s.WaitFor(`$("[data-option=length]").value == "5m" && !$("#more-options").textContent.includes("Auto")`)

	s.PressKey("KeyQ")
	s.WaitForText(".seat-3", "playing")
	s.pickGame("sprint")
	s.Resize(browsertest.Phone())
	s.Touch("#games")
	s.WaitForText("#shelf .caption", "Too many are seated for Sprint, so the next game is Classic.")
	s.Screenshot("shelf-phone")
}

func kiosk(t *testing.T, browser browsertest.Browser) {
	given := idleTable(t, "st7796")
	given.Kiosk = true
	s := openTable(t, browser, browsertest.Phone(), given)
	s.WaitFor(`$("nav").hidden && $("#aid-corner").hidden`)
	s.Screenshot("kiosk")
	before := s.latest().Options
	s.Run(`($("#level").value = "hard", $("#level").dispatchEvent(new Event("change", {bubbles: true})), $("#aid").click(), $("#quiz").click())`)
	s.Touch("#bell1")
	s.WaitForText(".seat-1", "playing")
	assert.Equal(t, "attract", s.nextEvent("mode").Mode)
	assert.Equal(t, "lobby", s.nextEvent("mode").Mode)
	assert.Equal(t, before, s.latest().Options)
}

// lossyWriter passes writes on until it is cut, and then drops them.
type lossyWriter struct {
	io.Writer
	cut func() bool
}

func (l lossyWriter) Write(p []byte) (int, error) {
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
			go func() { _, _ = io.Copy(lossyWriter{page, isCut}, server) }()
			go func() {
				_, _ = io.Copy(lossyWriter{server, isCut}, page)
				_, _ = page.Close(), server.Close()
			}()
		}
	}()
	return "http://" + listener.Addr().String(), func() { cuts.Add(1) }
}

func silentNetwork(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), idleTable(t, "st7796"))
	url, cut := relay(t, s.address)
	s.visit(url)
	s.Run(`new MutationObserver(() => window.noticed ||= !$("#offline").hidden).observe($("#offline"), {attributes: true})`)
	cut()
	s.WaitFor(`window.noticed === true && $("#offline").hidden`)
	s.PressKey("Space")
	s.WaitForText(".seat-1", "playing")
	s.waitForScreen()
}
