// Package presence judges whether the players are still at the table, and whether somebody else is
// waiting for it.
package presence

import (
	"time"

	"halligalli/hal"
)

// These times are longer for slow hands.
const (
	// QuestionTime is how long a game asks "still there?" before it is abandoned.
	QuestionTime = 10 * time.Second
	// AnswerTime is how long after the first answer other bells count as answers too, and so are not wrong rings.
	AnswerTime = 1500 * time.Millisecond
	// ClaimDelay is how long the players must have been idle before a claim takes effect.
	ClaimDelay = 15 * time.Second
)

// A newcomer claims the table with claimRings rings, each within claimGap of the one before.
const (
	claimRings = 3
	claimGap   = 10 * time.Second
)

// Watch follows the presses. Its zero value is ready to use.
type Watch struct {
	lastPress time.Duration
	asking    bool
	// answeredAt is when the latest question got its first answer, or 0.
	answeredAt time.Duration

	newcomerRings    int
	lastNewcomerRing time.Duration
	// claimDue is when the newcomer gets the table. It is 0 if nobody has claimed it.
	claimDue time.Duration
}

// Touch records a sign of life from the players. It answers the question, and ends any claim.
func (w *Watch) Touch(now time.Duration) {
	if w.asking {
		w.answeredAt = now
	}
	*w = Watch{lastPress: now, answeredAt: w.answeredAt}
}

// LastPress returns the time of the latest Touch.
func (w *Watch) LastPress() time.Duration { return w.lastPress }

// NewcomerRang records a ring of a free bell, in a game whose players count as gone from goneAt on.
func (w *Watch) NewcomerRang(now, goneAt time.Duration) {
	if now > w.lastNewcomerRing+claimGap {
		w.newcomerRings = 0
	}
	w.newcomerRings++
	w.lastNewcomerRing = now
	if w.newcomerRings == claimRings && !w.Claimed() {
		w.claimDue = max(goneAt, now) + QuestionTime
	}
}

// Claimed reports whether a newcomer is waiting for the table.
func (w *Watch) Claimed() bool { return w.claimDue != 0 }

// ClaimDue returns when the newcomer gets the table unless a player presses a button, or hal.Never.
func (w *Watch) ClaimDue() time.Duration {
	if !w.Claimed() {
		return hal.Never
	}
	return w.claimDue
}

// SetAsking shows or hides the question "still there?".
func (w *Watch) SetAsking(asking bool) { w.asking = asking }

// Asking reports whether the question is showing.
func (w *Watch) Asking() bool { return w.asking }

// IsAnswer reports whether a ring at now is an answer to the question, if answers may be spread over answerTime.
func (w *Watch) IsAnswer(now, answerTime time.Duration) bool {
	return w.answeredAt != 0 && now < w.answeredAt+answerTime
}
