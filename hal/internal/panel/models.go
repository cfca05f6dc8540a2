package panel

import (
	"encoding/hex"
	"image"
	"strings"
	"time"
)

// Model is a controller chip behind a glass. The glass starts at the corner of the chip's RAM.
type Model struct {
	// Glass is the size in the chip's own orientation.
	Glass image.Point
	// PixelBytes is 2 for 16 bits a pixel and 3 for 18.
	PixelBytes int
	// RefreshTime is how long the chip takes to scan the glass once.
	RefreshTime time.Duration
	// Invert and BGR suit the most common glass.
	Invert, BGR bool

	mirrored bool     // the glass is bonded with its columns reversed
	tuning   [][]byte // power and gamma: each a command and its parameters
}

var (
	st7796 = Model{
		Glass: image.Pt(320, 480), PixelBytes: 2, RefreshTime: refreshAt(60), BGR: true, mirrored: true,
		tuning: commands(`F0 C3; F0 96; B4 01; E8 40 8A 00 00 29 19 A5 33; C1 06; C2 A7; C5 18;
			E0 F0 09 0B 06 04 15 2F 54 42 3C 17 14 18 1B;
			E1 E0 09 0B 06 04 03 2B 43 42 3B 16 14 17 1B; F0 3C; F0 69`),
	}
	ili9341 = Model{
		Glass: image.Pt(240, 320), PixelBytes: 2, RefreshTime: refreshAt(70), BGR: true, mirrored: true,
		tuning: commands(`CF 00 C1 30; ED 64 03 12 81; E8 85 00 78; CB 39 2C 00 34 02; F7 20; EA 00 00;
			C0 23; C1 10; C5 3E 28; C7 86; B1 00 1B; B6 08 82 27; F2 00; 26 01;
			E0 0F 31 2B 0C 0E 08 4E F1 37 07 10 03 0E 09 00;
			E1 00 0E 14 03 11 07 31 C1 48 08 0F 0C 31 36 0F`),
	}
	ili9488 = Model{
		Glass: image.Pt(320, 480), PixelBytes: 3, RefreshTime: refreshAt(60), BGR: true, mirrored: true,
		tuning: commands(`E0 00 03 09 08 16 0A 3F 78 4C 09 0A 08 16 1A 0F;
			E1 00 16 19 03 0F 05 32 45 46 04 0E 0D 35 37 0F;
			C0 17 15; C1 41; C5 00 12 80; B0 00; B1 A0; B4 02; B6 02 02 3B; B7 C6; F7 A9 51 2C 82`),
	}
	st7789 = Model{
		Glass: image.Pt(240, 320), PixelBytes: 2, RefreshTime: refreshAt(60), Invert: true, tuning: st7789Tuning,
	}
	st7789Square = Model{
		Glass: image.Pt(240, 240), PixelBytes: 2, RefreshTime: refreshAt(60), Invert: true, tuning: st7789Tuning,
	}
)

// Models gives the model behind each name that a config can choose.
var Models = map[string]*Model{
	"st7796": &st7796, "ili9341": &ili9341, "ili9488": &ili9488, "st7789": &st7789, "st7789-240": &st7789Square,
	"waveshare-2in": &st7789, "pitft-28": &ili9341, "display-hat-mini": &st7789,
}

var st7789Tuning = commands(`B2 0C 0C 00 33 33; B7 35; BB 19; C0 2C; C2 01; C3 12; C4 20; C6 0F; D0 A4 A1;
	E0 D0 04 0D 11 13 2B 3F 54 4C 18 0D 0B 1F 23;
	E1 D0 04 0C 11 13 2C 3F 44 51 2F 1F 1F 20 23`)

// WindowBytes is what a window of that many pixels puts on the wire, commands included.
func (m Model) WindowBytes(pixels int) int {
	const columnsRowsAndWrite = 5 + 5 + 1
	return columnsRowsAndWrite + pixels*m.PixelBytes
}

// refreshAt is one period, rounded up to a whole microsecond.
func refreshAt(hz time.Duration) time.Duration {
	return (time.Second/hz + time.Microsecond).Truncate(time.Microsecond)
}

// commands reads hex bytes, with a semicolon between commands.
func commands(table string) (list [][]byte) {
	for text := range strings.SplitSeq(table, ";") {
		command, err := hex.DecodeString(strings.Join(strings.Fields(text), ""))
		if err != nil {
			panic(err)
		}
		list = append(list, command)
	}
	return list
}
