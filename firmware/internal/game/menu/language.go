package menu

import (
	"slices"

	"halligalli/display/viewdata"
	"halligalli/display/words"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
)

// Language is a line that opens the list of languages. open must show that list in place of the line's menu.
// back is called once a language has been chosen, or the list has been left.
func Language(s *session.Session, open func(Config), back func()) Item {
	line := Option(s, viewdata.LanguageKey)
	line.Choose = func(int) {
		var items []Item
		for _, code := range words.Codes() {
			item := Action(viewdata.LanguageKey, func() {
				chooseLanguage(s, code)
				back()
			})
			item.Value = func() string { return code }
			items = append(items, item)
		}
		// The cursor starts on the present language, so that holding again and again changes nothing.
		cursor := slices.Index(words.Codes(), line.Value())
		open(Config{Title: viewdata.LanguageKey, Items: append(items, Action("done", back)), Cursor: cursor})
	}
	return line
}

// chooseLanguage goes back to auto if that gives the language too, as Session.ChooseNext does.
func chooseLanguage(s *session.Session, code string) {
	onAuto := s.Options.Current()
	onAuto.Language = ""
	if s.InForce(onAuto).Language == code {
		code = options.Auto
	}
	_ = s.Choose(viewdata.LanguageKey, code) // every language is a choice of that option
}
