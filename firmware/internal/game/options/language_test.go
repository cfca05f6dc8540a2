package options_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/options"
)

func TestALanguageThatWasChosenWhileEnglishWasTheDefaultIsKept(t *testing.T) {
	english := saved.Options{"language": []byte(`"en"`)}
	german := saved.Options{"language": []byte(`"de"`)}
	assert.Equal(t, "de", options.NewChoices(options.Default(), "", german, english).Current().Language)
	assert.Empty(t, options.NewChoices(options.Default(), "", english, english).Current().Language, "nobody chose English")
}
