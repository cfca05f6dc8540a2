// Package font is the table's round lettering. Go Bold supplies the runes that it lacks.
// A size is the height of a capital in pixels.
package font

import (
	"image"
	"sync"
	"unicode"
	"unicode/utf8"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"halligalli/display/internal/vec"
	"halligalli/internal/palette"
)

// The pen's width and a capital's height with it, in the units of a letter.
const (
	pen     = 2.05
	capital = 10 + pen
)

// Advance is the distance from a rune to the next.
func Advance(r rune, size int) int {
	if uint32(r) < utf8.RuneSelf && asciiInk[r] > 0 {
		return scaled(asciiInk[r], size) + Gap(size)
	}
	return rareAdvance(r, size)
}

func rareAdvance(r rune, size int) int {
	l, _, ok := find(r)
	if !ok {
		return spareAdvance(r, size)
	}
	return scaled(l.ink(), size) + Gap(size)
}

// Gap is the space that Advance leaves after a rune.
func Gap(size int) int { return max(1, (size+4)/9) }

// Width is the length of a line of text.
func Width(text string, size int) int {
	width := 0
	for _, r := range text {
		width += Advance(r, size)
	}
	return max(0, width-Gap(size))
}

// ink is a letter's width at size 1024.
func (l letter) ink() int { return int((l.width + pen) * 1024 / capital) }

func scaled(ink, size int) int { return max(1, (ink*size+512)>>10) }

// asciiInk spares the measuring of text a search for each rune. It is 0 where there is no letter.
var asciiInk = func() (inks [utf8.RuneSelf]int) {
	for r, l := range ascii {
		if l != (letter{}) {
			inks[r] = l.ink()
		}
	}
	return inks
}()

// Box is where a rune's sprite lies, from the top left of a capital in its place.
// halo thickens the rune by that many pixels all round.
func Box(r rune, size, halo int) image.Rectangle {
	above, below, side := size/8+1, size/4+1, 0
	if r >= utf8.RuneSelf {
		above, below, side = size*2/5+1, size/3+1, size/4+1
	}
	return image.Rectangle{image.Pt(-side-halo, -above-halo), image.Pt(Advance(r, size)+side+halo, size+below+halo)}
}

// Shapes draws a rune in white, to fill its Box.
func Shapes(r rune, size, halo int) []vec.Shape {
	corner := Box(r, size, halo).Min
	l, accent, ok := find(r)
	if !ok {
		return []vec.Shape{{Path: spareOutline(r, size, corner), Fill: true, Stroke: float32(2 * halo), Color: palette.White}}
	}
	// The outer edges of stems, capitals and small letters fall on whole pixels, which keeps small text crisp.
	unit := float32(size) / capital
	width, ink := max(1.15, pen*unit), float32(scaled(l.ink(), size))
	top, waist, base := width/2, float32(int(3*unit+0.4))+width/2, float32(size)-width/2
	place := func(p vec.Point) vec.Point {
		x := ink/2 + (p.X-l.width/2)*unit
		if l.width > 0 {
			x = width/2 + p.X/l.width*(ink-width)
		}
		y := top + p.Y/10*(base-top)
		if unicode.IsLower(r) {
			y = waist + (p.Y-3)/7*(base-waist)
			if p.Y < 3 {
				y = top + p.Y/3*(waist-top)
			}
		}
		return vec.Point{X: x - float32(corner.X), Y: y - float32(corner.Y)}
	}
	mark := vec.Parse(accent, vec.Pieces(size)).Move(func(p vec.Point) vec.Point {
		if p.Y < 3 && (unicode.IsUpper(r) || l.path == ascii['l'].path) {
			p.Y -= 2.9
		}
		return vec.Point{X: p.X + l.width/2, Y: p.Y}
	})
	path := append(vec.Parse(l.path, vec.Pieces(size)), mark...).Move(place)
	return []vec.Shape{{Path: path, Stroke: width + float32(2*halo), Color: palette.White}}
}

// find gives the letter and accent for r, or false if Go Bold draws it.
func find(r rune) (l letter, accent string, ok bool) {
	if uint32(r) < utf8.RuneSelf && asciiInk[r] > 0 {
		return ascii[r], "", true
	}
	if l, ok := others[r]; ok {
		return l, "", true
	}
	if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); len(parts) == 3 && parts[0] < utf8.RuneSelf {
		mark, _ := utf8.DecodeRune(parts[1:])
		if accent, ok := accents[mark]; ok {
			if parts[0] == 'i' && mark < 0x327 {
				return letter{1.6, "M0.8 3L0.8 10"}, accent, true
			}
			return ascii[parts[0]], accent, true
		}
	}
	return unknown, "", spareIndex(r) == 0
}

var spare = sync.OnceValue(func() *sfnt.Font {
	f, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		panic(err)
	}
	return f
})

var buffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

// spareEm is the em at which Go Bold's capitals are size high.
func spareEm(size int) fixed.Int26_6 { return fixed.Int26_6(size * 88) }

// The errors of sfnt need a damaged font. They come with zero values, which draw as unknown or as nothing.

func spareIndex(r rune) sfnt.GlyphIndex {
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	index, _ := spare().GlyphIndex(buffer, r)
	return index
}

func spareAdvance(r rune, size int) int {
	index := spareIndex(r)
	buffer := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buffer)
	advance, _ := spare().GlyphAdvance(buffer, index, spareEm(size), xfont.HintingNone)
	return advance.Round()
}

func spareOutline(r rune, size int, corner image.Point) vec.Path {
	segments, _ := spare().LoadGlyph(nil, spareIndex(r), spareEm(size), nil)
	at := func(p fixed.Point26_6) vec.Point {
		return vec.Point{X: float32(p.X)/64 - float32(corner.X), Y: float32(p.Y)/64 + float32(size-corner.Y)}
	}
	var path vec.Path
	for _, segment := range segments {
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path = append(path, []vec.Point{at(segment.Args[0])})
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(at(segment.Args[0]), at(segment.Args[1]), vec.Pieces(size))
		default:
			path.LineTo(at(segment.Args[0]))
		}
	}
	return path
}
