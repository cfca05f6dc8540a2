package soak

import (
	"time"

	"halligalli/firmware/internal/game/calendar"
	"halligalli/firmware/internal/game/control"
)

// operator changes the settings from a phone, and restores backups. Each errand begins at a table at rest.
type operator struct{ visits }

func (o operator) act() { pick(o.dice, o.lendTheTable, o.changeGreeting, o.restoreABackup)() }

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

// changeGreeting sets or removes the title, and switches the quiet hours off for one visit.
func (o operator) changeGreeting() {
	configure := func(title string, hours calendar.Hours) {
		o.do(command{name: "configure"}, func(r control.Remote) error {
			o.settings.Operator.Title = title
			o.settings.Operator.QuietHours = hours
			return r.Configure(o.settings)
		})
	}
	usual := o.settings.Operator
	configure("Summer fair", calendar.Hours{})
	must(o.view().Title == "Summer fair", "the new title is not shown")
	o.visit()
	configure(usual.Title, usual.QuietHours)
	o.leave(0)
}

// restoreABackup makes a backup in the middle of one visit, and restores it in the middle of the next. The books
// stop at the backup, so they expect exactly what it holds.
func (o operator) restoreABackup() {
	o.visit()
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
