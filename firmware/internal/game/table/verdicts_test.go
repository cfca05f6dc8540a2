package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/views"
	"halligalli/hal"
	"halligalli/sounds"
)

// five gives seat 1 a five to flip, and none gives it a four. Flipped at 1 s, either counts at 1.032 s.
const (
	five = "S5 L1 L1/P1 L1 L1/P1 L1 L1"
	none = "S4 L1 L1/P1 L1 L1/P1 L1 L1 L1 L1"
)

func TestTheFirstHandWinsAndTheOthersLearnByHowMuch(t *testing.T) {
	r := deal(t, five).plays("1s flip1, 1.5s bell3, 1.500101s bell1, 2.9s bell2").logs(
		"flip t_us=1032000 seat=1 card=S5 draw=2,3,3 up=1,0,0 turn=2",
		"ring t_us=1500000 seat=3 verdict=right reaction_us=468000 tie=<nil> draw=2,3,4 up=0,0,0 turn=3",
		"ring seat=1 verdict=late behind_us=101 tie=<nil>",
		"ring seat=2 verdict=late behind_us=1400000",
	)
	verdict := r.view().Verdict
	assert.Equal(t, [6]int{0, 0, 1}, verdict.Moved)
	assert.Equal(t, viewdata.Bell{Rang: true, After: 468*ms + 101*us, Behind: 101 * us}, verdict.Bells[0])
	assert.Equal(t, 3*s, verdict.Shown.To)
}

func TestAWornSwitchThatClosedFirstBeatsACleanOne(t *testing.T) {
	r := deal(t, five).press("bell3", 2*s, 200*us).press("bell3", 2*s+3*ms, 200*us).press("bell3", 2*s+6*ms, 50*ms)
	r.plays("1s flip1, 2.0004s bell1").logs("flip", "ring seat=3 verdict=right t_us=2000000", "ring seat=1 behind_us=400")
}

func TestADeadHeatIsDrawnAndFavoursNeitherSeatNorStamp(t *testing.T) {
	wins := map[int]int{}
	for n := range 600 {
		r := deal(t, five, seed(n)).plays("1s flip1, 2s bell1, 2.00005s bell2, 2.0001s bell3")
		verdict := r.view().Verdict
		wins[verdict.Seat]++
		assert.True(t, verdict.DeadHeat)
		r.logs("flip", "ring verdict=right tie=true", "ring verdict=late tie=true", "ring verdict=late tie=true")
	}
	for seat := 1; seat <= 3; seat++ {
		assert.InDelta(t, 200, wins[seat], 40, "seat %d", seat)
	}
}

func TestOfTwoWrongBellsOnlyTheFirstPays(t *testing.T) {
	deal(t, none).plays("1s flip1, 2s bell3, 2.001s bell2").logs(
		"flip", "ring seat=3 verdict=wrong draw=3,4,3", "ring seat=2 verdict=late behind_us=1000 draw=3,4,3")
}

func TestACardCountsOnlyOnceItIsSurelyOnTheGlass(t *testing.T) {
	const fiveNext = "S4 L1/S1 L1/P1 L1 L1"
	deal(t, fiveNext).plays("1s flip1, 2s flip2, 2.031999s bell3").logs("flip", "ring verdict=wrong up=1,0,0 turn=2")
	deal(t, fiveNext).plays("1s flip1, 2s flip2, 2.032s bell3").logs("flip", "flip", "ring verdict=right reaction_us=0")
}

func TestARightRingWithdrawsTheCardThatWouldCoverTheFive(t *testing.T) {
	r := deal(t, "S5 L1/S1 L1/P1 L1").press("flip2", 2*s, 40*ms).press("bell3", 2020*ms, 40*ms).plays("1s flip1").until(2010 * ms)
	assert.Equal(t, "S1", r.view().Game.Incoming.String())
	r.wait(s).logs("flip", "ring verdict=right draw=1,2,3 up=0,0,0")
	assert.Zero(t, r.view().Game.Incoming)
}

func TestAReactionCountsFromWhenTheFiveBeganNotFromTheLatestCard(t *testing.T) {
	deal(t, five).plays("1s flip1, 2s flip2, 2.532s bell3").logs("flip", "flip", "ring reaction_us=1500000")
}

func TestAHandAlreadyMovingWhenTheFiveIsCoveredPaysNothingInClassic(t *testing.T) {
	const covered = "S5 L1 L1/S1 L1/P1 L1 L1"
	deal(t, covered).plays("1s flip1, 2s flip2, 2.231999s bell3").logs("flip", "flip", "ring verdict=void")
	deal(t, covered).plays("1s flip1, 2s flip2, 2.232s bell3").logs("flip", "flip", "ring verdict=wrong")
}

func TestInADuelAQuickCoverBaits(t *testing.T) {
	deal(t, "S5 L1 L1/S1 L1", duelRules).plays("1s flip1, 2s flip2, 2.04s bell1").logs("flip", "flip", "ring verdict=wrong")
}

func TestALockedBellTakesNoPartInTheRace(t *testing.T) {
	r := deal(t, "P1 L1 L1/S1 S5 L1", duelRules).plays("1s flip1, 2s bell1")
	assert.True(t, r.view().Seats[0].Locked)
	r.plays("2.5s bell1").logs("flip", "ring verdict=wrong", "ring verdict=locked")

	deal(t, "P1 L1 S5/B1 L1", duelRules).plays("1s flip1, 2s flip2, 3s bell1, 5s flip1, 6s bell1, 6.00005s bell2").logs(
		"flip", "flip", "ring verdict=wrong", "flip card=S5", "ring seat=1 verdict=locked", "ring seat=2 verdict=right tie=<nil>")
}

