package host

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/testing/browsertest"
)

// TestThePage runs with cookies and storage blocked, which is the harder case for the page.
func TestThePage(t *testing.T) {
	inEachEngine := browsertest.Stories{
		"every tab fits the smallest phone":           everyTab,
		"the key outlasts an old link and a reload":   keyWithoutStorage,
		"a pasted list is added":                      pastedList,
		"a double tap counts once":                    doubleTaps,
		"a game is picked from the shelf":             pickingAGame,
		"times read as on the screen":                 timesAsOnTheScreen,
		"a restore brings the history, and is undone": restoringAndHistory,
		"a photo replaces a fruit":                    ownPictures,
		"the keyboard keeps its place":                keyboardAlone,
	}
	inOneEngine := browsertest.Stories{
		"nothing stale is shown without the table":   lostConnection,
		"a refused change is not shown":              refusedChanges,
		"a failing disk is shown":                    failingDisk,
		"a latecomer is seated for the next game":    seatingDuringAGame,
		"a game is finished early":                   finishingAGame,
		"each edition has its records":               recordsOfEditions,
		"ending a game asks first":                   endingAGame,
		"a damaged store's backup says so":           salvagedBackup,
		"people join and leave a tournament":         joiningAndLeaving,
		"a finished tournament explains its ranking": finishedTournament,
		"an ended tournament is restored":            restoringATournament,
		"the service code and the addresses":         serviceCodeAndAddresses,
		"the operator's settings say which has won":  operatorsSettings,
		"shared places and dead heats":               sharedPlaces,
		"the party guide":                            partyGuide,
		"every view fits in every language":          everyLanguage,
		"the language is the phone's":                choosingALanguage,
		"a name is typed with an input method":       inputMethod,
		"slow hands and calm":                        comfort,
	}
	browsertest.Play(t, browsertest.SiteDataBlocked, inEachEngine, inOneEngine)
}

const (
	markup     = `<img src=x onerror=a()>`
	deadKey    = "AAAAAAAAAAAAAAAAAAAAAAAAAA"
	canStore   = `{ try { localStorage.setItem("probe", ""); return true; } catch { return false; } }`
	longName   = "Marie-Thérèse Großmüller"
	widestName = "WWWWWWWWWWWWWWWWWWWWWWWW"
)

func everyTab(t *testing.T, browser browsertest.Browser) {
	e := begin(t)
	p, _ := connect(t, browser, e)
	usePeopleTab(p, e)
	useTableTab(p)
	useTournamentTab(p)
	useMoreTab(p, e)
	p.openTab("scores")
	p.WaitForText("#standings", p.say("scores.no-winners"))
}

func usePeopleTab(p phone, e *evening) {
	p.openTab("people")
	p.tap("#add button")
	p.WaitForText("#toast", p.say("refusal.blank-name"))
	p.Fill("#name", markup)
	p.PressKey("Enter")
	p.WaitForText("#everybody bdi", markup)
	e.add("Zoë", longName, "Ben", widestName)
	p.WaitFor(`$$("#everybody .row").length == 5`)
	p.checkLayout("people")

	p.tap("#everybody .row")
	p.Fill("#sheet input", "𓀀")
	p.tap(".pictures button:last-child")
	p.checkLayout("person")
	p.tap("#sheet .save")
	p.WaitForText("#toast", "𓀀")
	p.WaitFor(`$$("#everybody small").some((e) => e.textContent.includes("𓀀"))`)
	e.await("/people", `"name":"𓀀","picture":"fish"`)
	p.checkLayout("undrawable")
}

func useTableTab(p phone) {
	p.openTab("table")
	assert.False(p.T, p.isVisible("#toast"), "a message does not follow the host to another tab")
	p.tap("#seats .seat-2")
	p.checkLayout("seat")
	p.Fill("#sheet input", "zoe")
	p.tap(".choices .row")
	p.WaitForText("#seats .seat-2", "Zoë")
	p.WaitFor(`$("#screen").getContext("2d").getImageData(0, 0, 1, 1).data[3] == 255`)
	p.checkLayout("table")
	p.Run(`window.firstPicture = $("#screen").toDataURL()`)
}

