package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// blockSiteData is a profile's Preferences with the setting "Don't allow sites to save data on your device".
const blockSiteData = `{"profile": {"default_content_setting_values": {"cookies": 2}}}`

// unusedFeatures has chromedp's own two, and the parts of the browser's window that are web pages themselves.
// Those take seconds of CPU time at every start, although nobody sees them. The rest prepare for pages that never come.
const unusedFeatures = "Translate,BlinkGenPropertyTrees," +
	"WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI," +
	"SpareRendererForSitePerProcess,BackForwardCache,RenderDocument,OptimizationHints,AutofillServerCommunication"

// cheapOptions make Chromium start few processes, and keep it from optimizing WebAssembly that runs for only seconds.
var cheapOptions = []chromedp.ExecAllocatorOption{
	chromedp.Flag("renderer-process-limit", "1"),
	chromedp.Flag("disable-site-isolation-trials", true),
	chromedp.Flag("in-process-gpu", true),
	chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
	chromedp.Flag("js-flags", "--liftoff-only"),
}

func startChromium(t testing.TB, privacy Privacy) tabOpener {
	program := findProgram(t, "chromium", "chromium-browser", "google-chrome")
	// The browser's child processes may still write here after it has ended, which would fail t.TempDir's cleanup.
	dataDir, err := os.MkdirTemp("", "chromium") //nolint:usetesting // see above
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dataDir) })
	if privacy == SiteDataBlocked {
		profile := filepath.Join(dataDir, "Default")
		require.NoError(t, os.Mkdir(profile, 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(profile, "Preferences"), []byte(blockSiteData), 0o600))
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.UserDataDir(dataDir),
		chromedp.WSURLReadTimeout(Patience),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("accept-lang", "en-US"),
		chromedp.Flag("disable-features", unusedFeatures),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	if !isBenchmark(t) {
		options = append(options, cheapOptions...)
	}
	// The browser outlives t.Context, so that a cleanup can still read its page.
	allocator, free := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(free)
	chromium, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	require.NoError(t, chromedp.Do(chromium))
	return func(t testing.TB, script string) tab {
		ctx, closeTab := chromedp.NewContext(chromium, chromedp.WithNewWindow(false))
		t.Cleanup(closeTab)
		_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
		require.NoError(t, err)
		// chromedp asks for a report of every request, style sheet and node, and no test reads them.
		for _, reports := range []cdp.Command[cdp.Empty, cdp.Empty]{network.Disable, css.Disable, dom.Disable} {
			_, err = chromedp.Call(ctx, reports, cdp.Empty{})
			require.NoError(t, err)
		}
		return &chromiumTab{ctx, map[string]bool{}}
	}
}

// chromiumTab is driven over the DevTools protocol.
type chromiumTab struct {
	ctx  context.Context
	held map[string]bool
}

func (c *chromiumTab) resize(w Window) error {
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(w.pixelRatio())}
	if w.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	return chromedp.Do(c.ctx, chromedp.EmulateViewport(w.Width, w.Height, options...))
}

func (c *chromiumTab) visit(url string) error { return chromedp.Do(c.ctx, chromedp.Navigate(url)) }

func (c *chromiumTab) reload() error { return chromedp.Do(c.ctx, chromedp.Reload()) }

func (c *chromiumTab) evaluate(script string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
}

func (c *chromiumTab) key(code string, down bool) error {
	key := describeKey(code)
	params := input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeKeyUp, Code: code, Key: key.name, WindowsVirtualKeyCode: key.windowsCode,
	}
	if down {
		params.Type = input.DispatchKeyEventTypeKeyDown
		params.AutoRepeat = new(c.held[code])
		params.Text = key.text() // without it, a key types and clicks nothing
	}
	c.held[code] = down
	_, err := chromedp.Call(c.ctx, input.DispatchKeyEvent, params)
	return err
}

func (c *chromiumTab) click(at Point) error {
	return chromedp.Do(c.ctx, chromedp.MouseClickXY(at.X, at.Y))
}

func (c *chromiumTab) touch(fingers []Point) error {
	down := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart}
	for i, at := range fingers {
		down.TouchPoints = append(down.TouchPoints, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
		if _, err := chromedp.Call(c.ctx, input.DispatchTouchEvent, down); err != nil {
			return err
		}
	}
	up := input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}}
	_, err := chromedp.Call(c.ctx, input.DispatchTouchEvent, up)
	return err
}

func (c *chromiumTab) screenshot() ([]byte, error) {
	return chromedp.Run(c.ctx, chromedp.CaptureScreenshot())
}
