package vec

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"halligalli/display/palette"
)

func TestAnyRowComesBackAsItWasPacked(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var row []palette.Color
		for color := palette.Color(0); len(row) < 700; {
			switch random.IntN(5) {
			case 0:
				color = palette.Color(random.Uint32())
			case 1:
				color = white(byte(random.IntN(3) * random.IntN(256)))
			default:
				color += palette.Color(random.IntN(5)-2) << (8 * random.IntN(4))
			}
			row = append(row, slices.Repeat([]palette.Color{color}, 1+random.IntN(1<<random.IntN(9)))...)
		}
		unpacked := slices.Repeat([]palette.Color{1}, len(row))
		unpack(unpacked, pack(nil, row))
		require.Equal(t, row, unpacked)
	}
}

// ball is shaded, and several strips high.
func ball() (image.Point, []Shape) {
	return image.Pt(400, 400), []Shape{{
		Path: Parse("E 200 200 190 190", 20), Fill: true,
		Color: palette.RGB(0x3B1A8C), Glow: palette.RGB(0x9256E0), Light: Point{150, 170}, Reach: 230,
	}}
}

func TestAShadedSpriteTakesLessThanAByteAPixel(t *testing.T) {
	sprite := Draw(ball())
	assert.Less(t, sprite.Bytes(), 400*400)
	for y := 12; y < 388; y++ {
		require.EqualValues(t, 255, sprite.Line(y, new([]palette.Color))[200].Alpha(), "row %d", y)
	}
}

func TestAnUnfinishedSpriteLeavesNothingInTheNext(t *testing.T) {
	z := Rasterizer{Band: stripPixels}
	z.Start(image.Pt(300, 300), []Shape{{Path: Parse("M 0 0 L 300 300", 1), Stroke: 90, Color: palette.White}})
	for range 3 {
		require.Nil(t, z.Step())
	}
	var sprite *Sprite
	for z.Start(ball()); sprite == nil; {
		sprite = z.Step()
	}
	assert.Equal(t, Draw(ball()), sprite)
}
