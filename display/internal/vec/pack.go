package vec

import "encoding/binary"

// A packed row is a series of one-byte codes. Each gives the next pixels from the colour before them,
// which is clear at first. Shading changes by one in a channel or two, and so takes a byte a pixel or less.
const (
	// Below sameCodes, a code is a shade: one of the shifts, for 1 to longestShade pixels.
	longestShade = 4
	sameCodes    = len(shifts) * longestShade
	// From there up to whiteCode, it keeps the colour for 1 to longestSame pixels.
	longestSame = whiteCode - sameCodes
	// These are followed by one pixel: the alpha of a white one, or all four bytes.
	whiteCode = 254
	colorCode = 255
)

// shifts adds -1, 0 or 1 to each of red, green and blue.
var shifts = func() (all [27]Color) {
	for i := range all {
		all[i] = Color(i%3|i/3%3<<8|i/9<<16) - 0x010101
	}
	return all
}()

func shiftBetween(from, to Color) (index int, ok bool) {
	d := to - from + 0x010101
	red, green, blue := d&0xFF, d>>8&0xFF, d>>16
	return int(red + 3*green + 9*blue), max(red, green, blue) < 3
}

func white(alpha byte) Color { return Color(alpha) * 0x01010101 }

func pack(to []byte, row []Color) []byte {
	for last := Color(0); len(row) > 0; {
		color, run := row[0], 1
		for run < min(len(row), longestSame) && row[run] == color {
			run++
		}
		switch shift, near := shiftBetween(last, color); {
		case color == last:
			to = append(to, byte(sameCodes+run-1))
		case near:
			run = min(run, longestShade)
			to = append(to, byte(shift*longestShade+run-1))
		case color == white(byte(color)):
			to, run = append(to, whiteCode, byte(color)), 1
		default:
			to, run = binary.LittleEndian.AppendUint32(append(to, colorCode), uint32(color)), 1
		}
		last, row = color, row[run:]
	}
	return to
}

func unpack(row []Color, from []byte) {
	var color Color
	for x, i := 0, 0; x < len(row); i++ {
		run := 1
		switch code := uint(from[i]); {
		case code < uint(sameCodes):
			color, run = color+shifts[code/longestShade], int(code%longestShade)+1
		case code < whiteCode:
			run = int(code) - sameCodes + 1
		case code == whiteCode:
			color = white(from[i+1])
			i++
		default:
			color = Color(binary.LittleEndian.Uint32(from[i+1:]))
			i += 4
		}
		same := row[x : x+run]
		for k := range same {
			same[k] = color
		}
		x += run
	}
}
