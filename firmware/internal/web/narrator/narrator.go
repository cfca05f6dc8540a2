// Package narrator puts the table's screen into words, for people who use a screen reader.
package narrator

import (
	"slices"

	"halligalli/display/viewdata"
)

// Narration is what there is to say about one picture.
type Narration struct {
	Language string `json:"language"`
	// Lines has all that the screen shows, to be read at leisure.
	Lines []string `json:"lines"`
	// News is the part to announce at once. It is Urgent if it should interrupt, as a card must.
	News   []string `json:"news"`
	Urgent bool     `json:"urgent"`
}

// Narrator remembers what it has said, so that it announces only what is new. The zero Narrator has said nothing.
type Narrator struct {
	view  viewdata.View
	page  page
	lines []string
	// cursor is the line of a menu that was announced last.
	cursor string
}

// page identifies a picture. When it changes, the picture is announced from its beginning.
type page struct {
	language, menu string
	idle           bool
	scene          viewdata.Scene
	service        viewdata.PageName
	question       int
}

// Follow returns the narration of a view, or nil if there is nothing new. Views may be skipped.
// The pictures of an idle table change by themselves, so they all count as one invitation to play.
func (n *Narrator) Follow(view *viewdata.View, idle bool) *Narration {
	now := page{language: view.Language, idle: true}
	if !idle {
		now = page{view.Language, view.Menu.Title, false, view.Scene, view.Service.Name, view.Quiz.Number}
	}
	isNewPage := now != n.page
	if !isNewPage && (idle || *view == n.view) {
		return nil
	}
	say := newSpeaker(view)
	told := &Narration{Language: view.Language, Lines: []string{}, News: []string{}}
	cursor := ""
	switch {
	case idle:
		told.Lines = append(told.Lines, say.Say("bells.ring-to-play"))
		told.News = told.Lines
	case view.Scene == viewdata.Play:
		told.Lines = append(told.Lines, say.seats()...)
		if isNewPage {
			told.News = append(told.News, say.Word("ring-at", view.Rules.Goal.Name()))
			told.News = append(told.News, say.cardsSince(&viewdata.View{})...)
		} else {
			told.News = append(told.News, say.playSince(&n.view)...)
		}
		told.Urgent = true
	default:
		told.Lines = append(told.Lines, say.pageLines()...)
		cursor = say.cursor()
		told.News = append(told.News, n.pageNews(told.Lines, cursor, isNewPage)...)
	}
	if !idle && view.Notice != n.view.Notice && view.Notice.Why != "" {
		told.News = append(told.News, say.about(view.Notice.Seat, say.Word("notice", string(view.Notice.Why))))
	}
	isSame := len(told.News) == 0 && slices.Equal(told.Lines, n.lines)
	*n = Narrator{*view, now, told.Lines, cursor}
	if isSame {
		return nil
	}
	return told
}

// pageNews picks what to announce of any scene but a game. Of a menu, that is its heading and the line under the cursor.
func (n *Narrator) pageNews(lines []string, cursor string, isNewPage bool) []string {
	switch {
	case cursor == "" && isNewPage:
		return lines
	case cursor == "":
		return without(lines, n.lines)
	case isNewPage:
		return append(slices.Clone(lines[:min(1, len(lines))]), cursor)
	case cursor != n.cursor:
		return []string{cursor}
	}
	return nil
}

// without removes one of the lines for each of the old lines.
func without(lines, old []string) []string {
	rest := slices.Clone(lines)
	for _, line := range old {
		if i := slices.Index(rest, line); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return rest
}
