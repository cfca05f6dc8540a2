//go:build !js

package pagekit

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/display/words"
)

func TestEveryCatalogueCallsALanguageByItsOwnName(t *testing.T) {
	for _, named := range words.Codes() {
		own := words.For(named).Word("value", named)
		assert.NotEqual(t, named, own)
		for _, code := range words.Codes() {
			assert.Equal(t, own, words.For(code).Word("value", named), "value.%s in %s", named, code)
		}
	}
}

func TestABrowserWithoutScriptsIsToldInItsFirstKnownLanguage(t *testing.T) {
	for header, code := range map[string]string{"tlh, en;q=0.5, de-AT;q=0.8": "de", "en-GB, de": "en", "tlh": "en", ";;": "en"} {
		request, answer := httptest.NewRequest(http.MethodGet, "/noscript.css", nil), httptest.NewRecorder()
		request.Header.Set("Accept-Language", header)
		Handler(files).ServeHTTP(answer, request)
		assert.Contains(t, answer.Body.String(), words.For(code).Say("host.no-script"), header)
	}
}
