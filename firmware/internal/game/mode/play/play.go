// Package play is a game being played, up to the end of its last verdict. It passes the buttons to the
// match, lets latecomers in, and pauses.
//
// A player's bell rings as it goes down, and a free bell books its seat. The menu button pauses, and so does
// holding two bells. This mode times that hold by itself, in pausing.go, and gets no gesture.Hold.
// It pauses by itself while its players cannot see it.
package play

import (
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
	"halligalli/firmware/internal/game/dealer"
	"halligalli/firmware/internal/game/gesture"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/match/referee"
	"halligalli/firmware/internal/game/mode"
	"halligalli/firmware/internal/game/presence"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/session"
	"halligalli/firmware/internal/game/timeline"
	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
)

// minPatience is how long a game that has just begun waits for a first press, however short the idle time is.
const minPatience = 30 * time.Second

type play struct {
	mode.Env
	// order is the game to deal, or nil to continue the session's game.
	order *dealer.Order
	// game stays set after its end, when the session has no game any more.
	game *match.Match
	// pauseWanted is true while a pause waits for a race or a deciding five to be settled.
	pauseWanted bool
	// finishWanted makes that pause the end of the game.
	finishWanted bool
	// bookings has each seat's booking from before its bell went down, in case that press becomes a pause.
	bookings [engine.MaxSeats]seating.Booking
	// joining marks the latecomers who are dealt in when their bells come up, which shows that they are not stuck.
	joining seating.Set
	// celebrating is true while the lamp of a five's winner flashes.
	celebrating bool
}

// Deal makes the mode for a new game.
func Deal(env mode.Env, order dealer.Order) mode.Mode { return &play{Env: env, order: &order} }

// Continue makes the mode for the session's paused game.
func Continue(env mode.Env) mode.Mode { return &play{Env: env, game: env.Game} }

func (p *play) Enter() {
	if p.order != nil {
		p.game = p.Dealer.Deal(*p.order)
	} else {
		p.game.Resume(p.Now)
	}
}

func (p *play) Info() mode.Info {
	info := mode.Info{Name: "play"}
	if game := p.game; game != nil && !game.Lineup.Humans().Empty() && !game.Cards.Over() && !game.Racing() {
		idle := p.Options.Current().Pace.Stretch(p.Settings.Idle) // slow cards give fewer reasons to press
		info.GiveUpAt = max(p.Presence.LastPress()+idle, p.ModeSince+minPatience)
	}
	return info
}

func (p *play) Hear(message mode.Message) bool {
	if message != mode.Pause && message != mode.Finish {
		return false
	}
	p.pauseWanted = true
	p.finishWanted = p.finishWanted || message == mode.Finish
	return true
}

func (p *play) Handle(e gesture.Event) {
	seat := e.Button.Seat()
	switch {
	case e.IsMenuPress():
		p.pauseWanted = true
	case e.IsBellPress():
		p.bookings[seat-1] = p.Plan.Booking(seat)
		p.joining[seat-1] = false
		p.ring(seat)
	case e.Kind == gesture.Press && p.game.IsHuman(seat):
		p.Dealer.Apply(p.game, p.game.FlipButton(p.Now, seat))
	case e.Kind == gesture.Tap && p.joining[seat-1] && p.canDealAgain():
		p.dealAgain(e.At)
	}
}

func (p *play) ring(seat int) {
	isAnswer := p.Presence.IsAnswer(p.Now, p.Wait(presence.AnswerTime))
	switch {
	case p.game.IsHuman(seat):
		var excuse referee.Excuse
		if isAnswer {
			excuse = referee.Excuse(viewdata.PresenceAnswered)
		}
		p.Dealer.Apply(p.game, p.game.Ring(p.Now, seat, excuse))
	case isAnswer:
		p.Notify(seat, viewdata.PresenceAnswered, session.NoticeTime)
	default:
		booked := p.Dealer.BookLatecomer(p.game, seat)
		p.joining[seat-1] = booked && !p.isPlayersBellDown()
	}
}

