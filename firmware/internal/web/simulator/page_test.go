package simulator_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/display/words"
	"halligalli/firmware/internal/testing/browsertest"
	"halligalli/hal"
	"halligalli/sounds"
)

const (
	sixPeople = "human,human,human,human,human,human"
	// In sixPiles the sixth card makes five bananas.
	sixPiles = "B3 P1 P1 L1/P2 L1 L2 S1/L4 S1 S1 B1/S3 B1 L3 P3/P4 S2 B1 L1/B2 L2 P1 S2"
)

func TestThePage(t *testing.T) {
	inEachEngine := browsertest.Stories{
		"a duel with Space and the mouse":   duel,
		"fingers on a phone":                fingers,
		"keys that are held or focused":     heldAndFocusedKeys,
		"no stray key ends a game":          strayKeys,
		"the keyboard alone works the page": keyboardAlone,
		"no name or label is cut":           longWords,
		"the game fills the window":         fillsTheWindow,
		"a tablet is a table for six":       tablet,
		"a phone is enough for a duel":      phone,
		"gamepads play":                     gamepadsPlay,
		"every screen fits every window":    everyScreen,
	}
	inOneEngine := browsertest.Stories{
		"six on one keyboard":                   sixOnOneKeyboard,
		"one click starts a duel party or quiz": startButtons,
		"other keyboard layouts":                layouts,
		"options are the table's own":           chosenOptions,
		"a click on Group leads to a game":      newcomer,
		"the shelf is the table's own":          shelfOfGames,
		"a kiosk stays locked":                  kiosk,
		"a connection that dies silently":       silentNetwork,
		"a hidden tab pauses":                   hiddenTab,
		"a finger makes a laptop a table":       touchScreenLaptop,
		"gamepads join":                         gamepadsJoin,
		"the workbench":                         workbench,
		"USB devices on the workbench":          usbDevices,
		"another table after a restart":         restart,
		"the browser's language and calm":       browserSettings,
		"a name is typed with an input method":  inputMethod,
		"a screen reader follows a game":        screenReader,
		"every view is accessible":              accessibleViews,
	}
	browsertest.Play(t, browsertest.SiteDataBlocked, inEachEngine, inOneEngine)
}

func duel(t *testing.T, browser browsertest.Browser) {
	given := dealtTable(t, "human,-,-,human", "B3 P1 L2 S1 S2/B2 L4 P1 P2 S3")
	given.Options.Rules = "duel"
	s := openTable(t, browser, browsertest.Laptop(), given)
	s.WaitFor(`$(".seat-1.lit") != null`)
	s.flip(1, func() { s.Click("#pile1") })
	s.WaitFor(`$(".seat-4.lit") != null && $(".seat-1.lit") == null`)
	s.flip(4, func() { s.Click("#flip4") })
	s.waitForWindow()
	s.Screenshot("two")
	s.PressKey("Space")
	assert.Equal(t, "1 right", s.nextRing())
	s.WaitFor(fmt.Sprintf(`sounds.includes("tone %d")`, sounds.Bell.Notes()[0].Hz))

	s.flip(1, func() { s.PressKey("KeyN") })
	s.Click("#bell4")
	assert.Equal(t, "4 wrong", s.nextRing())

	s.showBuildersView()
	s.Click("#aid")
	s.waitForView("the counting aid", func(v viewdata.View) bool { return v.Game.Aid })
	s.WaitFor(`$("#aid").getAttribute("aria-pressed") == "true"`)
	s.PressKey("Escape")
	assert.Equal(t, "paused", s.nextEvent("mode").Mode)
}

func sixOnOneKeyboard(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), dealtTable(t, sixPeople, sixPiles))
	assert.Equal(t, []string{"Space", "N", "X", "C", "Q", "W", "T", "U", "O", "P", "←", "→"},
		browsertest.Eval[[]string](s, `[1, 2, 3, 4, 5, 6].flatMap((seat) => $$(".seat-" + seat + " kbd")).map((cap) => cap.textContent)`))
	for i, code := range []string{"KeyN", "KeyC", "KeyW", "KeyU", "KeyP", "ArrowRight"} {
		s.flip(i+1, func() { s.PressKey(code) })
	}
	s.waitForScreen()
	s.Screenshot("six")
	// One script makes the six events, so that no load on the machine can stretch them beyond the pause.
	// They are 4 ms apart, because the browser's clock could not order keys that are closer.
	s.Run(`["keydown", "keyup"].map((move) => ["KeyO", "KeyX", "ArrowLeft", "Space", "KeyT", "KeyQ"].map((code) => {
		dispatchEvent(new KeyboardEvent(move, {code, key: code.replace("Key", "")}));
		for (const next = performance.now() + 4; performance.now() < next;);
	}))`)
	for _, want := range []string{"5 right", "2 late", "6 late", "1 late", "4 late", "3 late"} {
		assert.Equal(t, want, s.nextRing())
	}
}

