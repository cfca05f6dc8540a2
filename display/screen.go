// Package display draws the table's screen. It turns a View, which is plain data, into pixels and
// reports which rectangles have changed. It does no I/O and reads no clock.
package display

import (
	"image"
	"time"

	"halligalli/display/internal/clock"
	"halligalli/display/internal/font"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/scene"
	"halligalli/display/internal/scene/play"
	"halligalli/display/internal/seating"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
)

// Screen tracks what the panel shows, and paints the difference to the wanted View. It works in short
// steps, so that a card or a verdict can be sent first at any time. It is not safe for concurrent use.
type Screen struct {
	view viewdata.View
	// frame is the picture of view. before has the items of the previous picture.
	frame   widget.Frame
	before  []paint.Item
	damage  paint.Damage
	flashes paint.FlashGuard
	holding bool
	cache   *paint.Cache
	canvas  paint.Canvas
	// reserved is how many pixels canvas keeps allocated for a card.
	reserved int
	warmUp   warmUp
	// ahead is the picture of CardAhead.
	ahead struct {
		view  viewdata.View
		frame widget.Frame
	}
}

// NewScreen returns a Screen for a panel with an upright picture of that size.
func NewScreen(size image.Point) *Screen { return Device{Size: size}.NewScreen() }

// NewScreen returns a Screen for the device. Its first picture is painted in full.
func (d Device) NewScreen() *Screen {
	s := &Screen{cache: paint.NewCache(d.Size)}
	safe := d.SafeArea()
	blank := widget.Frame{Metrics: layout.Measure(safe.Size()), Margin: safe.Min, Interval: d.FrameInterval}
	s.frame = blank
	s.warmUp.frame = blank
	s.ahead.frame = blank
	s.ahead.frame.OnlyCard = true
	s.damage.Screen = image.Rectangle{Max: d.Size}
	s.flashes.Screen = s.damage.Screen
	return s
}

// Show sets the wanted picture and returns when to call it again even if v stays the same, or math.MaxInt64.
//
// However quickly the View changes, no large area flashes more than three times a second. Show keeps the previous
// picture for as long as that takes, but never at the cost of a game's cards or verdicts.
func (s *Screen) Show(v viewdata.View, now time.Duration) (again time.Duration) {
	f := &s.frame
	s.holding = false
	changed := v != s.view
	if !changed && f.Clock.ValidAt(now) {
		return f.Clock.NextChange()
	}
	previous := s.view
	urgent := f.Urgent
	s.before, f.Items = f.Items, s.before
	s.view = v
	scene.Compose(f, &s.view, now)
	if changed {
		s.limitFlashing(&previous, now)
		s.holding = s.view != v
	}
	s.damage.Compare(s.before, f.Items)
	if s.view.Pictures != previous.Pictures {
		s.cache.KeepOnlyPictures(s.view.Pictures[:])
	}
	if logo := s.view.Logo; logo != nil && logo != s.cache.Photo {
		s.cache.Photo = logo
		s.damage.All()
	}
	if f.Urgent != urgent {
		s.damage.Prioritize(f.Urgent)
	}
	s.warmUp.follow(&s.view, s.cache)
	s.cache.Trim()
	s.fitCanvas()
	if s.holding {
		return min(f.Clock.NextChange(), now+clock.FrameTime)
	}
	return f.Clock.NextChange()
}

// limitFlashing goes back to the previous View if the new picture comes too soon. The rules limit how quickly
// cards and verdicts follow each other, so in a game only a Notice has to wait.
func (s *Screen) limitFlashing(previous *viewdata.View, now time.Duration) {
	if !s.flashes.Allows(s.frame.Items, now) {
		if s.view.Scene == viewdata.Play || previous.Scene == viewdata.Play {
			s.view.Notice = previous.Notice
		} else {
			s.view = *previous
		}
		scene.Compose(&s.frame, &s.view, now)
		s.flashes.Allows(s.frame.Items, now) // Shown records the picture of the latest Allows
	}
	s.flashes.Shown(now)
}

