package pinclaim

import (
	"slices"

	"halligalli/hal"
)

// purpose is what a part is for. It decides whether setup may switch the part off.
type purpose uint8

const (
	otherPart purpose = iota
	screenPart
	soundPart
	// vitalPart cools the Pi, switches its power or keeps its time.
	vitalPart
)

type (
	pins = []hal.Pin
	// movable has the pins that a parameter moves, with their defaults.
	movable = map[string]hal.Pin
	// optional has the pins that a parameter adds.
	optional = map[string]pins
)

// An Overlay says which pins the overlays of these names hold.
type Overlay struct {
	// names are path.Match patterns, with spaces between them. The first overlay that matches counts.
	names   string
	purpose purpose
	// fixed pins are always taken, unless a parameter such as "pins_4_5" or another I2C bus replaces them.
	fixed    pins
	movable  movable
	optional optional
	// chipSelects are the pins that it takes on SPI0. It shares the other pins of that bus with other devices.
	chipSelects pins
}

const unset = hal.NoPin

var (
	i2c    = pins{2, 3}
	i2s    = pins{18, 19, 20, 21}
	codec  = pins{18, 19, 20, 21, 2, 3}
	serial = pins{14, 15}
	// paddedDPI is a screen's 18 bits with two pins left free between the colours.
	paddedDPI = slices.Concat(span(2, 9), span(12, 17), span(20, 25))
	ce0       = pins{8}
	ce1       = pins{7}
	bothCE    = pins{8, 7}
)

func span(first, last hal.Pin) (all pins) {
	for pin := first; pin <= last; pin++ {
		all = append(all, pin)
	}
	return all
}

func uart(names string, transmit hal.Pin) Overlay {
	handshake := span(transmit+2, transmit+3)
	return Overlay{names: names, fixed: span(transmit, transmit+1), optional: optional{"ctsrts": handshake, "rs485": handshake}}
}

// baseParameters are the dtparams of the Pi itself that take pins when they are on.
var baseParameters = map[string]pins{
	"i2c": i2c, "i2c_arm": i2c, "i2c1": i2c, "i2s": i2s,
	"uart0": serial, "uart0_console": serial, "uart1": serial,
}

