package simulator_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/testing/browsertest"
)

func browserSettings(t *testing.T, browser browsertest.Browser) {
	browser.OnlyChromium(t)
	s := openTable(t, browser, browsertest.Laptop(), idleTable(t, "st7796"))
	shows := func(language string, calm bool) {
		s.waitForView("the language "+language, func(v viewdata.View) bool { return v.Language == language && v.Calm == calm })
		s.WaitFor(`document.documentElement.lang == "` + language + `" && $("#language").value == "` + language + `"`)
	}
	s.SetLanguages("sv,de-AT,en")
	s.visit("http://" + s.address)
	shows("de", false)
	s.SetReducedMotion(true)
	shows("de", true)
	assert.Equal(t, options.Default(), s.latest().Options, "what the browser prefers is not stored as a choice")

	s.Choose("#language", "en")
	s.Click("#more")
	s.Choose("[data-option=calm]", "off")
	shows("en", false)
	s.visit("http://" + s.address)
	s.waitForWindow()
	shows("en", false)
}

func inputMethod(t *testing.T, browser browsertest.Browser) {
	browser.OnlyChromium(t)
	s := openTable(t, browser, browsertest.Laptop(), idleTable(t, "st7796"))
	typing := s.InputMethod()
	s.Click("#more")
	s.Click("#name2")
	for _, order := range []browsertest.Confirmation{browsertest.KeyFirst, browsertest.KeyLast, browsertest.KeyTwice} {
		typing.Compose("KeyX", "x")
		s.Run(`$("#aid").click()`) // a new state arrives
		typing.Compose("Space", "小")
		typing.Confirm("Enter", "小", order)
	}
	typing.Compose("KeyQ", "q")
	typing.Confirm("Escape", "明", browsertest.KeyLast)
	assert.Equal(t, []string{"aid", "aid", "aid"}, s.sent(), "no bell has rung, and no name was sent")
	assert.Equal(t, "name2", s.Focus())
	s.PressKey("Enter")
	s.WaitUntil("the name", func() bool { return s.latest().NextNames[1] == "小小小明" })

	s.sent()
	s.Fill("#name2", strings.Repeat("𠮷", 25))
	s.PressKey("Enter")
	assert.Equal(t, "A name has at most 24 characters.", browsertest.Eval[string](s, `$("#name2").validationMessage`))
	assert.Empty(t, s.sent())
	s.Fill("#name2", strings.Repeat("𠮷", 24))
	s.PressKey("Enter")
	s.WaitUntil("the longest name", func() bool { return s.latest().NextNames[1] == strings.Repeat("𠮷", 24) })
}

func screenReader(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), dealtTable(t, "human,human", "B3 P1 L2/B2 L4 P1"))
	s.PressKey("Tab")
	assert.Equal(t, "keys", s.Focus())
	s.Screenshot("keys")
	s.flip(1, func() { s.Keys().Flip(1) })
	s.WaitForText("#urgent-news", "Red: 3 bananas")
	s.flip(2, func() { s.Run(`$("#flip2").click()`) }) // a screen reader clicks without a pointer
	s.WaitForText("#transcript", "Blue: 2 bananas; 2 cards in the pile")
	s.Keys().Ring(1)
	s.WaitForText("#urgent-news", "Red rang first, and wins 2 cards.")
	s.PressKey("Escape")
	s.WaitForText("#news", "Play on")

	s.TabTo("#more")
	s.PressKey("Enter")
	assert.Equal(t, "options", s.Focus())
	s.sent()
	s.PressKey("KeyQ")
	s.PressKey("Escape")
	assert.Empty(t, s.sent(), "in a dialog the keys are no bells")
	assert.Equal(t, "more", s.Focus())
	s.TabTo("#pause")
	s.PressKey("Space")
	assert.Equal(t, "keys", s.Focus(), "the next Space is a ring")
}

func accessibleViews(t *testing.T, browser browsertest.Browser) {
	browser.OnlyChromium(t)
	s := openTable(t, browser, browsertest.Laptop(), idleTable(t, "st7796"))
	s.CheckAccessibility("idle")
	s.Click("#duel")
	s.flip(1, func() { s.Keys().Flip(1) })
	s.Keys().Ring(1)
	s.WaitFor(`$("#race li") != null`)
	s.CheckAccessibility("a game")
	for _, opener := range []string{"#games", "#more", "#quiz"} {
		s.Click(opener)
		s.CheckAccessibility(opener)
	}
	s.PressKey("Escape")
	for _, window := range []browsertest.Window{browsertest.Phone(), {Width: 1024, Height: 768, Touch: true}} {
		s.Resize(window)
		s.CheckAccessibility("with fingers")
	}
	s.showBuildersView()
	s.CheckAccessibility("the builder's view")
	s.switchOff()
	s.WaitFor(`!$("#offline").hidden`)
	s.CheckAccessibility("offline")
}
