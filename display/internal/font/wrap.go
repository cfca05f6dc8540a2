package font

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// neverFirst has the letters and signs that only continue what stands before them.
const neverFirst = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ〜～"

// FirstWord returns a text up to the first place where a line may end, with the space that stands there.
//
// A line may end after a space or a hyphen. Chinese and Japanese have no spaces, so there it may end beside any
// character, except before closing punctuation and after opening punctuation. Korean words stay whole.
func FirstWord(text string) string {
	var before rune
	for i, r := range text {
		if i > 0 && mayBreak(before, r) {
			return text[:i]
		}
		before = r
	}
	return text
}

func mayBreak(before, after rune) bool {
	if before == ' ' || before == '-' {
		return true
	}
	if !isUnspaced(before) && !isUnspaced(after) {
		return false
	}
	// A number stays with its unit, as in 5枚.
	return after != ' ' && !continues(after) && !unicode.In(before, unicode.Ps, unicode.Pi, unicode.Nd, unicode.Zs)
}

func continues(r rune) bool {
	return unicode.In(r, unicode.Pe, unicode.Pf, unicode.Po, unicode.Lm, unicode.M) || strings.ContainsRune(neverFirst, r)
}

// isUnspaced is true of Han, kana and their punctuation.
func isUnspaced(r rune) bool {
	return r >= firstEastAsian && (r <= 'ヿ' || '！' <= r && r <= 'ﾟ' || unicode.Is(unicode.Han, r))
}

// particles are the hiragana that most often end a Japanese phrase.
const particles = "はがをにでとものら"

// BreakCost says how badly a line would end between two parts of a Chinese or Japanese text, from 0 to 3.
// The end of a clause is best, then the likely end of a phrase, and the middle of a word is worst.
func BreakCost(line, rest string) int {
	before, _ := utf8.DecodeLastRuneInString(line)
	after, _ := utf8.DecodeRuneInString(rest)
	isHiragana := func(r rune) bool { return unicode.Is(unicode.Hiragana, r) }
	switch {
	case unicode.IsPunct(before):
		return 0
	case isHiragana(before) && !isHiragana(after):
		return 1
	case strings.ContainsRune(particles, before) && !strings.ContainsRune(particles, after):
		return 2
	}
	return 3
}

// IsUnspaced reports whether a text has Chinese or Japanese, which no spaces divide into words.
func IsUnspaced(text string) bool { return strings.ContainsFunc(text, isUnspaced) }
