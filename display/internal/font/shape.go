package font

import (
	"cmp"
	"image"
	"math"
	"sync/atomic"
	"unique"

	"github.com/go-text/typesetting/harfbuzz"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"halligalli/display/internal/vec"
	"halligalli/display/palette"
)

// shape is a Char's glyphs. Its lengths are fractions of the face's em, with y upward from the baseline.
type shape struct {
	face    *face
	glyphs  []placed
	advance float32
	// left, right, top and bottom are the edges of the ink.
	left, right, top, bottom float32
	blank, digit             bool
	// small has the measures at the sizes of most text, so that a slow processor need not compute them for each picture.
	small [24]struct{ advance, left, top, right, bottom int16 }
}

type placed struct {
	glyph sfnt.GlyphIndex
	at    vec.Point
}

var (
	shapes cache[Char, *shape]
	// letterShapes has the alphabets and their punctuation. It needs no lock and no hashing, which matters because
	// every picture measures its text several times.
	letterShapes ['…' + 1]atomic.Pointer[shape]
	// buffer keeps the shaper's plan for each font. The lock of shapes guards it.
	buffer = harfbuzz.NewBuffer()
)

func shapeOf(c Char) *shape {
	if uint(c.Rune) >= uint(len(letterShapes)) || !c.alone() {
		return shapes.get(c, func(c Char) (Char, *shape) { return c, newShape(c) })
	}
	s := letterShapes[c.Rune].Load()
	if s == nil {
		s = newShape(c)
		letterShapes[c.Rune].Store(s)
	}
	return s
}

func (c Char) alone() bool { return c.run == unique.Handle[run]{} }

func newShape(c Char) *shape {
	s := &shape{blank: true, digit: '0' <= c.Rune && c.Rune <= '9'}
	if c.alone() {
		s.setRune(c.Rune, c.form)
	} else {
		s.setRun(c.run.Value())
	}
	s.trace(func(_ sfnt.SegmentOp, points []vec.Point) {
		for _, p := range points {
			if s.blank {
				s.left, s.right, s.top, s.bottom, s.blank = p.X, p.X, p.Y, p.Y, false
			}
			s.left, s.right = min(s.left, p.X), max(s.right, p.X)
			s.bottom, s.top = min(s.bottom, p.Y), max(s.top, p.Y)
		}
	})
	for size := range s.small {
		box, m := s.box(size), &s.small[size]
		m.advance = int16(s.at(size).advance)
		m.left, m.top, m.right, m.bottom = int16(box.Min.X), int16(box.Min.Y), int16(box.Max.X), int16(box.Max.Y)
	}
	return s
}

// outlineEm is the em at which sfnt is asked for lengths.
const outlineEm fixed.Int26_6 = 1 << 14

func (s *shape) setRune(r rune, form Form) {
	s.face = cmp.Or(faceWith(string(r)), greek)
	if form == Japanese && japanese.glyph(r) != 0 {
		s.face = japanese
	}
	glyph := s.face.glyph(r)
	s.glyphs = []placed{{glyph: glyph}}
	s.advance = float32(must(s.face.outlines().GlyphAdvance(nil, glyph, outlineEm, xfont.HintingNone))) / float32(outlineEm)
}

func (s *shape) setRun(r run) {
	s.face = r.face
	shaper := r.face.shaper()
	buffer.Clear()
	buffer.Flags = harfbuzz.RemoveDefaultIgnorables
	buffer.AddRunes([]rune(r.text), 0, -1)
	buffer.Props.Direction = harfbuzz.LeftToRight
	if r.rightToLeft {
		buffer.Props.Direction = harfbuzz.RightToLeft
	}
	buffer.GuessSegmentProperties()
	buffer.Props.Language = "" // the guess is the computer's language, and a picture must be the same everywhere
	buffer.Shape(shaper, nil)
	em := float32(shaper.XScale)
	for i, position := range buffer.Pos {
		at := vec.Point{X: s.advance + float32(position.XOffset)/em, Y: float32(position.YOffset) / em}
		s.glyphs = append(s.glyphs, placed{sfnt.GlyphIndex(buffer.Info[i].Glyph), at})
		s.advance += float32(position.XAdvance) / em
	}
}

// pointsOf is how many points each kind of segment has.
var pointsOf = [...]int{sfnt.SegmentOpMoveTo: 1, sfnt.SegmentOpLineTo: 1, sfnt.SegmentOpQuadTo: 2, sfnt.SegmentOpCubeTo: 3}

