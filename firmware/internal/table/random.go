package table

import (
	"encoding/binary"
	"math/rand/v2"
	"time"
)

// Each use of chance has its own stream of a seed, so that none disturbs another.
// A computer player's is streamSeats plus its seat.
const (
	streamDeal = iota
	streamTies
	streamPace
	streamChance
	streamNextGame
	streamSeats
)

// stream is salted by the time already played, so that a resumed game does not repeat its draws.
func stream(seed uint64, use int, salt time.Duration) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[0:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(use))
	binary.LittleEndian.PutUint64(key[16:], uint64(salt))
	return rand.New(rand.NewChaCha8(key))
}

// draw picks a time from a turn's beginning to its automatic flip.
func (p Pace) draw(rng *rand.Rand) time.Duration {
	least, most := 1500*time.Millisecond, 2500*time.Millisecond
	switch p {
	case Relaxed:
		least, most = 2500*time.Millisecond, 4*time.Second
	case Fast:
		least, most = time.Second, 1500*time.Millisecond
	}
	return (least + time.Duration(rng.Int64N(int64(most-least)))).Truncate(time.Microsecond)
}