func fingers(t *testing.T, browser browsertest.Browser) {
	given := dealtTable(t, sixPeople, "B5"+sixPiles[2:])
	given.wiring.Speaker = "default"
	s := openTable(t, browser, browsertest.Phone(), given)
	s.showBuildersView()
	s.flip(1, func() { s.Touch("#pile1") })
	s.flip(2, func() { s.Touch("#flip2") })
	s.waitForScreen()
	s.Screenshot("phone")
	if browser.Name == browsertest.WebKit {
		return // its driver has only one finger
	}
	s.sent()
	s.Touch("#bell3", "#bell6", "#bell1")
	assert.Equal(t, "3 right", s.nextRing())
	s.WaitFor(`sent.length == 6`)
	sent := s.sent()
	assert.Equal(t, []string{"down bell3", "down bell6", "down bell1"}, sent[:3])
	assert.ElementsMatch(t, []string{"up bell3", "up bell6", "up bell1"}, sent[3:])
	s.WaitFor(fmt.Sprintf(`sounds.includes("samples %d")`, len(sounds.Bell.Samples(hal.SampleRate))))
}

func heldAndFocusedKeys(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Window{Width: 900, Height: 560}, dealtTable(t, sixPeople, sixPiles))
	s.showBuildersView()
	require.True(t, browsertest.Eval[bool](s, `document.body.scrollHeight > innerHeight`))
	s.Click("#aid")
	scrolled := browsertest.Eval[float64](s, `scrollY`)
	s.KeyDown("Space")
	s.KeyDown("Space")
	s.KeyUp("Space")
	s.Click("#aid")
	s.PressKey("Enter")
	assert.Equal(t, []string{"aid", "down bell1", "up bell1", "aid"}, s.sent())
	s.KeyDown("KeyX")
	s.KeyDown("KeyQ")
	s.WaitFor(`$("#bell2.down") != null`)
	s.Run(`dispatchEvent(new Event("blur"))`)
	// WebKit's driver does not mark a repeated key as a repeat.
	s.Run(`dispatchEvent(new KeyboardEvent("keydown", {code: "KeyX", key: "x", repeat: true}))`)
	s.KeyUp("KeyX")
	assert.Equal(t, []string{"down bell2", "down bell3", "up bell2", "up bell3"}, s.sent())
	s.waitForScreen()
	assert.InDelta(t, scrolled, browsertest.Eval[float64](s, `scrollY`), 0)
}

func workbench(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), dealtTable(t, sixPeople, "B5"+sixPiles[2:]))
	s.flip(1, func() { s.PressKey("KeyN") })
	s.showBuildersView()
	s.Choose("#bounce", "3000")
	s.Choose("#first", "bell5")
	s.Choose("#second", "bell2")
	s.Choose("#gap", "150")
	s.Click("#photo")
	assert.Equal(t, "5 right", s.nextRing())
	assert.Equal(t, "2 late", s.nextRing())
	s.WaitForText("#race .seat-5", "right")
	s.WaitForText("#race .seat-2", "150\u00a0µs behind")
	s.WaitForText("#events", "verdict=late behind_us=150")

	s.Choose("#faulty-button", "bell4")
	s.Click("#noise")
	s.WaitForText(".seat.seat-4", "noisy wire")
	s.Choose("#faulty-button", "bell6")
	s.Click("#stuck")
	s.WaitFor(`$("#stuck").getAttribute("aria-pressed") == "true"`)
	assert.Empty(t, browsertest.Eval[[]string](s, layoutFaults))
	s.Screenshot("workbench")
	s.Click("#stuck")
	s.WaitFor(`$("#stuck").getAttribute("aria-pressed") == "false"`)
}

func restart(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), dealtTable(t, sixPeople, sixPiles))
	s.KeyDown("KeyW")
	s.WaitFor(`$("#flip3.down") != null`)
	s.switchOff()
	s.WaitFor(`!$("#offline").hidden && $(".down") == null`)
	s.Screenshot("offline")

	given := dealtTable(t, "human,human", "B1 P2/L3 S4")
	given.wiring = idleTable(t, "pitft-28").wiring
	given.Options.Language, given.Seats[1].Name = "de", "<i>Zoë</i>"
	s.switchOn(given)
	s.WaitForText("#duel", "Duell")
	s.WaitForText(".seat-2 .plate", "<i>Zoë</i>")
	s.WaitFor(`$("#offline").hidden && $("#menu").disabled`)
	s.flip(1, func() { s.PressKey("KeyN") })
	s.waitForScreen()
	s.Screenshot("german")
}

