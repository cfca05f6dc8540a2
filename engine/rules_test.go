package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/engine"
)

func TestExactlyFiveOfOneFruitIsRight(t *testing.T) {
	classic(t, "S2 L1/S2 L1/S1 L1").flips(1, 2, 3).ringsRight(2).drawPilesAre(1, 4, 1)
}

func TestASingleFiveCardIsRight(t *testing.T) {
	classic(t, "P5 L1/S2 L1/S1 L1").flips(1).ringsRight(3)
}

func TestFourAndSixAreNotFive(t *testing.T) {
	classic(t, "L2 B1/L2 B1/L2 B1 B1 B1").flips(1, 2).ringsWrong(3).flips(3).ringsWrong(1)
}

func TestAFiveCardBesideItsOwnFruitIsNotFive(t *testing.T) {
	classic(t, "P5 L1/P1 L1/S1 L1 L1").flips(1, 2).ringsWrong(3)
}

func TestFiveOfMixedFruitIsNotFive(t *testing.T) {
	classic(t, "S4 L1/P1 L1/S1 L1 L1").flips(1, 2).ringsWrong(3)
}

func TestOneFiveIsEnoughWhateverElseShows(t *testing.T) {
	classic(t, "S4 L1/S4 L1/B5 L1").flips(1, 2, 3).ringsRight(1)
}

func TestCoveringACardCanMakeFive(t *testing.T) {
	classic(t, "S3 S1 L2/S4 P2").flips(1, 2, 1).ringsRight(2).drawPilesAre(1, 4)
}

func TestCoveringACardCanBreakFive(t *testing.T) {
	classic(t, "S3 P1 L2/S2 P2").flips(1, 2, 1).ringsWrong(2)
}

func TestWonStacksGoUnderThePileOwnFirstThenClockwiseOldestFirst(t *testing.T) {
	g := classic(t, "P1 P2 B1 B1 B1 B1 B1 B1 B1/L1 L5 S4/S1 S2 B2 B2 B2 B2 B2 B2 B2")
	g.flips(1, 2, 3, 1, 2, 3).ringsRight(2)
	assert.Equal(t, "S4 L1 L5 S1 S2 P1 P2", g.shows(2, 7))
}

func TestPenaltiesComeOffTheTopAndGoUnderThePile(t *testing.T) {
	g := classic(t, "B1 L2 L3 L4 L4/P1/S1 S1")
	g.flips(1).ringsWrong(1).drawPilesAre(2, 2, 3)
	assert.Equal(t, "P1 L2", g.shows(2, 2))
}

func TestInClassicTheRingerFlipsNext(t *testing.T) {
	classic(t, "P5 L1/S2 L1/S1 L1").flips(1).ringsRight(3).turnIs(3)
}

func TestAWrongRingPaysEveryoneAndLeavesTheTurn(t *testing.T) {
	classic(t, "P1 L1/S2 L1/S1 L1/B1 B1 B1 B1").flips(1).ringsWrong(4).drawPilesAre(2, 3, 3, 1).turnIs(2)
}

func TestTooFewCardsPayClockwiseWhileTheyLast(t *testing.T) {
	classic(t, "P1 L1/S2 L1/S1 L1/B1").flips(1).ringsWrong(3).drawPilesAre(2, 2, 0, 2).putsOut(3)
}

func TestPayingYourLastCardPassesYourTurnOn(t *testing.T) {
	classic(t, "P1 L1/S2 L1/S1 L1").flips(1, 2, 3).ringsWrong(1).putsOut().turnIs(2)
}

func TestAWrongRingWithNothingToPayPutsYouOut(t *testing.T) {
	classic(t, "P1/S2 L1/S1 L1/B1").flips(1).ringsWrong(1).putsOut(1).drawPilesAre(0, 2, 2, 1)
}

func TestTheStackOfAPlayerWhoIsOutStillCounts(t *testing.T) {
	classic(t, "P3/P2 L1/S1 L1/B1").flips(1).ringsWrong(1).flips(2).ringsRight(3).drawPilesAre(0, 1, 4, 1)
}

