package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/display/words"
	"halligalli/firmware/internal/game/options"
)

// chooseLanguage opens the list of languages from the menu on the screen, and chooses one.
func (r *room) chooseLanguage(code string) *room {
	r.t.Helper()
	r.choose("language")
	require.Equal(r.t, viewdata.LanguageKey, r.view().Menu.Title)
	for range words.Codes() {
		if r.value() != code {
			r.tap("bell1")
		}
	}
	require.Equal(r.t, code, r.value())
	return r.pick()
}

func TestEveryLanguageCanBeChosenInTheSettingsWithoutACode(t *testing.T) {
	r := switchOn(t).tap("bell1").hold("bell1").choose("settings")
	for _, code := range words.Codes()[1:] {
		assert.Equal(t, code, r.chooseLanguage(code).view().Language)
		assert.Equal(t, code, r.moveTo("language").value(), "the settings are showing again")
	}
	assert.Equal(t, "ko", r.chooseLanguage("ko").pullPlug().view().Language)
	assert.Equal(t, options.Default(), r.chooseLanguage("en").Table.Frame().Options, "English is what auto gives")
}

func TestHoldingAgainAndAgainKeepsTheLanguageAndLeadsOut(t *testing.T) {
	r := switchOn(t).tap("bell1").hold("bell1").choose("settings").chooseLanguage("ja")
	view := r.choose("language").pick().pick().view()
	assert.Equal(t, viewdata.Shelf, view.Scene)
	assert.Equal(t, "ja", view.Language)
}

func TestTheServiceMenuHasTheSameListOfLanguages(t *testing.T) {
	r := switchOn(t, kiosk).inService().chooseLanguage("zh")
	assert.Equal(t, "zh", r.value(), "the cursor is back on the line")
	view := r.pick().choose("done").view()
	assert.Equal(t, viewdata.MenuPage, view.Service.Name)
	assert.Empty(t, view.Menu.Title)
	assert.Equal(t, "zh", view.Language)
}
