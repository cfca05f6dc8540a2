package awards

import (
	"cmp"
	"time"

	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/match"
	"halligalli/firmware/internal/game/seating"
)

// Begin starts to follow a game that has just been dealt.
func Begin(game *match.Game) {
	game.Feats = saved.Feats{Whole: true}
	for i := range game.Feats.Seats {
		cards := game.CardsOf(i + 1)
		game.Feats.Seats[i] = saved.SeatFeats{Dealt: cards, Fewest: cards}
	}
}

// Follow brings the game's Feats up to date. Call it with the outcome of every action.
func Follow(game *match.Game, outcome match.Outcome) {
	if !game.Feats.Whole {
		return
	}
	countFlip(game, outcome.Events)
	if game.Verdict.Right {
		if outcome.Decided {
			countFive(game)
		}
		countBells(game)
	}
	for i := range game.Feats.Seats {
		seat := &game.Feats.Seats[i]
		cards := game.CardsOf(i + 1)
		seat.Fewest = min(seat.Fewest, cards)
		if 2*seat.Fewest <= seat.Dealt {
			seat.Comeback = max(seat.Comeback, cards-seat.Fewest)
		}
	}
}

func countFlip(game *match.Game, events []event.Event) {
	wasShowing := game.Feats.Showing
	game.Feats.Showing = game.Cards.Rules().MayRing(game.Cards.Tops())
	if game.Feats.Showing && !wasShowing && len(events) > 0 && events[0].Event == event.Flip {
		game.Feats.Seats[events[0].Seat-1].Made++
	}
}

func countFive(game *match.Game) {
	feats, winner := &game.Feats, game.Verdict.Seat
	if feats.Latest != winner {
		feats.Run = 0
	}
	feats.Run++
	feats.First = cmp.Or(feats.First, winner)
	feats.Latest = winner
	feats.Counted = seating.Set{}

	leads := true
	for _, other := range game.Lineup.Seats() {
		leads = leads && (other == winner || game.CardsOf(other) < game.CardsOf(winner))
	}
	seat := &feats.Seats[winner-1]
	seat.Run = max(seat.Run, feats.Run)
	seat.Haul = max(seat.Haul, game.Verdict.Moved[winner-1])
	seat.Led = seat.Led || leads
}

// countBells counts each ring at the latest five once. Late rings keep coming while its verdict shows.
func countBells(game *match.Game) {
	feats, verdict := &game.Feats, &game.Verdict
	for i, bell := range verdict.Bells {
		if !bell.Rang || feats.Counted[i] {
			continue
		}
		feats.Counted[i] = true
		feats.Seats[i].Spotted++
		// Outside a dead heat, a bell that is not behind was not in the race. It rang at a five that a pause had spoiled.
		if i+1 != verdict.Seat && (bell.Behind > 0 || verdict.DeadHeat) {
			keepShorter(&feats.QuickestLoss, bell.After)
			keepShorter(&feats.Seats[i].Miss, bell.Behind)
			keepShorter(&feats.Seats[verdict.Seat-1].Lead, bell.Behind)
		}
	}
}

// keepShorter lowers best to margin. A margin of 0 is stored as a nanosecond, because a best of 0 means that there is none.
func keepShorter(best *time.Duration, margin time.Duration) {
	margin = max(margin, 1)
	*best = min(cmp.Or(*best, margin), margin)
}
