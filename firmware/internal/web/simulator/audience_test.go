package simulator

import (
	"image"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/viewdata"
	"halligalli/firmware/internal/format/saved"
	"halligalli/firmware/internal/game/seating"
	"halligalli/firmware/internal/game/table"
	"halligalli/firmware/internal/run/virtual"
	"halligalli/hal"
)

// offered is the size of the screen that waits for the painter, or zero.
func (b *bench) offered() image.Point {
	synctest.Wait()
	select {
	case screen := <-b.board.Replacements:
		return screen.Bounds().Size()
	default:
		return image.Point{}
	}
}

// startTable returns a function that runs a table for a while, with the pages' commands, and gives its view.
func (b *bench) startTable(seats string) func(time.Duration) viewdata.View {
	if seats != "" {
		var err error
		b.settings.Lineup, err = seating.ParseLineup(seats)
		require.NoError(b.t, err)
	}
	Adapt(&b.settings)
	machine := virtual.Loop{Table: table.New(b.settings, saved.State{})}
	return func(length time.Duration) viewdata.View {
		for end := machine.Now + length; machine.Now < end; {
			synctest.Wait()
			for range len(b.commands) {
				machine.Command(<-b.commands)
			}
			machine.Step(machine.Now + 100*ms)
			b.Watch(machine.Table.Frame(), nil)
		}
		return machine.Table.Frame().View
	}
}

func TestTheLatestVisiblePageChoosesTheScreen(t *testing.T) {
	onBench(t, func(b *bench) {
		run := b.startTable("")
		laptop, tablet := b.open(true), b.open(true)
		laptop.send(request{Type: "size", Width: 1000, Height: 500})
		assert.Equal(b.t, image.Pt(1000, 500), b.offered())
		laptop.send(request{Type: "size", Width: 1000, Height: 500})
		assert.Zero(b.t, b.offered(), "the same size is not drawn again")
		tablet.send(request{Type: "size", Width: 900, Height: 600, Flat: true})
		assert.Equal(b.t, image.Pt(900, 600), b.offered())
		assert.False(b.t, run(time.Second).Upright)

		tablet.send(request{Type: "hidden"})
		assert.Equal(b.t, image.Pt(1000, 500), b.offered())
		assert.True(b.t, run(time.Second).Upright)
		laptop.send(request{Type: "size"})
		assert.Equal(b.t, image.Pt(480, 320), b.offered())
	})
}

func TestAWindowReachesThePageOnlyInWholeFrames(t *testing.T) {
	onBench(t, func(b *bench) {
		b.lightTheGlass()
		page := b.open(true)
		page.send(request{Type: "size", Width: 320, Height: 400})
		window := (<-b.board.Replacements).(hal.Window)
		for _, shade := range []image.Image{image.White, image.Black} {
			before := page.received().pixels
			require.NoError(b.t, window.Draw(window.Bounds(), shade, image.Point{}))
			assert.Equal(b.t, before, page.received().pixels)
			window.Show()
			assert.Equal(b.t, before+320*400, page.received().pixels)
			assert.True(b.t, assert.ObjectsAreEqual(b.board.Picture(), page.received().glass))
		}
		before := page.received().pixels
		b.fill(image.Rect(0, 0, 480, 320), 9)
		assert.Equal(b.t, before, page.received().pixels, "nobody sees the panel")
	})
}

func TestAGamePausesWhenItsLastVisiblePageGoes(t *testing.T) {
	for seats, want := range map[string]viewdata.Scene{"human,hard": viewdata.Paused, "hard,hard": viewdata.Play} {
		onBench(t, func(b *bench) {
			run := b.startTable(seats)
			first, second := b.open(true), b.open(true)
			first.send(request{Type: "size"})
			second.send(request{Type: "size"})
			synctest.Wait() // the two pages' requests have no order otherwise
			first.send(request{Type: "hidden"})
			assert.Equal(b.t, viewdata.Play, run(time.Second).Scene)
			require.NoError(b.t, second.conn.CloseNow())
			assert.Equal(b.t, want, run(time.Second).Scene, seats)
		})
	}
}

func TestAGameThatBeginsUnseenPauses(t *testing.T) {
	onBench(t, func(b *bench) {
		run := b.startTable("")
		page := b.open(true)
		page.send(request{Type: "size"})
		page.send(request{Type: "party"})
		page.send(request{Type: "hidden"})
		assert.Equal(b.t, viewdata.Lobby, run(time.Second).Scene)
		assert.Equal(b.t, viewdata.Paused, run(15*time.Second).Scene)
		page.send(request{Type: "size"})
		page.send(request{Type: "resume"})
		assert.Equal(b.t, viewdata.Play, run(4*time.Second).Scene)
	})
}

func TestAnyWindowGetsAPictureWithinTheLimits(t *testing.T) {
	assert.Equal(t, image.Pt(1170, 1400), fitWindow(1170, 1400))
	assert.Equal(t, image.Pt(1920, 1080), fitWindow(3840, 2160))
	assert.Equal(t, image.Pt(960, 320), fitWindow(5000, 10))
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		size := fitWindow(1+random.IntN(1<<random.IntN(17)), 1+random.IntN(1<<random.IntN(17)))
		short, long := min(size.X, size.Y), max(size.X, size.Y)
		require.GreaterOrEqual(t, short, minWindowSide, size)
		require.LessOrEqual(t, size.X, (size.Y+1)*maxWideness, size)
		require.LessOrEqual(t, float64(size.Y), float64(size.X+1)*maxTallness, size)
		require.LessOrEqual(t, (short-1)*(long-1), maxWindowPixels, size)
	}
}
