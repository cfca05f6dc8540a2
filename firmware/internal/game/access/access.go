// Package access guards the two ways to control a table: the service menu and the host's page.
package access

import (
	"cmp"
	"math/rand/v2"
	"time"

	"halligalli/display/viewdata"
)

// TryInterval is how often the lock takes a code, after freeTries wrong ones.
const TryInterval = 5 * time.Minute

const (
	freeTries = 3
	// usualDigits is the length of code that a lock without a code asks for.
	usualDigits = 6
)

// Lock checks the service code, and slows down guessing.
type Lock struct {
	code   string
	random *rand.Rand
	// suspiciousUntil is when all wrong codes are forgotten. Each wrong code adds a TryInterval.
	suspiciousUntil time.Duration
}

// NewLock makes a lock for that code. A lock with an empty code never opens.
func NewLock(code string, random *rand.Rand) *Lock { return &Lock{code: code, random: random} }

// SetCode replaces the code. A new code also ends the wait after wrong ones.
func (l *Lock) SetCode(code string) {
	if code != l.code {
		l.code = code
		l.suspiciousUntil = 0
	}
}

// Digits returns how many digits to ask for.
func (l *Lock) Digits() int { return cmp.Or(len(l.code), usualDigits) }

// Spin returns the digit at which the dial starts. It is random, so that no rhythm of presses does better
// than guessing.
func (l *Lock) Spin() int { return l.random.IntN(10) }

// BarredUntil returns when the lock takes the next code. That is usually in the past.
func (l *Lock) BarredUntil() time.Duration { return l.suspiciousUntil - (freeTries-1)*TryInterval }

// Try reports whether a code of Digits digits is right.
func (l *Lock) Try(code string, now time.Duration) bool {
	if code == l.code {
		l.suspiciousUntil = 0
		return true
	}
	l.suspiciousUntil = max(l.suspiciousUntil, now) + TryInterval
	return false
}

// HostPage is what the table knows about the host's page.
type HostPage struct {
	On bool
	// Invitations has a QR code for each address of the page, best first. It is empty without a network.
	Invitations []viewdata.Invitation
	// Paired is true once any phone has used the key, in this run or an earlier one. From then on the
	// table shows the key only to somebody who has the service code or a paired phone.
	Paired bool
}
