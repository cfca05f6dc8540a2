// Package font measures and draws a line of text in any of the table's scripts. It is safe for concurrent use.
// A size is the height of a Latin capital in pixels.
//
// Most text is plain: each rune is one glyph, from left to right. All other text is ordered and shaped once, and
// then cached. A font is opened when its first character is needed.
package font

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
	"unique"
)

// Char is what one sprite shows: a rune, a letter with its marks, or a word in Arabic, Hebrew or Thai.
type Char struct {
	// Rune is the first rune.
	Rune rune
	form Form
	// run is zero if Rune stands alone.
	run unique.Handle[run]
}

// Form chooses between the regional shapes of a Han character. They are equally wide.
type Form int32

// The forms.
const (
	Chinese Form = iota
	Japanese
)

// FormFor returns the Form that readers of a language expect.
func FormFor(language string) Form {
	if language == "ja" {
		return Japanese
	}
	return Chinese
}

// Chars yields a line's Chars from left to right. A text with kana takes the Japanese form in any language.
func Chars(text string, form Form) iter.Seq[Char] {
	return func(yield func(Char) bool) { eachChar(text, form, yield) }
}

func eachChar(text string, form Form, yield func(Char) bool) {
	inForm := func(c Char) Char {
		if c.Rune >= firstEastAsian && (form == Japanese || strings.ContainsFunc(text, isKana)) {
			c.form = Japanese
		}
		return c
	}
	if !isPlain(text) {
		for _, c := range lineOf(text).chars {
			if !yield(inForm(c)) {
				return
			}
		}
		return
	}
	for _, r := range text {
		if !yield(inForm(Char{Rune: r})) {
			return
		}
	}
}

// Advance is the distance from a Char to the next.
func (c Char) Advance(size int) int {
	s := shapeOf(c)
	if uint(size) < uint(len(s.small)) {
		return int(s.small[size].advance)
	}
	return s.at(size).advance
}

// Blank reports whether there is nothing to draw.
func (c Char) Blank() bool { return shapeOf(c).blank }

// Advance is the distance from a rune that stands alone to the next.
func Advance(r rune, size int) int { return Char{Rune: r}.Advance(size) }

// Gap is the blank pixel at the end of every Advance, which Width leaves out after the last Char.
const Gap = 1

// Width is the length of a line of text.
func Width(text string, size int) int {
	width := 0
	if isPlain(text) {
		for _, r := range text {
			width += Advance(r, size)
		}
	} else {
		for _, c := range lineOf(text).chars {
			width += c.Advance(size)
		}
	}
	return max(0, width-Gap)
}

// LineHeight is the distance between two lines of a text. Arabic and Thai reach further above and below their line,
// and small East Asian characters would touch.
func LineHeight(text string, size int) int {
	if hasScript(text, unicode.Arabic, unicode.Thai) {
		return size * 2
	}
	if SmallestText(text) > 0 {
		return max(size*3/2+1, int(han.em(size))+1)
	}
	return size*3/2 + 1
}

// SmallestText is the size that gives Han, kana and Hangul the 11 pixels that they need in a sentence.
// It is 0 for a text without them.
func SmallestText(text string) int {
	if hasScript(text, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana) {
		return 7
	}
	return 0
}

// SmallestName is the size below which a name would be hard to recognize, or 0 if any size of text will do.
// A Han character or a Hangul syllable needs 13 pixels, because no sentence helps to guess it.
func SmallestName(name string) int {
	if hasScript(name, unicode.Han, unicode.Hangul) {
		return 8
	}
	return 0
}

// CanCut reports whether a text may be cut at a byte offset, which is so between two graphemes and at both ends.
func CanCut(text string, offset int) bool {
	if offset == 0 || offset == len(text) {
		return true
	}
	if isPlain(text) {
		return utf8.RuneStart(text[offset])
	}
	return slices.Contains(lineOf(text).cuts, offset)
}

// Missing lists the characters of a text that cannot be drawn, each once.
func Missing(text string) (missing []rune) {
	if !isPlain(text) {
		var spelt strings.Builder
		for _, grapheme := range graphemes([]rune(text)) {
			_, spelling := spell(grapheme)
			spelt.WriteString(spelling)
		}
		text = spelt.String()
	}
	for _, r := range text {
		if faceWith(string(r)) == nil && !slices.Contains(missing, r) {
			missing = append(missing, r)
		}
	}
	return missing
}

// firstEastAsian is the first rune of the blocks for Chinese, Japanese and Korean.
const firstEastAsian = 0x3000

// plain has the runes beyond ASCII that never combine, join, change direction or stay invisible.
var plain = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x00A0, Hi: 0x00AC, Stride: 1}, {Lo: 0x00AE, Hi: 0x02FF, Stride: 1}, // Latin
		{Lo: 0x0370, Hi: 0x0482, Stride: 1}, {Lo: 0x048A, Hi: 0x052F, Stride: 1}, // Greek and Cyrillic
		{Lo: 0x1E00, Hi: 0x1FFF, Stride: 1},                                      // more Latin and Greek
		{Lo: 0x2010, Hi: 0x2027, Stride: 1}, {Lo: 0x202F, Hi: 0x205E, Stride: 1}, // punctuation
		{Lo: 0x2190, Hi: 0x27BF, Stride: 1},                                      // symbols
		{Lo: 0x3000, Hi: 0x3029, Stride: 1}, {Lo: 0x3041, Hi: 0x3096, Stride: 1}, // punctuation and hiragana
		{Lo: 0x309B, Hi: 0x30FF, Stride: 1}, {Lo: 0x3400, Hi: 0x9FFF, Stride: 1}, // katakana and Han
		{Lo: 0xAC00, Hi: 0xD7A3, Stride: 1}, {Lo: 0xFF01, Hi: 0xFF9D, Stride: 1}, // Hangul and full-width forms
	},
}

func isPlain(text string) bool {
	for _, r := range text {
		if r >= utf8.RuneSelf && !unicode.Is(plain, r) {
			return false
		}
	}
	return true
}

// hasScript reports whether a text has a character of one of some scripts, none of them Latin, Greek or Cyrillic.
func hasScript(text string, scripts ...*unicode.RangeTable) bool {
	const afterCyrillic = 0x530
	for _, r := range text {
		if r >= afterCyrillic && unicode.In(r, scripts...) {
			return true
		}
	}
	return false
}

func isKana(r rune) bool { return 'ぁ' <= r && r <= 'ヺ' }

func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
