package hal

import (
	"time"

	"periph.io/x/conn/v3/physic"
)

// Pin is a GPIO by its BCM number, which is not its place on the header.
type Pin int

// NoPin stands for a part that is not fitted.
const NoPin Pin = -1

// Wiring says which part is on which pin. Start from DefaultWiring: the zero Pin is GPIO0.
type Wiring struct {
	// Buttons has each Button's pin, which its switch closes to ground. To learn whether a button exists, ask Has.
	Buttons [ButtonCount]Pin
	// Keys has each Button's key on a USB device. A button can have a pin, a key, or both.
	Keys   [ButtonCount]Key
	Lamps  [Seats]Pin
	Buzzer Pin
	// Speaker is an ALSA device, or empty.
	Speaker string
	Display Display
}

// Has reports whether the table has a button, however it is connected.
func (w Wiring) Has(b Button) bool { return w.Buttons[b] != NoPin || w.Keys[b] != Key{} }

// TakesUSB reports whether any button has a key.
func (w Wiring) TakesUSB() bool { return w.Keys != [ButtonCount]Key{} }

// HasLamp reports whether a lamp is wired for a seat.
func (w Wiring) HasLamp(seat int) bool { return w.Lamps[seat-1] != NoPin }

// Display describes the screen and its connection.
type Display struct {
	// Panel is one of Panels, or empty if the caller brings a screen of its own.
	Panel string
	// SPI is the spidev device, and Mode its SPI mode, 0 to 3.
	SPI   string
	Mode  int
	Speed physic.Frequency

	DC, Reset, Backlight Pin

	// Rotate turns the picture clockwise on the glass: 0, 90, 180 or 270.
	Rotate int
	// Invert and BGR are what the chip is told; the right values depend on the glass.
	Invert, BGR bool
	// Lag is the time from a card's last byte until it is surely seen.
	Lag time.Duration
	// Device is the framebuffer of the panel "framebuffer".
	Device string
}
