package display

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"halligalli/display/internal/clock"
	"halligalli/display/viewdata"
	"halligalli/engine"
)

func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "5", "rapid.checks": "40", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func everyExhibit() (all []exhibit) {
	groups := gallery()
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		all = append(all, groups[group]...)
	}
	return all
}

func exhibitNamed(t *testing.T, name string) sample {
	t.Helper()
	exhibits := everyExhibit()
	i := slices.IndexFunc(exhibits, func(e exhibit) bool { return e.name == name })
	require.NotEqual(t, -1, i, "the gallery has no %s", name)
	return exhibits[i].view
}

func everyFace() (all []engine.Card) {
	for i := range uint8(20) {
		all = append(all, engine.Card{Fruit: engine.Fruit(i % 4), Count: 1 + i/4})
	}
	return all
}

// same reports whether two pictures agree within r.
func same(a, b *image.RGBA, r image.Rectangle) bool {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if !bytes.Equal(a.Pix[a.PixOffset(r.Min.X, y):][:4*r.Dx()], b.Pix[b.PixOffset(r.Min.X, y):][:4*r.Dx()]) {
			return false
		}
	}
	return true
}

func pixels(rects []image.Rectangle) (sum int) {
	for _, r := range rects {
		sum += r.Dx() * r.Dy()
	}
	return sum
}

func TestPaintingOnlyTheChangesEqualsPaintingItAll(t *testing.T) {
	exhibits := everyExhibit()
	seats, faces := rapid.IntRange(1, engine.MaxSeats), rapid.SampledFrom(everyFace())
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]image.Point{standard, {240, 320}, {131, 157}}).Draw(t, "size")
		g, fresh, v, now := newGlass(t, size), newGlass(t, size), party(), moment
		for range rapid.IntRange(1, 30).Draw(t, "steps") {
			switch seat := seats.Draw(t, "seat"); rapid.IntRange(0, 7).Draw(t, "change") {
			case 0, 1:
				v, now = exhibits[rapid.IntRange(0, len(exhibits)-1).Draw(t, "exhibit")].view, moment
			case 2:
				v.Game.Turn, v.Game.Incoming = seat, faces.Draw(t, "incoming")
			case 3:
				v.Game.Incoming = engine.Card{}
			case 4:
				v.Seats[seat-1].Top, v.Seats[seat-1].Draw = faces.Draw(t, "top"), rapid.IntRange(0, 56).Draw(t, "pile")
			case 5:
				v.Game.Aid, v.Seats[seat-1].Locked, v.Menu.Cursor = !v.Game.Aid, !v.Seats[seat-1].Locked, seat
			case 6:
				v.Verdict.Bells[seat-1] = viewdata.Bell{Rang: true, After: time.Second, Behind: time.Duration(seat) * ms}
			default:
				now += time.Duration(rapid.IntRange(1, 900).Draw(t, "wait")) * ms
			}
			g.Show(v.data(), now)
			if v.Game.Incoming.Count > 0 && rapid.Bool().Draw(t, "card") {
				g.write(g.Card())
			}
			g.Prepare()
			limit := rapid.SampledFrom([]int{70, 2500, 40000}).Draw(t, "maxPixels")
			for range rapid.IntRange(0, 300).Draw(t, "slices") {
				if strip, _ := g.Next(limit); strip != nil {
					require.LessOrEqual(t, strip.Rect.Dx()*strip.Rect.Dy(), limit)
					g.write(strip)
				}
			}
			if rapid.Bool().Draw(t, "finish") && !g.Holding() {
				g.flush()
				fresh.frame.Clock = clock.Clock{}
				fresh.Show(v.data(), now)
				fresh.write(fresh.canvas.Paint(fresh.frame.Items, fresh.pixels.Rect, fresh.cache))
				require.True(t, same(g.pixels, fresh.pixels, g.pixels.Rect))
			}
		}
	})
}

func TestThePictureStandsUntilTheTimeThatShowGives(t *testing.T) {
	for _, e := range everyExhibit() {
		s := NewScreen(standard)
		for now := moment; now < moment+3*time.Second; {
			again := s.Show(e.view.data(), now)
			require.Greater(t, again, now, e.name)
			later := NewScreen(standard)
			later.Show(e.view.data(), min(again-1, 2*moment))
			require.True(t, slices.Equal(s.frame.Items, later.frame.Items), "%s changes before %v", e.name, again)
			now = again
		}
	}
}