// Holding reports whether the latest Show has held its View back, so that the screen does not flash.
func (s *Screen) Holding() bool { return s.holding }

// Card returns the whole window of the View's Game.Incoming, and marks it as painted. The picture is opaque, in
// screen coordinates, and valid until the next call on s. It is empty if the seat of Game.Turn has no player.
func (s *Screen) Card() *image.RGBA {
	window := s.cardWindow(&s.view)
	s.damage.Painted(window)
	return s.canvas.Paint(s.frame.Items, window, s.cache)
}

// CardAhead returns what Card would return after Show(v, now), but much sooner and without changing the Screen's
// picture. With it, a slow processor can send the card before it lays out the rest.
func (s *Screen) CardAhead(v viewdata.View, now time.Duration) *image.RGBA {
	s.ahead.view = v
	scene.Compose(&s.ahead.frame, &s.ahead.view, now)
	return s.canvas.Paint(s.ahead.frame.Items, s.cardWindow(&v), s.cache)
}

func (s *Screen) cardWindow(v *viewdata.View) image.Rectangle {
	return placeOf(v, s.frame.Screen.Max, v.Game.Turn).Window.Add(s.frame.Margin)
}

// Next does one step of painting. It returns a changed strip of at most maxPixels, or nil if the step only drew
// part of a sprite. The strip is in screen coordinates, and valid until the next call on s.
// more is false once the panel is up to date.
func (s *Screen) Next(maxPixels int) (strip *image.RGBA, more bool) {
	if s.damage.Empty() {
		return nil, false
	}
	r := s.damage.Strip(maxPixels)
	if !s.cache.HasSprites(s.frame.Items, r) {
		return nil, true
	}
	s.damage.Painted(r)
	return s.canvas.Paint(s.frame.Items, r, s.cache), !s.damage.Empty()
}

// Prepare does one step of drawing the sprites that the game will need: first the card faces, then the parts of
// verdicts and tips. It returns false when nothing is left.
func (s *Screen) Prepare() (more bool) {
	more = s.warmUp.step(s.cache)
	s.fitCanvas()
	return more
}

// fitCanvas reserves memory for a whole card only during a game, because on a television that takes megabytes.
func (s *Screen) fitCanvas() {
	pixels := 0
	if s.view.Scene == viewdata.Play {
		pixels = s.warmUp.cardPixels
	}
	if pixels != s.reserved {
		s.reserved = pixels
		s.canvas = paint.Canvas{}
		s.canvas.Reserve(pixels)
	}
}

// Invalidate makes Next paint the whole screen again.
func (s *Screen) Invalidate() {
	if len(s.frame.Items) > 0 {
		s.damage.All()
		s.damage.Prioritize(s.frame.Urgent)
	}
}

// Repaint makes Next return those parts of the picture again, because the device has dropped them.
func (s *Screen) Repaint(parts []image.Rectangle) {
	for _, part := range parts {
		s.damage.Prioritize(part)
	}
}

// Undrawable lists the characters of a name that a Screen cannot draw, each once. A Screen draws Latin,
// Greek, Cyrillic, Korean, Chinese, Japanese, Arabic, Hebrew and Thai.
func Undrawable(name string) []rune { return font.Missing(name) }

// CardWindow is the rectangle that a flip at a seat repaints, or empty for a seat without a Player. It depends
// only on size, on which seats have a Player and on whether the game is a sprint. It is equally large for all seats.
func CardWindow(size image.Point, v viewdata.View, seat int) image.Rectangle {
	return placeOf(&v, size, seat).Window
}

// PileArea is where a seat's draw pile lies in Play, or empty for a seat without a Player.
func PileArea(size image.Point, v viewdata.View, seat int) image.Rectangle {
	return placeOf(&v, size, seat).Pile
}

// placeOf is where one seat lies on a screen of that size. It is empty for a seat without a player.
func placeOf(v *viewdata.View, size image.Point, seat int) seating.Place {
	metrics := layout.Measure(size)
	places := play.Places(&metrics, v)
	return places.Of(seat)
}
