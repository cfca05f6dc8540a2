package host

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/firmware/internal/game/shelf"
	"halligalli/firmware/internal/testing/browsertest"
)

func pickingAGame(t *testing.T, browser browsertest.Browser) {
	e := begin(t)
	p, _ := connect(t, browser, e)
	p.openPanel("games")
	p.WaitFor(`$$(".box img").every((cover) => cover.naturalWidth > 0)`)
	for _, box := range shelf.Boxes() {
		assert.Regexp(t, fmt.Sprintf(`\b%d\b.* %d `, box.Age, box.Minutes), p.texts("[data-game=" + box.Key + "] small")[0])
	}
	p.tap("[data-game=extreme]")
	e.await("/options", `"key":"rules","value":"extreme"`)
	p.WaitForText(`.box[aria-pressed="true"]`, "Extreme")
	p.checkLayout("shelf")
	p.tap(".for-family")
	p.WaitFor(`$(".for-family").getAttribute("aria-checked") == "true"`)
	p.checkLayout("for-family")

	p.openTab("more")
	p.openPanel("options")
	assert.Equal(t, "5m", browsertest.Eval[string](p, `$("[name=length]").value`), "the family's length is in force")
	assert.NotContains(t, p.texts("#options")[0], p.say("value.auto"))
	p.Choose("[name=length]", "10m")
	p.WaitForText("[name=length]", p.say("games.usual"))
	p.Choose("[name=length]", "auto")
	e.await("/options", `"key":"length","value":"auto","in_force":"5m"`)
}

func finishingAGame(t *testing.T, browser browsertest.Browser) {
	e := begin(t, waitingGame)
	p, n := connect(t, browser, e)
	p.tap("#pause")
	p.checkLayout("paused")
	p.tap("#finish")
	p.WaitForText("#sheet p", p.say("loss.finish-game"))
	p.tap(".yes")
	e.await("/table", `"game":"none"`)
	e.await("/scores", `"wins":1`)
	assert.Equal(t, []string{"POST /pause", "POST /game/finish"}, n.takeChanges())
}

func recordsOfEditions(t *testing.T, browser browsertest.Browser) {
	p, n := connect(t, browser, begin(t))
	n.answer("GET /scores", http.StatusOK, `{"standings": [], "records": {
		"sprints": [{"seat": 1, "player": "human", "reaction_us": 702000}],
		"editions": {"twist": {}, "junior": {
			"quickest": [{"seat": 2, "player": "human", "reaction_us": 910000}],
			"most_fives": {"seat": 2, "player": "human", "fives": 7}}}}}`)
	p.openTab("scores")
	assert.Equal(t, []string{"Fives", "Junior"}, p.texts("#records h3"))
	assert.Equal(t, []string{"702\u00a0ms", "910\u00a0ms", "7"}, p.texts("#records .row > b"))
	p.WaitForText("#records", p.say("scores.most-rings"))
	p.WaitFor(`$$("#records h3 img").every((cover) => cover.naturalWidth > 0)`)
	p.checkLayout("edition-records")
}
