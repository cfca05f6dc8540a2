package browsertest

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// devTools returns the tab for what only Chromium's protocol can do. In another browser it skips the test.
func (p *Page) devTools() *chromiumTab {
	tab, isChromium := p.tab.(*chromiumTab)
	if !isChromium {
		p.T.Skip("it needs Chromium's DevTools protocol")
	}
	return tab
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
