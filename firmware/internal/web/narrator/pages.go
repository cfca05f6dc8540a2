package narrator

import (
	"slices"

	"halligalli/display"
	"halligalli/display/viewdata"
)

// pageLines has the texts of any scene but a game. Where pictures give a number its meaning, it has sentences instead.
func (s speaker) pageLines() []string {
	texts := withoutSums(display.Transcript(*s.view))
	hints := texts[len(texts):]
	if first := slices.Index(texts, s.Say("bells.tap")); first >= 0 {
		hints = texts[first:]
	}
	switch s.view.Scene {
	case viewdata.Lobby:
		return slices.Concat([]string{s.Say("lobby.who-plays")}, s.joined(), []string{s.Word("value", s.view.Rules.Name)}, hints)
	case viewdata.Result:
		return slices.Concat(s.places(), []string{s.Word("ended", string(s.view.Game.Ended))}, hints)
	case viewdata.Quiz:
		return append(s.quizCards(), texts...)
	}
	return texts
}

// withoutSums drops the signs and totals between the pictures of an example.
func withoutSums(texts []string) (rest []string) {
	for i, text := range texts {
		isTotal := i > 0 && texts[i-1] == "=" && len(text) <= 2
		if text != "+" && text != "=" && !isTotal {
			rest = append(rest, text)
		}
	}
	return rest
}

// joined says of each bell whether somebody plays at it.
func (s speaker) joined() (lines []string) {
	for i, seat := range s.view.Seats {
		switch {
		case seat.Ready:
			lines = append(lines, s.about(i+1, s.Say("page.ready")))
		case seat.Player == viewdata.Human:
			lines = append(lines, s.about(i+1, s.Say("page.human")))
		case seat.Player != viewdata.Nobody && seat.Player != viewdata.Dealer:
			lines = append(lines, s.about(i+1, s.Word("value", string(seat.Player))))
		case seat.Open:
			lines = append(lines, s.about(i+1, s.Say("page.free")))
		}
	}
	return lines
}

// places lists the players of a finished game from first to last.
func (s speaker) places() (lines []string) {
	for place := 1; place <= len(s.view.Seats); place++ {
		for i, seat := range s.view.Seats {
			if seat.Place != place {
				continue
			}
			what := s.Counted("number.place", place)
			if seat.Winner {
				what = s.Say("page.winner")
			}
			what += "; " + s.Counted("spoken.pile", seat.Draw+seat.Up)
			if seat.Award.Kind != "" {
				what += "; " + s.Word("award", string(seat.Award.Kind))
			}
			lines = append(lines, s.about(i+1, what))
		}
	}
	return lines
}

// cursor describes what a hold would choose. It is empty in a scene without a list.
func (s speaker) cursor() string {
	view := s.view
	switch {
	case view.Scene == viewdata.Shelf:
		box := view.Shelf.Boxes[view.Shelf.Cursor]
		name := s.Word("menu", box.Key)
		if box.IsGame() {
			name = s.Word("value", box.Key)
		}
		if box.TooMany {
			return s.of(name, s.Say("shelf.too-many"))
		}
		if box.Chosen {
			return s.of(name, s.Say("spoken.chosen"))
		}
		return name
	case !showsMenu(view):
		return ""
	}
	item := view.Menu.Items[view.Menu.Cursor]
	name := s.Word("menu", item.Key)
	switch item.Value {
	case "":
		return name
	case "on":
		return s.of(name, s.Say("page.on"))
	case "off":
		return s.of(name, s.Say("page.off"))
	}
	return s.of(name, s.Word("value", item.Value))
}

func showsMenu(view *viewdata.View) bool {
	return view.Scene == viewdata.Options ||
		view.Scene == viewdata.Paused && view.Countdown == viewdata.Span{} ||
		view.Scene == viewdata.Service && view.Service.Name == viewdata.MenuPage
}

// quizCards names the cards that a question shows.
func (s speaker) quizCards() (cards []string) {
	question := &s.view.Quiz
	if question.Phase > viewdata.Explain {
		return nil
	}
	tops := question.Tops
	if question.Phase == viewdata.Watch {
		tops = question.Before
	}
	for i, card := range tops {
		if card.Count > 0 {
			cards = append(cards, s.of(s.Number(i+1), s.card(card)))
		}
	}
	return cards
}
