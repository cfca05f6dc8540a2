package display

import (
	"image"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/seating"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

// seats is the Seats of a View.
type seats [engine.MaxSeats]viewdata.Seat

func seatsOf(v *viewdata.View) *seats { return (*seats)(&v.Seats) }

func isSeat(seat int) bool { return 1 <= seat && seat <= engine.MaxSeats }

func newPlayer(seat int, kind viewdata.Player, name, picture string) widget.Player {
	player := widget.Player{Seat: seat, Name: name, Animal: art.Animal(picture)}
	if kind != viewdata.Human {
		player.Level = string(kind)
	}
	if player.Computer() {
		player.Animal = art.Character(seat, art.Watchful)
	}
	return player
}

func (s *seats) player(number int) widget.Player {
	seat := &s[number-1]
	return newPlayer(number, seat.Player, seat.Name, seat.Picture)
}

func (s *seats) taken() (taken [engine.MaxSeats]bool) {
	for i := range s {
		taken[i] = s[i].Player != ""
	}
	return taken
}

func (s *seats) players() (count int) {
	for i := range s {
		if s[i].Player != "" {
			count++
		}
	}
	return count
}

func (s *seats) tops() (tops engine.Tops) {
	for i := range s {
		tops[i] = s[i].Top
	}
	return tops
}

// upsideDown reports whether a seat's name and signs are drawn upside down, for a person at the far side.
func (s *seats) upsideDown(seat int, flat bool) bool {
	return flat && seating.Far(seat) && !s.player(seat).Computer()
}

func (s *seats) places(m *layout.Metrics, flat bool, rules *engine.Rules) seating.Places {
	if rules.Sprint {
		return seating.ArrangeStacks(m, s.taken())
	}
	var upsideDown [engine.MaxSeats]bool
	for i := range upsideDown {
		upsideDown[i] = s.upsideDown(i+1, flat)
	}
	return seating.Arrange(m, s.taken(), upsideDown)
}

// placeOf is where one seat lies on a screen of that size. It is empty for a seat without a player.
func placeOf(v *viewdata.View, size image.Point, seat int) seating.Place {
	metrics := layout.Measure(size)
	places := seatsOf(v).places(&metrics, !v.Upright, &v.Rules)
	return places.Of(seat)
}
