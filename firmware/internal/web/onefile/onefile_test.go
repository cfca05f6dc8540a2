package main

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/testing/browsertest"
)

// shortGame lets computer players settle a game in a few flips.
const shortGame = "seats=hard,easy&seed=7&deal=B2 P1 L3/B3 S1"

func TestTheFile(t *testing.T) {
	inEachEngine := browsertest.Stories{
		"shuffles a seed as a script does, and brings the game back after a reload": reloadedGame,
	}
	inOneEngine := browsertest.Stories{
		"plays a seeded game as a script does, and keeps its result":                                        seededGame,
		"gives a gamepad its own seat again after a reload":                                                 reloadedGamepads,
		"names the mistake in an address, and keeps names and options until they are erased":                namesAndOptions,
		"fetches nothing from a web host, follows the browser's settings, and plays only in the latest tab": onAWebHost,
		"does not overwrite what it cannot read":                                                            unreadableStorage,
	}
	browsertest.Play(t, browsertest.DefaultPrivacy, inEachEngine, inOneEngine)
}

// openAt opens the file with the flags of an address. The window is a phone's, since a larger picture takes longer to draw.
func openAt(t *testing.T, browser browsertest.Browser, fragment string) *tab {
	p := openFile(t, browser, browsertest.Phone(), saveFile(t)+"#"+fragment)
	p.clearAtEnd()
	return p
}

func seededGame(t *testing.T, browser browsertest.Browser) {
	p := openAt(t, browser, shortGame)
	p.nextEvent(event.End)
	assert.Equal(t, scriptedMoves(t, shortGame), moves(p.events))
	p.WaitFor(`JSON.parse(localStorage.getItem("halligalli.table")).state.standings?.length == 2`)
	assert.Empty(t, p.notices())
}

func reloadedGame(t *testing.T, browser browsertest.Browser) {
	p := openAt(t, browser, "seats=human,hard&seed=7")
	p.nextEvent(event.Start)
	assert.Equal(t, scriptedMoves(t, "seats=human,hard&seed=7")[:1], moves(p.events))
	p.WaitFor(`localStorage.getItem("halligalli.table")?.includes("unfinished") === true`)
	p.reload()
	assert.Equal(t, "paused", p.nextEvent(event.Mode).Mode)
}

func reloadedGamepads(t *testing.T, browser browsertest.Browser) {
	p := openAt(t, browser, "seats=human,human")
	p.nextEvent(event.Start)
	p.Gamepads(2)
	p.WaitFor(`localStorage.getItem("halligalli.table")?.includes("unfinished") === true`)
	p.reload()
	p.nextEvent(event.Mode)
	p.PlugIn(browsertest.StandardPad())
	p.PlugIn(browsertest.StandardPad()).Tap(0)
	p.WaitFor(`$(".seat-2.has-pad") != null && $(".seat-1.has-pad") == null`)
}

func namesAndOptions(t *testing.T, browser browsertest.Browser) {
	p := openAt(t, browser, "seats=human,<b>")
	p.WaitForText("[data-notice]", `seats: seat 2: "<b>" is not human`)
	p.Screenshot("bad-address")
	p.CheckAccessibility("a notice")
	p.Click("[data-notice] button")
	p.Click("#more")
	p.Click("#name2")
	for _, key := range []string{"KeyQ", "KeyX", "Enter"} { // they are bells, too
		p.PressKey(key)
	}
	p.Screenshot("settings")
	p.CheckAccessibility("the settings")
	assert.NotRegexp(t, `\b[a-z-]{3,}\.[a-z]`, browsertest.Eval[string](p, `$$("header, #table, #faults").map((e) => [...e.querySelectorAll("*")]
		.filter((part) => !part.children.length).map((part) => part.textContent)).join(" ")`), "a phrase is not in pageSections")
	p.Choose("[data-option=language]", "de")
	p.WaitFor(`localStorage.getItem("halligalli.table")?.includes('"de"') === true`)
	p.reload()
	p.WaitFor(`document.documentElement.lang == "de" && $("#name2").value == "qx"`)

	p.Click("[data-notice] button")
	p.Click("#more")
	p.RunToReload(`window.confirm = () => true; $("#forget").click();`)
	p.waitForTable()
	p.WaitFor(`document.documentElement.lang == "en" && $("#name2").value == ""`)
}

