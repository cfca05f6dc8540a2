// Package chance turns one seed into independent random streams, so that no use of chance disturbs
// another. Which numbers a stream gives is a promise: a seed always gives the same game.
package chance

import (
	"encoding/binary"
	"math/rand/v2"
	"time"
)

// Use names a stream of a seed.
type Use int

// The uses. A computer player's stream is Computers plus its seat.
const (
	Deal Use = iota
	Ties
	Pace
	DemoAndQuiz
	NextGame
	Computers
	Dial Use = -1
)

// Stream returns the seed's stream for one use. It also depends on the time already played, so that a resumed
// game does not repeat its draws.
func Stream(seed uint64, use Use, played time.Duration) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[0:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(use))
	binary.LittleEndian.PutUint64(key[16:], uint64(played))
	return rand.New(rand.NewChaCha8(key))
}
