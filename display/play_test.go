package display

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/internal/art"
	"halligalli/display/internal/layout"
	"halligalli/display/internal/paint"
	"halligalli/display/internal/scene"
	"halligalli/display/internal/widget"
	"halligalli/display/viewdata"
	"halligalli/display/words"
	"halligalli/engine"
)

// lineUps is every choice of two or more seats.
func lineUps() (all []string) {
	for set := range 1 << engine.MaxSeats {
		seats := ""
		for i := range engine.MaxSeats {
			if set>>i&1 == 1 {
				seats += fmt.Sprint(i + 1)
			}
		}
		if len(seats) >= 2 {
			all = append(all, seats)
		}
	}
	return all
}

// layOut composes a picture without painting it.
func layOut(size image.Point, v sample, now time.Duration) *widget.Frame {
	f := &widget.Frame{Metrics: layout.Measure(size)}
	scene.Compose(f, new(v.data()), now)
	return f
}

func itemsOf(v sample, now time.Duration) []paint.Item { return layOut(standard, v, now).Items }

func written(v sample, now time.Duration) string { return writtenOn(standard, v, now) }

// writtenOn is all text of a picture, in the order of drawing and without spaces.
func writtenOn(size image.Point, v sample, now time.Duration) string {
	var runes []rune
	for _, item := range layOut(size, v, now).Items {
		if isLetter(item) {
			runes = append(runes, item.Key.Rune)
		}
	}
	return string(runes)
}

func drawn(v sample, id art.ID) (count int) {
	for _, item := range itemsOf(v, moment) {
		if art.ID(item.Key.Art) == id {
			count++
		}
	}
	return count
}

func squeezed(phrase string) string {
	return string(slices.DeleteFunc([]rune(words.For("en").Say(phrase)), func(r rune) bool { return r == ' ' }))
}

func TestCardsAreEqualApartAndClockwiseWithSeatOneAtTheBottom(t *testing.T) {
	for _, size := range append(panels, image.Pt(128, 128), image.Pt(800, 128), image.Pt(128, 800)) {
		for _, seats := range lineUps() {
			v, name := playing(seats), fmt.Sprint(size, seats)
			var taken []image.Rectangle
			var centres []image.Point
			for _, digit := range seats {
				card, pile := CardWindow(size, v.data(), int(digit-'0')), PileArea(size, v.data(), int(digit-'0'))
				for _, r := range []image.Rectangle{card, pile} {
					require.False(t, r.Empty(), name)
					require.True(t, r.In(layout.Measure(size).Table), name)
					require.False(t, slices.ContainsFunc(taken, r.Overlaps), name)
					taken = append(taken, r)
				}
				require.Equal(t, taken[0].Size(), card.Size(), name)
				centres = append(centres, layout.Centre(pile))
			}
			// The shoelace sum is positive for a clockwise ring when y points down.
			turning := 0
			for i, a := range centres {
				b := centres[(i+1)%len(centres)]
				turning += a.X*b.Y - b.X*a.Y
			}
			assert.True(t, turning > 0 || len(seats) == 2, name)
			if seats[0] == '1' {
				assert.Greater(t, centres[0].Y, layout.Measure(size).Table.Dy()/2, name)
			}
		}
	}
}

func TestSixPlayersSitAsTheirBellsStand(t *testing.T) {
	for i, seat := range []int{3, 4, 5, 2, 1, 6} {
		assert.True(t, CardWindow(standard, party().data(), seat).In(layout.Cell(layout.Measure(standard).Table, 3, 2, i)), seat)
	}
}

func TestAnyTwoPlayersGetHugeCards(t *testing.T) {
	for _, seats := range lineUps() {
		if card := CardWindow(standard, playing(seats).data(), int(seats[0]-'0')); len(seats) == 2 {
			assert.GreaterOrEqual(t, layout.Short(card), 200, seats)
		}
	}
	assert.Empty(t, CardWindow(standard, duel().data(), 3))
	assert.Empty(t, PileArea(standard, duel().data(), 0))
}

