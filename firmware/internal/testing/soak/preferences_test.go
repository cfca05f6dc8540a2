package soak

import (
	"bytes"
	"cmp"

	"halligalli/display/viewdata"
	"halligalli/display/words"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
)

// setPreferences is a browser that says which language it wants, and whether it wants calm. Nothing of that is saved.
func (h host) setPreferences(r control.Remote) {
	wanted := session.Preferences{Language: pick(h.dice, append(words.Codes(), "")...), Calm: h.chance(0.5)}
	before := encode(h.Table.State())
	control.SetPreferences(wanted)(r)
	h.observer.preferences = wanted
	must(bytes.Equal(before, encode(h.Table.State())), "the preferences %+v have changed what is saved", wanted)
}

// resetLanguage takes back any choice of the language, as the settings on the phone do.
func (h host) resetLanguage(r control.Remote) {
	control.ResetOption("language")(r)
	language := r.Status().Options.Language
	must(language == h.settings.Options.Language, "the language is %q, and not the config's %q", language, h.settings.Options.Language)
}

// checkPreferences requires that the browser's preferences count for exactly the options that are on auto.
func (o *observer) checkPreferences(view *viewdata.View, chosen *options.Options) {
	wanted := o.preferences
	language := cmp.Or(chosen.Language, wanted.Language, "en")
	must(view.Language == language, "the screen speaks %s, with the option %q and the preference %q", view.Language, chosen.Language, wanted.Language)
	calm := chosen.Calm == options.On || chosen.Calm == options.Unset && wanted.Calm
	must(view.Calm == calm, "calm is %t, with the option %v and the preference %t", view.Calm, chosen.Calm, wanted.Calm)

	if wanted.Language != "" && wanted.Language != "en" && chosen.Language == "" {
		o.tally.count("browser's language spoken")
	}
	if wanted.Language != "" && wanted.Language != language {
		o.tally.count("browser's language overruled")
	}
	if wanted.Calm && chosen.Calm == options.Unset {
		o.tally.count("calm for the browser")
	}
}
