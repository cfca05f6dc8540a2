package soak

import (
	"time"

	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/table"
	"halligalli/hal"
)

const (
	day         = 24 * time.Hour
	serviceCode = "739105"
)

// venue is one table with its surroundings, through all its restarts. The observer judges each step as it
// happens, and the books judge what reaches the disk.
type venue struct {
	*loop
	settings session.Settings
	tally    *tally
	hands    *switches
	disk     *disk
	books    *books
	observer *observer
	// afterStep, if set, sees every step.
	afterStep func(table.Output)

	// powerCuts is the chance that a visit ends in one, and screenTrouble the chance that a card is slow or fails.
	powerCuts, screenTrouble float64
	// hasHost adds a host with a phone, an owner who knows the service code, and a disk that fails.
	// hasUSB makes the buttons USB ones.
	hasHost, hasUSB bool

	// epoch is the true time at which the table's clock was 0. The table is told the time at learnsTimeAt.
	epoch        time.Time
	learnsTimeAt time.Duration
	// deliberate is true while the owner copies the digits of a confirmation.
	deliberate bool
	// commandSentAt is when the latest command reached the table.
	commandSentAt time.Duration
	// holdsBackup is true from a backup until its restore. restored is true during the step of that restore.
	holdsBackup, restored bool
}

// newVenue returns a venue whose table is not switched on yet.
func newVenue(d dice, settings session.Settings, seen *tally) *venue {
	settings.Operator.Code = serviceCode
	v := &venue{
		loop: &loop{dice: d}, settings: settings, tally: seen,
		powerCuts: pick(d, 0, 0.1, 0.3), screenTrouble: pick(d, 0, 0.02, 0.2),
		epoch: time.Date(2026, time.March, 14, d.IntN(24), d.IntN(60), 0, 0, time.UTC),
	}
	v.books = newBooks(&v.settings, seen)
	v.disk = &disk{books: v.books}
	v.observer = &observer{settings: &v.settings, tally: seen}
	return v
}

func (v *venue) mode() string { return v.observer.mode }

func (v *venue) trueTime() time.Time { return v.epoch.Add(v.Now) }

// switchOn starts a table from what is on the disk. The table learns the time at once, late or never.
func (v *venue) switchOn() *venue {
	now := v.trueTime()
	v.loop = newLoop(v.dice, v.settings, v.disk.load(), v.between(0, time.Hour))
	v.epoch = now.Add(-v.Now)
	v.learnsTimeAt = pick(v.dice, v.Now, v.Now, v.Now+v.between(0, 10*time.Minute), hal.Never)
	v.hands = newSwitches(v.dice, &v.Now, v.send)
	v.hands.powerOn()
	v.observer.restart()
	cables{v}.plugAllIn()
	v.stepOnce(v.Now)
	resumes := v.Table.Frame().InGame && !v.settings.SkipsLobby()
	must(resumes == (v.mode() == "paused"), "after a restart the mode is %s", v.mode())
	if v.hasHost {
		host{v}.announcePage()
	}
	return v
}

// restart is restartAfter a moment, or now and then after about as long as ends an evening.
func (v *venue) restart() {
	if v.chance(0.15) {
		v.restartAfter(v.between(4*time.Hour, 9*time.Hour))
	} else {
		v.restartAfter(v.between(time.Second, time.Minute))
	}
}

// restartAfter cuts the power for that long. The queued saves are lost, unless the table was switching off.
func (v *venue) restartAfter(offFor time.Duration) {
	if v.mode() == "off" {
		v.runFor(5 * time.Second)
		v.flush(0)
	}
	v.tally.count("power cut in " + v.mode())
	if v.disk.dropQueue() > 0 && v.NotSaving != "" {
		v.tally.count("saves lost with a failing disk")
	}
	v.epoch = v.epoch.Add(offFor)
	v.settings.Seed = v.Uint64()
	v.switchOn()
}

func (v *venue) runFor(length time.Duration) { v.runUntil(v.Now + length) }

func (v *venue) runUntil(until time.Duration) {
	for v.Now < until {
		v.stepOnce(until)
	}
}

func (v *venue) stepOnce(latest time.Duration) {
	now := v.wake(latest)
	facts := v.observer.beforeStep(now)
	facts.epoch = v.epoch
	facts.switchedOn = v.steps == 0
	facts.deliberate = v.deliberate
	if now >= v.learnsTimeAt {
		v.Wall = v.epoch.Add(now)
		v.learnsTimeAt = now + time.Minute
		facts.toldTime = true
		v.observer.learnTime(v.Wall)
	}

	out := v.step(now)
	v.tally.played += v.Now - v.before
	if len(v.In.Commands) > 0 {
		v.commandSentAt = v.Now
	}
	if v.NewCard {
		v.paint(v.screenTrouble)
	}
	if len(out.Events)+len(v.observer.commands) > 0 {
		v.observer.noteHold(v.holdTime())
	}
	v.observer.readLog(out.Events, &facts)
	mustBeSaved := out.Events
	if v.restored {
		v.noteRestore(&facts)
		mustBeSaved = nil
	}
	v.observer.checkVolume(out, v.trueTime())
	if out.Changed {
		v.observer.look(v.view(), v.trueTime())
		v.observer.checkPreferences(v.view(), &v.chosen)
	}
	facts.tookOffer = v.observer.tookOffer()
	must(v.observer.shown.NotSaving == v.NotSaving, "the disk's fault is %q, but the screen shows %q", v.NotSaving, v.observer.shown.NotSaving)
	if v.disk.endStep(v.Table, mustBeSaved, facts, v.trueTime()) {
		v.flush(v.IntN(3))
	}
	if v.afterStep != nil {
		v.afterStep(out)
	}
}

// flush writes all but that many of the queued saves, unless the disk is failing or a restore will replace them.
func (v *venue) flush(keep int) {
	if v.NotSaving == "" && !v.holdsBackup {
		v.disk.flush(keep)
	}
}

// do has the table carry out a command, and waits until it has.
func (v *venue) do(c command, action func(control.Remote) error) {
	v.doWith(c, func(r control.Remote, _ *command) error { return action(r) })
}

// doWith is do for an action that adds its outcome to the command.
func (v *venue) doWith(c command, action func(control.Remote, *command) error) {
	done := false
	v.Command(func(r control.Remote) {
		v.disk.record(v.Table, &c, v.epoch.Add(v.commandSentAt), func() {
			c.err = action(r, &c)
			c.people = r.People()
		})
		v.observer.hear(&c, v.epoch.Add(v.commandSentAt))
		done = true
	})
	v.runFor(us)
	for limit := v.Now + 10*time.Second; !done; v.runFor(10 * ms) {
		must(v.Now < limit, "the command %q has not been carried out", c.name)
	}
}

// holdTime is how long the table's settings say that a hold takes.
func (v *venue) holdTime() time.Duration { return time.Duration(v.Table.Frame().Options.Hold) }
