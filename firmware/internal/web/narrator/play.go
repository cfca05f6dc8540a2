package narrator

import (
	"cmp"
	"strings"

	"halligalli/display/viewdata"
	"halligalli/display/words"
	"halligalli/engine"
)

// speaker makes the sentences about one view.
type speaker struct {
	*words.Writer
	view *viewdata.View
}

var (
	fruitPhrases = [...]string{
		engine.Banana: "spoken.bananas", engine.Plum: "spoken.plums", engine.Lemon: "spoken.lemons", engine.Strawberry: "spoken.strawberries",
	}
	colourPhrases     = [...]string{engine.Red: "spoken.red", engine.Yellow: "spoken.yellow", engine.Green: "spoken.green", engine.Blue: "spoken.blue"}
	instrumentPhrases = [...]string{engine.Drums: "spoken.drums", engine.Guitar: "spoken.guitar", engine.Sax: "spoken.sax"}
)

func newSpeaker(view *viewdata.View) speaker {
	s := speaker{new(words.Writer), view}
	s.Reset(view.Language, view.Pictures.Any())
	return s
}

// of says something about a name, as in "Mia: 3 bananas".
func (s speaker) of(name, what string) string {
	return s.Fill(s.Say("spoken.of"), "{name}", name, "{what}", what)
}

func (s speaker) name(seat int) string {
	at := &s.view.Seats[seat-1]
	switch at.Player {
	case viewdata.Nobody, viewdata.Human, viewdata.Dealer:
		return cmp.Or(at.Name, s.Word("seat", s.Number(seat)))
	}
	return s.Word("character", s.Number(seat))
}

// about puts a seat's name before a text. The seat 0 is everybody.
func (s speaker) about(seat int, what string) string {
	if seat == 0 {
		return what
	}
	return s.of(s.name(seat), what)
}

func (s speaker) card(card engine.Card) string {
	if card.Figure != engine.Fruits && card.Figure != engine.Musician {
		return s.Counted("spoken."+string(card.Figure), int(card.Colour))
	}
	var parts []string
	counts := card.Others
	counts[card.Fruit] = card.Count
	for fruit, count := range counts {
		if count > 0 {
			parts = append(parts, s.Counted(fruitPhrases[fruit], int(count)))
		}
	}
	if card.Colour != 0 {
		parts = append(parts, s.Say(colourPhrases[card.Colour]))
	}
	if card.Figure == engine.Musician {
		parts = append(parts, s.Say(instrumentPhrases[card.Instrument]))
	}
	return strings.Join(parts, ", ")
}

// seats has a line for each player, with their visible card and their pile.
func (s speaker) seats() (lines []string) {
	for i, seat := range s.view.Seats {
		what := s.Counted("spoken.pile", seat.Draw)
		if seat.Up > 0 {
			what = s.card(seat.Top) + "; " + what
		}
		if seat.Player != viewdata.Nobody {
			lines = append(lines, s.about(i+1, what))
		}
	}
	return lines
}

// cardsSince names the cards that have been flipped. A card is named only once it counts, and not while it is incoming.
func (s speaker) cardsSince(before *viewdata.View) (news []string) {
	for i, seat := range s.view.Seats {
		if was := before.Seats[i]; seat.Up > was.Up || seat.Up > 0 && seat.Top != was.Top {
			news = append(news, s.about(i+1, s.card(seat.Top)))
		}
	}
	return news
}

// playSince tells what has happened in a game since an earlier view.
func (s speaker) playSince(before *viewdata.View) []string {
	view := s.view
	news := s.cardsSince(before)
	tell := func(happened bool, seat int, id string) {
		if happened {
			news = append(news, s.about(seat, s.Say(id)))
		}
	}
	if view.Verdict.Seat != 0 && view.Verdict.Shown.From != before.Verdict.Shown.From {
		tell(view.Verdict.DeadHeat, 0, "race.dead-heat")
		news = append(news, s.verdict())
	}
	for i, seat := range view.Seats {
		tell(seat.Out && !before.Seats[i].Out, i+1, "page.out")
	}
	game, was := &view.Game, &before.Game
	tell(game.Nudge && (!was.Nudge || game.Turn != was.Turn), game.Turn, "play.nudge")
	tell(game.LastChance != was.LastChance && game.LastChance != viewdata.Span{}, game.Turn, "play.last-chance")
	tell(game.LastBell && !was.LastBell, 0, "play.last-bell")
	tell(view.StillThere != before.StillThere && view.StillThere != viewdata.Span{}, 0, "play.still-there")
	return news
}

func (s speaker) verdict() string {
	seat := s.view.Verdict.Seat
	sentence := s.Say("spoken.wrong")
	if s.view.Verdict.Right {
		won := s.view.Verdict.Moved[seat-1]
		if won <= 0 { // as in a sprint
			return s.about(seat, s.Say("quiz.right-ring"))
		}
		sentence = s.Counted("spoken.right", won)
	}
	return s.Fill(sentence, "{name}", s.name(seat))
}
