package web_test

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

// listenIn notes the page's errors, the sounds that it starts, and the requests that it sends.
const listenIn = `window.errors = []; window.heard = []; window.sent = [];
	for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
		addEventListener(kind, (event) => errors.push(kind + ": " + (event.message ?? event.reason ?? event.blockedURI)));
	}
	for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
		const start = kind.prototype.start;
		kind.prototype.start = function (...args) {
			heard.push(this.buffer ? "samples " + this.buffer.length : "tone " + Math.round(this.frequency.value));
			start.apply(this, args);
		};
	}
	const send = WebSocket.prototype.send;
	WebSocket.prototype.send = function (text) {
		const {type, button} = JSON.parse(text);
		if (type != "seen") sent.push(button ? type + " " + button : type);
		send.call(this, text);
	};`

// visitor is somebody with the page open in a tab.
type visitor struct {
	t   *testing.T
	tab tab
}

func arrive(open browser, t *testing.T, device window, url string) *visitor {
	v := &visitor{t, open(t, listenIn)}
	require.NoError(t, v.tab.resize(device))
	v.visit(url)
	t.Cleanup(func() { assert.Empty(t, ask[[]string](v, `errors`)) })
	return v
}

func (v *visitor) visit(url string) {
	require.NoError(v.t, v.tab.visit(url))
	v.see(`$("#offline").hidden`)
}

func (v *visitor) resize(width, height int64) {
	require.NoError(v.t, v.tab.resize(window{width, height, 1, false}))
	v.see(fmt.Sprint("innerWidth == ", width))
}

func (v *visitor) until(what string, done func() bool) {
	v.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			v.shot("failure")
			require.FailNow(v.t, "still waiting for "+what, "the page lists:\n%s", ask[string](v, `$("#events").textContent`))
		}
	}
}

// ask evaluates a JavaScript expression or block, in which $ finds an element and $$ an array of them.
func ask[T any](of interface{ evaluate(string, any) }, expression string) (value T) {
	of.evaluate(expression, &value)
	return value
}

func (v *visitor) evaluate(expression string, into any) {
	text, err := v.tab.evaluate(`(async ($, $$) => ` + expression + `)(
		(selector) => document.querySelector(selector), (selector) => [...document.querySelectorAll(selector)],
	).then((value) => JSON.stringify(value ?? null))`)
	require.NoError(v.t, err, expression)
	require.NoError(v.t, json.Unmarshal([]byte(text), into), expression)
}

func (v *visitor) run(expression string) { ask[any](v, expression) }

func (v *visitor) see(condition string) {
	v.t.Helper()
	v.until(condition, func() bool { return ask[bool](v, condition) })
}

func (v *visitor) seeText(selector, text string) {
	v.t.Helper()
	v.see(fmt.Sprintf(`$(%q)?.textContent.includes(%q) === true`, selector, text))
}

func (v *visitor) keyDown(code string) { require.NoError(v.t, v.tab.key(code, true)) }
func (v *visitor) keyUp(code string)   { require.NoError(v.t, v.tab.key(code, false)) }

// tap presses the keys in order, and then lets go of them.
func (v *visitor) tap(codes ...string) {
	for _, code := range codes {
		v.keyDown(code)
	}
	for _, code := range codes {
		v.keyUp(code)
	}
}

// centre fails the test unless a pointer there would hit the element.
func (v *visitor) centre(selector string) point {
	v.t.Helper()
	at := ask[*point](v, fmt.Sprintf(`{
		const element = $(%q);
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
		return element.contains(document.elementFromPoint(x, y)) ? {x, y} : null;
	}`, selector))
	require.NotNil(v.t, at, "%s is hidden or covered", selector)
	return *at
}

func (v *visitor) click(selector string) { require.NoError(v.t, v.tab.click(v.centre(selector))) }

// touch puts down one finger after another, and then lifts them all.
func (v *visitor) touch(selectors ...string) {
	var fingers []point
	for _, selector := range selectors {
		fingers = append(fingers, v.centre(selector))
	}
	require.NoError(v.t, v.tab.touch(fingers))
}

// choose picks from a list by script, since its menu is no part of the page.
func (v *visitor) choose(selector, value string) {
	v.t.Helper()
	v.centre(selector)
	require.Equal(v.t, value, ask[string](v, fmt.Sprintf(`{
		const list = $(%q);
		list.value = %q;
		list.dispatchEvent(new Event("change", {bubbles: true}));
		return list.value;
	}`, selector, value)))
}

// sent returns the page's requests since the last call.
func (v *visitor) sent() []string { return ask[[]string](v, `sent.splice(0)`) }

func (v *visitor) shot(name string) {
	if *shots == "" {
		return
	}
	picture, err := v.tab.screenshot()
	require.NoError(v.t, err)
	require.NoError(v.t, os.MkdirAll(*shots, 0o755))
	require.NoError(v.t, os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o644))
}
