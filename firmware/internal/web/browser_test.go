package web_test

import (
	"flag"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var (
	browserName = flag.String("browser", "chromium", "test the page in chromium or firefox")
	shots       = flag.String("shots", "", "save screenshots of the page in this `folder`")
)

// patience is far more than any wait needs, even on a busy machine.
const patience = time.Minute

// A browser opens a blank tab that lasts as long as the test. The script runs first in each of its pages.
type browser func(t *testing.T, script string) tab

// A tab is all that the tests ask of a browser. Its keys, clicks and touches are real input, with their default actions.
type tab interface {
	resize(window) error
	visit(url string) error
	// evaluate waits for a promise of a string.
	evaluate(script string) (string, error)
	// key takes a KeyboardEvent.code. A second down without an up is the keyboard's repeat.
	key(code string, down bool) error
	click(at point) error
	// touch puts down one finger after another, and then lifts them all.
	touch(fingers []point) error
	screenshot() ([]byte, error)
}

type point struct{ X, Y float64 }

type window struct {
	width, height int64
	density       float64
	touch         bool
}

// keyValues has the KeyboardEvent.key, Windows' number and WebDriver's character of each key that is no letter.
var keyValues = map[string]struct {
	name      string
	number    int64
	webDriver string
}{
	"Space": {" ", 32, " "}, "Tab": {"Tab", 9, "\ue004"}, "Enter": {"Enter", 13, "\ue006"}, "Escape": {"Escape", 27, "\ue00c"},
	"ArrowLeft": {"ArrowLeft", 37, "\ue012"}, "ArrowRight": {"ArrowRight", 39, "\ue014"},
}

func laptop() window {
	if *shots == "" { // without a graphics chip, a large window is slow
		return window{1000, 620, 1, false}
	}
	return window{1440, 820, 1, false}
}

func phone() window { return window{360, 740, 2, true} }

func startBrowser(t *testing.T) browser {
	if testing.Short() {
		t.Skip("a browser plays in real time")
	}
	if *browserName == "firefox" {
		return startFirefox(t, findProgram(t, "firefox-esr", "firefox"))
	}
	require.Equal(t, "chromium", *browserName, "-browser is chromium or firefox")
	return startChromium(t, findProgram(t, "chromium", "chromium-browser", "google-chrome"))
}

// findProgram skips the test if none of the names is on PATH, unless CI or a flag has asked for the browser.
func findProgram(t *testing.T, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	needed := os.Getenv("CI") != ""
	flag.Visit(func(f *flag.Flag) { needed = needed || f.Name == "browser" })
	require.False(t, needed, "there is no %s on PATH", names[0])
	t.Skipf("there is no %s on PATH", names[0])
	return ""
}
