package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/hal"
	"halligalli/internal/words"
	"halligalli/sounds"
)

const (
	sixPeople = "human,human,human,human,human,human"
	// In sixPiles the sixth card makes five bananas.
	sixPiles = "B3 P1 P1 L1/P2 L1 L2 S1/L4 S1 S1 B1/S3 B1 L3 P3/P4 S2 B1 L1/B2 L2 P1 S2"
)

func TestThePage(t *testing.T) {
	open := startBrowser(t)
	for name, story := range map[string]func(browser, *testing.T){
		"a duel with Space and the mouse":       duel,
		"six on one keyboard":                   sixOnOneKeyboard,
		"fingers on a phone":                    fingers,
		"one click starts a duel party or quiz": startButtons,
		"keys that are held or focused":         keyManners,
		"no stray key ends a game":              strayKeys,
		"the keyboard alone works the page":     keyboardAlone,
		"other keyboard layouts":                layouts,
		"options are the table's own":           chosenOptions,
		"a kiosk stays locked":                  kiosk,
		"a connection that dies silently":       silentNetwork,
		"no name or label is cut":               longWords,
		"the workbench":                         workbench,
		"USB devices on the workbench":          usbDevices,
		"another table after a restart":         restart,
		"every glass fits every window":         everyGlass,
	} {
		t.Run(name, func(t *testing.T) { story(open, t) })
	}
}

func duel(open browser, t *testing.T) {
	with := dealt(t, "human,-,-,human", "B3 P1 L2 S1 S2/B2 L4 P1 P2 S3")
	with.Options.Rules = "duel"
	s := sitDown(open, t, laptop(), with)
	s.see(`$(".seat-1.lit") != null`)
	s.flip(1, func() { s.click("#pile1") })
	s.see(`$(".seat-4.lit") != null && $(".seat-1.lit") == null`)
	s.flip(4, func() { s.click("#flip4") })
	s.seeTheGlass()
	s.shot("two")
	s.tap("Space")
	assert.Equal(t, "1 right", s.nextRing())
	s.see(fmt.Sprintf(`heard.includes("tone %d")`, sounds.Bell.Notes()[0].Hz))

	s.flip(1, func() { s.tap("KeyN") })
	s.click("#bell4")
	assert.Equal(t, "4 wrong", s.nextRing())

	s.click("#aid")
	s.await("the counting aid", func(v display.View) bool { return v.Game.Aid })
	s.see(`$("#aid").ariaPressed == "true"`)
	s.tap("Escape")
	assert.Equal(t, "paused", s.next("mode").Mode)
}

func sixOnOneKeyboard(open browser, t *testing.T) {
	s := sitDown(open, t, laptop(), dealt(t, sixPeople, sixPiles))
	assert.Equal(t, []string{"Space", "N", "X", "C", "Q", "W", "T", "U", "O", "P", "←", "→"},
		ask[[]string](s, `$$(".seat kbd").map((cap) => cap.textContent)`))
	for i, code := range []string{"KeyN", "KeyC", "KeyW", "KeyU", "KeyP", "ArrowRight"} {
		s.flip(i+1, func() { s.tap(code) })
	}
	s.seeTheGlass()
	s.shot("six")
	// One script makes the six events, so that no load on the machine can stretch them beyond the pause.
	s.run(`["keydown", "keyup"].map((move) => ["KeyO", "KeyX", "ArrowLeft", "Space", "KeyT", "KeyQ"].map(
		(code) => dispatchEvent(new KeyboardEvent(move, {code, key: code.replace("Key", "")}))))`)
	for _, want := range []string{"5 right", "2 late", "6 late", "1 late", "4 late", "3 late"} {
		assert.Equal(t, want, s.nextRing())
	}
}

func fingers(open browser, t *testing.T) {
	with := dealt(t, sixPeople, "B5"+sixPiles[2:])
	with.wiring.Speaker = "default"
	s := sitDown(open, t, phone(), with)
	s.flip(1, func() { s.touch("#pile1") })
	s.flip(2, func() { s.touch("#flip2") })
	s.seeTheGlass()
	s.shot("phone")
	s.sent()
	s.touch("#bell3", "#bell6", "#bell1")
	assert.Equal(t, "3 right", s.nextRing())
	s.see(`sent.length == 6`)
	sent := s.sent()
	assert.Equal(t, []string{"down bell3", "down bell6", "down bell1"}, sent[:3])
	assert.ElementsMatch(t, []string{"up bell3", "up bell6", "up bell1"}, sent[3:])
	s.see(fmt.Sprintf(`heard.includes("samples %d")`, len(sounds.Bell.Samples(hal.SampleRate))))
}

func keyManners(open browser, t *testing.T) {
	s := sitDown(open, t, window{900, 560, 1, false}, dealt(t, sixPeople, sixPiles))
	require.True(t, ask[bool](s, `($("#workbench").open = true, document.body.scrollHeight > innerHeight)`))
	s.click("#aid")
	scrolled := ask[float64](s, `scrollY`)
	s.keyDown("Space")
	s.keyDown("Space")
	s.keyUp("Space")
	s.click("#aid")
	s.tap("Enter")
	assert.Equal(t, []string{"aid", "down bell1", "up bell1", "aid"}, s.sent())
	s.keyDown("KeyX")
	s.keyDown("KeyQ")
	s.see(`$("#bell2.down") != null`)
	s.run(`dispatchEvent(new Event("blur"))`)
	s.keyDown("KeyX")
	s.keyUp("KeyX")
	assert.Equal(t, []string{"down bell2", "down bell3", "up bell2", "up bell3"}, s.sent())
	s.seeTheGlass()
	assert.InDelta(t, scrolled, ask[float64](s, `scrollY`), 0)
}

