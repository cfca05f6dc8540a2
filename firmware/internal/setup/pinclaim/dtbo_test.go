package pinclaim

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/firmware/internal/testing/filetree"
)

func TestAnUnknownOverlaysPinsAreReadFromItsFile(t *testing.T) {
	for parameter, want := range map[string]pins{
		"":            {7, 22, 24, 26},
		"irq=14":      {7, 14, 22, 24},
		"other_reset": {6, 7, 22, 26},
		"second=15":   {7, 15, 22, 24, 26},
		"keys":        {7, 16, 22, 24, 26},
		"clock":       {2, 3, 7, 22, 24, 26},
		"clock=off":   {7, 22, 24, 26},
	} {
		claim := compiledClaim("testdata", "gadget", []string{parameter})
		assert.Equal(t, want, slices.Sorted(slices.Values(claim.pins)), parameter)
		assert.Equal(t, spi0, claim.shared)
	}
}

func TestADamagedOverlayIsSurvived(t *testing.T) {
	good := []byte(filetree.Tree("testdata").Read(t, "gadget.dtbo"))
	for i := range good {
		damaged := slices.Clone(good)
		damaged[i] ^= 0xff
		for _, file := range [][]byte{good[:i], damaged} {
			assert.NotPanics(t, func() { readOverlay(file, []string{"irq=1", "other_reset", "second=2", "keys", "clock"}).claim() })
		}
	}
}
