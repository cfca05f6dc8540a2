package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryPhraseHasBothLanguages(t *testing.T) {
	const alike = "Quiz Auto Normal Orange"
	for _, phrase := range All {
		assert.NotEmpty(t, phrase[English], phrase)
		assert.NotEmpty(t, phrase[German], phrase)
		if phrase[English] == phrase[German] {
			assert.Contains(t, strings.Fields(alike), phrase[English])
		}
	}
}

func TestEveryKeyOfAViewIsTranslated(t *testing.T) {
	const keys = `rules auto classic duel pace relaxed normal fast ending last-bell all-cards level child easy hard
		computers aid tips even-odds sound quiz new-evening done resume last-call quit stuck noisy
		last-player no-flips time-limit five single four-one four six two-fruits cover-makes cover-breaks`
	for key := range strings.FieldsSeq(keys) {
		assert.Contains(t, Keys, key)
	}
}