func TestATableThatWaitsForAFlipIsStill(t *testing.T) {
	v := party()
	v.Game.Aid, v.Game.Nudge = true, true
	assert.Equal(t, clock.Never, NewScreen(standard).Show(v.data(), moment))
	v.Game.Limit = viewdata.Span{From: 0, To: moment + time.Minute}
	assert.Equal(t, moment+time.Second, NewScreen(standard).Show(v.data(), moment))
}

func TestEveryFaceGoesOutAsTheSameWindowAndNothingElse(t *testing.T) {
	for _, v := range []sample{duel(), party()} {
		v.Game.Aid = true
		g := newGlass(t, standard)
		g.show(v, moment)
		window := CardWindow(standard, v.data(), 1)
		seen := map[string]bool{}
		for _, face := range everyFace() {
			v.Game.Incoming = face
			g.Show(v.data(), moment)
			card := g.Card()
			require.Equal(t, window, card.Rect, face)
			g.write(card)
			seen[string(card.Pix)] = true
			assert.Empty(t, g.flush(), "%v changes more than its window", face)
		}
		assert.Len(t, seen, 20)
	}
}

func TestACardAheadIsTheCardOfTheWholePicture(t *testing.T) {
	for _, size := range panels[:5] {
		s := NewScreen(size)
		for _, v := range []sample{duel(), party()} {
			for v.Game.Turn = 1; v.Game.Turn <= engine.MaxSeats; v.Game.Turn++ {
				v.Game.Incoming, v.Upright = everyFace()[3*v.Game.Turn], v.Game.Turn%2 == 0
				ahead := *s.CardAhead(v.data(), moment)
				ahead.Pix = bytes.Clone(ahead.Pix)
				s.Show(v.data(), moment)
				assert.True(t, assert.ObjectsAreEqual(&ahead, s.Card()), "seat %d at %v", v.Game.Turn, size)
			}
		}
	}
}

func TestACardThatCountsIsNotPaintedAgain(t *testing.T) {
	for _, size := range panels[:5] {
		v, g := party(), newGlass(t, size)
		v.Game.Incoming = tops("P4")[0]
		g.show(v, moment)
		before := photo(t, size, v)
		v.Seats[0].Top, v.Game.Incoming, v.Game.Turn = v.Game.Incoming, engine.Card{}, 2
		v.Seats[0].Draw--
		v.Seats[0].Up++
		assert.Less(t, pixels(g.show(v, moment)), size.X*size.Y/8)
		assert.True(t, same(before, g.pixels, placeOf(new(v.data()), size, 1).Card))
	}
}

func TestAWithdrawnCardLeavesTheGlass(t *testing.T) {
	v, g := duel(), newGlass(t, standard)
	g.show(v, moment)
	g.Show(v.with(func(v *sample) { v.Game.Incoming = tops("P4")[0] }).data(), moment)
	g.write(g.Card())
	g.show(v, moment)
	assert.True(t, same(photo(t, standard, v), g.pixels, g.pixels.Rect))
}

func TestInvalidatePaintsEveryPixelOnce(t *testing.T) {
	g := newGlass(t, standard)
	g.Invalidate()
	assert.Empty(t, g.flush(), "there is no picture yet")
	g.show(party(), moment)
	clear(g.pixels.Pix)
	g.Invalidate()
	assert.Equal(t, standard.X*standard.Y, pixels(g.flush()))
	assert.True(t, same(photo(t, standard, party()), g.pixels, g.pixels.Rect))
}

func TestAPreparedTableDrawsNothingNewForACardOrAVerdict(t *testing.T) {
	v, s := duel(), NewScreen(standard)
	s.Show(v.data(), moment)
	for s.Prepare() {
	}
	prepared, _ := s.cache.Bytes()
	for _, v.Game.Incoming = range everyFace() {
		s.Show(v.data(), moment)
		s.Card()
	}
	for _, v := range []sample{duel().rung("L4 L1", [6]int{7}, 3*ms), duel().rung("P3 P3", [6]int{-1, 1})} {
		s.Show(v.data(), moment)
		for more := true; more; {
			var strip *image.RGBA
			strip, more = s.Next(2500)
			require.NotNil(t, strip)
		}
	}
	after, _ := s.cache.Bytes()
	assert.Equal(t, prepared, after)
	assert.False(t, s.Prepare())
	s.Show(party().data(), moment)
	assert.True(t, s.Prepare(), "another line-up has other cards")
}

