package font

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
	"unique"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/unicode/norm"
)

// IsolateStart and IsolateEnd enclose a text whose direction must not affect the text around it.
const (
	IsolateStart = "\u2068"
	IsolateEnd   = "\u2069"
)

// HasRightToLeft reports whether a text has Hebrew or Arabic in it.
func HasRightToLeft(text string) bool { return hasScript(text, unicode.Hebrew, unicode.Arabic) }

// line is a text that is not plain.
type line struct {
	// chars is in order from left to right.
	chars []Char
	// cuts has the byte offset of each grapheme.
	cuts []int
}

// run is a text that is shaped as a whole.
type run struct {
	text        string
	face        *face
	rightToLeft bool
}

var lines cache[string, *line]

func lineOf(text string) *line {
	return lines.get(text, func(text string) (string, *line) {
		return strings.Clone(text), &line{chars: arrange(text), cuts: graphemeOffsets(text)}
	})
}

func graphemes(text []rune) (all [][]rune) {
	var s segmenter.Segmenter
	s.Init(text)
	for each := s.GraphemeIterator(); each.Next(); {
		all = append(all, each.Grapheme().Text)
	}
	return all
}

// graphemeOffsets counts the bytes itself, because a byte that is not UTF-8 would count as three.
func graphemeOffsets(text string) (offsets []int) {
	offset := 0
	for _, grapheme := range graphemes([]rune(text)) {
		offsets = append(offsets, offset)
		for range grapheme {
			_, size := utf8.DecodeRuneInString(text[offset:])
			offset += size
		}
	}
	return offsets
}

// nestedEnd finds where left-to-right text may end inside right-to-left text: after a number, and at the end of an isolate.
var nestedEnd = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[\p{Arabic}\p{Hebrew}](?:[^\x{2068}\x{2069}]*(\x{2069})|[^\pL]*\pN%?)`)
})

// markNestedEnds puts a right-to-left mark at each nestedEnd. Package bidi merges neighbouring runs of one direction
// even if their levels differ, and would move the rest of the line into the right-to-left text.
func markNestedEnds(text string) string {
	return nestedEnd().ReplaceAllStringFunc(text, func(found string) string {
		inside := strings.TrimSuffix(found, IsolateEnd)
		return inside + "\u200f" + found[len(inside):]
	})
}

// arrange splits a text into Chars, and orders them by the Unicode Bidirectional Algorithm.
func arrange(text string) []Char {
	runes := []rune(markNestedEnds(text))
	var paragraph bidi.Paragraph
	runs := paragraph.Segment(runes, bidi.Neutral)
	var chars []Char
	var levels []bidi.Level
	for i := range runs.NumRuns() {
		part := runs.Run(i)
		for _, c := range charsOf(runes[part.Start:part.End], !part.IsLeftToRight()) {
			chars = append(chars, c)
			levels = append(levels, part.Level)
		}
	}
	// From the deepest level outward, each stretch of that level or deeper is reversed.
	for level := slices.Max(append(levels, 0)); level > 0; level-- {
		for start := 0; start < len(chars); start++ {
			end := start
			for end < len(chars) && levels[end] >= level {
				end++
			}
			slices.Reverse(chars[start:end])
			start = end
		}
	}
	return chars
}

var mirrored = strings.NewReplacer("(", ")", ")", "(", "[", "]", "]", "[", "{", "}", "}", "{", "<", ">", ">", "<", "«", "»", "»", "«")

// charsOf splits a text of one direction into Chars, in the order of reading.
func charsOf(text []rune, rightToLeft bool) (chars []Char) {
	var runs []run
	for _, grapheme := range graphemes(text) {
		f, spelling := spell(grapheme)
		last := len(runs) - 1
		switch {
		case isInvisible(grapheme[0]) && len(grapheme) == 1:
		case last >= 0 && f != nil && f == runs[last].face && f.kind == wordwise:
			runs[last].text += spelling
		case rightToLeft:
			runs = append(runs, run{mirrored.Replace(spelling), f, true})
		default:
			runs = append(runs, run{spelling, f, false})
		}
	}
	for _, r := range runs {
		visible := slices.DeleteFunc([]rune(r.text), isInvisible)
		if len(visible) > 1 && r.face != nil && r.face.kind != squares {
			chars = append(chars, Char{Rune: visible[0], run: unique.Make(r)})
			continue
		}
		for _, alone := range visible {
			chars = append(chars, Char{Rune: alone})
		}
	}
	return chars
}

// firstVariant is the first of the runes that are variants of others, such as old forms of kanji and Arabic ligatures.
const firstVariant = 0xF900

// spell returns the face that has all of a grapheme, or nil, and the runes to draw. A variant that no face has
// is replaced by its usual form.
func spell(grapheme []rune) (*face, string) {
	text := string(grapheme)
	switch {
	case grapheme[0] < firstVariant:
		text = norm.NFC.String(text)
	case faceWith(text) == nil:
		text = norm.NFKC.String(text)
	}
	return faceWith(text), text
}
