// Package dealer runs the table's games from the deal to the scores. A match says what has happened, and
// the dealer sounds it, logs it and books the result.
package dealer

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/awards"
	"halligalli/firmware/internal/game/chance"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/options"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/sounds"
)

// Dealer owns the session's Game.
type Dealer struct {
	Screen Screen

	s        *session.Session
	books    bookkeeper
	nextSeed uint64
	// lastJudged is the latest game to have had a verdict, or nil.
	lastJudged *match.Match
	// waitsForBell is true if the game must stop until its unplugged bells are back.
	waitsForBell bool
	// firstRings has the time of each latecomer's last ring, or 0.
	firstRings [engine.MaxSeats]time.Duration
}

// New makes the dealer of a session.
func New(s *session.Session) *Dealer {
	return &Dealer{Screen: Screen{s: s}, s: s, books: bookkeeper{s}, nextSeed: s.Settings.Seed}
}

// Order describes a game to deal.
type Order struct {
	Options options.Options
	Lineup  seating.Lineup
	People  seating.People
	// Piles replace the shuffle, unless they are nil.
	Piles []engine.Pile
	// A Closed game takes no latecomers, and its computer players stay for the rematch.
	Closed bool
	Heat   bool
}

// OrderFor describes an ordinary game of that lineup.
func (d *Dealer) OrderFor(lineup seating.Lineup) Order {
	order := Order{Options: d.s.Options.Current(), Lineup: lineup}
	people := d.s.NextPeople()
	for i, human := range lineup.Humans() {
		if human {
			order.People[i] = people[i]
		}
	}
	return order
}

// NextOrder describes the game of the people who have joined.
func (d *Dealer) NextOrder() Order { return d.OrderFor(d.s.NextLineup()) }

// Deal starts a game.
func (d *Dealer) Deal(order Order) *match.Match {
	s := d.s
	rules := s.Rules(order.Options, order.Lineup)
	game, piles := match.Deal(rules, order.Lineup, order.Piles, d.nextSeed, s.Plan.FirstFlipper())
	game.People = order.People
	game.Closed = order.Closed || rules.Sprint
	game.Heat = order.Heat
	game.Limit = rules.Limit
	awards.Begin(&game)

	d.nextSeed = uint64(chance.Stream(d.nextSeed, chance.NextGame, 0).Uint32())
	clear(d.firstRings[:])
	s.Plan.Remember(order.Lineup, order.People)
	s.Plan.ClearBookings()
	s.GameNumber++
	s.NotePlay()
	if order.Heat {
		s.Tournaments.Set(s.Tournaments.Current().Begin())
	}
	started := d.begin(game)
	d.Apply(started, started.Start(piles))
	return started
}

// begin makes a dealt or restored game the session's.
func (d *Dealer) begin(game match.Game) *match.Match {
	if game.Closed {
		d.s.Plan.KeepComputers(game.Lineup)
	}
	d.s.Plan.SetLastGame(game.Cards.Rules().Name, game.Cards.Rules().Sprint)
	d.s.Game = newMatch(d.s, game)
	d.s.GamePictures = d.s.Settings.Pictures
	d.UpdateButtons(true)
	d.updateHeadStarts(d.s.Game)
	return d.s.Game
}

func newMatch(s *session.Session, game match.Game) *match.Match {
	settings := &s.Settings
	current := s.Options.Current()
	return match.New(game, match.Setup{
		Seats:       *s.Buttons.Seats(),
		Pace:        current.Pace,
		ButtonFlips: settings.WaitsForFlipButtons(),
		OwnPace:     settings.HasOwnPace(current, game.Cards.Rules()),
		Tie:         settings.Tie,
		Lag:         settings.Lag,
	}, s.Now)
}

func (d *Dealer) updateHeadStarts(game *match.Match) {
	game.SetHeadStarts(d.s.HeadStarts(game.Lineup, game.People, game.Cards.Rules()))
}

