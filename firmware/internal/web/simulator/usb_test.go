package simulator_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/testing/browsertest"
	"halligalli/hal"
)

func usbDevices(t *testing.T, browser browsertest.Browser) {
	given := idleTable(t, "st7796")
	for b := range given.wiring.Keys {
		given.wiring.Buttons[b], given.wiring.Keys[b] = hal.NoPin, hal.Key{Code: hal.AnyCode}
	}
	s := openTable(t, browser, browsertest.Laptop(), given)
	asks := func(what string, seat int) {
		s.waitForView("the question for "+what, func(v viewdata.View) bool { return string(v.Connection.Ask) == what && v.Connection.Seat == seat })
	}
	s.showBuildersView()
	s.WaitFor(`$("#usb").value == "keyboard"`)
	s.Choose("#usb", "none")
	asks("plug", 0)
	s.Choose("#usb", "gamepad")
	asks("bell", 1)
	s.waitForScreen()
	assert.Empty(t, browsertest.Eval[[]string](s, layoutFaults))
	s.Screenshot("usb")

	s.Choose("#usb", "buzz")
	s.waitForView("the title", func(v viewdata.View) bool { return v.Scene == viewdata.Title })
	s.PressKey("KeyT")
	s.waitForView("the lobby of four handsets", func(v viewdata.View) bool { return v.Seats[3].Player == "human" && !v.Seats[4].Open })
}
