package host

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/words"
	"halligalli/firmware/internal/testing/browsertest"
)

// phoneScript records a download's name instead of saving the file. It also removes what Safari 15 lacks
// and the page once used, although only `npm run check` can find all such uses. The page polls more often, so that tests wait less.
const phoneScript = `const wait = setTimeout;
	window.setTimeout = (work, millis) => wait(work, millis == 700 ? 200 : millis);
	HTMLAnchorElement.prototype.click = function () { window.downloaded = this.download; };
	delete AbortSignal.timeout;
	delete HTMLElement.prototype.togglePopover;
	delete HTMLDialogElement.prototype.showModal;`

// smallTargets lists the visible controls that are too small for a finger.
const smallTargets = `$$("a, button, input, select, summary, textarea").filter((e) => {
	const box = e.getBoundingClientRect();
	return e.checkVisibility() && Math.min(box.width, box.height) < 43.99;
}).map((e) => e.outerHTML.slice(0, 120))`

// faintTexts lists the visible texts whose contrast with the colour behind them is below WCAG's 4.5.
const faintTexts = `{
	const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
	const linear = (value) => value <= 10 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4;
	const luminance = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
	const behind = (e) => {
		const [r, g, b, alpha = 1] = channels(getComputedStyle(e).backgroundColor);
		return alpha == 1 ? [r, g, b] : behind(e.parentElement).map((below, i) => below + alpha * ([r, g, b][i] - below));
	};
	return $$("body *").filter((e) => e.checkVisibility() && !e.children.length && e.textContent).flatMap((e) => {
		const ratio = luminance(channels(getComputedStyle(e).color)) / luminance(behind(e));
		const contrast = Math.max(ratio, 1 / ratio);
		return contrast < 4.5 ? [contrast.toFixed(1) + " " + e.outerHTML.slice(0, 120)] : [];
	});
}`

// phone is the host's page in a window of 320 × 568.
type phone struct{ *browsertest.Page }

func newPhone(t *testing.T, browser browsertest.Browser) phone {
	return phone{browser.Open(t, browsertest.Phone(), phoneScript)}
}

// tap taps an element once the result of the last tap at that spot is showing. A click beside the page then saves
// the wait that would otherwise keep the two from being a double tap.
func (p phone) tap(selector string) {
	p.T.Helper()
	var at browsertest.Point
	p.WaitUntil("the last tap to be over", func() bool {
		at = p.Centre(selector)
		return browsertest.Eval[bool](p, fmt.Sprintf(`{
			const {isSecondTap} = await import(location.origin + "/ui/taps.js");
			if (isSecondTap(%f, %f, Infinity)) return false;
			if (isSecondTap(%[1]f, %[2]f)) dispatchEvent(new MouseEvent("click", {clientX: -999, clientY: -999, detail: 1}));
			return true;
		}`, at.X, at.Y))
	})
	p.TouchAt(at)
}

// refresh saves the test the wait for the page's next poll.
func (p phone) refresh() { p.Run(`(await import(location.origin + "/polling.js")).refreshNow()`) }

func (p phone) openTab(name string) {
	p.T.Helper()
	p.tap(fmt.Sprintf(`[data-tab=%q]`, name))
	p.WaitFor(fmt.Sprintf(`!$("#%s").hidden`, name))
}

func (p phone) openPanel(id string) {
	p.T.Helper()
	p.tap("#" + id + " summary")
	p.WaitFor(fmt.Sprintf(`$("#%s").open`, id))
}

func (p phone) waitForConnection(state string) {
	p.T.Helper()
	p.WaitFor(fmt.Sprintf(`document.body.dataset.connection == %q`, state))
}

func (p phone) waitForSheetToClose() {
	p.T.Helper()
	p.WaitFor(`$("#backdrop").hidden`)
}

// texts returns the text of each element that matches.
func (p phone) texts(selector string) []string {
	return browsertest.Eval[[]string](p, fmt.Sprintf(`$$(%q).map((e) => e.textContent)`, selector))
}

func (p phone) isVisible(selector string) bool {
	return browsertest.Eval[bool](p, fmt.Sprintf(`$(%q).checkVisibility({visibilityProperty: true})`, selector))
}

// say returns a phrase in the page's language.
func (p phone) say(id string) string { return words.For(p.language()).Say(id) }

func (p phone) language() string { return browsertest.Eval[string](p, `document.documentElement.lang`) }

// checkLayout checks what the page shows now, and saves a screenshot under the name.
func (p phone) checkLayout(name string) {
	p.T.Helper()
	p.WaitFor(`document.getAnimations().length == 0 && innerWidth == 320 && innerHeight == 568`)
	assert.Empty(p.T, browsertest.Eval[[]string](p, faintTexts), name)
	p.CheckAccessibility(name)
	p.checkFit(name)
}

// checkFit is the part of checkLayout that depends on the language. A tile cuts a long name on purpose.
func (p phone) checkFit(name string) {
	p.T.Helper()
	name = p.language() + "-" + name
	assert.Empty(p.T, p.ClippedTexts(".seat bdi, .hours"), name)
	assert.Empty(p.T, browsertest.Eval[[]string](p, smallTargets), name)
	p.Screenshot(name)
}

// network lies between a phone and a table. It records the changes that the phone asks for, and can
// answer a route in the table's place.
type network struct {
	url   string
	table http.Handler

	mu        sync.Mutex
	overrides map[string]http.HandlerFunc
	changes   []string
}

func newNetwork(t *testing.T, tableURL string) *network {
	target, err := url.Parse(tableURL)
	require.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	n := &network{table: proxy, overrides: map[string]http.HandlerFunc{}}
	server := httptest.NewServer(n)
	t.Cleanup(server.Close)
	n.url = server.URL + "/"
	return n
}

func (n *network) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	route := r.Method + " " + strings.TrimPrefix(r.URL.Path, "/api/v1")
	n.mu.Lock()
	override := n.overrides[route]
	if r.Method != http.MethodGet && route != "PUT /clock" {
		n.changes = append(n.changes, route)
	}
	n.mu.Unlock()
	if override != nil {
		override(w, r)
		return
	}
	n.table.ServeHTTP(w, r)
}

// override has the handler answer a route such as "GET /table". With a nil handler, the table answers again.
func (n *network) override(route string, handler http.HandlerFunc) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.overrides[route] = handler
}

// answer gives a route a fixed answer.
func (n *network) answer(route string, status int, body string) {
	n.override(route, func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	})
}

// takeChanges returns the routes of the changes since the last call.
func (n *network) takeChanges() []string {
	n.mu.Lock()
	defer n.mu.Unlock()
	changes := n.changes
	n.changes = nil
	return changes
}

// connect opens the table's link on a phone, through a network that the test controls.
func connect(t *testing.T, browser browsertest.Browser, e *evening) (phone, *network) {
	n := newNetwork(t, e.url)
	p := newPhone(t, browser)
	p.Visit(n.url + "#" + e.key)
	p.waitForConnection("online")
	return p, n
}