// canDealAgain reports whether the game may be replaced: nobody has rung in it yet, and its players are still there.
func (p *play) canDealAgain() bool {
	playersLeft := p.Policy.NewcomersCanClaim && p.Now >= p.PlayersGoneAt()
	return p.game.Rings == 0 && !p.game.Racing() && !p.game.Cards.Over() && !playersLeft
}

// dealAgain replaces the game with one that includes the latecomers. After a quick tap, the log has the time of the press.
func (p *play) dealAgain(pressedAt time.Duration) {
	if p.Now >= pressedAt+gesture.ProgressDelay {
		pressedAt = p.Now
	}
	p.Backdate(pressedAt, func() {
		p.Dealer.Abandon()
		p.Plan.JoinAll(p.game.Lineup.Humans())
		p.Go.Deal(p.Dealer.NextOrder())
	})
}

type next = timeline.Next[func(*play)]

func (p *play) Due() timeline.Moment { return p.next().Moment }

func (p *play) Wake() { p.next().Do(p) }

func (p *play) next() next {
	game := p.game
	heldAt := p.holdCompleteAt()
	now := timeline.First(p.Now)
	next := next{Moment: timeline.Never}
	switch {
	case game.Cards.Over() && heldAt != hal.Never:
		next.Consider(timeline.Timer(heldAt), func(p *play) { p.Go.Result(p.game, true) })
	case game.Cards.Over():
		next.Consider(timeline.Timer(game.Verdict.Until), func(p *play) { p.Go.Result(p.game, p.pauseWanted && !p.finishWanted) })
	case game.Racing():
		next.Consider(game.Due(false), (*play).advance)
	case game.PenaltyPending() && (p.pauseWanted || p.lacksScreen()):
		next.Consider(now, (*play).applyPenalty)
	case game.PenaltyPending():
		next.Consider(game.Due(false), (*play).advance)
		next.Consider(timeline.Timer(p.penaltyDue()), (*play).applyPenalty)
		next.Consider(timeline.Timer(heldAt), (*play).pauseByHold)
	case p.pauseWanted && p.canPause(), p.lacksScreen():
		next.Consider(now, (*play).pause)
	default:
		p.considerTurn(&next, heldAt)
		if p.canPause() {
			next.Consider(timeline.Timer(heldAt), (*play).pauseByHold)
		}
		if p.celebrating {
			next.Consider(timeline.Timer(game.Verdict.Until), func(p *play) { p.celebrating = false })
		}
	}
	return next
}

// considerTurn lets the game go on. No card comes and no last chance runs out under hands that are asking
// for a pause, but they can delay the turn by no more than one hold.
func (p *play) considerTurn(next *next, heldAt time.Duration) {
	due := p.game.Due(false)
	if p.holdDelays(due.At, heldAt) {
		next.Consider(p.game.Due(true), func(p *play) { p.apply(p.game.Wake(p.Now, true)) })
		due.At += p.LongHold()
	}
	next.Consider(due, (*play).advance)
}

func (p *play) advance() { p.apply(p.game.Wake(p.Now, false)) }

func (p *play) applyPenalty() { p.Dealer.ApplyPenalty() }

func (p *play) apply(outcome match.Outcome) {
	p.Dealer.Apply(p.game, outcome)
	if outcome.Decided {
		p.celebrating = p.game.Verdict.Right
	}
}

func (p *play) Show(frame *views.Frame) {
	views.Match(p.Session, &frame.View, p.game)
	if !p.game.Racing() {
		frame.View.Hold = views.HoldProgress(p.holdCompleteAt(), p.LongHold())
	}
	turn := p.game.Cards.Turn()
	switch {
	case p.celebrating:
		frame.Lamps[p.game.Verdict.Seat-1] = views.Flashing
	case turn != 0:
		frame.Lamps[turn-1] = views.Lit
	}
}