func useTournamentTab(p phone) {
	p.openTab("tournament")
	p.tap(".all")
	p.checkLayout("plan")
	p.tap(".begin")
	p.WaitForText(".heats", "Zoë")
	p.WaitFor(`$$("#tournament .seat bdi").some((e) => e.textContent.startsWith("WWW") && e.clientHeight < 20)`)
	p.checkLayout("call")
	p.Run(`scrollTo(0, document.body.scrollHeight)`)
	p.checkLayout("heats")
	p.openTab("table")
	p.WaitFor(`$("#screen").toDataURL() != firstPicture`)
}

func useMoreTab(p phone, e *evening) {
	p.openTab("more")
	p.checkLayout("more")
	p.openPanel("options")
	p.Choose(`[name="pace"]`, "fast")
	e.await("/options", `"key":"pace","value":"fast"`)
	p.WaitFor(`$("[name=pace]").value == "fast"`)
	p.checkLayout("options")
	for _, panel := range []string{"buttons", "usage", "doctor"} {
		p.openPanel(panel)
		assert.NotEmpty(p.T, p.texts("#" + panel + " .content")[0], panel)
		p.checkLayout(panel)
	}

	p.openPanel("data")
	p.tap(`[data-download="/backup"]`)
	p.WaitFor(`window.downloaded == "halligalli-backup.db"`)
	p.checkLayout("data")

	p.openPanel("phones")
	p.tap("#renew")
	p.checkLayout("renew")
	p.tap(".yes")
	p.waitForSheetToClose()
	e.expect(401, "GET /people", "")
}

func serviceCodeAndAddresses(t *testing.T, browser browsertest.Browser) {
	e := begin(t)
	p, _ := connect(t, browser, e)
	p.openTab("more")
	p.openPanel("service-code")
	assert.Equal(t, []string{"739105"}, p.texts("#service-code .content"))
	p.checkLayout("service-code")
	p.openPanel("phones")
	assert.Equal(t, e.url+"#"+e.key, browsertest.Eval[string](p, `$("a.address").href`))
	p.checkLayout("phones")
}

func keyWithoutStorage(t *testing.T, browser browsertest.Browser) {
	e := begin(t)
	p := newPhone(t, browser)
	p.Visit(e.url + "#" + deadKey)
	require.False(t, browsertest.Eval[bool](p, canStore), "the browser does not block storage")
	p.waitForConnection("locked")
	p.checkLayout("locked")
	followLinks(p, e)
}

// followLinks opens the table's link, and then a link whose key is no longer valid.
func followLinks(p phone, e *evening) {
	for _, key := range []string{e.key, deadKey} {
		p.Visit(e.url + "#" + key)
		p.WaitFor(fmt.Sprintf(`location.href == %q`, e.url))
		p.openTab("people")
		p.Reload()
		p.waitForConnection("online")
		assert.True(p.T, p.isVisible("#people"), "the open tab outlasts a reload")
	}
}

func TestAPhoneWithStorageKeepsItsKeyForLater(t *testing.T) {
	browsertest.InEach(t, browsertest.DefaultPrivacy, func(t *testing.T, browser browsertest.Browser) {
		e := begin(t)
		p := newPhone(t, browser)
		followLinks(p, e)
		p.Visit("about:blank")
		p.Visit(e.url + "#" + deadKey)
		p.waitForConnection("online")
	})
}

// fillDisk waits for the page's warning, which moves everything below it.
func (p phone) fillDisk(e *evening) {
	e.disk.full.Store(true)
	p.WaitFor(`!$("#not-saving").hidden`)
}

func pastedList(t *testing.T, browser browsertest.Browser) {
	e := begin(t)
	e.add("Ben")
	p, n := connect(t, browser, e)
	p.openTab("people")
	tooLong := strings.Repeat("x", 25)
	p.Fill("#name", "1. Ada\r\n\n• Ben\n- Cem\tÖz,\n"+tooLong+"\n  Dora-Lee  \n")
	p.WaitForText("#add button", "Add all 5")
	p.checkLayout("pasted")
	p.tap("#add button")
	p.WaitFor(`$$("#everybody .row").length == 4 && $$("#not-added p").length == 2`)
	assert.Equal(t, []string{"Ada", "Ben", "Cem Öz", "Dora-Lee"}, p.texts("#everybody bdi"))
	assert.Equal(t, []string{p.say("refusal.taken-name"), p.say("refusal.long-name")}, p.texts("#not-added small"))
	assert.Equal(t, "Ben\n"+tooLong, browsertest.Eval[string](p, `$("#name").value`))
	p.checkLayout("partly-added")

	n.takeChanges()
	p.fillDisk(e)
	p.Fill("#name", "Emil\nFatima\nGus")
	p.tap("#add button")
	p.WaitForText("#not-added", p.say("refusal.not-saved"))
	assert.Len(t, n.takeChanges(), 1, "a failing disk stops the list")
	assert.Equal(t, "Emil\nFatima\nGus", browsertest.Eval[string](p, `$("#name").value`))

	e.disk.fillsUp.Store(true)
	e.disk.full.Store(false)
	p.tap("#add button")
	p.WaitForText("#not-added", p.say("refusal.not-saved-yet"))
	assert.Equal(t, "Fatima\nGus", browsertest.Eval[string](p, `$("#name").value`), "Emil is at the table, although not on its disk")
}

