package display

import (
	"slices"
	"time"

	"halligalli/display/internal/paint"
	"halligalli/engine"
)

// rehearsal goes through pictures that a game is likely to need, so that their sprites are in the cache.
type rehearsal struct {
	picture picture
	// cast has the line-up and language that are being prepared.
	cast View
	act  int
	// wanted is what the present act still needs, last first.
	wanted []paint.Key
}

// follow starts again if v has another line-up.
func (r *rehearsal) follow(v *View) {
	same := v.Language == r.cast.Language
	for i := range v.Seats {
		seat := Seat{Player: v.Seats[i].Player, Name: v.Seats[i].Name, Draw: deck / 2}
		same = same && seat == r.cast.Seats[i]
		r.cast.Seats[i] = seat
	}
	if !same {
		r.cast.Language, r.act, r.wanted = v.Language, 0, r.wanted[:0]
	}
}

// The acts come in this order: a table for each card face, a verdict for each fruit and number of cards,
// and the tips.
const (
	faceActs    = 4 * 5
	verdictActs = faceActs + 4*engine.MaxSeats
	allActs     = verdictActs + 8
)

func (r *rehearsal) step(cache *paint.Cache, canvas *paint.Canvas) (more bool) {
	if len(r.wanted) > 0 {
		for len(r.wanted) > 0 && cache.Ready(r.wanted[len(r.wanted)-1]) {
			r.wanted = r.wanted[:len(r.wanted)-1]
		}
		return true
	}
	taken := r.cast.taken()
	first := slices.Index(taken[:], true) + 1
	if first == 0 || r.act == allActs {
		return false
	}
	p := &r.picture
	if r.act < faceActs {
		window := p.arrange(taken)[first-1].Card
		canvas.Reserve(window.Dx() * window.Dy())
		p.Rewind(paint.Mark{})
		p.face(window, engine.Card{Fruit: engine.Fruit(r.act % 4), Count: uint8(1 + r.act/4)})
	} else {
		v, now := r.scene(first)
		p.compose(&v, now)
	}
	r.act++
	for i := range p.Items {
		switch key := p.Items[i].Key; {
		case key.Rune == '1':
			// Where there is one digit, any other may come.
			for key.Rune = '0'; key.Rune <= '9'; key.Rune++ {
				r.wanted = append(r.wanted, key)
			}
		case key != paint.Key{}:
			r.wanted = append(r.wanted, key)
		}
	}
	return true
}

// scene makes up the View of an act after the faces.
func (r *rehearsal) scene(first int) (v View, now time.Duration) {
	v = r.cast
	v.Scene, v.Game = Play, Game{Turn: first, Duel: true, Aid: r.act%2 == 0}
	if r.act >= verdictActs {
		v.Game.Tips = Span{0, 8 * time.Second}
		return v, time.Duration(r.act-verdictActs) * time.Second
	}
	fruit, cards := engine.Fruit(r.act%4), 1+(r.act-faceActs)/4
	v.Verdict = Verdict{Shown: Span{0, time.Minute}, Seat: first, Right: r.act%2 == 0}
	for i, taken := range v.taken() {
		if taken && cards > 0 {
			v.Verdict.Tops[i] = engine.Card{Fruit: fruit, Count: uint8(max(1, 4-cards))}
			v.Verdict.Bells[i] = Bell{Rang: true, After: 411 * time.Millisecond, Behind: 11 * time.Millisecond}
			v.Verdict.Moved[i] = 1
			cards--
		}
	}
	return v, 0
}