// trace calls draw with each segment of the outlines.
func (s *shape) trace(draw func(sfnt.SegmentOp, []vec.Point)) {
	var scratch sfnt.Buffer
	var points [3]vec.Point
	for _, g := range s.glyphs {
		for _, segment := range must(s.face.outlines().LoadGlyph(&scratch, g.glyph, outlineEm, nil)) {
			for i, p := range segment.Args {
				points[i] = vec.Point{X: g.at.X + float32(p.X)/float32(outlineEm), Y: g.at.Y - float32(p.Y)/float32(outlineEm)}
			}
			draw(segment.Op, points[:pointsOf[segment.Op]])
		}
	}
}

// condensed narrows the alphabets, so that a small panel has room for long words.
const condensed = 0.92

// fit is where a shape's ink begins and how wide it is, and the shape's advance, all in pixels.
type fit struct {
	left, width float32
	advance     int
}

func (s *shape) at(size int) fit {
	em := s.face.em(size)
	if s.face.kind == alphabet {
		em *= condensed
	}
	left, width, advance := s.left*em, (s.right-s.left)*em, s.advance*em
	switch {
	case s.face.kind == wordwise:
		return fit{left, width, int(advance+0.5) + Gap}
	case s.face.kind == squares || s.blank:
		return fit{left, width, int(advance + 0.5)}
	}
	// A letter begins and ends on whole pixels and never touches the next, which keeps small text crisp.
	ink := max(1, int(width+0.45))
	if s.digit {
		// All digits are equally wide, so that a number stands still while it counts.
		cell := int(advance + 0.5)
		ink = min(ink, cell-Gap)
		return fit{float32((cell - ink) / 2), float32(ink), cell}
	}
	before, after := int(left), max(Gap, int(advance-left-width))
	return fit{float32(before), float32(ink), before + ink + after}
}

// Box is the rectangle of a Char's sprite, relative to the top left of a capital at the same position.
// outline thickens the Char by that many pixels on each side.
func Box(c Char, size, outline int) image.Rectangle {
	s := shapeOf(c)
	if uint(size) >= uint(len(s.small)) {
		return s.box(size).Inset(-outline)
	}
	m := &s.small[size]
	return image.Rectangle{image.Pt(int(m.left)-outline, int(m.top)-outline), image.Pt(int(m.right)+outline, int(m.bottom)+outline)}
}

func (s *shape) box(size int) image.Rectangle {
	at := s.at(size)
	box := image.Rect(0, -1-size/32, at.advance, size+1+size/32)
	spread := s.face.stroke(size) / 2
	if s.face.kind == squares {
		spread += nudges[len(nudges)-1]
	}
	ink := image.Rect(
		floor(at.left-spread), floor(s.face.pixelY(s.top, size)-spread),
		-floor(-at.left-at.width-spread), -floor(-s.face.pixelY(s.bottom, size)-spread))
	return box.Union(ink)
}

func floor(v float32) int {
	whole := int(v)
	if float32(whole) > v {
		whole--
	}
	return whole
}

// Shapes draws a Char in white, to fill its Box.
func Shapes(c Char, size, outline int) []vec.Shape {
	s := shapeOf(c)
	at, corner := s.at(size), Box(c, size, outline).Min
	var path vec.Path
	var pen vec.Point
	s.trace(func(op sfnt.SegmentOp, points []vec.Point) {
		for i, p := range points {
			points[i].X = at.left + (p.X-s.left)/(s.right-s.left)*at.width - float32(corner.X)
			points[i].Y = s.face.pixelY(p.Y, size) - float32(corner.Y)
		}
		to := points[len(points)-1]
		// This many pieces keep a quarter circle within a fifth of a pixel. A thick outline takes time for each piece.
		pieces := 1 + int(math.Sqrt(1.2*math.Hypot(float64(to.X-pen.X), float64(to.Y-pen.Y))))
		switch op {
		case sfnt.SegmentOpMoveTo:
			path = append(path, []vec.Point{to})
		case sfnt.SegmentOpLineTo:
			path.LineTo(to)
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(points[0], to, pieces)
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(points[0], points[1], to, pieces)
		}
		pen = to
	})
	if s.face.kind == squares && size < sharpenBelow && !s.blank {
		sharpen(path)
	}
	stroke := s.face.stroke(size) + float32(2*outline)
	return []vec.Shape{{Path: path, Fill: true, Stroke: stroke, Color: palette.White}}
}
