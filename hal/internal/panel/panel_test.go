package panel

import (
	"bytes"
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"periph.io/x/conn/v3/physic"
)

// tap is the far end of every wire. The tests of whole pictures are in package sim.
type tap struct {
	limit, fastest physic.Frequency
	now            time.Duration
	sent           bytes.Buffer
}

func (t *tap) String() string                    { return "tap" }
func (t *tap) SetMode(int) error                 { return nil }
func (t *tap) SetSpeed(f physic.Frequency) error { t.limit = f; return nil }
func (t *tap) Set(bool) error                    { return nil }
func (t *tap) Now() time.Duration                { return t.now }
func (t *tap) Sleep(d time.Duration)             { t.now += d }

func (t *tap) Send(w []byte) error {
	t.fastest = max(t.fastest, t.limit)
	_, err := t.sent.Write(w)
	return err
}

func tapped(t testing.TB, model string, rotate int) (*Panel, *tap) {
	wire := &tap{limit: 40 * physic.MegaHertz}
	p, err := New(Wires{Port: wire, DC: wire, Clock: wire}, Settings{Model: *Models[model], Speed: wire.limit, Rotate: rotate})
	require.NoError(t, err)
	return p, wire
}

func TestAPixelOnTheWireIsAsTheDatasheetsHaveIt(t *testing.T) {
	pixel := image.NewUniform(color.RGBA{0xFF, 0x84, 0x08, 0xFF})
	for _, c := range []struct {
		model  string
		rotate int
		want   string
	}{
		{"st7796", 0, "2A 0001 0001 2B 0002 0002 2C FC21"},
		{"st7796", 90, "2A 013D 013D 2B 0001 0001 2C FC21"},
		{"st7796", 180, "2A 013E 013E 2B 01DD 01DD 2C FC21"},
		{"st7796", 270, "2A 0002 0002 2B 01DE 01DE 2C FC21"},
		{"ili9488", 0, "2A 0001 0001 2B 0002 0002 2C FC8408"},
	} {
		p, wire := tapped(t, c.model, c.rotate)
		require.NoError(t, p.Draw(image.Rect(1, 2, 2, 3), pixel, image.Point{}))
		assert.Equal(t, commands(c.want)[0], wire.sent.Bytes(), "%s at %d", c.model, c.rotate)
	}
}

func TestSettingsGoSlowlyAndPixelsAtFullSpeed(t *testing.T) {
	p, wire := tapped(t, "st7796", 0)
	for _, call := range []func() error{p.Reset, p.Refresh, p.Reveal} {
		require.NoError(t, call())
	}
	assert.Equal(t, 10*physic.MegaHertz, wire.fastest)
	require.NoError(t, p.Draw(image.Rect(0, 0, 1, 1), image.White, image.Point{}))
	assert.Equal(t, 40*physic.MegaHertz, wire.fastest)
}

// resetPin notes what had been sent when it first went low.
type resetPin struct {
	wire   *tap
	before []byte
}

func (r *resetPin) Set(high bool) error {
	if !high {
		r.before = bytes.Clone(r.wire.sent.Bytes())
	}
	return nil
}

func TestInMode3AByteRaisesTheClockBeforeTheReset(t *testing.T) {
	for mode, want := range map[int][]byte{0: nil, 3: {0}} {
		wire := new(tap)
		pin := &resetPin{wire: wire}
		p, err := New(Wires{Port: wire, DC: wire, Reset: pin, Clock: wire}, Settings{Model: *Models["st7789-240"], Mode: mode})
		require.NoError(t, err)
		require.NoError(t, p.Reset())
		assert.Equal(t, want, pin.before, "mode %d", mode)
	}
}

func TestAClosedPanelLeavesTheWiresAlone(t *testing.T) {
	p, wire := tapped(t, "st7796", 0)
	require.NoError(t, p.Close())
	require.ErrorIs(t, p.Draw(p.Bounds(), image.White, image.Point{}), errClosed)
	require.ErrorIs(t, p.Reset(), errClosed)
	assert.Zero(t, wire.sent.Len())
}

var card = image.NewRGBA(image.Rect(10, 10, 200, 270))

func TestDrawingACardAllocatesNothing(t *testing.T) {
	p, wire := tapped(t, "st7796", 90)
	assert.Zero(t, testing.AllocsPerRun(3, func() {
		wire.sent.Reset()
		require.NoError(t, p.Draw(card.Rect, card, card.Rect.Min))
	}))
}

func BenchmarkCard(b *testing.B) {
	for _, model := range []string{"st7796", "ili9488"} {
		b.Run(model, func(b *testing.B) {
			p, wire := tapped(b, model, 90)
			b.ReportAllocs()
			for b.Loop() {
				wire.sent.Reset()
				require.NoError(b, p.Draw(card.Rect, card, card.Rect.Min))
			}
		})
	}
}