func TestNothingSaidDuringPlayTouchesACard(t *testing.T) {
	changes := map[string]func(*sample){
		"not saving":  func(v *sample) { v.NotSaving = viewdata.DiskFull },
		"aid":         func(v *sample) { v.Game.Aid = true },
		"tips":        func(v *sample) { v.Game.Tips = soon },
		"nudge":       func(v *sample) { v.Game.Nudge = true },
		"last chance": func(v *sample) { v.Game.LastChance = soon },
		"last bell":   func(v *sample) { v.Game.LastBell = true },
		"limit":       func(v *sample) { v.Game.Limit = soon },
		"demo":        func(v *sample) { v.Game.Demo = true },
		"turn":        func(v *sample) { v.Game.Turn = 2 },
		"still there": func(v *sample) { v.StillThere = soon },
		"hold":        func(v *sample) { v.Hold = soon },
		"notice":      func(v *sample) { v.Notice = viewdata.Notice{Seat: 2, Why: "locked", Shown: soon} },
		"waiting":     func(v *sample) { v.Game.Waiting, v.Seats[0].Rang, v.Seats[1].Awaited = soon, true, true },
		"spoiled":     func(v *sample) { v.Game.Spoiled = true },
		"opening":     func(v *sample) { v.Game.Opening = true },
		"sits out":    func(v *sample) { v.Seats[1].SitsOut = true },
		"lock":        func(v *sample) { v.Seats[1].Locked = true },
		"fault":       func(v *sample) { v.Seats[1].Fault = "stuck" },
		"head start":  func(v *sample) { v.Seats[1].HeadStart = 1500 * ms },
		"piles":       func(v *sample) { v.Seats[1].Draw, v.Seats[1].Up = 56, 9 },
	}
	for _, size := range panels[:5] {
		for _, seats := range []string{"12", "123", "1246", "123456"} {
			v, g := playing(seats), newGlass(t, size)
			plain := photo(t, size, v)
			for name, change := range changes {
				g.show(v.with(change), moment)
				assert.False(t, same(plain, g.pixels, plain.Rect), "%v %s: %s does not show", size, seats, name)
				for seat := 1; seat <= engine.MaxSeats; seat++ {
					assert.True(t, same(plain, g.pixels, placeOf(new(v.data()), size, seat).Card), "%v %s: %s touches card %d", size, seats, name, seat)
				}
			}
		}
	}
}

func TestTheAidWritesAFiveLikeAnyOtherTotal(t *testing.T) {
	barWith := func(card string) []paint.Item {
		v := duel()
		v.Game.Aid, v.Seats[0].Top = true, tops(card)[0]
		return slices.DeleteFunc(itemsOf(v, moment), func(item paint.Item) bool { return item.Box.Min.Y < layout.Measure(standard).Bar.Min.Y })
	}
	five, three := barWith("S5"), barWith("S3")
	at := slices.IndexFunc(five, func(item paint.Item) bool { return item.Key.Rune == '5' })
	require.GreaterOrEqual(t, at, 0)
	five[at].Key.Rune = '3'
	assert.Equal(t, three, five)
}

func TestEachCardShowsItsCountOfItsFruit(t *testing.T) {
	v := playing("12")
	v.Seats[1].Top = engine.Card{}
	for _, v.Seats[0].Top = range everyFace() {
		assert.Equal(t, int(v.Seats[0].Top.Count), drawn(v, art.Fruit(v.Seats[0].Top.Fruit)))
	}
}

func TestPilesGrowWithTheirCards(t *testing.T) {
	for _, v := range []sample{duel(), party()} {
		var items []int
		for _, v.Seats[0].Draw = range []int{10, 25, 56} {
			items = append(items, len(itemsOf(v, moment)))
		}
		assert.IsIncreasing(t, items)
	}
}

func TestTipsRotateAndOnlyADuelHasTheBellLock(t *testing.T) {
	tips := strings.Fields("exactly-five covering what-changed four-one five-card look-first few-cards bell-lock")
	for _, isDuel := range []bool{false, true} {
		v, s, shown := duel(), NewScreen(standard), 0
		v.Rules.BellLock, v.Game.Tips = isDuel, viewdata.Span{From: moment, To: moment + 30*time.Second}
		for now := moment; now < v.Game.Tips.To; now = s.Show(v.data(), now) {
			assert.Contains(t, written(v, now), squeezed("tip."+tips[shown]))
			shown++
		}
		assert.Equal(t, map[bool]int{false: 7, true: 8}[isDuel], shown)
		assert.Equal(t, time.Duration(math.MaxInt64), s.Show(v.data(), v.Game.Tips.To))
	}
}

func TestAPausedGameHidesItsCards(t *testing.T) {
	for _, e := range gallery()["menus"] {
		for fruit := range engine.Fruit(4) {
			if e.view.Scene == viewdata.Paused {
				assert.Zero(t, drawn(e.view, art.Fruit(fruit)), e.name)
			}
		}
	}
}