func unreadableStorage(t *testing.T, browser browsertest.Browser) {
	p := openAt(t, browser, "")
	p.stopTable()
	p.Run(`localStorage.setItem("halligalli.table", "{half")`)
	p.reload()
	assert.Equal(t, []string{"file.damaged"}, p.notices())
	assert.Equal(t, "{half", browsertest.Eval[string](p, `localStorage.getItem("halligalli.damaged")`))

	p.stopTable()
	p.Run(`localStorage.setItem("halligalli.table", '{"format":2}')`)
	p.reload()
	assert.Equal(t, []string{"file.newer"}, p.notices())
	p.Click("[data-notice] button")
	p.Click("#duel")
	p.nextEvent(event.Start)
	assert.JSONEq(t, `{"format":2}`, browsertest.Eval[string](p, `localStorage.getItem("halligalli.table")`))
}

func TestTheFilePlaysWhereStorageIsBlockedAndSaysSo(t *testing.T) {
	address := saveFile(t)
	browsertest.InEach(t, browsertest.SiteDataBlocked, func(t *testing.T, browser browsertest.Browser) {
		p := openFile(t, browser, browsertest.Phone(), address+"#"+shortGame)
		p.nextEvent("flip")
		assert.Equal(t, []string{"file.not-kept"}, p.notices())
		p.Screenshot("not-kept")
	})
}

func onAWebHost(t *testing.T, browser browsertest.Browser) {
	browser.OnlyChromium(t)
	page, err := buildOnce()
	require.NoError(t, err)
	var mu sync.Mutex
	var fetched []string
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		fetched = append(fetched, r.URL.Path)
		_, _ = w.Write(page)
	}))
	defer host.Close()

	first := openFile(t, browser, browsertest.Phone(), host.URL+"/games/first")
	first.Click("#games")
	first.WaitFor(`$$("#shelf img").length > 0 && $$("img").every((picture) => picture.naturalWidth > 0)`)
	second := &tab{Page: browser.Open(t, browsertest.Phone(), "")}
	second.SetLanguages("de-AT")
	second.SetReducedMotion(true)
	second.Visit(host.URL + "/games/second")
	second.WaitFor(`$("#duel").textContent == "Duell" && $("#language").value == "de" && $("[data-option=calm]")?.value == "on"`)
	first.WaitFor(`$("[data-notice='file.other-tab']") != null`)
	assert.Empty(t, second.notices())
	mu.Lock()
	defer mu.Unlock()
	assert.Equal(t, []string{"/games/first", "/games/second"}, fetched)
}

// scriptedMoves returns the moves of `halligalli script` with no presses, and the flags of an address.
func scriptedMoves(t *testing.T, fragment string) []string {
	folder := t.TempDir()
	script, log := filepath.Join(folder, "script"), filepath.Join(folder, "events")
	require.NoError(t, os.WriteFile(script, nil, 0o600))
	args := []string{"script", script, "--events", log}
	for flag := range strings.SplitSeq(fragment, "&") {
		args = append(args, "--"+flag)
	}
	require.Zero(t, firmware.Main(t.Context(), args))
	text, err := os.ReadFile(log)
	require.NoError(t, err)
	var events []event.Event
	for line := range bytes.Lines(text) {
		events = append(events, event.Event{})
		require.NoError(t, json.Unmarshal(line, &events[len(events)-1]))
	}
	return moves(events)
}

// moves returns a game's events without their times, which depend on how quickly the screen takes a card.
func moves(events []event.Event) (lines []string) {
	for _, e := range events {
		if e.Event != event.Mode {
			e.At = 0
			lines = append(lines, string(e.Line()))
		}
	}
	return lines
}
