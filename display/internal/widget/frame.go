// Package widget has the parts that scenes are made of. A widget draws into a box of a Frame.
package widget

import (
	"image"
	"time"

	"halligalli/display/internal/clock"
	"halligalli/display/internal/font"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/display/words"
)

// Frame is a picture that is being laid out. It has the items so far, and the size, time and language to draw for.
type Frame struct {
	paint.List
	layout.Metrics
	// Margin lies around the Screen on a device that may crop its edges. Scenes ignore it, and the finished picture
	// is shifted by it.
	Margin image.Point
	// Interval is the device's time between frames, or 0 for a panel.
	Interval time.Duration
	Clock    clock.Clock
	Words    words.Writer
	// Calm is true if nothing may move. Since is when the scene began.
	Calm  bool
	Since time.Duration
	// Flat is true if the screen lies between the players, who read it from all sides.
	Flat bool
	// OnlyCard lets a scene leave out what lies outside the incoming card's window.
	OnlyCard bool
	// Urgent is the part to paint first.
	Urgent image.Rectangle

	// players lists everybody whom the picture may name, so that shortened names can be kept distinct.
	// It begins with an entry for each seat.
	players []Player
	// row is kept here so that InRow allocates nothing.
	row Row
}

// Start begins a new picture with an empty background. It takes from v what all scenes have in common.
func (f *Frame) Start(v *viewdata.View, now time.Duration) {
	f.Rewind(paint.Mark{})
	f.Flat = !v.Upright
	f.Calm = v.Calm
	f.Since = v.Since
	f.Clock = clock.At(now, f.Interval)
	f.Urgent = image.Rectangle{}
	f.Form = font.FormFor(v.Language)
	f.Pictures = v.Pictures
	f.Words.Reset(v.Language, v.Pictures.Any())
	f.listPlayers(v)
	f.Plate(f.Screen, 0, palette.Cloth)
}

func (f *Frame) listPlayers(v *viewdata.View) {
	f.players = f.players[:0]
	for i := range v.Seats {
		f.players = append(f.players, PlayerAt(v, i+1))
	}
	mostFives := [...]viewdata.Score{v.Scores.MostFives}
	for _, list := range [...][]viewdata.Score{v.Heat.After[:], v.Scores.Standings[:], v.Scores.Quickest[:], mostFives[:]} {
		for _, score := range viewdata.Listed(list) {
			f.players = append(f.players, PlayerOf(f, score))
		}
	}
}

// Player is whoever sits at a seat. For a number that names no seat, it is a guest.
func (f *Frame) Player(seat int) Player {
	if !viewdata.IsSeat(seat) {
		return Player{Seat: seat}
	}
	return f.players[seat-1]
}

// Whole is the Screen with its Margin.
func (f *Frame) Whole() image.Rectangle {
	return image.Rectangle{f.Screen.Min.Sub(f.Margin), f.Screen.Max.Add(f.Margin)}
}