func TestAPlayerWhoIsOutIsNotPaidAndCannotRing(t *testing.T) {
	g := classic(t, "P3/S2 L1 L1 L1/S1 L1/B1").flips(1).ringsWrong(1).ringsWrong(2).drawPilesAre(0, 2, 3, 2)
	assert.Empty(t, g.Ring(1))
}

func TestAPlayerWithoutADrawPileIsSkippedButMayRing(t *testing.T) {
	classic(t, "P1/S1 P4 L1/B1 B1 B1").flips(1, 2, 3, 2).ringsRight(1).turnIs(1)
}

func TestAPenaltyCardPutsASkippedPlayerBackButTheTurnDoesNotGoBack(t *testing.T) {
	classic(t, "P1/S1 S1 S1/B1 B1 B1 B1 B1").flips(1, 2, 3).turnIs(2).ringsWrong(3).flips(2, 3, 1)
}

func TestLosingYourStackWithNoDrawPilePutsYouOut(t *testing.T) {
	classic(t, "P1/P4 L1/B1 B1/S1").flips(1, 2).ringsRight(2).putsOut(1)
}

func TestTheOnlyPlayerLeftWins(t *testing.T) {
	classic(t, "P1/S1/P4 B1").flips(1, 2, 3).ringsRight(3).putsOut(1, 2).endsBy(engine.ByLastPlayer, 3)
}

// lastTwo has seats 2 and 3 left, with seat 2 to flip.
func lastTwo(t *testing.T, deal string, tweaks ...tweak) *game {
	t.Helper()
	g := classic(t, deal, tweaks...).flips(1, 2).ringsRight(2).putsOut(1)
	assert.False(t, g.Over(), "the ring that leaves two is not the last bell")
	return g
}

func TestTheLastBellEndsTheGameAndTheLargerPileWins(t *testing.T) {
	g := lastTwo(t, "P1/P4 B5 L1 L1/S1 S1")
	assert.True(t, g.LastBell())
	g.flips(2).ringsRight(3).drawPilesAre(0, 4, 3).putsOut().endsBy(engine.ByLastBell, 2)
}

func TestAWrongLastBellPaysNothingAndGivesAwayTheStacks(t *testing.T) {
	lastTwo(t, "P1/P4 B1/S1").flips(2, 3).ringsWrong(3).drawPilesAre(0, 4, 0).putsOut().endsBy(engine.ByLastBell, 2)
}

func TestEqualPilesShareTheWin(t *testing.T) {
	lastTwo(t, "P1/P4 B5/S1").flips(2).ringsRight(3).endsBy(engine.ByLastBell, 2, 3)
}

func TestWithAllCardsTheLastTwoPlayOn(t *testing.T) {
	g := lastTwo(t, "P1/P4 B5 B1/S1 S1", ending(engine.AllCards)).flips(2).ringsRight(3)
	g.flips(3).ringsWrong(2).drawPilesAre(0, 2, 3)
	assert.False(t, g.Over())
}

func TestAClassicGameForTwoPlaysForAllCards(t *testing.T) {
	assert.False(t, classic(t, "B5 L1/P1").flips(1).ringsRight(2).Over())
}

func TestTwoWhoAskForTheLastBellEndAtTheFirstRing(t *testing.T) {
	classic(t, "B5 L1/P1", ending(engine.LastBell)).flips(1).ringsRight(2).endsBy(engine.ByLastBell, 2)
}

func TestWhenNobodyCanFlipTheMostCardsWin(t *testing.T) {
	classic(t, "B1/P1 P1/L1").flips(1, 2, 3, 2).turnIs(0).lastChancePasses().endsBy(engine.ByNoFlips, 2)
}

func TestWhenNobodyCanFlipARightRingTakesAll(t *testing.T) {
	classic(t, "B1/P1/L5").flips(1, 2, 3).turnIs(0).ringsRight(2).endsBy(engine.ByLastPlayer, 2)
}

func TestAtTheTimeLimitStacksCountButNotThoseOfPlayersWhoAreOut(t *testing.T) {
	g := classic(t, "B1 B1 B1 B1/P1 P1 P1/L1 L1 L1/S1 S1").flips(1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 1)
	g.ringsWrong(1).putsOut(1)
	g.last = g.Finish(engine.ByTimeLimit)
	g.endsBy(engine.ByTimeLimit, 2, 3)
}

