package vec

import (
	"encoding/binary"

	"halligalli/display/palette"
)

// A packed row is a series of one-byte codes. Each code describes the next pixels relative to the previous colour,
// which is transparent at first. In a gradient each channel changes by at most one, so a pixel takes a byte or less.
const (
	// A code below sameCodes applies one of the shifts, and repeats the result for 1 to longestShade pixels.
	longestShade = 4
	sameCodes    = len(shifts) * longestShade
	// A code from sameCodes to below whiteCode repeats the colour for 1 to longestSame pixels.
	longestSame = whiteCode - sameCodes
	// whiteCode is followed by the alpha of one white pixel, and colorCode by all four bytes of one pixel.
	whiteCode = 254
	colorCode = 255
)

// shifts adds -1, 0 or 1 to each of red, green and blue.
var shifts = func() (all [27]palette.Color) {
	for i := range all {
		all[i] = palette.Color(i%3|i/3%3<<8|i/9<<16) - 0x010101
	}
	return all
}()

func shiftBetween(from, to palette.Color) (index int, ok bool) {
	d := to - from + 0x010101
	red, green, blue := d&0xFF, d>>8&0xFF, d>>16
	return int(red + 3*green + 9*blue), max(red, green, blue) < 3
}

func white(alpha byte) palette.Color { return palette.Color(alpha) * 0x01010101 }

func pack(to []byte, row []palette.Color) []byte {
	var last palette.Color
	for len(row) > 0 {
		color := row[0]
		run := 1
		for run < min(len(row), longestSame) && row[run] == color {
			run++
		}
		shift, isNear := shiftBetween(last, color)
		switch {
		case color == last:
			to = append(to, byte(sameCodes+run-1))
		case isNear:
			run = min(run, longestShade)
			to = append(to, byte(shift*longestShade+run-1))
		case color == white(byte(color)):
			run = 1
			to = append(to, whiteCode, byte(color))
		default:
			run = 1
			to = binary.LittleEndian.AppendUint32(append(to, colorCode), uint32(color))
		}
		last = color
		row = row[run:]
	}
	return to
}

func unpack(row []palette.Color, from []byte) {
	var color palette.Color
	for x, i := 0, 0; x < len(row); i++ {
		run := 1
		switch code := uint(from[i]); {
		case code < uint(sameCodes):
			color += shifts[code/longestShade]
			run = int(code%longestShade) + 1
		case code < whiteCode:
			run = int(code) - sameCodes + 1
		case code == whiteCode:
			color = white(from[i+1])
			i++
		default:
			color = palette.Color(binary.LittleEndian.Uint32(from[i+1:]))
			i += 4
		}
		same := row[x : x+run]
		for k := range same {
			same[k] = color
		}
		x += run
	}
}
