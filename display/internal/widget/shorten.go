package widget

import (
	"strings"

	"halligalli/display/internal/font"
	"halligalli/display/internal/paint"
)

// A shortener fits a name into one line of a given width and text size.
//
// It only accepts parts that no other player's name has in the same position. Two players therefore never
// get the same result, even when their names are shortened to different widths.
type shortener struct {
	f           *Frame
	name        string
	width, size int
}

// shorten returns the first of these forms that fits and is unambiguous: "Anna", "Anna M…", "An…ler", "An…#2".
func (s shortener) shorten() string {
	words := &s.f.Words
	firstWords := s.firstWords()
	if firstWords != "" && s.unambiguous(firstWords, "") {
		return firstWords
	}
	start := s.startBefore("")
	if s.unambiguous(start, "") {
		return words.Join(start, "…")
	}
	// The end takes half of the width, and more if that is what tells the names apart.
	for i := s.endWithin(s.width / 2); i > 0; i-- {
		if !font.CanCut(s.name, i) {
			continue
		}
		end := s.name[i:]
		start = s.startBefore(end)
		if start == "" {
			break
		}
		if s.unambiguous(start, end) {
			return words.Join(start, "…", end)
		}
	}
	number := words.Join("#", words.Number(s.number()))
	return words.Join(s.startBefore(number), "…", number)
}

// firstWords is as many whole words as fit.
func (s shortener) firstWords() string {
	words := s.name
	for font.Width(words, s.size) > s.width {
		words = words[:max(0, strings.LastIndexAny(words, " ・"))]
	}
	return words
}

// startBefore is as much of the name's start as fits before an ellipsis and end.
func (s shortener) startBefore(end string) string {
	room := s.width - font.Advance('…', s.size) - font.Width(end, s.size)
	return strings.TrimRight(paint.Shorten(s.name, room, s.size), " ")
}

// endWithin is the index at which the longest end of the name begins that fits into width.
func (s shortener) endWithin(width int) int {
	start := len(s.name)
	for i := start - 1; i >= 0; i-- {
		if !font.CanCut(s.name, i) {
			continue
		}
		if font.Width(s.name[i:], s.size) > width {
			break
		}
		start = i
	}
	return start
}

// unambiguous reports whether no other player's name has that start and that end.
func (s shortener) unambiguous(start, end string) bool {
	for _, player := range s.f.players {
		other := player.bareName(s.f)
		if other != s.name && strings.HasPrefix(other, start) && strings.HasSuffix(other, end) {
			return false
		}
	}
	return true
}

// number is the name's position among the frame's players, from 1.
func (s shortener) number() int {
	for i, player := range s.f.players {
		if player.bareName(s.f) == s.name {
			return i + 1
		}
	}
	return 0
}

// isolate keeps a right-to-left name from reordering the words and numbers of the phrase that it stands in.
func isolate(f *Frame, name string) string {
	if !font.HasRightToLeft(name) {
		return name
	}
	return f.Words.Join(font.IsolateStart, name, font.IsolateEnd)
}
