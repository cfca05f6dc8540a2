package display

import (
	"fmt"
	"image"
	"image/draw"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	xdraw "golang.org/x/image/draw"
	"pgregory.net/rapid"

	"halligalli/display/internal/art"
	"halligalli/display/internal/clock"
	"halligalli/display/internal/paint"
	"halligalli/display/viewdata"
)

const frame = time.Second / 60

var television = Device{Size: image.Pt(1920, 1080), FrameInterval: frame, Overscan: true}

func smooth(size image.Point) Device { return Device{Size: size, FrameInterval: frame} }

func glassOf(t require.TestingT, d Device) *glass {
	return &glass{d.NewScreen(), t, image.NewRGBA(image.Rectangle{Max: d.Size})}
}

// A film is a View that moves from moment on, for that long.
type film struct {
	exhibit
	length time.Duration
}

func films() []film {
	sweeping := func(v *sample) { v.Verdict.Shown = viewdata.Span{From: moment - 900*ms, To: moment + 600*ms} }
	begun := func(name string) exhibit {
		all := everyExhibit()
		e := all[slices.IndexFunc(all, func(e exhibit) bool { return e.name == name })]
		e.view.Since, e.view.Heat.Intro = moment, viewdata.Span{From: moment, To: moment + 6*time.Second}
		return e
	}
	four := playing("1245").known(3).with(func(v *sample) { v.Seats[1].Player, v.Seats[1].Picture = "easy", "" })
	return []film{
		{exhibit{"won", four.rung("B3 P4 - B2 L1", [6]int{18}, 80*ms).with(sweeping)}, 600 * ms},
		{exhibit{"paid", party().rung("S4 B3 S2 L1 P1 L2", [6]int{-5, 1, 1, 1, 1, 1}).with(sweeping)}, 600 * ms},
		{begun("known-result"), 2400 * ms}, {begun("after-heat"), 2200 * ms}, {begun("finalists"), 1800 * ms}, {begun("champion"), 4 * time.Second},
	}
}

// TestFilms only writes sheets of twelve frames each.
func TestFilms(t *testing.T) {
	if *sheets == "" {
		t.Skip("needs -sheets")
	}
	for _, d := range []Device{{Size: image.Pt(960, 540), FrameInterval: frame, Overscan: true}, {Size: image.Pt(240, 240)}} {
		tile := d.Size.Div(1 + d.Size.X/640)
		for _, f := range films() {
			g, sheet := glassOf(t, d), image.NewRGBA(image.Rect(0, 0, 3*(tile.X+4), 4*(tile.Y+4)))
			f.view.Upright = d.Overscan
			for i := range 12 {
				g.show(f.view, moment+f.length*time.Duration(i)/12+frame)
				at := image.Rectangle{Max: tile}.Add(image.Pt(i%3*(tile.X+4), i/3*(tile.Y+4)))
				xdraw.BiLinear.Scale(sheet, at, g.pixels, g.pixels.Rect, draw.Src, nil)
			}
			savePNG(t, filepath.Join(*sheets, "films", fmt.Sprintf("%s-%d.png", f.name, d.Size.X)), sheet)
		}
	}
}

func TestFlyingCardsAndConfettiGetANewPictureAtEveryFrame(t *testing.T) {
	for _, f := range slices.DeleteFunc(films(), func(f film) bool { return f.view.Scene != viewdata.Play && f.view.Scene != viewdata.Result }) {
		s := television.NewScreen()
		for now := moment + 2*frame; now < moment+f.length*4/5; now += frame - 100*time.Microsecond {
			assert.LessOrEqual(t, s.Show(f.view.data(), now), now+frame, f.name)
			require.False(t, slices.Equal(s.before, s.frame.Items), "%s stands still at %v", f.name, now-moment)
		}
	}
}

func TestASlowScreenDropsFramesAndNeverTime(t *testing.T) {
	for _, f := range films() {
		quick, slow := glassOf(t, smooth(image.Pt(240, 160))), glassOf(t, smooth(image.Pt(240, 160)))
		for i := range int(f.length / frame / 3) {
			now := moment + time.Duration(3*i)*frame
			if quick.show(f.view, now); i%5 == 4 {
				slow.show(f.view, now)
				require.True(t, same(quick.pixels, slow.pixels, slow.pixels.Rect), "%s at %v", f.name, now-moment)
			}
		}
	}
}