// layoutFaults names the parts of the table that overlap another, stick out of it, or are too small for a finger.
const layoutFaults = `{
	const table = $("#table").getBoundingClientRect();
	const parts = Array.from(document.querySelectorAll("#screen, .bell, .flip, .plate, .corner"), (e) => [e.id || e.textContent, e.getBoundingClientRect()]);
	const bad = parts.filter(([, a]) => a.left < table.left || a.right > table.right || a.top < table.top || a.bottom > table.bottom ||
		parts.some(([, b]) => a != b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).map(([name]) => name);
	if (document.documentElement.scrollWidth > document.documentElement.clientWidth || table.height > innerHeight) bad.push("table");
	if ($("#bell1").offsetWidth < 44) bad.push("bell1");
	return bad;
}`

func everyScreen(t *testing.T, browser browsertest.Browser) {
	screens := []struct {
		panel  string
		rotate int
	}{{"st7796", 90}, {"st7796", 0}, {"st7789-240", 180}, {hal.Framebuffer, 0}}
	if browser.Name != browsertest.Chromium { // the others take the same style rules with other numbers
		screens = screens[:2]
	}
	for _, screen := range screens {
		name := fmt.Sprint(screen.panel, "-", screen.rotate)
		t.Run(name, func(t *testing.T) {
			given := dealtTable(t, sixPeople, sixPiles)
			given.wiring = idleTable(t, screen.panel).wiring
			given.wiring.Display.Rotate, given.Options.Tips = screen.rotate, false
			s := openTable(t, browser, browsertest.Laptop(), given)
			s.showBuildersView()
			for _, size := range [][2]int64{{1920, 1000}, {1280, 620}, {1024, 768}, {900, 950}, {768, 1024}, {360, 700}, {320, 568}, {844, 360}} {
				s.Resize(browsertest.Window{Width: size[0], Height: size[1]})
				assert.Empty(t, browsertest.Eval[[]string](s, layoutFaults), "in a window of %v", size)
				s.Screenshot(fmt.Sprint(name, "-in-", size[0]))
			}
			s.waitForScreen()
		})
	}
}

// clippedTexts lists the texts that do not fit. The narrow plates of the view for playing cut a name on purpose,
// and the workbench's log is no prose.
func (s *simulatorPage) clippedTexts() []string { return s.ClippedTexts(".playing .plate, #events") }

// clippedStatuses puts the first seat in each state in turn.
const clippedStatuses = `{
	const {showSeats} = await import(location.origin + "/seats.js");
	const usual = {player: "human", name: "", fault: "", pile: [0, 0, 0, 0]};
	const flags = ["booked", "joining", "ready", "no_cards", "locked", "sits_out", "out", "winner"].map((flag) => ({[flag]: true}));
	return [...flags, {fault: "stuck"}, {fault: "noisy"}, {player: "table"}, {player: ""}, {player: "", inLobby: true}].flatMap((state) => {
		showSeats([{...usual, ...state}], state.inLobby);
		return $$(".seat-1 .plate span").filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent);
	});
}`

func longWords(t *testing.T, browser browsertest.Browser) {
	given := dealtTable(t, "human,human,normal,human,human,human", sixPiles)
	for i, name := range []string{"Zoë", "نور الهدى", "", strings.Repeat("W", 24), "민준", "Großmutter Wilhelmine"} {
		given.Seats[i].Name = name
	}
	languages := words.Codes()
	if browser.Name != browsertest.Chromium { // one browser is enough to measure all the phrases
		languages = []string{"de"}
	}
	s := openTable(t, browser, browsertest.Phone(), given)
	inEachLanguage := func(view string, check func(name string)) {
		for _, language := range languages {
			s.Choose("#language", language)
			s.WaitFor(fmt.Sprintf(`document.documentElement.lang == %q`, language))
			s.Screenshot(language + "-" + view)
			check(language + "-" + view)
		}
	}
	for _, size := range []browsertest.Window{{Width: 568, Height: 320, Touch: true}, browsertest.Phone()} {
		s.Resize(size)
		inEachLanguage(fmt.Sprint(size.Width), func(name string) {
			assert.Empty(t, browsertest.Eval[[]string](s, playingFaults), name)
			for _, opener := range []string{"more", "games", "quiz"} {
				s.Run(`$("#` + opener + `").click()`)
				assert.Empty(t, s.clippedTexts(), "%s-%s", name, opener)
				s.Screenshot(name + "-" + opener)
			}
			s.PressKey("Escape")
		})
	}
	s.showBuildersView()
	inEachLanguage("builder", func(name string) {
		assert.Empty(t, s.clippedTexts(), name)
		assert.Empty(t, browsertest.Eval[[]string](s, clippedStatuses), name)
	})
}
