package soak

import (
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine/ai"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/table"
	"halligalli/hal"
)

// guests are the hands at a venue that mean to erase nothing. Each method acts for a moment.
type guests struct{ *venue }

func (g guests) anyBell() hal.Button { return hal.Bell(1 + g.IntN(6)) }

// mash presses, drums and holds anything in any mode.
func (g guests) mash() {
	button := pick(g.dice, g.anyBell(), g.anyBell(), hal.Button(g.IntN(hal.ButtonCount)))
	at := g.Now + g.between(us, 300*ms)
	length := pick(g.dice, g.near(time.Second), g.near(2*time.Second), g.between(0, 3*time.Second), g.between(0, 12*time.Second))
	switch g.IntN(20) {
	case 0, 1, 2:
		g.hands.drum(button, at, length)
	case 3, 4, 5, 6:
		g.hands.hold(button, at, length)
	case 7:
		g.hands.chatter(button, at, length)
	case 8:
		g.hands.loseRelease(button, at)
	case 9:
		g.answer(table.Reply{At: at, Failed: true})
		if button == hal.Bell(1) {
			g.pullScreen(at)
		} else if button == hal.Bell(2) {
			g.hidePages()
		}
	case 10:
		if g.chance(0.4) {
			g.usePlayersPage()
		}
	default:
		g.hands.tap(button, at)
	}
	g.runFor(g.between(us, pick(g.dice, 50*ms, time.Second, 4*time.Second)))
}

func (g guests) pullScreen(at time.Duration) {
	g.answer(table.Reply{At: at, Failed: true, Unplugged: true})
	g.runUntil(at)
	g.requireStandstill(func(viewdata.Seat) bool { return true })
	g.answer(table.Reply{At: g.Now + ms, Replugged: true})
	g.runFor(time.Second)
}

func (g guests) hidePages() {
	g.do(command{name: "hide pages"}, succeeds(control.SetPagesHidden(true)))
	g.requireStandstill(func(seat viewdata.Seat) bool { return seat.Player == viewdata.Human })
	g.do(command{name: "show pages"}, succeeds(control.SetPagesHidden(false)))
	g.runFor(time.Second)
}

// requireStandstill requires that neither a quiz nor a game with a seat that needs the screen goes on.
func (g guests) requireStandstill(needsScreen func(viewdata.Seat) bool) {
	g.runFor(8 * time.Second) // a race and its verdict come first
	wasQuiz, question := g.mode() == "quiz", g.view().Quiz
	g.hands.tap(g.anyBell(), g.Now+ms)
	g.runFor(5 * time.Second)
	view := g.view()
	goesOn := g.mode() == "play" && view.Game.Ended == ""
	must(!goesOn || !slices.ContainsFunc(view.Seats[:], needsScreen), "a game goes on without a screen")
	must(!wasQuiz || g.mode() != "quiz" || view.Quiz == question, "the quiz goes on without a screen")
}

// usePlayersPage presses one of the buttons that the simulator's page has.
func (g guests) usePlayersPage() {
	commands := map[string]control.Command{
		"toggle aid": control.ToggleAid(),
		"choose":     control.Choose("pace", "fast"),
		"start duel": control.StartDuel(pick(g.dice, ai.Child, ai.Hard)),
		"join lobby": control.JoinLobby(),
		"start quiz": control.StartQuiz(),
	}
	name := pick(g.dice, "toggle aid", "choose", "start duel", "join lobby", "start quiz")
	if !g.settings.Kiosk {
		g.do(command{name: name}, succeeds(commands[name]))
	}
}

// play joins, flips and rings for fives, mostly with the bell of somebody who is in the game.
func (g guests) play() {
	view := g.view()
	seat := 1 + g.IntN(6)
	at := g.Now + g.between(us, 400*ms)
	isSeated := view.Seats[seat-1].Player == viewdata.Human
	switch {
	case g.mode() == "lobby":
		if !isSeated && g.chance(0.05) {
			g.hands.tap(hal.Bell(seat), at)
		} else if isSeated && view.Picking && g.chance(0.2) {
			g.pickPerson(seat)
		}
	case view.Offer && isSeated && g.chance(0.5):
		g.hands.hold(hal.Bell(seat), at, 4*time.Second)
		g.runUntil(at + 4*time.Second)
	case g.mode() == "paused":
		g.hands.tap(hal.Menu, at)
		g.runUntil(at + 4*time.Second)
	case g.mode() != "play" || isSeated && g.seesFive() || g.chance(0.02):
		g.hands.tap(hal.Bell(seat), at)
	case view.Game.Turn != 0:
		g.hands.tap(hal.Flip(view.Game.Turn), at)
	}
	g.runFor(400 * ms)
}

func (g guests) seesFive() bool {
	view := g.view()
	shown := make(tops, len(view.Seats))
	for i := range shown {
		shown[i] = card(view.Seats[i].Top.String())
	}
	return editionOf(view.Rules.Name).mayRing(shown)
}

// playAlone rings for fives with one bell, and asks for a rematch with it.
func (g guests) playAlone(bell hal.Button) {
	if g.mode() == "result" || g.mode() == "play" && (g.seesFive() || g.chance(0.02)) {
		g.hands.tap(bell, g.Now+g.between(us, 500*ms))
	}
	g.runFor(600 * ms)
}

func (g guests) pickPerson(seat int) {
	before := g.view().Seats[seat-1].Name
	g.hands.tap(hal.Bell(seat), g.Now+ms)
	g.runFor(time.Second)
	if name := g.view().Seats[seat-1].Name; g.mode() == "lobby" && name != before && name != "" {
		g.tally.count("person picked in the lobby")
	}
}

// browse taps its way down a menu, and chooses whatever line it has come to.
func (g guests) browse() {
	if g.mode() != "options" && g.mode() != "paused" && g.mode() != "quiz" {
		g.hands.tap(hal.Menu, g.Now+ms)
	}
	bell := g.anyBell()
	for range g.IntN(16) {
		g.runFor(300 * ms)
		g.hands.tap(bell, g.Now+ms)
	}
	for range pick(g.dice, 1, 1, 2) {
		length := g.holdTime() + 200*ms
		g.hands.hold(bell, g.Now+300*ms, length)
		g.runFor(length + 400*ms)
	}
	g.runFor(g.between(2*time.Second, 6*time.Second))
}

// lean taps and holds one bell at random until the confirmation on the screen has gone.
// That is the hand with the best chance of getting through it.
func (g guests) lean(bell hal.Button) {
	holds := pick(g.dice, 0.15, 0.2, 0.3, 0.5)
	for g.view().Scene == viewdata.Confirm {
		length := 60 * ms
		if g.chance(holds) {
			length = g.holdTime() + g.between(0, 2*time.Second)
		}
		g.hands.hold(bell, g.Now+ms, length)
		g.runFor(length + g.between(200*ms, 800*ms))
	}
}
