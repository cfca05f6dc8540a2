package table

import (
	"halligalli/display"
	"halligalli/firmware/internal/options"
	"halligalli/firmware/internal/party"
	"halligalli/sounds"
)

// A menu is a list for one button: a tap moves on, and a hold chooses.
type menu struct {
	// keys are those of options, or else of actions.
	keys   []string
	cursor int
}

func (m *menu) move(t *Table) {
	m.cursor = (m.cursor + 1) % len(m.keys)
	t.cue(sounds.Tick)
}

func (m *menu) key() string { return m.keys[m.cursor] }

func (m *menu) view(chosen *options.Options) display.Menu {
	view := display.Menu{Cursor: m.cursor}
	for i, key := range m.keys {
		view.Items[i].Key = key
		if option, found := options.Find(key); found {
			view.Items[i].Value = option.Word(chosen)
		}
	}
	return view
}

// choose gives the option of that key its next value, and saves it.
func (t *Table) choose(key string) {
	before := t.options
	if option, found := options.Find(key); found {
		option.Cycle(&t.options)
	}
	if t.options.Computers != before.Computers || t.options.Opponent != before.Opponent {
		t.party.Computers = party.Lineup{}
	}
	t.saveOptions()
}
