package hal_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"periph.io/x/conn/v3/physic"

	"halligalli/hal"
)

func wiring(t *testing.T, panel string) hal.Wiring {
	t.Helper()
	w, err := hal.DefaultWiring(panel)
	require.NoError(t, err)
	return w
}

func TestEveryPanelWorksWithItsDefaultsAndSixBells(t *testing.T) {
	sizes := map[string]image.Point{
		"st7796": {480, 320}, "ili9341": {320, 240}, "ili9488": {480, 320}, "st7789": {320, 240},
		"st7789-240": {240, 240}, "waveshare-2in": {320, 240}, "pitft-28": {320, 240},
		"display-hat-mini": {320, 240}, "hdmi": {1280, 720}, "framebuffer": {1280, 720},
	}
	require.Len(t, hal.Panels(), len(sizes))
	for _, panel := range hal.Panels() {
		w := wiring(t, panel)
		require.NoError(t, w.Check(), panel)
		assert.Equal(t, sizes[panel], w.Display.Size(), panel)
		assert.Equal(t, []hal.Pin{5, 16, 19, 20, 21, 26}, w.Buttons[:hal.Seats], panel)
	}
}

func TestAnUnknownPanelComesWithTheKnownOnes(t *testing.T) {
	_, err := hal.DefaultWiring("ili9486")
	require.ErrorContains(t, err, `"ili9486"`)
	require.ErrorContains(t, err, "ili9488")
}

func TestADefaultPinThatTheBoardTakesIsSwitchedOff(t *testing.T) {
	const off = hal.NoPin
	hat, pitft := wiring(t, "display-hat-mini"), wiring(t, "pitft-28")
	assert.Equal(t, []hal.Pin{4, 6, off, off, 23, 2, 3}, hat.Buttons[hal.Seats:])
	assert.Equal(t, []hal.Pin{4, 6, 13, 17, 23, off, off}, pitft.Buttons[hal.Seats:])
	assert.Equal(t, off, pitft.Display.Reset, "its pin 27 is a button to ground")
}

func TestLagIsOneRefresh(t *testing.T) {
	assert.Equal(t, 16667*time.Microsecond, wiring(t, "st7796").Display.Lag)
	assert.Equal(t, 14286*time.Microsecond, wiring(t, "ili9341").Display.Lag)
	assert.Equal(t, 50*time.Millisecond, wiring(t, "framebuffer").Display.Lag)
}

func TestWireTimeCountsCommandsAndDepth(t *testing.T) {
	assert.Equal(t, 28011*200*time.Nanosecond, wiring(t, "st7796").Display.WireTime(100*140))
	assert.Equal(t, 42011*320*time.Nanosecond, wiring(t, "ili9488").Display.WireTime(100*140))
	assert.Zero(t, wiring(t, "framebuffer").Display.WireTime(100*140))
}

