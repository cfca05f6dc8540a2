package web

import (
	"encoding/json"
	"fmt"
	"net/http"

	"halligalli/engine"
	"halligalli/internal/palette"
	"halligalli/internal/words"
)

// serveCatalogues gives page/words.js the phrases of every language, as a module.
func serveCatalogues(w http.ResponseWriter, _ *http.Request) {
	all := map[string]map[string]words.Forms{}
	for _, code := range words.Codes() {
		all[code] = words.For(code).Phrases()
	}
	w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	fmt.Fprint(w, "export default ")
	_ = json.NewEncoder(w).Encode(all) // it fails only if the browser has gone
}

// servePalette gives the page the screen's colours, as CSS variables.
func servePalette(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/css; charset=utf-8")
	fmt.Fprintf(w, ":root { --gold: %s; }\n", palette.Gold.CSS())
	for seat := 1; seat <= engine.MaxSeats; seat++ {
		color := palette.Seat(seat)
		fmt.Fprintf(w, ".seat-%d { --colour: %s; --ink: %s; }\n", seat, color.CSS(), color.Ink().CSS())
	}
}
