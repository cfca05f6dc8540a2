// Package result shows who has won. A tap asks for a rematch, or goes on with the tournament. A hold takes
// the offer of a fairer game if there is one, and otherwise shows the standings. After a sprint it opens the shelf.
package result

import (
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/awards"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/menu"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
	"halligalli/sounds"
)

const (
	// cheerTime lets the winner be seen. Taps are ignored meanwhile, because the bells are still busy.
	cheerTime = 3 * time.Second
	// readingTime keeps a hand that has tapped through the standings from starting a rematch.
	readingTime = time.Second
	offerTime   = 30 * time.Second
	// tournamentTime is how long the result shows without a press, if a tournament waits.
	tournamentTime = 8 * time.Second
)

type result struct {
	mode.Env
	game   *match.Match
	places [engine.MaxSeats]int
	awards [engine.MaxSeats]viewdata.Award
	// scene is Result, LastRace or Standings. page counts the pages of the standings.
	scene viewdata.Scene
	page  int
	// A tap on the Result scene is ignored if it began during ignoreTaps.
	ignoreTaps viewdata.Span
	cheering   bool
	// offers is true while a hold makes the rematch fairer: the same edition, with nobody going out.
	offers bool
	// nicknames is nil unless players who have set a record are picking theirs.
	nicknames *nicknames
}

// New makes the mode for a game that is over. If lastRace is true, it first shows who was first.
func New(env mode.Env, game *match.Match, lastRace bool) mode.Mode {
	r := &result{Env: env, game: game, cheering: true}
	r.places = awards.Places(game)
	r.awards = awards.Give(game, r.places)
	r.showWinner(cheerTime)
	if lastRace {
		r.scene = viewdata.LastRace
	}
	r.offers = wasOneSided(game) && !r.Tournaments.Waits()
	return r
}

// wasOneSided reports whether a person won no five, under rules in which players go out.
func wasOneSided(game *match.Match) bool {
	for i, stats := range game.Stats {
		if game.IsHuman(i+1) && stats.Fives == 0 {
			return game.Cards.Rules().Out != engine.Never
		}
	}
	return false
}

func (r *result) Enter() { r.Cue(sounds.Win) }

func (r *result) Info() mode.Info {
	info := mode.Info{Name: "result", GiveUpAt: r.Presence.LastPress() + r.Settings.Idle}
	// A hold that begins during the cheer takes effect at its end.
	if !r.cheering || r.scene != viewdata.Result {
		info.HoldTime = gesture.ShortHold
	}
	if r.nicknames != nil {
		info.GiveUpAt = 0
	}
	return info
}

func (r *result) Handle(e gesture.Event) {
	switch {
	case r.nicknames != nil:
		r.handleNicknames(e)
	case r.scene == viewdata.LastRace:
		r.handleLastRace(e)
	case r.scene == viewdata.Standings:
		r.handleStandings(e)
	case e.IsMenuPress():
		r.scene = viewdata.LastRace
		r.Gestures.IgnoreAll()
	case e.Kind == gesture.Tap && e.At >= r.ignoreTaps.To:
		r.goOn(slices.DeleteFunc(slices.Clone(e.Group), r.isIgnored))
	case e.Kind == gesture.Hold && r.offers && slices.ContainsFunc(e.Group, r.isByPlayer):
		r.takeOffer(e.Group)
	case e.Kind == gesture.Hold && r.game.Cards.Rules().Sprint && !r.Policy.OptionsLocked:
		// The lobby opens the shelf when it gets a press of the menu button.
		r.goOn([]gesture.Down{{Button: e.Button, At: r.Now}, {Button: hal.Menu, At: r.Now}})
	case e.Kind == gesture.Hold:
		r.Cue(sounds.Join)
		r.showStandings()
	}
}

func (r *result) handleLastRace(e gesture.Event) {
	switch {
	case e.IsMenuPress():
		r.showStandings()
	case e.IsBellPress():
		r.showWinner(cheerTime)
	}
}

func (r *result) handleStandings(e gesture.Event) {
	switch {
	case e.IsMenuPress() || e.Kind == gesture.Tap:
		r.Cue(sounds.Tick)
		r.page++
		if r.page >= views.Pages(len(r.Evening.Standings())) {
			r.showWinner(readingTime)
		}
	case e.Kind == gesture.Hold:
		r.Cue(sounds.Join)
		r.showWinner(0)
	}
}

