package hal

import (
	"image"
	"slices"
	"time"

	"periph.io/x/conn/v3/physic"

	"halligalli/hal/internal/panel"
)

// The panels that the kernel drives.
const (
	// HDMI is a television or a monitor on either HDMI port.
	HDMI = "hdmi"
	// Framebuffer is any screen that has a /dev/fb*, such as a small one with an overlay.
	Framebuffer = "framebuffer"
)

// preset is a panel as it is sold: a loose module, or a board that plugs onto the header.
type preset struct {
	name                 string
	spi                  string
	megahertz            physic.Frequency
	dc, reset, backlight Pin
	rotate               int
	takes                map[Pin]string // the pins of the board's other parts, with each part's name
	buttons              []Pin          // the pins of the board's own buttons, which close to ground
}

var presets = []preset{
	module("st7796", 40, 90),
	module("ili9341", 32, 90),
	module("ili9488", 25, 90),
	module("st7789", 32, 90),
	module("st7789-240", 32, 0),
	module("waveshare-2in", 40, 90),
	{
		name: "pitft-28", spi: "/dev/spidev0.0", megahertz: 32,
		dc: 25, reset: NoPin, backlight: NoPin, rotate: 270,
		takes:   map[Pin]string{2: "touch chip", 3: "touch chip", 7: "touch chip", 24: "touch chip", 18: "light"},
		buttons: []Pin{17, 22, 23, 27},
	},
	{
		name: "display-hat-mini", spi: "/dev/spidev0.1", megahertz: 40,
		dc: 9, reset: NoPin, backlight: 13, rotate: 270,
		takes:   map[Pin]string{17: "LED", 22: "LED", 27: "LED", 25: "tear signal"},
		buttons: []Pin{5, 6, 16, 24},
	},
	{name: HDMI, dc: NoPin, reset: NoPin, backlight: NoPin},
	{name: Framebuffer, dc: NoPin, reset: NoPin, backlight: NoPin},
}

// module is the preset of a loose module, on the pins that the manual suggests.
func module(name string, megahertz physic.Frequency, rotate int) preset {
	return preset{
		name: name, spi: "/dev/spidev0.0", megahertz: megahertz,
		dc: 25, reset: 27, backlight: 18, rotate: rotate,
	}
}

func findPreset(name string) (_ preset, known bool) {
	for _, p := range presets {
		if p.name == name {
			return p, true
		}
	}
	return preset{}, false
}

// Panels lists the values of Display.Panel, the default first.
func Panels() []string {
	names := make([]string, len(presets))
	for i, p := range presets {
		names[i] = p.name
	}
	return names
}

// DefaultWiring is the usual wiring for one of Panels. It leaves out a button whose usual pin the panel takes.
func DefaultWiring(panel string) (Wiring, error) {
	p, known := findPreset(panel)
	if !known {
		return Wiring{}, unknownPanel(panel)
	}
	w := Wiring{
		Buttons: [ButtonCount]Pin{5, 16, 19, 20, 21, 26, 4, 6, 13, 17, 23, 2, 3},
		Lamps:   [Seats]Pin{NoPin, NoPin, NoPin, NoPin, NoPin, NoPin},
		Buzzer:  12,
		Display: Display{
			Panel: p.name, SPI: p.spi, Speed: p.megahertz * physic.MegaHertz,
			DC: p.dc, Reset: p.reset, Backlight: p.backlight, Rotate: p.rotate,
			Lag: 50 * time.Millisecond, Device: "/dev/fb0",
		},
	}
	if m := w.Display.model(); m != nil {
		w.Display.Invert = m.Invert
		w.Display.BGR = m.BGR
		w.Display.Lag = m.RefreshTime
	}
	if panel == HDMI {
		w.Display.Lag = 16667 * time.Microsecond // a set in its game mode holds a picture back for about a frame
	}
	for b, pin := range w.Buttons {
		if p.takes[pin] != "" || slices.Contains([]Pin{p.dc, p.reset, p.backlight}, pin) {
			w.Buttons[b] = NoPin
		}
	}
	return w, nil
}

// IsTelevision reports whether the kernel drives the screen, which is then a Television.
func (d Display) IsTelevision() bool { return d.Panel == HDMI || d.Panel == Framebuffer }

// model describes the panel's chip and glass. It is nil for a television.
func (d Display) model() *panel.Model { return panel.Models[d.Panel] }

// Size is the size of the upright picture. A real television has its own; a simulated one is 1280x720.
func (d Display) Size() image.Point {
	var glass image.Point
	if m := d.model(); m != nil {
		glass = m.Glass
	} else if d.IsTelevision() {
		glass = image.Pt(1280, 720)
	}
	return panel.Rotation{Glass: glass, Degrees: d.Rotate}.Bounds().Size()
}

// WireTime is how long one window of that many pixels takes at Speed, commands included.
// It is 0 for a television. A Pi's real clock can be slower than Speed.
func (d Display) WireTime(pixels int) time.Duration {
	m := d.model()
	if m == nil || d.Speed < physic.Hertz {
		return 0
	}
	return time.Duration(m.WindowBytes(pixels)) * 8 * time.Second / time.Duration(d.Speed/physic.Hertz)
}