// doubleTap taps an element, and taps the same spot again at the worst moment: as soon as the condition
// shows that the first tap has worked. The page makes the second tap itself, because the time that
// a driver takes on a busy machine would turn it into a deliberate tap.
func (p phone) doubleTap(selector, condition string) {
	p.T.Helper()
	p.Run(`{
		window.secondTarget = null;
		addEventListener("click", ({clientX, clientY}) => {
			const watcher = new MutationObserver(() => {
				if (!(` + condition + `)) return;
				watcher.disconnect();
				document.getAnimations().forEach((animation) => animation.finish());
				window.secondTarget = document.elementFromPoint(clientX, clientY);
				secondTarget.dispatchEvent(new MouseEvent("click", {clientX, clientY, detail: 1, bubbles: true, cancelable: true}));
			});
			watcher.observe(document.body, {subtree: true, childList: true, attributes: true});
		}, {once: true, capture: true});
	}`)
	p.tap(selector)
	p.WaitFor(`secondTarget != null`)
}

func doubleTaps(t *testing.T, browser browsertest.Browser) {
	e := begin(t, waitingGame)
	e.add("Ada", "Ben", "Cem", "Dora", "Emil", "Fatima", "Gus", "Hana")
	p, n := connect(t, browser, e)
	p.doubleTap("#pause", `!$("#resume").hidden`)
	assert.Equal(t, "resume", browsertest.Eval[string](p, `secondTarget.id`))

	p.doubleTap("#seats .seat-2", `!$("#backdrop").hidden`)
	assert.True(t, browsertest.Eval[bool](p, `secondTarget.closest(".choices .row") != null`), "the second tap was on a person")
	assert.True(t, p.isVisible(".choices"), "nobody has been picked")
	p.doubleTap("#sheet .close", `$("#backdrop").hidden`)
	assert.False(t, p.isVisible("#sheet"))
	assert.Equal(t, []string{"POST /pause"}, n.takeChanges())

	// On a slow network, an impatient second tap comes long after the first.
	answer := make(chan struct{})
	n.override("POST /resume", func(w http.ResponseWriter, r *http.Request) {
		n.table.ServeHTTP(httptest.NewRecorder(), r)
		<-answer
		w.WriteHeader(http.StatusNoContent)
	})
	p.tap("#resume")
	at := p.Centre("#pause")
	time.Sleep(600 * time.Millisecond)
	p.TouchAt(at)
	close(answer)
	p.tap("#pause")
	p.Centre("#resume")
	assert.Equal(t, []string{"POST /resume", "POST /pause"}, n.takeChanges())
}

