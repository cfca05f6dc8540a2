package browsertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// recordErrors collects the page's errors for the end of the test.
const recordErrors = `window.errors = [];
	for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
		addEventListener(kind, (event) => errors.push(kind + ": " + (event.message ?? event.reason ?? event.blockedURI)));
	}
`

// dropShadows saves most of the time that a browser without a graphics chip spends on drawing. It moves nothing.
const dropShadows = `{
		const sheet = new CSSStyleSheet();
		sheet.replaceSync("*, ::before, ::after { box-shadow: none !important; }");
		document.adoptedStyleSheets = [sheet];
	}
`

// hidePicture keeps the browser from copying each frame of the simulator's screen to a window that nobody sees.
// Tests read the pixels from the canvas, which is still drawn and still has its place. axe-core gets to see it.
const hidePicture = `document.adoptedStyleSheets[0].insertRule("html:not([data-axe]) #picture canvas { visibility: hidden; }");
`

// Page is an open tab. Its methods fail the test instead of returning an error.
type Page struct {
	T testing.TB
	// DebugSelector selects the element whose text is printed when a wait times out.
	DebugSelector string

	browser string
	tab     tab
}

// Open opens a blank tab. The script runs in each of its pages: before the page's own scripts, or in
// WebKit after them. An uncaught error in the last page fails the test.
func (b Browser) Open(t testing.TB, size Window, script string) *Page {
	if *screenshotDir == "" {
		if !isBenchmark(t) {
			script = hidePicture + script
		}
		script = dropShadows + script
	}
	p := &Page{T: t, DebugSelector: "body", browser: b.Name, tab: b.openTab(t, recordErrors+script)}
	require.NoError(t, p.tab.resize(size))
	t.Cleanup(func() { assert.Empty(t, Eval[[]string](p, `errors`)) })
	return p
}

// Visit opens a URL.
func (p *Page) Visit(url string) { require.NoError(p.T, p.tab.visit(url)) }

// Reload loads the page again, as the browser's reload button does.
func (p *Page) Reload() { require.NoError(p.T, p.tab.reload()) }

// RunToReload runs a statement that makes the page reload itself, and waits for the new page.
func (p *Page) RunToReload(statement string) {
	p.T.Helper()
	p.Run(`{ window.isOld = true; setTimeout(() => { ` + statement + ` }, 200); }`)
	p.WaitUntil("the page to reload itself", func() bool {
		answer, _ := p.tab.evaluate(`Promise.resolve(window.isOld ? "" : document.readyState)`) // it fails while the page goes
		return answer == "complete"
	})
	if p.browser == WebKit { // it runs the tab's script only after a load that the driver has begun
		p.Reload()
	}
}

// Resize changes the window, and waits until the page has the new size.
func (p *Page) Resize(size Window) {
	p.T.Helper()
	require.NoError(p.T, p.tab.resize(size))
	p.WaitFor(fmt.Sprintf("innerWidth == %d && innerHeight == %d", size.Width, size.Height))
}

// Eval evaluates a JavaScript expression or block in a Page. In it, $ finds an element and $$ an array of elements.
func Eval[T any](page interface{ evaluate(string, any) }, expression string) (value T) {
	page.evaluate(expression, &value)
	return value
}

func (p *Page) evaluate(expression string, result any) {
	text, err := p.tab.evaluate(`(async ($, $$) => ` + expression + `)(
		(selector) => document.querySelector(selector), (selector) => [...document.querySelectorAll(selector)],
	).then((value) => JSON.stringify(value ?? null))`)
	require.NoError(p.T, err, expression)
	require.NoError(p.T, json.Unmarshal([]byte(text), result), expression)
}

// Run evaluates an expression for its effect.
func (p *Page) Run(expression string) { Eval[any](p, expression) }

