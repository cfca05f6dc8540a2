package soak

import (
	"slices"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/session"
)

// books judge what reaches the disk. They work out the people, the standings and the played heats from the
// events and the host's commands alone, and compare each saved state with that. A save that is lost never
// reaches them, so after a restart they expect exactly what was written.
type books struct {
	settings *session.Settings
	tally    *tally
	// state is the latest that was written.
	state saved.State

	people      peopleBook
	evening     eveningBook
	tournaments tournamentBook
	records     recordBook

	// game is the running game, or nil. lastGame is the number of the latest one.
	game     *bookedGame
	lastGame int64
	// playedByPeople counts the finished games with a person.
	playedByPeople int
	// annulled lists the games that the present entry must annul.
	annulled []int64
}

func newBooks(settings *session.Settings, seen *tally) *books {
	return &books{
		settings: settings, tally: seen,
		people:      peopleBook{tally: seen, known: map[int64]*person{}, stored: map[int64]saved.Person{}},
		evening:     eveningBook{tally: seen},
		tournaments: tournamentBook{tally: seen},
		records:     newRecordBook(seen),
	}
}

func (b *books) enter(e *entry) {
	before := b.state
	b.state = e.State
	b.annulled = nil
	b.followClock(e)
	if e.command != nil {
		b.followCommand(e.command, &before)
	}
	for i := range e.Events {
		b.followEvent(e, i, &before)
	}
	b.followErasures(e)

	b.people.check(e)
	b.evening.check(b.state.Standings)
	b.tournaments.check(e, &before)
	b.records.check(&b.state)
	b.checkHistory(e, &before)
	b.checkCounts()
	must(slices.Equal(e.Annulled, b.annulled), "games %v are annulled, not %v", e.Annulled, b.annulled)
}

func (b *books) followClock(e *entry) {
	if e.switchedOn {
		b.evening.switchOn(e.at)
		if b.game != nil {
			b.game.forgetTimes()
		}
	}
	if e.toldTime || e.command.did("set clock") {
		b.evening.learnTime(e.at)
	}
}

func (b *books) followCommand(c *command, before *saved.State) {
	if c.err != nil {
		b.tally.count("refused " + c.name)
	} else {
		b.tally.count("host: " + c.name)
	}
	b.people.follow(c)
	b.tournaments.follow(c, before, &b.state, b.settings.Kiosk)
	switch {
	case c.did("merge", "delete"):
		b.evening.results = replacePerson(b.evening.results, c.person, c.into)
		b.records.replacePerson(c.person, c.into)
		if b.game != nil {
			b.game.replacePerson(c.person, c.into)
		}
	case c.did("finish game"):
		b.game.finishAsked = true
	case c.did("switch kiosk"):
		b.evening.close("evening ended by the kiosk's switch", func(result) bool { return true })
	case c.did("reset records"):
		b.records.reset()
	case c.did("replay heat") && (b.game == nil || !b.game.isHeat):
		for _, heat := range b.tournaments.erase(before.Tournament, c.heat) {
			b.people.add(heat.results, -1)
			b.evening.erase(heat.game)
			b.annulled = append(b.annulled, heat.game)
		}
	}
}

func (b *books) followEvent(e *entry, index int, before *saved.State) {
	stored := e.Events[index]
	switch {
	case stored.Event.Event == event.Start:
		b.open(e, stored)
	case ofGame(stored.Event):
		must(b.game != nil && stored.Game == b.lastGame, "game %d is not running: %v", stored.Game, logged(stored.Event))
		b.game.follow(stored.Event)
		if stored.Event.Event == event.Ring && decides(stored.Event) {
			b.game.countKind(b.tally, stored.Verdict)
		}
		if !b.game.ended {
			return
		}
		b.tally.count("end " + b.game.reason)
		if b.game.reason == "abandoned" {
			b.checkAbandoning(e, index, before)
		} else {
			b.evening.notePlay(e.epoch.Add(stored.At.Duration()))
			b.finish(e)
		}
		b.game = nil
	}
}

// options returns those in force. A kiosk stores its choices apart from a home's.
func (b *books) options() options.Options {
	chosen, configured := b.state.Chosen, b.state.Configured
	if b.settings.Kiosk {
		chosen, configured = b.state.KioskChosen, b.state.KioskConfigured
	}
	return options.NewChoices(b.settings.Options, "", chosen, configured).Current()
}

