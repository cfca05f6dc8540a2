package bootfs

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/testing/filetree"
)

func TestAnUnknownOverlaysPinsAreReadFromItsFile(t *testing.T) {
	boot := filetree.New(t, map[string]string{"config.txt": "", "overlays/gadget.dtbo": filetree.Tree("testdata").Read(t, "gadget.dtbo")})
	partition, err := Open(string(boot))
	require.NoError(t, err)
	for parameter, want := range map[string]pins{
		"":            {7, 22, 24, 26},
		"irq=14":      {7, 14, 22, 24},
		"other_reset": {6, 7, 22, 26},
		"second=15":   {7, 15, 22, 24, 26},
		"keys":        {7, 16, 22, 24, 26},
		"clock":       {2, 3, 7, 22, 24, 26},
		"clock=off":   {7, 22, 24, 26},
	} {
		claim := partition.compiledClaim("gadget", []string{parameter})
		assert.Equal(t, want, slices.Sorted(slices.Values(claim.pins)), parameter)
		assert.Equal(t, spi0, claim.shared)
	}

	boot.Write(t, "config.txt", "dtoverlay=gadget\n")
	_, err = fit(t, boot, "")
	require.Error(t, err, "an unknown part may be needed")
	assert.Regexp(t, `GPIO26 \(seat.6.bell\).* with irq=`, err.Error())
	boot.Write(t, "config.txt", "dtoverlay=gadget,irq=14\n")
	assert.NotContains(t, setUp(t, boot, ""), offMark)
}

func TestAFileAddsThePinsThatOneBoardOfAFamilyHas(t *testing.T) {
	boot := bootWith(t, "dtoverlay=hifiberry-future")
	boot.Write(t, "overlays/hifiberry-future.dtbo", filetree.Tree("testdata").Read(t, "gadget.dtbo"))
	assert.Regexp(t, "GPIO19.*GPIO26", Inspect(string(boot), wired(t, ""))[0].Text)
	assert.Contains(t, setUp(t, boot, ""), offMark)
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