func TestRoomForAWholeCardIsKeptOnlyInPlay(t *testing.T) {
	v := duel()
	s := prepared(standard, v)
	window := CardWindow(standard, v.data(), 1).Size()
	assert.Equal(t, window.X*window.Y, s.reserved)
	s.Show(sample{Scene: viewdata.QuietHours}.data(), moment)
	assert.Zero(t, s.reserved)
	s.Show(v.data(), moment)
	assert.Equal(t, window.X*window.Y, s.reserved, "the first card must not wait for Prepare")
}

func TestAFrameInSteadyStateAllocatesNothing(t *testing.T) {
	for _, e := range everyExhibit() {
		s := NewScreen(standard)
		assert.Zero(t, testing.AllocsPerRun(1, func() {
			for _, now := range []time.Duration{moment + clock.FrameTime, moment} {
				s.Show(e.view.data(), now)
				s.Card()
				for more := true; more; {
					_, more = s.Next(20000)
				}
			}
		}), e.name)
	}
}

func TestSpritesStayWithinTheirLimit(t *testing.T) {
	g := newGlass(t, standard)
	full := false
	for _, seats := range []string{"12", "123", "1234", "123456"} {
		g.Show(playing(seats).data(), moment)
		for g.Prepare() {
		}
	}
	for i := range 1200 {
		v := duel().in(viewdata.Result)
		v.Seats[0].Winner, v.Seats[0].Name = true, fmt.Sprintf("%c%c%c", 0x4E00+i, 0x5E00+i, 0x6E00+i)
		g.Show(v.data(), moment)
		used, limit := g.cache.Bytes()
		require.LessOrEqual(t, used, limit)
		if full = used > limit*99/100; full && i%20 == 0 {
			break
		}
		g.flush()
	}
	require.True(t, full, "the test never filled the cache")
	g.show(party(), moment)
	assert.True(t, same(photo(t, standard, party()), g.pixels, g.pixels.Rect))
}

func TestAnyViewAtAnySizePaintsTheWholeGlass(t *testing.T) {
	exhibits, seats := everyExhibit(), rapid.IntRange(-1, engine.MaxSeats+1)
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(128, 700).Draw(t, "width"), rapid.IntRange(128, 700).Draw(t, "height"))
		g := newGlass(t, size)
		for range 6 {
			v := exhibits[rapid.IntRange(0, len(exhibits)-1).Draw(t, "exhibit")].view
			v.Scene = viewdata.Scene(rapid.IntRange(0, int(viewdata.Result)).Draw(t, "scene"))
			v.Game.Turn, v.Verdict.Seat = seats.Draw(t, "turn"), seats.Draw(t, "ringer")
			v.Seats[0].Name, v.Seats[0].Draw = rapid.StringN(0, 24, -1).Draw(t, "name"), rapid.IntRange(-1, 99).Draw(t, "pile")
			v.Verdict.Bells[1].Behind = time.Duration(rapid.Int64().Draw(t, "behind"))
			v.Menu.Cursor = rapid.Int().Draw(t, "cursor")
			g.Show(v.data(), moment)
			g.write(g.Card())
			g.flush()
			require.True(t, g.pixels.Opaque())
		}
	})
}

func TestAllThatIsPreparedFitsIntoTheCache(t *testing.T) {
	for _, size := range []image.Point{standard, {240, 240}, {1280, 720}, {1920, 1080}} {
		for _, v := range []sample{duel(), playing("123"), playing("1234"), party()} {
			used, limit := prepared(size, v).cache.Bytes()
			assert.Less(t, used, limit*5/6, size)
		}
	}
}

func TestPreparedCardsOutlastWhateverIsShownBetweenGames(t *testing.T) {
	v := duel()
	s := prepared(standard, v)
	for i := range 1200 {
		s.Show(sample{Scene: viewdata.Welcome, Title: string(rune(0x4E00 + i))}.data(), moment)
		drain(s, 40000)
	}
	s.Show(v.data(), moment)
	drain(s, 40000)
	used, limit := s.cache.Bytes()
	require.Greater(t, used, limit*9/10, "the test never filled the cache")
	for _, v.Game.Incoming = range everyFace() {
		s.CardAhead(v.data(), moment)
	}
	after, _ := s.cache.Bytes()
	assert.Equal(t, used, after)
}
