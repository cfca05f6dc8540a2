package host

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
)

func TestAChangeThatCannotBeSavedIsRefusedAndTheGameGoesOn(t *testing.T) {
	e := begin(t, func(s *session.Settings, _ *Config) { s.Lineup = seating.Lineup{"human", "human"} })
	e.add("Ada", "Bo", "Cy")
	before := e.expect(http.StatusOK, "GET /people", "")
	e.disk.full.Store(true)
	for route, body := range map[string]string{
		"POST /people": `{"name":"Di"}`, "PUT /people/1": `{"name":"Di"}`, "DELETE /people/1": "", "POST /people/1/merge": `{"into":2}`,
		"PUT /seats/1": `{"person":1}`, "PUT /options/pace": `{"value":"fast"}`, "DELETE /records": "", "POST /tournament": `{"people":[1,2,3]}`,
		"PUT /settings/operator.title": `{"value":"Fair"}`,
	} {
		answer := e.expect(http.StatusInsufficientStorage, route, body)
		assert.Contains(t, answer, `"code":"not-saved"`, route)
		assert.Contains(t, answer, "no space left", route)
	}
	assert.Equal(t, before, e.expect(http.StatusOK, "GET /people", ""))
	assert.Contains(t, e.expect(http.StatusOK, "GET /table", ""), `"not_saving":"disk-full"`)
	e.expect(http.StatusNoContent, "POST /pause", "")
	e.expect(http.StatusNoContent, "POST /resume", "")

	e.disk.full.Store(false)
	e.add("Di")
	assert.NotContains(t, e.expect(http.StatusOK, "GET /table", ""), "not_saving")
}

func TestAChangeWhoseOwnWriteFailsIsNotReportedAsSaved(t *testing.T) {
	e := begin(t)
	e.disk.fillsUp.Store(true)
	assert.Contains(t, e.expect(http.StatusInsufficientStorage, "POST /people", `{"name":"Ada"}`), `"code":"not-saved-yet"`)
}
