package browsertest

import (
	"time"
	"unicode/utf16"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// InputMethod types into the focused field with real composition events, as for Korean, Chinese or Japanese.
type InputMethod struct {
	page *Page
	tab  *chromiumTab
}

// InputMethod needs Chromium.
func (p *Page) InputMethod() InputMethod { return InputMethod{p, p.devTools()} }

// Confirmation is one of the orders in which browsers report the key that ends a composition.
type Confirmation string

// The orders.
const (
	// KeyFirst is Chromium's and Firefox's: the key is part of the composition, which then ends.
	KeyFirst Confirmation = "key first"
	// KeyLast is Safari's: the composition ends, and then comes a key that only its keyCode gives away.
	KeyLast Confirmation = "key last"
	// KeyTwice is that of Korean input methods: as KeyFirst, and then the same key again as an ordinary one.
	KeyTwice Confirmation = "key twice"
)

// takenKeyCode is the keyCode of a key that an input method has taken.
const takenKeyCode = 229

func (m InputMethod) send(params input.DispatchKeyEventParams) {
	_, err := chromedp.Call(m.tab.ctx, input.DispatchKeyEvent, params)
	require.NoError(m.page.T, err)
}

// takeKey presses a key that the input method takes.
func (m InputMethod) takeKey(code string) {
	m.send(input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeKeyDown, Code: code, Key: describeKey(code).name, WindowsVirtualKeyCode: takenKeyCode,
	})
}

// Compose presses a key, after which the unfinished text reads as given.
func (m InputMethod) Compose(code, text string) {
	m.takeKey(code)
	end := int64(len(utf16.Encode([]rune(text))))
	_, err := chromedp.Call(m.tab.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: end, SelectionEnd: end})
	require.NoError(m.page.T, err)
	m.page.KeyUp(code)
}

// Confirm presses a key that ends the composition with that text. It returns once another key would be a new press.
func (m InputMethod) Confirm(code, text string, order Confirmation) {
	key := describeKey(code)
	if order != KeyLast {
		m.takeKey(code)
	}
	// Both keys get the time of the one press, however long the driver takes in between.
	pressed := float64(time.Now().UnixMicro()) / 1e6
	_, err := chromedp.Call(m.tab.ctx, input.InsertText, input.InsertTextParams{Text: text})
	require.NoError(m.page.T, err)
	second := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: code, Key: key.name, Text: key.text()}
	switch order {
	case KeyLast:
		second.WindowsVirtualKeyCode = takenKeyCode
		m.send(second)
	case KeyTwice:
		second.WindowsVirtualKeyCode = key.windowsCode
		second.Timestamp = input.TimeSinceEpoch(pressed)
		m.send(second)
	}
	m.page.KeyUp(code)
	time.Sleep(120 * time.Millisecond)
}
