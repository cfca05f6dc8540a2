package display

import (
	"image"
	"slices"
	"time"

	"halligalli/display/internal/goal"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/scene"
	"halligalli/display/internal/widget"
	"halligalli/display/palette"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// warmUp lays out pictures that a game is likely to need, without showing them, and pins their sprites in the
// cache. A card or a verdict then never waits for a sprite to be drawn.
//
// It first draws every card face that the rules allow. Then it goes through the deck in rounds. Round n shows
// each card in a verdict with n cards, and the last round shows each card flying to a pile. The tips come last.
type warmUp struct {
	frame widget.Frame
	// game has the players, the rules and the language to prepare for. picture is the latest View made from it.
	game, picture viewdata.View
	// seats has the numbers of the game's players.
	seats []int
	// faces has the cards that the rules allow, and deck the different cards of their deck.
	faces, deck engine.Pile
	// done counts the pictures that have been laid out.
	done int
	// missing has the sprites of the latest picture that are not pinned yet.
	missing []paint.Key
	// cardPixels is the size of the game's card window.
	cardPixels int
}

// follow starts again if v has other players, rules, pictures or language. A View without players changes nothing.
func (w *warmUp) follow(v *viewdata.View, cache *paint.Cache) {
	game := viewdata.View{Scene: viewdata.Play, Language: v.Language, Rules: v.Rules, Upright: v.Upright, Pictures: v.Pictures}
	for i, seat := range v.Seats {
		game.Seats[i] = viewdata.Seat{Player: seat.Player, Name: seat.Name, Picture: seat.Picture, Draw: 11}
	}
	seats := v.TakenSeats()
	if game == w.game || len(seats) == 0 {
		return
	}
	cache.UnpinAll()
	w.game = game
	w.done = 0
	w.seats = append(w.seats[:0], seats...)
	w.missing = w.missing[:0]
	w.faces = nil
}

// listCards is left to the first step, because Show must be quick.
func (w *warmUp) listCards() {
	w.faces = w.game.Rules.Cards()
	w.deck = w.deck[:0]
	for _, card := range w.game.Rules.Deck(max(2, len(w.seats))) {
		if !slices.Contains(w.deck, card) {
			w.deck = append(w.deck, card)
		}
	}
}

// step works on one missing sprite, or lays out the next picture.
func (w *warmUp) step(cache *paint.Cache) (more bool) {
	if len(w.missing) > 0 {
		for len(w.missing) > 0 && cache.Pin(w.missing[len(w.missing)-1]) {
			w.missing = w.missing[:len(w.missing)-1]
		}
		return true
	}
	players := len(w.seats)
	if players == 0 {
		return false
	}
	if w.faces == nil {
		w.listCards()
	}
	f := &w.frame
	f.Rewind(paint.Mark{})
	f.Pictures = w.game.Pictures
	afterFaces := max(0, w.done-len(w.faces))
	card := w.deck[afterFaces%len(w.deck)]
	round := 1 + afterFaces/len(w.deck)
	tip := afterFaces - (players+1)*len(w.deck)
	tips := goal.TipCount(&w.game.Rules)
	switch {
	case w.done < len(w.faces):
		place := placeOf(&w.game, f.Screen.Max, w.seats[0])
		w.cardPixels = place.Window.Dx() * place.Window.Dy()
		widget.CardFace(f, place.Card, w.faces[w.done])
	case round <= players:
		w.picture = w.game
		w.picture.Verdict = w.verdict(card, round)
		w.picture.Sprint = viewdata.Sprint{Reactions: [10]time.Duration{time.Second}, Done: 2, Penalty: time.Second}
		scene.Compose(f, &w.picture, 0)
	case round == players+1:
		widget.FramedCard(f, widget.FlyingCardBox(f, image.Point{}), card, palette.Night)
	case tip < tips:
		w.picture = w.game
		w.picture.Game = viewdata.Game{Turn: w.seats[0], Aid: true, Tips: viewdata.Span{From: 0, To: time.Duration(tips)}}
		scene.Compose(f, &w.picture, time.Duration(tip))
	default:
		return false
	}
	w.done++
	w.want(f.Items)
	return true
}

// verdict invents a ring at that many cards of one kind. The ringer and the margin vary from picture to picture.
func (w *warmUp) verdict(card engine.Card, cards int) viewdata.Verdict {
	v := viewdata.Verdict{Shown: viewdata.Span{From: 0, To: time.Minute}, Seat: w.seats[w.done/2%len(w.seats)], Right: w.done%2 == 0}
	behind := [...]time.Duration{11 * time.Microsecond, 1100 * time.Microsecond, 1100 * time.Millisecond}[w.done%3]
	for _, seat := range w.seats[:cards] {
		v.Tops[seat-1] = card
		card.Count = 1
	}
	for _, seat := range w.seats {
		v.Bells[seat-1] = viewdata.Bell{Rang: seat == v.Seat || seat == w.seats[cards-1], After: 411 * time.Millisecond, Behind: behind}
		if !v.Right {
			v.Moved[seat-1] = 1
		}
	}
	v.Moved[v.Seat-1] = -1
	if v.Right {
		v.Moved[v.Seat-1] = 11
	}
	return v
}

// want adds the sprites of a picture to the missing ones.
func (w *warmUp) want(items []paint.Item) {
	var digits paint.Key
	for i := range items {
		switch key := items[i].Key; {
		case key == paint.Key{} || key == digits:
		case key.Rune == '1':
			// The invented numbers all have a 1. Any other digit may be needed at the same size.
			digits = key
			for key.Rune = '0'; key.Rune <= '9'; key.Rune++ {
				w.missing = append(w.missing, key)
			}
		default:
			w.missing = append(w.missing, key)
		}
	}
}
