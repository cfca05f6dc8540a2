package wiring

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/cmplx"
	"slices"
	"strconv"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/hal"
)

// Lengths are in millimetres. A position is a complex number, with x to the right and y toward seat 1.
const (
	// A bell with a diameter of up to largestSnapIn fills its hole. A larger one has a dome on a stem.
	largestSnapIn, stemHole = 44, 24
	smallHole               = 24
	// rim is how much wider than its hole a button is.
	rim = 6
	// clearance lies between two parts, handRoom between two bells, and menuRoom around the menu button.
	clearance, handRoom, menuRoom = 15, 60, 30
	// bezel is how far a screen's board reaches beyond its picture, and windowPlay is how far the window does.
	bezel, windowPlay = 15, 1
	margin            = 20
	screwHole         = 4
	inch              = 25.4
)

// diagonals are the usual sizes in which the panels are sold, in inches.
var diagonals = map[string]float64{
	"st7796": 4, "ili9341": 2.8, "ili9488": 3.5, "st7789": 2, "st7789-240": 1.3,
	"waveshare-2in": 2, "pitft-28": 2.8, "display-hat-mini": 2,
}

// PlateSizes are the sizes of the builder's parts. A zero Hole or Diagonal stands for the usual one.
type PlateSizes struct {
	// Button is the diameter of a bell, and Hole that of its mounting hole, in millimetres.
	Button, Hole float64
	// Diagonal is the screen's, in inches.
	Diagonal float64
}

// Plate is the top of a table's box.
type Plate struct {
	// size and window are a width and a height. A table with a television has no window.
	size, window complex128
	// middle is the centre of the window.
	middle  complex128
	buttons []plateButton
}

type plateButton struct {
	label          string
	at             complex128
	diameter, hole float64
	// room is the minimum gap to any other button, where that is more than the clearance.
	room   float64
	isBell bool
	// toPair is the direction from a bell to its flip button, or back.
	toPair complex128
}

// NewPlate puts each bell beside its seat's card on the screen. For a television, it copies the arrangement of the cards.
func NewPlate(w hal.Wiring, sizes PlateSizes) (Plate, error) {
	sizes, err := sizes.withDefaults(w.Display.Panel)
	if err != nil {
		return Plate{}, err
	}
	pixels := position(w.Display.Size())
	p := Plate{window: pixels * complex(sizes.Diagonal*inch/cmplx.Abs(pixels), 0)}
	bells := bellsLikeCards(w)
	if p.window != 0 {
		bells = bellsAroundScreen(w)
	}
	for spread := 1.0; p.buttons == nil || p.isCrowded(); spread++ {
		p.buttons = nil
		for _, bell := range bells {
			seat := strconv.Itoa(bell.seat)
			b := plateButton{label: "bell " + seat, at: bell.at * complex(spread, 0), diameter: sizes.Button, hole: sizes.Hole, isBell: true}
			if w.Has(hal.Flip(bell.seat)) {
				flip := smallButton("flip "+seat, b.at+bell.flipSide*complex((b.diameter+smallHole+rim)/2+clearance+1, 0))
				b.toPair = bell.flipSide
				flip.toPair = -bell.flipSide
				p.buttons = append(p.buttons, flip)
			}
			p.buttons = append(p.buttons, b)
		}
	}
	if w.Has(hal.Menu) {
		p.addMenu()
	}

	low, high := p.bounds()
	size := high - low + 2*margin*(1+1i)
	p.size = complex(math.Ceil(real(size)), math.Ceil(imag(size)))
	p.middle = margin*(1+1i) - low
	for i := range p.buttons {
		p.buttons[i].at += p.middle
	}
	return p, nil
}

// addMenu puts the menu button in a corner where no hand will hit it, and widens the plate if there is none.
func (p *Plate) addMenu() {
	const half = (smallHole + rim) / 2
	low, high := p.bounds()
	p.buttons = append(p.buttons, smallButton("menu", 0))
	menu := &p.buttons[len(p.buttons)-1]
	menu.room = menuRoom
	for wider := 0.0; ; wider++ {
		for _, y := range []float64{imag(low) + half, imag(high) - half} {
			for _, x := range []float64{real(high) - half + wider, real(low) + half - wider} {
				menu.at = complex(x, y)
				if !p.isCrowded() {
					return
				}
			}
		}
	}
}

func smallButton(label string, at complex128) plateButton {
	return plateButton{label: label, at: at, diameter: smallHole + rim, hole: smallHole}
}

