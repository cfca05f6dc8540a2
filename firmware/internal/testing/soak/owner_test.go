package soak

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/options"
	"halligalli/hal"
)

// owner reads the screen and works the menus on purpose, with one bell. The owner knows the service code.
type owner struct {
	*venue
	bell hal.Button
}

// runErrand waits until the other hands are off the buttons, and then does something that suits the mode.
func runErrand(v *venue) {
	v.runUntil(v.hands.busyUntil() + 200*ms)
	o := owner{v, hal.Bell(1 + v.IntN(6))}
	for i, seat := range v.view().Seats {
		if seat.Player == viewdata.Human {
			o.bell = hal.Bell(i + 1)
		}
	}
	switch {
	case v.mode() == "play" || v.mode() == "paused":
		o.openMenu("paused")
		o.chooseDestructive(pick(o.dice, "quit", "quit", "finish"))
	case v.settings.Kiosk:
		o.hold(7 * time.Second)
		o.useServiceMenu()
	case v.mode() == "call":
		o.openMenu("call-menu")
		o.chooseDestructive("end-tournament")
	default:
		o.openMenu("options")
		o.useOptions()
	}
	v.runFor(time.Second)
}

// chooseGame joins with the owner's bell and takes a game from the shelf, if the table lets anybody get there.
func (o owner) chooseGame(rules string) {
	o.runUntil(o.hands.busyUntil() + 200*ms)
	if o.mode() != "attract" && o.mode() != "lobby" {
		return
	}
	o.tap(o.bell)
	o.tap(hal.Menu)
	if o.view().Scene != viewdata.Shelf {
		return
	}
	if o.chance(0.2) {
		o.choose("for-family")
	}
	if o.choose(rules) {
		o.tally.count("game chosen from the shelf")
	}
}

func (o owner) openMenu(mode string) {
	if o.mode() != mode {
		o.tap(hal.Menu)
	}
}

func (o owner) useOptions() {
	o.choose("settings")
	if o.chance(0.2) {
		o.changeLanguage()
	}
	if o.chance(0.5) {
		o.choose("group-evening")
		o.useEveningGroup()
		return
	}
	o.choose(string(options.Table))
	if o.chance(0.3) {
		o.choose("host-page")
		o.enterCode()
	} else {
		o.choose("service")
		o.useServiceMenu()
	}
}

// changeLanguage chooses a language without reading, and requires that the screen speaks it at once.
func (o owner) changeLanguage() {
	o.choose(viewdata.LanguageKey)
	for range o.IntN(8) {
		o.tap(o.bell)
	}
	list := o.view().Menu
	line := list.Items[list.Cursor]
	if list.Title != viewdata.LanguageKey || line.Key != viewdata.LanguageKey {
		o.choose("done")
		return
	}
	o.choose(viewdata.LanguageKey)
	if after := o.view(); after.Scene == viewdata.Options && after.Menu.Title == "" {
		must(after.Language == line.Value, "%s was chosen, and the screen speaks %s", line.Value, after.Language)
	}
}

func (o owner) useEveningGroup() {
	if o.cursorKey() == "resume-tournament" {
		o.choose("resume-tournament")
	} else {
		o.chooseDestructive("new-evening")
	}
}

// cursorKey returns the key of the line or the box at the cursor, or "" if the screen has no menu.
func (o owner) cursorKey() string {
	view := o.view()
	if view.Scene == viewdata.Shelf {
		return view.Shelf.Boxes[view.Shelf.Cursor].Key
	}
	return view.Menu.Items[view.Menu.Cursor].Key
}

func (o owner) useServiceMenu() {
	o.enterCode()
	switch {
	case o.mode() != "service":
	case o.chance(0.3):
		o.choose(pick(o.dice, "host-page", "button-test", "usage", "volume"))
	default:
		o.chooseDestructive(pick(o.dice, "reset-records", "reset-records", "power-off"))
	}
}

func (o owner) tap(button hal.Button) {
	o.hands.hold(button, o.Now+ms, 60*ms)
	o.runFor(300 * ms)
}

func (o owner) hold(length time.Duration) {
	o.hands.hold(o.bell, o.Now+ms, length)
	o.runFor(length + 300*ms)
}

// choose moves to a line of the menu on the screen and holds. It returns false if it finds no such line.
func (o owner) choose(key string) bool {
	for range 30 {
		switch o.cursorKey() {
		case "":
			return false
		case key:
			o.hold(o.holdTime() + 200*ms)
			return true
		}
		o.tap(o.bell)
	}
	return false
}

// chooseDestructive leaves the line's confirmation to a child a few times, and may then copy the digits.
func (o owner) chooseDestructive(key string) {
	for range o.IntN(6) {
		if o.choose(key) {
			guests{o.venue}.lean(o.bell)
		}
	}
	if o.chance(0.3) || !o.choose(key) {
		return
	}
	o.deliberate = true
	for tries := 0; tries < 40 && o.view().Scene == viewdata.Confirm; tries++ {
		asked := o.view().Confirm
		o.dial(asked.Dial, asked.Digits[asked.Entered])
	}
	o.deliberate = false
}

func (o owner) enterCode() {
	o.observer.codeEntered = true
	o.dialCode(o.settings.Operator.Code)
	o.observer.codeEntered = false
}

func (o owner) dialCode(code string) {
	for tries := 0; tries < 80 && o.view().Service.Name == viewdata.LockPage; tries++ {
		lock := &o.view().Service
		o.dial(lock.Dial, int(code[lock.Entered]-'0'))
	}
}

// dial enters the digit if it is the wanted one, and otherwise turns to the next.
func (o owner) dial(shown, wanted int) {
	if shown == wanted {
		o.hold(o.holdTime() + 200*ms)
	} else {
		o.tap(o.bell)
	}
}
