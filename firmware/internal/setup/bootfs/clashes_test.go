package bootfs

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/testing/filetree"
	"halligalli/hal/pi"
)

const television = "display.panel = 'framebuffer'\n"

func bootWith(t *testing.T, lines string) filetree.Tree {
	return filetree.New(t, map[string]string{"config.txt": lines + "\n"})
}

func TestALineThatHoldsOurPinIsAFaultUntilSetupSwitchesItOff(t *testing.T) {
	for line, held := range map[string]string{
		"dtoverlay=w1-gpio":                          "GPIO4 (seat.1.flip)",
		"dtoverlay=w1-gpio,gpiopin=17  # sensor":     "GPIO17 (seat.4.flip)",
		"dtoverlay=w1-gpio:gpiopin=0x11":             "GPIO17",
		"device_tree_overlay=w1-gpio-pi5":            "GPIO4",
		"dtoverlay=w1-gpio-pullup,gpiopin=22":        "GPIO5 (seat.1.bell)",
		"dtoverlay=gpio-shutdown":                    "GPIO3 (buttons.menu)",
		"dtoverlay=gpio-ir":                          "GPIO18 (display.backlight)",
		"dtoverlay=ads1115":                          "GPIO2 (seat.6.flip), GPIO3",
		"dtoverlay=i2c-gpio":                         "GPIO23",
		"dtoverlay=i2c4,pins_6_7":                    "GPIO6",
		"dtparam=i2c_arm":                            "GPIO2",
		"dtparam=i2s=on":                             "GPIO19",
		"dtoverlay=hifiberry-dacplus":                "GPIO19 (seat.3.bell), GPIO20",
		"dtoverlay=uart3":                            "GPIO4 (seat.1.flip)",
		"dtoverlay=uart2,ctsrts":                     "GPIO2",
		"dtoverlay=uart4":                            "GPIO8 (display.spi)",
		"dtoverlay=spi1-1cs":                         "GPIO19",
		"dtoverlay=tft35a:rotate=90":                 "GPIO17 (seat.4.flip), GPIO8 (display.spi), GPIO25 (display.dc)",
		"dtoverlay=piscreen,speed=16000000":          "GPIO17",
		"dtoverlay=minipitft13":                      "GPIO26",
		"dtoverlay=hifiberry-digi-pro":               "GPIO5",
		"dtoverlay=vc4-kms-dpi-hyperpixel4":          "GPIO5",
		"dtoverlay=vc4-kms-dpi-hyperpixel2r":         "GPIO5",
		"dtoverlay=vc4-kms-kippah-7inch":             "GPIO5",
		"dtoverlay=hifiberry-amp100":                 "GPIO4",
		"dtoverlay=tinylcd35":                        "GPIO5",
		"dtoverlay=ads7846,cs=1,penirq=25":           "GPIO25",
		"dtoverlay=ads7846,cs=0,penirq=22":           "GPIO8",
		"dtoverlay=fbtft,spi0-0,ili9341,dc_pin=22":   "GPIO8",
		"gpio=22,4-5=op,dh":                          "GPIO5",
		"gpio=0-27=a2":                               "GPIO5",
		"dtoverlay=w1-gpio" + cutOff + ",gpiopin=22": "GPIO4",
	} {
		boot := bootWith(t, line)
		finding := Inspect(string(boot), wired(t, ""))[0]
		assert.Equal(t, pi.Fault, finding.Status, line)
		assert.Contains(t, finding.Text, held, line)
		assert.Contains(t, setUp(t, boot, ""), offMark+line+"\n")
		assert.Equal(t, pi.Good, Inspect(string(boot), wired(t, ""))[0].Status, line)
	}
}

// cutOff pushes what follows past the end of what the firmware reads.
var cutOff = strings.Repeat(",pullup", 12)

func TestAHarmlessLineStays(t *testing.T) {
	for _, lines := range []string{
		"dtoverlay=w1-gpio,gpiopin=22", "dtoverlay=w1-gpio\ndtparam=gpiopin=22", "dtoverlay=gpio-shutdown,gpio_pin=24",
		"dtoverlay=gpio-fan,gpiopin=14,temp=60000", "dtoverlay=i2c-rtc,ds3231,i2c_csi_dsi", "dtoverlay=i2c3-pi5,pins_14_15",
		"dtparam=i2c_arm=off", "dtparam=i2c_arm_baudrate=400000", "dtparam=spi=on", "enable_uart=1", "dtoverlay=uart2",
		"dtoverlay=disable-bt", "dtoverlay=vc4-kms-v3d", "dtoverlay=nospi10", "dtoverlay=unheard-of,pins_4_5",
		"dtoverlay=ads7846,penirq=22", "gpio=5=ip,pu", "gpio=18=op,dh", "#dtoverlay=w1-gpio",
		"[none]\ndtoverlay=w1-gpio\ndtparam=audio=on",
	} {
		assert.True(t, strings.HasPrefix(setUp(t, bootWith(t, lines), ""), lines+"\n"), lines)
	}
}

