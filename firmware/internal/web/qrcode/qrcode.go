// Package qrcode makes the QR codes that the table's screen shows to phones.
package qrcode

import (
	"math"
	"strings"

	"rsc.io/qr/coding"
)

// Draw draws a text in the form of viewdata.Invitation.Code.
//
// A scanner finds a code by the squares in its corners, and may fail if the data happen to look like another
// such square. So this takes whichever of the standard's eight masks leaves the fewest. qr.Encode always takes the first.
func Draw(text string) string {
	const masks, inRealSquares = 8, 3 * 9
	data := coding.String(text)
	version := coding.Version(coding.MinVersion)
	for data.Bits(version) > 8*version.DataBytes(coding.M) {
		version++
	}
	var best []string
	fewest := math.MaxInt
	for mask := coding.Mask(0); mask < masks && fewest > inRealSquares; mask++ {
		// These fail only on thousands of characters.
		plan, _ := coding.NewPlan(version, coding.M, mask)
		code, _ := plan.Encode(data)
		rows := rowsOf(code)
		if count := countSquares(rows); count < fewest {
			best, fewest = rows, count
		}
	}
	return strings.Join(best, "\n") + "\n"
}

func rowsOf(code *coding.Code) (rows []string) {
	const quietZone = 4
	for y := -quietZone; y < code.Size+quietZone; y++ {
		var row []byte
		for x := -quietZone; x < code.Size+quietZone; x++ {
			module := byte(' ')
			if code.Black(x, y) {
				module = '#'
			}
			row = append(row, module)
		}
		rows = append(rows, string(row))
	}
	return rows
}

// countSquares counts the modules that look like the middle of a corner's square, both in their row and in their column.
func countSquares(rows []string) (count int) {
	for x := range rows {
		var column strings.Builder
		for _, row := range rows {
			column.WriteByte(row[x])
		}
		for y, row := range rows {
			if crossesSquare(row, x) && crossesSquare(column.String(), y) {
				count++
			}
		}
	}
	return count
}

// crossesSquare reports whether the module at i is in a dark stretch with a thin ring around it.
// In a real square that stretch has three modules, but scanners allow for blur.
func crossesSquare(line string, i int) bool {
	before := strings.TrimRight(line[:i], "#")
	after := strings.TrimLeft(line[i:], "#")
	stretch := len(line) - len(before) - len(after)
	return line[i] == '#' && stretch >= 2 && stretch <= 5 && strings.HasSuffix(before, " # ") && strings.HasPrefix(after, " # ")
}