// WaitUntil polls done until it is true. The message of a timeout names what was awaited.
func (p *Page) WaitUntil(what string, done func() bool) {
	p.T.Helper()
	deadline := time.Now().Add(Patience)
	for !done() {
		if time.Now().After(deadline) {
			p.Screenshot("failure")
			text := Eval[string](p, fmt.Sprintf(`$(%q).innerText || $(%[1]q).textContent`, p.DebugSelector))
			require.FailNow(p.T, "still waiting for "+what, "the page says:\n%s", text)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// pollInPage tries a condition for up to a second, at a small part of the cost of asking through the driver each time.
const pollInPage = `{
	const holds = async () => %s;
	for (const end = performance.now() + 1000; performance.now() < end;) {
		if (await holds()) return true;
		await new Promise((resolve) => setTimeout(resolve, 10));
	}
	return holds();
}`

// WaitFor waits until a condition in JavaScript is true.
func (p *Page) WaitFor(condition string) {
	p.T.Helper()
	p.WaitUntil(condition, func() bool { return Eval[bool](p, fmt.Sprintf(pollInPage, condition)) })
}

// WaitForText waits until an element contains the text.
func (p *Page) WaitForText(selector, text string) {
	p.T.Helper()
	p.WaitFor(fmt.Sprintf(`$(%q)?.textContent.includes(%q) === true`, selector, text))
}

// KeyDown presses the key with that KeyboardEvent.code.
func (p *Page) KeyDown(code string) { require.NoError(p.T, p.tab.key(code, true)) }

// KeyUp releases the key with that KeyboardEvent.code.
func (p *Page) KeyUp(code string) { require.NoError(p.T, p.tab.key(code, false)) }

// PressKey presses a key and releases it.
func (p *Page) PressKey(code string) {
	p.KeyDown(code)
	p.KeyUp(code)
}

// Centre returns the middle of an element. It scrolls there if necessary, and waits until a pointer would hit the element.
func (p *Page) Centre(selector string) Point {
	p.T.Helper()
	var at *Point
	p.WaitUntil(selector+" to be in reach", func() bool {
		at = Eval[*Point](p, fmt.Sprintf(`{
			const element = $(%q);
			if (!element || document.getAnimations().some((moving) => moving.effect.target.contains(element))) return null;
			for (const block of ["nearest", "center"]) {
				element.scrollIntoView({block});
				const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
				if (element.contains(document.elementFromPoint(x, y))) return {x, y};
			}
		}`, selector))
		return at != nil
	})
	return *at
}

// Fill replaces the text of a field, as a phone's keyboard or its Paste command would.
func (p *Page) Fill(selector, text string) {
	p.T.Helper()
	p.Centre(selector)
	p.Run(fmt.Sprintf(`{ $(%q).focus(); $(%[1]q).select(); document.execCommand("insertText", false, %q); }`, selector, text))
}

// Click clicks the middle of an element.
func (p *Page) Click(selector string) {
	p.T.Helper()
	require.NoError(p.T, p.tab.click(p.Centre(selector)))
}

// Touch puts one finger after another on the elements, and then lifts them all. WebKit has only one finger.
func (p *Page) Touch(selectors ...string) {
	p.T.Helper()
	var fingers []Point
	for _, selector := range selectors {
		fingers = append(fingers, p.Centre(selector))
	}
	p.TouchAt(fingers...)
}

// TouchAt is Touch for points, whatever is there.
func (p *Page) TouchAt(fingers ...Point) { require.NoError(p.T, p.tab.touch(fingers)) }

// Choose picks a value in a select element. It uses a script, because the element's menu is not part of the page.
func (p *Page) Choose(selector, value string) {
	p.T.Helper()
	p.Centre(selector)
	chosen := Eval[string](p, fmt.Sprintf(`{
		const list = $(%q);
		list.value = %q;
		const chosen = list.value;
		list.dispatchEvent(new Event("change", {bubbles: true}));
		return chosen;
	}`, selector, value))
	require.Equal(p.T, value, chosen)
}

// Screenshot saves a picture of the page, if the -shots flag asks for pictures.
func (p *Page) Screenshot(name string) {
	if *screenshotDir == "" {
		return
	}
	picture, err := p.tab.screenshot()
	require.NoError(p.T, err)
	require.NoError(p.T, os.MkdirAll(*screenshotDir, 0o755))
	require.NoError(p.T, os.WriteFile(filepath.Join(*screenshotDir, p.browser+"-"+name+".png"), picture, 0o644))
}
