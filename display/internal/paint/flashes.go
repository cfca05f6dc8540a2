package paint

import (
	"image"
	"time"
)

const (
	flashColumns, flashRows = 32, 24
	// WCAG 2.3.1 allows three flashes in a second, which are six changes. The sixth is kept free for a
	// picture's own animation. flashWindow is a little longer than a second, because painting takes time.
	maxChanges  = 5
	flashWindow = 1100 * time.Millisecond
	// maxFlashingPoints is less than half of the area that WCAG lets flash, which is 1/36 of the screen.
	maxFlashingPoints = 8
)

// FlashGuard finds out whether a new picture would make the screen flash. It watches a grid of points, and
// counts any change of the items at a point as a change of its brightness.
type FlashGuard struct {
	Screen image.Rectangle

	// shown and next have a signature for each point, of the latest picture and of the one that is being judged.
	shown, next [flashColumns * flashRows]uint32
	// changes has the times of each point's latest changes, the newest first.
	changes [flashColumns * flashRows][maxChanges]time.Duration
}

// Allows reports whether the picture may be shown now.
func (g *FlashGuard) Allows(items []Item, now time.Duration) bool {
	for i := range items {
		g.sample(&items[i])
	}
	flashing := 0
	for point := range g.next {
		changes := &g.changes[point]
		oldest := changes[maxChanges-1]
		if g.next[point] != g.shown[point] && oldest != 0 && now-oldest < flashWindow && changes[0] < now {
			flashing++
		}
	}
	return flashing <= maxFlashingPoints
}

// Shown records that the picture of the latest call of Allows is on the screen from now on.
func (g *FlashGuard) Shown(now time.Duration) {
	for point := range g.next {
		changes := &g.changes[point]
		if g.next[point] != g.shown[point] && changes[0] < now {
			copy(changes[1:], changes[:])
			changes[0] = now
		}
	}
	g.shown = g.next
}

func (g *FlashGuard) sample(item *Item) {
	if item.border != 0 {
		return
	}
	own := uint32(item.Color)
	covers := item.kind == plate && item.Color.Alpha() == 255
	if !covers {
		own += uint32(item.Key.Art)<<20 + uint32(item.hash())
	}
	box, size := item.Box.Intersect(g.Screen), g.Screen.Size()
	left, right := pointsBefore(box.Min.X, size.X, flashColumns), pointsBefore(box.Max.X, size.X, flashColumns)
	top, bottom := pointsBefore(box.Min.Y, size.Y, flashRows), pointsBefore(box.Max.Y, size.Y, flashRows)
	for y := top; y < bottom; y++ {
		row := g.next[y*flashColumns:][left:right]
		for x := range row {
			if covers {
				row[x] = own
			} else {
				row[x] = row[x]*31 + own
			}
		}
	}
}

// pointsBefore counts the points before a coordinate, if each lies in the middle of an equal part of length.
func pointsBefore(at, length, points int) int { return (at*points + length/2) / length }