// Apply shows, sounds, logs and scores what has happened in a game.
func (d *Dealer) Apply(game *match.Match, outcome match.Outcome) {
	d.Screen.paint(game, outcome)
	d.announce(game, outcome)
	awards.Follow(&game.Game, outcome)
	if outcome.Decided {
		d.lastJudged = game
	}
	if outcome.Decided && game.Verdict.Right {
		d.s.Odds.Learn(game, d.s.Options.Current(), d.s.Now)
	}
	for _, e := range outcome.Events {
		d.s.Log(e)
	}
	if len(outcome.Events) > 0 && outcome.Events[0].Event == event.Ring {
		d.updateHeadStarts(game)
	}
	if outcome.Ended {
		d.books.finish(game)
	}
}

func (d *Dealer) announce(game *match.Match, outcome match.Outcome) {
	s := d.s
	switch {
	case outcome.Nudged:
		s.Cue(sounds.Nudge)
	case outcome.LastChance:
		s.Cue(sounds.LastChance)
	case outcome.Decided && game.Verdict.Right:
		s.Cue(sounds.Bell)
	case outcome.Decided:
		s.Cue(sounds.Wrong)
	case outcome.Refused != 0:
		s.Notify(outcome.Refused, viewdata.Reason(outcome.Why), session.NoticeTime)
	}
	for _, e := range outcome.Events {
		switch e.Event {
		case event.Flip:
			s.Cue(sounds.Flip)
		case event.Out:
			s.Cue(sounds.Out)
		}
	}
}

// LastJudged returns the latest game to have had a verdict, or nil.
func (d *Dealer) LastJudged() *match.Match { return d.lastJudged }

// ApplyPenalty charges a wrong ring that was waiting to see whether it becomes a pause.
func (d *Dealer) ApplyPenalty() {
	if game := d.s.Game; game != nil && game.PenaltyPending() {
		d.Apply(game, game.ApplyPenalty(d.s.Now))
	}
}

// Stop pauses the running game, and reports whether one was running.
func (d *Dealer) Stop() bool {
	d.ApplyPenalty()
	game := d.s.Game
	if game == nil || game.Stopped() {
		return false
	}
	game.Stop(d.s.Now)
	return true
}

// Finish ends the paused game early, counts its cards, and returns it.
func (d *Dealer) Finish() *match.Match {
	game := d.s.Game
	d.Apply(game, game.Finish(d.s.Now, engine.ByChoice))
	return game
}

// Abandon ends the running game without a winner, if there is one.
func (d *Dealer) Abandon() {
	if game := d.s.Game; game != nil {
		d.Apply(game, game.Finish(d.s.Now, engine.ByAbandoning))
	}
}

// EndVisit is for when the players have left. It abandons their game and forgets the group.
func (d *Dealer) EndVisit() {
	s := d.s
	if s.Game != nil {
		s.Usage.CountGame(s.Time(), s.Game.Lineup.Humans().Count(), s.Presence.Asking())
	}
	s.Usage.StorePresses()
	d.Abandon()
	s.ForgetGroup()
	if s.Policy.ForgetsVisitors {
		s.NewEvening()
	}
}

// UpdateButtons tells the game which buttons exist now, and how finely each bell is timed. If wait is true,
// the game waits for any bell that its people lack.
func (d *Dealer) UpdateButtons(wait bool) {
	if game := d.s.Game; game != nil {
		game.SetButtons(d.s.Buttons.Seats(), d.s.Buttons.Resolutions())
		d.waitsForBell = (wait || d.waitsForBell) && !d.s.LostBells().Empty()
	}
}

// WaitsForBell reports whether the game must stop until an unplugged bell is back.
func (d *Dealer) WaitsForBell() bool { return d.s.Game != nil && d.waitsForBell }

// StopWaitingForBell lets the game go on without the unplugged bells.
func (d *Dealer) StopWaitingForBell() { d.waitsForBell = false }
