package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// OnlyChromium skips the test in any other browser.
func (b Browser) OnlyChromium(t testing.TB) {
	if b.Name != Chromium {
		t.Skip("it needs Chromium")
	}
}

// devTools returns the tab for what only Chromium's protocol can do.
func (p *Page) devTools() *chromiumTab {
	require.Equal(p.T, Chromium, p.browser)
	return p.tab.(*chromiumTab)
}

// SetLanguages sets the browser's languages, such as "de-AT,en", for the pages that it loads from now on. It needs Chromium.
func (p *Page) SetLanguages(list string) {
	_, err := chromedp.Call(p.devTools().ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: list})
	require.NoError(p.T, err)
}

// SetReducedMotion changes the system's setting for less motion. It needs Chromium.
func (p *Page) SetReducedMotion(reduced bool) {
	feature := &emulation.MediaFeature{Name: "prefers-reduced-motion", Value: "no-preference"}
	if reduced {
		feature.Value = "reduce"
	}
	_, err := chromedp.Call(p.devTools().ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{feature}})
	require.NoError(p.T, err)
}
