package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// firefox is a session of WebDriver BiDi. It subscribes to no events, so each message answers the last command.
type firefox struct{ conn *websocket.Conn }

func startFirefox(t testing.TB, privacy Privacy) tabOpener {
	program := findProgram(t, "firefox-esr", "firefox")
	profile := t.TempDir()
	preferences := `user_pref("network.dns.disabled", true); user_pref("intl.accept_languages", "en-US");`
	if privacy == SiteDataBlocked {
		preferences += `user_pref("network.cookie.cookieBehavior", 2);`
	}
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600))
	process := exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	process.Env = append(os.Environ(), "HOME="+profile)
	require.NoError(t, process.Start())
	var f firefox
	t.Cleanup(func() {
		if f.conn == nil || f.call("browser.close", object{}, nil) != nil {
			_ = process.Process.Kill()
		}
		_ = process.Wait() // only then can the profile be removed
	})

	var server struct {
		Port int `json:"ws_port"`
	}
	require.Eventually(t, func() bool {
		text, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return err == nil && json.Unmarshal(text, &server) == nil
	}, Patience, 50*time.Millisecond, "Firefox did not say where it listens")
	var err error
	f.conn, _, err = websocket.Dial(t.Context(), fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), nil) //nolint:bodyclose // Dial closes it
	require.NoError(t, err)
	f.conn.SetReadLimit(-1)
	require.NoError(t, f.call("session.new", object{"capabilities": object{}}, nil))
	return f.open
}

// call decodes the command's result into result, unless that is nil.
func (f firefox) call(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	if err := wsjson.Write(ctx, f.conn, object{"id": 1, "method": method, "params": params}); err != nil {
		return err
	}
	answer := struct {
		Error, Message string
		Result         any
	}{Result: result}
	if err := wsjson.Read(ctx, f.conn, &answer); err != nil {
		return err
	}
	if answer.Error != "" {
		return fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	return nil
}

type firefoxTab struct {
	firefox
	id string
}

func (f firefox) open(t testing.TB, script string) tab {
	var created struct{ Context string }
	require.NoError(t, f.call("browsingContext.create", object{"type": "tab"}, &created))
	t.Cleanup(func() { assert.NoError(t, f.call("browsingContext.close", object{"context": created.Context}, nil)) })
	require.NoError(t, f.call("script.addPreloadScript", object{"functionDeclaration": "() => {" + script + "}", "contexts": []string{created.Context}}, nil))
	return firefoxTab{f, created.Context}
}

func (f firefoxTab) resize(w Window) error {
	return f.call("browsingContext.setViewport", object{
		"context": f.id, "viewport": object{"width": w.Width, "height": w.Height}, "devicePixelRatio": w.pixelRatio(),
	}, nil)
}

func (f firefoxTab) visit(url string) error {
	return f.call("browsingContext.navigate", object{"context": f.id, "url": url, "wait": "complete"}, nil)
}

func (f firefoxTab) reload() error {
	return f.call("browsingContext.reload", object{"context": f.id, "wait": "complete"}, nil)
}

func (f firefoxTab) evaluate(script string) (string, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate", object{"expression": script, "target": object{"context": f.id}, "awaitPromise": true}, &outcome)
	if outcome.ExceptionDetails != nil {
		return "", fmt.Errorf("the script threw %s", outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, err
}

func (f firefoxTab) perform(sources ...object) error {
	return f.call("input.performActions", object{"context": f.id, "actions": sources}, nil)
}

func (f firefoxTab) key(code string, down bool) error { return f.perform(keySource(code, down)) }

func (f firefoxTab) click(at Point) error { return f.perform(pointerSource("mouse", 0, at)) }

func (f firefoxTab) touch(fingers []Point) error {
	var sources []object
	for i, at := range fingers {
		sources = append(sources, pointerSource("touch", i, at))
	}
	return f.perform(sources...)
}

func (f firefoxTab) screenshot() ([]byte, error) {
	var picture struct{ Data []byte }
	err := f.call("browsingContext.captureScreenshot", object{"context": f.id}, &picture)
	return picture.Data, err
}
