package host

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/time/rate"

	"halligalli/display/words"
	"halligalli/firmware/internal/testing/browsertest"
)

// running is a tournament whose second heat is called.
var running = strings.NewReplacer(`"stage": "over"`, `"stage": "heats", "next": 2`, `"winner": 1`, `"winner": 0`).Replace(finished)

// allViews lists all that the page can show, with what to click to get there from the view before.
var allViews = []struct {
	name, tournament string
	clicks           []string
}{
	{name: "table", clicks: []string{"[data-tab=table]", "#games:not([open]) summary, h1"}},
	{name: "finish", clicks: []string{"#finish"}},
	{name: "seat", clicks: []string{"#seats .seat-1"}},
	{name: "seat-next-game", clicks: []string{".choices .row:last-child"}},
	{name: "people", clicks: []string{".close", "[data-tab=people]"}},
	{name: "person", clicks: []string{"#everybody .row"}},
	{name: "plan", tournament: `null, "ended": true`, clicks: []string{".close", "[data-tab=tournament]"}},
	{name: "call", tournament: running},
	{name: "champion", tournament: finished},
	{name: "replay", clicks: []string{".heat", "#sheet .replay"}},
	{name: "scores", clicks: []string{".close", "[data-tab=scores]"}},
	{name: "champions", clicks: []string{"#champions"}},
	{name: "options", clicks: []string{".close", "[data-tab=more]", "#options summary"}},
	{name: "operator", clicks: []string{"#operator summary"}},
	{name: "quiet-hours", clicks: []string{`[name="operator.quiet_hours"]`}},
	{name: "restoring", clicks: []string{".close", "#restoring summary"}},
	{name: "own-pictures", clicks: []string{"#own-pictures summary"}},
	{name: "buttons", clicks: []string{"#buttons summary"}},
	{name: "usage", clicks: []string{"#usage summary"}},
	{name: "doctor", clicks: []string{"#doctor summary"}},
	{name: "data", clicks: []string{"#data summary"}},
	{name: "phones", clicks: []string{"#phones summary"}},
}

// click is a quick tap. It returns when the page has shown the result.
func (p phone) click(selector string) {
	p.T.Helper()
	p.Run(fmt.Sprintf(`{
		$(%q).click();
		while ($(".busy")) await new Promise((resolve) => setTimeout(resolve, 5));
	}`, selector))
	p.refresh()
}

// widestCatalogue makes a catalogue of the translation of each phrase whose widest piece is the widest of all.
// Its argument is a regular expression that cuts a text into pieces.
const widestCatalogue = `{
	const codes = (await import(location.origin + "/languages.js")).default;
	const catalogues = await Promise.all(codes.map(async (code) => (await fetch("languages/" + code + ".json")).json()));
	const ruler = document.createElement("canvas").getContext("2d");
	ruler.font = "16px " + getComputedStyle(document.body).fontFamily;
	const width = (text) => Math.max(...text.split(%s).map((piece) => ruler.measureText(piece).width));
	const widest = (texts) => texts.reduce((a, b) => width(b) > width(a) ? b : a);
	const translations = (id) => catalogues.flatMap(({[id]: forms = ""}) => typeof forms == "string" ? forms : Object.values(forms));
	return JSON.stringify(Object.fromEntries(Object.keys(catalogues[0]).map((id) => [id, widest(translations(id))])));
}`

// hardestLanguages puts the widest lines of all languages in the place of German, and the widest words in the place of French.
// Chinese and Japanese can break between any two characters.
func hardestLanguages(p phone, n *network) []string {
	lines := browsertest.Eval[string](p, fmt.Sprintf(widestCatalogue, `/\n/`))
	unbroken := browsertest.Eval[string](p, fmt.Sprintf(widestCatalogue, `/[ \n\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u`))
	n.answer("GET /languages/de.json", http.StatusOK, lines)
	n.answer("GET /languages/fr.json", http.StatusOK, unbroken)
	return []string{"de", "fr"}
}

func everyLanguage(t *testing.T, browser browsertest.Browser) {
	browser.OnlyChromium(t)
	e := begin(t)
	e.server.requests.SetLimit(rate.Inf)
	e.add("민준", "小明", longName, "نور الهدى", "สมชาย")
	p, n := connect(t, browser, e)
	p.SetReducedMotion(true)
	crowded := strings.Replace(e.expect(200, "GET /table", ""), `"game":"none"`, `"game":"paused","not_saving":"newer-format"`, 1)
	n.answer("GET /table", http.StatusOK, crowded)
	languages := words.Codes()
	if !browsertest.Exhaustive() {
		languages = hardestLanguages(p, n)
	}
	for _, language := range languages {
		p.Choose("#language", language)
		p.WaitFor(fmt.Sprintf(`document.documentElement.lang == %q`, language))
		for _, view := range allViews {
			if view.tournament != "" {
				n.answerTournament(view.tournament)
				p.refresh()
			}
			for _, selector := range view.clicks {
				p.click(selector)
			}
			p.checkFit("all-" + view.name)
		}
	}
}

