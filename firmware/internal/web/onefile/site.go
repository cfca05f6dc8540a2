package main

import (
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"

	"halligalli/display/words"
	"halligalli/firmware/internal/game/shelf"
	"halligalli/firmware/internal/web/pagekit"
	"halligalli/firmware/internal/web/simulator"
)

//go:embed page
var ownFiles embed.FS

// site is the simulator's files as its server gives them, with the one file's own laid over them.
type site struct{ server http.Handler }

func newSite() site { return site{simulator.Files()} }

func (s site) read(name string) ([]byte, error) {
	if name == "assets.js" {
		return s.assetsModule()
	}
	if own, err := ownFiles.ReadFile("page/" + name); err == nil {
		return own, nil
	}
	answer := httptest.NewRecorder()
	s.server.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/"+strings.TrimSuffix(name, "index.html"), nil))
	if answer.Code != http.StatusOK {
		return nil, fmt.Errorf("the simulator's page has no file %s", name)
	}
	if path.Ext(name) == ".json" {
		return trimCatalogue(answer.Body.Bytes())
	}
	return answer.Body.Bytes(), nil
}

// pageSections are the sections of a catalogue that the one file's page reads. Its program has the screen's phrases.
var pageSections = []string{
	"about", "button", "character", "file", "games", "lobby", "menu", "page", "refusal", "ring-at",
	"rule", "rule-page", "seat", "value", "workbench",
}

func trimCatalogue(whole []byte) ([]byte, error) {
	var phrases map[string]json.RawMessage
	if err := json.Unmarshal(whole, &phrases); err != nil {
		return nil, err
	}
	maps.DeleteFunc(phrases, func(id string, _ json.RawMessage) bool {
		section, _, _ := strings.Cut(id, ".")
		return !slices.Contains(pageSections, section)
	})
	return json.Marshal(phrases)
}

func (s site) dataURL(name string) (string, error) {
	content, err := s.read(name)
	return "data:" + mime.TypeByExtension(path.Ext(name)) + ";base64," + base64.StdEncoding.EncodeToString(content), err
}

// assetsModule replaces pagekit's assets.js with a module that holds each file that a script may ask for.
func (s site) assetsModule() ([]byte, error) {
	names := []string{"wood.svg"}
	for _, box := range shelf.Boxes() {
		names = append(names, "covers/"+box.Key+".png")
	}
	for _, code := range words.Codes() {
		names = append(names, pagekit.CataloguePath(code))
	}
	urls := map[string]string{}
	for _, name := range names {
		url, err := s.dataURL(name)
		if err != nil {
			return nil, err
		}
		urls[name] = url
	}
	table, err := json.Marshal(urls)
	return fmt.Appendf(nil, "const urls = %s; export const assetURL = (path) => urls[path];", table), err
}
