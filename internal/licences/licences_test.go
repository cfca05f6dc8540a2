package licences

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryLibraryAndFontOfTheProgramHasItsLicence(t *testing.T) {
	text, err := Of("halligalli/cmd/halligalli", "linux", "arm64")
	require.NoError(t, err)
	for _, credit := range []string{
		"==== modernc.org/sqlite ====", "The Go Authors", "Bigelow & Holmes",
		"Nunito Project Authors", "Noto Sans CJK", "SIL OPEN FONT LICENSE", "Behdad Esfahbod",
	} {
		assert.Contains(t, text, credit)
	}
	assert.NotContains(t, text, "testify")
}
