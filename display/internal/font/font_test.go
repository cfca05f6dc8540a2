package font

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/display/internal/words"
)

func TestEveryPhraseIsInOurOwnLetters(t *testing.T) {
	for _, phrase := range words.All {
		for _, r := range phrase[words.English] + phrase[words.German] {
			l, _, ok := find(r)
			assert.True(t, ok && l != unknown, "%q in %q", r, phrase)
		}
	}
}

func TestNoLetterLeavesItsBox(t *testing.T) {
	runes := []rune("Наташа ΩЙ李😀…−’")
	for r := rune('!'); r <= 'ž'; r++ {
		runes = append(runes, r)
	}
	for _, size := range []int{6, 13, 40, 150} {
		for _, r := range runes {
			box := image.Rectangle{Max: Box(r, size, 0).Size()}.Inset(-1)
			shape, inside := Shapes(r, size, 0)[0], true
			for _, line := range shape.Path {
				for _, p := range line {
					reach := shape.Stroke / 2
					inside = inside && image.Rect(int(p.X-reach), int(p.Y-reach), int(p.X+reach)+1, int(p.Y+reach)+1).In(box)
				}
			}
			assert.True(t, inside, "%q at %d", r, size)
		}
	}
}

func TestARuneThatNoFontHasStillShows(t *testing.T) {
	assert.Positive(t, Advance('李', 12))
	assert.NotEmpty(t, Shapes('李', 12, 0)[0].Path)
}
