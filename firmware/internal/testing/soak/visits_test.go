package soak

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/control"
	"halligalli/hal"
)

const (
	// kioskGameLimit is the longest game at a kiosk.
	kioskGameLimit = 5 * time.Minute
	// homePatience is an hour of pause, and then the call of a heat or the crowning of a winner.
	homePatience = time.Hour + 15*time.Minute
)

// visits decides who comes to a venue, and for how long.
type visits struct{ *venue }

// spend has groups come and go for that long, with up to maxRest between them.
func (v visits) spend(length, maxRest time.Duration) {
	for end := v.tally.played + length; v.tally.played < end; {
		if !v.settings.Kiosk && v.chance(0.4) {
			v.chooseGame()
		}
		for range 1 + v.IntN(5) {
			v.visit()
		}
		v.leave(v.between(0, maxRest))
		v.tally.count("visit")
		if v.hasHost && v.chance(0.4) {
			operator{v}.act()
		}
	}
}

// chooseGame has somebody take a game from the shelf for the guests to come, or play some sprints alone.
func (v visits) chooseGame() {
	bell := guests(v).anyBell()
	rules := pick(v.dice, "classic", "duel", "family", "pairs", "junior", "extreme", "party", "twist", "sprint", "sprint", "sprint")
	owner{v.venue, bell}.chooseGame(rules)
	if rules != "sprint" {
		return
	}
	for end := v.Now + v.between(time.Minute, 5*time.Minute); v.Now < end; {
		guests(v).playAlone(bell)
		if v.hasHost && v.chance(0.002) {
			v.do(command{name: "finish game"}, control.Remote.FinishGame)
		}
	}
}

// visit keeps the guests at the table for a while in one mood. The others step in now and then.
func (v visits) visit() {
	hands := guests(v)
	act := pick(v.dice, hands.mash, hands.mash, hands.play, hands.play, hands.browse)
	length := v.between(time.Second, pick(v.dice, 10*time.Second, time.Minute, 3*time.Minute))
	interruptions := pick(v.dice, 0, 0.05, 0.4)
	if v.hasHost && v.chance(0.25) {
		host(v).startTournament()
		act = v.playTournament
		length = v.between(time.Minute, 8*time.Minute)
		interruptions = pick(v.dice, 0, 0.01, 0.1)
	}
	for end := v.Now + length; v.Now < end && v.mode() != "off"; {
		act()
		if v.chance(interruptions) {
			v.interrupt()
		}
	}
	if v.mode() == "off" || v.chance(v.powerCuts) {
		v.restart()
	}
}

// playTournament has the host busiest between the heats and after the final. Now and then nobody plays a heat.
func (v visits) playTournament() {
	roll := v.Float64()
	switch {
	case v.mode() == "call" && roll < 0.02:
		host(v).startHeat()
		v.runFor(pick(v.dice, time.Second, 40*time.Second))
	case v.mode() == "call" && roll < 0.04, v.mode() == "crowning" && roll < 0.1:
		host(v).act()
	default:
		guests(v).play()
	}
}

func (v visits) interrupt() {
	switch {
	case v.hasUSB && v.chance(0.2):
		cables(v).act()
	case !v.hasHost:
	case v.chance(0.1):
		runErrand(v.venue)
	case v.NotSaving != "" && v.chance(0.2):
		v.NotSaving = ""
		v.tally.count("disk recovered")
	case v.chance(0.03):
		v.NotSaving = pick(v.dice, viewdata.DiskFull, viewdata.DiskReadOnly, viewdata.SaveFailed)
	default:
		host(v).act()
	}
}

// leave requires that a table which is left alone comes to rest, even with a jammed button, and stays so for rest.
func (v visits) leave(rest time.Duration) {
	cables(v).plugAllIn()
	v.runUntil(v.hands.busyUntil() + time.Second)
	if v.mode() == "off" || v.NotSaving != "" && v.chance(0.5) {
		v.restart()
		v.runUntil(v.hands.busyUntil() + time.Second)
	}
	v.NotSaving = ""
	patience := homePatience
	if v.settings.Kiosk {
		patience = v.settings.Idle + kioskGameLimit
	}
	if v.chance(0.1) {
		v.hands.hold(hal.Button(v.IntN(hal.ButtonCount)), v.Now+ms, patience)
	}
	v.runFor(time.Second)
	v.tally.count("left in " + v.mode())
	for limit := v.Now + patience; v.mode() != "attract"; v.stepOnce(limit) {
		must(v.Now < limit, "left alone for %v, the table is still in %s", patience, v.mode())
	}
	v.flush(0)
	must(v.books.game == nil, "game %d has no end, and the table is in attract", v.books.lastGame)
	must(!v.settings.Kiosk || len(v.books.state.Standings) == 0, "a kiosk in attract has standings")

	v.runFor(rest)
	must(v.mode() == "attract", "nobody came, but the table is in %s", v.mode())
	v.releaseJammedButtons()
}

// leaveWithStandings first has visits until this run of the table has an evening to end.
func (v visits) leaveWithStandings(rest time.Duration) {
	for evening := &v.books.evening; len(evening.results) == 0 || evening.firstPlay.IsZero(); {
		v.visit()
		v.leave(0)
	}
	v.leave(rest)
}

func (v visits) releaseJammedButtons() {
	v.runFor(100 * ms)
	for b, last := range v.hands.last {
		if button := hal.Button(b); last > v.Now {
			v.CancelEdges(button)
			v.hands.last[b] = v.Now
			v.arrived[b] = v.Now
			v.hands.move(button, v.Now+ms, false)
		}
	}
}
