package host

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/testing/browsertest"
)

// giveFile does what the phone's file picker does.
func (p phone) giveFile(selector, content string) {
	p.Run(fmt.Sprintf(`{
		const transfer = new DataTransfer();
		transfer.items.add(new File([Uint8Array.from(atob(%q), (letter) => letter.charCodeAt(0))], "file"));
		$(%q).files = transfer.files;
		$(%[2]q).dispatchEvent(new Event("change"));
	}`, base64.StdEncoding.EncodeToString([]byte(content)), selector))
}

// longCareer would take months to play.
func longCareer() string {
	var stretches []string
	for i := range 16 {
		const stretch = `{"ended": "2026-03-%02dT23:30:00+01:00", "games": 4, "wins": %d, "fives": %d, "typical_us": %d}`
		stretches = append(stretches, fmt.Sprintf(stretch, i+1, i%3, 8+i, 880_000-20_000*i+i%3*30_000))
	}
	return `{"titles": 1, "opponents": [{"person": 2, "games": 64, "won": 15, "lost": 31}, {"person": 1, "games": 12, "won": 3, "lost": 2}],
		"progress": [` + strings.Join(stretches, ",") + `]}`
}

func restoringAndHistory(t *testing.T, browser browsertest.Browser) {
	e := begin(t)
	e.add("Cem")
	p, n := connect(t, browser, e)
	p.openTab("more")
	p.openPanel("restoring")
	assert.False(t, p.isVisible("#undo-restore"))
	p.giveFile("#backup-file", "a shopping list")
	p.WaitForText("#toast", p.say("refusal.no-backup"))
	p.giveFile("#backup-file", backupOfFormat3(t))
	p.WaitForText(".contents", "People3Games2Tournaments1")
	assert.NotContains(t, n.takeChanges(), "POST /restore")
	p.checkLayout("restore-preview")
	p.tap(".yes")
	p.WaitForText("#toast", "Done.")
	p.checkLayout("restored")

	p.openTab("scores")
	p.checkLayout("history")
	p.tap("#champions")
	p.tap(".past summary")
	assert.Equal(t, []string{"Zoë", "Zoë", "Ben", "Ada"}, p.texts(".past bdi"))
	p.checkLayout("champions")
	p.tap(".close")

	n.answer("GET /people/3/career", http.StatusOK, longCareer())
	p.tap("#careers")
	p.tap(".choices .row:last-child")
	p.WaitFor(`$$(".progress circle").length == 16`)
	assert.Equal(t, "Reaction: 880\u00a0ms at first, and 580\u00a0ms most recently.", browsertest.Eval[string](p, `$(".progress svg").getAttribute("aria-label")`))
	p.checkLayout("career")
	p.tap(".measure:nth-child(2)")
	assert.Equal(t, "2", p.texts(".progress td")[1])
	p.Centre(".career > .past:nth-last-child(2) .row:last-child")
	assert.Equal(t, []string{"15 won", "3 won", "Won", "Won"}, p.texts(".record b"))
	p.checkLayout("career-games")
	p.tap(".close")

	p.openTab("more")
	p.tap("#undo-restore")
	p.WaitForText(".contents", "People1")
	p.tap(".yes")
	e.await("/people", "Cem")
}

func operatorsSettings(t *testing.T, browser browsertest.Browser) {
	e := begin(t, func(s *session.Settings, _ *Config) { s.Operator.Title = "Shop" })
	p, _ := connect(t, browser, e)
	p.openTab("more")
	p.openPanel("operator")
	row := func(key string) string { return fmt.Sprintf(`#operator [name=%q]`, key) }

	p.tap(row("operator.title"))
	p.Fill("#sheet input", "Summer fair")
	p.tap(".save")
	p.WaitForText(row("operator.title"), "Summer fair"+p.say("operating.chosen"))
	p.tap(row("operator.quiet_hours"))
	p.checkLayout("quiet-hours")
	p.tap(".save")
	p.WaitForText(row("operator.quiet_hours"), "22:00–07:00")
	p.tap(row("operator.logo"))
	p.giveFile("#sheet input", plainPNG(t, 900, 200))
	p.WaitForText(row("operator.logo"), p.say("operating.a-picture"))
	p.Centre(row("operator.title"))
	p.checkLayout("operator")
	p.tap(row("operator.logo"))
	p.Centre(".logo img")
	p.checkLayout("logo")
	p.tap(".close")

	p.tap(row("operator.code"))
	p.Fill("#sheet input", "12")
	p.tap(".save")
	p.WaitForText("#toast", "4 to 8 digits")
	p.Fill("#sheet input", "4711")
	p.tap(".save")
	p.WaitForText(row("operator.code"), "4711")
	p.tap(row("kiosk.enabled"))
	p.WaitForText("#sheet p", "service code 4711")
	p.checkLayout("kiosk")
	p.tap(".save")
	e.await("/table", `"kiosk":true`)

	p.tap(row("operator.title"))
	p.WaitForText("#sheet", "The config has: Shop")
	p.checkLayout("title")
	p.tap(".to-config")
	p.WaitForText(row("operator.title"), "Shop"+p.say("operating.from-config"))
}
