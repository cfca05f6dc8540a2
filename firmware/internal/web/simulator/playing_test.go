package simulator_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/testing/browsertest"
)

// waitForWindow waits until the page shows a picture with one pixel for each of the device's.
func (s *fixture) waitForWindow() {
	s.T.Helper()
	s.WaitFor(`{
		const room = $("#window").getBoundingClientRect(), {width, height} = $("#pixels");
		const scale = Math.min(devicePixelRatio, Math.sqrt(1920 * 1080 / room.width / room.height));
		return Math.abs(width - room.width * scale) <= 1 && Math.abs(height - room.height * scale) <= 1;
	}`)
	s.waitForScreen()
}

// playingFaults names the controls that leave the window, or that overlap the screen or one another.
const playingFaults = `{
	const shown = $$("#screen, .bell, .flip, header button, header select").filter((e) => e.offsetWidth > 0 && !e.closest(".popup"));
	const parts = shown.map((e) => [e.id, e.getBoundingClientRect()]);
	const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
	return parts.filter(([, a]) => a.left < 0 || a.top < 0 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1 ||
		parts.some(([, b]) => a != b && overlap(a, b))).map(([id]) => id);
}`

// screenShare is how much of the window the picture fills.
const screenShare = `$("#picture").offsetWidth * $("#picture").offsetHeight / innerWidth / innerHeight`

func fillsTheWindow(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), dealtTable(t, sixPeople, "B5"+sixPiles[2:]))
	s.flip(1, func() { s.Keys().Flip(1) })
	for _, window := range []browsertest.Window{{Width: 1920, Height: 1080}, {Width: 800, Height: 700}, {Width: 1000, Height: 620}} {
		s.Resize(window)
		s.waitForWindow()
		assert.Empty(t, browsertest.Eval[[]string](s, playingFaults), "in %v", window)
		assert.Greater(t, browsertest.Eval[float64](s, screenShare), 0.8, "in %v", window)
		s.Screenshot(fmt.Sprint("window-", window.Width))
	}
	s.showBuildersView()
	assert.Equal(t, image.Pt(480, 320), s.board.Picture().Rect.Size())
	s.Screenshot("builder")
	s.Click("#builder")
	s.waitForWindow()
	s.Keys().Ring(4)
	assert.Equal(t, "4 right", s.nextRing(), "the five has outlasted every change of screen")

	if browser.Name == browsertest.Chromium { // the others have no window manager here
		s.Click("#full-screen")
		s.WaitFor(`document.fullscreenElement != null && $("#full-screen").getAttribute("aria-pressed") == "true"`)
		s.Click("#full-screen")
		s.WaitFor(`document.fullscreenElement == null`)
	}
}

// touchTogether puts fingers on several bells. WebKit's driver has no fingers, so there a script makes the events.
func (s *fixture) touchTogether(browser browsertest.Browser, bells ...string) {
	if browser.Name != browsertest.WebKit {
		s.Touch(bells...)
		return
	}
	s.Run(fmt.Sprintf(`["pointerdown", "pointerup"].map((move) => %q.slice(1, -1).split(" ").map((bell, finger) =>
		$(bell).dispatchEvent(new PointerEvent(move, {bubbles: true, pointerId: 10 + finger, pointerType: "touch"}))))`, fmt.Sprint(bells)))
}

// strayBells names the bells that are small, or are not at the edge beside their player's pile.
const strayBells = `[1, 2, 3, 4, 5, 6].filter((seat) => {
	const place = $(".seat.seat-" + seat).getBoundingClientRect(), bell = $("#bell" + seat).getBoundingClientRect();
	const pile = $("#pile" + seat).getBoundingClientRect(), x = pile.x + pile.width / 2;
	const toEdge = pile.y + pile.height / 2 < innerHeight * 0.46 ? bell.top : innerHeight - bell.bottom;
	return x < place.left || x > place.right || toEdge > 10 || bell.width < 120 || bell.height < 70;
})`