func TestPilesGrowAndShrinkAsTheCardsFly(t *testing.T) {
	counts := func(f film, seat int) (shown []string) {
		s := smooth(standard).NewScreen()
		for now := moment; now <= moment+f.length; now += frame {
			s.Show(f.view.data(), now)
			for _, label := range s.frame.Labels {
				if label.Box.In(PileArea(standard, f.view.data(), seat)) {
					shown = append(shown, strings.Clone(label.Text))
				}
			}
		}
		return slices.Compact(shown)
	}
	won := counts(films()[0], 1)
	assert.Equal(t, []string{"5", "23"}, []string{won[0], won[len(won)-1]})
	assert.Greater(t, len(won), 8)
	assert.Equal(t, []string{"28", "27", "26", "25", "24", "23"}, counts(films()[1], 1))
	assert.Equal(t, []string{"13", "14"}, counts(films()[1], 4))
}

func TestNoCardFliesForAPenaltyThatMayStillBecomeAPause(t *testing.T) {
	v := films()[1].view
	v.Verdict.Pending = true
	assert.Contains(t, written(v, moment+200*ms), "4+2=6")
}

func TestNoMotionHidesANewCardOrDelaysAVerdict(t *testing.T) {
	faces := rapid.SampledFrom(everyFace())
	rapid.Check(t, func(t *rapid.T) {
		d := Device{Size: image.Pt(320, 200), FrameInterval: rapid.SampledFrom([]time.Duration{0, frame}).Draw(t, "interval"), Overscan: rapid.Bool().Draw(t, "overscan")}
		g, v, now := glassOf(t, d), films()[rapid.IntRange(0, 1).Draw(t, "film")].view, moment-900*ms
		// Meanwhile two refused bells are hammered, so that the guard against flashing is at work.
		for i := range rapid.IntRange(1, 24).Draw(t, "frames") {
			now += time.Duration(rapid.IntRange(1, 120).Draw(t, "wait")) * ms
			v.Notice = viewdata.Notice{Seat: 1 + i%2, Why: []viewdata.Reason{viewdata.BellLocked, viewdata.NoCardYet}[i%2], Shown: viewdata.Span{From: now, To: now + time.Second}}
			g.show(v, now)
		}
		now += ms
		v.Notice = viewdata.Notice{}
		still, atRest := glassOf(t, d), v
		if rapid.Bool().Draw(t, "card") {
			v.Game.Turn, v.Game.Incoming = rapid.SampledFrom([]int{1, 2, 4, 5}).Draw(t, "turn"), faces.Draw(t, "face")
			atRest.Game, atRest.Verdict = v.Game, viewdata.Verdict{}
			still.show(atRest, now)
			ahead := g.CardAhead(v.data(), now)
			window := ahead.Rect
			g.write(ahead)
			for range 8 {
				require.True(t, same(still.pixels, g.pixels, window), "the face is not whole")
				g.show(v, now)
				now += frame
			}
			return
		}
		v = v.rung("L4 L1", [6]int{9})
		v.Verdict.Shown = viewdata.Span{From: now, To: now + 1500*ms}
		g.show(v, now)
		atRest = v
		atRest.Calm = true
		still.show(atRest, now)
		upperHalf := image.Rect(0, 0, d.Size.X, d.Size.Y/2)
		require.True(t, same(still.pixels, g.pixels, upperHalf.Inset(d.Size.Y/4-20)), "the first frame lacks the verdict's cards")
		require.Subset(t, labelTexts(g.Screen), []string{"4", "1", "5", "412 ms"})
	})
}

func labelTexts(s *Screen) (all []string) {
	for _, label := range s.frame.Labels {
		all = append(all, label.Text)
	}
	return all
}

func TestACalmPictureChangesOnlyWhenATimerDoes(t *testing.T) {
	all := everyExhibit()
	for _, f := range films() {
		all = append(all, f.exhibit)
	}
	for _, e := range all {
		e.view.Calm = true
		s, changes := smooth(standard).NewScreen(), 0
		for now := moment; now < moment+3*time.Second; now = s.Show(e.view.data(), now) {
			changes++
		}
		// There are at most two timers with their seconds, and the end of a verdict or a notice.
		assert.LessOrEqual(t, changes, 8, e.name)
	}
	for _, name := range []string{"title", "champion", "known-result", "after-heat", "tally"} {
		v := exhibitNamed(t, name)
		v.Calm, v.Since = true, moment
		assert.Equal(t, clock.Never, smooth(standard).NewScreen().Show(v.data(), moment), name)
	}
}

func TestACalmGaugeStillSaysHowMuchTimeIsLeft(t *testing.T) {
	for _, name := range []string{"party-result", "waiting", "booked"} {
		v, g := exhibitNamed(t, name), newGlass(t, standard)
		v.Calm, v.Game.Limit = true, viewdata.Span{}
		g.show(v, soon.From)
		for _, passed := range []time.Duration{0, time.Second} {
			assert.Empty(t, g.show(v, soon.From+passed+999*ms), name)
			assert.NotEmpty(t, g.show(v, soon.From+passed+time.Second), name)
		}
	}
}

