package art

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/display/palette"
	"halligalli/engine"
)

// outline marks the pixels that a drawing covers.
func outline(id ID, size int) (covered []bool) {
	sprite := Draw(id, size)
	for y := range size {
		for _, c := range sprite.Line(y, new([]palette.Color)) {
			covered = append(covered, c.Alpha() > 200)
		}
	}
	return covered
}

func TestEveryDrawingShowsAndIsNotCutOff(t *testing.T) {
	const size = 100
	for id := Banana; id < End+ID(len(defined)); id++ {
		covered, onEdge := outline(id, size), 0
		assert.Contains(t, covered, true, id)
		for i, is := range covered {
			if x, y := i%size, i/size; is && (min(x, y) == 0 || max(x, y) == size-1) {
				onEdge++
			}
		}
		assert.Less(t, onEdge, 16, id)
	}
}

func TestFruitsDifferByOutlineAlone(t *testing.T) {
	for a := Banana; a <= Strawberry; a++ {
		for b := Banana; b < a; b++ {
			least := 0.15
			if b == Banana {
				least = 0.4
			}
			assert.Greater(t, shareApart(outline(a, 40), outline(b, 40)), least, "%d and %d", a, b)
		}
	}
}

// shareApart is the share of the marked pixels that only one of two pictures marks.
func shareApart(first, second []bool) float64 {
	var either, one float64
	for i := range first {
		if first[i] || second[i] {
			either++
		}
		if first[i] != second[i] {
			one++
		}
	}
	return one / either
}

func TestEachColourOfClownHasItsOwnEmblem(t *testing.T) {
	for a := engine.Colour(1); a <= engine.ClownColours; a++ {
		for b := engine.Colour(1); b < a; b++ {
			assert.Greater(t, shareApart(outline(Emblem(a), 14), outline(Emblem(b), 14)), 0.1, "%d and %d", a, b)
		}
	}
}

func TestEachColourOfFruitHasItsOwnPattern(t *testing.T) {
	// changes marks where the lightness changes sharply towards the right, and then downwards, within the swatch.
	changes := func(colour engine.Colour) (marks []bool) {
		const size, edge = 24, 5
		sprite := Draw(Swatch(colour), size)
		at := func(x, y int) palette.Color { return sprite.Line(y, new([]palette.Color))[x] }
		for y := edge; y < size-edge; y++ {
			for x := edge; x < size-edge; x++ {
				marks = append(marks, palette.Contrast(at(x, y), at(x+2, y)) > 2, palette.Contrast(at(x, y), at(x, y+2)) > 2)
			}
		}
		return marks
	}
	for a := engine.Red; a <= engine.Blue; a++ {
		for b := engine.Red; b < a; b++ {
			assert.Greater(t, shareApart(changes(a), changes(b)), 0.5, "%d and %d", a, b)
		}
	}
}
