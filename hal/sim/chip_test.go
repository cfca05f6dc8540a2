package sim

import (
	"encoding/hex"
	"image"
	"image/color"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// talk sends a chip transfers: ">2A" is a command, "00EF" data, "5ms" a wait, and "low" and "high" the reset pin.
func talk(t *testing.T, name, script string) (*chip, error) {
	c := newChip(modules[name], 0, func(image.Rectangle) {})
	var now time.Duration
	for word := range strings.FieldsSeq(script) {
		if strings.HasSuffix(word, "ms") {
			wait, err := time.ParseDuration(word)
			require.NoError(t, err)
			now += wait
			continue
		}
		if word == "low" || word == "high" {
			c.setReset(word == "high", now)
			continue
		}
		text, isCommand := strings.CutPrefix(word, ">")
		data, err := hex.DecodeString(text)
		require.NoError(t, err)
		c.setDC(!isCommand)
		if err := c.receive(data, now, now); err != nil {
			return c, err
		}
	}
	return c, nil
}

const onePixel = ">11 120ms >3A 55 >29 >2A 00000000 >2B 00000000 "

func TestTheChipRefusesWhatARealOneWouldMishandle(t *testing.T) {
	for _, c := range []struct{ module, script, refusal string }{
		{"st7789", ">2C", "before SLPOUT"},
		{"st7789", ">11 4ms >29", "too early"},
		{"st7789", ">11 100ms >10", "after its opposite"},
		{"st7789", ">01 100ms >11", "too early"},
		{"st7789", "low 10ms high 100ms >11", "too early"},
		{"st7789", "low >11", "during reset"},
		{"st7789", ">2A 00020001", "above the last"},
		{"st7789", onePixel + ">2A 000000F0 >2C", "outside the RAM"},
		{"st7789", onePixel + ">2C F800 F8", "more pixels"},
		{"st7789", onePixel + ">2C F8 >29", "middle of a pixel"},
		{"st7789", ">E8", "unknown command"},
		{"st7789", ">2A 0000 >2B", "lacks 2"},
		{"st7789", ">3A 5555", "no command"},
		{"st7789", "00", "no command"},
		{"st7796", ">F0 C3 >B4", "locked"},
		{"st7796", ">F0 C3 >F0 96 >F0 3C >F0 69 >B4", "locked"},
		{"ili9488", ">3A 55", "pixel format"},
	} {
		_, err := talk(t, c.module, c.script)
		assert.ErrorContains(t, err, c.refusal, c.script)
	}
}

func TestTheChipPlacesAPixelAsTheDatasheetSays(t *testing.T) {
	red, blue, cyan := color.RGBA{0xFF, 0, 0, 0xFF}, color.RGBA{0, 0, 0xFF, 0xFF}, color.RGBA{0, 0xFF, 0xFF, 0xFF}
	for _, c := range []struct {
		module, settings string
		at               image.Point
		want             color.RGBA
	}{
		{"ili9341", ">36 48", image.Pt(1, 2), red},
		{"ili9341", ">36 00", image.Pt(238, 2), blue},
		{"ili9341", ">36 28", image.Pt(237, 1), red},
		{"st7789", ">36 00", image.Pt(1, 2), cyan},
		{"st7789", ">21 >36 60", image.Pt(237, 1), red},
		{"st7789-240", ">21 >36 80 >2B 00520052", image.Pt(1, 237), red},
	} {
		// Transfers end in the middle of a parameter and of the pixel.
		chip, err := talk(t, c.module, onePixel+">2A 00 010001 >2B 00020002 "+c.settings+" >2C F8 00")
		require.NoError(t, err)
		picture := image.NewRGBA(chip.bounds())
		chip.copyTo(picture)
		assert.Equal(t, c.want, picture.At(c.at.X, c.at.Y), "%s %s", c.module, c.settings)
	}
}
