package soak

import (
	"slices"
	"time"

	"halligalli/firmware/internal/game/options"
	"halligalli/hal"
)

var paces = map[options.Pace][2]time.Duration{
	"slow": {4000 * ms, 6000 * ms}, "relaxed": {2500 * ms, 4000 * ms}, "normal": {1500 * ms, 2500 * ms}, "fast": {1000 * ms, 1500 * ms},
}

// sprintPaces has the pace of a sprint for each chosen one.
var sprintPaces = map[options.Pace]options.Pace{"slow": "slow", "relaxed": "normal", "normal": "fast", "fast": "fast"}

func (j *judge) isSlow() bool { return j.settings.Options.Pace == "slow" }

// stretched is a time that the slow pace doubles.
func (j *judge) stretched(usual time.Duration) time.Duration {
	if j.isSlow() {
		return 2 * usual
	}
	return usual
}

// patience is how long the table waits for somebody who flips by button.
func (j *judge) patience() time.Duration {
	if j.isSlow() {
		return paces["slow"][1]
	}
	return 8 * time.Second
}

func (j *judge) beginTurn(at, gap time.Duration) {
	j.turnBegan, j.flipsFrom, j.asked, j.cardOnWay = at, at+gap, hal.Never, nil
}

func (j *judge) beginPause(at time.Duration) {
	j.stallsUnseen = j.stallsUnseen || j.cardOnWay == nil && at >= min(j.asked, j.turnBegan+j.patience())
	j.pauseEnds = at + pause
	j.beginTurn(j.pauseEnds, 0)
}

func (j *judge) loseSight(at time.Duration) {
	j.tally.count("card lost")
	if at >= j.pauseEnds {
		j.won = &race{winner: moment{at: at}}
	}
	j.beginPause(at)
	j.screenFailed = true
	if at <= j.penalty.applied && j.penalty.tableCounts != 0 {
		j.scheduleChangedTable()
	}
}

// flipDue is the earliest and the latest time at which the turn's card is flipped.
func (j *judge) flipDue() (from, to time.Duration) {
	if j.sprint != nil {
		pace := paces[sprintPaces[j.settings.Options.Pace]]
		return j.turnBegan + pace[0], j.flipsFrom + pace[1]
	}
	from, to = paces[j.settings.Options.Pace][0], paces[j.settings.Options.Pace][1]
	switch leads := j.limit > 0 && j.leads(j.turn); {
	case !j.human(j.turn):
		from, to = time.Second, 10*time.Second // It does not flip while it means to ring.
	case leads && (j.stalled[j.turn] >= 10*time.Second || j.stallsUnseen):
		to = j.patience() // A stall of the process can make a flip look as late.
	case j.settings.ButtonFlips && !leads:
		return j.asked, j.asked
	case j.settings.ButtonFlips || j.usesButton[j.turn] || j.settings.Options.OwnPace == "true":
		from, to = j.patience(), j.patience()
	case j.mayUseButton[j.turn]:
		to = j.patience()
	}
	return min(j.asked, j.turnBegan+from), min(j.asked, j.flipsFrom+to)
}

func (j *judge) flipPress(m moment) {
	if m.seat != j.turn || m.at < j.flipsFrom || m.at <= j.penalty.applied || j.lastChance() || j.cardOnWay != nil {
		return
	}
	if from, _ := j.flipDue(); m.at < from {
		j.usesButton[m.seat] = true
	}
	j.mayUseButton[m.seat] = true
	flipsAt := m.at
	if j.isSlow() && !j.bare() {
		flipsAt = max(flipsAt, j.turnBegan+paces["slow"][0])
		j.tally.count("flip button at the slow pace")
	}
	j.asked = min(j.asked, flipsAt)
}

// checkGoesOn requires that a card that is due goes to the painter at the next step.
func (j *judge) checkGoesOn(now time.Duration) {
	if j.cardOnWay != nil || j.lastChance() {
		return
	}
	_, due := j.flipDue()
	due = j.afterHold(max(due, j.penalty.applied))
	if due < now-unsettled-100*ms {
		loopStalled := slices.ContainsFunc(j.gaps, func(g gap) bool {
			return g.from <= due+j.settings.Margin+unsettled && now <= g.to
		})
		must(loopStalled, "at %v seat %d has still not flipped, which was due at %v", now, j.turn, due)
	}
}

func (j *judge) sendCard(m moment) {
	if m.at < j.pauseEnds {
		// What withdraws it had not taken effect, since some contact was still bouncing.
		must(m.at < j.pauseEnds-pause+unsettled, "a card went out in a pause, at %v", m.at)
		return
	}
	must(j.cardOnWay == nil && !j.lastChance(), "a card too many went out at %v", m.at)
	due, _ := j.flipDue()
	must(due <= m.at, "a card went out at %v, before %v", m.at, due)
	must(m.card.seat == j.turn && m.card.face == j.places[j.turn].draw[0], "the painter got %s for seat %d at %v: %v", m.card.face, m.card.seat, m.at, j.game)
	if j.limit > 0 && j.leads(j.turn) {
		j.stalled[j.turn] += max(m.at-j.turnBegan-paces[j.settings.Options.Pace][1], 0)
	}
	longestLearned := 1500 * ms
	if j.isSlow() {
		longestLearned = 5000 * ms
	}
	j.cardOnWay, j.headStarts = m.card, m.card.headStarts
	for _, seat := range j.playing() {
		shown, fixed := j.headStarts[seat], time.Duration(j.settings.Options.HeadStarts[seat-1])
		switch {
		case j.sprint != nil:
			must(shown == 0, "seat %d of a sprint has a head start of %v", seat, shown)
		case fixed != 0:
			must(shown == max(fixed, 0), "seat %d has a head start of %v, not %v", seat, shown, fixed)
		default:
			must(shown == 0 || j.evenOdds && shown > 0 && shown <= longestLearned, "seat %d has a head start of %v", seat, shown)
		}
	}
}

func (j *judge) finishCard(m moment) {
	switch {
	case m.card != j.cardOnWay:
		j.tally.count("card withdrawn")
		return
	case !m.card.arrives():
		j.loseSight(m.at)
		return
	}
	j.tally.count("card")
	before := j.fives()
	j.expect("flip", m.at)
	for _, five := range j.fives() {
		if !slices.Contains(before, five) {
			j.fiveSince[five] = m.at
		}
	}
	if len(before) > 0 && !j.five() {
		j.graceEnds = m.at + j.grace
	}
	j.rangWrong = [7]bool{}
	j.screenFailed = false
	j.penalty = penalty{}
	j.beginTurn(m.at, flipGap)
	j.expectConsequences(m.at)
}