func TestAnOverscanningSetLosesOnlyBackground(t *testing.T) {
	d := Device{Size: image.Pt(640, 360), Overscan: true}
	require.Equal(t, image.Rect(32, 18, 608, 342), d.SafeArea())
	g, inner := glassOf(t, d), newGlass(t, d.SafeArea().Size())
	for _, e := range everyExhibit() {
		g.Show(e.view.data(), moment)
		inner.Show(e.view.data(), moment)
		require.Equal(t, labelTexts(inner.Screen), labelTexts(g.Screen), e.name)
		for _, label := range g.frame.Labels {
			assert.True(t, label.Box.In(d.SafeArea()), "%s: %s", e.name, label.Text)
		}
	}
	g.show(exhibitNamed(t, "right"), moment)
	corner := g.pixels.RGBAAt(0, 0)
	assert.Greater(t, corner.G, corner.B, "the verdict's green fills the corner")
	g.show(party(), moment)
	assert.Equal(t, g.pixels.RGBAAt(33, 340), g.pixels.RGBAAt(0, 359), "so does the bar")
	assert.Equal(t, CardWindow(d.SafeArea().Size(), party().data(), 1).Add(d.SafeArea().Min), g.Card().Rect)
}

func TestComputerPlayersHaveNamesFacesAndFeelings(t *testing.T) {
	v := playing("123456")
	for i := range v.Seats {
		v.Seats[i].Player = "easy"
	}
	assert.Regexp(t, `Bleep.*Gizmo.*Boing.*Widget.*Pixel.*Turbo`, texts(v))
	assert.Contains(t, texts(v.in(viewdata.Lobby)), "Gizmo (Easy)")
	assert.NotEqual(t, itemsOf(v, moment), itemsOf(v.with(func(v *sample) { v.Seats[1].Player = "hard" }), moment), "the mat shows the level")

	moods := func(v sample, now time.Duration) (all []art.Mood) {
		for seat := range 3 {
			for mood := range art.Sad + 1 {
				if slices.ContainsFunc(itemsOf(v, now), func(item paint.Item) bool {
					return art.ID(item.Key.Art) == art.Character(seat+1, mood) && item.Box.In(placeOf(new(v.data()), standard, seat+1).Mat)
				}) {
					all = append(all, mood)
				}
			}
		}
		return all
	}
	won, wrong := v.rung("B3 B2", [6]int{9}, 40*ms), v.rung("B3 B3", [6]int{-1, 1})
	assert.Equal(t, []art.Mood{art.Glad, art.Sad, art.Watchful}, moods(won, pause.To))
	assert.Equal(t, []art.Mood{art.Sad, art.Watchful, art.Watchful}, moods(wrong, pause.To))
	assert.Equal(t, []art.Mood{art.Watchful, art.Watchful, art.Watchful}, moods(won, pause.To+time.Second))
}

func TestAFrameOfMotionAllocatesNothing(t *testing.T) {
	for _, f := range films() {
		s := smooth(standard).NewScreen()
		assert.Zero(t, testing.AllocsPerRun(1, func() {
			for now := moment; now < moment+f.length; now += f.length / 7 {
				s.Show(f.view.data(), now)
				drain(s, 20000)
			}
		}), f.name)
	}
}

func TestTheFullestTelevisionKeepsTheSpritesOfAResultFromFrameToFrame(t *testing.T) {
	s, v := television.NewScreen(), exhibitNamed(t, "known-result")
	v.Upright = true
	s.Show(v.data(), moment)
	for s.Prepare() {
	}
	drain(s, 1<<20)
	s.Show(v.data(), moment+frame)
	assert.True(t, s.cache.HasSprites(s.frame.Items, image.Rectangle{Max: television.Size}))
	_, limit := s.cache.Bytes()
	assert.Less(t, limit, 6_000_000)
	t.Log(s.cache.Bytes())
}

// BenchmarkFrameOfMotion plays each film at 1080p. One operation lays out and paints one frame.
func BenchmarkFrameOfMotion(b *testing.B) {
	for _, f := range films() {
		b.Run(f.name, func(b *testing.B) {
			s, frames, painted := television.NewScreen(), int(f.length/frame), 0
			f.view.Upright = true
			paintFrame := func(i int) {
				s.Show(f.view.data(), moment+time.Duration(i%frames)*frame)
				for more := true; more; {
					var strip *image.RGBA
					if strip, more = s.Next(32_000); strip != nil {
						painted += strip.Rect.Dx() * strip.Rect.Dy()
					}
				}
			}
			for i := range frames {
				paintFrame(i)
			}
			painted = 0
			for i := 0; b.Loop(); i++ {
				paintFrame(i)
			}
			b.ReportMetric(100*float64(painted)/float64(b.N)/(1920*1080), "%-of-screen")
		})
	}
}
