package options

import (
	"cmp"
	"fmt"
	"slices"
)

// Auto is the word for an option that is left to the rules or to the table.
const Auto = "auto"

// Names is what an option is called in each place. Later releases must keep these names.
type Names struct {
	// Key is its name in menus, on pages and in the catalogues of phrases.
	Key string
	// Config is its key in the config file, or empty if it has none.
	Config string
	// Stored is its name in the store.
	Stored string
}

// Option describes one field of Options. Menus, pages, the config and the store know an option only by this.
type Option struct {
	Names
	// Choices are in the order in which a menu goes through them.
	Choices []Choice
	// Group says in which menu it is.
	Group Group
	// Get returns the option's field. Set takes a value of that field's own type.
	Get func(*Options) any
	Set func(*Options, any)

	initial any
}

// Group is a menu of options.
type Group string

// The groups. The shelf and the service menu show their options in their own ways, and the others are
// the groups of settings behind the shelf.
const (
	OnShelf    Group = "shelf"
	InService  Group = "service"
	Game       Group = "group-game"
	Computers  Group = "group-computers"
	Help       Group = "group-help"
	Table      Group = "group-table"
	Comfort    Group = "group-comfort"
	HeadStarts Group = "group-head-starts"
)

// Choice is a Value of an option's field, and the Word for it in menus and on pages.
type Choice struct {
	Word  string
	Value any
}

type typedChoice[T any] struct {
	word  string
	value T
}

// describe makes the option for a field, with its default value and its choices.
func describe[T comparable](names Names, field func(*Options) *T, initial T, choices []typedChoice[T]) Option {
	option := Option{
		Names: names, initial: initial,
		Get: func(o *Options) any { return *field(o) },
		Set: func(o *Options, value any) { *field(o) = value.(T) },
	}
	for _, choice := range choices {
		option.Choices = append(option.Choices, Choice{choice.word, choice.value})
	}
	return option
}

func (d Option) in(group Group) Option {
	d.Group = group
	return d
}

// words makes choices whose words are their printed values.
func words[T any](values ...T) (choices []typedChoice[T]) {
	for _, value := range values {
		choices = append(choices, typedChoice[T]{wordFor(value), value})
	}
	return choices
}

func wordFor(value any) string { return cmp.Or(fmt.Sprint(value), Auto) }

// onIf makes the choices of a switch that shows as on when its field has that value.
func onIf(on bool) []typedChoice[bool] {
	word := map[bool]string{on: "on", !on: "off"}
	return []typedChoice[bool]{{word[false], false}, {word[true], true}}
}

// Toggle is a switch that can also be left to the rules. The config and the store have it as true or false.
type Toggle string

// The positions of a Toggle.
const (
	Unset Toggle = ""
	On    Toggle = "true"
	Off   Toggle = "false"
)

var toggle = []typedChoice[Toggle]{{Auto, Unset}, {"on", On}, {"off", Off}}

// ToggleOf returns On or Off.
func ToggleOf(on bool) Toggle {
	if on {
		return On
	}
	return Off
}

// Or reports whether the switch is on. It returns unset if the switch is Unset.
func (t Toggle) Or(unset bool) bool { return t == On || t == Unset && unset }

// MarshalJSON writes null for Unset.
func (t Toggle) MarshalJSON() ([]byte, error) { return []byte(cmp.Or(t, "null")), nil }

// Default is the options of an empty config.
func Default() (o Options) {
	for _, option := range All {
		option.Set(&o, option.initial)
	}
	return o
}

// Find gives the option with that Key.
func Find(key string) (Option, bool) {
	for _, option := range All {
		if option.Key == key {
			return option, true
		}
	}
	return Option{}, false
}

// Word is what a menu shows for the option's value in o.
func (d Option) Word(o *Options) string {
	if i := d.index(o); i >= 0 {
		return d.Choices[i].Word
	}
	return wordFor(d.Get(o))
}

// Words lists the Word of each choice.
func (d Option) Words() (list []string) {
	for _, choice := range d.Choices {
		list = append(list, choice.Word)
	}
	return list
}

// NextWord returns the choice that follows the option's value in o. After a number that is not one of the
// choices comes the first smaller one, so that a volume from the config does not jump to the loudest.
func (d Option) NextWord(o *Options) string {
	current := d.index(o)
	if number, isNumber := d.Get(o).(int); isNumber && current < 0 {
		smaller := slices.IndexFunc(d.Choices, func(choice Choice) bool { return choice.Value.(int) < number })
		return d.Choices[max(smaller, 0)].Word
	}
	return d.Choices[(current+1)%len(d.Choices)].Word
}

// Choose sets the option by the Word of one of its Choices, and reports whether there is one.
func (d Option) Choose(o *Options, word string) bool {
	i := slices.IndexFunc(d.Choices, func(choice Choice) bool { return choice.Word == word })
	if i >= 0 {
		d.Set(o, d.Choices[i].Value)
	}
	return i >= 0
}

func (d Option) index(o *Options) int {
	value := d.Get(o)
	return slices.IndexFunc(d.Choices, func(choice Choice) bool { return choice.Value == value })
}
