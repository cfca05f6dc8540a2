package realtime_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display"
	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/event"
	"halligalli/firmware/internal/game/control"
	"halligalli/firmware/internal/game/views"
	"halligalli/firmware/internal/run/realtime"
	"halligalli/firmware/internal/run/screen"
	"halligalli/hal"
	"halligalli/hal/sim"
)

const frame = time.Second / 60

var smallSet = image.Pt(400, 240)

// television puts the table on simulated HDMI, and notes its frames.
type television struct {
	hal.PagedTelevision
	r *running
	// stripTime is how long the core takes for each part that it draws.
	stripTime time.Duration
	// checkTime is how long Connect takes. checkedAt is when it was last called.
	checkTime, checkedAt time.Duration
	// frames has the start of each frame that was flipped to, and counts when each card counted.
	frames, counts []time.Duration
	// halfDrawn is true from a Draw until the next flip. discards counts the frames that were dropped in that state.
	halfDrawn bool
	discards  int
}

func (tv *television) fit(r *running) {
	var err error
	r.wiring, err = hal.DefaultWiring(hal.HDMI)
	require.NoError(r.t, err)
	r.Board, err = sim.New(r.wiring, sim.NewClock())
	require.NoError(r.t, err)
	r.SetBounce(0, 1)
	r.PlugTelevision(smallSet)
	tv.r = r
	tv.PagedTelevision = r.Screen.(hal.PagedTelevision)
	r.config.Board = r.Board.Board
	r.config.Board.Screen = tv
	watch := r.config.Watch
	r.config.Watch = func(frame views.Frame, events []event.Event) {
		watch(frame, events)
		for _, e := range events {
			if e.Event == "flip" {
				r.locked(func() { tv.counts = append(tv.counts, time.Duration(e.At)*time.Microsecond) })
			}
		}
	}
}

func (tv *television) Draw(to image.Rectangle, src image.Image, from image.Point) error {
	var stripTime time.Duration
	tv.r.locked(func() { stripTime, tv.halfDrawn = tv.stripTime, true })
	time.Sleep(stripTime)
	return tv.PagedTelevision.Draw(to, src, from)
}

func (tv *television) Connect() (bool, error) {
	var checkTime time.Duration
	tv.r.locked(func() { checkTime, tv.checkedAt = tv.checkTime, tv.r.Clock.Now() })
	time.Sleep(checkTime)
	return tv.PagedTelevision.Connect()
}

func (tv *television) Discard() {
	tv.r.locked(func() {
		if tv.halfDrawn {
			tv.discards++
		}
	})
	tv.PagedTelevision.Discard()
}

func (tv *television) Flip() (time.Duration, error) {
	sent, err := tv.PagedTelevision.Flip()
	tv.r.locked(func() { tv.frames, tv.halfDrawn = append(tv.frames, tv.r.Clock.Now()), false })
	return sent, err
}

func (tv *television) framesBetween(from, to time.Duration) (count int) {
	tv.r.locked(func() {
		first, _ := slices.BinarySearch(tv.frames, from)
		end, _ := slices.BinarySearch(tv.frames, to)
		count = end - first
	})
	return count
}

func (tv *television) view() (view viewdata.View) {
	tv.r.locked(func() { view = tv.r.view })
	return view
}

// isRight compares the picture with the table's view, painted afresh for the latest frame.
func (tv *television) isRight() bool {
	other, err := sim.New(tv.r.wiring, new(sim.VirtualClock))
	require.NoError(tv.r.t, err)
	other.PlugTelevision(tv.r.Picture().Rect.Size())
	_, err = other.Screen.(hal.Television).Connect()
	require.NoError(tv.r.t, err)
	device := screen.New(other.Screen)
	var latest time.Duration
	tv.r.locked(func() { latest = tv.frames[len(tv.frames)-1] })
	require.NoError(tv.r.t, realtime.Paint(device, device.Kind().NewScreen(), tv.view(), latest))
	return slices.Equal(other.Picture().Pix, tv.r.Picture().Pix)
}

