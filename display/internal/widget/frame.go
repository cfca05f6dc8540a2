// Package widget has the parts that scenes are made of. A widget draws into a box of a Frame, and knows no View.
package widget

import (
	"image"
	"time"

	"halligalli/display/internal/art"
	"halligalli/display/internal/clock"
	"halligalli/display/internal/font"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/write"
	"halligalli/display/palette"
	"halligalli/engine"
)

// Frame is a picture that is being laid out. It has the items so far, and the size, time and language to draw for.
type Frame struct {
	paint.List
	layout.Metrics
	// Margin lies around the Screen on a device that may crop its edges. A finished picture is moved by it.
	Margin image.Point
	// Interval is the device's time between frames, or 0 for a panel.
	Interval time.Duration
	Clock    clock.Clock
	Words    write.Writer
	// Calm is true if nothing may move. Since is when the scene began.
	Calm  bool
	Since time.Duration
	// Flat is true if the screen lies between the players, who read it from all sides.
	Flat bool
	// Animals has the face of the player at each seat, or 0. It takes the place of the seat's number.
	Animals [engine.MaxSeats]art.ID
	// Players lists everybody whom the picture may name, so that shortened names can be kept distinct.
	Players []Player
	// OnlyCard lets a scene leave out what lies outside the incoming card's window.
	OnlyCard bool
	// Urgent is the part to paint first.
	Urgent image.Rectangle
	// row is kept here so that InRow allocates nothing.
	row Row
}

func (f *Frame) animal(seat int) art.ID {
	if seat < 1 || seat > len(f.Animals) {
		return 0
	}
	return f.Animals[seat-1]
}

// Start begins a new picture with an empty background.
func (f *Frame) Start(language string, flat bool, now time.Duration) {
	f.Rewind(paint.Mark{})
	f.Flat = flat
	f.Clock = clock.At(now, f.Interval)
	f.Urgent = image.Rectangle{}
	f.Players = f.Players[:0]
	f.Words.Reset(language)
	f.Form = font.FormFor(language)
	f.Plate(f.Screen, 0, palette.Cloth)
}

// UsePictures replaces the fruit in all that is added from now on. With any picture, phrases stop speaking of fruit.
func (f *Frame) UsePictures(pictures [4]*image.RGBA) {
	f.Pictures = pictures
	if pictures != [4]*image.RGBA{} {
		f.Words.Language = f.Words.WithoutFruit()
	}
}

// Whole is the Screen with its Margin.
func (f *Frame) Whole() image.Rectangle {
	return image.Rectangle{f.Screen.Min.Sub(f.Margin), f.Screen.Max.Add(f.Margin)}
}

// ExtendBackgrounds lets whatever is as wide as the Screen fill the Margin beside it.
func (f *Frame) ExtendBackgrounds() { f.Extend(f.Screen, f.Whole()) }
