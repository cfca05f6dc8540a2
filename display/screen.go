package display

import (
	"image"
	"time"

	"halligalli/display/internal/font"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/widget"
)

// Screen remembers what is on the glass and paints its way from there to the wanted View, in slices
// short enough for a card or a verdict to overtake. It is not safe for concurrent use.
type Screen struct {
	// frame is the picture of view, and before the items of the one that it replaced.
	view   View
	frame  widget.Frame
	before []paint.Item
	damage paint.Damage
	cache  *paint.Cache
	canvas paint.Canvas
	// reserved is the pixels that canvas keeps ready for a card.
	reserved int
	warmUp   warmUp
	// ahead is the picture of CardAhead.
	ahead struct {
		view  View
		frame widget.Frame
	}
}

// NewScreen makes a Screen for an upright picture of that size. Nothing is on its glass yet.
func NewScreen(size image.Point) *Screen {
	s := &Screen{cache: paint.NewCache(size)}
	s.frame.Metrics = layout.Measure(size)
	s.warmUp.frame.Metrics = s.frame.Metrics
	s.ahead.frame.Metrics, s.ahead.frame.OnlyCard = s.frame.Metrics, true
	s.damage.Screen = s.frame.Screen
	return s
}

// Show sets the wanted picture and returns when it will next change by itself, or math.MaxInt64.
func (s *Screen) Show(v View, now time.Duration) (again time.Duration) {
	f := &s.frame
	if f.Clock.Holds(now) && v == s.view {
		return f.Clock.Again()
	}
	urgent := f.Urgent
	s.before, f.Items = f.Items, s.before
	s.view = v
	compose(f, &s.view, now)
	s.damage.Compare(s.before, f.Items)
	if v.Logo != nil && v.Logo != s.cache.Photo {
		s.cache.Photo = v.Logo
		s.damage.All()
	}
	if f.Urgent != urgent {
		s.damage.Hurry(f.Urgent)
	}
	s.warmUp.follow(&v, s.cache)
	s.cache.Trim()
	s.fitCanvas()
	return f.Clock.Again()
}

// Card gives the whole window of the View's Game.Incoming, opaque and in screen coordinates, and takes
// it as painted. It is valid until the next call on s, and empty if the seat of Game.Turn has no player.
func (s *Screen) Card() *image.RGBA {
	window := s.view.place(s.frame.Screen.Max, s.view.Game.Turn).Window
	s.damage.Painted(window)
	return s.canvas.Paint(s.frame.Items, window, s.cache)
}

// CardAhead gives what Card would give after Show(v, now), in a fraction of their time, and changes
// nothing. It is for a slow processor, which can send the card before it lays the whole picture out.
func (s *Screen) CardAhead(v View, now time.Duration) *image.RGBA {
	s.ahead.view = v
	compose(&s.ahead.frame, &s.ahead.view, now)
	return s.canvas.Paint(s.ahead.frame.Items, v.place(s.frame.Screen.Max, v.Game.Turn).Window, s.cache)
}

// Next does one slice of work. It gives a changed strip of at most maxPixels, in screen coordinates and
// valid until the next call on s, or nil if the slice only prepared one. more is false once the glass is
// up to date.
func (s *Screen) Next(maxPixels int) (strip *image.RGBA, more bool) {
	if s.damage.Empty() {
		return nil, false
	}
	r := s.damage.Strip(maxPixels)
	if !s.cache.Covers(s.frame.Items, r) {
		return nil, true
	}
	s.damage.Painted(r)
	return s.canvas.Paint(s.frame.Items, r, s.cache), !s.damage.Empty()
}

// Prepare does one slice of work ahead for the seats in play: first the card faces, then the parts of
// verdicts and tips. It returns false when nothing is left.
func (s *Screen) Prepare() (more bool) {
	more = s.warmUp.step(s.cache)
	s.fitCanvas()
	return more
}

// fitCanvas keeps room for a whole card, which on a television is megabytes, only while one may come.
func (s *Screen) fitCanvas() {
	pixels := 0
	if s.view.Scene == Play {
		pixels = s.warmUp.cardPixels
	}
	if pixels != s.reserved {
		s.reserved, s.canvas = pixels, paint.Canvas{}
		s.canvas.Reserve(pixels)
	}
}

// Invalidate says that everything must be painted again.
func (s *Screen) Invalidate() {
	if len(s.frame.Items) > 0 {
		s.damage.All()
		s.damage.Hurry(s.frame.Urgent)
	}
}

// Undrawable lists the characters of a name that a Screen has no shape for, each once. It draws Latin
// with its accents, Greek and Cyrillic.
func Undrawable(name string) []rune { return font.Missing(name) }

// CardWindow is where a seat's card lies, or empty for a seat without a Player. It depends only on size
// and on which seats have one, and is equally large for all of them.
func CardWindow(size image.Point, v View, seat int) image.Rectangle {
	return v.place(size, seat).Window
}

// PileArea is where a seat's draw pile lies in Play, or empty for a seat without a Player.
func PileArea(size image.Point, v View, seat int) image.Rectangle {
	return v.place(size, seat).Pile
}
