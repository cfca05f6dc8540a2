package soak

import (
	"image"
	"time"

	"halligalli/engine/ai"
	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
)

// operator changes the settings from a phone, invites other phones and restores backups. Each errand begins at a table at rest.
type operator struct{ visits }

func (o operator) act() {
	pick(o.dice, o.lendTheTable, o.changeGreeting, o.restoreABackup, o.changeCode, o.inviteAPhone)()
}

// configure changes the settings, both for the running table and for its next start.
func (o operator) configure(change func(*session.OperatorSettings)) {
	o.do(command{name: "configure"}, func(r control.Remote) error {
		change(&o.settings.Operator)
		return r.Configure(o.settings)
	})
}

// lendTheTable makes a home's table a kiosk for one visit, or the reverse.
func (o operator) lendTheTable() {
	o.switchKiosk()
	o.visit()
	o.leave(0)
	o.switchKiosk()
}

// switchKiosk flushes the saves on both sides of the change, because the books judge them by the present settings.
func (o operator) switchKiosk() {
	o.flush(0)
	o.do(command{name: "switch kiosk"}, func(r control.Remote) error {
		o.settings.Kiosk = !o.settings.Kiosk
		return r.Configure(o.settings)
	})
	o.flush(0)
	must(o.view().Kiosk == o.settings.Kiosk, "the table has not followed the kiosk's switch")
}

// changeGreeting sets a title and a logo, and switches the quiet hours off, for one visit.
func (o operator) changeGreeting() {
	usual := o.settings.Operator
	logo := image.NewRGBA(image.Rect(0, 0, 1, 1))
	o.configure(func(s *session.OperatorSettings) {
		s.Title = "Summer fair"
		s.Logo = logo
		s.QuietHours = calendar.Hours{}
	})
	must(o.view().Title == "Summer fair" && o.view().Logo == logo, "the new title and logo are not shown")
	o.visit()
	o.configure(func(s *session.OperatorSettings) { *s = usual })
	o.leave(0)
}

// changeCode sets a new service code, and has somebody try the old one. The observer objects if that opens the menu.
func (o operator) changeCode() {
	old := o.settings.Operator.Code
	o.configure(func(s *session.OperatorSettings) { s.Code = old[1:] + old[:1] })
	former := owner{o.venue, guests(o.visits).anyBell()}
	if o.settings.Kiosk {
		former.hold(7 * time.Second)
	} else {
		former.openMenu("options")
		former.choose("settings")
		former.choose(string(options.Table))
		former.choose("service")
	}
	if o.mode() == "lock" {
		former.dialCode(old)
		o.tally.count("old service code tried")
	}
	o.leave(0)
}

// restoreABackup makes a backup in the middle of one visit, and restores it in the middle of the next. The books
// stop at the backup, so they expect exactly what it holds.
func (o operator) restoreABackup() {
	o.visit()
	if !o.settings.Kiosk && o.chance(0.5) { // few visits end in the middle of a game
		o.do(command{name: "start duel"}, succeeds(control.StartDuel(ai.Child)))
	}
	o.NotSaving = ""
	o.flush(0)
	o.holdsBackup = true
	o.visit()
	o.NotSaving = ""
	o.runFor(time.Second)
	if o.mode() == "off" {
		o.restart()
	}
	o.Command(func(r control.Remote) {
		*o.disk = disk{books: o.books}
		r.Load(o.settings, o.disk.load())
		o.holdsBackup = false
		o.restored = true
	})
	for o.holdsBackup {
		o.runFor(10 * ms)
	}
	o.tally.count("backup restored")
	if o.mode() == "paused" {
		o.tally.count("game restored from a backup")
	}
	o.leave(0)
}

// noteRestore makes a step in which a backup was restored look like a start, except that the table still knows the time.
func (v *venue) noteRestore(facts *circumstances) {
	update, _ := v.Table.Unsaved()
	must(update.Loaded, "the store is not told that the table has loaded a backup")
	v.restored = false
	facts.switchedOn = true
	facts.toldTime = !v.observer.learnedTimeAt.IsZero()
	v.observer.rematch = nil
	v.observer.lastRules = ""
	v.observer.offered = false
}
