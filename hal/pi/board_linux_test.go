package pi

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal"
	"halligalli/hal/pi/internal/kernel/kerneltest"
)

func TestTheBuzzerFindsItsChannelAndLeavesTheFanAlone(t *testing.T) {
	for _, c := range []struct {
		pi      *fakePi
		pin     hal.Pin
		channel string
	}{
		{newPi4(t), 12, "pwmchip0/pwm0"},
		{newPi4(t), 18, "pwmchip0/pwm0"},
		{newPi5(t), 12, "pwmchip2/pwm0"},
		{newPi5(t), 18, "pwmchip2/pwm2"},
	} {
		w := screenless(t)
		w.Buzzer = c.pin
		board := c.pi.mustOpen(w)
		assert.Equal(t, []string{"1000000", "0", "1"}, c.pi.pwm(c.channel))
		require.NoError(t, board.Buzzer.Tone(2000, 100))
		assert.Equal(t, []string{"500000", "250000", "1"}, c.pi.pwm(c.channel))

		require.NoError(t, board.Close())
		require.Error(t, board.Buzzer.Tone(2000, 100))
		assert.Equal(t, []string{"500000", "0", "1"}, c.pi.pwm(c.channel))
	}
}

func TestTheBuzzerWaitsForUdev(t *testing.T) {
	pi := newPi4(t)
	pi.Denied["/sys/class/pwm/pwmchip0/export"] = pi.Now() + 500*time.Millisecond
	pi.Denied["/sys/class/pwm/pwmchip0/pwm0/enable"] = pi.Now() + 1500*time.Millisecond
	pi.mustOpen(screenless(t))
	assert.Equal(t, []string{"1000000", "0", "1"}, pi.pwm("pwmchip0/pwm0"))
}

func TestLampsLightAndCloseLeavesThemOut(t *testing.T) {
	pi, w := newPi4(t), screenless(t)
	assert.Nil(t, pi.mustOpen(w).Lamps)
	w.Lamps[0], w.Lamps[2] = 22, 24
	board := pi.mustOpen(w)
	require.NoError(t, board.Lamps.Set([hal.Seats]bool{false, true, true}))
	assert.Equal(t, map[hal.Pin]bool{22: false, 24: true}, pi.high)
	require.NoError(t, board.Close())
	assert.Equal(t, map[hal.Pin]bool{22: false, 24: false}, pi.high)
}

func TestSilenceClearsUpAfterACrash(t *testing.T) {
	pi, w := newPi5(t), defaults(t, "st7796")
	w.Lamps[0], w.Lamps[1] = 22, 24
	pi.Put("/sys/class/pwm/pwmchip2/pwm0/duty_cycle", "250000\n")
	pi.high = map[hal.Pin]bool{18: true, 22: true, 24: true, 27: true}
	pi.holders[24] = "someone"
	require.NoError(t, pi.host.silence(w))
	assert.Equal(t, "0", pi.pwm("pwmchip2/pwm0")[1])
	assert.Equal(t, map[hal.Pin]bool{18: false, 22: false, 24: true, 27: true}, pi.high)

	require.NoError(t, newPi(t).host.silence(w), "without hardware nothing sounds")

	terminals := pi.AddTerminals()
	terminals.Graphics = true
	pi.BringToFront(terminals, 13)
	require.NoError(t, pi.host.silence(defaults(t, hal.HDMI)))
	assert.Equal(t, kerneltest.Terminals{Front: 1}, *terminals)
}

func TestCloseDoesNotWaitForeverForAHungScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hung := make(chan error)
		defer close(hung)
		require.ErrorContains(t, thisHost().withCloseTimeout(func() error { return <-hung })(), "hung")
	})
}

func TestAHealthyPiHasOnlyGoodFindings(t *testing.T) {
	assert.Equal(t, []Finding{
		{Part: "model", Text: "Raspberry Pi 5 Model B Rev 1.0"},
		{Part: "gpio", Text: "the header is /dev/gpiochip11 (pinctrl-rp1)"},
		{Part: "gpio", Text: "all 16 lines are free"},
		{Part: "display", Text: "/dev/spidev0.0 is ready"},
		{Part: "buzzer", Text: "GPIO12 is channel 0 of /sys/class/pwm/pwmchip2"},
	}, newPi5(t).host.inspect(defaults(t, "st7796")))
}

func TestALaptopIsToldOfTheSimulator(t *testing.T) {
	model := newPi(t).host.inspect(screenless(t))[0]
	assert.Equal(t, Warning, model.Status)
	assert.Contains(t, model.Remedy, "halligalli sim")
}

func TestOpenAndInspectGiveTheSameCauseAndRemedy(t *testing.T) {
	remove := func(path string) func(*fakePi) { return func(f *fakePi) { f.Remove(path) } }
	deny := func(path string) func(*fakePi) { return func(f *fakePi) { f.Denied[path] = hal.Never } }
	for name, c := range map[string]struct {
		panel         string
		harm          func(*fakePi)
		status        Status
		cause, remedy string
	}{
		"no header":       {"", remove("/dev/gpiochip11"), Fault, "gpiochip", "halligalli sim"},
		"GPIO permission": {"", deny("/dev/gpiochip11"), Fault, "permission", "group gpio"},
		"a busy line":     {"", func(f *fakePi) { f.holders[4] = "onewire@4" }, Fault, `GPIO4 (header pin 7) is held by "onewire@4"`, "overlay"},
		"I2C is on":       {"", func(f *fakePi) { f.holders[3] = "" }, Fault, "kernel", "I2C"},
		"a running table": {"", func(f *fakePi) { f.holders[5], f.holders[6] = consumer, consumer }, Running, "running", "systemctl stop"},
		"only the fan":    {"", remove("/sys/class/pwm/pwmchip2"), Fault, "PWM is off", "halligalli setup"},
		"PWM permission":  {"", deny("/sys/class/pwm/pwmchip2/export"), Fault, "permission", "group gpio"},
		"SPI is off":      {"st7796", remove("/dev/spidev0.0"), Fault, "SPI is off", "halligalli setup"},
		"SPI permission":  {"st7796", deny("/dev/spidev0.0"), Fault, "permission", "group spi"},
		"a kernel driver": {"pitft-28", func(f *fakePi) {
			f.Remove("/dev/spidev0.0")
			f.Link("/sys/bus/spi/devices/spi0.0/driver", "../../drivers/fb_ili9340")
		}, Fault, "fb_ili9340", "framebuffer"},
		"video permission": {"framebuffer", deny("/dev/fb0"), Fault, "permission", "group video"},
		"another device":   {"framebuffer", func(f *fakePi) { f.Put("/dev/fb0", "") }, Fault, "no framebuffer", "display.device"},
	} {
		t.Run(name, func(t *testing.T) {
			pi, w := newPi5(t), screenless(t)
			if c.panel != "" {
				w = defaults(t, c.panel)
			}
			c.harm(pi)
			found := slices.DeleteFunc(pi.host.inspect(w), func(f Finding) bool { return f.Status == Good })
			require.Len(t, found, 1)
			assert.Equal(t, c.status, found[0].Status)
			assert.Contains(t, found[0].Text, c.cause)
			assert.Contains(t, found[0].Remedy, c.remedy)
			assert.Empty(t, pi.high, "Inspect drives nothing")

			_, err := pi.host.openBoard(w)
			require.EqualError(t, err, found[0].Part+": "+found[0].Text+"; "+found[0].Remedy)
		})
	}
}
