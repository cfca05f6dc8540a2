package soak

import (
	"bytes"
	"image"
	"image/draw"
	"maps"
	"slices"
	"testing"
	"time"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/game/table"
)

// panel is a picture that only a Screen's strips have changed.
type panel struct {
	*display.Screen
	picture *image.RGBA
}

func newPanel(size image.Point) panel {
	return panel{display.NewScreen(size), image.NewRGBA(image.Rectangle{Max: size})}
}

func (g panel) put(strip *image.RGBA) {
	if strip != nil {
		draw.Draw(g.picture, strip.Rect, strip, strip.Rect.Min, draw.Src)
	}
}

// paint does up to that many slices, or all if it is negative.
func (g panel) paint(slices, pixels int) {
	for more := true; more && slices != 0; slices-- {
		var strip *image.RGBA
		strip, more = g.Next(pixels)
		g.put(strip)
	}
}

// watchPainting paints the venue's table as the shell does, with new frames overtaking half-painted
// ones. Now and then it lets the panel catch up and compares it with one painted all over, at
// either end of the time for which the picture is said to stand still.
func watchPainting(v *venue, d dice) {
	size := pick(d, image.Pt(480, 320), image.Pt(480, 320), image.Pt(320, 240), image.Pt(240, 240), image.Pt(320, 480))
	changes, whole := newPanel(size), newPanel(size)
	var shown viewdata.View
	var moves, shownAt time.Duration
	v.afterStep = func(out table.Output) {
		view := v.Table.Frame().View
		must(out.Changed || view == shown || shownAt == 0, "at %v the picture changed unannounced", v.Now)
		if view == shown && v.Now < moves {
			return
		}
		newScene := view.Scene != shown.Scene
		shown, shownAt, moves = view, v.Now, changes.Show(view, v.Now)
		must(moves > v.Now, "at %v the picture next changes at %v", v.Now, moves)
		if v.NewCard {
			changes.put(changes.Card())
		}
		pixels := size.X * (1 + d.IntN(20))
		if !d.chance(0.05) && (!newScene || d.chance(0.3)) || changes.Holding() {
			changes.paint(pick(d, 0, 0, 1, 5), pixels)
			return
		}
		changes.paint(-1, pixels)
		clear(whole.picture.Pix)
		whole.Invalidate()
		whole.Show(view, pick(d, v.Now, min(moves-1, v.Now+time.Minute)))
		whole.paint(-1, size.X*size.Y)
		must(whole.Holding() || bytes.Equal(changes.picture.Pix, whole.picture.Pix), "at %v the changes left another picture of %v than painting all of %+v", v.Now, size, view)
		v.tally.count("compared " + sceneNames[view.Scene])
	}
}

func TestPaintingOnlyTheChangesEqualsPaintingItAll(t *testing.T) {
	t.Parallel()
	seen := newTally()
	scenes := size([]string{"title", "lobby", "options", "play", "paused", "result"}, slices.Collect(maps.Values(sceneNames)))
	for i := range scenes {
		scenes[i] = "compared " + scenes[i]
	}
	if !eachSeed(t, seen.untilSeen(size[uint64](3, 100), scenes), func(seed uint64) {
		d := newDice(seed, 6)
		v := newVenue(d, venueSettings(d, seed), seen)
		v.hasHost = seed%2 == 0
		v.hasUSB = seed%4 == 0
		watchPainting(v.switchOn(), newDice(seed, 7))
		visits{v}.spend(size(5*time.Minute, 15*time.Minute), size(10*time.Second, 3*time.Minute))
	}) {
		return
	}
	seen.assertSeen(t, scenes...)
}