func (r *result) showWinner(ignoreTapsFor time.Duration) {
	r.scene = viewdata.Result
	r.ignoreTaps = viewdata.Span{From: r.Now, To: r.Now + ignoreTapsFor}
	r.Gestures.IgnoreAll()
}

func (r *result) showStandings() {
	r.scene = viewdata.Standings
	r.page = 0
}

func (r *result) isIgnored(press gesture.Down) bool { return press.At < r.ignoreTaps.To }

func (r *result) isByPlayer(press gesture.Down) bool { return r.game.IsHuman(press.Button.Seat()) }

func (r *result) takeOffer(held []gesture.Down) {
	r.Options.SetGroupForFamily()
	var presses []gesture.Down
	for _, press := range held {
		presses = append(presses, gesture.Down{Button: press.Button, At: r.Now})
	}
	r.goOn(presses)
}

// goOn leaves for the tournament if one waits, and otherwise for a rematch that those presses have joined.
func (r *result) goOn(presses []gesture.Down) {
	if r.Tournaments.Waits() {
		r.goToTournament()
		return
	}
	again := r.game.Lineup.Humans().With(r.Plan.Joined()).Within(r.Bells())
	r.Plan.ExpectRematch(again)
	if !r.Policy.RematchNeedsEveryRing {
		r.Plan.JoinAll(again)
	}
	r.Backdate(presses[0].At, func() { r.Go.Lobby(mode.Arrival{Presses: presses}) })
}

func (r *result) goToTournament() {
	if r.game.Heat && r.Tournaments.Current().RanksBeforeNextHeat() {
		r.Go.Ranking()
	} else {
		r.Go.Idle()
	}
}

func (r *result) next() timeline.Next[func(*result)] {
	next := timeline.Next[func(*result)]{Moment: timeline.Never}
	if r.nicknames != nil {
		next.Consider(timeline.Timer(r.nicknames.endsAt()), (*result).endNicknames)
		return next
	}
	if r.cheering {
		next.Consider(timeline.Timer(r.ignoreTaps.To), (*result).endCheer)
	}
	isHolding := r.Gestures.HoldDue(gesture.ShortHold) != hal.Never
	if r.offers && !isHolding {
		next.Consider(timeline.Timer(r.ModeSince+r.Wait(offerTime)), func(r *result) { r.offers = false })
	}
	if r.Tournaments.Waits() && r.scene == viewdata.Result {
		next.Consider(timeline.Timer(r.IdleSince()+r.Wait(tournamentTime)), (*result).goToTournament)
	}
	return next
}

func (r *result) Due() timeline.Moment { return r.next().Moment }

func (r *result) Wake() { r.next().Do(r) }

func (r *result) endCheer() {
	r.cheering = false
	if r.scene == viewdata.Result {
		r.offerNicknames()
	}
}

func (r *result) Show(frame *views.Frame) {
	if r.nicknames != nil {
		r.showNicknames(frame)
		return
	}
	view := &frame.View
	views.Match(r.Session, view, r.game)
	view.Scene = r.scene
	if r.scene == viewdata.Result && view.Rules.Sprint {
		view.Scene = viewdata.SprintResult
	}
	view.Offer = r.offers
	view.Game = viewdata.Game{Ended: view.Game.Ended}
	view.Scores = views.Standings(r.Session, 0)
	view.Scores.Tournament = r.Tournaments.Waits()
	r.showPlayers(view)
	switch r.scene {
	case viewdata.Result:
		view.Countdown = r.ignoreTaps
	case viewdata.Standings:
		menu.Browse(view, views.Standings(r.Session, r.page))
	}
	lamp := views.Lit
	if r.cheering {
		lamp = views.Flashing
	}
	for _, seat := range r.game.Result.Winners {
		frame.Lamps[seat-1] = lamp
	}
}

// showPlayers adds each player's place and award, and their wins of the evening.
func (r *result) showPlayers(view *viewdata.View) {
	for i, place := range r.places {
		seat := &view.Seats[i]
		seat.Place = place
		seat.Award = r.awards[i]
		seat.Wins = r.Evening.Standings().Wins(r.Who(i+1, r.game.Lineup[i], r.game.People[i]))
	}
}