func (s PlateSizes) withDefaults(panel string) (PlateSizes, error) {
	within := func(value, minimum, maximum float64) bool { return value >= minimum && value <= maximum }
	if s.Diagonal == 0 {
		s.Diagonal = diagonals[panel]
	} else if !within(s.Diagonal, 1, 16) {
		return s, errors.New("--diagonal: use the screen's size in inches, from 1 to 16")
	}
	switch {
	case !within(s.Button, 12, 150):
		return s, errors.New("--button: use the width of a bell in millimetres, from 12 to 150")
	case s.Hole != 0 && !within(s.Hole, 6, s.Button):
		return s, fmt.Errorf("--hole: use millimetres from 6 to the bell's own %g", s.Button)
	case s.Hole == 0 && s.Button > largestSnapIn:
		s.Hole = stemHole
	case s.Hole == 0:
		s.Hole = s.Button
	}
	s.Button = max(s.Button, s.Hole+rim)
	return s, nil
}

// bellPosition is where a bell lies, in units that NewPlate scales up until all fits, and the direction of its flip button.
type bellPosition struct {
	seat         int
	at, flipSide complex128
}

// bellsLikeCards arranges the bells as the screen arranges their cards, around the origin. The screen's top
// edge is the far edge of the plate, where the television stands. Each flip button is right of its bell.
func bellsLikeCards(w hal.Wiring) (bells []bellPosition) {
	var view viewdata.View
	for seat := 1; seat <= hal.Seats; seat++ {
		if w.Has(hal.Bell(seat)) {
			view.Seats[seat-1].Player = "human"
			bells = append(bells, bellPosition{seat: seat, flipSide: cmplx.Rect(1, math.Pi/4)})
		}
	}
	size := w.Display.Size()
	var centre complex128
	for i := range bells {
		cards := display.CardWindow(size, view, bells[i].seat).Union(display.PileArea(size, view, bells[i].seat))
		bells[i].at = position(cards.Min.Add(cards.Max)) / complex(2*float64(size.X), 0)
		centre += bells[i].at / complex(float64(len(bells)), 0)
	}
	for i := range bells {
		bells[i].at -= centre
	}
	return bells
}

// bellsAroundScreen spaces the bells evenly on a circle, which is turned so that they are nearest to their cards.
func bellsAroundScreen(w hal.Wiring) []bellPosition {
	bells := bellsLikeCards(w)
	var towardCards complex128
	for i := range bells {
		card := bells[i].at
		bells[i].at = cmplx.Rect(1, 2*math.Pi*float64(i)/float64(len(bells)))
		towardCards += card / bells[i].at
	}
	angle := math.Pi / 2
	if len(bells) > 1 {
		const step = math.Pi / 4 // which keeps the plate symmetrical
		angle = math.Round(cmplx.Phase(towardCards)/step) * step
	}
	for i := range bells {
		bells[i].at *= cmplx.Rect(1, angle)
		bells[i].flipSide = bells[i].at * -1i // the player's right
	}
	return bells
}

func position(p image.Point) complex128 { return complex(float64(p.X), float64(p.Y)) }

// isCrowded reports whether a button is too near to another one or to the window. Like bounds, it
// expects the centre of the window to be at the origin.
func (p Plate) isCrowded() bool {
	for i, b := range p.buttons {
		beyondWindow := math.Hypot(max(0, math.Abs(real(b.at))-real(p.window)/2), max(0, math.Abs(imag(b.at))-imag(p.window)/2))
		tooNear := func(other plateButton) bool {
			gap := cmplx.Abs(b.at-other.at) - (b.diameter+other.diameter)/2
			return gap < max(clearance, b.room) || b.isBell && other.isBell && gap < handRoom
		}
		if p.window != 0 && beyondWindow < b.diameter/2+bezel+clearance || slices.ContainsFunc(p.buttons[:i], tooNear) {
			return true
		}
	}
	return false
}

func (p Plate) bounds() (low, high complex128) {
	include := func(at, half complex128) {
		low = complex(min(real(low), real(at-half)), min(imag(low), imag(at-half)))
		high = complex(max(real(high), real(at+half)), max(imag(high), imag(at+half)))
	}
	include(0, p.window/2+bezel*(1+1i))
	for _, b := range p.buttons {
		include(b.at, complex(b.diameter/2, b.diameter/2))
	}
	return low, high
}