func (b *books) open(e *entry, start saved.GameEvent) {
	must(b.game == nil && start.Game == b.lastGame+1, "game %d starts after game %d, running: %t", start.Game, b.lastGame, b.game != nil)
	chosen := b.options()
	out := string(b.settings.Out)
	if chosen.ForFamily && !e.command.did("start duel") || e.tookOffer {
		out = "never"
	}
	if e.tookOffer && !chosen.ForFamily && b.settings.Out != "never" && !slices.Contains(familyRules, chosen.Rules) {
		b.tally.count("fairer game dealt")
	}
	b.lastGame = start.Game
	b.game = newBookedGame(start, out, string(chosen.Ending))
	b.game.isHeat = e.heatStart != nil && *e.heatStart == start.At
	b.people.checkPlayers(start.People)
	b.evening.notePlay(e.epoch.Add(start.At.Duration()))
}

// finish credits a game that was played to its end. A heat in which nobody rang is void.
func (b *books) finish(e *entry) {
	game := b.game
	if slices.Contains(game.players, "human") {
		b.playedByPeople++
	}
	if game.reason == "counted" && !game.finishAsked {
		b.requireConfirmation(e, viewdata.FinishGame)
	}
	game.countKind(b.tally, "played out")
	b.records.checkGame(game, &b.state)
	if game.edition != fives || game.sprint != nil {
		b.people.checkTimesStay(e)
	}
	if game.sprint != nil {
		b.records.addSprint(game)
		return
	}
	if game.isHeat && game.rings == 0 {
		b.tally.count("void heat")
		b.annulled = append(b.annulled, game.number)
		return
	}
	results := game.results()
	b.records.counted[game.edition]++
	b.people.add(results, 1)
	if game.isHeat {
		game.countKind(b.tally, "heat")
		b.tournaments.add(e, game.number, results)
		results = b.withoutDeleted(results)
	}
	b.evening.add(game.number, results)
}

// withoutDeleted leaves out whoever was deleted during a heat. A heat has no guests.
func (b *books) withoutDeleted(results []result) []result {
	kept := replacePerson(results, 0, 0)
	if len(kept) < len(results) {
		b.tally.count("heat finished by a deleted person")
	}
	return kept
}

// checkAbandoning requires a cause for the end event with that index.
func (b *books) checkAbandoning(e *entry, index int, before *saved.State) {
	dealtAgain := slices.ContainsFunc(e.Events[index:], func(later saved.GameEvent) bool { return later.Event.Event == event.Start })
	switch {
	case e.command.did("end game", "join lobby", "start quiz", "start duel"):
	case e.command.did("end tournament", "replay heat", "leave", "merge", "delete") && b.game.isHeat:
		b.tally.count("heat cancelled")
	case e.switchedOn:
		cancelled := b.game.isHeat && !isHeatRunning(before.Tournament)
		must(b.settings.Kiosk || b.settings.SkipsLobby() || cancelled, "a restart ended game %d", b.lastGame)
	case e.askedStillThere:
		b.tally.count("players walked away")
	case dealtAgain && b.game.rings == 0 && !b.game.isHeat:
		b.tally.count("dealt again for a latecomer")
	default:
		b.requireConfirmation(e, viewdata.EndGame)
	}
}

// followErasures finds what has gone from the state without a command, and requires a cause for it.
func (b *books) followErasures(e *entry) {
	noStandings := len(b.state.Standings) == 0
	b.evening.passTime(e.at, noStandings)
	if noStandings && len(b.evening.results) > 0 {
		visitEnded := b.settings.Kiosk && (e.switchedOn || e.cameToRest)
		if !visitEnded {
			b.requireConfirmation(e, viewdata.NewEvening)
		}
		b.evening.close("evening ended on request", func(result) bool { return true })
	}
	if b.state.Records.Games == 0 && !b.records.isEmpty() && len(allRecords(&b.state)) == 0 {
		b.requireConfirmation(e, viewdata.ResetRecords)
		b.records.reset()
	}
	if b.state.Tournament == nil && b.tournaments.current != nil {
		b.requireConfirmation(e, viewdata.EndTournament)
		b.tournaments.end()
	}
}

func (b *books) requireConfirmation(e *entry, action viewdata.Action) {
	must(e.command == nil, "%s happened through a command that should not do that: %+v", action, e.command)
	b.tally.confirmed(e.circumstances, action)
}

func (b *books) checkCounts() {
	state := &b.state
	used := state.Usage.Total
	must(b.playedByPeople+used.WalkAways <= used.Games && int64(used.Games) <= b.lastGame, "the usage is %v after %d games of people", used, b.playedByPeople)
	must(state.LastGame == b.lastGame, "the latest game is %d, not %d", state.LastGame, b.lastGame)
	must((b.game != nil) == (state.Unfinished != nil), "game %d, running: %t, but saved as %q", b.lastGame, b.game != nil, state.Unfinished)
}
