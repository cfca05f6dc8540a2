package soak

import (
	"cmp"
	"slices"
	"time"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
)

// feats works out from the log what each player has done. Its arrays are indexed by seat.
type feats struct {
	// whole is false for a game that began before the latest restart.
	whole bool

	dealt, fewest, draw, flips            [7]int
	fives, wrong, comeback, haul, bestRun [7]int
	quickest                              [7]time.Duration
	led                                   [7]bool
	first, latest, run                    int
	// closest is the smallest margin in the log, which leaves out the bells after a game's end.
	closest time.Duration
	// lateUntil is the end of the latest five's verdict.
	lateUntil time.Duration
}

func (f *feats) follow(e event.Event) {
	if e.Event == event.Start {
		*f = feats{whole: true, closest: time.Hour}
		copy(f.dealt[1:], e.Draw)
		f.fewest = f.dealt
	}
	if !f.whole || !ofGame(e) {
		return
	}
	var cards [7]int
	for i := range e.Draw {
		cards[i+1] = e.Draw[i] + e.Up[i]
	}
	f.flips[e.Seat] += oneIf(e.Event == event.Flip)
	switch e.Verdict {
	case "right":
		f.winFive(e, cards)
	case "wrong":
		f.wrong[e.Seat]++
		f.lateUntil = 0
	case "late":
		if e.Seat != f.latest && e.At.Duration() < f.lateUntil && *e.Behind > 0 {
			f.closest = min(f.closest, e.Behind.Duration())
		}
	}
	copy(f.draw[1:], e.Draw)
	for seat, held := range cards {
		f.fewest[seat] = min(f.fewest[seat], held)
		if f.fewest[seat] <= f.dealt[seat]/2 {
			f.comeback[seat] = max(f.comeback[seat], held-f.fewest[seat])
		}
	}
}

func (f *feats) winFive(e event.Event, cards [7]int) {
	seat := e.Seat
	f.run = 1 + f.run*oneIf(f.latest == seat)
	f.first = cmp.Or(f.first, seat)
	f.latest = seat
	f.lateUntil = e.At.Duration() + time.Second
	f.bestRun[seat] = max(f.bestRun[seat], f.run)
	f.haul[seat] = max(f.haul[seat], e.Draw[seat-1]-f.draw[seat])
	if f.fives[seat]++; f.fives[seat] == 1 || e.Reaction.Duration() < f.quickest[seat] {
		f.quickest[seat] = e.Reaction.Duration()
	}
	own := cards[seat]
	cards[seat] = 0
	f.led[seat] = f.led[seat] || own > slices.Max(cards[:])
}

// isTrue judges the award of a seat.
func (f *feats) isTrue(seat int, award viewdata.Award) bool {
	isBest := func(counts [7]int) bool { return award.Count == counts[seat] && award.Count == slices.Max(counts[:]) }
	switch award.Kind {
	case viewdata.QuickestRing:
		for other, quickest := range f.quickest {
			if f.fives[other] > 0 && quickest < f.quickest[seat] {
				return false
			}
		}
		return f.fives[seat] > 0 && award.Time.Truncate(us) == f.quickest[seat]
	case viewdata.ClosestCall:
		return f.fives[seat] > 0 && award.Time.Truncate(us) <= f.closest
	case viewdata.BestComeback:
		return isBest(f.comeback)
	case viewdata.BiggestHaul:
		return isBest(f.haul)
	case viewdata.LongestRun:
		return isBest(f.bestRun)
	case viewdata.NoMistakes:
		return f.wrong[seat] == 0
	case viewdata.FirstFive:
		return f.first == seat
	case viewdata.TookTheLead:
		return f.led[seat]
	case viewdata.RightRings:
		return award.Count == f.fives[seat]
	case viewdata.SoClose:
		return f.first != 0 && award.Time > 0 && award.Time <= 300*ms
	case viewdata.LuckyHand:
		return 0 < award.Count && award.Count <= f.flips[seat]
	case viewdata.SharpEyes:
		return f.first != 0 && award.Count >= f.fives[seat]
	}
	// Whoever has won a five has something to be proud of.
	return award == viewdata.Award{} && f.fives[seat] == 0
}

// checkMoments judges a result's places and awards, and counts the moments of a tournament.
func (f *feats) checkMoments(view *viewdata.View, seen *tally) {
	switch view.Scene {
	case viewdata.Result:
		for i := range view.Seats {
			if view.Seats[i].Player != viewdata.Nobody {
				f.checkFinisher(view, i+1, seen)
			}
		}
	case viewdata.Standings:
		for _, row := range view.Scores.Standings {
			must(0 <= row.Gain && row.Gain <= min(10, row.Count), "a heat gave %+v", row)
			if row.Gain > 0 {
				seen.count("points gained in a heat")
			}
		}
	case viewdata.NextHeat:
		if view.Heat.Intro != (viewdata.Span{}) {
			must(view.Heat.Stage == viewdata.Final, "the players of %s are introduced as finalists", view.Heat.Stage)
			seen.count("finalists introduced")
		}
	case viewdata.Champion:
		if view.Scores.Reigning {
			seen.count("reigning champion")
		}
	}
}

func (f *feats) checkFinisher(view *viewdata.View, number int, seen *tally) {
	cards := func(seat *viewdata.Seat) int { return (seat.Draw + seat.Up) * oneIf(!seat.Out) }
	seat := &view.Seats[number-1]
	must(seat.Winner == (seat.Place == 1), "seat %d has place %d: %+v", number, seat.Place, view.Seats)
	for i := range view.Seats {
		if other := &view.Seats[i]; cards(other) > cards(seat) {
			must(other.Place < seat.Place, "seat %d has more cards than seat %d, but no better place", i+1, number)
		}
	}
	if f.whole {
		must(f.isTrue(number, seat.Award), "seat %d has not earned %+v: %+v", number, seat.Award, *f)
		seen.count("award " + string(seat.Award.Kind))
	}
}
