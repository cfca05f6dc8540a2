package screen_test

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/firmware/internal/run/screen"
	"halligalli/hal"
	"halligalli/hal/sim"
)

func TestAPictureIsSeenAtFirstAndAfterAFailedWrite(t *testing.T) {
	for _, panel := range []string{"st7789-240", hal.Framebuffer, hal.HDMI} {
		t.Run(panel, func(t *testing.T) {
			wiring, err := hal.DefaultWiring(panel)
			require.NoError(t, err)
			board, err := sim.New(wiring, new(sim.VirtualClock))
			require.NoError(t, err)
			device := screen.New(board.Screen)
			show := func(c color.RGBA) error {
				picture := image.NewRGBA(image.Rectangle{Max: device.Size()})
				draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
				return device.Show(func() error { return device.Draw(picture) })
			}
			red, blue := color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}

			assert.True(t, device.Dark())
			require.NoError(t, show(red))
			assert.Equal(t, red, board.Picture().RGBAAt(9, 9))
			assert.False(t, device.Dark())

			board.ResetChip()
			board.FailTransfers(1)
			require.Error(t, show(blue))
			assert.True(t, device.NeedsReset())
			require.NoError(t, show(blue))
			assert.Equal(t, blue, board.Picture().RGBAAt(9, 9))
		})
	}
}