func TestAnAbandonedGameHasNoWinnerAndTakesNoFurtherAction(t *testing.T) {
	g := classic(t, "B5 B1/P1").flips(1)
	g.last = g.Finish(engine.ByAbandoning)
	g.endsBy(engine.ByAbandoning)
	for _, events := range [][]engine.Event{g.Flip(), g.Ring(2), g.Expire(), g.Finish(engine.ByTimeLimit), g.Finish(engine.ByAbandoning)} {
		assert.Empty(t, events)
	}
}

func TestInADuelTheTurnFollowsTheLastFlipperWhoeverRings(t *testing.T) {
	duel(t, "B5 L1/P1").flips(1).ringsRight(1).turnIs(2)
	duel(t, "B5 L1/P1").flips(1).ringsRight(2).turnIs(2)
	duel(t, "B4 L1/P1 P1").flips(1).ringsWrong(2).drawPilesAre(2, 1).turnIs(2)
}

func TestInADuelYourBellIsLockedUntilYourOpponentHasFlipped(t *testing.T) {
	g := duel(t, "B1 B1 L1/P1 S5 P1").flips(1).ringsWrong(2).flips(2)
	assert.True(t, g.Locked(2), "your own flip does not unlock it")
	assert.Empty(t, g.Ring(2))
	g.flips(1).ringsRight(2)
	assert.True(t, g.Locked(2), "a right ring locks it too")
	assert.False(t, g.Locked(1))
}

func TestALockedBellOpensWhenTheOpponentHasNoCardToFlip(t *testing.T) {
	g := duel(t, "B1 B5 B1 L1/P1", out(engine.NoCards)).flips(1, 2, 1).ringsRight(2).flips(2, 1, 2)
	g.ringsWrong(1).drawPilesAre(0, 2)
	assert.True(t, g.Locked(1))
	g.flips(2).ringsWrong(2).drawPilesAre(1, 0)
	assert.True(t, g.Locked(2))
	g.ringsWrong(1).drawPilesAre(0, 1)
	assert.False(t, g.Locked(2), "seat 1 cannot flip to open it")
}

func TestWhoeverMustFlipWithoutCardsIsOutAfterALastChance(t *testing.T) {
	duel(t, "B1/P1 P1").flips(1, 2).turnIs(1).lastChancePasses().putsOut(1).endsBy(engine.ByLastPlayer, 2)
}

func TestARightRingSavesYouInYourLastChance(t *testing.T) {
	assert.False(t, duel(t, "B1/B4 P1").flips(1, 2).ringsRight(1).turnIs(1).LastChance())
}

func TestACardPaidBySomeoneElseSavesYouInYourLastChance(t *testing.T) {
	duel(t, "B1/P1 P1").flips(1, 2).ringsWrong(2).flips(1)
}

func TestPayingYourLastCardOnTheOpponentsTurnIsNotFatal(t *testing.T) {
	duel(t, "S1 L1/S4 P1").flips(1).ringsWrong(1).drawPilesAre(0, 3).flips(2).ringsRight(1).flips(1)
}

func TestInADuelAWrongRingWithNothingToPayLoses(t *testing.T) {
	duel(t, "S1/S2 P1").flips(1).ringsWrong(1).putsOut(1).endsBy(engine.ByLastPlayer, 2)
}

func TestMustFlipAmongThreePassesTheTurnOn(t *testing.T) {
	g := classic(t, "B1/P1 P1/L1 L1", out(engine.MustFlip)).flips(1, 2, 3).lastChancePasses().putsOut(1).turnIs(2)
	assert.True(t, g.LastBell())
}

func TestUnderMustFlipYouStayInWithNoCardsAtAllUntilYourTurn(t *testing.T) {
	classic(t, "B1/B4 P1/L1 L1", out(engine.MustFlip)).flips(1, 2).ringsRight(2).putsOut().flips(2, 3).turnIs(1)
}
