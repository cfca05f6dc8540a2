package display

import (
	"image"

	"halligalli/display/internal/layout"
	"halligalli/display/internal/seating"
	"halligalli/display/internal/widget"
	"halligalli/engine"
)

// seats is the Seats of a View.
type seats [engine.MaxSeats]Seat

func (v *View) seats() *seats { return (*seats)(&v.Seats) }

func isSeat(seat int) bool { return 1 <= seat && seat <= engine.MaxSeats }

func (s *seats) player(seat int) widget.Player {
	return widget.Player{Seat: seat, Kind: s[seat-1].Player, Name: s[seat-1].Name}
}

func (s *seats) taken() (taken [engine.MaxSeats]bool) {
	for i := range s {
		taken[i] = s[i].Player != ""
	}
	return taken
}

func (s *seats) tops() (tops engine.Tops) {
	for i := range s {
		tops[i] = s[i].Top
	}
	return tops
}

func (s *seats) places(m *layout.Metrics) seating.Places { return seating.Arrange(m, s.taken()) }

// place is where one seat lies on a screen of that size. It is empty for a seat without a player.
func (s *seats) place(size image.Point, seat int) seating.Place {
	metrics := layout.Measure(size)
	places := s.places(&metrics)
	return places.Of(seat)
}
