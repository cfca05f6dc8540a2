package display

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"halligalli/display/viewdata"
	"halligalli/engine"
)

func drain(s *Screen, maxPixels int) {
	for more := true; more; {
		_, more = s.Next(maxPixels)
	}
}

func prepared(size image.Point, v sample) *Screen {
	s := NewScreen(size)
	s.Show(v.data(), moment)
	drain(s, 2500)
	for s.Prepare() {
	}
	return s
}

// games runs a benchmark for the largest cards and for the most.
func games(b *testing.B, run func(*testing.B, sample)) {
	b.Run("duel", func(b *testing.B) { run(b, duel()) })
	b.Run("party", func(b *testing.B) { run(b, party()) })
}

func BenchmarkShowAndCard(b *testing.B) {
	games(b, func(b *testing.B, v sample) {
		v.Game.Aid, v.Game.Tips = true, soon
		s, faces := prepared(standard, v), everyFace()
		for i := 0; b.Loop(); i++ {
			v.Game.Incoming = faces[i%len(faces)]
			s.Show(v.data(), moment)
			s.Card()
		}
	})
}

// BenchmarkWholeFlip includes the counters and the turn that follow a card.
func BenchmarkWholeFlip(b *testing.B) {
	games(b, func(b *testing.B, v sample) {
		s, faces := prepared(standard, v), everyFace()
		for i := 0; b.Loop(); i++ {
			v.Game.Incoming = faces[i%len(faces)]
			s.Show(v.data(), moment)
			s.Card()
			seat := &v.Seats[v.Game.Turn-1]
			seat.Top, seat.Draw, v.Game.Incoming, v.Game.Turn = v.Game.Incoming, i%56, engine.Card{}, 3-v.Game.Turn
			s.Show(v.data(), moment)
			drain(s, 2500)
		}
	})
}

func BenchmarkVerdictToFirstStrip(b *testing.B) {
	games(b, func(b *testing.B, v sample) {
		s, rung := prepared(standard, v), v.rung("B3 B2", [6]int{9}, ms)
		for b.Loop() {
			b.StopTimer()
			s.Show(v.data(), moment)
			b.StartTimer()
			s.Show(rung.data(), moment)
			for strip := (*image.RGBA)(nil); strip == nil; {
				strip, _ = s.Next(2500)
			}
		}
	})
}

func BenchmarkFrame(b *testing.B) {
	for _, size := range []image.Point{standard, {1920, 1080}} {
		maxPixels := size.X * size.Y / 61
		for _, e := range []exhibit{{"title", sample{}}, {"party", party()}} {
			name := fmt.Sprintf("%dx%d/%s", size.X, size.Y, e.name)
			b.Run(name+"/first", func(b *testing.B) {
				for b.Loop() {
					s := NewScreen(size)
					s.Show(e.view.data(), moment)
					drain(s, maxPixels)
				}
			})
			b.Run(name+"/again", func(b *testing.B) {
				s := prepared(size, e.view)
				for b.Loop() {
					s.Invalidate()
					drain(s, maxPixels)
				}
				used, _ := s.cache.Bytes()
				b.ReportMetric(float64(used)/(1<<20), "sprite-MB")
			})
		}
	}
}

// BenchmarkSlowestSlice takes a new Screen through the gallery. The slices repeat from run to run, so
// each is given its best time, which leaves out what other processes took.
func BenchmarkSlowestSlice(b *testing.B) {
	best := map[string][]time.Duration{}
	for b.Loop() {
		s, calls := NewScreen(standard), map[string]int{}
		timed := func(name string, slice func() bool) {
			for more := true; more; calls[name]++ {
				start := time.Now()
				more = slice()
				took := time.Since(start)
				if i := calls[name]; i < len(best[name]) {
					best[name][i] = min(best[name][i], took)
				} else {
					best[name] = append(best[name], took)
				}
			}
		}
		for i, e := range everyExhibit() {
			timed("Show", func() bool { s.Show(e.view.data(), moment); return false })
			timed("Next", func() bool { _, more := s.Next(2500); return more })
			if i%7 == 0 {
				timed("Prepare", s.Prepare)
				for _, e.view.Game.Incoming = range everyFace() {
					if e.view.Scene == viewdata.Play {
						timed("ShowAndCard", func() bool { s.Show(e.view.data(), moment); return s.Card() == nil })
					}
				}
			}
		}
	}
	for name, times := range best {
		slices.Sort(times)
		b.ReportMetric(float64(times[len(times)-1].Microseconds()), name+"-worst-µs")
		b.ReportMetric(float64(times[len(times)*99/100].Microseconds()), name+"-p99-µs")
	}
}

// BenchmarkCardWithPictures compares a card of the host's pictures with a card of fruit, and reports the sprites' memory.
func BenchmarkCardWithPictures(b *testing.B) {
	for _, size := range []image.Point{standard, {1920, 1080}} {
		for name, pictures := range map[string]viewdata.Pictures{"fruit": {}, "pictures": ownPictures()} {
			b.Run(fmt.Sprintf("%dx%d/%s", size.X, size.Y, name), func(b *testing.B) {
				v := duel().showing(pictures)
				s, faces := prepared(size, v), everyFace()
				for i := 0; b.Loop(); i++ {
					v.Game.Incoming = faces[i%len(faces)]
					s.CardAhead(v.data(), moment)
				}
				used, _ := s.cache.Bytes()
				b.ReportMetric(float64(used)/1e6, "MB-of-sprites")
			})
		}
	}
}
