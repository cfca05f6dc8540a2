package display

import (
	"image"
	"time"

	"halligalli/display/internal/paint"
	"halligalli/engine"
)

// rehearsal goes through pictures that a game is likely to need, so that their sprites are in the cache.
// Its acts are each card face, each face in a verdict with each number of cards, each face in flight,
// and each tip.
type rehearsal struct {
	picture picture
	// cast has the line-up and language that are being prepared, and seats the numbers of its players.
	cast  View
	seats []int
	act   int
	// wanted is what the present act still needs, last first.
	wanted []paint.Key
}

const faceCount = 4 * 5

// follow starts again if v has another line-up. A page without players changes nothing.
func (r *rehearsal) follow(v *View) {
	same := v.Language == r.cast.Language
	for i := range v.Seats {
		same = same && v.Seats[i].Player == r.cast.Seats[i].Player && v.Seats[i].Name == r.cast.Seats[i].Name
	}
	if same || v.taken() == [engine.MaxSeats]bool{} {
		return
	}
	r.cast.Language, r.act, r.seats, r.wanted = v.Language, 0, r.seats[:0], r.wanted[:0]
	for i, seat := range v.Seats {
		r.cast.Seats[i] = Seat{Player: seat.Player, Name: seat.Name, Draw: 11}
		if seat.Player != "" {
			r.seats = append(r.seats, i+1)
		}
	}
}

func (r *rehearsal) step(cache *paint.Cache, canvas *paint.Canvas) (more bool) {
	if len(r.wanted) > 0 {
		for len(r.wanted) > 0 && cache.Ready(r.wanted[len(r.wanted)-1]) {
			r.wanted = r.wanted[:len(r.wanted)-1]
		}
		return true
	}
	p, round, n := &r.picture, r.act/faceCount, r.act%faceCount
	card := engine.Card{Fruit: engine.Fruit(n % 4), Count: uint8(1 + n/4)}
	p.Rewind(paint.Mark{})
	switch players := len(r.seats); {
	case players == 0:
		return false
	case round == 0:
		window := placeOf(p.places(&r.cast), r.seats[0]).Card
		canvas.Reserve(window.Dx() * window.Dy())
		p.face(window, card)
	case round <= players:
		r.verdict(card, round)
	case round == players+1:
		p.framed(p.flying(image.Point{}), card, night)
	case n < len(tipPhrases):
		v := r.cast
		v.Scene, v.Game = Play, Game{Turn: r.seats[0], Duel: true, Aid: true, Tips: Span{0, time.Duration(len(tipPhrases))}}
		p.compose(&v, time.Duration(n))
	default:
		return false
	}
	r.act++
	r.want(p.Items)
	return true
}

// verdict composes a ring on that many cards of one fruit. The acts take turns with who rings and how.
func (r *rehearsal) verdict(card engine.Card, cards int) {
	v := r.cast
	v.Scene = Play
	v.Verdict = Verdict{Shown: Span{0, time.Minute}, Seat: r.seats[r.act%len(r.seats)], Right: card.Count%2 == 0}
	behind := [...]time.Duration{11 * time.Microsecond, 1100 * time.Microsecond, 1100 * time.Millisecond}[r.act%3]
	for _, seat := range r.seats[:cards] {
		v.Verdict.Tops[seat-1] = card
		card.Count = 1
	}
	for _, seat := range r.seats {
		v.Verdict.Bells[seat-1] = Bell{Rang: seat == v.Verdict.Seat || seat == r.seats[cards-1], After: 411 * time.Millisecond, Behind: behind}
		if !v.Verdict.Right {
			v.Verdict.Moved[seat-1] = 1
		}
	}
	v.Verdict.Moved[v.Verdict.Seat-1] = -1
	if v.Verdict.Right {
		v.Verdict.Moved[v.Verdict.Seat-1] = 11
	}
	r.picture.compose(&v, 0)
}

func (r *rehearsal) want(items []paint.Item) {
	var digits paint.Key
	for i := range items {
		switch key := items[i].Key; {
		case key == paint.Key{} || key == digits:
		case key.Rune == '1':
			// Where there is one digit, any other may come.
			digits = key
			for key.Rune = '0'; key.Rune <= '9'; key.Rune++ {
				r.wanted = append(r.wanted, key)
			}
		default:
			r.wanted = append(r.wanted, key)
		}
	}
}
