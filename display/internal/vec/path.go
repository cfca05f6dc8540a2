// Package vec draws anti-aliased shapes into sprites, a small step at a time.
package vec

import (
	"image"
	"math"
	"strconv"
	"strings"
)

// Point is a position, with y downward.
type Point struct{ X, Y float32 }

// Path is a set of polylines. Filling closes each of them.
type Path [][]Point

// Parse reads a path like SVG's, with a space between any two numbers. M, L, Q, C and Z mean what they do in SVG.
// "A cx cy rx ry from to" continues along an ellipse, with angles in degrees clockwise from east. "a" is the same
// but starts a new line, and "E cx cy rx ry" is a whole ellipse. Each curve is cut into that many straight pieces.
// Paths are constants of the program, so Parse panics on a bad one.
func Parse(text string, pieces int) Path {
	var p Path
	for text != "" {
		end := 1 + strings.IndexAny(text[1:]+"Z", "MLQCZAaE")
		var buffer [16]float32
		n := buffer[:0]
		for field := range strings.FieldsSeq(text[1:end]) {
			value, err := strconv.ParseFloat(field, 32)
			if err != nil {
				panic(err)
			}
			n = append(n, float32(value))
		}
		switch text[0] {
		case 'M':
			p = append(p, nil)
			fallthrough
		case 'L':
			for ; len(n) > 0; n = n[2:] {
				p.LineTo(Point{n[0], n[1]})
			}
		case 'Q':
			p.QuadTo(Point{n[0], n[1]}, Point{n[2], n[3]}, pieces)
		case 'C':
			p.CubeTo(Point{n[0], n[1]}, Point{n[2], n[3]}, Point{n[4], n[5]}, pieces)
		case 'Z':
			p.LineTo(p[len(p)-1][0])
		case 'E':
			n = append(n, 0, 360)
			fallthrough
		case 'a':
			p = append(p, nil)
			fallthrough
		case 'A':
			p.arc(Point{n[0], n[1]}, Point{n[2], n[3]}, n[4], n[5], pieces)
		}
		text = text[end:]
	}
	return p
}

// Pieces is how finely the curves of a drawing that many pixels wide must be cut to look smooth.
func Pieces(size int) int { return 2 + int(math.Sqrt(float64(size))*0.8) }

// LineTo extends the last line.
func (p Path) LineTo(to Point) { p[len(p)-1] = append(p[len(p)-1], to) }

// QuadTo extends the last line by a quadratic curve.
func (p Path) QuadTo(control, to Point, pieces int) {
	p.CubeTo(between(p.pen(), control, 2.0/3), between(to, control, 2.0/3), to, pieces)
}

// CubeTo extends the last line by a cubic curve.
func (p Path) CubeTo(b, c, d Point, pieces int) {
	a := p.pen()
	for i := range pieces {
		t := float32(i+1) / float32(pieces)
		middle := between(b, c, t)
		p.LineTo(between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t))
	}
}

func (p Path) arc(centre, radius Point, from, to float32, pieces int) {
	pieces = max(2, int(max(to-from, from-to))*pieces/90)
	for i := range pieces + 1 {
		sin, cos := math.Sincos(float64(from+(to-from)*float32(i)/float32(pieces)) * math.Pi / 180)
		p.LineTo(Point{centre.X + radius.X*float32(cos), centre.Y + radius.Y*float32(sin)})
	}
}

func (p Path) pen() Point {
	line := p[len(p)-1]
	return line[len(line)-1]
}

func between(a, b Point, t float32) Point { return Point{a.X + (b.X-a.X)*t, a.Y + (b.Y-a.Y)*t} }

// Move replaces every point, and returns p.
func (p Path) Move(to func(Point) Point) Path {
	for _, line := range p {
		for i, point := range line {
			line[i] = to(point)
		}
	}
	return p
}

// bounds contains every pixel whose distance from the path is at most reach.
func (p Path) bounds(reach float32) image.Rectangle {
	var all image.Rectangle
	for _, line := range p {
		for _, point := range line {
			all = all.Union(around(point, point, reach))
		}
	}
	return all
}

func around(a, b Point, reach float32) image.Rectangle {
	if a.X > b.X {
		a.X, b.X = b.X, a.X
	}
	if a.Y > b.Y {
		a.Y, b.Y = b.Y, a.Y
	}
	return image.Rectangle{image.Pt(int(a.X-reach), int(a.Y-reach)), image.Pt(int(b.X+reach)+1, int(b.Y+reach)+1)}
}