// overlays follows overlays/README and the overlays' sources in Raspberry Pi's kernel. The names
// that it lacks come with the installers of Waveshare's and LCD-show's screens. For a name that is not here,
// or matches only by a pattern, setup also reads the overlay's own file.
var overlays = []Overlay{
	{names: "w1-gpio w1-gpio-pi5", movable: movable{"gpiopin": 4}},
	{names: "w1-gpio-pullup*", movable: movable{"gpiopin": 4, "extpullup": 5}},
	{names: "gpio-shutdown", movable: movable{"gpio_pin": 3}},
	{names: "gpio-key", movable: movable{"gpio": 3}},
	{names: "gpio-led", movable: movable{"gpio": 19}},
	{names: "gpio-hog", movable: movable{"gpio": 26}},
	{names: "act-led pi3-act-led", movable: movable{"gpio": unset}},
	{names: "gpio-charger pwm-gpio pwm-pio ws2812-pio", movable: movable{"gpio": 4}},
	{names: "gpio-ir gpio-ir-tx pwm-ir-tx", movable: movable{"gpio_pin": 18}},
	{names: "pps-gpio", movable: movable{"gpiopin": 18}},
	{names: "dht11", movable: movable{"gpiopin": 4}},
	{names: "rotary-encoder", movable: movable{"pin_a": 4, "pin_b": 17}},
	{names: "hd44780-lcd", movable: movable{"pin_d4": 6, "pin_d5": 13, "pin_d6": 19, "pin_d7": 26, "pin_en": 21, "pin_rs": 20, "pin_bl": unset}},
	{names: "pwm", movable: movable{"pin": 18}},
	{names: "pwm-2chan", movable: movable{"pin": 18, "pin2": 19}},

	{names: "gpio-fan", purpose: vitalPart, movable: movable{"gpiopin": 12}},
	{names: "pwm-gpio-fan", purpose: vitalPart, movable: movable{"fan_gpio": 18}},
	{names: "i2c-fan", purpose: vitalPart, fixed: i2c},
	{names: "gpio-poweroff", purpose: vitalPart, movable: movable{"gpiopin": 26}},
	{names: "i2c-rtc", purpose: vitalPart, fixed: i2c},
	{names: "i2c-rtc-gpio", purpose: vitalPart, movable: movable{"i2c_gpio_sda": 23, "i2c_gpio_scl": 24}},
	{names: "spi-rtc", purpose: vitalPart, chipSelects: ce0},

	{names: "i2c-gpio", movable: movable{"i2c_gpio_sda": 23, "i2c_gpio_scl": 24}},
	{names: "i2c-sensor", fixed: i2c, movable: movable{"int_pin": unset}},
	{names: "i2c1 i2c1-* i2c-mux i2c-pwm-pca9685a ads1015 ads1115 pcf857x mcp342x ltc294x hd44780-i2c-lcd ssd1306", fixed: i2c},
	{names: "mcp23017", fixed: i2c, movable: movable{"gpiopin": 4}},
	{names: "i2c0-pi5"},
	{names: "i2c3 i2c2-pi5", fixed: pins{4, 5}},
	{names: "i2c3-pi5", fixed: pins{6, 7}},
	{names: "i2c4", fixed: pins{8, 9}},
	{names: "i2c5", fixed: pins{12, 13}},
	{names: "i2c6", fixed: pins{22, 23}},
	{names: "goodix", fixed: i2c, movable: movable{"interrupt": 4, "reset": 17}},

	{names: "audremap audremap-pi5", purpose: soundPart, fixed: pins{12, 13}},
	{names: "hifiberry-dac i2s-dac i2s-master-dac rpi-dac adau7002-simple", purpose: soundPart, fixed: i2s},
	{names: "max98357a", purpose: soundPart, fixed: i2s, movable: movable{"sdmode-pin": 4}},
	{names: "googlevoicehat-soundcard", purpose: soundPart, fixed: pins{18, 19, 20, 21, 16}},
	{names: "hifiberry-digi-pro", purpose: soundPart, fixed: pins{18, 19, 20, 21, 2, 3, 5, 6}},
	{names: "hifiberry-amp100", purpose: soundPart, fixed: pins{18, 19, 20, 21, 2, 3, 4, 17}},
	{
		names: "hifiberry-* iqaudio-* justboom-* allo-* audioinjector-* pifi-* rpi-codeczero rpi-dacplus rpi-dacpro " +
			"rpi-digiampplus fe-pi-audio wm8960-soundcard",
		purpose: soundPart, fixed: codec,
	},

	{names: "uart0", movable: movable{"txd0_pin": 14, "rxd0_pin": 15}},
	{names: "uart1", movable: movable{"txd1_pin": 14, "rxd1_pin": 15}},
	uart("uart0-pi5", 14), uart("uart2 uart1-pi5", 0), uart("uart3 uart2-pi5", 4), uart("uart4 uart3-pi5", 8), uart("uart5 uart4-pi5", 12),

	{names: "spi0-0cs", fixed: span(9, 11)},
	{names: "spi0-1cs*", fixed: span(9, 11), movable: movable{"cs0_pin": 8}},
	{names: "spi0-2cs spi0-cs", fixed: span(9, 11), movable: movable{"cs0_pin": 8, "cs1_pin": 7}},
	{names: "spi1-1cs", fixed: span(19, 21), movable: movable{"cs0_pin": 18}},
	{names: "spi1-2cs", fixed: span(19, 21), movable: movable{"cs0_pin": 18, "cs1_pin": 17}},
	{names: "spi1-3cs", fixed: span(19, 21), movable: movable{"cs0_pin": 18, "cs1_pin": 17, "cs2_pin": 16}},
	{names: "sc16is752-spi1", fixed: span(18, 21), movable: movable{"int_pin": 24}},
	{names: "smi", fixed: span(2, 25)},
	{names: "ads7846", chipSelects: ce1, movable: movable{"penirq": unset}},
	{names: "w5500 enc28j60", chipSelects: ce0, movable: movable{"int_pin": 25}},
	{names: "mcp2515-can0", chipSelects: ce0, movable: movable{"interrupt": 25}},
	{names: "mcp2515-can1", chipSelects: ce1, movable: movable{"interrupt": 25}},

	{names: "piscreen piscreen2r", purpose: screenPart, chipSelects: bothCE, fixed: pins{17, 22, 24, 25}},
	{names: "waveshare35? waveshare35?-* tft35a", purpose: screenPart, chipSelects: bothCE, fixed: pins{17, 24, 25}},
	{names: "waveshare32?", purpose: screenPart, chipSelects: bothCE, fixed: pins{17, 22, 27}},
	// Only the bus of these is known. The touch chip is assumed to use the same pin as on similar screens.
	{names: "tft9341 tft7789 mhs24 mhs32 mhs35* mhs395 mis35", purpose: screenPart, chipSelects: bothCE, fixed: pins{17}},
	{names: "pitft22", purpose: screenPart, chipSelects: ce0, fixed: pins{25}},
	{names: "minipitft13", purpose: screenPart, chipSelects: ce0, fixed: pins{25, 26}},
	{names: "pitft28-capacitive", purpose: screenPart, chipSelects: ce0, fixed: pins{24, 25, 2, 3}},
	{names: "pitft28-resistive pitft35-resistive", purpose: screenPart, chipSelects: bothCE, fixed: pins{24, 25}},
	{names: "gc9a01", purpose: screenPart, chipSelects: ce0, fixed: pins{18, 25, 27}},
	{names: "adafruit18 adafruit-st7735r", purpose: screenPart, chipSelects: ce0, movable: movable{"dc_pin": 24, "reset_pin": 25, "led_pin": 18}},
	{names: "ssd13??-spi", purpose: screenPart, chipSelects: ce0, movable: movable{"dc_pin": 24, "reset_pin": 25}},
	{names: "fbtft", purpose: screenPart, chipSelects: ce0, movable: movable{"dc_pin": unset, "reset_pin": unset, "led_pin": unset}},
	{names: "mipi-dbi-spi", purpose: screenPart, chipSelects: ce0, movable: movable{"dc-gpio": unset, "reset-gpio": unset, "backlight-gpio": unset}},
	{names: "tinylcd35", purpose: screenPart, chipSelects: bothCE, fixed: pins{18, 24, 25}, movable: movable{"touchgpio": 5}, optional: optional{"keypad": {4, 17, 22, 23, 27}}},
	{names: "dpi18 vga666 vc4-kms-vga666 vc4-kms-dpi-generic vc4-kms-kippah-7inch", purpose: screenPart, fixed: span(2, 21)},
	{names: "dpi18cpadhi", purpose: screenPart, fixed: paddedDPI},
	{names: "dpi24 vc4-kms-dpi-hyperpixel*", purpose: screenPart, fixed: span(2, 27)},
}
