//go:build !js

package pagekit

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"halligalli/display/words"
)

// CataloguePath is where a page finds the phrases of a language.
func CataloguePath(code string) string { return "languages/" + code + ".json" }

// serveLanguages adds the list of languages, and a file for each. A language is read only when a page asks for it.
func serveLanguages(routes *http.ServeMux) {
	codes, _ := json.Marshal(words.Codes()) // strings always encode
	routes.Handle("GET /languages.js", Generated("text/javascript; charset=utf-8", fmt.Appendf(nil, "export default %s", codes)))
	for _, code := range words.Codes() {
		file := sync.OnceValue(func() []byte { return catalogue(code) })
		routes.HandleFunc("GET /"+CataloguePath(code), func(w http.ResponseWriter, r *http.Request) {
			Generated("application/json", file()).ServeHTTP(w, r)
		})
	}
	routes.HandleFunc("GET /noscript.css", explainNoScript)
}

// catalogue maps each phrase's ID to its text, or to its plural forms if it has several.
func catalogue(code string) []byte {
	phrases := map[string]any{}
	for id, forms := range words.For(code).Phrases() {
		phrases[id] = forms
		if len(forms) == 1 {
			phrases[id] = forms["other"]
		}
	}
	text, _ := json.Marshal(phrases) // maps of strings always encode
	return text
}

// explainNoScript asks for JavaScript in the browser's language. Without scripts, only a style sheet can fill in a text.
func explainNoScript(w http.ResponseWriter, r *http.Request) {
	wanted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a bad header asks for nothing
	code := words.Codes()[0]
	for _, tag := range slices.Backward(wanted) {
		base, _ := tag.Base()
		if slices.Contains(words.Codes(), base.String()) {
			code = base.String()
		}
	}
	text := strings.ReplaceAll(words.For(code).Say("host.no-script"), `"`, `\"`)
	Generated("text/css; charset=utf-8", []byte(`noscript p::before { content: "`+text+`"; }`)).ServeHTTP(w, r)
}
