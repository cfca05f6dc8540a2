// Package layout scales lengths to a screen and divides rectangles.
package layout

import (
	"image"
	"math"
)

// Metrics has the measures that depend only on the screen's size.
type Metrics struct {
	// Bar is the strip along the bottom of the Screen, for hints and messages. Table is the rest.
	Screen, Table, Bar image.Rectangle
	// Narrow is true of square screens, and of those higher than wide.
	Narrow bool
	// scale is 256 at 480x320.
	scale int
}

// Measure returns the Metrics of a screen.
func Measure(size image.Point) Metrics {
	m := Metrics{Screen: image.Rectangle{Max: size}, Narrow: size.X*4 < size.Y*5}
	m.scale = min(int(256*math.Sqrt(float64(size.X)*float64(size.Y)/(480*320))), 256*min(size.X, size.Y)/290)
	height := m.Px(40)
	if m.Narrow {
		height = m.Px(52)
	}
	m.Table = m.Screen
	m.Bar = CutBottom(&m.Table, height)
	return m
}

// Px scales a length in pixels of a 480x320 screen to this screen.
func (m *Metrics) Px(length int) int { return max(1, (length*m.scale+128)/256) }

// CutTop takes a slice off the top of r and returns it.
func CutTop(r *image.Rectangle, height int) image.Rectangle {
	slice := *r
	r.Min.Y = min(r.Max.Y, r.Min.Y+height)
	slice.Max.Y = r.Min.Y
	return slice
}

// CutBottom takes a slice off the bottom of r and returns it.
func CutBottom(r *image.Rectangle, height int) image.Rectangle {
	slice := *r
	r.Max.Y = max(r.Min.Y, r.Max.Y-height)
	slice.Min.Y = r.Max.Y
	return slice
}

// CutLeft takes a slice off the left of r and returns it.
func CutLeft(r *image.Rectangle, width int) image.Rectangle {
	slice := *r
	r.Min.X = min(r.Max.X, r.Min.X+width)
	slice.Max.X = r.Min.X
	return slice
}

// CutRight takes a slice off the right of r and returns it.
func CutRight(r *image.Rectangle, width int) image.Rectangle {
	slice := *r
	r.Max.X = max(r.Min.X, r.Max.X-width)
	slice.Min.X = r.Max.X
	return slice
}

// Cell is one of a grid's boxes, counted row by row.
func Cell(r image.Rectangle, columns, rows, index int) image.Rectangle {
	x, y := index%columns, index/columns
	return image.Rect(r.Dx()*x/columns, r.Dy()*y/rows, r.Dx()*(x+1)/columns, r.Dy()*(y+1)/rows).Add(r.Min)
}

// Centre is the middle of r.
func Centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Short is the length of r's shorter side.
func Short(r image.Rectangle) int { return min(r.Dx(), r.Dy()) }

// Around is the rectangle of that size with the given centre.
func Around(middle image.Point, width, height int) image.Rectangle {
	corner := middle.Sub(image.Pt(width/2, height/2))
	return image.Rectangle{corner, corner.Add(image.Pt(width, height))}
}

// Limit shrinks r about its centre to at most that width and height.
func Limit(r image.Rectangle, width, height int) image.Rectangle {
	return Around(Centre(r), min(r.Dx(), width), min(r.Dy(), height))
}

// Square is the largest square in the middle of r.
func Square(r image.Rectangle) image.Rectangle { return Around(Centre(r), Short(r), Short(r)) }

// LimitWidth shrinks r about its centre to at most that width.
func LimitWidth(r image.Rectangle, width int) image.Rectangle { return Limit(r, width, r.Dy()) }

// LimitHeight shrinks r about its centre to at most that height.
func LimitHeight(r image.Rectangle, height int) image.Rectangle { return Limit(r, r.Dx(), height) }

// RightPart is the slice that CutRight would take.
func RightPart(r image.Rectangle, width int) image.Rectangle { return CutRight(&r, width) }

// Pad takes x off the left and right of r, and y off its top and bottom.
func Pad(r image.Rectangle, x, y int) image.Rectangle {
	CutLeft(&r, x)
	CutRight(&r, x)
	CutTop(&r, y)
	CutBottom(&r, y)
	return r
}
