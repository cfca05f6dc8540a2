package simulator_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/testing/browsertest"
)

func taps(buttons ...string) (requests []string) {
	for _, button := range buttons {
		requests = append(requests, "down "+button, "up "+button)
	}
	return requests
}

func gamepadsJoin(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), idleTable(t, "st7796"))
	s.Keys().Ring(1)
	s.WaitForText(".seat-1", "playing")
	s.sent()
	buzz, encoder, pad := s.PlugIn(browsertest.BuzzReceiver()), s.PlugIn(browsertest.ArcadeEncoder()), s.PlugIn(browsertest.StandardPad())
	buzz.Tap(10)
	buzz.Tap(17)
	encoder.Tap(5)
	pad.Tap(9)
	encoder.Tap(0)
	buzz.Tap(0)
	assert.Equal(t, taps("bell3", "bell4", "bell6", "bell2", "bell5"), s.sent(), "any button joins, until the table is full")
	s.WaitFor(`$$(".seat.has-pad:not(.empty, .computer)").length == 5`)
	s.Screenshot("gamepads")

	buzz.Tap(11)
	encoder.Tap(11)
	pad.Tap(5)
	pad.Tap(3)
	pad.Tap(9)
	assert.Equal(t, taps("flip3", "flip6", "flip2", "bell2", "menu"), s.sent())

	s.Click("#duel")
	s.WaitFor(`$("body.in-game .seat-2.computer") != null`)
	s.sent()
	buzz.Tap(10)
	buzz.Tap(10)
	assert.Equal(t, taps("bell1"), s.sent(), "the first press takes over the duel's seat, and does not ring")
}

func gamepadsPlay(t *testing.T, browser browsertest.Browser) {
	s := openTable(t, browser, browsertest.Laptop(), dealtTable(t, "human,human", "B5 P1 L1/P2 L1 S1"))
	hands := s.Gamepads(2)
	s.flip(1, func() { hands.Flip(1) })
	hands.Ring(2)
	assert.Equal(t, "2 right", s.nextRing())
	resolution := browsertest.Eval[float64](s, `lastPress.resolution`)
	assert.Greater(t, resolution, 4.0, "a pad's press has waited for a refresh and for a poll")

	s.Keys().Flip(1)
	resolution = browsertest.Eval[float64](s, `lastPress.resolution`)
	assert.True(t, 0 < resolution && resolution < 2, "the clock's step is %g ms", resolution)

	s.Run(`emulatedPads.pads[1].buttons[0] = true`)
	s.WaitFor(`$("#bell2.down") != null`)
	s.Run(`emulatedPads.pads[1] = null`)
	s.waitForView("a pause for the lost pad", func(v viewdata.View) bool { return v.Scene == viewdata.Paused })
	s.WaitFor(`$(".down, .seat-2.has-pad") == null`)
	s.PlugIn(browsertest.StandardPad()).Tap(0)
	s.WaitFor(`$(".seat-2.has-pad") != null`)

	intervals := browsertest.Eval[[]float64](s, `{
		const {findRefreshInterval} = await import(location.origin + "/timing.js");
		const gaps = (interval) => [5, 7, 6, 11, 4, 9, 13, 8].map((beats, i) => beats * interval + (i % 3 - 1) * 0.8);
		return [[], gaps(50), gaps(16), gaps(8), [4, 4, 4, 8, 4]].map(findRefreshInterval);
	}`)
	require.InDeltaSlice(t, []float64{50, 50, 16, 8, 4}, intervals, 1.6)
}
