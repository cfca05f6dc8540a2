package font

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/internal/words"
)

func TestEveryPhraseCanBeDrawn(t *testing.T) {
	for _, code := range words.Codes() {
		for id, forms := range words.For(code).Phrases() {
			for _, r := range forms["other"] {
				l, _, _ := find(r)
				assert.True(t, l != unknown || spareIndex(r) != 0, "%q in %s of %s", r, id, code)
			}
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
