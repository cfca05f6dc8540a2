package usb_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/run/usb"
	"halligalli/firmware/internal/setup/parts"
	"halligalli/firmware/internal/testing/filetree"
	"halligalli/hal"
	"halligalli/hal/sim"
)

func TestAnUnknownDeviceIsLearnedAndRemembered(t *testing.T) {
	b := newBench(t, kit, nil)
	pad := b.gamepad(310, 305, 306, 307, 308)
	var asked []string
	for _, code := range []int{310, 305, 310, 306, 307, 308} {
		asked = append(asked, b.asks())
		pad.tap(code)
	}
	assert.Equal(t, []string{"bell1", "bell2", "bell3", "flip1", "flip2", "menu"}, asked)
	assert.Equal(t, "done", b.asks())
	assert.Empty(t, b.story(), "answers ring no bell")
	assert.Equal(t, "12", b.bells())

	state := t.TempDir()
	require.NoError(t, b.saved.Save(state))
	learned, err := usb.Load(state)
	require.NoError(t, err)
	b = newBench(t, kit, learned)
	b.plug("gamepad", "another port", 304, 10, 0, 305, 306, 308).tap(305, 306, 308)
	assert.Equal(t, "+bell2 -bell2 +flip1 -flip1 +menu -menu", b.story())
}

func TestTheFirstStoredFormatOpens(t *testing.T) {
	state := filetree.New(t, map[string]string{
		"usb-buttons.json": `[{"model": "1234:5678", "name": "gamepad", "port": "usb-1", "codes": {"bell3": 305}}]`,
	})
	learned, err := usb.Load(string(state))
	require.NoError(t, err)
	b := newBench(t, kit, learned)
	b.gamepad(305).tap(305)
	assert.Equal(t, "+bell3 -bell3", b.story())

	state.Write(t, "usb-buttons.json", "[{")
	_, err = usb.Load(string(state))
	require.ErrorContains(t, err, "will ask")
}

func TestADoubleTapOrASlapOnTwoKeysAnswersOneQuestion(t *testing.T) {
	b := newBench(t, kit, nil)
	b.gamepad(304, 305)
	b.Press(1, b.Clock.Now()+20*ms)
	b.tapFinger(0)
	b.wait(time.Second).tapFinger(0)
	assert.Equal(t, "bell2", b.asks())
}

func TestAnUnansweredLessonEndsAndComesBackAtAPress(t *testing.T) {
	b := newBench(t, "", nil)
	pad := b.gamepad(304, 305)
	pad.tap(304)
	assert.Empty(t, b.wait(30*time.Second).asks())
	assert.Nil(t, b.saved, "one press may have been a stray one")

	pad.tap(305, 305, 304)
	b.wait(40 * time.Second)
	pad.tap(304)
	assert.Equal(t, "+bell2 -bell2", b.story(), "two bells are kept")
}

func TestNobodyIsAskedDuringAGameOrAboutAMouse(t *testing.T) {
	b := newBench(t, "", nil)
	b.plug("mouse", "usb-2", 272, 5, 6, 272).tap(272)
	assert.Empty(t, b.asks())
	b.usb.MayAsk(false)
	pad := b.gamepad(304)
	pad.tap(304)
	assert.Empty(t, b.asks())

	b.usb.MayAsk(true)
	pad.tap(304)
	assert.Equal(t, "bell1", b.asks())
	b.tapFinger(hal.Bell(4))
	assert.Empty(t, b.asks(), "a bell on a pin wants to play")
	assert.Equal(t, "+bell4 -bell4", b.story())
}

func TestTwinEncodersAreLearnedByTheirPorts(t *testing.T) {
	b := newBench(t, kit, nil)
	left, right := b.encoder("usb-1", 0, 288), b.encoder("usb-2", 1, 288)
	assert.Equal(t, "bell1", b.asks())
	right.tap(288)
	left.tap(288)
	right.tap(288, 288, 288)
	assert.Equal(t, "done", b.asks())

	b = newBench(t, kit, b.saved)
	b.encoder("usb-1", 0, 288).tap(288)
	b.encoder("usb-2", 1, 288).tap(288)
	assert.Equal(t, "+bell2 -bell2 +bell1 -bell1", b.story())
}

