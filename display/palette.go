package display

import (
	"halligalli/display/internal/vec"
	"halligalli/engine"
)

const white = vec.White

var (
	cloth  = vec.RGB(0x183060)
	beam   = vec.RGB(0x203C78)
	panel  = vec.RGB(0x294A8C)
	night  = vec.RGB(0x0C1838)
	ink    = vec.RGB(0x141C38)
	mist   = vec.RGB(0xB0C4E8)
	slate  = vec.RGB(0x56627E)
	paper  = vec.RGB(0xFFFCF4)
	gold   = vec.RGB(0xFFD23F)
	good   = vec.RGB(0x14904C)
	bad    = vec.RGB(0xD02830)
	wine   = vec.RGB(0x400C18)
	forest = vec.RGB(0x0C6C3C)

	// Purple is dark so that it differs from blue for colour-blind eyes.
	seatColors = [engine.MaxSeats]vec.Color{
		vec.RGB(0xE8453C), vec.RGB(0x2F7DE1), vec.RGB(0xFFD23F), vec.RGB(0x27B07A), vec.RGB(0x7438B0), vec.RGB(0xFF9A2E),
	}
)

func seatColor(seat int) vec.Color {
	if !isSeat(seat) {
		return slate
	}
	return seatColors[seat-1]
}

// inkOn is the colour for writing on a background.
func inkOn(background vec.Color) vec.Color {
	if red, green := background&0xFF, background>>8&0xFF; red+2*green > 520 {
		return ink
	}
	return white
}

func darker(c vec.Color) vec.Color { return c.Mix(vec.RGB(0x300838), 70) }

func lighter(c vec.Color) vec.Color { return c.Mix(white, 60) }
