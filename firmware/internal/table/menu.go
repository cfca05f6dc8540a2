package table

import (
	"cmp"
	"slices"
	"strconv"

	"halligalli/display"
	"halligalli/engine"
	"halligalli/engine/ai"
	"halligalli/sounds"
)

// A menu is a list for one button: a tap moves on, and a hold chooses.
type menu struct {
	keys   []string
	cursor int
}

func (m *menu) move(t *Table) {
	m.cursor = (m.cursor + 1) % len(m.keys)
	t.cue(sounds.Tick)
}

func (m *menu) key() string { return m.keys[m.cursor] }

func (m *menu) view(options *Options) display.Menu {
	view := display.Menu{Cursor: m.cursor}
	for i, key := range m.keys {
		view.Items[i] = display.Item{Key: key, Value: options.value(key)}
	}
	return view
}

// value is the word for the option of that key, or empty if the key is an action.
func (o *Options) value(key string) string {
	onOff := map[bool]string{true: "on", false: "off"}
	switch key {
	case "rules":
		return cmp.Or(o.Rules, "auto")
	case "ending":
		return cmp.Or(string(o.Ending), "auto")
	case "computers":
		return strconv.Itoa(o.Computers)
	case "level":
		return string(o.Opponent)
	case "pace":
		return string(o.Pace)
	case "aid":
		return onOff[o.Aid]
	case "tips":
		return onOff[o.Tips]
	case "even-odds":
		return onOff[o.EvenOdds]
	case "sound":
		return onOff[!o.Mute]
	}
	return ""
}

// choose gives the option of that key its next value, and remembers it.
func (t *Table) choose(key string) {
	o := &t.options
	switch key {
	case "rules":
		cycle(&o.Rules, "", "classic", "duel")
	case "ending":
		cycle(&o.Ending, "", engine.LastBell, engine.AllCards)
	case "computers":
		o.Computers = (o.Computers + 1) % engine.MaxSeats
		t.evening.computers = Lineup{}
	case "level":
		cycle(&o.Opponent, ai.Child, ai.Easy, ai.Normal, ai.Hard)
		t.evening.computers = Lineup{}
	case "pace":
		cycle(&o.Pace, Relaxed, Normal, Fast)
	case "aid":
		o.Aid = !o.Aid
	case "tips":
		o.Tips = !o.Tips
	case "even-odds":
		o.EvenOdds = !o.EvenOdds
	case "sound":
		o.Mute = !o.Mute
	}
	t.rememberOptions()
}

func cycle[T comparable](value *T, values ...T) {
	*value = values[(slices.Index(values, *value)+1)%len(values)]
}
