package people

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is in characters, as Length counts them.
const MaxNameLength = 24

// The faults of a name that a host is likely to meet.
var (
	ErrBlank      = errors.New("the name is blank")
	ErrLong       = fmt.Errorf("a name has at most %d characters", MaxNameLength)
	ErrTaken      = errors.New("the name is taken")
	ErrUnreadable = errors.New("the name has a control character or a letter that cannot be read")
)

const (
	// The two joiners are invisible, but they shape Persian words and emoji.
	joiners = "\u200c\u200d"
	// brailleBlank is a symbol to Unicode, but a space to the eye.
	brailleBlank = "\u2800"
)

// tidyName removes stray spaces and invisible characters, such as the direction marks that a phone's
// contacts put around a name. It refuses a name that the table could not show.
func tidyName(name string) (string, error) {
	name = strings.ReplaceAll(name, brailleBlank, " ")
	name = remove(name, func(r rune) bool { return isInvisible(r) && !shapesText(r) })
	name = strings.Trim(name, joiners)
	name = Compose(strings.Join(strings.Fields(name), " "))
	switch {
	case !strings.ContainsFunc(name, isVisible):
		return "", ErrBlank
	case Length(name) > MaxNameLength:
		return "", ErrLong
	case strings.ContainsFunc(name, func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) }):
		return "", ErrUnreadable
	}
	return name, nil
}

// Compose joins letters and their accents, as Unicode's form NFC does. Unlike NFC it keeps the old forms of kanji,
// which Japanese families have in their registered names.
func Compose(text string) string {
	var composed []byte
	start := 0
	for i, r := range text {
		if unicode.Is(unicode.Ideographic, r) {
			composed = append(composed, norm.NFC.String(text[start:i])+string(r)...)
			start = i + utf8.RuneLen(r)
		}
	}
	return string(composed) + norm.NFC.String(text[start:])
}

// Length counts the characters of a text. The marks on a letter, such as Thai and Arabic vowels, do not count
// unless there are more than two for each letter.
func Length(text string) int {
	const mostPerLetter = 3 // the letter and two marks
	unmarked := remove(text, func(r rune) bool { return unicode.Is(unicode.Mn, r) })
	return max(utf8.RuneCountInString(unmarked), (utf8.RuneCountInString(text)+mostPerLetter-1)/mostPerLetter)
}

func isVisible(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.S, unicode.P) }

func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

func shapesText(r rune) bool {
	return strings.ContainsRune(joiners, r) || unicode.Is(unicode.Variation_Selector, r)
}

func remove(text string, unwanted func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(text, unwanted), "")
}

// appearance is what a name looks like, by the skeletons of Unicode Technical Standard 39. It has two skeletons,
// because a letter can resemble another in one case only: the Cyrillic В looks like B, but в not like b.
type appearance struct{ asWritten, caseFolded string }

func appearanceOf(name string) appearance {
	name = strings.ReplaceAll(name, brailleBlank, " ")
	name = norm.NFKC.String(remove(name, isInvisible))
	name = strings.Join(strings.Fields(name), " ")
	return appearance{skeleton(name), skeleton(cases.Fold().String(name))}
}

func (a appearance) resembles(b appearance) bool {
	return a.asWritten == b.asWritten || a.caseFolded == b.caseFolded
}

// keptApart marks letters that the standard treats as like another, but that their readers never confuse.
// Erna and Ema are two people, and so are ดำ and คำ, or يسري and يسرى.
var keptApart = strings.NewReplacer(
	"rn", "r\x00n", "ด", "ด\x00", "ต", "ต\x01", "ท", "ท\x00", "ม", "ม\x00", "ซ", "ซ\x00", "ן", "ן\x00", "ى", "ى\x00", "士", "士\x00",
)

func skeleton(text string) string { return confusables.Skeleton(keptApart.Replace(text)) }