func TestAnOverlaysPinOnALineOfItsOwnGoesAndComesBackWithIt(t *testing.T) {
	const lines = "dtoverlay=gpio-fan,gpiopin=14\ndtoverlay=w1-gpio,gpiopin=22\ndtparam=gpiopin=17\ndtparam=watchdog=on\n"
	boot := bootWith(t, lines)
	assert.Contains(t, setUp(t, boot, ""), "=14\n"+offMark+"dtoverlay=w1-gpio,gpiopin=22\n"+offMark+"dtparam=gpiopin=17\ndtparam=watchdog")
	assert.Contains(t, setUp(t, boot, "seat.4.flip = false"), lines)
}

func TestAPartThatMayBeNeededIsNamedAndNotSwitchedOff(t *testing.T) {
	for _, tc := range []struct{ line, settings, want, cure string }{
		{"dtoverlay=gpio-fan", "", `GPIO12 \(sound.buzzer\).*give sound.buzzer another pin.*gpiopin=`, "sound.buzzer = false"},
		{
			"dtoverlay=i2c-rtc,ds3231", "", `GPIO2 \(seat.6.flip\), GPIO3 \(buttons.menu\).*give seat.6.flip and buttons.menu another pin`,
			"seat.6.flip = false\nbuttons.menu = 22",
		},
		{"dtoverlay=gpio-poweroff", "", `GPIO26 \(seat.6.bell\)`, "seat.6.bell = 22"},
		{"dtoverlay=piscreen", television, `GPIO17 \(seat.4.flip\).*delete the line`, "seat.4.flip = false"},
		{
			"dtoverlay=hifiberry-dac", television + "sound.speaker = 'default'\n", `GPIO19 \(seat.3.bell\)`,
			"seat.3.bell = 22\nseat.4.bell = 24\nseat.5.bell = 25",
		},
	} {
		boot := bootWith(t, tc.line)
		_, err := fit(t, boot, tc.settings)
		require.Error(t, err, tc.line)
		assert.Regexp(t, tc.want, err.Error())
		assert.Equal(t, pi.Fault, Inspect(string(boot), wired(t, tc.settings))[0].Status)
		assert.NotContains(t, setUp(t, boot, tc.settings+tc.cure), offMark)
	}
}

func TestAScreensLineThatIsOffStaysOffWhileItClashes(t *testing.T) {
	boot := bootWith(t, "dtoverlay=piscreen")
	setUp(t, boot, "")
	assert.Contains(t, setUp(t, boot, television), offMark+"dtoverlay=piscreen")
}

func TestTheDoctorOnlyWarnsOfWhatThisPiMayNotReadOrMayNotNeed(t *testing.T) {
	for want, boot := range map[string]filetree.Tree{
		"if its filter lets this Pi read it": bootWith(t, "[pi5]\ndtoverlay=w1-gpio"),
		"config.txt does not fit":            bootWith(t, "dtparam=audio=on"),
		"has no config.txt":                  filetree.New(t, nil),
	} {
		findings := Inspect(string(boot), wired(t, ""))
		assert.Contains(t, findings[0].Text, want)
		for _, f := range findings {
			assert.Equal(t, pi.Warning, f.Status)
		}
	}
}

func TestAnUnknownOverlayThatHoldsOurPinIsNamedAndNotSwitchedOff(t *testing.T) {
	boot := filetree.New(t, map[string]string{"config.txt": "", "overlays/gadget.dtbo": filetree.Tree("../pinclaim/testdata").Read(t, "gadget.dtbo")})
	boot.Write(t, "config.txt", "dtoverlay=gadget\n")
	_, err := fit(t, boot, "")
	require.Error(t, err, "an unknown part may be needed")
	assert.Regexp(t, `GPIO26 \(seat.6.bell\).* with irq=`, err.Error())
	boot.Write(t, "config.txt", "dtoverlay=gadget,irq=14\n")
	assert.NotContains(t, setUp(t, boot, ""), offMark)
}

func TestAFileAddsThePinsThatOneBoardOfAFamilyHas(t *testing.T) {
	boot := bootWith(t, "dtoverlay=hifiberry-future")
	boot.Write(t, "overlays/hifiberry-future.dtbo", filetree.Tree("../pinclaim/testdata").Read(t, "gadget.dtbo"))
	assert.Regexp(t, "GPIO19.*GPIO26", Inspect(string(boot), wired(t, ""))[0].Text)
	assert.Contains(t, setUp(t, boot, ""), offMark)
}
