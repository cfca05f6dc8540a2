package sim

import "image"

// controller describes a chip, from its datasheet. It shares nothing with the driver's table of
// models: if both read one wrong entry, the picture would still look right.
type controller struct {
	ram image.Point
	// vendor gives the parameter count of each command beyond the standard ones.
	vendor     map[byte]int
	only18Bits bool
	// locks says that vendor commands work only between F0 C3, F0 96 and F0 3C, F0 69.
	locks bool
}

var (
	st7796s = &controller{ram: image.Pt(320, 480), locks: true, vendor: map[byte]int{
		0xB4: 1, 0xB6: 3, 0xB7: 1, 0xC1: 1, 0xC2: 1, 0xC5: 1, 0xE0: 14, 0xE1: 14, 0xE8: 8, 0xF0: 1,
	}}
	ili9341 = &controller{ram: image.Pt(240, 320), vendor: map[byte]int{
		0x26: 1, 0xB1: 2, 0xB6: 3, 0xC0: 1, 0xC1: 1, 0xC5: 2, 0xC7: 1, 0xCB: 5, 0xCF: 3,
		0xE0: 15, 0xE1: 15, 0xE8: 3, 0xEA: 2, 0xED: 4, 0xF2: 1, 0xF7: 1,
	}}
	ili9488 = &controller{ram: image.Pt(320, 480), only18Bits: true, vendor: map[byte]int{
		0xB0: 1, 0xB1: 1, 0xB4: 1, 0xB6: 3, 0xB7: 1, 0xC0: 2, 0xC1: 1, 0xC5: 3, 0xE0: 15, 0xE1: 15, 0xF7: 4,
	}}
	st7789 = &controller{ram: image.Pt(240, 320), vendor: map[byte]int{
		0xB2: 5, 0xB7: 1, 0xBB: 1, 0xC0: 1, 0xC2: 1, 0xC3: 1, 0xC4: 1, 0xC6: 1, 0xD0: 2, 0xE0: 14, 0xE1: 14,
	}}
)

// module is a chip with the glass that is bonded to it.
type module struct {
	*controller
	size         image.Point // of the glass, from the RAM's first corner
	mirrored     bool        // columns run from right to left
	blueFirst    bool        // red and blue change places unless the chip is told BGR
	negative     bool        // a negative unless the chip inverts
	noChipSelect bool        // finds the start of a byte only in SPI mode 3
}

var modules = map[string]module{
	"st7796":           {controller: st7796s, size: image.Pt(320, 480), mirrored: true, blueFirst: true},
	"ili9341":          {controller: ili9341, size: image.Pt(240, 320), mirrored: true, blueFirst: true},
	"pitft-28":         {controller: ili9341, size: image.Pt(240, 320), mirrored: true, blueFirst: true},
	"ili9488":          {controller: ili9488, size: image.Pt(320, 480), mirrored: true, blueFirst: true},
	"st7789":           {controller: st7789, size: image.Pt(240, 320), negative: true},
	"waveshare-2in":    {controller: st7789, size: image.Pt(240, 320), negative: true},
	"display-hat-mini": {controller: st7789, size: image.Pt(240, 320), negative: true},
	"st7789-240":       {controller: st7789, size: image.Pt(240, 240), negative: true},
}
