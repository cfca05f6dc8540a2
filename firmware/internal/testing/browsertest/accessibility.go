package browsertest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var readAxe = sync.OnceValues(func() ([]byte, error) {
	moduleFile, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(filepath.Dir(string(moduleFile)), "node_modules/axe-core/axe.min.js"))
})

// violations runs axe-core's rules for the levels A and AA of WCAG 2.2, which include those of 2.0 and 2.1.
const violations = `{
	const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
	document.documentElement.toggleAttribute("data-axe", true); // see hidePicture
	const found = await axe.run(document, {runOnly, resultTypes: ["violations"], preload: false});
	document.documentElement.toggleAttribute("data-axe", false);
	return found.violations.flatMap(({id, nodes}) => nodes.map((node) => id + ": " + node.html.slice(0, 120) + " " + node.failureSummary));
}`

// CheckAccessibility fails the test if axe-core finds a violation of WCAG 2.2 AA in what the page shows now.
// It runs only in Chromium, because the rules are the same in every browser. It is skipped until `npm ci`
// has installed axe-core, except in CI.
func (p *Page) CheckAccessibility(name string) {
	p.T.Helper()
	if p.browser != Chromium {
		return
	}
	source, err := readAxe()
	if err != nil {
		require.Empty(p.T, os.Getenv("CI"), "axe-core is missing: %v", err)
		p.T.Log("axe-core is skipped; `npm ci` installs it")
		return
	}
	if !Eval[bool](p, `"axe" in window`) {
		_, err = p.tab.evaluate(string(source) + `; Promise.resolve("")`)
		require.NoError(p.T, err)
	}
	assert.Empty(p.T, Eval[[]string](p, violations), name)
}

// Focus names the element that has the keyboard's focus by its ID, or else by its text.
func (p *Page) Focus() string {
	return Eval[string](p, `document.activeElement.id || document.activeElement.textContent`)
}

// focusIsOn does not use :focus, which matches nothing while the browser's window is not the active one.
func focusIsOn(selector string) string {
	return fmt.Sprintf(`document.activeElement.matches(%q)`, selector)
}

// WaitForFocus waits until the focus is on an element that matches the selector.
func (p *Page) WaitForFocus(selector string) {
	p.T.Helper()
	p.WaitFor(focusIsOn(selector))
}

// TabTo presses Tab until the focus is on an element that matches the selector.
func (p *Page) TabTo(selector string) {
	p.T.Helper()
	const maxStops = 100
	for range maxStops {
		p.PressKey("Tab")
		if Eval[bool](p, focusIsOn(selector)) {
			return
		}
	}
	require.FailNow(p.T, "Tab does not reach "+selector)
}