func touchScreenLaptop(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), idleTable(t, "st7796"))
	s.touchTogether(browser, "#picture")
	s.waitForView("a lobby that lies flat", func(v viewdata.View) bool { return v.Seats[0].Player == viewdata.Human && !v.Upright })
	s.WaitFor(`$("[data-option=facing]").value == "flat"`)
	s.Keys().Ring(2)
	s.waitForView("a lobby that stands", func(v viewdata.View) bool { return v.Seats[1].Player == viewdata.Human && v.Upright })
}

func tablet(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Window{Width: 1024, Height: 768, Touch: true}, dealtTable(t, sixPeople, sixPiles))
	if browser.Name != browsertest.Chromium { // the others cannot pretend to have a touch screen
		s.Run(`(await import(location.origin + "/layout.js")).useFingers(true)`)
	}
	s.waitForView("a screen that lies flat", func(v viewdata.View) bool { return !v.Upright })
	for seat := 1; seat <= 6; seat++ {
		s.flip(seat, func() { s.Fingers().Flip(seat) })
	}
	for _, window := range []browsertest.Window{{Width: 768, Height: 1024, Touch: true}, {Width: 1024, Height: 768, Touch: true}} {
		s.Resize(window)
		s.waitForWindow()
		assert.Empty(t, browsertest.Eval[[]string](s, playingFaults), "in %v", window)
		assert.Empty(t, browsertest.Eval[[]int](s, strayBells), "in %v", window)
		s.Screenshot(fmt.Sprint("tablet-", window.Width))
	}
	s.sent()
	s.touchTogether(browser, "#bell1", "#bell2", "#bell3", "#bell4", "#bell5", "#bell6")
	s.WaitFor(`sent.length == 12`)
	assert.Equal(t, []string{"down bell1", "down bell2", "down bell3", "down bell4", "down bell5", "down bell6"}, s.sent()[:6])
	assert.Equal(t, "right", s.nextEvent("ring").Verdict)
	assert.Equal(t, []float64{0, 1}, browsertest.Eval[[]float64](s, `[scrollY, visualViewport.scale]`))
}

func phone(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Phone(), idleTable(t, "st7796"))
	look := func(name string, minBellArea float64) {
		for _, window := range []browsertest.Window{{Width: 568, Height: 320, Touch: true}, browsertest.Phone()} {
			s.Resize(window)
			s.waitForWindow()
			assert.Empty(t, browsertest.Eval[[]string](s, playingFaults), "%s in %v", name, window)
			assert.Empty(t, s.clippedTexts(), "%s in %v", name, window)
			assert.Greater(t, browsertest.Eval[float64](s, screenShare), 0.6, "%s in %v", name, window)
			assert.Greater(t, browsertest.Eval[float64](s, `$("#bell1").offsetWidth * $("#bell1").offsetHeight`), minBellArea)
			s.Screenshot(fmt.Sprint("phone-", name, "-", window.Width))
		}
	}
	s.waitForWindow() // as it opens, before any resize
	look("idle", 60*60)
	s.Touch("#duel")
	s.flip(1, func() { s.Fingers().Flip(1) })
	s.Touch("#pause")
	s.WaitFor(`$("#pause.resumes") != null`)
	look("duel", 110*110)
	s.Touch("#pause")
	s.waitForView("the game", func(v viewdata.View) bool { return v.Scene == viewdata.Play })
	s.waitForScreen()
	s.Screenshot("phone-duel")
	s.Fingers().Ring(1)
	s.WaitUntil("the ring", func() bool { return s.nextEvent("ring").Seat == 1 })

	s.Touch("#games")
	s.waitForView("a pause under the shelf", func(v viewdata.View) bool { return v.Scene == viewdata.Paused })
}

func hiddenTab(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), dealtTable(t, sixPeople, sixPiles))
	s.flip(1, func() { s.Keys().Flip(1) })
	s.SetHidden(true)
	assert.Equal(t, "paused", s.nextEvent("mode").Mode)
	s.SetHidden(false)
	s.WaitFor(`$("#pause.resumes") != null`)
	s.Screenshot("paused")
}
