package host

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/firmware/internal/testing/browsertest"
)

func keyboardAlone(t *testing.T, browser browsertest.Browser) {
	e := begin(t, waitingGame)
	e.add("Ada")
	p, _ := connect(t, browser, e)
	p.TabTo("#pause")
	p.PressKey("Enter")
	p.WaitForFocus("#resume")

	p.TabTo("#seats .seat-2")
	e.expect(204, "PUT /seats/2", `{"person":1}`)
	p.WaitForText("#seats .seat-2", "Ada")
	p.WaitForFocus("#seats .seat-2")

	p.PressKey("Enter")
	p.WaitForFocus("#sheet")
	p.TabTo(".choices .row:last-child")
	e.add("Ben")
	p.WaitForText(".choices", "Ben")
	assert.Contains(t, p.Focus(), "Ada")
	p.PressKey("Escape")
	p.WaitForFocus("#seats .seat-2")

	e.disk.full.Store(true)
	p.WaitForText("#not-saving", p.say("host.disk-full"))
	p.Run(`new MutationObserver(() => window.repeated = true).observe($("#not-saving"), {subtree: true, childList: true})`)
	p.refresh()
	assert.False(t, browsertest.Eval[bool](p, `window.repeated === true`), "a screen reader would say the warning at every poll")
}

func comfort(t *testing.T, browser browsertest.Browser) {
	e := begin(t)
	p, _ := connect(t, browser, e)
	const sheetMoves = `getComputedStyle($("#sheet")).animationName != "none"`
	p.openTab("more")
	p.openPanel("options")
	assert.True(t, browsertest.Eval[bool](p, sheetMoves))
	p.Choose("[name=calm]", "on")
	p.WaitFor("!(" + sheetMoves + ")")

	p.Choose("[name=head-start-2]", "5s")
	e.await("/options", `"key":"head-start-2","value":"5s"`)
	p.WaitFor(`$("[name=head-start-2]").value == "5s"`)

	// The table changes during a slow press, which must still count.
	p.Run(`$("[name=slow-hands]").focus()`)
	p.KeyDown("Space")
	e.expect(204, "PUT /options/calm", `{"value":"off"}`)
	p.WaitFor(sheetMoves)
	p.KeyUp("Space")
	p.WaitFor(`$("[name=pace]").value == "slow"`)
	p.WaitForFocus("[name=slow-hands]")
	assert.Equal(t, []string{"3 s", "4 s", "5 s"}, p.texts("[name=hold] option:enabled"), "the others would have no effect")
	p.checkLayout("comfort")
}
