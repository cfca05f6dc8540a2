package engine

import "slices"

// Event is one thing that an action did.
type Event struct {
	Kind Kind
	// Seat is who flipped, rang or went out. Card is the card that was flipped.
	Seat int
	Card Card
	// Winners, in ascending order, and Reason are set for Ended.
	Winners []int
	Reason  Reason
}

// Kind tells events apart.
type Kind uint8

// The kinds of Event.
const (
	Flipped Kind = iota
	RangRight
	RangWrong
	WentOut
	Ended
	// TookBack means that every player has turned their own stack into a new draw pile.
	TookBack
)

// Reason is why a game ended.
type Reason string

// The reasons for an end.
const (
	ByLastPlayer Reason = "last-player"
	ByLastBell   Reason = "last-bell"
	ByNoFlips    Reason = "no-flips"
	ByTimeLimit  Reason = "time-limit"
	ByAbandoning Reason = "abandoned"
	ByAllCards   Reason = "all-cards"
	// ByChoice means that the players finished early. BySprint means that a sprint had all its fives.
	ByChoice Reason = "counted"
	BySprint Reason = "sprint"
)

// Flip turns up the Next card. Like every action, it returns no events if the rules do not allow it now.
func (g *Game) Flip() []Event {
	card, seat := g.Next(), g.turn
	if card == (Card{}) {
		return nil
	}
	before, flipper := g.Tops(), g.hand(seat)
	flipper.Draw = flipper.Draw[1:]
	flipper.Stack = append(flipper.Stack, card)
	for other := range clockwise(1) {
		if other != seat {
			g.hand(other).Locked = false
		}
	}
	g.lastFlipper = seat
	g.endSittingOut(before)
	return g.advance([]Event{{Kind: Flipped, Seat: seat, Card: card}}, seat+1)
}

// Ring applies a right or wrong ring. The caller has already decided who rang first.
func (g *Game) Ring(seat int) []Event {
	if g.over || !g.In(seat) || g.Locked(seat) {
		return nil
	}
	g.hand(seat).Locked = g.rules.BellLock
	if g.rules.MayRing(g.Tops()) {
		return g.ringRight(seat)
	}
	return g.ringWrong(seat)
}

func (g *Game) ringRight(seat int) []Event {
	events := []Event{{Kind: RangRight, Seat: seat}}
	before := g.Tops()
	if g.rules.Sprint {
		g.returnStacks()
	} else {
		g.takeStacks(seat)
	}
	g.endSittingOut(before)
	g.fiveWon = true
	switch {
	case g.LastBell():
		return g.end(events, ByLastBell)
	case g.rules.RingerFlips && !g.rules.Sprint:
		return g.advance(events, seat)
	default:
		return g.advance(events, g.lastFlipper+1)
	}
}

func (g *Game) ringWrong(seat int) []Event {
	events := []Event{{Kind: RangWrong, Seat: seat}}
	ringer := g.hand(seat)
	paysToBell := g.rules.Goal.edition().paysToBell
	canPay := len(ringer.Draw) > 0 || paysToBell && len(ringer.Stack) > 0
	switch {
	case g.rules.Sprint:
	case g.LastBell():
		opponent := slices.DeleteFunc(g.players(), func(s int) bool { return s == seat })[0]
		g.takeStacks(opponent)
		return g.end(events, ByLastBell)
	case !canPay && g.rules.Out == Never:
		g.SitOut(seat)
	case !canPay:
		events = g.putOut(events, seat)
	case paysToBell:
		g.payToBell(ringer)
	default:
		g.payOthers(seat)
	}
	return g.advance(events, max(g.turn, 1))
}

// payOthers gives a card to each other player, clockwise, for as long as the draw pile lasts.
func (g *Game) payOthers(seat int) {
	ringer := g.hand(seat)
	for other := range clockwise(seat) {
		payee := g.hand(other)
		if other != seat && payee.In && len(ringer.Draw) > 0 {
			payee.Draw = append(payee.Draw, ringer.Draw[0])
			ringer.Draw = ringer.Draw[1:]
		}
	}
}

// payToBell puts the ringer's stack under the bell, or the top card of their draw pile if they have no stack.
func (g *Game) payToBell(ringer *hand) {
	if len(ringer.Stack) > 0 {
		g.underBell = append(g.underBell, ringer.Stack...)
		ringer.Stack = nil
	} else {
		g.underBell = append(g.underBell, ringer.Draw[0])
		ringer.Draw = ringer.Draw[1:]
	}
}

