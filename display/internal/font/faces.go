package font

import (
	"bytes"
	_ "embed" // for the fonts
	"strings"
	"sync"

	shaping "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/image/font/sfnt"
)

//go:generate sh faces/renew.sh

var (
	//go:embed faces/latin.otf
	latinFile []byte
	//go:embed faces/greek.ttf
	greekFile []byte
	//go:embed faces/arabic.ttf
	arabicFile []byte
	//go:embed faces/hebrew.ttf
	hebrewFile []byte
	//go:embed faces/thai.ttf
	thaiFile []byte
	//go:embed faces/hangul.otf
	hangulFile []byte
	//go:embed faces/han.otf
	hanFile []byte
	//go:embed faces/japanese.otf
	japaneseFile []byte
)

// A kind of face says how its characters are put together and fitted to pixels.
type kind int

const (
	// An alphabet is drawn letter by letter. The edges of each letter fall on whole pixels.
	alphabet kind = iota
	// A wordwise face is shaped and drawn word by word, as Arabic, Hebrew and Thai need.
	wordwise
	// A face of squares has Han or Hangul, whose characters each fill a square. It is never shaped, because
	// the shaper would copy its megabytes into the heap.
	squares
)

// face is one font. Its lengths are fractions of its em.
type face struct {
	kind kind
	// height is the height of the face's typical letter. A wordwise face draws that letter scale times as high
	// as a Latin capital.
	height, scale float32
	// lift raises the baseline by that fraction of a capital's height. It makes room for strokes below the baseline,
	// or for marks above the letters if it is negative.
	lift float32
	// xHeight is the height of an alphabet's small letters.
	xHeight float32
	// thicken is the width of a round stroke along each outline, which makes a light face bold and soft.
	thicken float32

	// outlines reads the embedded bytes in place.
	outlines func() *sfnt.Font
	shaper   func() *harfbuzz.Font
}

var (
	latin = load(latinFile, face{kind: alphabet, height: 0.714, xHeight: 0.5})
	// greek also has the Latin and Cyrillic letters that latin lacks, and the box that stands for a missing character.
	greek    = load(greekFile, face{kind: alphabet, height: 0.714, xHeight: 0.546})
	arabic   = load(arabicFile, face{kind: wordwise, height: 0.714, scale: 1, lift: 0.15})
	hebrew   = load(hebrewFile, face{kind: wordwise, height: 0.6, scale: 0.87})
	thai     = load(thaiFile, face{kind: wordwise, height: 0.56, scale: 0.73, lift: -0.12})
	hangul   = load(hangulFile, face{kind: squares, thicken: 0.04})
	han      = load(hanFile, face{kind: squares, thicken: 0.035})
	japanese = load(japaneseFile, face{kind: squares, thicken: 0.035})

	// faces is the order in which a character is looked for. japanese only has other forms of characters in han.
	faces = []*face{latin, greek, arabic, hebrew, thai, hangul, han}
)

func load(file []byte, f face) *face {
	f.outlines = sync.OnceValue(func() *sfnt.Font { return must(sfnt.Parse(file)) })
	f.shaper = sync.OnceValue(func() *harfbuzz.Font { return harfbuzz.NewFont(must(shaping.ParseTTF(bytes.NewReader(file)))) })
	return &f
}

// must panics on a damaged font. The fonts are part of the program, and the tests read all of them.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// glyph is 0 for a rune that the face lacks.
func (f *face) glyph(r rune) sfnt.GlyphIndex { return must(f.outlines().GlyphIndex(nil, r)) }

// faceWith returns the first face that has all visible runes of a text, or nil.
func faceWith(text string) *face {
	for _, f := range faces {
		lacks := func(r rune) bool { return f.glyph(r) == 0 && !isInvisible(r) }
		if !strings.ContainsFunc(text, lacks) {
			return f
		}
	}
	return nil
}

// em is the face's em in pixels.
func (f *face) em(size int) float32 {
	switch f.kind {
	case squares:
		// The smaller the text, the more these outgrow the capitals, because their many strokes need the pixels.
		return float32(size*5/4 + 3)
	case wordwise:
		return float32(int(float32(size)*f.scale)+1) / f.height
	}
	return float32(size) / f.height
}

// stroke is thicken in pixels. Small text gets none, because it would fill the gaps between the strokes.
func (f *face) stroke(size int) float32 { return f.thicken * max(0, f.em(size)-16) }

// pixelY converts a height above the baseline to pixels below the top of a capital.
func (f *face) pixelY(y float32, size int) float32 {
	capital, em := float32(size), f.em(size)
	if f.kind == squares {
		const middle = 0.38 // of the square, above the baseline
		return capital/2 - (y-middle)*em
	}
	if f.kind == wordwise || y <= 0 || y >= f.height {
		return capital - float32(int(capital*f.lift)) - y*em
	}
	// The top of the small letters falls on a whole pixel. It is rounded up, which keeps them open.
	xHeight := float32(size*7/10 + 1)
	if y <= f.xHeight {
		return capital - y/f.xHeight*xHeight
	}
	return (capital - xHeight) * (f.height - y) / (f.height - f.xHeight)
}
