package viewdata

import "halligalli/engine"

// Menu is the list in Options, Paused and Service. A tap moves the cursor and a hold chooses.
// Paused with an empty Menu is a game that was restored after a power cut: a tap resumes the game and a
// hold opens the list.
type Menu struct {
	// Title is the key of the group of settings that the Items belong to, or empty for a whole menu.
	Title string
	// Items ends at the first item without a Key.
	Items  [12]Item
	Cursor int
	// Above and Below count the lines of a longer list that come before and after Items.
	Above, Below int
}

// Lines returns the Items that are in use.
func (m *Menu) Lines() []Item {
	count := 0
	for count < len(m.Items) && m.Items[count].Key != "" {
		count++
	}
	return m.Items[:count]
}

// Item is one line of a Menu, such as "facing" with the value "flat". Key and Value are translated, or
// shown as they are if there is no phrase for them. The values "on" and "off" are drawn as a switch.
type Item struct{ Key, Value string }

// LanguageKey is the Key of a menu's line whose Value is the code of a language. As the Title of a Menu, it makes
// that menu the list of languages.
const LanguageKey = "language"

// Action is something that erases or ends, and so needs a Confirmation.
type Action string

// The actions that need a Confirmation.
const (
	EndGame       Action = "end-game"
	FinishGame    Action = "finish-game"
	EndTournament Action = "end-tournament"
	NewEvening    Action = "new-evening"
	ResetRecords  Action = "reset-records"
	SwitchOff     Action = "switch-off"
)

// Confirmation is the state of the Confirm scene. The player at Seat copies Digits: a tap counts Dial up,
// and a hold enters it. A wrong digit, any other button or the end of View.Countdown cancels.
type Confirmation struct {
	Action Action
	Digits [3]int
	// Entered counts the digits that have been copied. Dial is the digit that a hold would enter next.
	Entered, Dial int
	Seat          int
}

// ShelfPage is the state of the Shelf scene. A tap moves the Cursor, and a hold chooses.
type ShelfPage struct {
	// Boxes ends at the first box without a Key. The games come first.
	Boxes  [16]Box
	Cursor int
}

// Box is a game on the shelf, or something else to choose there.
type Box struct {
	// Key is the name of a game's rules, or else "for-family", "quiz", "other-players", "settings" or "done".
	Key string
	// Rules, Age and Minutes are set for a game. Age is the youngest that it suits, and Minutes its usual length.
	Rules        engine.Rules
	Age, Minutes int
	// Players is set for a game that needs exactly that many. TooMany is true if more have joined, so
	// that the game cannot be chosen.
	Players int
	TooMany bool
	// Chosen marks the game that is about to start. For "for-family" it is the position of that switch:
	// nobody goes out, and slower players get head starts.
	Chosen bool
}

// IsGame reports whether the box holds a game.
func (b *Box) IsGame() bool { return b.Rules.Name != "" }