// SitOut makes the seat sit out the next five.
func (g *Game) SitOut(seat int) { g.hand(seat).SitsOut = true }

// endSittingOut frees all bells that sit out, if the five among the cards before is now gone.
func (g *Game) endSittingOut(before Tops) {
	for i := range g.hands {
		if g.hands[i].SitsOut && g.rules.MayRing(before) && !g.rules.MayRing(g.Tops()) {
			g.hands[i].SitsOut = false
		}
	}
}

// Expire ends a LastChance in which nobody rang.
func (g *Game) Expire() []Event {
	switch {
	case !g.LastChance():
		return nil
	case g.turn == 0 && g.rules.Out == Never && (g.fiveWon || g.rules.Sprint):
		return g.takeBack()
	case g.turn == 0:
		return g.end(nil, ByNoFlips)
	default:
		return g.advance(g.putOut(nil, g.turn), g.turn)
	}
}

// takeBack turns each stack into a new draw pile. It keeps a game in which nobody goes out from ending only
// because no card is left to flip.
func (g *Game) takeBack() []Event {
	before := g.Tops()
	g.returnStacks()
	g.fiveWon = false
	g.endSittingOut(before)
	return g.advance([]Event{{Kind: TookBack}}, g.lastFlipper+1)
}

// returnStacks puts each stack under its own draw pile.
func (g *Game) returnStacks() {
	for i := range g.hands {
		hand := &g.hands[i]
		hand.Draw = append(hand.Draw, hand.Stack...)
		hand.Stack = nil
	}
}

// Finish ends the game now, for that reason. Unless that is ByAbandoning, whoever has the most cards wins.
func (g *Game) Finish(reason Reason) []Event { return g.end(nil, reason) }

func (g *Game) takeStacks(seat int) {
	taker := g.hand(seat)
	for from := range clockwise(seat) {
		taker.Draw = append(taker.Draw, g.hand(from).Stack...)
		g.hand(from).Stack = nil
	}
	taker.Draw = append(taker.Draw, g.underBell...)
	g.underBell = nil
}

func (g *Game) putOut(events []Event, seat int) []Event {
	g.hand(seat).In = false
	return append(events, Event{Kind: WentOut, Seat: seat})
}

// advance applies the consequences of an action: it puts players out, ends the game if it is decided, and
// otherwise passes the turn to the first seat from next on that can take it.
func (g *Game) advance(events []Event, next int) []Event {
	seatsWithCards := 0
	for seat := range clockwise(1) {
		if g.cardsOf(seat) > 0 {
			seatsWithCards++
		} else if g.In(seat) && g.rules.Out == NoCards {
			events = g.putOut(events, seat)
		}
	}
	players := g.players()
	if len(players) == 1 && !g.rules.Sprint {
		return g.end(events, ByLastPlayer)
	}
	if seatsWithCards == 1 && g.rules.Out == Never && !g.rules.Sprint {
		return g.end(events, ByAllCards)
	}
	skipsEmptyPiles := g.rules.Out == NoCards || g.rules.Out == Never
	if g.rules.BellLock && skipsEmptyPiles {
		// An opponent who is skipped would never unlock the bell.
		for i, seat := range players {
			opponent := g.hand(players[1-i])
			if len(opponent.Draw) == 0 {
				g.hand(seat).Locked = false
			}
		}
	}
	g.turn = 0
	for seat := range clockwise(next) {
		if g.In(seat) && (!skipsEmptyPiles || len(g.hand(seat).Draw) > 0) {
			g.turn = seat
			break
		}
	}
	return events
}

// end stops the game. Of the players still in, those with the most cards win. Nobody wins a sprint.
func (g *Game) end(events []Event, reason Reason) []Event {
	if g.over {
		return nil
	}
	g.over, g.turn = true, 0
	winners, most := []int{}, 0
	for _, seat := range g.players() {
		cards := g.cardsOf(seat)
		if cards > most {
			winners, most = winners[:0], cards
		}
		if cards == most && reason != ByAbandoning && !g.rules.Sprint {
			winners = append(winners, seat)
		}
	}
	return append(events, Event{Kind: Ended, Winners: winners, Reason: reason})
}
