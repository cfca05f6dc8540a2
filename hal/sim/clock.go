package sim

import (
	"sync/atomic"
	"time"

	"halligalli/hal"
)

// NewClock runs in real time from zero. Inside testing/synctest it follows the bubble's time.
func NewClock() hal.Clock { return realClock{time.Now()} }

type realClock struct{ zero time.Time }

func (c realClock) Now() time.Duration  { return time.Since(c.zero) }
func (realClock) Sleep(d time.Duration) { time.Sleep(d) }

// VirtualClock stands still until someone sleeps on it. The zero value is ready, at time zero.
// On this clock Buttons.Wait moves time on instead of blocking.
type VirtualClock struct{ now atomic.Int64 }

// Now is the sum of all sleeps.
func (c *VirtualClock) Now() time.Duration { return time.Duration(c.now.Load()) }

// Sleep moves the clock on, never back, and returns at once.
func (c *VirtualClock) Sleep(d time.Duration) { c.now.Add(int64(max(d, 0))) }