func TestOnlyAKeyHeldWhilePluggingInAndThenLetGoStartsOver(t *testing.T) {
	for held, asks := range map[time.Duration]string{time.Second: "", 5 * time.Second: "bell1", time.Minute: ""} {
		b := newBench(t, kit, nil)
		b.Press(0, b.Clock.Now())
		b.Release(0, b.Clock.Now()+held)
		b.wait(10*ms).encoder("usb-1", 0, 288)
		assert.Equal(t, asks, b.wait(held).asks(), held)
	}
}

func TestAskingInATerminalNamesPortsOnlyWhereItMust(t *testing.T) {
	board, err := sim.New(parts.OnlyUSB(), new(sim.VirtualClock))
	require.NoError(t, err)
	board.PlugIn(hal.USBDevice{Name: "a", Port: "usb-1", Codes: []int{288, 289}}, map[hal.Button]int{0: 288, 1: 289})
	board.PlugIn(hal.USBDevice{Name: "b", Port: "usb-2", Codes: []int{288}}, map[hal.Button]int{2: 288})
	for i, finger := range []hal.Button{2, 1, 2} {
		board.Press(finger, time.Duration(i+1)*time.Second)
		board.Release(finger, time.Duration(i+1)*time.Second+40*ms)
	}
	var out strings.Builder
	keys, err := usb.Ask(t.Context(), &out, board.Board, []hal.Button{hal.Menu, hal.Bell(4), hal.Bell(3)})
	require.NoError(t, err)
	assert.Equal(t, [hal.ButtonCount]hal.Key{2: {Code: 288, Port: "usb-2"}, 3: {Code: 289}}, keys)
	assert.Contains(t, out.String(), "Press bell3\n  key 288 of \"b\"\nPress bell4\n  key 289 of \"a\"\nPress menu\n")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = usb.Ask(ctx, &out, board.Board, []hal.Button{hal.Menu})
	require.ErrorContains(t, err, "nothing was written")
}

// padWithAxes has its first fingers on two keys, a trigger and both ends of a stick.
func (b *bench) padWithAxes() {
	codes := []int{304, 312, hal.AxisCode(0, false), hal.AxisCode(0, true), hal.AxisCode(2, true)}
	fingers := map[hal.Button]int{}
	for i, code := range codes {
		fingers[hal.Button(i)] = code
	}
	b.PlugIn(hal.USBDevice{Name: "pad", Codes: codes}, fingers)
	b.wait(time.Second)
}

func TestAxesAreLearnedButNotFromTheAnswerBefore(t *testing.T) {
	const key, triggerKey, left, right, trigger = 0, 1, 2, 3, 4
	b := newBench(t, kit, nil)
	b.padWithAxes()
	pressFor := func(finger hal.Button, from, to time.Duration) {
		b.Press(finger, b.Clock.Now()+from)
		b.Release(finger, b.Clock.Now()+to)
	}
	pressFor(triggerKey, 0, time.Second)
	pressFor(trigger, 500*ms, 800*ms)
	assert.Equal(t, "bell2", b.wait(3*time.Second).asks(), "a slow pull on a trigger that is also a key")
	pressFor(left, 0, time.Second)
	pressFor(right, 1020*ms, 1040*ms)
	assert.Equal(t, "bell3", b.wait(3*time.Second).asks(), "a stick that springs back")
	b.tapFinger(right)
	b.wait(40 * time.Second)

	b = newBench(t, kit, b.saved)
	b.padWithAxes()
	for _, finger := range []hal.Button{key, triggerKey, left, right, trigger} {
		b.tapFinger(finger)
	}
	assert.Equal(t, "+bell1 -bell1 +bell2 -bell2 +bell3 -bell3", b.story())
}

func TestAnEncoderIsKnownWithItsJoystickAndTheConfigCanNameThat(t *testing.T) {
	device := hal.USBDevice{Codes: []int{288, 289, 290, 291, 292, 293, 294, 295, 296, 297, 298, 299, 1000, 1001}}
	b := newBench(t, kit, nil)
	b.PlugIn(device, nil)
	assert.Equal(t, "123456", b.wait(time.Second).bells())

	b = newBench(t, kit+`seat.2.bell = "usb:1001"`, nil)
	b.PlugIn(device, map[hal.Button]int{0: 1001})
	b.wait(time.Second).tapFinger(0)
	assert.Equal(t, "+bell2 -bell2", b.story())
}
