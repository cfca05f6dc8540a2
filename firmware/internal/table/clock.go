package table

import (
	"time"

	"halligalli/firmware/internal/wall"
)

func (t *Table) takeWall(at time.Duration, read time.Time) {
	if !read.IsZero() {
		t.wall = wall.Set(at, read)
	}
}

// wallTime is the date and the time of day, or zero while they are unknown.
func (t *Table) wallTime() time.Time { return t.wall.At(t.now) }