func lostConnection(t *testing.T, browser browsertest.Browser) {
	e := begin(t, waitingGame)
	p, n := connect(t, browser, e)
	p.tap("#seats .seat-1")
	p.Fill("#sheet input", "Ada")
	n.override("GET /table", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	p.waitForConnection("offline")
	for _, stale := range []string{"#pause", "#screen", "#seats", "#sheet"} {
		assert.False(t, p.isVisible(stale), stale)
	}
	p.checkLayout("offline")

	e.expect(204, "POST /pause", "")
	n.override("GET /table", nil)
	p.waitForConnection("online")
	assert.True(t, p.isVisible("#resume"))
	assert.Equal(t, "Ada", browsertest.Eval[string](p, `$("#sheet input").value`), "what was typed is still there")
}

func refusedChanges(t *testing.T, browser browsertest.Browser) {
	e := begin(t, waitingGame)
	p, n := connect(t, browser, e)
	p.openTab("more")
	p.openPanel("options")
	const shownValues = `[$("[name=pace]").value, $("[name=aid]").getAttribute("aria-checked")]`
	before := browsertest.Eval[[]string](p, shownValues)
	p.fillDisk(e)
	n.answer("PUT /options/aid", http.StatusTooManyRequests, `{"error": "busy", "code": "too-many"}`)
	p.Choose("[name=pace]", "fast")
	p.WaitForText("#toast", p.say("refusal.not-saved"))
	p.tap("[name=aid]")
	p.WaitForText("#toast", p.say("refusal.too-many"))
	assert.Equal(t, before, browsertest.Eval[[]string](p, shownValues))

	p.tap("#buttons summary")
	p.WaitForText("#toast", p.say("refusal.in-use"))
	assert.False(t, browsertest.Eval[bool](p, `$("#buttons").open`), "no button test is running")
}

func failingDisk(t *testing.T, browser browsertest.Browser) {
	e := begin(t)
	p, n := connect(t, browser, e)
	assert.False(t, p.isVisible("#not-saving"))
	healthy := e.expect(200, "GET /table", "")
	for cause, id := range map[viewdata.SaveFailure]string{
		viewdata.DiskFull: "disk-full", viewdata.DiskReadOnly: "disk-read-only", viewdata.DataInUse: "disk-in-use",
		viewdata.DataTooNew: "disk-newer-format", viewdata.SaveFailed: "disk-failed",
	} {
		n.answer("GET /table", http.StatusOK, fmt.Sprintf(`{"not_saving": %q, %s`, cause, healthy[1:]))
		p.refresh()
		p.WaitForText("#not-saving", p.say("host."+id))
		assert.True(t, p.isVisible("#not-saving"))
	}
	n.override("GET /table", nil)
	p.WaitFor(`$("#not-saving").hidden`)

	e.add("Ada")
	e.disk.fillsUp.Store(true)
	p.WaitForText("#not-saving", p.say("host.disk-full"))
	p.checkLayout("not-saving")
	p.tap("#seats .seat-1")
	p.tap(".choices .row:last-child")
	p.WaitForText("#toast", p.say("refusal.not-saved-yet"))
	p.waitForSheetToClose()
	p.WaitForText("#seats .seat-1", "Ada")
}

func seatingDuringAGame(t *testing.T, browser browsertest.Browser) {
	e := begin(t, waitingGame)
	e.add("Ada")
	p, n := connect(t, browser, e)
	p.WaitForText("#seating h2", "in the next game")
	p.tap("#seats .seat-3")
	p.tap(".choices .row:last-child")
	p.WaitForText(".yes", "Seat Ada at Yellow from the next game")
	assert.Empty(t, n.takeChanges())
	p.checkLayout("seat-next-game")
	p.tap(".yes")
	p.WaitForText("#seats .seat-3", "Ada")

	p.tap("#seats .seat-4")
	p.Fill("#sheet input", "Ben")
	p.WaitForText(".new", "Seat Ben at Green from the next game")
	p.tap(".new")
	p.WaitForText("#seats .seat-4", "Ben")
}

func endingAGame(t *testing.T, browser browsertest.Browser) {
	e := begin(t, waitingGame)
	p, n := connect(t, browser, e)
	p.tap("#pause")
	p.tap("#end-game")
	p.WaitForText("#sheet p", p.say("host.quit-is"))
	p.checkLayout("end-game")
	e.expect(204, "POST /resume", "")
	p.waitForSheetToClose() // the question was about a paused game
	assert.Equal(t, []string{"POST /pause"}, n.takeChanges())

	p.tap("#pause")
	p.tap("#end-game")
	p.tap(".yes")
	e.await("/table", `"game":"none"`)
	p.WaitFor(`$("#endings").hidden`)
}

func salvagedBackup(t *testing.T, browser browsertest.Browser) {
	stored, err := os.ReadFile("../../disk/store/testdata/format2/halligalli.db")
	require.NoError(t, err)
	clear(stored[len(stored)-4096:]) // an index, which an idle table does not read
	e := begin(t, func(_ *session.Settings, c *Config) {
		require.NoError(t, os.WriteFile(filepath.Join(c.Dir, "halligalli.db"), stored, 0o644))
	})
	p, _ := connect(t, browser, e)
	p.openTab("more")
	p.openPanel("data")
	p.tap(`[data-download="/backup"]`)
	p.WaitForText("#toast", p.say("host.salvaged"))
	p.WaitFor(`window.downloaded == "halligalli-backup.db"`)
}
