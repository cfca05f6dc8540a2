package play

import (
	"time"

	"halligalli/firmware/internal/game/gesture"
	"halligalli/hal"
)

// secondBellTime is how soon after a wrong ring the second bell of a hold must be down for the ring to be free.
const secondBellTime = time.Second

// holdCompleteAt returns when the bells that are down will pause the game, or hal.Never. It takes two bells,
// one of them a player's. A person who plays alone needs only their own, unless --seats gave them their opponents.
func (p *play) holdCompleteAt() time.Duration {
	// These are when the two earliest bells went down. A lone person's bell counts as both.
	first, second := hal.Never, hal.Never
	for i := range p.game.Lineup {
		since := p.Gestures.UndecidedSince(i + 1)
		second = min(second, max(first, since))
		first = min(first, since)
		if since != hal.Never && p.game.IsHuman(i+1) && p.playsAlone() {
			second = min(second, since)
		}
	}
	needsPlayer := !p.game.Lineup.Humans().Empty()
	if second == hal.Never || needsPlayer && !p.isPlayersBellDown() {
		return hal.Never
	}
	return second + p.LongHold()
}

func (p *play) playsAlone() bool { return p.PlaysAlone(p.game) }

func (p *play) isPlayersBellDown() bool {
	for i, human := range p.game.Lineup.Humans() {
		if human && p.Gestures.UndecidedSince(i+1) != hal.Never {
			return true
		}
	}
	return false
}

// holdDelays reports whether the hold that is complete at heldAt delays what the match has due. It must have
// begun during a verdict, or be that of a person who plays alone, and its progress must be showing by then.
func (p *play) holdDelays(due, heldAt time.Duration) bool {
	if due == hal.Never || heldAt == hal.Never {
		return false
	}
	began := heldAt - p.LongHold()
	isDeliberate := began < p.game.Verdict.Until || p.playsAlone()
	return isDeliberate && began+gesture.ProgressDelay <= due
}

// penaltyDue returns when a wrong ring is charged. Until then it may become a pause, which is free.
func (p *play) penaltyDue() time.Duration {
	rangAt := p.Gestures.UndecidedSince(p.game.Verdict.Seat)
	switch {
	case rangAt == hal.Never: // the bell is up again
		return p.Now
	case p.holdCompleteAt() <= rangAt+p.Wait(secondBellTime)+p.LongHold():
		return hal.Never
	}
	return rangAt + p.Wait(secondBellTime)
}

// canPause is false while a five decides a last chance. A pause would spoil that five or give time to think
// about it, and either would decide the game.
func (p *play) canPause() bool { return !p.game.Cards.LastChanceHasFive() }

// lacksScreen reports whether the game must stop because it cannot be seen. A game of computer players alone
// goes on while the pages are hidden, because its cards are still painted and nobody has to watch them.
func (p *play) lacksScreen() bool {
	return p.Sight.ScreenUnplugged || p.Sight.PagesHidden && !p.game.Lineup.Humans().Empty()
}

// pauseByHold takes back what the bells did as they went down: a wrong ring, and the booking of a free seat.
func (p *play) pauseByHold() {
	for i, booking := range p.bookings {
		if p.Gestures.UndecidedSince(i+1) != hal.Never {
			p.Plan.Restore(i+1, booking)
		}
	}
	if p.game.PenaltyPending() {
		p.Dealer.Apply(p.game, p.game.CancelPenalty(p.Now))
	}
	p.pause()
}

func (p *play) pause() {
	p.Dealer.Stop()
	if p.finishWanted {
		p.Go.Result(p.Dealer.Finish(), false)
	} else {
		p.Go.Pause(false)
	}
}
