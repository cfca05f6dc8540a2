package host

import (
	"testing"

	"halligalli/firmware/internal/testing/browsertest"
)

// partyGuide follows the steps of docs/party.md with ordinary names. Its screenshots are the guide's pictures.
func partyGuide(t *testing.T, browser browsertest.Browser) {
	p, _ := connect(t, browser, begin(t))
	tapButton := func(selector, label string) {
		p.WaitForText(selector, label)
		p.tap(selector)
	}

	p.openTab("people")
	p.Fill("#name", "Ada\nBen\nCem\nDora\nZoë")
	tapButton("#add button", "Add")
	p.WaitFor(`$$("#everybody .row").length == 5`)
	p.checkLayout("people")

	p.openTab("table")
	p.tap("#seats .seat-1")
	p.Fill("#sheet input", "Ada")
	p.tap(".choices .row")
	p.WaitForText("#seats .seat-1", "Ada")
	p.WaitFor(`$("#screen").getContext("2d").getImageData(0, 0, 1, 1).data[3] == 255`)
	p.checkLayout("table")

	p.openTab("tournament")
	p.tap(".all")
	p.checkLayout("plan")
	tapButton(".begin", "Start")
	p.WaitForText("#tournament", "All here: deal!")
	p.checkLayout("call")
}