func TestAMissingTelevisionPausesTheGameAndTheNextShowsItAtItsOwnSize(t *testing.T) {
	tv := new(television)
	play(t, tv.fit, func(r *running) {
		resume := func() {
			require.NoError(r.t, r.runner.Do(r.t.Context(), func(remote control.Remote) { _ = remote.Resume() }))
		}
		r.tap(hal.Flip(1), s)
		r.until(2 * s)
		r.PlugTelevision(image.Point{})
		r.tap(hal.Flip(2), 2*s+ms)
		r.until(3 * s)
		assert.Equal(r.t, viewdata.Paused, tv.view().Scene)

		resume()
		r.tap(hal.Flip(2), 8*s)
		r.until(9 * s)
		assert.Equal(r.t, viewdata.Paused, tv.view().Scene, "nobody can play on blind")
		assert.Equal(r.t, "S3", r.story())

		r.PlugTelevision(image.Pt(320, 240))
		r.until(11 * s)
		assert.Equal(r.t, image.Pt(320, 240), r.Picture().Rect.Size())
		assert.True(r.t, tv.isRight())
		resume()
		r.tap(hal.Flip(2), 16*s)
		r.until(17 * s)
		assert.Equal(r.t, "S3 S2", r.story())
		assert.Contains(r.t, r.log.String(), "no television answers on HDMI; no card counts until then\nthe television works again\n")
	})
}

func TestTheBoardHearsWhetherALoginIsAllowed(t *testing.T) {
	for _, kiosk := range []bool{false, true} {
		allowed := kiosk
		play(t, func(r *running) {
			r.config.Settings.Kiosk = kiosk
			r.config.Board.AllowLogin = func(now bool) { r.locked(func() { allowed = now }) }
		}, func(r *running) {
			r.until(ms)
			r.locked(func() { assert.Equal(r.t, !kiosk, allowed) })
		})
	}
}

// holdTwoBells keeps a line growing across the screen from 4 s to 5 s, and lets go before the game pauses.
func (r *running) holdTwoBells() {
	for _, seat := range []int{5, 1} {
		r.Press(hal.Bell(seat), 3*s+time.Duration(seat)*ms)
		r.Release(hal.Bell(seat), 5100*ms)
	}
}

func TestACardCountsFromItsRowsOfTheFirstFrameThatItCanGet(t *testing.T) {
	for phase := time.Duration(0); phase < frame; phase += 3 * ms {
		tv := new(television)
		play(t, tv.fit, func(r *running) {
			r.holdTwoBells()
			edge := 4500*ms + phase
			r.tap(hal.Flip(1), edge)
			r.until(5 * s)
			safe := display.Device{Size: smallSet, Overscan: true}.SafeArea()
			bottom := display.CardWindow(safe.Size(), tv.view(), 1).Add(safe.Min).Max.Y
			shown := tv.NextFrame(edge + r.config.Settings.Confirm + r.config.Settings.Margin)
			r.locked(func() {
				require.Len(r.t, tv.counts, 1)
				assert.InDelta(r.t, shown+frame*time.Duration(bottom)/240+r.config.Settings.Lag, tv.counts[0], float64(time.Microsecond), phase)
			})
			assert.GreaterOrEqual(r.t, tv.framesBetween(4*s, 5*s), 57, "something moves meanwhile, in every frame")
		})
	}
}

func TestACardDoesNotWaitForTheCheckOfTheTelevision(t *testing.T) {
	tv := new(television)
	play(t, tv.fit, func(r *running) {
		r.until(2500 * ms)
		var flipAt time.Duration
		r.locked(func() {
			flipAt = tv.checkedAt + s + 1500*time.Microsecond
			tv.checkTime = 2 * frame
		})
		r.tap(hal.Flip(1), flipAt-r.config.Settings.Confirm-r.config.Settings.Margin)
		r.until(flipAt + 200*ms)
		assert.Equal(r.t, 1, tv.framesBetween(flipAt, flipAt+frame+ms))
		r.locked(func() { assert.Greater(r.t, tv.checkedAt, flipAt, "the check follows") })
	})
}

func TestASlowCoreDropsFramesAndShowsNoHalfOfOne(t *testing.T) {
	tv := new(television)
	play(t, func(r *running) { tv.fit(r); r.config.StripPixels = 8 }, func(r *running) {
		r.holdTwoBells()
		r.tap(hal.Flip(1), 4500*ms)
		r.until(4 * s)
		r.locked(func() { tv.stripTime = 20 * ms })
		r.until(5 * s)
		r.locked(func() { tv.stripTime = 0 })
		r.until(6 * s)
		assert.Equal(r.t, "void S3", r.story())
		assert.Less(r.t, tv.framesBetween(4*s, 5*s), 20)
		r.locked(func() { assert.Equal(r.t, 1, tv.discards, "the card came into a frame that was being drawn") })
		assert.True(r.t, tv.isRight())
	})
}
