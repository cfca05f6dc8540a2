package engine

import "slices"

// Event is one thing that an action did.
type Event struct {
	Kind Kind
	// Seat is who flipped, rang or went out, and Card is what was flipped.
	Seat int
	Card Card
	// Winners, rising, and Reason belong to Ended.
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
	// TookBack says that everybody has made a new draw pile of their own stack.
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
)

// Flip turns up the Next card. Like every action, it gives no events if the rules do not allow it now.
func (g *Game) Flip() []Event {
	card, seat := g.Next(), g.turn
	if card == (Card{}) {
		return nil
	}
	before, flipper := g.Tops(), g.hand(seat)
	flipper.Draw, flipper.Stack = flipper.Draw[1:], append(flipper.Stack, card)
	for other := range clockwise(1) {
		if other != seat {
			g.hand(other).Locked = false
		}
	}
	g.lastFlipper = seat
	g.endSittingOut(before)
	return g.settle([]Event{{Kind: Flipped, Seat: seat, Card: card}}, seat+1)
}

// Ring is a bell that counts, right or wrong. The caller has decided who was first.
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
	g.takeStacks(seat)
	g.endSittingOut(before)
	g.fiveWon = true
	switch {
	case g.LastBell():
		return g.end(events, ByLastBell)
	case g.rules.RingerFlips:
		return g.settle(events, seat)
	default:
		return g.settle(events, g.lastFlipper+1)
	}
}

func (g *Game) ringWrong(seat int) []Event {
	events := []Event{{Kind: RangWrong, Seat: seat}}
	ringer := g.hand(seat)
	if g.LastBell() {
		opponent := slices.DeleteFunc(g.players(), func(s int) bool { return s == seat })[0]
		g.takeStacks(opponent)
		return g.end(events, ByLastBell)
	}
	if len(ringer.Draw) == 0 && g.rules.Out == Never {
		g.SitOut(seat)
	} else if len(ringer.Draw) == 0 {
		events = g.putOut(events, seat)
	}
	for other := range clockwise(seat) {
		if payee := g.hand(other); other != seat && payee.In && len(ringer.Draw) > 0 {
			payee.Draw, ringer.Draw = append(payee.Draw, ringer.Draw[0]), ringer.Draw[1:]
		}
	}
	return g.settle(events, max(g.turn, 1))
}

// SitOut makes the seat sit out the next five.
func (g *Game) SitOut(seat int) { g.hand(seat).SitsOut = true }

// endSittingOut frees the bells if an action has taken away the five that the table showed before.
func (g *Game) endSittingOut(before Tops) {
	for i := range g.hands {
		if g.hands[i].SitsOut && g.rules.MayRing(before) && !g.rules.MayRing(g.Tops()) {
			g.hands[i].SitsOut = false
		}
	}
}

// Expire ends a last chance that nobody took.
func (g *Game) Expire() []Event {
	switch {
	case !g.LastChance():
		return nil
	case g.turn == 0 && g.rules.Out == Never && g.fiveWon:
		return g.takeBack()
	case g.turn == 0:
		return g.end(nil, ByNoFlips)
	default:
		return g.settle(g.putOut(nil, g.turn), g.turn)
	}
}

// takeBack keeps a game in which nobody goes out from ending for want of a card to flip.
func (g *Game) takeBack() []Event {
	before := g.Tops()
	for i := range g.hands {
		g.hands[i].Draw, g.hands[i].Stack = g.hands[i].Stack, nil
	}
	g.fiveWon = false
	g.endSittingOut(before)
	return g.settle([]Event{{Kind: TookBack}}, g.lastFlipper+1)
}

// TimeUp ends the game at its time limit.
func (g *Game) TimeUp() []Event { return g.end(nil, ByTimeLimit) }

// Abandon ends the game without a winner.
func (g *Game) Abandon() []Event { return g.end(nil, ByAbandoning) }

func (g *Game) takeStacks(seat int) {
	taker := g.hand(seat)
	for from := range clockwise(seat) {
		taker.Draw = append(taker.Draw, g.hand(from).Stack...)
		g.hand(from).Stack = nil
	}
}

func (g *Game) putOut(events []Event, seat int) []Event {
	g.hand(seat).In = false
	return append(events, Event{Kind: WentOut, Seat: seat})
}

// settle draws the consequences of an action and gives the turn to the first seat, from next on,
// that can take it.
func (g *Game) settle(events []Event, next int) []Event {
	skips, holders := g.rules.Out == NoCards || g.rules.Out == Never, 0
	for seat := range clockwise(1) {
		if draw, up := g.Count(seat); draw+up > 0 {
			holders++
		} else if g.In(seat) && g.rules.Out == NoCards {
			events = g.putOut(events, seat)
		}
	}
	players := g.players()
	if len(players) == 1 {
		return g.end(events, ByLastPlayer)
	}
	if holders == 1 && g.rules.Out == Never {
		return g.end(events, ByAllCards)
	}
	if g.rules.BellLock && skips {
		for i, seat := range players {
			if opponent := g.hand(players[1-i]); len(opponent.Draw) == 0 {
				g.hand(seat).Locked = false
			}
		}
	}
	g.turn = 0
	for seat := range clockwise(next) {
		if g.In(seat) && (!skips || len(g.hand(seat).Draw) > 0) {
			g.turn = seat
			break
		}
	}
	return events
}

// end stops the game. Of the players still in, those with the most cards win.
func (g *Game) end(events []Event, reason Reason) []Event {
	if g.over {
		return nil
	}
	g.over, g.turn = true, 0
	winners, most := []int{}, 0
	for _, seat := range g.players() {
		draw, up := g.Count(seat)
		if draw+up > most {
			winners, most = winners[:0], draw+up
		}
		if draw+up == most && reason != ByAbandoning {
			winners = append(winners, seat)
		}
	}
	return append(events, Event{Kind: Ended, Winners: winners, Reason: reason})
}