func choosingALanguage(t *testing.T, browser browsertest.Browser) {
	browser.OnlyChromium(t)
	e := begin(t)
	e.add("نور", "Ben")
	p := newPhone(t, browser)
	speaks := func(code string) { p.WaitForText("[data-tab=people]", words.For(code).Say("host.people")) }
	p.SetLanguages("sv,de-AT,en")
	p.Visit(e.url)
	p.waitForConnection("locked")
	p.WaitForText("#locked", words.For("de").Say("host.locked"))
	assert.Equal(t, []string{e.url + "languages/de.json"},
		browsertest.Eval[[]string](p, `performance.getEntriesByType("resource").map((file) => file.name).filter((name) => name.endsWith(".json"))`))
	assert.Subset(t, p.texts("#language option"), []string{"English", "Deutsch"})

	p.Visit(e.url + "#" + e.key)
	p.waitForConnection("online")
	speaks("de")
	p.openTab("more")
	p.openPanel("doctor")
	p.WaitForText(".finding.warning", p.say("health.mend-power"))
	p.checkLayout("doctor")
	assert.Equal(t, []string{"1.234 Spiele", "\u2068نور\u2069 und Ben", "2,5\u00a0ms"}, browsertest.Eval[[]string](p, `{
		const {phrase, formatList, formatDuration} = await import(location.origin + "/words.js");
		return [phrase("host.games", {n: 1234}), formatList(["نور", "Ben"]), formatDuration(2599)].map((text) => text.replace(/^1\s/, "1."));
	}`))

	e.expect(204, "PUT /options/language", `{"value":"en"}`)
	speaks("en")
	p.Choose("#language", "de")
	speaks("de")
	p.Reload()
	speaks("de")
	e.await("/table", `"language":"en"`)
	p.Choose("#language", "")
	speaks("en")

	for _, code := range words.Codes() {
		p.SetLanguages("tlh," + code + "-TW")
		assert.Equal(t, code, browsertest.Eval[string](p, `(await import(location.origin + "/words.js")).browserLanguage()`))
	}
}

func inputMethod(t *testing.T, browser browsertest.Browser) {
	browser.OnlyChromium(t)
	e := begin(t)
	p, n := connect(t, browser, e)
	typing := p.InputMethod()
	orders := []browsertest.Confirmation{browsertest.KeyFirst, browsertest.KeyLast, browsertest.KeyTwice}
	// typeSyllables lets the page draw the table's changes in the middle of each syllable.
	typeSyllables := func(selector string) {
		p.Run(fmt.Sprintf(`{ $(%q).value = ""; $(%[1]q).focus(); }`, selector))
		for i, order := range orders {
			typing.Compose("KeyA", "ㅁ")
			e.expect(204, "PUT /seats/1", fmt.Sprintf(`{"person":%d}`, i%2))
			p.refresh()
			typing.Compose("KeyL", "미")
			typing.Confirm("Enter", "민", order)
		}
		assert.Equal(t, "민민민", browsertest.Eval[string](p, fmt.Sprintf(`$(%q).value`, selector)))
		assert.Empty(t, n.takeChanges(), selector)
	}
	e.add("Ada")
	p.openTab("people")
	typeSyllables("#name")

	answer := make(chan struct{})
	n.override("POST /people", func(w http.ResponseWriter, r *http.Request) {
		<-answer
		n.table.ServeHTTP(w, r)
	})
	p.PressKey("Enter")
	typing.Compose("KeyW", "ㅈ")
	close(answer)
	p.WaitForText("#toast", "민")
	typing.Compose("KeyN", "주")
	typing.Confirm("Space", "준", browsertest.KeyFirst)
	p.WaitFor(`$("#name").value == "준"`) // the next name was begun before the table had answered
	assert.Equal(t, []string{"POST /people"}, n.takeChanges())

	p.Fill("#name", "Ada")
	p.tap("#everybody .row")
	typeSyllables("#sheet input")
	for _, order := range orders {
		typing.Compose("KeyA", "ま")
		typing.Confirm("Escape", "ま", order)
	}
	assert.True(t, p.isVisible("#sheet"), "Escape was meant for the input method")
	p.PressKey("Escape")

	for i := range 32 { // the plan then has a search field
		e.add(fmt.Sprint("Guest ", i))
	}
	p.openTab("tournament")
	typeSyllables("#tournament input")
}