func workbench(open browser, t *testing.T) {
	s := sitDown(open, t, laptop(), dealt(t, sixPeople, "B5"+sixPiles[2:]))
	s.flip(1, func() { s.tap("KeyN") })
	s.click("#workbench summary")
	s.choose("#bounce", "3000")
	s.choose("#first", "bell5")
	s.choose("#second", "bell2")
	s.choose("#gap", "150")
	s.click("#photo")
	assert.Equal(t, "5 right", s.nextRing())
	assert.Equal(t, "2 late", s.nextRing())
	s.seeText("#race .seat-5", "right")
	s.seeText("#race .seat-2", "150 µs behind")
	s.seeText("#events", "verdict=late behind_us=150")

	s.choose("#victim", "bell4")
	s.click("#noise")
	s.seeText(".seat.seat-4", "noisy wire")
	s.choose("#victim", "bell6")
	s.click("#stuck")
	s.see(`$("#stuck").ariaPressed == "true"`)
	assert.Empty(t, ask[[]string](s, misfits))
	s.shot("workbench")
	s.click("#stuck")
	s.see(`$("#stuck").ariaPressed == "false"`)
}

func restart(open browser, t *testing.T) {
	s := sitDown(open, t, laptop(), dealt(t, sixPeople, sixPiles))
	s.keyDown("KeyW")
	s.see(`$("#flip3.down") != null`)
	s.switchOff()
	s.see(`!$("#offline").hidden && $(".down") == null`)
	s.shot("offline")

	with := dealt(t, "human,human", "B1 P2/L3 S4")
	with.wiring = unplayed(t, "pitft-28").wiring
	with.Options.Language, with.Seats[1].Name = "de", "<i>Zoë</i>"
	s.switchOn(with)
	s.seeText("#duel", "Duell")
	s.seeText(".seat-2 .plate", "<i>Zoë</i>")
	s.see(`$("#offline").hidden && $("#menu").disabled`)
	s.flip(1, func() { s.tap("KeyN") })
	s.seeTheGlass()
	s.shot("german")
}

// misfits names the parts of the table that overlap another, stick out of it, or are too small for a finger.
const misfits = `{
	const table = $("#table").getBoundingClientRect();
	const parts = Array.from(document.querySelectorAll("#screen, .bell, .flip, .plate, .corner"), (e) => [e.id || e.textContent, e.getBoundingClientRect()]);
	const bad = parts.filter(([, a]) => a.left < table.left || a.right > table.right || a.top < table.top || a.bottom > table.bottom ||
		parts.some(([, b]) => a != b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).map(([name]) => name);
	if (document.documentElement.scrollWidth > document.documentElement.clientWidth || table.height > innerHeight) bad.push("table");
	if ($("#bell1").offsetWidth < 44) bad.push("bell1");
	return bad;
}`

func everyGlass(open browser, t *testing.T) {
	for _, glass := range []struct {
		panel  string
		rotate int
	}{{"st7796", 90}, {"st7796", 0}, {"st7789-240", 180}, {hal.Framebuffer, 0}} {
		name := fmt.Sprint(glass.panel, "-", glass.rotate)
		t.Run(name, func(t *testing.T) {
			with := dealt(t, sixPeople, sixPiles)
			with.wiring = unplayed(t, glass.panel).wiring
			with.wiring.Display.Rotate, with.Options.Tips = glass.rotate, false
			s := sitDown(open, t, laptop(), with)
			s.seeTheGlass()
			for _, size := range [][2]int64{{1920, 1000}, {1280, 620}, {1024, 768}, {900, 950}, {768, 1024}, {360, 700}, {844, 360}} {
				s.resize(size[0], size[1])
				assert.Empty(t, ask[[]string](s, misfits), "in a window of %v", size)
				s.shot(fmt.Sprint(name, "-in-", size[0]))
			}
			s.seeTheGlass()
		})
	}
}

// cutWords lists the texts that do not fit their boxes or the window.
const cutWords = `$$("h1, nav button, select, [popover], .plate b, .plate span, .corner").filter((e) => {
	const box = e.getBoundingClientRect();
	return e.scrollWidth > e.clientWidth || box.left < 0 || box.right > innerWidth;
}).map((e) => e.textContent)`

// cutStates puts the first seat in each state in turn.
const cutStates = `{
	const {show} = await import("./seats.js");
	const usual = {player: "human", name: "", fault: "", pile: [0, 0, 0, 0]};
	const flags = ["booked", "joining", "ready", "no_cards", "locked", "sits_out", "out", "winner"].map((flag) => ({[flag]: true}));
	return [...flags, {fault: "stuck"}, {fault: "noisy"}, {player: ""}].flatMap((state) => {
		show([{...usual, ...state}]);
		return ` + cutWords + `;
	});
}`

func longWords(open browser, t *testing.T) {
	for _, language := range words.Codes() {
		t.Run(language, func(t *testing.T) {
			with := dealt(t, "human,human,normal,human,human,human", sixPiles)
			with.Options.Language = language
			for i, name := range []string{"Zoë", "Maximilian", "", strings.Repeat("W", 24), "", "Großmutter Wilhelmine"} {
				with.Seats[i].Name = name
			}
			s := sitDown(open, t, phone(), with)
			s.seeTheGlass()
			s.shot("names-" + language)
			s.touch("#more")
			s.see(`$("#options").matches(":popover-open")`)
			s.shot("options-" + language)
			for _, size := range [][2]int64{{360, 740}, {320, 640}, {740, 360}, {1000, 620}} {
				s.resize(size[0], size[1])
				assert.Empty(t, ask[[]string](s, cutWords), "in a window of %v", size)
				assert.Empty(t, ask[[]string](s, cutStates), "in a window of %v", size)
			}
		})
	}
}