func TestDrummingPaysOnceACardAndHoldsNothingUp(t *testing.T) {
	deal(t, none).plays("0.6s bell3, 1s flip1, 2s bell3, 3.4s bell3, 3.6s bell3, 3.61s flip2, 4s bell3").logs(
		"ring verdict=void", "flip", "ring verdict=wrong", "ring verdict=late", "ring verdict=void", "flip", "ring verdict=wrong")
}

func TestBellsOfEmptySeatsAndOfPlayersWhoAreOutGiveNoEvents(t *testing.T) {
	r := deal(t, "S1/S4 L1/P1 L1/P1").plays("1s flip1, 2s bell1, 4s flip2, 5s bell1, 5.1s bell6")
	r.logs("flip", "ring verdict=wrong", "out seat=1 t_us=2000000", "flip")
	assert.True(t, r.view().Seats[0].Out)
}

func TestAfterTheLastBellTheScreenStillSaysWhoWasLate(t *testing.T) {
	r := deal(t, "S1/S4 B5 L1/P1 L1").plays("1s flip1, 2s flip2, 3s bell2, 5s flip2").forget()
	assert.True(t, r.view().Game.LastBell)
	r.plays("6s bell3, 6.003s bell2").logs("ring verdict=right", "end t_us=6000000 reason=last-bell winners=2,3 turn=0")
	assert.Equal(t, 3*ms, r.view().Verdict.Bells[1].Behind)
	r.wait(2 * s).logs("mode mode=result t_us=7500000")
}

func TestEdgesOfDifferentLinesMayArriveOutOfOrder(t *testing.T) {
	r := deal(t, five).plays("1s flip1").until(2 * s).forget()
	r.Edge(2001*ms, hal.Edge{At: 2*s + 300*us, Button: hal.Bell(1), Closed: true})
	r.step(2001 * ms)
	r.Edge(2005*ms, hal.Edge{At: 2 * s, Button: hal.Bell(2), Closed: true})
	r.step(2005 * ms)
	assert.Zero(t, r.Out.Overdue)
	r.wait(s).logs("ring seat=2 verdict=right", "ring seat=1 behind_us=300")
}

func TestAnEdgeOlderThanTheMarginIsCountedAndMovedUp(t *testing.T) {
	r := deal(t, five).plays("1s flip1").until(2 * s).forget()
	r.Edge(2001*ms, hal.Edge{At: 1900 * ms, Button: hal.Bell(2), Closed: true})
	r.step(2001 * ms)
	assert.Equal(t, 1, r.Out.Overdue)
	r.wait(s).logs("ring verdict=right t_us=1995000")
}

func TestAStalledProcessReordersNothing(t *testing.T) {
	r := deal(t, five).plays("1s flip1").forget().press("bell2", 2*s, 40*ms).press("bell1", 2*s+200*us, 40*ms)
	r.step(3 * s)
	r.logs("ring seat=2 verdict=right", "ring seat=1 behind_us=200")
}

func TestTheBellSoundsSevenMillisecondsAfterItsEdge(t *testing.T) {
	r := deal(t, five).plays("1s flip1").forget().press("bell2", 2*s, 40*ms)
	r.await("ring verdict=right")
	assert.Equal(t, 2007*ms, r.Now)
	assert.Equal(t, []sounds.Cue{sounds.Bell}, r.cues)
}

func TestNoSoundOrLampGivesAFiveAway(t *testing.T) {
	with, without := deal(t, five).plays("1s flip1"), deal(t, none).plays("1s flip1")
	assert.Equal(t, []sounds.Cue{sounds.Flip}, with.cues)
	assert.Equal(t, without.cues, with.cues)
	assert.Equal(t, without.Table.Frame().Lamps, with.Table.Frame().Lamps)
}

func TestLampsShowTheTurnAndFlashForTheWinner(t *testing.T) {
	r := deal(t, five).plays("1s flip1")
	assert.Equal(t, [6]views.Lamp{1: views.Lit}, r.Table.Frame().Lamps)
	assert.Equal(t, [6]views.Lamp{2: views.Flashing}, r.plays("2s bell3").Table.Frame().Lamps)
	assert.Equal(t, [6]views.Lamp{2: views.Lit}, r.wait(2*s).Table.Frame().Lamps)
}

func TestAStuckBellIsReportedAndTheOthersPlayOn(t *testing.T) {
	r := deal(t, five).press("bell2", 600*ms, 20*s).plays("12s flip1, 13s bell3")
	assert.EqualValues(t, "stuck", r.view().Seats[1].Fault)
	r.until(21*s).logs("ring verdict=void", "button name=bell2 state=stuck t_us=10600000", "flip",
		"ring seat=3 verdict=right", "button name=bell2 state=ok")
}

func TestALineThatChattersForEverIsReportedAndTheOthersPlayOn(t *testing.T) {
	r := deal(t, five)
	for at := 600 * ms; at < 4*s; at += 2 * ms {
		r.press("bell2", at, 10*us)
	}
	r.plays("2s flip1, 3s bell3").logs("button name=bell2 state=noisy", "flip", "ring seat=3 verdict=right")
}

func TestAPlayerWhomARacePutsOutStillLearnsByHowMuch(t *testing.T) {
	r := deal(t, "S5/P1 L1/P1 L1").plays("1s flip1, 1.5s bell2, 1.5003s bell1").logs("flip", "ring seat=2", "out seat=1")
	assert.Equal(t, 300*us, r.view().Verdict.Bells[0].Behind)
}
