// Package browsertest drives real browsers for the tests of the host's page and the simulator's page.
package browsertest

import (
	"flag"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var (
	browserNames  = flag.String("browser", Chromium+","+WebKit, "test the pages in these `browsers`: chromium, webkit or firefox")
	screenshotDir = flag.String("shots", "", "save screenshots of the pages in this `folder`")
	exhaustive    = flag.Bool("exhaustive", false, "play every story in every browser, with all its cases")
)

// The names that the -browser flag accepts.
const (
	Chromium = "chromium"
	WebKit   = "webkit"
	Firefox  = "firefox"
)

// Patience is the timeout of every wait. It is far longer than a wait needs, even on a busy machine.
const Patience = time.Minute

// Privacy is the browser's own setting for cookies and storage.
type Privacy int

// With SiteDataBlocked, a page can keep neither cookies nor local storage.
const (
	DefaultPrivacy Privacy = iota
	SiteDataBlocked
)

// Browser is a running browser. It shows one test's page at a time.
type Browser struct {
	// Name is Chromium, WebKit or Firefox.
	Name    string
	openTab tabOpener
}

// A tabOpener opens a blank tab that lasts as long as the test. The script runs in each page of the tab.
type tabOpener func(t testing.TB, script string) tab

// A tab is what each browser's driver implements. Keys, clicks and touches are real input and have their default actions.
type tab interface {
	resize(Window) error
	visit(url string) error
	reload() error
	// evaluate takes an expression that is a promise of a string, and waits for the string.
	evaluate(expression string) (string, error)
	// key takes a KeyboardEvent.code. A second down without an up is the keyboard's repeat.
	key(code string, down bool) error
	click(at Point) error
	// touch puts down one finger after another, and then lifts them all.
	touch(fingers []Point) error
	screenshot() ([]byte, error)
}

// Point is a position in CSS pixels.
type Point struct{ X, Y float64 }

// Window is the part of a device's screen that shows the page, in CSS pixels.
type Window struct {
	Width, Height int64
	Touch         bool
}

// pixelRatio is 1 unless a phone's screenshots are wanted, because drawing without a graphics chip is slow.
func (w Window) pixelRatio() float64 {
	if w.Touch && *screenshotDir != "" {
		return 2
	}
	return 1
}

// Laptop is a window with a mouse. It is large only for screenshots, because the table draws every pixel of it.
func Laptop() Window {
	if *screenshotDir != "" {
		return Window{Width: 1440, Height: 820}
	}
	return Window{Width: 780, Height: 530}
}

// Phone is the smallest phone that the pages support.
func Phone() Window { return Window{Width: 320, Height: 568, Touch: true} }

// Exhaustive reports whether a test should try every combination of its cases, and not only the hardest ones.
func Exhaustive() bool { return *exhaustive }

// Stories are tests by their names.
type Stories map[string]func(*testing.T, Browser)

// Play runs stories that share one start of each browser. The stories in inEachEngine depend on a browser's layout,
// input or storage. Those in inOneEngine test the page's own logic, so only the first browser plays them unless
// the run is exhaustive.
func Play(t *testing.T, privacy Privacy, inEachEngine, inOneEngine Stories) {
	first, _, _ := strings.Cut(*browserNames, ",")
	InEach(t, privacy, func(t *testing.T, browser Browser) {
		stories := maps.Clone(inEachEngine)
		if browser.Name == first || Exhaustive() {
			maps.Copy(stories, inOneEngine)
		}
		for name, story := range stories {
			t.Run(name, func(t *testing.T) { story(t, browser) })
		}
	})
}

// InEach runs the test once in each browser that the -browser flag names. The browsers run in parallel.
func InEach(t *testing.T, privacy Privacy, test func(*testing.T, Browser)) {
	for name := range strings.SplitSeq(*browserNames, ",") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, Start(t, name, privacy))
		})
	}
}

// Start starts one browser, which runs until the test ends.
func Start(t testing.TB, name string, privacy Privacy) Browser {
	if testing.Short() {
		t.Skip("browser tests run in real time")
	}
	starters := map[string]func(testing.TB, Privacy) tabOpener{Chromium: startChromium, WebKit: startWebKit, Firefox: startFirefox}
	require.Contains(t, starters, name, "-browser takes chromium, webkit or firefox")
	return Browser{Name: name, openTab: starters[name](t, privacy)}
}

// isBenchmark reports whether the browser's speed is being measured, so that no work may be spared.
func isBenchmark(t testing.TB) bool {
	_, is := t.(*testing.B)
	return is
}

// findProgram returns the first of the names that is on PATH. If there is none, it skips the test,
// or fails it if CI or the -browser flag has asked for the browser.
func findProgram(t testing.TB, names ...string) string {
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			return path
		}
	}
	required := os.Getenv("CI") != ""
	flag.Visit(func(f *flag.Flag) { required = required || f.Name == "browser" })
	require.False(t, required, "there is no %s on PATH", names[0])
	t.Skipf("there is no %s on PATH", names[0])
	return ""
}