func TestAMistakeIsNamedOnceWithItsKey(t *testing.T) {
	bell2 := func(p hal.Pin) func(*hal.Wiring) { return func(w *hal.Wiring) { w.Buttons[hal.Bell(2)] = p } }
	for _, c := range []struct {
		name, panel string
		mistake     func(*hal.Wiring)
		words       []string
	}{
		{"a header number", "st7796", bell2(29), []string{"seat.2.bell = 29", "BCM", "GPIO5"}},
		{"a ground pin", "st7796", bell2(39), []string{"39", "BCM", "ground"}},
		{"the reserved header pin", "st7796", bell2(28), []string{"BCM", "reserved GPIO1"}},
		{"no pin at all", "st7796", bell2(-7), []string{"-7", "2 to 27"}},
		{"a reserved pin", "st7796", bell2(0), []string{"GPIO0", "reserved"}},
		{"two jobs", "st7796", bell2(25), []string{"25", "seat.2.bell", "display.dc"}},
		{"the SPI clock", "st7796", bell2(11), []string{"11", "SPI"}},
		{"the first chip select", "display-hat-mini", bell2(8), []string{"GPIO8", "SPI"}},
		{"a board's LED", "display-hat-mini", bell2(27), []string{"display-hat-mini", "LED"}},
		{"driving a board's button", "pitft-28", func(w *hal.Wiring) { w.Display.Reset = 27 }, []string{"display.reset", "short"}},
		{"a buzzer without PWM", "st7796", func(w *hal.Wiring) { w.Buzzer = 22 }, []string{"sound.buzzer", "12, 13, 18 or 19"}},
		{"no D/C", "ili9341", func(w *hal.Wiring) { w.Display.DC = hal.NoPin }, []string{"display.dc"}},
		{"rotate", "framebuffer", func(w *hal.Wiring) { w.Display.Rotate = 45 }, []string{"display.rotate", "270"}},
		{"mode", "st7789", func(w *hal.Wiring) { w.Display.Mode = 4 }, []string{"display.mode"}},
		{"speed", "st7789", func(w *hal.Wiring) { w.Display.Speed = 40 * physic.Hertz }, []string{"display.speed", "MHz"}},
		{"lag", "st7789", func(w *hal.Wiring) { w.Display.Lag = time.Minute }, []string{"display.lag"}},
		{"spi", "st7789", func(w *hal.Wiring) { w.Display.SPI = "spi0" }, []string{"display.spi", "/dev/spidev0.0"}},
		{"device", "framebuffer", func(w *hal.Wiring) { w.Display.Device = "fb0" }, []string{"display.device", "/dev/fb0"}},
		{"panel", "st7789", func(w *hal.Wiring) { w.Display.Panel = "oled" }, []string{"display.panel", "st7796"}},
		{"speaker", "st7789", func(w *hal.Wiring) { w.Speaker = "USB speaker" }, []string{"sound.speaker", "aplay -L"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := wiring(t, c.panel)
			c.mistake(&w)
			err := w.Check()
			for _, word := range c.words {
				require.ErrorContains(t, err, word)
			}
			assert.NotContains(t, err.Error(), "\n")
		})
	}
}

func TestSparePinsMayBeUsed(t *testing.T) {
	w := wiring(t, "st7796")
	w.Lamps = [hal.Seats]hal.Pin{22, 24, 7, 9, 14, 15}
	require.NoError(t, w.Check(), "six lamps")

	w = wiring(t, "pitft-28")
	w.Buttons[hal.Menu] = 27
	require.NoError(t, w.Check(), "the board's own button")

	for _, panel := range []string{"", hal.Framebuffer} {
		w = wiring(t, "st7796")
		w.Display.Panel, w.Lamps = panel, [hal.Seats]hal.Pin{8, 10, 11, 18, 25, 27}
		require.NoError(t, w.Check(), "no SPI panel")
	}
}

func TestUsesListsEveryPinWithItsPlaceOnTheHeader(t *testing.T) {
	var places []int
	var jobs []string
	for _, use := range wiring(t, "st7796").Uses() {
		places, jobs = append(places, use.Pin.Header()), append(jobs, use.Job)
	}
	assert.Equal(t, []int{29, 7, 36, 31, 35, 33, 38, 11, 40, 16, 37, 3, 5, 32, 19, 23, 24, 22, 13, 12}, places)
	assert.Equal(t, "seat.6.flip buttons.menu sound.buzzer display.spi display.spi display.spi "+
		"display.dc display.reset display.backlight", strings.Join(jobs[11:], " "))
	assert.Zero(t, hal.NoPin.Header())
}

func TestAFaultSaysWhichKeyWhichPinAndWhy(t *testing.T) {
	w := wiring(t, "st7796")
	w.Display.Rotate, w.Buttons[hal.Flip(2)] = 45, 5
	assert.Equal(t, []hal.Fault{
		{Key: "display.rotate", Value: "45", Pin: hal.NoPin, Why: "use 0, 90, 180 or 270"},
		{
			Key: "seat.2.flip", Value: "5", Pin: 5, ClashesWith: "seat.1.bell",
			Why: "GPIO5 is also seat.1.bell; move one of them, or switch it off with false",
		},
	}, w.Faults())
	assert.ErrorIs(t, w.Check(), w.Faults()[1])
}
