package display

import (
	"image"
	"math"

	"halligalli/display/internal/seating"
	"halligalli/engine"
)

// metrics is what follows from a screen's size alone.
type metrics struct {
	// The bar, along the bottom of the screen, holds all words about a scene. The table is the rest.
	screen, table, bar image.Rectangle
	// scale is 256 at 480x320.
	scale int
	// narrow is true of upright and square screens.
	narrow bool
}

func measure(size image.Point) metrics {
	m := metrics{screen: image.Rectangle{Max: size}, narrow: size.X*4 < size.Y*5}
	m.scale = min(int(256*math.Sqrt(float64(size.X)*float64(size.Y)/(480*320))), 256*min(size.X, size.Y)/290)
	height := m.px(40)
	if m.narrow {
		height = m.px(52)
	}
	m.table = m.screen
	m.bar = cutBottom(&m.table, height)
	return m
}

// px scales a length that suits 480x320.
func (m metrics) px(length int) int { return max(1, (length*m.scale+128)/256) }

func (m metrics) arrange(taken [engine.MaxSeats]bool) [engine.MaxSeats]seating.Place {
	return seating.Arrange(m.table, taken, seating.Spacing{Gap: m.px(3), Rim: m.px(3) + m.px(2), Stack: m.px(2), Side: m.px(38)})
}

func (m metrics) places(v *View) [engine.MaxSeats]seating.Place { return m.arrange(v.taken()) }

func (v *View) taken() (taken [engine.MaxSeats]bool) {
	for i := range v.Seats {
		taken[i] = v.Seats[i].Player != ""
	}
	return taken
}

func isSeat(seat int) bool { return 1 <= seat && seat <= engine.MaxSeats }

func placeOf(places [engine.MaxSeats]seating.Place, seat int) seating.Place {
	if !isSeat(seat) {
		return seating.Place{}
	}
	return places[seat-1]
}

// pileArea is the end of a seat's side that holds its draw pile.
func pileArea(side image.Rectangle) image.Rectangle {
	if side.Dx() > side.Dy() {
		return cutRight(&side, min(side.Dx()*9/20, side.Dy()*2))
	}
	return cutBottom(&side, min(side.Dy()*11/20, side.Dx()*2))
}

// Each cut takes a slice off one side of r and returns it.

func cutTop(r *image.Rectangle, height int) image.Rectangle {
	slice := *r
	r.Min.Y = min(r.Max.Y, r.Min.Y+height)
	slice.Max.Y = r.Min.Y
	return slice
}

func cutBottom(r *image.Rectangle, height int) image.Rectangle {
	slice := *r
	r.Max.Y = max(r.Min.Y, r.Max.Y-height)
	slice.Min.Y = r.Max.Y
	return slice
}

func cutLeft(r *image.Rectangle, width int) image.Rectangle {
	slice := *r
	r.Min.X = min(r.Max.X, r.Min.X+width)
	slice.Max.X = r.Min.X
	return slice
}

func cutRight(r *image.Rectangle, width int) image.Rectangle {
	slice := *r
	r.Max.X = max(r.Min.X, r.Max.X-width)
	slice.Min.X = r.Max.X
	return slice
}

// cell is one of a grid's boxes, counted row by row.
func cell(r image.Rectangle, columns, rows, index int) image.Rectangle {
	x, y := index%columns, index/columns
	return image.Rect(r.Dx()*x/columns, r.Dy()*y/rows, r.Dx()*(x+1)/columns, r.Dy()*(y+1)/rows).Add(r.Min)
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func short(r image.Rectangle) int { return min(r.Dx(), r.Dy()) }

// about is the rectangle of that size with the given centre.
func about(middle image.Point, width, height int) image.Rectangle {
	corner := middle.Sub(image.Pt(width/2, height/2))
	return image.Rectangle{corner, corner.Add(image.Pt(width, height))}
}

func pad(r image.Rectangle, x, y int) image.Rectangle {
	cutLeft(&r, x)
	cutRight(&r, x)
	cutTop(&r, y)
	cutBottom(&r, y)
	return r
}
