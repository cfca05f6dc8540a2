package sim

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/hal"
)

func newBoard(t testing.TB, name string, clock hal.Clock, rewire ...func(*hal.Wiring)) *Board {
	t.Helper()
	w, err := hal.DefaultWiring(name)
	require.NoError(t, err)
	for _, f := range rewire {
		f(&w)
	}
	b, err := New(w, clock)
	require.NoError(t, err)
	return b
}

// pattern has no symmetry, and only colours that 16 and 18 bits both show exactly.
func pattern(r image.Rectangle, seed int) *image.RGBA {
	five, six := [4]byte{0, 0xFF, 0xFF, 0}, [4]byte{0x04, 0xFB, 0x82, 0x3C}
	img := image.NewRGBA(r)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			n := uint32(x*7919+y*104729+seed) * 2654435761 >> 20
			img.SetRGBA(x, y, color.RGBA{five[n&3], six[n>>2&3], five[n>>4&3], 0xFF})
		}
	}
	return img
}

func filled(r image.Rectangle, c color.Color) *image.RGBA {
	img := image.NewRGBA(r)
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

func paint(t testing.TB, b *Board, img *image.RGBA) {
	t.Helper()
	require.NoError(t, b.Screen.Draw(img.Rect, img, img.Rect.Min))
}

// start brings the screen up as the table does, and returns the frame.
func start(t testing.TB, b *Board) *image.RGBA {
	t.Helper()
	frame := pattern(b.Screen.Bounds(), 0)
	chip, ok := b.Screen.(hal.Panel)
	if !ok {
		paint(t, b, frame)
		return frame
	}
	require.NoError(t, chip.Reset())
	paint(t, b, frame)
	require.NoError(t, chip.Reveal())
	return frame
}

func shows(t *testing.T, b *Board, want *image.RGBA) {
	t.Helper()
	got := b.Picture()
	require.Equal(t, want.Rect, got.Rect)
	for i := range want.Pix {
		if want.Pix[i] != got.Pix[i] {
			x, y := i%want.Stride/4, i/want.Stride
			t.Fatalf("at %d,%d the glass shows %v, not %v", x, y, got.At(x, y), want.At(x, y))
		}
	}
}

func isDark(t *testing.T, b *Board) {
	t.Helper()
	shows(t, b, filled(b.Screen.Bounds(), color.Black))
}

func eachChip(t *testing.T, test func(t *testing.T, b *Board, chip hal.Panel)) {
	for name := range modules {
		t.Run(name, func(t *testing.T) {
			b := newBoard(t, name, new(VirtualClock))
			test(t, b, b.Screen.(hal.Panel))
		})
	}
}

func TestEveryPanelShowsThePictureUprightInEveryRotation(t *testing.T) {
	if testing.Short() {
		t.Skip("compares millions of pixels")
	}
	for _, name := range hal.Panels() {
		if name == hal.HDMI {
			continue // it shows whole frames, which the painter's tests check
		}
		for _, rotate := range []int{0, 90, 180, 270} {
			t.Run(fmt.Sprint(name, "/", rotate), func(t *testing.T) {
				var d hal.Display
				b := newBoard(t, name, new(VirtualClock), func(w *hal.Wiring) { w.Display.Rotate = rotate; d = w.Display })
				assert.Equal(t, d.Size(), b.Screen.Bounds().Size())
				frame := start(t, b)
				shows(t, b, frame)

				watcher := b.Watch()
				watcher.Take()
				card, before := filled(image.Rect(13, 27, 114, 168), color.RGBA{0xFF, 0, 0, 0xFF}), b.Clock.Now()
				paint(t, b, card)
				assert.Equal(t, d.WireTime(101*141), b.Clock.Now()-before)
				assert.Equal(t, []image.Rectangle{card.Rect}, watcher.Take().Regions)
				draw.Draw(frame, card.Rect, card, card.Rect.Min, draw.Src)
				shows(t, b, frame)

				require.NoError(t, b.Close())
				isDark(t, b)
			})
		}
	}
}

func TestDrawClipsAndAlignsAnyImageAsImageDrawDoes(t *testing.T) {
	sprite := pattern(image.Rect(-5, 10, 60, 90), 1)
	plain := image.NewNRGBA(sprite.Rect)
	draw.Draw(plain, plain.Rect, sprite, sprite.Rect.Min, draw.Src)
	for _, rotate := range []int{0, 90, 180, 270} {
		b := newBoard(t, "st7789-240", new(VirtualClock), func(w *hal.Wiring) { w.Display.Rotate = rotate })
		frame := start(t, b)
		for _, src := range []image.Image{sprite, image.White, plain, sprite.SubImage(image.Rect(3, 20, 30, 40))} {
			for _, dst := range []image.Rectangle{
				image.Rect(-9, -9, 40, 40), image.Rect(200, 210, 300, 300), image.Rect(70, 70, 71, 71),
				image.Rect(20, 30, 220, 200), image.Rect(500, 0, 600, 9), {},
			} {
				require.NoError(t, b.Screen.Draw(dst, src, image.Pt(2, 12)))
				draw.Draw(frame, dst, src, image.Pt(2, 12), draw.Src)
				shows(t, b, frame)
			}
		}
	}
}

func TestTheGlassStaysDarkUntilItIsRevealed(t *testing.T) {
	eachChip(t, func(t *testing.T, b *Board, chip hal.Panel) {
		assert.Zero(t, b.Clock.Now(), "New leaves the panel alone")
		require.NoError(t, chip.Reset())
		assert.InDelta(t, 250, b.Clock.Now().Milliseconds(), 15)
		paint(t, b, pattern(chip.Bounds(), 0))
		isDark(t, b)
	})
}

func TestAPanelRevealedTooSoonShowsNoise(t *testing.T) {
	b := newBoard(t, "st7796", new(VirtualClock))
	require.NoError(t, b.Screen.(hal.Panel).Reset())
	require.NoError(t, b.Screen.(hal.Panel).Reveal())
	assert.NotEqual(t, b.Picture().At(0, 0), b.Picture().At(1, 0))
}

func TestALookAlikeIsWrongUntilItsKeyIsSet(t *testing.T) {
	red := color.RGBA{0xFF, 0, 0, 0xFF}
	for key, c := range map[string]struct {
		glass func(*module)
		wrong color.RGBA
		mend  func(*hal.Wiring)
	}{
		"invert": {
			func(m *module) { m.negative = !m.negative }, color.RGBA{0, 0xFF, 0xFF, 0xFF},
			func(w *hal.Wiring) { w.Display.Invert = !w.Display.Invert },
		},
		"bgr": {
			func(m *module) { m.blueFirst = !m.blueFirst }, color.RGBA{0, 0, 0xFF, 0xFF},
			func(w *hal.Wiring) { w.Display.BGR = !w.Display.BGR },
		},
	} {
		for name := range modules {
			t.Run(key+"/"+name, func(t *testing.T) {
				b := newBoard(t, name, new(VirtualClock))
				c.glass(&b.view.(*chip).module)
				start(t, b)
				paint(t, b, filled(image.Rect(0, 0, 1, 1), red))
				assert.Equal(t, c.wrong, b.Picture().At(0, 0))

				b = newBoard(t, name, new(VirtualClock), c.mend)
				c.glass(&b.view.(*chip).module)
				shows(t, b, start(t, b))
			})
		}
	}
}

func TestAModuleWithoutChipSelectNeedsMode3(t *testing.T) {
	inMode := func(mode int) *Board {
		b := newBoard(t, "st7789-240", new(VirtualClock), func(w *hal.Wiring) { w.Display.Mode = mode })
		b.view.(*chip).noChipSelect = true
		return b
	}
	require.ErrorContains(t, inMode(0).Screen.(hal.Panel).Reset(), "display.mode")
	b := inMode(3)
	shows(t, b, start(t, b))
}

func TestAPanelThatLostItsSettingsGetsItsPictureBack(t *testing.T) {
	eachChip(t, func(t *testing.T, b *Board, chip hal.Panel) {
		frame := start(t, b)
		b.ResetChip()
		paint(t, b, frame) // no error tells of it
		isDark(t, b)

		require.NoError(t, chip.Refresh())
		isDark(t, b)
		paint(t, b, frame)
		require.NoError(t, chip.Reveal())
		shows(t, b, frame)
	})
}

func TestRefreshingAHealthyPanelIsQuickAndShowsNothing(t *testing.T) {
	eachChip(t, func(t *testing.T, b *Board, chip hal.Panel) {
		frame, watcher, before := start(t, b), b.Watch(), b.Clock.Now()
		watcher.Take()
		require.NoError(t, chip.Refresh())
		require.NoError(t, chip.Refresh())
		assert.Less(t, b.Clock.Now()-before, 2*6*time.Millisecond)
		paint(t, b, frame)
		require.NoError(t, chip.Reveal())
		assert.Empty(t, watcher.Take().Regions)
	})
}

func TestThePanelKeepsTheChipsWaitsInAnyOrderOfCalls(t *testing.T) {
	eachChip(t, func(t *testing.T, _ *Board, chip hal.Panel) {
		calls := []func() error{chip.Reset, chip.Refresh, chip.Halt, chip.Reveal}
		for _, first := range calls {
			for _, second := range calls {
				require.NoError(t, first())
				require.NoError(t, second())
			}
		}
	})
}

func TestResetMendsThePanelAfterAFailedWrite(t *testing.T) {
	eachChip(t, func(t *testing.T, b *Board, chip hal.Panel) {
		frame := start(t, b)
		b.FailTransfers(2)
		require.ErrorIs(t, chip.Draw(frame.Rect, frame, image.Point{}), errTransfer)
		require.ErrorIs(t, chip.Reset(), errTransfer)
		shows(t, b, start(t, b))
	})
}

func TestSlowSPITakesTwiceAsLong(t *testing.T) {
	b := newBoard(t, "st7796", new(VirtualClock))
	frame, before := start(t, b), b.Clock.Now()
	b.SlowSPI(true)
	paint(t, b, frame)
	assert.Equal(t, 2*(11+480*320*2)*200*time.Nanosecond, b.Clock.Now()-before)
}

// coarseClock oversleeps as a laptop's timers do.
type coarseClock struct{ VirtualClock }

func (c *coarseClock) Sleep(d time.Duration) {
	c.VirtualClock.Sleep(d.Truncate(time.Millisecond) + time.Millisecond)
}

func TestCoarseTimersDoNotSlowTheBus(t *testing.T) {
	b := newBoard(t, "st7796", new(coarseClock))
	start(t, b)
	before := b.Clock.Now()
	for y := 0; y < 320; y += 5 {
		paint(t, b, pattern(image.Rect(0, y, 480, y+5), 1))
	}
	assert.InDelta(t, 62, (b.Clock.Now() - before).Milliseconds(), 2)
}

func TestAHungWriteEndsWhenMendedOrClosed(t *testing.T) {
	for _, name := range []string{"st7796", hal.Framebuffer} {
		synctest.Test(t, func(t *testing.T) {
			b := newBoard(t, name, NewClock())
			frame, done := start(t, b), make(chan error, 1)
			hang := func() {
				b.HangTransfers(true)
				go func() { done <- b.Screen.Draw(frame.Rect, frame, image.Point{}) }()
				time.Sleep(time.Hour)
				assert.Empty(t, done)
				shows(t, b, frame)
			}
			hang()
			b.HangTransfers(false)
			require.NoError(t, <-done)

			hang()
			_ = b.Close()
			require.Error(t, <-done)
		})
	}
}

func TestCloseWaitsForAWriteAndSurvivesADeadBus(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBoard(t, "st7796", NewClock())
		frame := start(t, b)
		go func() { assert.NoError(t, b.Screen.Draw(frame.Rect, frame, image.Point{})) }()
		time.Sleep(time.Millisecond)
		require.NoError(t, b.Close())

		b = newBoard(t, "st7796", NewClock())
		start(t, b)
		b.FailTransfers(math.MaxInt)
		require.Error(t, b.Close())
		isDark(t, b)
	})
}
