// Package menu is a list for one button: a tap moves to the next line, and a hold chooses it.
// A line can open pages to browse, or ask for a confirmation.
package menu

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/sounds"
)

// UsualTimeout is how long most menus wait for a press.
const UsualTimeout = 10 * time.Second

// Item is one line. It has either Pages or a Choose function.
type Item struct {
	// Key names the line's phrase and its icon.
	Key string
	// Value returns the word at the end of the line. It may be nil.
	Value func() string
	// Choose is given the seat whose bell was held.
	Choose func(seat int)
	// Refuses reports whether the line cannot be chosen just now. It may be nil.
	Refuses func() bool
	// Confirm is set for a line that erases or ends something. Choose then runs only after a confirmation.
	Confirm viewdata.Action
	Pages   *Pages
}

// Pages are shown in place of the list. A tap turns the page, and a hold or the last tap goes back.
type Pages struct {
	// Count may be nil for a single page.
	Count func() int
	Show  func(view *viewdata.View, page int)
}

// Action is a line that does something.
func Action(key string, do func()) Item { return Item{Key: key, Choose: func(int) { do() }} }

// Confirmed returns the line with a confirmation for that action.
func (i Item) Confirmed(action viewdata.Action) Item {
	i.Confirm = action
	return i
}

// Option is a line that shows the value in force of the option with that key, and steps through its choices.
func Option(s *session.Session, key string) Item {
	option, _ := options.Find(key)
	return Item{
		Key:    key,
		Value:  func() string { return option.Word(new(s.InForce(s.Options.Current()))) },
		Choose: func(int) { s.ChooseNext(option) },
	}
}

// Standings is a line that shows the evening's standings.
func Standings(s *session.Session) Item {
	return Item{Key: "standings", Pages: &Pages{
		Count: func() int { return views.Pages(len(s.Evening.Standings())) },
		Show:  func(view *viewdata.View, page int) { Browse(view, views.Standings(s, page)) },
	}}
}

// Browse shows a page of standings to somebody who has asked for it.
func Browse(view *viewdata.View, scores viewdata.Scores) {
	view.Scene = viewdata.Standings
	view.Countdown = viewdata.Span{}
	view.Scores = scores
	view.Scores.Browsing = true
}

// Config describes a menu.
type Config struct {
	Items []Item
	// Close is called for the menu button, and when the Timeout is over.
	Close func()
	// Timeout is how long the menu waits for a press, and longer for slow hands. If it is 0, the menu waits for ever.
	Timeout time.Duration
	// Title is the key of a group of settings, or empty.
	Title string
	// Cursor is the index of the line to start on.
	Cursor int
}

// Menu has the Handle, Due and Wake of a mode. The mode must give it holds of gesture.ShortHold.
type Menu struct {
	s      *session.Session
	config Config
	cursor int
	// chosenAt is the time of the latest hold.
	chosenAt time.Duration
	// pages is nil unless the line's pages are open.
	pages *Pages
	page  int
	// confirmation is nil unless the line waits for one.
	confirmation *viewdata.Confirmation
}

// New makes a menu.
func New(s *session.Session, config Config) *Menu {
	return &Menu{s: s, config: config, cursor: config.Cursor}
}

// Handle takes what a hand did.
func (m *Menu) Handle(e gesture.Event) {
	switch {
	case m.confirmation != nil:
		m.confirm(e)
	case e.IsMenuPress():
		m.config.Close()
	case e.Kind == gesture.Tap && !e.Overlapped:
		m.s.Cue(sounds.Tick)
		m.step()
	case e.Kind == gesture.Hold:
		m.chosenAt = m.s.Now
		m.s.Cue(m.choose(e.Bell()))
	}
}

func (m *Menu) step() {
	if m.pages != nil {
		m.page++
		if m.pages.Count == nil || m.page >= m.pages.Count() {
			m.pages = nil
		}
		return
	}
	m.cursor = (m.cursor + 1) % len(m.config.Items)
}

// choose carries out a hold, and returns the sound that answers it.
func (m *Menu) choose(seat int) sounds.Cue {
	item := m.config.Items[m.cursor]
	switch {
	case m.pages != nil:
		m.pages = nil
	case item.Refuses != nil && item.Refuses():
		return sounds.Wrong
	case item.Pages != nil:
		m.pages = item.Pages
		m.page = 0
	case item.Confirm != "":
		m.confirmation = &viewdata.Confirmation{Action: item.Confirm, Digits: confirmDigits, Seat: seat}
	default:
		item.Choose(seat)
	}
	return sounds.Join
}

// Cursor returns the index of the line at the cursor.
func (m *Menu) Cursor() int { return m.cursor }

// IsAtTop reports whether the list is showing, with the cursor on its first line.
func (m *Menu) IsAtTop() bool { return m.cursor == 0 && m.pages == nil && m.confirmation == nil }

// GoToTop closes any pages, cancels any confirmation, and puts the cursor on the first line.
func (m *Menu) GoToTop() {
	m.cursor = 0
	m.pages = nil
	m.confirmation = nil
}

// wait returns the span for which the menu waits for the next press, or the zero Span.
func (m *Menu) wait() viewdata.Span {
	timeout := m.config.Timeout
	if m.confirmation != nil {
		timeout = UsualTimeout
	}
	if timeout == 0 {
		return viewdata.Span{}
	}
	from := max(m.s.IdleSince(), m.chosenAt)
	return viewdata.Span{From: from, To: from + m.s.Options.Hold().Stretch(timeout)}
}

// Due returns when the menu has waited long enough.
func (m *Menu) Due() timeline.Moment {
	if m.wait() == (viewdata.Span{}) {
		return timeline.Never
	}
	return timeline.Timer(m.wait().To)
}

// Wake cancels the confirmation, or closes the menu.
func (m *Menu) Wake() {
	if m.confirmation != nil {
		m.cancel()
	} else {
		m.config.Close()
	}
}

// Draw puts the list into a view whose scene the mode has set. Pages and confirmations replace that scene.
func (m *Menu) Draw(view *viewdata.View) {
	view.Countdown = m.wait()
	switch {
	case m.confirmation != nil:
		view.Scene = viewdata.Confirm
		view.Confirm = *m.confirmation
	case m.pages != nil:
		m.pages.Show(view, m.page)
	default:
		view.Menu = m.list()
	}
}

// list returns as many lines as a view has room for, with the cursor near the middle.
func (m *Menu) list() (list viewdata.Menu) {
	items := m.config.Items
	count := min(len(items), len(list.Items))
	list.Above = min(max(m.cursor-count/2, 0), len(items)-count)
	list.Below = len(items) - count - list.Above
	list.Title = m.config.Title
	list.Cursor = m.cursor - list.Above
	for i, item := range items[list.Above:][:count] {
		list.Items[i].Key = item.Key
		if item.Value != nil {
			list.Items[i].Value = item.Value()
		}
	}
	return list
}
